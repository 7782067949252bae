//! The rules of Higher or Lower.

mod card;
mod deck;
pub mod modes;
mod moves;
mod odds;
mod outcome;
mod par;
mod pattern;
mod player;
pub mod room;
mod room_player;
mod table;
#[cfg(test)]
mod tests;
mod variant;
mod witch;

pub use card::{Card, Suit};
pub use deck::{Deck, Supply};

pub use moves::{Call, Move, Play, Refusal, Verdict};
pub use odds::Odds;
pub use par::part_of_par;
pub use pattern::Pattern;
pub use player::{LIVES, Side, SideRecord, Upset};
pub use table::Table;
pub use variant::{Rival, Variant};
pub use witch::Witch;

pub const GAME: crate::round::GameId = crate::round::GameId::new("cards");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// A card has been turned face up. The first card is reported too.
    Turned(Card),
    /// Either side has moved, even the Witch. This follows the `Turned` event of the move's card.
    Played(Play),
    Formed(Pattern),
    Reshuffled,
    TurnPassed(Side),
}
