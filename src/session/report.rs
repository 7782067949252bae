//! How a game puts a round into words. Its rules only hold values.

use super::SeatNames;
use crate::{
    round::{Round, Rules, Tallies},
    text::Phrase,
};

pub trait Report {
    /// What is shown in play beside the score, the best and the time.
    fn figures(&self, seats: &SeatNames) -> Vec<Figure>;

    /// What the result says. `usual` holds the player's mean of each tally in earlier rounds.
    fn summary(&self, usual: &Tallies, seats: &SeatNames) -> Summary;

    /// In a match between two people, the seat that is to move: 0 or 1.
    fn seat_in_turn(&self) -> Option<usize> {
        None
    }
}

pub fn report_on<R: Rules + Report>(round: &dyn Round) -> Option<&dyn Report> {
    Some(round.of::<R>()?.rules())
}

/// A caption and its value, read out as "Escaped 2".
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Figure {
    pub name: Phrase,
    pub value: String,
}

impl Figure {
    pub fn new(name: Phrase, value: impl ToString) -> Self {
        Self { name, value: value.to_string() }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Summary {
    pub headline: String,
    pub mood: Mood,
    /// In a match, each side and its points, which the result shows in place of the score.
    pub sides: Option<[(Phrase, i32); 2]>,
    pub figures: Vec<Figure>,
    /// A line or two that tell skill from luck.
    pub insights: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mood {
    Won,
    #[default]
    Even,
    Lost,
}
