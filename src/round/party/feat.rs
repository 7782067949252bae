//! The things that a seat can win an award for.

/// Something that a seat has done in a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Feat {
    /// Names the messages `award-ID` and `award-ID-for`.
    pub award: &'static str,
    pub value: i32,
    pub claim: Claim,
}

/// Says which seat may have an award: the one with the highest value, the lowest, or any.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Highest,
    Lowest,
    Anyone,
}

impl Feat {
    /// Returns `None` for a thing that was not done.
    pub fn of(award: &'static str, claim: Claim, value: Option<i32>) -> Option<Self> {
        let value = value.filter(|&value| value > 0 || claim == Claim::Lowest)?;
        Some(Self { award, value, claim })
    }
}
