//! Chance that falls the same way on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Seed;

/// Only the generator's raw output is used: `rand` keeps that stable, but is free to change how its
/// ranges and shuffles consume it, which would spoil every saved round.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self::stream(seed, 0)
    }

    /// Makes one of a seed's independent streams, so that rolls for one purpose cannot disturb
    /// another. Stream 0 is that of [`Dice::new`].
    pub fn stream(seed: Seed, stream: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(u64::from(stream) << 32 | u64::from(seed)))
    }

    /// Returns a number in `0..bound`. Scaling 64 bits leaves a bias of `bound` in 2^64, too small
    /// to be worth a retry loop.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Returns a seed for a round inside this one.
    pub fn seed(&mut self) -> Seed {
        (self.0.next_u64() >> 32) as Seed
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    /// Picks any one of `choices`, which may be a range.
    ///
    /// # Panics
    ///
    /// Panics if there are no choices.
    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T, IntoIter: Clone>) -> T {
        let mut choices = choices.into_iter();
        let place = self.below(choices.clone().count());
        choices.nth(place).expect("there is something to pick")
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(mut dice: Dice) -> [usize; 4] {
        std::array::from_fn(|_| dice.below(1000))
    }

    #[test]
    fn a_seed_always_falls_the_same_way() {
        assert_eq!(rolls(Dice::new(0)), [324, 382, 359, 11]);
        assert_eq!(rolls(Dice::new(Seed::MAX)), [627, 273, 902, 216]);
        assert_eq!(rolls(Dice::stream(0, 1)), [399, 296, 431, 135]);

        let (mut dice, mut items) = (Dice::new(1031), [0, 1, 2, 3, 4, 5, 6, 7]);
        dice.shuffle(&mut items);
        assert_eq!((items, dice.pick(1..=100)), ([6, 2, 3, 4, 5, 7, 1, 0], 42));
    }

    #[test]
    fn every_order_is_as_likely_as_another() {
        let (mut dice, mut counts) = (Dice::new(1), std::collections::BTreeMap::new());
        for _ in 0..6000 {
            let mut items = [0, 1, 2];
            dice.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        // 1000 each, give or take three standard deviations.
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (913..=1087).contains(count)), "{counts:?}");
    }
}
