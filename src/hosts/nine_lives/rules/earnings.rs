//! What each held charm has earned, which is what the run would have lost without it.

use super::{Charm, Run, Visit, rehearsal::Rehearsals};
use crate::round::{Seed, room::Skill};

/// An estimate plays each room this many times, with and without the charm.
const TAKES: Seed = 12;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Earning {
    /// A charm that did more harm than good has earned 0.
    pub sweets: i64,
    /// Counts the fish that the charm itself earned.
    pub fish: u32,
    /// The charm changed a room's rules, so nobody can know just how it would have gone without.
    pub is_estimate: bool,
}

/// Returns what each place in the hand has earned in the rooms that are behind. It may play many
/// rooms, so call it off the main thread.
pub fn earnings(run: &Run) -> Vec<Earning> {
    let mut rehearsals = Rehearsals::new(TAKES);
    let earning = |charm: &'static Charm| {
        let mut earning = Earning::default();
        for visit in &run.history {
            if let Some(place) = visit.hand.0.iter().position(|held| held.charm.id == charm.id) {
                earning.add(visit, place, &mut rehearsals);
            }
        }
        Earning { sweets: earning.sweets.max(0), ..earning }
    };
    run.hand().0.iter().map(|held| held.charm).map(earning).collect()
}

impl Earning {
    /// Pays the same attempts again without the charm. Where that changes the room's knobs, the
    /// sum is scaled by what the change does to a simulated player.
    fn add(&mut self, visit: &Visit, place: usize, rehearsals: &mut Rehearsals) {
        let mut without = visit.clone();
        if without.hand.0.remove(place).is_asleep {
            return;
        }
        let (mut purse, mut sweets) = (without.fresh_purse(), 0);
        for (phase, attempts) in visit.phases.iter().zip(&visit.attempts) {
            let before = purse.sweets;
            purse.imagine(attempts, &without.hand, phase);
            let mut paid = purse.sweets - before;
            let knobs = [visit.modifiers(phase), without.modifiers(phase)];
            if phase.rooms.knobs.iter().any(|&knob| knobs[0].by(knob) != knobs[1].by(knob)) {
                let style = rehearsals.best_style(&without, phase, Skill::Expert);
                let [with_it, without_it] =
                    knobs.map(|knobs| rehearsals.total(&without, phase, &knobs, &style));
                paid = paid * without_it / with_it.max(1);
                self.is_estimate = true;
            }
            sweets += paid;
        }
        self.sweets += visit.purse.sweets - sweets;
        if visit.is_passed() {
            self.fish += visit.hand.anglers().filter(|&it| it == place).count() as u32;
        }
    }
}
