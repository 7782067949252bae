//! Hide and Seek's rules: one seat hides in a hole, and each of the others covers one.

use super::super::super::rules::{Hole, Move};
use crate::round::{
    Dice, Millis, ModeId, Seed,
    party::{
        Claim, Contest, Feat, PartyKind, PartyMode, PartyRules, PartyState, Paw, Picks, SEATS,
        SeatIndex, Strength,
    },
};

/// Whoever finds the cat takes this many sweets.
pub const FINDERS_SWEETS: i32 = 2;
/// A helped cat that is found still takes this many, if it is behind.
const HELPED_SWEETS: i32 = 1;
const SUSPENSE: Millis = 1000;
const ON_SHOW: Millis = 2200;

pub static MODE: PartyMode = PartyMode::of::<HideAndSeek>(4);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Hiding,
    Seeking,
    /// Every seeker has covered a hole, and the cat has yet to come out.
    Suspense,
    /// The cat has come out of this hole.
    Out(Hole),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// It is this seat's turn to hide.
    Began(SeatIndex),
    Hid,
    Covered(SeatIndex, Hole),
    AllCovered,
    CameOut {
        hole: Hole,
        is_found: bool,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Player {
    points: i32,
    finds: i32,
    escapes: i32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HideAndSeek {
    party: PartyState,
    /// The seats hide in this order, from its end, and then go round again.
    order: Vec<SeatIndex>,
    /// These seats have yet to hide. The next is last.
    hiders: Vec<SeatIndex>,
    hider: SeatIndex,
    /// Lists the holes in play, with the sweets that each shows.
    holes: Vec<(Hole, i32)>,
    hidden_in: Hole,
    covers: Picks<Hole>,
    stage: Stage,
    haul: i32,
    players: [Player; SEATS],
    dice: Dice,
}

impl HideAndSeek {
    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn hider(&self) -> SeatIndex {
        self.hider
    }

    /// The count includes the turn that is being played.
    pub fn turns_left(&self) -> usize {
        self.hiders.len() + 1
    }

    /// Returns the sweets that a hole shows, unless it is not in play.
    pub fn sweets_at(&self, hole: Hole) -> Option<i32> {
        self.holes.iter().find(|(known, _)| *known == hole).map(|&(_, sweets)| sweets)
    }

    /// Lists the seats that have found the cat, once it has come out.
    pub fn finders(&self) -> impl Iterator<Item = SeatIndex> {
        let covers = self.covers.made();
        covers.filter(|&(_, hole)| self.stage == Stage::Out(hole)).map(|(seat, _)| seat)
    }

    fn begin_turn(&mut self, events: &mut Vec<Event>) {
        let Some(hider) = self.hiders.pop() else { return self.party.is_over = true };
        // The holes are chosen to need few diagonals on a pad.
        let (holes, sweets): (&[usize], &[i32]) = match self.party.line_up.taken().count() {
            ..=2 => (&[3, 4, 5], &[1, 2, 3]),
            3 => (&[1, 3, 4, 5, 7], &[1, 1, 2, 2, 3]),
            _ => (&[0, 1, 2, 3, 4, 5], &[1, 1, 2, 2, 3, 3]),
        };
        let mut sweets = sweets.to_vec();
        self.dice.shuffle(&mut sweets);
        self.holes = holes.iter().map(|&index| Hole::ALL[index]).zip(sweets).collect();
        (self.hider, self.covers, self.haul) = (hider, Picks::none(), 0);
        self.enter(Stage::Hiding, Event::Began(hider), events);
    }

    fn enter(&mut self, stage: Stage, event: Event, events: &mut Vec<Event>) {
        self.stage = stage;
        self.party.start_waiting();
        events.push(event);
    }

    fn end_seeking_if_done(&mut self, events: &mut Vec<Event>) {
        if self.stage == Stage::Seeking && self.covers.are_complete() {
            self.enter(Stage::Suspense, Event::AllCovered, events);
        }
    }

    fn come_out(&mut self, events: &mut Vec<Event>) {
        let hole = self.hidden_in;
        let is_found = self.covers.made().any(|(_, covered)| covered == hole);
        self.enter(Stage::Out(hole), Event::CameOut { hole, is_found }, events);
        let is_helped = self.party.line_up.is_helped(self.hider) && self.is_behind(self.hider);
        self.haul = match is_found {
            false => self.sweets_at(hole).unwrap_or(0),
            true if is_helped => HELPED_SWEETS,
            true => 0,
        };
        for seat in self.finders().collect::<Vec<_>>() {
            self.players[seat].points += FINDERS_SWEETS;
            self.players[seat].finds += 1;
        }
        self.players[self.hider].points += self.haul;
        self.players[self.hider].escapes += i32::from(!is_found);
    }

    /// Returns the sweets that the cat has taken, once it has come out.
    pub fn hiders_haul(&self) -> i32 {
        self.haul
    }

    fn is_behind(&self, seat: SeatIndex) -> bool {
        self.party.line_up.taken().any(|other| self.points(other) > self.points(seat))
    }
}

impl PartyRules for HideAndSeek {
    type Choice = Move;
    type Event = Event;

    const ID: ModeId = ModeId::new("cat:hide-and-seek");
    const KIND: PartyKind = PartyKind::OneAgainstTheRest;

    fn deal(seed: Seed, party: PartyState) -> Self {
        let (mut dice, mut order) = (Dice::new(seed), party.line_up.taken().collect::<Vec<_>>());
        dice.shuffle(&mut order);
        // Every seat hides equally often, in eight or nine turns.
        let hiders = order.repeat(9 / order.len().max(1));
        Self {
            party,
            order,
            hiders,
            hider: 0,
            holes: Vec::new(),
            hidden_in: Hole::CENTRE,
            covers: Picks::none(),
            stage: Stage::Hiding,
            haul: 0,
            players: Default::default(),
            dice,
        }
    }

    fn party(&self) -> &PartyState {
        &self.party
    }

    fn party_mut(&mut self) -> &mut PartyState {
        &mut self.party
    }

    fn open(&mut self, events: &mut Vec<Event>) {
        self.begin_turn(events);
    }

    fn choose(
        &mut self,
        seat: SeatIndex,
        Move(hole): Move,
        events: &mut Vec<Event>,
    ) -> Result<(), ()> {
        self.sweets_at(hole).ok_or(())?;
        if self.stage == Stage::Hiding {
            // On one device the last hider seeks first and the next one last, so nobody waits long.
            let onward = self.order.iter().copied().cycle().skip_while(|&it| it != seat).skip(1);
            let others = onward.take(self.order.len() - 1);
            let seekers: Vec<_> = others.filter(|&it| self.party.line_up.is_taken(it)).collect();
            (self.hidden_in, self.covers) = (hole, Picks::of(seekers, self.party.line_up));
            self.enter(Stage::Seeking, Event::Hid, events);
        } else {
            self.covers.make(seat, hole);
            self.enter(Stage::Seeking, Event::Covered(seat, hole), events);
        }
        self.end_seeking_if_done(events);
        Ok(())
    }

    /// The weak player hides greedily and seeks anywhere. A better one seeks where the sweets are
    /// and no other paw is, and the best hides where such a seeker looks least.
    fn think(&mut self, _: SeatIndex, strength: Strength) -> Option<Move> {
        let is_covered = |hole| self.covers.made().any(|(_, covered)| covered == hole);
        let weight = |hole, sweets: i32| match (strength, self.stage) {
            (Strength::Weak, Stage::Hiding) => sweets * sweets,
            (Strength::Weak, _) => 1,
            (Strength::Middling, Stage::Hiding) => sweets,
            (Strength::Strong, Stage::Hiding) => [3, 4, 1][sweets as usize - 1],
            _ if is_covered(hole) => 0,
            _ => sweets * sweets,
        };
        let tickets: Vec<_> = (self.holes.iter())
            .flat_map(|&(hole, sweets)| vec![hole; weight(hole, sweets) as usize])
            .collect();
        Some(Move(self.dice.pick(tickets)))
    }

    fn carry_on_without(&mut self, seat: SeatIndex, events: &mut Vec<Event>) {
        self.hiders.retain(|&hider| hider != seat);
        self.covers.forget(seat);
        match seat == self.hider {
            true => self.begin_turn(events),
            false => self.end_seeking_if_done(events),
        }
    }

    fn due(&self) -> Option<Millis> {
        match self.stage {
            Stage::Hiding | Stage::Seeking => self.computer_due(),
            Stage::Suspense => Some(self.party.after(SUSPENSE)),
            Stage::Out(_) => Some(self.party.after(ON_SHOW)),
        }
    }

    fn do_what_is_due(&mut self, events: &mut Vec<Event>) {
        match self.stage {
            Stage::Hiding | Stage::Seeking => self.take_computers_turn(events),
            Stage::Suspense => self.come_out(events),
            Stage::Out(_) => self.begin_turn(events),
        }
    }
}

impl Contest for HideAndSeek {
    fn points(&self, seat: SeatIndex) -> i32 {
        self.players[seat].points
    }

    fn waits_for(&self, seat: SeatIndex) -> bool {
        let is_hiding = self.stage == Stage::Hiding && seat == self.hider;
        !self.party.is_over && (is_hiding || self.covers.waits_for(seat))
    }

    fn feats(&self, seat: SeatIndex) -> Vec<Feat> {
        let Player { finds, escapes, .. } = self.players[seat];
        Feat::done([
            ("sharp-nose", Claim::Highest, Some(finds)),
            ("sly-cat", Claim::Highest, Some(escapes)),
        ])
    }

    fn tallies(&self, seat: SeatIndex) -> Vec<(&'static str, i32)> {
        vec![("caught", self.players[seat].finds)]
    }

    fn paw(&self, seat: SeatIndex) -> Paw {
        match self.covers.get(seat) {
            Some(hole) => Paw::Placed(Move(hole).into()),
            None if self.covers.waits_for(seat) => Paw::Free(Move(Hole::CENTRE).into()),
            None => Paw::Hidden,
        }
    }
}
