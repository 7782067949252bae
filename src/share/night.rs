//! The Witching Hour: the same three short rounds for everyone, from the date alone.

use crc::{CRC_32_ISO_HDLC, Crc};
use jiff::civil::Date;

use crate::{
    round::{Mode, Outcome, Ruleset, Seed},
    store::{Origin, RoundRecord},
};

/// From this night on, perfect play earns a round's most points, so no fluke can earn more.
const FAIR_FROM: Date = jiff::civil::date(2027, 1, 1);
const PERFECT: i32 = 100;
const MOST_BEFORE_FAIR: i32 = 150;

/// For one round of that night.
pub fn most_points(date: Date) -> i32 {
    if date < FAIR_FROM { MOST_BEFORE_FAIR } else { PERFECT }
}

/// One of the night's rounds. Every player's past nights are scored from it, so it is permanent.
pub struct Leg {
    /// By version 1 of its rules.
    pub mode: &'static Mode,
    /// Its sprite on the night's page.
    pub picture: &'static str,
    /// What a round made of its deal, and what perfect play makes of it.
    pub part_of_perfect: fn(&Outcome, Seed) -> (i32, i32),
    /// For the nights before [`FAIR_FROM`]: about 100 for good play.
    pub early_points: fn(&Outcome) -> i32,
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
        let points = if date < FAIR_FROM {
            (self.early_points)(outcome)
        } else {
            let (part, perfect) = (self.part_of_perfect)(outcome, self.seed(date));
            part.saturating_mul(PERFECT) / perfect.max(1)
        };
        points.clamp(0, most_points(date))
    }
}

/// One player's scored try at one night.
pub struct Try<'a> {
    pub date: Date,
    /// Each leg, and its round if that is finished.
    pub legs: Vec<(&'static Leg, Option<&'a RoundRecord>)>,
}

impl<'a> Try<'a> {
    /// `rounds` are that player's finished ones.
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
        self.played().map(|(leg, round)| leg.points_for(self.date, &round.outcome)).sum()
    }

    /// That of its slowest round, in percent.
    pub fn speed(&self) -> Option<u8> {
        self.played().map(|(_, round)| round.speed).min()
    }

    pub fn played(&self) -> impl Iterator<Item = (&'static Leg, &'a RoundRecord)> {
        self.legs.iter().filter_map(|(leg, round)| Some((*leg, (*round)?)))
    }
}
