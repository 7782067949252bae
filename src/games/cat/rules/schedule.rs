//! Who comes out, and where. Nothing that the player does can change it.

use super::{Hole, Kind, room::RoomSettings};
use crate::round::{Dice, Millis, Seed};

const GOLDEN: Surprise = Surprise { from_wave: 5, one_in: 20 };
const DECOY: Surprise = Surprise { from_wave: 8, one_in: 4 };
const SECOND_CAT: Surprise = Surprise { from_wave: 40, one_in: 4 };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    /// One cat comes every `interval`, until `length` is up.
    Timed { length: Millis, interval: Millis },
    /// Cats come ever quicker, until the lives are gone.
    Midnight,
    /// The round is a room of a Nine Lives run.
    Room(RoomSettings),
}

impl Level {
    pub fn length(self) -> Option<Millis> {
        match self {
            Self::Timed { length, .. } => Some(length),
            Self::Midnight => None,
            Self::Room(room) => Some(room.interval * room.cats),
        }
    }

    pub fn room(self) -> Option<RoomSettings> {
        if let Self::Room(room) = self { Some(room) } else { None }
    }
}

/// A wave's visitors come and go together. There are three at most, so two waves leave room for a
/// third.
pub type Wave = Vec<(Kind, Hole)>;

/// Picks any hole but those that are `taken`.
pub fn free_hole(dice: &mut Dice, taken: impl Iterator<Item = Hole> + Clone) -> Hole {
    dice.pick(Hole::ALL.into_iter().filter(|&hole| taken.clone().all(|taken| taken != hole)))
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
    upcoming: Wave,
}

impl Schedule {
    pub fn new(level: Level, seed: Seed) -> Self {
        let mut schedule = Self { level, dice: Dice::new(seed), waves: 0, upcoming: Wave::new() };
        schedule.upcoming = schedule.plan();
        schedule
    }

    /// Returns the next wave's holes. It is planned ahead, so that a cat moved by a pause can keep
    /// out of its way.
    pub fn upcoming_holes(&self) -> impl Iterator<Item = Hole> + Clone {
        self.upcoming.iter().map(|&(_, hole)| hole)
    }

    pub fn next_wave(&mut self) -> Wave {
        let following = self.plan();
        std::mem::replace(&mut self.upcoming, following)
    }

    /// Plans the wave that follows the upcoming one.
    fn plan(&mut self) -> Wave {
        let mut kinds = vec![if self.springs(GOLDEN) { Kind::Golden } else { Kind::Cat }];
        kinds.extend(self.springs(SECOND_CAT).then_some(Kind::Cat));
        kinds.extend(self.springs(DECOY).then_some(Kind::Decoy));
        if let Level::Room(room) = self.level {
            kinds = room.wave(self.waves);
        }

        let mut wave = Wave::new();
        for kind in kinds {
            // No hole is used twice running, since a cat that stays put looks like a frozen game.
            let taken = self.upcoming.iter().chain(&wave).map(|&(_, hole)| hole);
            wave.push((kind, free_hole(&mut self.dice, taken)));
        }
        self.waves += 1;
        wave
    }

    fn springs(&mut self, surprise: Surprise) -> bool {
        self.level == Level::Midnight
            && self.waves >= surprise.from_wave
            && self.dice.one_in(surprise.one_in)
    }
}
