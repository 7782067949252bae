//! The Witching Hour: the same three short rounds for everyone, from the date alone.

use crc::{CRC_32_ISO_HDLC, Crc};
use jiff::civil::Date;

use crate::{
    catalogue::Listing,
    games::NIGHTLY,
    round::{Outcome, Seed},
    store::{Origin, RoundRecord},
};

pub const TITLE: &str = "The Witching Hour";
/// So that one lucky round cannot outweigh the other two.
pub const MOST_POINTS: i32 = 150;

/// One of the night's rounds.
pub struct Leg {
    pub mode: &'static str,
    /// Its sprite on the night's page.
    pub picture: &'static str,
    /// About 100 for good play.
    pub points: fn(&Outcome) -> i32,
}

impl Leg {
    pub fn listing(&self) -> Listing {
        Listing::find(self.mode).unwrap_or_default()
    }

    pub fn seed(&self, date: Date) -> Seed {
        Crc::<u32>::new(&CRC_32_ISO_HDLC)
            .checksum(format!("witching hour {date} {}", self.mode).as_bytes())
    }

    pub fn points_for(&self, outcome: &Outcome) -> i32 {
        (self.points)(outcome).clamp(0, MOST_POINTS)
    }

    /// The leg of this mode, and the one that follows it.
    pub fn find(mode: &str) -> Option<(&'static Self, Option<&'static Self>)> {
        let place = NIGHTLY.iter().position(|leg| leg.mode == mode)?;
        Some((&NIGHTLY[place], NIGHTLY.get(place + 1)))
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
        date: Date,
        rounds: impl IntoIterator<Item = &'a RoundRecord, IntoIter: Clone>,
    ) -> Self {
        let rounds =
            rounds.into_iter().filter(|round| round.origin == Origin::Night { date, scored: true });
        let legs =
            NIGHTLY.iter().map(|leg| (leg, rounds.clone().find(|round| round.mode == leg.mode)));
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
        self.played().map(|(leg, round)| leg.points_for(&round.outcome)).sum()
    }

    /// That of its slowest round, in percent.
    pub fn speed(&self) -> Option<u8> {
        self.played().map(|(_, round)| round.speed).min()
    }

    /// Says how it went, and nothing of the holes, the cards or the secret.
    pub fn to_share(&self) -> String {
        let slowed =
            self.speed().filter(|speed| *speed < 100).map(|speed| format!(" at {speed}% speed"));
        let lines = self.played().map(|(leg, round)| {
            let points = leg.points_for(&round.outcome);
            let lit = (points as usize * 5).div_ceil(MOST_POINTS as usize);
            format!(
                "\n{}{} {} {points}",
                "🎃".repeat(lit),
                "⬛".repeat(5 - lit),
                leg.listing().game.title
            )
        });
        let head = format!(
            "Black Cat Arcade, {TITLE}, {}: {}{}",
            self.date,
            self.total(),
            slowed.unwrap_or_default()
        );
        head + &lines.collect::<String>()
    }

    fn played(&self) -> impl Iterator<Item = (&'static Leg, &'a RoundRecord)> {
        self.legs.iter().filter_map(|(leg, round)| Some((*leg, (*round)?)))
    }
}
