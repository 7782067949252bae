//! Challenge codes: sixteen letters and digits that can be read over the phone.

use std::{fmt, sync::LazyLock};

use crc::{CRC_16_IBM_3740, Crc};
use data_encoding::{Encoding, Specification};
use unicode_normalization::UnicodeNormalization;

use crate::{
    round::{Rulebook, Ruleset, Seed},
    text::t,
};

const LENGTH: usize = 16;
/// Longer input is refused, since no spacing would make a code this long.
const LONGEST_INPUT: usize = 200;
const SCORE_BITS: u32 = 20;
/// The checksum catches every slip of one character, and every swap of two neighbours.
const CHECKSUM: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);

/// Crockford's base 32, which reads look-alike letters as the digits they resemble.
static ALPHABET: LazyLock<Encoding> = LazyLock::new(|| {
    let mut alphabet = Specification::new();
    alphabet.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    alphabet.translate.from.push_str("OILU");
    alphabet.translate.to.push_str("011V");
    alphabet.encoding().expect("32 distinct symbols")
});

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Challenge {
    pub rules: Ruleset,
    pub seed: Seed,
    pub to_beat: i32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("{}", t!("code-too-long", length = LENGTH))]
    TooLong,
    #[error("{}", t!("code-stranger", character = format!("{:?}", .0)))]
    Stranger(char),
    #[error("{}", t!("code-length", length = LENGTH, found = *.0))]
    Length(usize),
    #[error("{}", t!("code-mistyped"))]
    Mistyped,
    #[error("{}", t!("code-other-version"))]
    OtherVersion,
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let score = self.to_beat.clamp(0, (1 << SCORE_BITS) - 1) as u64;
        let mode = u64::from(self.rules.mode.code) << 6 | u64::from(self.rules.version());
        let payload = (u64::from(self.seed) << 32 | mode << SCORE_BITS | score).to_be_bytes();
        let text =
            ALPHABET.encode(&[&payload[..], &CHECKSUM.checksum(&payload).to_be_bytes()].concat());
        write!(f, "{}-{}-{}-{}", &text[..4], &text[4..8], &text[8..12], &text[12..])
    }
}

impl Challenge {
    pub fn parse(text: &str, rulebook: &Rulebook) -> Result<Self, CodeError> {
        if text.len() > LONGEST_INPUT {
            return Err(CodeError::TooLong);
        }
        // Word processors turn a hyphen into any of these dashes.
        let is_spacing = |c: &char| {
            c.is_whitespace() || matches!(c, '-' | '_' | '\u{200b}'..='\u{2015}' | '\u{2212}')
        };
        let text: String = text.nfkc().filter(|c| !is_spacing(c)).collect();
        if let Some(stranger) = text.chars().find(|c| !c.is_ascii_alphanumeric()) {
            return Err(CodeError::Stranger(stranger));
        }
        if text.len() != LENGTH {
            return Err(CodeError::Length(text.len()));
        }
        let bytes = ALPHABET
            .decode(text.to_ascii_uppercase().as_bytes())
            .map_err(|_| CodeError::Mistyped)?;
        let (payload, checksum) = bytes.split_first_chunk::<8>().ok_or(CodeError::Mistyped)?;
        if CHECKSUM.checksum(payload).to_be_bytes() != checksum {
            return Err(CodeError::Mistyped);
        }
        let payload = u64::from_be_bytes(*payload);
        let bits = |from: u32, count: u32| (payload >> from) & ((1 << count) - 1);
        let (code, version) = (bits(SCORE_BITS + 6, 6) as u8, bits(SCORE_BITS, 6) as u8);
        let rules = rulebook
            .modes
            .iter()
            .find(|mode| mode.code == code)
            .and_then(|mode| mode.version(version));
        Ok(Self {
            rules: rules.ok_or(CodeError::OtherVersion)?,
            seed: bits(32, 32) as Seed,
            to_beat: bits(0, SCORE_BITS) as i32,
        })
    }
}
