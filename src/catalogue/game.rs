//! A game, and what it offers to the hosts and to the Witching Hour.

use super::Cabinet;
use crate::{
    input::{Action, Device},
    profile::Outfit,
    round::{Mode, party::PartyMode, room::Rooms},
    share::night::Leg,
    stage::{SceneryClock, SpriteId},
    text::LazyPhrase,
    ui::{PromptPart, Theme, Widget},
};

pub struct Game {
    pub cabinet: Cabinet,
    /// These are the game's own controls, which players can rebind.
    pub actions: &'static [&'static Action],
    /// Draws a little scene of a mode, which the lobby shows.
    pub poster: fn(&Mode, &SceneryClock, &Outfit) -> Widget,
    /// A new game must have no round in the Witching Hour, or every past night would be unfinished.
    pub night: Option<NightInfo>,

    pub rooms: Option<&'static Rooms>,
}

/// A game's round in the Witching Hour.
pub struct NightInfo {
    pub leg: Leg,
    pub picture: SpriteId,
}

/// A party game as players meet it.
pub struct PartyInfo {
    pub mode: &'static PartyMode,
    pub title: LazyPhrase,
    /// Says how to play in a line or two, which are shown under the moving picture `diagram`.
    pub blurb: LazyPhrase,
    pub diagram: SpriteId,
    /// Says what the Helping paw does in this mode.
    pub help: LazyPhrase,
    /// The mode's picture in the lobby.
    pub picture: SpriteId,
    /// Says what to press on a device, as briefly as can be.
    pub controls: fn(Device) -> Vec<PromptPart>,
    /// Draws a few of the game's buttons, for the paws to practise on before it starts.
    pub practice: fn(&Theme) -> Widget,
    /// Everyone moves at the same time, if they each have a device.
    pub is_at_once: bool,
}
