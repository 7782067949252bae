//! Reading a typed guess, and saying what is wrong with one.

use super::Refusal;

pub fn read(text: &str) -> Result<u8, Refusal> {
    let text: String = text.trim().chars().map(narrow).collect();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    if text.is_empty() {
        Err(Refusal::Empty)
    } else if is_digits(unsigned) {
        // All that can fail now is a minus sign or sheer size.
        text.parse().map_err(|_| Refusal::OutOfRange)
    } else if is_digits(&unsigned.replacen(['.', ','], "", 1)) {
        Err(Refusal::NotWhole)
    } else {
        Err(Refusal::NotANumber)
    }
}

/// East Asian keyboards type full-width twins of the ASCII characters.
fn narrow(character: char) -> char {
    match u32::from(character) {
        wide @ 0xFF01..=0xFF5E => char::from(b'!' + (wide - 0xFF01) as u8),
        _ => character,
    }
}
