//! The rules of a run: nine rooms, their doors and bosses, and the charms that multiply what they pay.

mod bosses;
mod cats;
mod charm;
mod charms;
mod climb;
mod door;
mod earnings;
mod feats;
mod forecast;
mod hand;
mod moves;
mod offers;
mod payment;
mod purse;
mod rehearsal;
mod run;
mod seed;
mod status;
#[cfg(test)]
pub mod tests;
mod versions;
mod visit;

pub use bosses::Attack;
pub use cats::{CATS, Cat};
pub use charm::{Charm, Gain, Rarity};
pub use charms::CHARMS;
pub use climb::{Climb, MOONS, ROOMS, ROOMS_A_FLOOR, is_boss_room};
pub use door::{Door, Prize};
pub use earnings::{Earning, earnings};
pub use feats::{Feat, GROUPS, Measure, Total, open_groups};
pub use forecast::{Forecast, Outlook, forecast, setbacks};
pub use hand::{Hand, Held};
pub use moves::Move;
pub use payment::{Firing, Payment};
pub use purse::Purse;
pub use run::{Event, Purchase, Run, RunStage, Stair, met_tally, stamp_tally};
pub use seed::{OpenGroups, seed_for};
pub use status::{Readiness, Status};
pub use versions::VERSIONS;
pub use visit::Visit;
