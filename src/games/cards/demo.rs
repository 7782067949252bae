//! Shows the ghostly paw calling higher on a low card, and then lower on a high one.

use super::{
    input,
    rules::{Call, Card, Move, Suit},
    scene::card_art,
};
use crate::{board::GhostPaw, prelude::*};

const LOW: Card = Card { rank: 2, suit: Suit::Hearts };
const HIGH: Card = Card { rank: 9, suit: Suit::Spades };

pub fn demo(paw: GhostPaw, theme: Res<Theme>, outfit: Res<Outfit>) -> Widget {
    let (call, skin, face, next) = match paw.presses() / 2 % 2 {
        0 => (Call::Higher, sprites::BUTTON_GREEN, LOW, HIGH),
        _ => (Call::Lower, sprites::BUTTON_BLUE, HIGH, LOW),
    };
    let picture = |card| {
        let art = card_art(card, false, &theme);
        sprite(art.sprite.unwrap_or(outfit.card_back)).frame(art.frame)
    };
    // With reduced motion the paw never gets to its second press, so the card lies turned.
    let next = match paw.presses() % 2 == 1 || theme.reduced_motion {
        true => picture(next).child(sprite(sprites::ICON_CHECK).at(38., 3.)),
        false => sprite(outfit.card_back),
    };
    let (action, arrow) = input::sign(Move::Call(call));
    let pointing = paw.family().is_none().then(|| paw.pressing(Vec2::new(20., 20.)));
    let button = framed(skin).size(26., 24.).child(sprite(arrow)).child(pointing);
    let table = row().gap(4.).children([picture(face), button, next]);
    row().gap(14.).children([table, paw.playing(paw.control(action))])
}
