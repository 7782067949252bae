//! Reading a typed guess, and saying what is wrong with one.

use super::secret::Level;
use crate::round::Refusal;

/// Why an entry is no guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("Nothing was typed.")]
    Empty,
    #[error("That is not a number.")]
    NotANumber,
    #[error("Whole numbers only.")]
    NotWhole,
    #[error("That is out of range.")]
    OutOfRange,
    #[error("You already tried {0}.")]
    Tried(u8),
}

impl Fault {
    pub fn refusal(self, level: Level) -> Refusal {
        Refusal(format!("{self} Pick a number from 1 to {}.", level.top))
    }
}

pub fn read(text: &str) -> Result<u8, Fault> {
    let text: String = text.trim().chars().map(narrow).collect();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    if text.is_empty() {
        Err(Fault::Empty)
    } else if is_digits(unsigned) {
        // All that can fail now is a minus sign or sheer size.
        text.parse().map_err(|_| Fault::OutOfRange)
    } else if is_digits(&unsigned.replacen(['.', ','], "", 1)) {
        Err(Fault::NotWhole)
    } else {
        Err(Fault::NotANumber)
    }
}

/// East Asian keyboards type full-width twins of the ASCII characters.
fn narrow(character: char) -> char {
    match u32::from(character) {
        wide @ 0xFF01..=0xFF5E => char::from(b'!' + (wide - 0xFF01) as u8),
        _ => character,
    }
}
