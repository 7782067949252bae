//! How moves and time change the table.

use super::super::{Call, Card, Event, Move, Pattern, Play, Refusal, Side, Verdict, outcome};
use super::{Ending, SideRecord, Table};
use crate::round::{Board, Millis, Outcome, Rules};

/// The Witch waits this long before each move, so that the player can follow her.
const WITCH_THINKS: Millis = 1100;

impl Table {
    fn make(&mut self, play: Move, events: &mut Vec<Event>) {
        let verdict = match play {
            Move::Call(call) => self.call(call, events),
            Move::Bank => {
                let points = self.bank();
                self.turn_card(events);
                Verdict::Banked { points }
            }
        };
        self.settle(verdict, events);
    }

    fn call(&mut self, call: Call, events: &mut Vec<Event>) -> Verdict {
        let (face, odds) = (self.face(), self.odds());
        let chance = self.variant.room.map(|_| self.shown_odds().percent(call));
        let card = self.turn_card(events);
        let right = self.is_right(call, face.rank, card.rank);
        if let Some(chance) = chance {
            self.history.note(call, chance, right);
        }
        self.mover().note_call(call, odds, card, right);
        if right {
            return Verdict::Right { call, points: self.grow_pot(events) };
        }
        if self.variant.has_stakes() {
            self.mover().lives_lost += 1;
        }
        Verdict::Wrong { call, lost: self.pot }
    }

    fn grow_pot(&mut self, events: &mut Vec<Event>) -> i32 {
        let streak = self.streak();
        let mut points = if self.variant.has_stakes() { streak } else { 1 };
        for pattern in Pattern::ALL {
            if self.is_lit(pattern) {
                points += pattern.bonus();
                self.mover().patterns += 1;
                events.push(Event::Formed(pattern));
            }
        }
        self.pot += points;
        let mover = self.mover();
        mover.best_streak = mover.best_streak.max(streak);
        points
    }

    fn time_out(&mut self, events: &mut Vec<Event>) {
        let again = self.last_play.is_some_and(|play| play.verdict == Verdict::TimedOut);
        self.turn_card(events);
        self.settle(Verdict::TimedOut, events);
        if again {
            self.end(Ending::PlayedOut);
        }
    }

    fn turn_card(&mut self, events: &mut Vec<Event>) -> Card {
        let card = self.deck.draw();
        self.turned.push(card);
        self.turned_at = self.now;
        events.push(Event::Turned(card));
        if self.deck.is_empty() && !self.variant.has_stakes() {
            self.deck.reshuffle(card);
            events.push(Event::Reshuffled);
        }
        card
    }

    /// Anything but a right call opens a new row, for the other side if that is still playing.
    fn settle(&mut self, verdict: Verdict, events: &mut Vec<Event>) {
        let play = Play { side: self.turn, verdict };
        self.last_play = Some(play);
        events.push(Event::Played(play));

        let row_ends = !matches!(verdict, Verdict::Right { .. });
        if row_ends {
            self.pot = 0;
            self.row_start = self.turned.len() - 1;
        }
        let other = self.turn.other();
        let other_plays = self.variant.rival.is_some() && self.lives(other) > 0;
        let is_played_out = self.deck.is_empty() || self.calls_left() == Some(0);
        if is_played_out || (self.lives(self.turn) == 0 && !other_plays) {
            self.end(Ending::PlayedOut);
        } else if row_ends && other_plays {
            self.turn = other;
            events.push(Event::TurnPassed(other));
        }
    }

    fn bank(&mut self) -> i32 {
        let pot = std::mem::take(&mut self.pot);
        self.mover().bank(pot);
        pot
    }

    fn end(&mut self, ending: Ending) {
        if self.variant.has_stakes() {
            self.bank();
        }
        self.ending = Some(ending);
    }

    fn mover(&mut self) -> &mut SideRecord {
        &mut self.players[self.turn as usize]
    }

    /// Returns when the Witch moves, or the call runs out of time.
    fn due(&self) -> Option<Millis> {
        let wait = if self.witch_to_move().is_some() { WITCH_THINKS } else { self.call_limit()? };
        self.ending.is_none().then(|| self.turned_at.saturating_add(wait))
    }
}

impl Rules for Table {
    type Move = Move;
    type Refusal = Refusal;
    type Event = Event;

    const BOARD: Board = Board::Solo(super::super::GAME);

    fn begin(&mut self, events: &mut Vec<Event>) {
        events.push(Event::Turned(self.face()));
    }

    fn advance(&mut self, now: Millis, events: &mut Vec<Event>) {
        while let Some(due) = self.due().filter(|&due| due <= now) {
            self.now = due;
            match self.witch_to_move() {
                Some(strength) => self.make(strength.choose(self.view()), events),
                None => self.time_out(events),
            }
        }
        if !self.is_over() {
            self.now = now;
        }
    }

    fn apply(&mut self, play: Move, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match play {
            _ if !self.can_call() => return Err(Refusal::WitchsTurn),
            Move::Bank if !self.can_bank() => return Err(Refusal::NothingToBank),
            _ => self.make(play, events),
        }
        Ok(())
    }

    fn stop(&mut self, _events: &mut Vec<Event>) {
        self.end(Ending::Stopped);
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn is_ticking(&self) -> bool {
        self.due().is_some()
    }

    fn is_race(&self) -> bool {
        self.variant.hurried
    }

    fn time_left(&self) -> Option<Millis> {
        self.call_limit().map(|limit| limit.saturating_sub(self.now - self.turned_at))
    }

    fn time_allowed(&self) -> Option<Millis> {
        self.call_limit()
    }

    fn score(&self) -> i32 {
        if self.variant.has_stakes() { self.banked(Side::First) } else { self.streak() }
    }

    fn outcome(&self) -> Outcome {
        outcome::of(self)
    }
}
