//! One try at one room: what it was entered with, and how it has gone.

use super::{Door, Event, Hand, Purse, hand::Carried};
use crate::round::{
    Events, Round,
    room::{Attempt, Modifiers, Prospect},
};

/// Reaching each of these multiples of the target earns a fish.
const FISH_AT: [i64; 3] = [2, 4, 8];

#[derive(Debug, Clone, PartialEq)]
pub struct Visit {
    /// For a boss with phases, the door's game is that of the phase in play.
    pub door: Door,
    pub purse: Purse,
    /// This is the hand as it was in the room.
    pub hand: Hand,
    pub lives_lost: u32,
    /// Counts the fish earned here so far. The door's prize is not among them.
    pub fish: u32,
    pub(super) has_fish: bool,
    pub(super) carried: Carried,
    /// Holds the door as it stands in each phase. Most rooms have only one.
    pub(super) phases: Vec<Door>,
    /// Holds what each phase has in store at its start.
    pub(super) prospects: Vec<Prospect>,
    /// Holds the attempts of each phase that has begun.
    pub(super) attempts: Vec<Vec<Attempt>>,
}

impl Visit {
    pub fn is_passed(&self) -> bool {
        self.purse.sweets >= self.door.target
    }

    /// Returns the phase in play, counted from 1, and how many there are.
    pub fn phase(&self) -> (usize, usize) {
        (self.attempts.len(), self.phases.len())
    }

    /// Returns the sweets at which the next fish is earned for beating the target well.
    pub fn next_fish_at(&self) -> Option<i64> {
        self.fish_thresholds().find(|&sweets| sweets > self.purse.sweets)
    }

    /// Lists the sweets at which beating the target earns each fish.
    pub fn fish_thresholds(&self) -> impl Iterator<Item = i64> {
        FISH_AT.into_iter().filter(|_| self.has_fish).map(|times| times * self.door.target)
    }

    /// Returns how many lives it would cost to leave with the sweets so far.
    pub fn cost(&self) -> u32 {
        self.cost_of(self.purse.sweets)
    }

    /// Falling short costs one life within a quarter of the target, two within half of it, and three beyond that.
    pub(super) fn cost_of(&self, sweets: i64) -> u32 {
        self.hand.multiply_loss(match 4 * sweets / self.door.target {
            4.. => 0,
            3 => 1,
            2 => 2,
            _ => 3,
        })
    }

    /// Returns how a phase's twist and the charms turn its knobs.
    pub(super) fn modifiers(&self, phase: &Door) -> Modifiers {
        let mut modifiers = Modifiers::default();
        modifiers.turn(phase.twist.turns);
        self.hand.modify(&mut modifiers, &self.carried);
        modifiers
    }

    /// Returns an empty purse for this visit's hand, into which to pay imagined attempts.
    pub(super) fn fresh_purse(&self) -> Purse {
        Purse::new(&self.hand, self.purse.occasion)
    }

    /// Returns a sum that the room cannot pass, however well the rest of it goes.
    pub(super) fn ceiling(&self, round: &dyn Round) -> i64 {
        let most = |(door, prospect): (&Door, &Prospect)| {
            prospect.successes * self.purse.most_for(&prospect.best, &self.hand, door)
        };
        let later = self.phases.iter().zip(&self.prospects).skip(self.attempts.len());
        let now = if round.is_over() {
            0
        } else {
            most((&self.door, &(self.door.rooms.prospect)(round)))
        };
        self.purse.sweets + now + later.map(most).sum::<i64>()
    }

    /// Pays for a success or notes a mistake, and reports what comes of it.
    pub(super) fn follow(&mut self, attempt: Attempt, events: &mut Events) {
        match &attempt {
            Attempt::Success(success) => {
                let before = self.purse.sweets;
                events.push(Event::Paid(self.purse.pay(success, &self.hand, &self.door).clone()));
                self.pass_thresholds(before, events);
            }
            Attempt::Mistake => {
                if let Some(place) = self.purse.slip(&self.hand) {
                    events.push(Event::Forgiven(place));
                }
            }
        }
        if let Some(attempts) = self.attempts.last_mut() {
            attempts.push(attempt);
        }
    }

    fn pass_thresholds(&mut self, before: i64, events: &mut Events) {
        let is_reached = |sweets: &i64| (before + 1..=self.purse.sweets).contains(sweets);
        let mut fish = self.fish_thresholds().filter(is_reached).count();
        if is_reached(&self.door.target) {
            events.push(Event::TargetMet);
            fish += self.hand.anglers().count();
        }
        (0..fish).for_each(|_| events.push(Event::FishEarned));
        self.fish += fish as u32;
    }
}
