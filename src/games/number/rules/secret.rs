//! One hidden number, and the guesses at it.

use std::ops::RangeInclusive;

use super::{Answer, Candle, Verdict, room::RoomSettings};
use crate::round::Dice;

/// The place of the lying ghost's false answer is picked from these. Most are early, or a quick win
/// would seldom meet a lie.
const LIE_PLACES: [Option<usize>; 10] =
    [Some(0), Some(0), Some(1), Some(1), Some(2), Some(2), Some(3), Some(4), Some(5), None];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Level {
    pub top: u8,
    pub attempts: u8,
    pub may_lie: bool,
    /// This is set when the round is a room of a Nine Lives run.
    pub room: Option<RoomSettings>,
}

impl Level {
    pub fn range(self) -> RangeInclusive<u8> {
        1..=self.top
    }

    /// Returns the level of the next secret, which in some rooms allows fewer guesses.
    pub fn following(self) -> Self {
        let fading = self.room.map_or(0, |room| room.fading);
        Self { attempts: self.attempts.saturating_sub(fading).max(1), ..self }
    }
}

/// A guess that could have lost a secret which was certain to be found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gamble {
    pub guess: u8,
    pub safe_guess: u8,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Secret {
    pub(super) level: Level,
    pub(super) number: u8,
    /// The lie's place is fixed beforehand, so that everyone who plays a seed meets the same ghost.
    lie_place: Option<usize>,
    answers: Vec<Answer>,
    wasted_guesses: u8,
}

impl Secret {
    pub fn new(level: Level, number: u8, lie_place: Option<usize>) -> Self {
        Self { level, number, lie_place, answers: Vec::new(), wasted_guesses: 0 }
    }

    pub fn draw(level: Level, dice: &mut Dice) -> Self {
        let number = dice.pick(level.range());
        Self::new(level, number, if level.may_lie { dice.pick(LIE_PLACES) } else { None })
    }

    pub fn answer(&mut self, guess: u8) -> Answer {
        let room = self.level.room.unwrap_or_default();
        let hints = match (room.tells_warmth, self.answers.last().map(|last| last.guess)) {
            (false, _) => [Verdict::TooLow, Verdict::TooHigh],
            (true, None) => [Verdict::Wrong; 2],
            (true, Some(than)) => [Verdict::Warmer { than }, Verdict::Colder { than }],
        };
        let said = |verdict| Answer { guess, verdict, leeway: room.leeway };
        let hint = hints.into_iter().map(said).find(|answer| answer.fits(self.number));
        let truth = hint.unwrap_or(said(Verdict::Right));
        let lies = self.lie_place == Some(self.answers.len());
        let answer = if lies { truth.falsified() } else { truth };
        self.wasted_guesses += u8::from(self.candle(guess) == Candle::Out);
        self.answers.push(answer);
        answer
    }

    /// Returns the guesses at this secret and what the ghost said, oldest first.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// Says whether this candle was alight before the last answer.
    pub fn was_burning(&self, number: u8) -> bool {
        let mut before = self.clone();
        before.answers.pop();
        before.candle(number) != Candle::Out
    }

    /// Counts the guesses at candles that were already out.
    pub fn wasted_guesses(&self) -> u8 {
        self.wasted_guesses
    }

    pub fn attempts_left(&self) -> u8 {
        self.level.attempts - self.answers.len() as u8
    }

    pub fn is_found(&self) -> bool {
        self.answers.last().is_some_and(|answer| answer.verdict == Verdict::Right)
    }

    pub fn is_lost(&self) -> bool {
        self.attempts_left() == 0 && !self.is_found()
    }

    /// Says whether the secret is odd, if the ghost tells that.
    pub fn is_odd(&self) -> Option<bool> {
        self.level.room.filter(|room| room.tells_parity).map(|_| self.number % 2 == 1)
    }

    pub fn candle(&self, number: u8) -> Candle {
        let is_other_parity = self.is_odd() == Some(number.is_multiple_of(2));
        if is_other_parity || self.answers.iter().any(|answer| answer.rules_out(number)) {
            return Candle::Out;
        }
        match self.answers.iter().filter(|answer| !answer.fits(number)).count() {
            0 => Candle::Lit,
            1 if self.level.may_lie => Candle::Dim,
            _ => Candle::Out,
        }
    }

    /// Returns the range from the lowest candle still burning to the highest.
    pub fn possible(&self) -> RangeInclusive<u8> {
        let burning = self.level.range().filter(|&number| self.candle(number) != Candle::Out);
        // The secret's own candle never goes out.
        let (low, high) =
            burning.fold((self.number, self.number), |(low, high), it| (low.min(it), high.max(it)));
        low..=high
    }

    /// Returns the place of the false answer, if one has been given.
    pub(super) fn lie(&self) -> Option<usize> {
        self.answers.iter().position(|answer| !answer.fits(self.number))
    }

    /// Returns the last guess that gave up a certain win against an honest ghost.
    pub fn gamble(&self) -> Option<Gamble> {
        let mut replay = Self::new(self.level, self.number, None);
        let mut gamble = None;
        for &Answer { guess, .. } in &self.answers {
            let (low, high) = replay.possible().into_inner();
            // Halving finds one of up to 2^n - 1 numbers in n attempts.
            let reach = 1 << (replay.attempts_left() - 1);
            let is_safe = |guess| {
                (low..=high).filter(|&it| it < guess).count() < reach
                    && (low..=high).filter(|&it| it > guess).count() < reach
            };
            let safe_guess = low.midpoint(high);
            if is_safe(safe_guess) && !is_safe(guess) {
                gamble = Some(Gamble { guess, safe_guess });
            }
            replay.answer(guess);
        }
        gamble
    }
}
