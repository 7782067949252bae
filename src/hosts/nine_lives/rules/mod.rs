//! The rules of a run: nine rooms, their doors and bosses, and the charms that multiply what they pay.

mod charm;
mod charms;
mod climb;
mod hand;
mod moves;
mod purse;
mod run;
#[cfg(test)]
pub mod tests;

pub use charm::{Charm, Gain};
pub use charms::CHARMS;
pub use climb::{Climb, Door, FIRST_RUNS, MOONS, ROOMS, ROOMS_A_FLOOR};
pub use hand::{Hand, Held};
pub use moves::Move;
pub use purse::{Payment, Purse};
pub use run::{Event, Run, RunStage, Visit, met_tally};
