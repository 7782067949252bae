//! How a hand should fare behind a door.

use super::{Door, Hand, Run, rehearsal::Rehearsals};
use crate::round::{Seed, room::Skill};

/// Each simulated player tries the room this many times.
pub(super) const TAKES: Seed = 24;

/// How likely a hand is to meet a target, in order from best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    /// An expert nearly always passes, and a beginner passes at least half the time.
    Safe,
    Close,
    /// Even an expert hardly ever passes.
    OutOfReach,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Forecast {
    pub outlook: Outlook,
    /// A poor try would cost this many lives. It is 0 for a safe room, and at least 1 for any other.
    pub lives_at_risk: u32,
}

/// Tries a hand behind a door on other seeds. It plays many rooms, so call it off the main thread.
pub fn forecast(run: &Run, door: Door, hand: &Hand) -> Forecast {
    Rehearsals::new(TAKES).forecast(run, door, hand)
}

/// Tries the floor's boss with the charm at place `offer` in exchange for each held charm. Returns
/// the outlook for each exchange that would make it worse. Call it off the main thread.
pub fn setbacks(run: &Run, offer: usize) -> Vec<Option<Outlook>> {
    let mut rehearsals = Rehearsals::new(TAKES);
    let mut outlook = |hand: &Hand| rehearsals.forecast(run, run.boss(), hand).outlook;
    let now = outlook(run.hand());
    let after = |place| Some(outlook(&run.hand_after_taking(offer, place)?)).filter(|&it| it > now);
    (0..run.hand().0.len()).map(after).collect()
}

impl Rehearsals {
    pub fn forecast(&mut self, run: &Run, door: Door, hand: &Hand) -> Forecast {
        let visit = run.visit_behind(door, hand);
        let [expert, beginner] = [Skill::Expert, Skill::Beginner].map(|skill| {
            let mut sweets = self.sweets(&visit, skill);
            sweets.sort_unstable();
            sweets
        });
        // One take at each end is set aside as a fluke.
        let (poor, good) = (expert[1].min(beginner[beginner.len() / 2]), expert[expert.len() - 2]);
        let outlook = match door.target {
            target if poor >= target => Outlook::Safe,
            target if good < target => Outlook::OutOfReach,
            _ => Outlook::Close,
        };
        Forecast { outlook, lives_at_risk: visit.cost_of(poor).min(run.lives()) }
    }
}
