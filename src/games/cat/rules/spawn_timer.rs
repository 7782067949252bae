//! Times the coming of each cat. It runs on the round's clock, so that replays hold.

use std::ops::Range;

use super::schedule::Level;
use crate::round::Millis;

const MIDNIGHT_FIRST_INTERVAL: Millis = 1000;
const MIDNIGHT_SHORTEST_INTERVAL: Millis = 350;
/// At Midnight, each wave closes the gap to the shortest interval by one part in this many.
const QUICKENING: Millis = 90;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SpawnTimer {
    level: Level,
    interval: Millis,
    fires_at: Millis,
}

impl SpawnTimer {
    /// Makes a timer that fires at once, so that the first cat comes at 0 ms.
    pub fn new(level: Level) -> Self {
        let interval = match level {
            Level::Timed { interval, .. } => interval,
            Level::Room(room) => room.interval,
            Level::Midnight => MIDNIGHT_FIRST_INTERVAL,
        };
        Self { level, interval, fires_at: 0 }
    }

    /// Returns when the timer fired, if it has by `now`.
    pub fn fired_by(&self, now: Millis) -> Option<Millis> {
        (self.fires_at <= now).then_some(self.fires_at)
    }

    /// Runs on from when it fired, and returns how long the new wave stays.
    pub fn restart(&mut self, two_cats: bool) -> Range<Millis> {
        // One finger must have time to reach both.
        let stay = self.interval + if two_cats { self.interval / 2 } else { 0 };
        let fired = self.fires_at;
        self.fires_at = fired.saturating_add(stay).min(self.level.length().unwrap_or(Millis::MAX));
        if self.level == Level::Midnight {
            self.interval -= (self.interval - MIDNIGHT_SHORTEST_INTERVAL).div_ceil(QUICKENING);
        }
        fired..self.fires_at
    }
}
