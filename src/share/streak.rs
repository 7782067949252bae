//! What finished nights of the Witching Hour add up to: a grade for each, a streak, and a prize of tickets.

use jiff::civil::Date;

use super::night::{Leg, Try};
use crate::store::{Origin, RoundRecord};

/// These are the least totals for each star after the first.
const STARS_FROM: [i32; 3] = [120, 200, 270];
const TICKETS_A_STAR: i64 = 25;
const TICKETS_A_NIGHT_RUNNING: i64 = 10;
/// A longer streak pays no more, so that a missed night costs little.
const LONGEST_PAID_STREAK: u32 = 5;

/// A night whose scored try was finished, with at least a point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeptNight {
    pub date: Date,
    pub total: i32,
    /// This counts the nights in a row that end with this one.
    pub streak: u32,
}

impl KeptNight {
    pub const MOST_STARS: usize = STARS_FROM.len() + 1;

    /// Lists the kept nights, given one player's scored rounds with the oldest night first.
    pub fn all(legs: &[&'static Leg], rounds: &[RoundRecord]) -> Vec<Self> {
        let mut nights: Vec<Self> = Vec::new();
        for rounds in rounds.chunk_by(|one, next| one.origin == next.origin) {
            let Origin::Night { date, .. } = rounds[0].origin else { continue };
            let own = Try::of(legs, date, rounds);
            let total = own.total();
            if own.is_finished() && total > 0 {
                let last = nights.last().filter(|last| last.date.tomorrow().ok() == Some(date));
                nights.push(Self { date, total, streak: last.map_or(1, |last| last.streak + 1) });
            }
        }
        nights
    }

    pub fn stars(self) -> usize {
        1 + STARS_FROM.iter().filter(|least| self.total >= **least).count()
    }

    pub fn tickets(self) -> i64 {
        TICKETS_A_STAR * self.stars() as i64
            + TICKETS_A_NIGHT_RUNNING * i64::from(self.streak.min(LONGEST_PAID_STREAK))
    }
}

/// Returns today's streak, which stands until a whole night has gone by without a try.
pub fn streak_on(today: Date, nights: &[KeptNight]) -> u32 {
    let is_recent =
        |night: &&KeptNight| [Some(today), today.yesterday().ok()].contains(&Some(night.date));
    nights.iter().rfind(is_recent).map_or(0, |night| night.streak)
}
