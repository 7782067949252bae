//! What can be done in an evening. The line-up and the programme are steps too, so that a seed and
//! its steps are the whole of it.

use crate::round::{
    HOST_MOVES,
    party::{SEATS, Seat, SeatIndex, Strength},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Sit(SeatIndex, Seat),
    /// Adds a game to the programme.
    Plan {
        code: u8,
        version: u8,
    },
    /// Says that the last evening played this game.
    Stale {
        code: u8,
    },
    /// Has this many rounds drawn from the programme's games.
    Draw {
        rounds: u8,
    },
    /// Says whether the coming rounds are played by passing one device round.
    ShareDevice(bool),
    Ready(SeatIndex),
    Leave(SeatIndex),
    /// Goes on from the line-up, from a round that is over, or from the standings to the first game
    /// on offer.
    GoOn,
    PickSecond,
}

impl From<Move> for u16 {
    fn from(play: Move) -> Self {
        let (kind, detail) = match play {
            Move::Sit(seat, Seat { computer, is_helped, face, colour }) => {
                let level = computer.map_or(0, |strength| 1 + strength as u16);
                let looks = u16::from(colour) << 9 | u16::from(face) << 5;
                (1, looks | level << 3 | u16::from(is_helped) << 2 | seat as u16)
            }
            Move::Plan { code, version } => (2, u16::from(code) << 6 | u16::from(version)),
            Move::ShareDevice(shares_device) => (3, shares_device.into()),
            Move::Ready(seat) => (4, seat as u16),
            Move::Leave(seat) => (5, seat as u16),
            Move::GoOn => (6, 0),
            Move::PickSecond => (6, 1),
            Move::Stale { code } => (7, code.into()),
            Move::Draw { rounds } => (8, rounds.into()),
        };
        kind * HOST_MOVES + detail
    }
}

impl TryFrom<u16> for Move {
    type Error = ();

    fn try_from(number: u16) -> Result<Self, ()> {
        Ok(match (number / HOST_MOVES, usize::from(number % HOST_MOVES)) {
            (1, detail) if detail >> 5 & 15 < usize::from(Seat::FACES) => {
                let computer = (detail >> 3 & 3).checked_sub(1).map(|level| Strength::ALL[level]);
                let (face, colour) = ((detail >> 5 & 15) as u8, (detail >> 9) as u8);
                Self::Sit(detail & 3, Seat { computer, is_helped: detail & 4 != 0, face, colour })
            }
            (2, detail) => Self::Plan { code: (detail >> 6) as u8, version: (detail & 63) as u8 },
            (3, detail @ ..2) => Self::ShareDevice(detail == 1),
            (4, seat @ ..SEATS) => Self::Ready(seat),
            (5, seat @ ..SEATS) => Self::Leave(seat),
            (6, 0) => Self::GoOn,
            (6, 1) => Self::PickSecond,
            (7, code @ ..64) => Self::Stale { code: code as u8 },
            (8, rounds @ ..64) => Self::Draw { rounds: rounds as u8 },
            _ => return Err(()),
        })
    }
}
