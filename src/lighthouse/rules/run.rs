//! A run, from the first door to the lamp or the last life.

use std::collections::BTreeSet;

use super::{
    Charm, Climb, Door, Hand, Held, Move, Payment, Purse, ROOMS, ROOMS_A_FLOOR,
    charm::Growth,
    hand::Carried,
    purse::{MOST, Occasion},
};
use crate::round::{
    Act, Millis, Outcome, Part, Round, Rules,
    room::{Beat, Bends, Rooms},
};

pub const LIVES: u32 = 9;

#[derive(Debug, Clone, PartialEq)]
pub enum Stage {
    /// Two, or a boss's one.
    Doors(Vec<Door>),
    Room(Part),
    Offer(Vec<&'static Charm>),
    Over,
}

/// The room that is being played, or else the last one.
#[derive(Debug, Clone, PartialEq)]
pub struct Visit {
    pub door: Door,
    pub purse: Purse,
    /// As it was in the room.
    pub hand: Hand,
    pub lives_lost: u32,
}

impl Visit {
    pub fn is_passed(&self) -> bool {
        self.purse.sweets >= self.door.target
    }

    /// One life within a quarter of the target, two within half of it, and three beyond that.
    fn cost(&self) -> u32 {
        self.hand.multiply_loss(match 4 * self.purse.sweets / self.door.target {
            4.. => 0,
            3 => 1,
            2 => 2,
            _ => 3,
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Paid(Payment),
    /// By the charm in this place.
    Forgiven(usize),
    TargetMet,
    Entered,
    Left,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    climb: Climb,
    pub(super) stage: Stage,
    /// From 0. It is [`ROOMS`] at the lamp.
    room: usize,
    /// Tries at this room so far.
    attempt: u32,
    boss: Door,
    lives: u32,
    pub(super) hand: Hand,
    visit: Option<Visit>,
    visits: usize,
    /// The games of the doors that were chosen.
    picked: Vec<&'static Rooms>,
    carried: Carried,
    /// From the rooms that are behind.
    sweets: i64,
    earned: Vec<(&'static Charm, i64)>,
    best_payment: i64,
    /// The ids of the charms offered, and of the bosses announced.
    met: BTreeSet<&'static str>,
    now: Millis,
}

/// The tally that is 1 if a run met this charm or boss.
pub fn met_tally(id: &str) -> String {
    format!("met_{id}")
}

impl Run {
    pub fn new(climb: Climb) -> Self {
        let boss = climb.boss(0, &[]);
        Self {
            stage: Stage::Doors(climb.doors(0)),
            climb,
            room: 0,
            attempt: 0,
            boss,
            lives: LIVES,
            hand: Hand::default(),
            visit: None,
            visits: 0,
            picked: Vec::new(),
            carried: Carried::new(),
            sweets: 0,
            earned: Vec::new(),
            best_payment: 0,
            met: [boss.twist.id].into(),
            now: 0,
        }
    }

    pub fn climb(&self) -> &Climb {
        &self.climb
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The room that is on, or is next, from 0.
    pub fn room(&self) -> usize {
        self.room
    }

    /// Of this floor.
    pub fn boss(&self) -> Door {
        self.boss
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref()
    }

    /// Rooms entered, with every try at a boss.
    pub fn visits(&self) -> usize {
        self.visits
    }

    /// By every charm that was held in a room that is behind, in the order of their coming.
    pub fn earned(&self) -> &[(&'static Charm, i64)] {
        &self.earned
    }

    pub fn is_won(&self) -> bool {
        self.room == ROOMS
    }

    /// Not after losing to a boss, which could then be tried for ever.
    pub fn gives_a_life_back(&self) -> bool {
        self.attempt == 0 && self.lives < LIVES
    }

    /// What a room's knobs are turned to, by its twist and by the charms.
    pub(super) fn bends(&self, door: Door, hand: &Hand) -> Bends {
        let mut bends = Bends::default();
        door.twist.bends.iter().for_each(|&(knob, by)| bends.turn(knob, by));
        hand.bend(&mut bends, &self.carried);
        bends
    }

    /// As the charms would find things behind this door.
    pub(super) fn purse(&self, door: Door, hand: &Hand) -> Purse {
        let occasion = Occasion {
            is_boss: door.is_boss,
            has_travelled: self.visit.as_ref().is_some_and(|last| last.door.rooms != door.rooms),
            lives_lost: (LIVES - self.lives).into(),
        };
        Purse::new(hand, occasion, self.visit.as_ref().map_or(0, |last| last.purse.streak))
    }

    fn enter(&mut self, door: Door) {
        let seed = self.climb.room_seed(self.room, self.attempt);
        let round = (door.rooms.deal)(seed, &self.bends(door, &self.hand));
        let purse = self.purse(door, &self.hand);
        self.stage =
            Stage::Room(Part::new(self.visits, door.rooms.game, round, door.rooms.timed, self.now));
        self.visit = Some(Visit { door, purse, hand: self.hand.clone(), lives_lost: 0 });
        self.visits += 1;
        self.picked.extend((!door.is_boss).then_some(door.rooms));
    }

    /// Changes the room's round, and pays for what comes of it.
    fn in_room<T>(
        &mut self,
        events: &mut Vec<Event>,
        change: impl FnOnce(&mut Part) -> T,
    ) -> Option<T> {
        let (Stage::Room(part), Some(visit)) = (&mut self.stage, &mut self.visit) else {
            return None;
        };
        let beats = |round: &dyn Round| (visit.door.rooms.beats)(round);
        let known = beats(&*part.round).len();
        let result = change(part);
        for beat in beats(&*part.round).into_iter().skip(known) {
            let Beat::Success(success) = beat else {
                events.extend(visit.purse.slip(&visit.hand).map(Event::Forgiven));
                continue;
            };
            let was_passed = visit.is_passed();
            let payment = visit.purse.pay(&success, &visit.hand).clone();
            self.best_payment = self.best_payment.max(payment.total());
            events.push(Event::Paid(payment));
            events.extend((visit.is_passed() && !was_passed).then_some(Event::TargetMet));
        }
        Some(result)
    }

    fn leave_room(&mut self) {
        let Some(visit) = &mut self.visit else { return };
        visit.lives_lost = visit.cost().min(self.lives);
        self.lives -= visit.lives_lost;
        self.carried.extend(&visit.purse.marks);
        if visit.purse.mistakes == 0 {
            self.hand.grow(Growth::FlawlessRoom);
        }
        if visit.door.is_boss && visit.is_passed() {
            self.hand.grow(Growth::Boss);
        }
        let offer = self.climb.offer(self.room, self.attempt, &self.hand);
        let is_behind = visit.is_passed() || (!visit.door.is_boss && self.lives > 0);
        (self.room, self.attempt) =
            if is_behind { (self.room + 1, 0) } else { (self.room, self.attempt + 1) };
        // Only the last try at a boss counts, so that losing to one is no way to a higher score.
        if is_behind || self.lives == 0 {
            self.keep_sweets();
        }
        if self.lives == 0 || self.is_won() {
            self.stage = Stage::Over;
            return;
        }
        if self.room.is_multiple_of(ROOMS_A_FLOOR) {
            self.boss = self.climb.boss(self.room / ROOMS_A_FLOOR, &self.picked);
        }
        self.met.extend(offer.iter().map(|charm| charm.id).chain([self.boss.twist.id]));
        self.stage = Stage::Offer(offer);
    }

    fn keep_sweets(&mut self) {
        let Some(Visit { purse, hand, .. }) = &self.visit else { return };
        self.sweets += purse.sweets;
        for (held, &earned) in hand.0.iter().zip(&purse.earned) {
            match self.earned.iter_mut().find(|(charm, _)| charm.id == held.charm.id) {
                Some((_, so_far)) => *so_far += earned,
                None => self.earned.push((held.charm, earned)),
            }
        }
    }

    fn take(&mut self, charm: &'static Charm, place: usize) -> Result<(), ()> {
        let (held, room) = (self.hand.0.len(), self.climb.hand_size());
        match place {
            _ if held < room && place == held => self.hand.0.push(Held::new(charm)),
            _ if held == room && place < held => self.hand.0[place] = Held::new(charm),
            _ => return Err(()),
        }
        self.show_doors();
        Ok(())
    }

    fn show_doors(&mut self) {
        let is_boss = (self.room + 1).is_multiple_of(ROOMS_A_FLOOR);
        self.stage =
            Stage::Doors(if is_boss { vec![self.boss] } else { self.climb.doors(self.room) });
    }
}

impl Rules for Run {
    type Move = Move;
    type Refusal = ();
    type Event = Event;

    fn begin(&mut self, _events: &mut Vec<Event>) {}

    fn advance(&mut self, now: Millis, events: &mut Vec<Event>) {
        self.now = now;
        self.in_room(events, |part| part.advance(now));
    }

    fn apply(&mut self, play: Move, events: &mut Vec<Event>) -> Result<(), ()> {
        match (play, &self.stage) {
            (Move::InRoom(number), _) => {
                let is_taken = self.in_room(events, |part| part.round.act(Act::Play(number)));
                return (is_taken == Some(true)).then_some(()).ok_or(());
            }
            (Move::Enter(door), Stage::Doors(doors)) => {
                self.enter(*doors.get(door).ok_or(())?);
                events.push(Event::Entered);
            }
            (Move::Leave, Stage::Room(part)) if part.round.is_over() => {
                self.leave_room();
                events.push(Event::Left);
            }
            (Move::Take { offer, place }, Stage::Offer(charms)) => {
                self.take(charms.get(offer).ok_or(())?, place)?
            }
            (Move::TakeNone, Stage::Offer(_)) => {
                self.lives += u32::from(self.gives_a_life_back());
                self.show_doors();
            }
            (Move::Swap(place), Stage::Doors(_) | Stage::Offer(_))
                if place + 1 < self.hand.0.len() =>
            {
                self.hand.0.swap(place, place + 1)
            }
            _ => return Err(()),
        }
        Ok(())
    }

    fn pause(&mut self, events: &mut Vec<Event>) {
        self.in_room(events, |part| part.round.act(Act::Pause));
    }

    fn stop(&mut self, _events: &mut Vec<Event>) {
        if self.next_part().is_some() {
            self.leave_room();
        } else if self.part().is_some() {
            self.keep_sweets();
        }
        self.stage = Stage::Over;
    }

    fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    fn is_ticking(&self) -> bool {
        self.part().is_some_and(|part| part.round.is_ticking())
    }

    fn time_left(&self) -> Option<Millis> {
        self.part()?.round.time_left()
    }

    fn time_allowed(&self) -> Option<Millis> {
        self.part()?.round.time_allowed()
    }

    fn next_part(&self) -> Option<Move> {
        self.part().filter(|part| part.round.is_over()).map(|_| Move::Leave)
    }

    fn part(&self) -> Option<&Part> {
        if let Stage::Room(part) = &self.stage { Some(part) } else { None }
    }

    fn part_mut(&mut self) -> Option<&mut Part> {
        if let Stage::Room(part) = &mut self.stage { Some(part) } else { None }
    }

    fn score(&self) -> i32 {
        let in_room = self.part().and(self.visit.as_ref()).map_or(0, |visit| visit.purse.sweets);
        (self.sweets + in_room).min(MOST) as i32
    }

    fn outcome(&self) -> Outcome {
        let counts = [
            (Outcome::PARTS, self.visits as i64),
            ("rooms", self.room as i64),
            ("bosses", (self.room / ROOMS_A_FLOOR) as i64),
            ("won", self.is_won().into()),
            ("moon_won", if self.is_won() { self.climb.moon.into() } else { 0 }),
            ("best_payment", self.best_payment),
        ];
        let met = self.met.iter().map(|id| (met_tally(id), 1));
        Outcome {
            score: self.score(),
            tie_breaks: [(ROOMS - self.room) as i32, (LIVES - self.lives) as i32],
            tallies: counts
                .into_iter()
                .map(|(name, count)| (name.into(), count))
                .chain(met)
                .collect(),
        }
    }
}
