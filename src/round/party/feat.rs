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
    /// Lists those of these things that were done. Each is its award, its claim and its value.
    pub fn done<const N: usize>(feats: [(&'static str, Claim, Option<i32>); N]) -> Vec<Self> {
        let feat = |(award, claim, value): (_, _, Option<i32>)| {
            Some(Self { award, claim, value: value.filter(|&value| value > 0)? })
        };
        feats.into_iter().filter_map(feat).collect()
    }
}
