//! What is recorded of a run.

use super::{
    super::{Hand, ROOMS, ROOMS_A_FLOOR, payment::MOST},
    Run,
};
use crate::round::{Credits, HostRules, Outcome, Tallies};

/// What a run counts as it goes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Counts {
    pub visits: usize,
    /// Counts the games' rounds, of which a boss with phases has several.
    pub parts: usize,
    /// Adds up the sweets of the rooms that are behind.
    pub sweets: i64,
    pub best_payment: i64,
    pub successes: i64,
    pub fish: i64,
    /// Counts the charms that were gilded for fish, or taken gilded.
    pub gilded: i64,
    /// Counts the haunted rooms that were passed.
    pub haunted: i64,
    pub credits: Credits,
}

/// How the run stood at the lamp. Climbing on changes none of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Win {
    pub sweets: i64,
    pub lives: u32,
    pub hand: Hand,
}

/// Names the tally that is 1 if a run met this charm or boss.
pub fn met_tally(id: &str) -> String {
    format!("met_{id}")
}

/// Names the tally that holds the moon of a run that was won with this cat, or with this charm in hand.
pub fn stamp_tally(id: &str) -> String {
    format!("stamp_{id}")
}

impl Run {
    pub(super) fn sweets(&self) -> i32 {
        let in_room = self.part().and(self.visit.as_ref()).map_or(0, |visit| visit.purse.sweets);
        self.win.as_ref().map_or(self.counts.sweets + in_room, |win| win.sweets).min(MOST) as i32
    }

    /// Counts the part in play toward the player's goals. Call it once, as the part ends.
    pub(super) fn credit_part(&mut self) {
        let round = self.part().map(|part| &part.round);
        if let Some((board, outcome)) = round.and_then(|it| Some((it.board()?, it.outcome()))) {
            self.counts.credits.add(None, board.game(), &outcome.tallies);
        }
    }

    pub(super) fn record(&self) -> Outcome {
        let lives = self.win.as_ref().map_or(self.lives, |win| win.lives);
        Outcome {
            score: self.sweets(),
            tie_breaks: [
                ROOMS.saturating_sub(self.room) as i32,
                (self.climb.cat.lives - lives) as i32,
            ],
            tallies: self.tallies(),
        }
    }

    fn tallies(&self) -> Tallies {
        let (counts, moon, rooms) =
            (&self.counts, i64::from(self.climb.moon), self.room.min(ROOMS));
        let named = |(name, count): (&str, i64)| (name.to_owned(), count);
        let mut tallies = Tallies::from(
            [
                (Outcome::PARTS, counts.parts as i64),
                ("rooms", rooms as i64),
                ("bosses", (rooms / ROOMS_A_FLOOR) as i64),
                ("won", self.is_won().into()),
                ("moon_won", if self.is_won() { moon } else { 0 }),
                ("best_payment", counts.best_payment),
            ]
            .map(named),
        );
        tallies.extend(self.met.iter().map(|id| (met_tally(id), 1)));
        tallies.extend(counts.credits.tallies());
        if self.climb.differences.has_unlocks {
            let for_feats = [
                ("height", self.height() as i64),
                ("successes", counts.successes),
                ("fish", counts.fish),
                ("gilded", counts.gilded),
                ("haunted", counts.haunted),
            ];
            tallies.extend(for_feats.map(named));
            if let Some(win) = &self.win {
                let ids = win.hand.0.iter().map(|held| held.charm.id).chain([self.climb.cat.id]);
                tallies.extend(ids.map(|id| (stamp_tally(id), moon)));
            }
        }
        tallies
    }
}
