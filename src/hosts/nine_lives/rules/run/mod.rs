//! A run, from the first door to the lamp or the last life.

use std::collections::BTreeSet;

use super::{
    Charm, Climb, Door, Hand, Held, Move, Payment, Purse, ROOMS, ROOMS_A_FLOOR,
    charm::Growth,
    hand::Carried,
    purse::{MOST, Occasion},
};
use crate::round::{
    Events, HostRules, Outcome, Part,
    room::{Attempt, Modifiers, Rooms},
};

pub const LIVES: u32 = 9;

#[derive(Debug, Clone, PartialEq)]
pub enum RunStage {
    /// There are two doors to choose from, or a boss's one.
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
    /// This is the hand as it was in the room.
    pub hand: Hand,
    pub lives_lost: u32,
}

impl Visit {
    pub fn is_passed(&self) -> bool {
        self.purse.sweets >= self.door.target
    }

    /// Falling short costs one life within a quarter of the target, two within half of it, and three beyond that.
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
    /// The charm in this place has forgiven a mistake.
    Forgiven(usize),
    TargetMet,
    Entered,
    Left,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    climb: Climb,
    pub(super) stage: RunStage,
    /// Rooms are counted from 0. This is [`ROOMS`] at the lamp.
    room: usize,
    /// Counts the failed tries at this room's boss.
    retries: u32,
    boss: Door,
    lives: u32,
    pub(super) hand: Hand,
    visit: Option<Visit>,
    visits: usize,
    /// Lists the games of the doors that were chosen.
    picked: Vec<&'static Rooms>,
    carried: Carried,
    /// Adds up the sweets of the rooms that are behind.
    sweets: i64,
    earned: Vec<(&'static Charm, i64)>,
    best_payment: i64,
    /// Holds the ids of the charms offered, and of the bosses announced.
    met: BTreeSet<&'static str>,
}

/// Names the tally that is 1 if a run met this charm or boss.
pub fn met_tally(id: &str) -> String {
    format!("met_{id}")
}

impl Run {
    pub fn new(climb: Climb) -> Self {
        let boss = climb.boss(0, &[]);
        Self {
            stage: RunStage::Doors(climb.doors(0)),
            climb,
            room: 0,
            retries: 0,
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
        }
    }

    pub fn climb(&self) -> &Climb {
        &self.climb
    }

    pub fn stage(&self) -> &RunStage {
        &self.stage
    }

    /// Returns the room that is on, or is next, counted from 0.
    pub fn room(&self) -> usize {
        self.room
    }

    /// Returns the boss of this floor.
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

    /// Counts the rooms entered, with every try at a boss.
    pub fn visits(&self) -> usize {
        self.visits
    }

    /// Returns what each charm has earned in the rooms that are behind, in the order of their coming.
    pub fn earned(&self) -> &[(&'static Charm, i64)] {
        &self.earned
    }

    pub fn is_won(&self) -> bool {
        self.room == ROOMS
    }

    /// No life is given back after losing to a boss, which could then be tried for ever.
    pub fn gives_a_life_back(&self) -> bool {
        self.retries == 0 && self.lives < LIVES
    }

    /// Returns how a room's twist and the charms turn its knobs.
    pub(super) fn modifiers(&self, door: Door, hand: &Hand) -> Modifiers {
        let mut modifiers = Modifiers::default();
        modifiers.turn(door.twist.turns);
        hand.modify(&mut modifiers, &self.carried);
        modifiers
    }

    /// Returns the empty purse that this hand would start with behind this door.
    pub(super) fn purse(&self, door: Door, hand: &Hand) -> Purse {
        let occasion = Occasion {
            is_boss: door.is_boss,
            has_travelled: self.visit.as_ref().is_some_and(|last| last.door.rooms != door.rooms),
            lives_lost: (LIVES - self.lives).into(),
        };
        Purse::new(hand, occasion, self.visit.as_ref().map_or(0, |last| last.purse.streak))
    }

    fn enter(&mut self, door: Door, events: &mut Events) {
        let seed = self.climb.room_seed(self.room, self.retries);
        let round = (door.rooms.deal)(seed, &self.modifiers(door, &self.hand));
        let purse = self.purse(door, &self.hand);
        self.stage = RunStage::Room(Part::open(self.visits, round, events));
        self.visit = Some(Visit { door, purse, hand: self.hand.clone(), lives_lost: 0 });
        self.visits += 1;
        self.picked.extend((!door.is_boss).then_some(door.rooms));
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
        let offer = self.climb.offer(self.room, self.retries, &self.hand);
        let is_behind = visit.is_passed() || (!visit.door.is_boss && self.lives > 0);
        (self.room, self.retries) =
            if is_behind { (self.room + 1, 0) } else { (self.room, self.retries + 1) };
        // Only the last try at a boss counts, so that losing to one is no way to a higher score.
        if is_behind || self.lives == 0 {
            self.keep_sweets();
        }
        if self.lives == 0 || self.is_won() {
            self.stage = RunStage::Over;
            return;
        }
        if self.room.is_multiple_of(ROOMS_A_FLOOR) {
            self.boss = self.climb.boss(self.room / ROOMS_A_FLOOR, &self.picked);
        }
        self.met.extend(offer.iter().map(|charm| charm.id).chain([self.boss.twist.id]));
        self.stage = RunStage::Offer(offer);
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
            RunStage::Doors(if is_boss { vec![self.boss] } else { self.climb.doors(self.room) });
    }
}

impl HostRules for Run {
    type Move = Move;

    const LEAVE_PART: Move = Move::Leave;

    fn apply(&mut self, play: Move, events: &mut Events) -> Result<(), ()> {
        match (play, &self.stage) {
            (Move::Enter(door), RunStage::Doors(doors)) => {
                self.enter(*doors.get(door).ok_or(())?, events);
                events.push(Event::Entered);
            }
            (Move::Leave, RunStage::Room(part)) if part.round.is_over() => {
                self.leave_room();
                events.push(Event::Left);
            }
            (Move::Take { offer, place }, RunStage::Offer(charms)) => {
                self.take(charms.get(offer).ok_or(())?, place)?
            }
            (Move::TakeNone, RunStage::Offer(_)) => {
                self.lives += u32::from(self.gives_a_life_back());
                self.show_doors();
            }
            (Move::Swap(place), RunStage::Doors(_) | RunStage::Offer(_))
                if place + 1 < self.hand.0.len() =>
            {
                self.hand.0.swap(place, place + 1)
            }
            _ => return Err(()),
        }
        Ok(())
    }

    /// Pays for each success in the room.
    fn follow_part(&mut self, events: &mut Events) {
        let (RunStage::Room(part), Some(visit)) = (&self.stage, &mut self.visit) else { return };
        for attempt in (visit.door.rooms.attempts)(&*part.round, events) {
            let Attempt::Success(success) = attempt else {
                visit
                    .purse
                    .slip(&visit.hand)
                    .into_iter()
                    .for_each(|by| events.push(Event::Forgiven(by)));
                continue;
            };
            let was_passed = visit.is_passed();
            let payment = visit.purse.pay(&success, &visit.hand).clone();
            self.best_payment = self.best_payment.max(payment.total());
            events.push(Event::Paid(payment));
            if visit.is_passed() && !was_passed {
                events.push(Event::TargetMet);
            }
        }
    }

    fn stop(&mut self) {
        if self.part().is_some_and(|part| part.round.is_over()) {
            self.leave_room();
        } else if self.part().is_some() {
            self.keep_sweets();
        }
        self.stage = RunStage::Over;
    }

    fn is_over(&self) -> bool {
        self.stage == RunStage::Over
    }

    fn part(&self) -> Option<&Part> {
        if let RunStage::Room(part) = &self.stage { Some(part) } else { None }
    }

    fn part_mut(&mut self) -> Option<&mut Part> {
        if let RunStage::Room(part) = &mut self.stage { Some(part) } else { None }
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
