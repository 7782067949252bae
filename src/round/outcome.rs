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
    /// The tally of a host's parts. The store allows that many rounds' worth of tickets.
    pub const PARTS: &str = "parts";
    /// The tally of an evening's winners: bit 0 for the first seat, and so on.
    pub const WINNERS: &str = "winners";
}
