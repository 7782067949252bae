//! A simulated player of a What Number? room. It sees only what a person sees.

use super::{Candle, Seance};
use crate::round::{
    Dice,
    room::{Mark, Skill, Style},
};

pub(super) fn guess(seance: &Seance, style: &Style, dice: &mut Dice) -> u8 {
    let candles = |kinds: &[Candle]| -> Vec<u8> {
        seance.range().filter(|&it| kinds.contains(&seance.candle(it))).collect()
    };
    let burning = candles(&[Candle::Lit, Candle::Dim]);
    if let Some(guess) = wasted_guess(seance, style, &burning) {
        return guess;
    }
    if style.skill == Skill::Beginner {
        return dice.pick(burning);
    }
    let likely = Some(candles(&[Candle::Lit])).filter(|lit| !lit.is_empty()).unwrap_or(burning);
    let mut place = likely.len() / 2;
    if style.chases(Mark::TooLows) {
        place = place.min(likely.len().saturating_sub(1 + reach_after_this(seance)));
    }
    if style.chases(Mark::LastGuess) {
        // Guessing every second candle leaves the rest alone, where they can wait for the last guess.
        place = (place | 1).min(likely.len() - 1);
    }
    likely[place]
}

/// Returns how many candles halving can search with the guesses that follow this one.
fn reach_after_this(seance: &Seance) -> usize {
    let leeway = seance.current.level.room.map_or(0, |room| usize::from(room.leeway));
    ((1 << (seance.attempts_left() - 1)) - 1) * (2 * leeway + 1)
}

/// Returns a candle that is already out, if the style gains by spending a guess on it now.
fn wasted_guess(seance: &Seance, style: &Style, burning: &[u8]) -> Option<u8> {
    let is_tried = |number| seance.answers().iter().any(|answer| answer.guess == number);
    let out = seance.range().find(|&it| !burning.contains(&it) && !is_tried(it))?;
    let reach = reach_after_this(seance);
    let is_safe = burning.len() <= reach;
    let is_worth_a_risk = seance.current.wasted_guesses() == 0 && burning.len() <= 2 * reach;
    let gains = (style.chases(Mark::LastGuess) && is_safe && burning.len() == 1)
        || (style.chases(Mark::WastedGuesses) && (is_safe || is_worth_a_risk))
        || (style.chases(Mark::TooLows) && is_safe && out < burning[0]);
    gains.then_some(out)
}
