//! A round in the pumpkin patch.

use super::record::Record;
use super::schedule::{Level, Schedule, free_hole};
use super::spawn_timer::SpawnTimer;
use super::{Event, Hole, Kind, Move, Refusal, Visitor, outcome};
use crate::round::{Board, Dice, Millis, Outcome, Rules, Seed};

pub(super) const DAZE: Millis = 250;
/// A double click on a cat is forgiven for this long, even if the next cat comes in between.
const DOUBLE_CLICK: Millis = 250;
pub const LIVES: u32 = 3;
const GOLDEN_POINTS: i32 = 5;
const CATCHES_PER_MULTIPLE: u32 = 10;
const TOP_MULTIPLIER: i32 = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Patch {
    level: Level,
    spawn_timer: SpawnTimer,
    schedule: Schedule,
    /// Pauses have dice of their own, so that pausing leaves later cats unchanged.
    pause_dice: Dice,
    now: Millis,
    wave: Vec<Visitor>,
    /// No event has yet told which holes the wave is in.
    untold: bool,
    dazed_until: Millis,
    last_hit: Option<(Hole, Millis)>,
    /// A cat of the last wave got away.
    follows_escape: bool,
    record: Record,
    over: bool,
}

impl Patch {
    pub(super) fn new(level: Level, seed: Seed) -> Self {
        let mut patch = Self {
            level,
            spawn_timer: SpawnTimer::new(level),
            schedule: Schedule::new(level, seed),
            wave: Vec::new(),
            pause_dice: Dice::stream(seed, 1),
            now: 0,
            untold: true,
            dazed_until: 0,
            last_hit: None,
            follows_escape: false,
            record: Record::default(),
            over: false,
        };
        patch.spawn_wave();
        patch
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn visitors(&self) -> &[Visitor] {
        &self.wave
    }

    pub fn visitor(&self, hole: Hole) -> Option<&Visitor> {
        self.wave.iter().find(|visitor| visitor.hole == hole)
    }

    /// Returns where the next cat will be, if a Nine Lives room gives that away.
    pub fn omen(&self) -> Option<Hole> {
        let is_last = self.wave.first().map(|cat| cat.leaves) == self.level.length();
        self.level.room().filter(|room| room.has_omens && !is_last)?;
        self.schedule.upcoming_holes().next()
    }

    /// Says whether the whole round was played, with every cat caught and no swipe wasted.
    pub fn is_flawless(&self) -> bool {
        self.time_left() == Some(0) && self.record.escaped() == 0 && self.record.empty_swipes == 0
    }

    /// Returns when the paw can swipe again, if a miss has dazed it.
    pub fn dazed_until(&self) -> Option<Millis> {
        (self.now < self.dazed_until).then_some(self.dazed_until)
    }

    /// Returns `None` in a mode without lives.
    pub fn lives(&self) -> Option<u32> {
        let lost = self.record.escaped() + self.record.decoys_hit;
        (self.level == Level::Midnight).then(|| LIVES.saturating_sub(lost))
    }

    /// Returns what the next catch is multiplied by.
    pub fn multiplier(&self) -> i32 {
        match self.level {
            Level::Timed { .. } | Level::Room(_) => 1,
            Level::Midnight => {
                TOP_MULTIPLIER.min(1 + (self.record.streak / CATCHES_PER_MULTIPLE).cast_signed())
            }
        }
    }

    pub(super) fn follows_escape(&self) -> bool {
        self.follows_escape
    }

    pub(super) fn has_swiped_empty_since(&self, time: Millis) -> bool {
        self.dazed_until >= time.saturating_add(DAZE)
    }

    fn spawn_wave(&mut self) {
        let wave = self.schedule.next_wave();
        let cats = wave.iter().filter(|(kind, _)| *kind != Kind::Decoy).count();
        let stay = self.spawn_timer.restart(cats > 1);
        let visit = |(kind, hole)| Visitor {
            kind,
            hole,
            appeared: stay.start,
            leaves: stay.end,
            caught: None,
        };
        self.wave = wave.into_iter().map(visit).collect();
        self.untold = true;
    }

    fn tell_wave(&mut self, events: &mut Vec<Event>) {
        if std::mem::take(&mut self.untold) {
            let up = self.wave.iter().filter(|visitor| visitor.is_up());
            events.extend(up.map(|&Visitor { hole, kind, .. }| Event::Appeared { hole, kind }));
        }
    }

    fn end_wave(&mut self, events: &mut Vec<Event>) {
        self.follows_escape = false;
        for visitor in std::mem::take(&mut self.wave) {
            if visitor.is_up() && visitor.kind != Kind::Decoy && !self.over {
                self.record.note_escape(&visitor);
                self.follows_escape = true;
                events.push(Event::Escaped(visitor.hole));
                self.mourn_life(events);
            }
        }
        let allowed = self.level.room().and_then(|room| room.escapes_allowed);
        self.over |= self.time_left() == Some(0) || allowed == Some(self.record.escaped());
    }

    /// Reports a lost life, and ends the round at the last. Call it after each mistake that
    /// [`Self::lives`] counts.
    fn mourn_life(&mut self, events: &mut Vec<Event>) {
        if let Some(lives) = self.lives() {
            events.push(Event::LifeLost);
            self.over = lives == 0;
        }
    }

    fn hit(&mut self, visitor: Visitor, events: &mut Vec<Event>) {
        let Visitor { hole, kind, .. } = visitor;
        self.last_hit = Some((hole, self.now));
        if kind == Kind::Decoy {
            self.record.note_decoy_hit();
            events.push(Event::DecoyHit(hole));
            self.mourn_life(events);
        } else {
            let points = self.multiplier() * if kind == Kind::Golden { GOLDEN_POINTS } else { 1 };
            self.record.note_catch(&visitor, self.now, points);
            events.push(Event::Caught { hole, kind, points });
        }
    }

    /// Returns the hole that a swipe lands on. With a charm that sweeps rows, that is any cat's in
    /// the same row.
    fn swept(&self, hole: Hole) -> Hole {
        let sweeps = self.level.room().is_some_and(|room| room.sweeps_rows);
        let is_in_reach =
            |it: &&Visitor| sweeps && it.kind != Kind::Decoy && it.hole.row() == hole.row();
        self.wave.iter().find(is_in_reach).map_or(hole, |cat| cat.hole)
    }

    fn is_second_press(&self, hole: Hole) -> bool {
        match self.visitor(hole) {
            Some(visitor) => !visitor.is_up(),
            None => {
                self.last_hit.is_some_and(|(hit, at)| hit == hole && self.now - at < DOUBLE_CLICK)
            }
        }
    }
}

impl Rules for Patch {
    type Move = Move;
    type Refusal = Refusal;
    type Event = Event;

    const BOARD: Board = Board::Solo(super::GAME);

    fn begin(&mut self, events: &mut Vec<Event>) {
        self.tell_wave(events);
    }

    fn advance(&mut self, now: Millis, events: &mut Vec<Event>) {
        self.tell_wave(events);
        while let Some(fired) = self.spawn_timer.fired_by(now) {
            self.now = fired;
            self.end_wave(events);
            if self.over {
                return;
            }
            self.spawn_wave();
            self.tell_wave(events);
        }
        self.now = now;
    }

    fn apply(&mut self, Move(hole): Move, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.dazed_until().is_some() {
            return Err(Refusal::Dazed);
        }
        let hole = self.swept(hole);
        if self.is_second_press(hole) {
            return Err(Refusal::CaughtAlready);
        }
        if let Some(visitor) = self.wave.iter_mut().find(|visitor| visitor.hole == hole) {
            visitor.caught = Some(self.now);
            let visitor = *visitor;
            self.hit(visitor, events);
        } else {
            self.dazed_until = self.now.saturating_add(DAZE);
            self.record.note_empty_swipe();
            events.push(Event::Missed(hole));
        }
        Ok(())
    }

    /// Whoever is up changes hole but keeps their times, so a pause buys neither aim nor a quick
    /// reaction. No event tells the new holes until the clock runs again.
    fn pause(&mut self, _events: &mut Vec<Event>) {
        let before = self.wave.clone();
        for (place, _) in before.iter().enumerate().filter(|(_, it)| it.is_up()) {
            let taken = before.iter().chain(&self.wave).map(|visitor| visitor.hole);
            let taken = taken.chain(self.schedule.upcoming_holes());
            self.wave[place].hole = free_hole(&mut self.pause_dice, taken);
            self.untold = true;
        }
    }

    fn stop(&mut self, _events: &mut Vec<Event>) {
        self.over = true;
    }

    fn is_over(&self) -> bool {
        self.over
    }

    fn is_ticking(&self) -> bool {
        true
    }

    fn is_race(&self) -> bool {
        true
    }

    fn time_left(&self) -> Option<Millis> {
        self.level.length().map(|length| length - self.now)
    }

    fn time_allowed(&self) -> Option<Millis> {
        self.level.length()
    }

    fn score(&self) -> i32 {
        self.record.score
    }

    fn outcome(&self) -> Outcome {
        outcome::of(self)
    }
}
