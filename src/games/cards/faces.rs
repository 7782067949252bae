//! Which sprite shows a card.

use super::rules::Card;
use crate::ui::{Theme, Widget, kit::sprite};

fn frame(card: Card) -> usize {
    card.suit as usize * usize::from(Card::KING) + usize::from(card.rank - 1)
}

pub fn full(card: Card, theme: &Theme) -> Widget {
    sprite(if theme.high_contrast { "card-four" } else { "card" }).frame(frame(card))
}

pub fn mini(card: Card, theme: &Theme) -> Widget {
    sprite(if theme.high_contrast { "card-mini-four" } else { "card-mini" }).frame(frame(card))
}
