//! How the player has done so far.

use super::{Hole, Kind, Visitor};
use crate::round::Millis;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    pub score: i32,
    pub golden: u32,
    pub empty_swipes: u32,
    pub decoys_hit: u32,
    /// Counts the catches since the last mistake of any kind.
    pub streak: u32,
    pub best_streak: u32,
    /// Holds where each caught cat was, and how long it had been up.
    catches: Vec<(Hole, Millis)>,
    /// Holds where each escaped cat was, and how long it stayed.
    escapes: Vec<(Hole, Millis)>,
}

impl Record {
    pub fn note_catch(&mut self, cat: &Visitor, now: Millis, points: i32) {
        self.catches.push((cat.hole, now - cat.appeared));
        self.score = self.score.saturating_add(points);
        self.golden += u32::from(cat.kind == Kind::Golden);
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn note_escape(&mut self, cat: &Visitor) {
        self.escapes.push((cat.hole, cat.leaves - cat.appeared));
        self.streak = 0;
    }

    pub fn note_empty_swipe(&mut self) {
        self.empty_swipes = self.empty_swipes.saturating_add(1);
        self.streak = 0;
    }

    pub fn note_decoy_hit(&mut self) {
        self.decoys_hit += 1;
        self.streak = 0;
    }

    pub fn caught(&self) -> u32 {
        self.catches.len() as u32
    }

    pub fn escaped(&self) -> u32 {
        self.escapes.len() as u32
    }

    /// Returns the percentage of swipes that caught a cat, rounded down so that 100 means no miss.
    pub fn accuracy(&self) -> Option<u32> {
        let swipes = self.empty_swipes.saturating_add(self.caught() + self.decoys_hit);
        (100 * self.caught()).checked_div(swipes)
    }

    pub fn best_reaction(&self) -> Option<Millis> {
        self.reactions().min()
    }

    pub fn median_reaction(&self) -> Option<Millis> {
        let mut times: Vec<_> = self.reactions().collect();
        times.sort_unstable();
        let upper = *times.get(times.len() / 2)?;
        Some(upper.midpoint(times[(times.len() - 1) / 2]))
    }

    /// Returns the hole where cats stayed up longest on average, unless another was just as slow.
    pub fn slowest_hole(&self) -> Option<Hole> {
        let mut means: Vec<_> =
            Hole::ALL.into_iter().filter_map(|hole| Some((self.mean_stay(hole)?, hole))).collect();
        means.sort_by_key(|&(mean, _)| mean);
        match means[..] {
            [.., (next, _), (slowest, hole)] if slowest > next => Some(hole),
            _ => None,
        }
    }

    fn reactions(&self) -> impl Iterator<Item = Millis> {
        self.catches.iter().map(|&(_, time)| time)
    }

    fn mean_stay(&self, hole: Hole) -> Option<u64> {
        let stays = self.catches.iter().chain(&self.escapes).filter(|&&(at, _)| at == hole);
        let total: u64 = stays.clone().map(|&(_, time)| u64::from(time)).sum();
        total.checked_div(stays.count() as u64)
    }
}
