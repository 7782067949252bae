//! What can be done in an evening. The line-up and the programme are steps too, so that a seed and
//! its steps are the whole of it.

use crate::round::{
    HOST_MOVES,
    party::{SEATS, Seat, Sitter, Strength},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// A move of the game that is on, by its number.
    InGame(u16),
    Sit(Seat, Sitter),
    /// Adds a round to the programme.
    Plan {
        code: u8,
        version: u8,
    },
    /// Whether the coming rounds are played by passing one device.
    Pass(bool),
    Ready(Seat),
    Leave(Seat),
    /// From the line-up, from a round that is over, or from the standings.
    GoOn,
}

impl From<Move> for u16 {
    fn from(play: Move) -> Self {
        let (kind, detail) = match play {
            Move::InGame(number) => return number,
            Move::Sit(seat, Sitter { computer, is_helped }) => {
                let brain = computer.map_or(0, |strength| 1 + strength as u16);
                (1, brain << 3 | u16::from(is_helped) << 2 | seat as u16)
            }
            Move::Plan { code, version } => (2, u16::from(code) << 6 | u16::from(version)),
            Move::Pass(is_passed) => (3, is_passed.into()),
            Move::Ready(seat) => (4, seat as u16),
            Move::Leave(seat) => (5, seat as u16),
            Move::GoOn => (6, 0),
        };
        kind * HOST_MOVES + detail
    }
}

impl TryFrom<u16> for Move {
    type Error = ();

    fn try_from(number: u16) -> Result<Self, ()> {
        Ok(match (number / HOST_MOVES, usize::from(number % HOST_MOVES)) {
            (0, _) => Self::InGame(number),
            (1, detail @ ..32) => {
                let computer = (detail >> 3).checked_sub(1).map(|brain| Strength::ALL[brain]);
                Self::Sit(detail & 3, Sitter { computer, is_helped: detail & 4 != 0 })
            }
            (2, detail) => Self::Plan { code: (detail >> 6) as u8, version: (detail & 63) as u8 },
            (3, detail @ ..2) => Self::Pass(detail == 1),
            (4, seat @ ..SEATS) => Self::Ready(seat),
            (5, seat @ ..SEATS) => Self::Leave(seat),
            (6, 0) => Self::GoOn,
            _ => return Err(()),
        })
    }
}
