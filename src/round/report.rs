//! What rules tell the rest of the arcade about a round.

use std::collections::BTreeMap;

/// Named counts from one round. Goals and history are built on them, so the names are permanent.
pub type Tallies = BTreeMap<String, i64>;

/// A caption and its value, read out as "Escaped 2".
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Figure {
    pub name: &'static str,
    pub value: String,
}

impl Figure {
    pub fn new(name: &'static str, value: impl ToString) -> Self {
        Self { name, value: value.to_string() }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Outcome {
    pub score: i32,
    /// Equal scores rank by these in order, lower first.
    pub tie_breaks: [i32; 2],
    pub tallies: Tallies,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    pub headline: String,
    pub mood: Mood,
    pub figures: Vec<Figure>,
    /// A line or two that tell skill from luck.
    pub insights: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Won,
    Even,
    Lost,
}
