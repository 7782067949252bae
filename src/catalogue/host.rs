//! A host, whose long rounds are made of the games' rounds.

use super::Cabinet;
use crate::{
    profile::{Preferences, Records},
    round::{Dice, Mode, Seed},
    stage::SpriteId,
    text::{LazyPhrase, Phrase},
};

pub struct Host {
    pub cabinet: Cabinet,
    /// Stands for the host where the menu has no room for its cabinet.
    pub icon: SpriteId,
    /// The cabinet's signboard is blank, and these words are painted on it.
    pub sign: LazyPhrase,
    /// The signboard is this far below the top of the cabinet.
    pub sign_top: f32,
    /// Says why a player may not start a mode yet. Without this, every mode is open.
    pub lock: Option<fn(&Mode, &Records) -> Option<Phrase>>,
    /// Picks the seed of a new round. Without this, any seed will do.
    pub pick_seed: Option<fn(&Records, &Preferences, &mut Dice) -> Seed>,
}
