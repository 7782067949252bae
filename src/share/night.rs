//! The Witching Hour: the same three short rounds for everyone, from the date alone.

use crc::{CRC_32_ISO_HDLC, Crc};
use jiff::civil::Date;

use crate::{
    round::{Mode, Outcome, Ruleset, Seed},
    store::{Origin, RoundRecord},
};

/// Perfect play earns this many points in a round, and no fluke can earn more.
pub const PERFECT: i32 = 100;

/// One of the night's three rounds.
pub struct Leg {
    /// The leg is always played by version 1 of this mode's rules.
    pub mode: &'static Mode,
    /// Returns what a round made of its deal, and what perfect play makes of the same deal.
    pub part_of_perfect: fn(&Outcome, Seed) -> (i32, i32),
}

impl Leg {
    pub fn rules(&self) -> Ruleset {
        self.mode.first()
    }

    pub fn seed(&self, date: Date) -> Seed {
        Crc::<u32>::new(&CRC_32_ISO_HDLC)
            .checksum(format!("witching hour {date} {}", self.mode.id).as_bytes())
    }

    pub fn points_for(&self, date: Date, outcome: &Outcome) -> i32 {
        let (part, perfect) = (self.part_of_perfect)(outcome, self.seed(date));
        (part.saturating_mul(PERFECT) / perfect.max(1)).clamp(0, PERFECT)
    }
}

/// One player's scored try at one night.
pub struct Try<'a> {
    pub date: Date,
    /// Each leg is paired with its round, if that is finished.
    pub legs: Vec<(&'static Leg, Option<&'a RoundRecord>)>,
}

impl<'a> Try<'a> {
    /// Picks the night's try out of one player's finished rounds.
    pub fn of(
        legs: &[&'static Leg],
        date: Date,
        rounds: impl IntoIterator<Item = &'a RoundRecord, IntoIter: Clone>,
    ) -> Self {
        let rounds =
            rounds.into_iter().filter(|round| round.origin == Origin::Night { date, scored: true });
        let legs =
            legs.iter().map(|&leg| (leg, rounds.clone().find(|round| round.mode == leg.mode.id)));
        Self { date, legs: legs.collect() }
    }

    pub fn next_leg(&self) -> Option<&'static Leg> {
        self.legs.iter().find(|(_, round)| round.is_none()).map(|(leg, _)| *leg)
    }

    pub fn is_begun(&self) -> bool {
        self.played().next().is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.next_leg().is_none()
    }

    pub fn total(&self) -> i32 {
        self.played().filter_map(|(_, round)| round.points).fold(0, i32::saturating_add)
    }

    /// Returns the speed of its slowest round, in percent.
    pub fn speed(&self) -> Option<u8> {
        self.played().map(|(_, round)| round.speed).min()
    }

    pub fn played(&self) -> impl Iterator<Item = (&'static Leg, &'a RoundRecord)> {
        self.legs.iter().filter_map(|(leg, round)| Some((*leg, (*round)?)))
    }
}
