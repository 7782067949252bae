//! A run, from the first door to the lamp or the last life, and all that can be seen of it.

mod fish;
mod outcome;
mod play;

use std::{collections::BTreeSet, sync::Arc};

pub use fish::Purchase;
pub use outcome::{met_tally, stamp_tally};

use super::{
    Attack, Charm, Climb, Door, Hand, Held, Payment, Purse, ROOMS, ROOMS_A_FLOOR, Visit,
    bosses::FLOORS, climb::is_boss_room, hand::Carried, offers::Terms, purse::Occasion,
};
use crate::round::{Part, room::Rooms};
use outcome::{Counts, Win};

#[derive(Debug, Clone, PartialEq)]
pub enum RunStage {
    /// There are two doors to choose from, or a boss's one.
    Doors(Vec<Door>),
    Room(Part),
    Offer(Vec<&'static Charm>),
    /// The run is won. The player may stop, or climb on.
    Lamp,
    Over,
}

/// How a room turned out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stair {
    Passed,
    FellShort,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Paid(Payment),
    /// The charm in this place has forgiven a mistake.
    Forgiven(usize),
    TargetMet,
    /// One fish has been earned in the room.
    FishEarned,
    Entered,
    /// A boss has gone on to its next phase.
    PhaseBegun,
    Left,
    Bought(Purchase),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    climb: Climb,
    pub(super) stage: RunStage,
    /// Rooms are counted from 0. This is [`ROOMS`] at the lamp.
    pub(super) room: usize,
    /// Counts the failed tries at this room's boss.
    retries: u32,
    boss: Door,
    pub(super) lives: u32,
    pub(super) fish: u32,
    gildings_bought: u32,
    pub(super) hand: Hand,
    /// These are the terms of the offer that is open, or else of the last one.
    terms: Terms,
    /// This is the room that is being played, or else the last one.
    visit: Option<Visit>,
    /// Holds the visits whose sweets were kept. They are shared, so that a run is cheap to copy.
    pub(super) history: Vec<Arc<Visit>>,
    stairs: Vec<Stair>,
    /// Lists the games of the doors that were chosen.
    picked: Vec<&'static Rooms>,
    pub(super) carried: Carried,
    earned: Vec<(&'static Charm, i64)>,
    counts: Counts,
    win: Option<Win>,
    /// Holds the ids of the charms offered or given, and of the bosses announced.
    met: BTreeSet<&'static str>,
}

impl Run {
    pub fn new(climb: Climb) -> Self {
        let hand = Hand(climb.cat.charm().into_iter().collect());
        let mut run = Self {
            stage: RunStage::Doors(climb.doors(0)),
            room: 0,
            retries: 0,
            boss: climb.boss(0, &[]),
            lives: climb.cat.lives,
            fish: 0,
            gildings_bought: 0,
            met: hand.0.iter().map(|held| held.charm.id).collect(),
            hand,
            terms: Terms::default(),
            visit: None,
            history: Vec::new(),
            stairs: Vec::new(),
            picked: Vec::new(),
            carried: Carried::new(),
            earned: Vec::new(),
            counts: Counts::default(),
            win: None,
            climb,
        };
        run.announce_bosses();
        run
    }

    pub fn climb(&self) -> &Climb {
        &self.climb
    }

    pub fn stage(&self) -> &RunStage {
        &self.stage
    }

    /// Returns the room that is on, or is next, counted from 0. Past the lamp it goes on rising.
    pub fn room(&self) -> usize {
        self.room
    }

    /// Returns the boss of this floor.
    pub fn boss(&self) -> Door {
        self.boss
    }

    /// Returns the bosses of the three floors, or past the lamp of the three that this floor is
    /// among. In the first rules the last of them can change until its floor is reached.
    pub fn bosses(&self) -> [Door; FLOORS] {
        let is_at_lamp =
            self.room == ROOMS && matches!(self.stage, RunStage::Lamp | RunStage::Over);
        let first = if is_at_lamp { 0 } else { self.room / ROOMS * FLOORS };
        std::array::from_fn(|place| match first + place {
            floor if floor == self.room / ROOMS_A_FLOOR => self.boss,
            floor => self.climb.boss(floor, &self.picked),
        })
    }

    /// Returns the doors of the room that is next. They are known while a charm is being picked.
    pub fn next_doors(&self) -> Vec<Door> {
        if is_boss_room(self.room) { vec![self.boss] } else { self.climb.doors(self.room) }
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Returns the room that is being played, or else the last one.
    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref()
    }

    /// Counts the rooms entered, with every try at a boss.
    pub fn visits(&self) -> usize {
        self.counts.visits
    }

    /// Counts the failed tries at the boss that is next.
    pub fn retries(&self) -> u32 {
        self.retries
    }

    /// Returns how each room that is behind turned out, and then the room that took the last life.
    pub fn stairs(&self) -> &[Stair] {
        &self.stairs
    }

    /// Counts the rooms whose targets were met, those past the lamp included.
    pub fn height(&self) -> usize {
        self.stairs.iter().filter(|&&stair| stair == Stair::Passed).count()
    }

    /// Returns what each charm added as it fired in the rooms that are behind, in the order of
    /// their coming. [`super::earnings`] gives a fairer figure, at more cost.
    pub fn earned(&self) -> &[(&'static Charm, i64)] {
        &self.earned
    }

    /// Says whether the lamp has been reached, whatever has happened since.
    pub fn is_won(&self) -> bool {
        self.win.is_some()
    }

    /// Returns the visit that took the last life, if one has.
    pub fn defeat(&self) -> Option<&Visit> {
        self.visit().filter(|_| self.lives == 0)
    }

    /// Says whether the charm that is taken from this offer comes gilded.
    pub fn is_offer_gilded(&self) -> bool {
        self.terms.is_gilded && matches!(self.stage, RunStage::Offer(_))
    }

    /// Says whether taking no charm gives a life back. It never does after losing to a boss, which
    /// could then be tried for ever.
    pub fn gives_a_life_back(&self) -> bool {
        self.retries == 0 && self.can_regain_a_life()
    }

    fn can_regain_a_life(&self) -> bool {
        self.climb.cat.regains_lives && self.lives < self.climb.cat.lives
    }

    /// Says whether the room can be ended early, because its target is met or cannot be.
    pub fn can_leave_now(&self) -> bool {
        let (RunStage::Room(part), Some(visit)) = (&self.stage, &self.visit) else { return false };
        self.climb.differences.can_leave_now
            && (visit.is_passed() || visit.ceiling(&*part.round) < visit.door.target)
    }

    /// Returns the hand that [`super::Move::Take`] would leave, or `None` if it would be refused.
    pub fn hand_after_taking(&self, offer: usize, place: usize) -> Option<Hand> {
        let RunStage::Offer(charms) = &self.stage else { return None };
        let new = Held { is_gilded: self.terms.is_gilded, ..Held::new(charms.get(offer)?) };
        let (mut hand, held) = (self.hand.clone(), self.hand.0.len());
        match held < self.climb.hand_size() {
            true if place == held => {}
            false if place < held => _ = hand.0.remove(place),
            _ => return None,
        }
        if self.climb.differences.has_rarity {
            hand.insert_sensibly(new);
        } else {
            hand.0.insert(place, new);
        }
        Some(hand)
    }

    /// Returns the visit that this hand would begin behind this door, before its first phase.
    pub(super) fn visit_behind(&self, door: Door, hand: &Hand) -> Visit {
        let mut hand = hand.clone();
        if let Some(leftmost) = hand.0.first_mut() {
            leftmost.is_asleep = door.has_attack(Attack::Sleep);
        }
        let has_eaten = self.fish > 0 && hand.eats_fish();
        let occasion = Occasion {
            last_game: self.visit.as_ref().map(|last| last.door.rooms.game),
            lives_lost: (self.climb.cat.lives - self.lives).into(),
            fish: self.fish - u32::from(has_eaten),
            has_eaten,
            streak: self.visit.as_ref().map_or(0, |last| last.purse.streak),
        };
        Visit {
            door,
            purse: Purse::new(&hand, occasion),
            hand,
            lives_lost: 0,
            fish: 0,
            has_fish: self.climb.has_fish(),
            carried: self.carried.clone(),
            phases: self.climb.phases_behind(door),
            prospects: Vec::new(),
            attempts: Vec::new(),
        }
    }

    fn announce_bosses(&mut self) {
        self.met.insert(self.boss.id());
        if self.climb.differences.has_attacks {
            self.met.extend(self.bosses().map(|boss| boss.id()));
        }
    }
}
