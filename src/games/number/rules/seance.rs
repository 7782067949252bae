//! A run of up to five secrets.

use std::ops::RangeInclusive;

use super::entry::{self, Fault};
use super::secret::{Level, Secret};
use super::{Answer, Candle, Event, Move, report};
use crate::round::{Dice, Figure, Outcome, Refusal, Rules, Seed, Summary, Tallies};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seance {
    dice: Dice,
    /// Those before the current one, which were all found.
    earlier: Vec<Secret>,
    pub(super) current: Secret,
    stopped: bool,
}

impl Seance {
    /// The secrets in a full run.
    pub const SECRETS: usize = 5;

    pub(super) fn new(level: Level, seed: Seed) -> Self {
        let mut dice = Dice::new(seed);
        Self { current: Secret::draw(level, &mut dice), dice, earlier: Vec::new(), stopped: false }
    }

    pub fn range(&self) -> RangeInclusive<u8> {
        self.current.level.range()
    }

    /// The attempts allowed for each secret.
    pub fn attempts(&self) -> u8 {
        self.current.level.attempts
    }

    pub fn attempts_left(&self) -> u8 {
        self.current.attempts_left()
    }

    pub fn may_lie(&self) -> bool {
        self.current.level.may_lie
    }

    /// The guesses at this secret and what the ghost said, oldest first.
    pub fn answers(&self) -> &[Answer] {
        self.current.answers()
    }

    pub fn candle(&self, number: u8) -> Candle {
        self.current.candle(number)
    }

    /// Whether this candle was alight before the last answer.
    pub fn was_burning(&self, number: u8) -> bool {
        self.current.before_last_answer().candle(number) != Candle::Out
    }

    /// From the lowest number that could be the secret to the highest.
    pub fn possible(&self) -> RangeInclusive<u8> {
        self.current.possible()
    }

    /// The secret, once it can no longer be guessed.
    pub fn secret(&self) -> Option<u8> {
        (self.current.is_found() || self.is_over()).then_some(self.current.number)
    }

    /// Which of the answers was false, once the secret is shown.
    pub fn lie(&self) -> Option<usize> {
        self.secret().and(self.current.lie())
    }

    pub fn wins(&self) -> usize {
        self.earlier.len() + usize::from(self.current.is_found())
    }

    /// The move that typed `text` stands for, if it is one that would be taken.
    pub fn read_guess(&self, text: &str) -> Result<Move, Refusal> {
        let guess = entry::read(text).map_err(|fault| fault.refusal(self.current.level))?;
        self.check(guess).map(|()| Move::Guess(guess))
    }

    pub(super) fn secrets(&self) -> impl Iterator<Item = &Secret> + Clone {
        self.earlier.iter().chain([&self.current])
    }

    fn check(&self, guess: u8) -> Result<(), Refusal> {
        if self.secret().is_some() {
            Err(Refusal("This secret is out already.".into()))
        } else if !self.range().contains(&guess) {
            Err(Fault::OutOfRange.refusal(self.current.level))
        } else if self.answers().iter().any(|answer| answer.guess == guess) {
            Err(Fault::Tried(guess).refusal(self.current.level))
        } else {
            Ok(())
        }
    }
}

impl Rules for Seance {
    type Move = Move;
    type Event = Event;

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
            Move::Next if self.current.is_found() => {
                let next = Secret::draw(self.current.level, &mut self.dice);
                self.earlier.push(std::mem::replace(&mut self.current, next));
                events.push(Event::Hidden);
            }
            Move::Next => return Err(Refusal("Find this number first.".into())),
        }
        Ok(())
    }

    fn stop(&mut self, _events: &mut Vec<Event>) {
        self.stopped = true;
    }

    fn is_over(&self) -> bool {
        self.stopped || self.current.is_lost() || self.wins() == Self::SECRETS
    }

    fn next_part(&self) -> Option<Move> {
        (self.current.is_found() && !self.is_over()).then_some(Move::Next)
    }

    fn score(&self) -> i32 {
        self.wins() as i32
    }

    fn figures(&self) -> Vec<Figure> {
        vec![Figure::new("Attempts left", self.attempts_left())]
    }

    fn outcome(&self) -> Outcome {
        report::outcome(self)
    }

    fn summary(&self, _usual: &Tallies) -> Summary {
        report::summary(self)
    }
}
