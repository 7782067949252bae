//! A round of What Number?, in which the player guesses up to five secrets.

use std::ops::{Deref, RangeInclusive};

use super::secret::{Level, Secret};
use super::{Event, Move, Refusal, outcome, typed};
use crate::round::{Board, Dice, Outcome, Rules, Seed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seance {
    dice: Dice,
    /// Holds the secrets before the current one. All were found, unless this is a Nine Lives room.
    earlier: Vec<Secret>,
    pub(super) current: Secret,
    stopped: bool,
}

/// A seance answers for its current secret, so `seance.answers()` are the answers about that one.
impl Deref for Seance {
    type Target = Secret;

    fn deref(&self) -> &Secret {
        &self.current
    }
}

impl Seance {
    /// A full round has this many secrets.
    pub const SECRETS: usize = 5;

    pub(super) fn new(level: Level, seed: Seed) -> Self {
        let mut dice = Dice::new(seed);
        Self { current: Secret::draw(level, &mut dice), dice, earlier: Vec::new(), stopped: false }
    }

    pub fn classic(seed: Seed) -> Self {
        Self::new(Level::CLASSIC, seed)
    }

    pub fn is_a_room(&self) -> bool {
        self.current.level.room.is_some()
    }

    /// Returns which secret this is, counted from 1, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let all = self.current.level.room.map_or(Self::SECRETS, |room| room.secrets);
        (self.earlier.len() + 1, all)
    }

    pub fn range(&self) -> RangeInclusive<u8> {
        self.current.level.range()
    }

    /// Returns the attempts allowed for this secret.
    pub fn attempts(&self) -> u8 {
        self.current.level.attempts
    }

    pub fn may_lie(&self) -> bool {
        self.current.level.may_lie
    }

    /// Returns the secret, once it can no longer be guessed.
    pub fn secret(&self) -> Option<u8> {
        (self.is_settled() || self.is_over()).then_some(self.current.number)
    }

    /// Returns the place of the false answer, once the secret is shown.
    pub fn revealed_lie(&self) -> Option<usize> {
        self.secret().and(self.current.lie())
    }

    /// Counts the guesses at all the secrets so far.
    pub fn guesses(&self) -> i32 {
        self.secrets().map(|secret| secret.answers().len() as i32).sum()
    }

    pub fn wins(&self) -> usize {
        self.secrets().filter(|secret| secret.is_found()).count()
    }

    /// Returns the move that typed `text` stands for, if the rules would take it.
    pub fn read_guess(&self, text: &str) -> Result<Move, Refusal> {
        let guess = typed::read(text)?;
        self.check(guess).map(|()| Move::Guess(guess))
    }

    pub(super) fn secrets(&self) -> impl Iterator<Item = &Secret> + Clone {
        self.earlier.iter().chain([&self.current])
    }

    /// Says whether another secret may follow. In a room, one follows a secret that was missed too.
    fn is_settled(&self) -> bool {
        self.current.is_found() || (self.is_a_room() && self.current.is_lost())
    }

    fn check(&self, guess: u8) -> Result<(), Refusal> {
        if self.secret().is_some() {
            Err(Refusal::SecretIsOut)
        } else if !self.range().contains(&guess) {
            Err(Refusal::OutOfRange)
        } else if self.answers().iter().any(|answer| answer.guess == guess) {
            Err(Refusal::Tried(guess))
        } else {
            Ok(())
        }
    }
}

impl Rules for Seance {
    type Move = Move;
    type Refusal = Refusal;
    type Event = Event;

    const BOARD: Board = Board::Solo(super::GAME);

    fn begin(&mut self, events: &mut Vec<Event>) {
        events.push(Event::Hidden);
    }

    fn apply(&mut self, play: Move, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match play {
            Move::Guess(guess) => {
                self.check(guess)?;
                events.push(Event::Answered(self.current.answer(guess)));
                if self.current.is_lost() {
                    events.push(Event::OutOfAttempts { secret: self.current.number });
                }
            }
            Move::Next if self.is_settled() => {
                let next = Secret::draw(self.current.level.following(), &mut self.dice);
                self.earlier.push(std::mem::replace(&mut self.current, next));
                events.push(Event::Hidden);
            }
            Move::Next => return Err(Refusal::SecretIsStillHidden),
        }
        Ok(())
    }

    fn stop(&mut self, _events: &mut Vec<Event>) {
        self.stopped = true;
    }

    fn is_over(&self) -> bool {
        let (place, all) = self.progress();
        self.stopped || if self.is_settled() { place == all } else { self.current.is_lost() }
    }

    fn onward_move(&self) -> Option<Move> {
        (self.is_settled() && !self.is_over()).then_some(Move::Next)
    }

    fn score(&self) -> i32 {
        self.wins() as i32
    }

    fn outcome(&self) -> Outcome {
        outcome::of(self)
    }
}
