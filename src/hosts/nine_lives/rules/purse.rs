//! What one room has paid so far, and which charm earned what.

use super::{
    Attack, Door, Firing, Gain, Hand, Held, Payment, bosses::CAP_PARTS, charm::When, hand::Carried,
    payment::MOST,
};
use crate::round::{
    GameId,
    room::{Attempt, Success},
};

/// These are the facts about the run that charms can depend on. They are fixed at the door.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Occasion {
    pub last_game: Option<GameId>,
    pub lives_lost: i64,
    /// This many fish are left once a charm has eaten.
    pub fish: u32,
    pub has_eaten: bool,
    /// The successes in a row run on from the room before.
    pub streak: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Purse {
    pub sweets: i64,
    pub successes: i64,
    /// Counts only the mistakes that were not forgiven.
    pub mistakes: u32,
    /// The successes would have paid this much with no charms.
    pub bare: i64,
    /// Each charm has earned this much, by its place in the hand. With `bare`, they add up to `sweets`.
    pub earned: Vec<i64>,
    pub last_payment: Option<Payment>,
    /// Counts the successes in a row.
    pub(super) streak: i64,
    pub(super) marks: Carried,
    pub(super) occasion: Occasion,
    pub(super) forgiven: usize,
    follows_mistake: bool,
}

impl Purse {
    pub(super) fn new(hand: &Hand, occasion: Occasion) -> Self {
        Self { earned: vec![0; hand.0.len()], occasion, streak: occasion.streak, ..Self::default() }
    }

    pub(super) fn pay(&mut self, success: &Success, hand: &Hand, door: &Door) -> &Payment {
        let payment = self.add(success, hand, door);
        self.bare += payment.after(0).total();
        let mut so_far = payment.after(0);
        for &firing in &payment.firings {
            let before = so_far.total();
            so_far.fire(firing);
            self.earned[firing.place] += so_far.total() - before;
        }
        for &(mark, amount) in &success.marks {
            *self.marks.entry(mark).or_default() += amount;
        }
        self.last_payment.insert(payment)
    }

    /// Returns the place of the charm that forgave the mistake, if one did.
    pub(super) fn slip(&mut self, hand: &Hand) -> Option<usize> {
        let forgiver = hand.pardons().nth(self.forgiven);
        if forgiver.is_some() {
            self.forgiven += 1;
        } else {
            (self.mistakes, self.streak) = (self.mistakes.saturating_add(1), 0);
        }
        self.follows_mistake = true;
        forgiver
    }

    /// Adds up the sweets of imagined attempts, without noting which charm earned them.
    pub(super) fn imagine(&mut self, attempts: &[Attempt], hand: &Hand, door: &Door) {
        for attempt in attempts {
            match attempt {
                Attempt::Success(success) => _ = self.add(success, hand, door),
                Attempt::Mistake => _ = self.slip(hand),
            }
        }
    }

    /// Returns a total that no later success can pass, if it is no better than `best`.
    pub(super) fn most_for(&self, best: &Success, hand: &Hand, door: &Door) -> i64 {
        let most_times = |when, held, so_far: &Payment| match when {
            When::Nth(_) | When::AfterMistake => 1,
            When::Streak { most, .. } => most,
            _ => self.times(when, held, best, so_far, door),
        };
        payment(best, hand, door, most_times).total()
    }

    fn add(&mut self, success: &Success, hand: &Hand, door: &Door) -> Payment {
        self.successes += 1;
        self.streak += 1;
        let payment = payment(success, hand, door, |when, held, so_far| {
            self.times(when, held, success, so_far, door)
        });
        self.sweets += payment.total();
        self.follows_mistake = false;
        payment
    }

    fn times(
        &self,
        when: When,
        held: Held,
        success: &Success,
        so_far: &Payment,
        door: &Door,
    ) -> i64 {
        match when {
            When::Always => 1,
            When::Marked(mark) => success.amount(mark).into(),
            When::Nth(nth) => (self.streak % nth == 0).into(),
            When::Streak { every, most } => (self.streak / every).min(most),
            When::Flawless => (self.mistakes == 0).into(),
            When::AfterMistake => self.follows_mistake.into(),
            When::AgainstBoss => door.is_boss.into(),
            When::AfterTravel => self.occasion.has_travelled_to(door).into(),
            When::Grown(_) => held.grown,
            When::PerLifeLost => self.occasion.lives_lost,
            When::PerFiring => so_far.firings.chunk_by(|a, b| a.place == b.place).count() as i64,
            When::PerFish { most } => self.occasion.fish.min(most).into(),
            When::Fed => self.occasion.has_eaten.into(),
        }
    }
}

impl Occasion {
    pub fn has_travelled_to(&self, door: &Door) -> bool {
        self.last_game.is_some_and(|game| game != door.rooms.game)
    }
}

/// Fires the hand at a success. `times` says how many times over each charm's gain applies.
fn payment(
    success: &Success,
    hand: &Hand,
    door: &Door,
    times: impl Fn(When, Held, &Payment) -> i64,
) -> Payment {
    let cap = if door.has_attack(Attack::Cap) { MOST.min(door.target / CAP_PARTS) } else { MOST };
    let mut payment = Payment::new(success.sweets, cap);
    for (place, held) in hand.acting() {
        let Some((when, gain)) = held.charm.pays else { continue };
        let gain = match (gain, times(when, held, &payment)) {
            (_, 0) => continue,
            (Gain::Sweets(sweets), times) => Gain::Sweets(sweets * times),
            (Gain::Plus(plus), times) => Gain::Plus(plus * times),
            (Gain::Times(by), _) if door.has_attack(Attack::OnlyAdd) => Gain::Plus(by - 1),
            (gain, _) => gain,
        };
        payment.fire(Firing { place, gain });
    }
    payment
}
