//! A round at the card table, and all that can be seen of it.

mod play;

use super::deck::Deck;
use super::odds::Ranks;
use super::player::SideRecord;
use super::room::CallHistory;
use super::witch::View;
use super::{Call, Card, Odds, Pattern, Play, Rival, Side, Variant, Witch};
use crate::round::{Millis, Seed};

const FIRST_LIMIT: Millis = 5000;
const SHORTEST_LIMIT: Millis = 1500;
const TIGHTENING: Millis = 500;
const POINTS_PER_TIGHTENING: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Ending {
    PlayedOut,
    Stopped,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    variant: Variant,
    deck: Deck,
    /// Holds every card turned so far. It is never empty, and its last card is face up.
    turned: Vec<Card>,
    row_start: usize,
    pot: i32,
    players: [SideRecord; 2],
    turn: Side,
    last_play: Option<Play>,
    history: CallHistory,
    now: Millis,
    turned_at: Millis,
    ending: Option<Ending>,
}

impl Table {
    pub(super) fn new(variant: Variant, seed: Seed) -> Self {
        let mut deck = Deck::new(variant.supply, seed);
        Self {
            variant,
            turned: vec![deck.draw()],
            deck,
            row_start: 0,
            pot: 0,
            players: Default::default(),
            turn: Side::First,
            last_play: None,
            history: CallHistory::default(),
            now: 0,
            turned_at: 0,
            ending: None,
        }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn face(&self) -> Card {
        self.turned[self.turned.len() - 1]
    }

    /// Returns the cards before the face-up one, oldest first.
    pub fn trail(&self) -> &[Card] {
        &self.turned[..self.turned.len() - 1]
    }

    /// Returns the card that opened the row, and those called right since. It ends with the face-up
    /// card.
    pub fn row(&self) -> &[Card] {
        &self.turned[self.row_start..]
    }

    /// Counts the right calls in this row.
    pub fn streak(&self) -> i32 {
        self.row().len() as i32 - 1
    }

    /// Returns what a wrong call would lose. Without stakes, that is the streak.
    pub fn pot(&self) -> i32 {
        self.pot
    }

    /// Says whether the last call made this pattern.
    pub fn is_lit(&self, pattern: Pattern) -> bool {
        self.variant.has_stakes() && pattern.ends(self.row())
    }

    pub fn odds(&self) -> Odds {
        Odds::count(self.face().rank, self.ranks_left(), self.variant.ties_win)
    }

    /// Returns the odds to show the player. Unlike [`Self::odds`], they allow for a next card that
    /// lies face up, and for a room that lets near cards pass.
    pub fn shown_odds(&self) -> Odds {
        let mut ranks = *self.ranks_left();
        if let Some(next) = self.foreseen() {
            ranks = Ranks::default();
            ranks[usize::from(next.rank - 1)] = 1;
        }
        let face = self.face().rank;
        Odds::judged(&ranks, |call, next| self.is_right(call, face, next))
    }

    fn is_right(&self, call: Call, face: u8, next: u8) -> bool {
        self.variant.room.is_some_and(|room| room.lets_pass(face, next))
            || call.is_right(face, next, self.variant.ties_win)
    }

    pub(super) fn history(&self) -> CallHistory {
        self.history
    }

    /// Returns how many cards of each rank could come next, aces first.
    pub fn ranks_left(&self) -> &Ranks {
        self.deck.ranks()
    }

    /// Counts the cards in the deck. That stays at 40 where each card is drawn afresh.
    pub fn cards_left(&self) -> usize {
        self.deck.len()
    }

    /// Returns how many calls a Nine Lives room has left. The room is over when there are none.
    pub fn calls_left(&self) -> Option<i32> {
        let (room, player) = (self.variant.room?, self.player(Side::First));
        let forfeited = room.wrong_call_cost * (player.calls - player.right_calls);
        Some((room.calls - player.calls - forfeited).max(0))
    }

    /// Returns the next card, if the room deals it face up.
    pub fn foreseen(&self) -> Option<Card> {
        let call = self.player(Side::First).calls + 1;
        let is_shown = self.variant.room.is_some_and(|room| room.shows(call));
        self.deck.top().filter(|_| is_shown && self.calls_left() != Some(0))
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn lives(&self, side: Side) -> u32 {
        self.player(side).lives()
    }

    pub fn banked(&self, side: Side) -> i32 {
        self.player(side).banked
    }

    pub fn last_play(&self) -> Option<Play> {
        self.last_play
    }

    /// Says whether the table is waiting for a person's move.
    pub fn can_call(&self) -> bool {
        self.ending.is_none() && self.witch_to_move().is_none()
    }

    pub fn is_witchs_turn(&self) -> bool {
        self.ending.is_none() && self.witch_to_move().is_some()
    }

    pub fn can_bank(&self) -> bool {
        self.can_call() && self.variant.has_stakes() && self.pot > 0
    }

    /// Returns the whole time allowed for this call.
    pub(super) fn call_limit(&self) -> Option<Millis> {
        self.variant.hurried.then(|| {
            let steps = self.streak().cast_unsigned() / POINTS_PER_TIGHTENING;
            FIRST_LIMIT.saturating_sub(steps.saturating_mul(TIGHTENING)).max(SHORTEST_LIMIT)
        })
    }

    pub fn player(&self, side: Side) -> &SideRecord {
        &self.players[side as usize]
    }

    /// Returns the first side's lead, unless the match was forfeited.
    pub fn margin(&self) -> Option<i32> {
        (self.ending != Some(Ending::Stopped))
            .then(|| self.banked(Side::First) - self.banked(Side::Second))
    }

    pub(super) fn view(&self) -> View {
        View { face: self.face(), odds: self.odds(), pot: self.pot }
    }

    fn witch_to_move(&self) -> Option<Witch> {
        match (self.variant.rival, self.turn) {
            (Some(Rival::Witch(strength)), Side::Second) => Some(strength),
            _ => None,
        }
    }

    #[cfg(test)]
    pub(super) fn unseen_mut(&mut self) -> &mut [Card] {
        self.deck.unseen_mut()
    }
}
