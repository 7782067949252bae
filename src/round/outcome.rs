//! What is recorded of a round.

use std::collections::BTreeMap;

/// Named counts from one round. Goals and history are built on them, so the names are permanent.
pub type Tallies = BTreeMap<String, i64>;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outcome {
    pub score: i32,
    /// Equal scores rank by these in order, lower first.
    pub tie_breaks: [i32; 2],
    pub tallies: Tallies,
}

impl Outcome {
    /// This tally counts a host's parts. A round with more parts may earn more tickets.
    pub const PARTS: &str = "parts";
    /// This tally holds an evening's winners, with bit 0 for the first seat, and so on.
    pub const WINNERS: &str = "winners";

    /// Makes an outcome, and leaves out the tallies that are `None`.
    pub fn new(
        score: i32,
        tie_breaks: [i32; 2],
        tallies: &[(&str, Option<impl Copy + Into<i64>>)],
    ) -> Self {
        let tallies =
            tallies.iter().filter_map(|&(name, count)| Some((name.into(), count?.into())));
        Self { score, tie_breaks, tallies: tallies.collect() }
    }
}
