//! How a game puts a round into words. Its rules only hold values.

use std::any::Any;

use crate::{
    profile::{Face, Records},
    round::{
        Round, Tallies,
        party::{LineUp, SEATS, SeatIndex, Strength},
    },
    store::PlayerId,
    text::{Phrase, t},
};

pub trait Report {
    /// Returns what is shown in play beside the score, the best and the time.
    fn figures(&self, seats: &SeatNames) -> Vec<Figure>;

    /// Returns what the result says. `usual` holds the player's mean of each tally in earlier rounds.
    fn summary(&self, usual: &Tallies, seats: &SeatNames) -> Summary;

    /// Says whether the round is a match between two people.
    fn is_for_two(&self) -> bool {
        false
    }
}

pub fn report_on<R: Any + Report>(round: &dyn Round) -> Option<&dyn Report> {
    Some(round.of::<R>()?)
}

/// Names the seats of a round for several people. Every page takes their names from here.
#[derive(Default)]
pub struct SeatNames([Option<String>; SEATS]);

impl SeatNames {
    pub fn new(players: [Option<PlayerId>; SEATS], records: &Records) -> Self {
        Self(players.map(|player| Some(records.find_player(player?)?.name.short())))
    }

    pub fn in_match(&self, seat: SeatIndex) -> Phrase {
        self.player_or(seat, t!("player-number", number = seat + 1))
    }

    pub fn at_party(&self, seat: SeatIndex, line_up: LineUp) -> Phrase {
        // A guest goes by the name of their face.
        let face = line_up.seats[seat].unwrap_or_default().face;
        let guest = (Face::PORTRAITS[usize::from(face)].name)();
        self.player_or(seat, line_up.computer(seat).map_or(guest, Self::of_computer))
    }

    pub fn of_computer(strength: Strength) -> Phrase {
        match strength {
            Strength::Weak => t!("party-weak"),
            Strength::Middling => t!("party-middling"),
            Strength::Strong => t!("party-strong"),
        }
    }

    fn player_or(&self, seat: SeatIndex, stranger: Phrase) -> Phrase {
        Phrase { text: self.0[seat].clone().unwrap_or(stranger.text), ..stranger }
    }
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
    /// A match's result shows each side and its points in place of the score.
    pub sides: Option<[(Phrase, i32); 2]>,
    pub figures: Vec<Figure>,
    /// These few lines tell skill from luck.
    pub insights: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mood {
    Won,
    #[default]
    Even,
    Lost,
    /// A round that can be won was not, so even a new best is not cheered.
    Defeated,
}
