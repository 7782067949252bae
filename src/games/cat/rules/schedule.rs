//! Who comes out, where and when. Nothing that the player does can change it.

use super::{Hole, Kind, Visitor};
use crate::round::{Dice, Millis, Seed};

const FIRST_INTERVAL: Millis = 1000;
const SHORTEST_INTERVAL: Millis = 350;
/// Each wave takes one part in this many off what the interval has left to lose.
const QUICKENING: Millis = 90;
const GOLDEN: Surprise = Surprise { from_wave: 5, one_in: 20 };
const DECOY: Surprise = Surprise { from_wave: 8, one_in: 4 };
const SECOND_CAT: Surprise = Surprise { from_wave: 40, one_in: 4 };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    /// One cat every `interval`, against the clock.
    Timed { length: Millis, interval: Millis },
    /// Ever quicker, until the lives are gone.
    Midnight,
}

impl Level {
    pub fn length(self) -> Option<Millis> {
        match self {
            Self::Timed { length, .. } => Some(length),
            Self::Midnight => None,
        }
    }
}

/// Visitors that come and go together.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Wave {
    pub visitors: Vec<Visitor>,
    pub ends: Millis,
}

impl Wave {
    pub fn at(&self, hole: Hole) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.hole == hole)
    }

    /// Any hole that none of `waves` uses. A wave has three visitors at most, so two waves leave
    /// room for a third.
    pub fn free_hole(dice: &mut Dice, waves: &[&Self]) -> Hole {
        dice.pick(
            Hole::ALL.into_iter().filter(|&hole| waves.iter().all(|wave| wave.at(hole).is_none())),
        )
    }
}

struct Surprise {
    from_wave: u32,
    one_in: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Schedule {
    level: Level,
    dice: Dice,
    waves: u32,
    interval: Millis,
    upcoming: Wave,
}

impl Schedule {
    pub fn new(level: Level, seed: Seed) -> Self {
        let interval = match level {
            Level::Timed { interval, .. } => interval,
            Level::Midnight => FIRST_INTERVAL,
        };
        let mut schedule =
            Self { level, dice: Dice::new(seed), waves: 0, interval, upcoming: Wave::default() };
        schedule.upcoming = schedule.plan();
        schedule
    }

    /// Planned one wave ahead, so that a cat moved by a pause can keep out of its way.
    pub fn upcoming(&self) -> &Wave {
        &self.upcoming
    }

    pub fn next_wave(&mut self) -> Wave {
        let following = self.plan();
        std::mem::replace(&mut self.upcoming, following)
    }

    /// The wave that follows the upcoming one.
    fn plan(&mut self) -> Wave {
        let mut kinds = vec![if self.springs(GOLDEN) { Kind::Golden } else { Kind::Cat }];
        let mut stay = self.interval;
        if self.springs(SECOND_CAT) {
            kinds.push(Kind::Cat);
            // One finger must have time to reach both.
            stay += stay / 2;
        }
        if self.springs(DECOY) {
            kinds.push(Kind::Decoy);
        }

        let appeared = self.upcoming.ends;
        let leaves = appeared.saturating_add(stay).min(self.level.length().unwrap_or(Millis::MAX));
        let mut wave = Wave { visitors: Vec::new(), ends: leaves };
        for kind in kinds {
            // Never a hole just used: a cat that stays put looks like a frozen game.
            let hole = Wave::free_hole(&mut self.dice, &[&self.upcoming, &wave]);
            wave.visitors.push(Visitor { kind, hole, appeared, leaves, caught: None });
        }

        self.waves += 1;
        if self.level == Level::Midnight {
            self.interval -= (self.interval - SHORTEST_INTERVAL).div_ceil(QUICKENING);
        }
        wave
    }

    fn springs(&mut self, surprise: Surprise) -> bool {
        self.level == Level::Midnight
            && self.waves >= surprise.from_wave
            && self.dice.one_in(surprise.one_in)
    }
}
