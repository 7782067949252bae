mod balance;
mod golden;
mod properties;
mod stakes;
mod streaks;
mod versus;

use super::Suit::{Clubs, Diamonds, Hearts, Spades};
use super::modes::*;
use super::{Call, Card, Event, Move, Table, Variant};
use crate::round::{Live, Mode, Round};
use crate::{catalogue::Report, games::cards::report::card_name};

static MODES: [&Mode; 8] =
    [&CLASSIC, &EASY, &HARD, &STAKES, &VERSUS_NOVICE, &VERSUS_WITCH, &VERSUS_CRONE, &VERSUS_FRIEND];

const HIGHER: Move = Move::Call(Call::Higher);
const LOWER: Move = Move::Call(Call::Lower);

/// Reads "7h", "Qs" or "Tc".
fn card(name: &str) -> Card {
    let place = |at, letters: &str| letters.find(&name[at..=at]).unwrap();
    let suit = [Clubs, Diamonds, Hearts, Spades][place(1, "cdhs")];
    Card { rank: place(0, "A23456789TJQK") as u8 + 1, suit }
}

/// A round that begins with `cards`, the first of them face up.
fn stacked(variant: Variant, cards: &str) -> Live<Table> {
    let cards: Vec<_> = cards.split(' ').map(card).collect();
    let mut table =
        (0..).map(|seed| Table::new(variant, seed)).find(|table| table.face() == cards[0]).unwrap();
    let unseen = table.unseen_mut();
    for (depth, wanted) in cards.iter().enumerate().skip(1) {
        let place = unseen.iter().position(|card| card == wanted).unwrap();
        unseen.swap(place, unseen.len() - depth);
    }
    Live::new(table)
}

/// Makes the moves and returns only their events.
fn play(round: &mut Live<Table>, moves: &[Move]) -> Vec<Event> {
    moves.iter().flat_map(|&play| round.play(play).unwrap()).collect()
}

/// The call that will be right, or else wrong unless the next card ties.
fn peek(round: &Live<Table>, right: bool) -> Move {
    let mut table = round.rules().clone();
    let next = *table.unseen_mut().last().unwrap();
    if (next.rank > table.face().rank) == right { HIGHER } else { LOWER }
}
