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
