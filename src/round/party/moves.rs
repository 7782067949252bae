//! A seat's move in any party game, and the number that it is stored as.

use super::{SEATS, SeatIndex};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PartyMove<C> {
    Choose(SeatIndex, C),
    /// The others go on without waiting for this seat, and a choice is made for it.
    PassOver(SeatIndex),
    /// The seat leaves the evening for good.
    Leave(SeatIndex),
}

const PASS_OVER: u16 = 0xfe;
const LEAVE: u16 = 0xff;

impl<C: Into<u16>> From<PartyMove<C>> for u16 {
    fn from(play: PartyMove<C>) -> Self {
        let (seat, choice) = match play {
            PartyMove::Choose(seat, choice) => (seat, choice.into()),
            PartyMove::PassOver(seat) => (seat, PASS_OVER),
            PartyMove::Leave(seat) => (seat, LEAVE),
        };
        (seat as u16) << 8 | choice
    }
}

impl<C: TryFrom<u16>> TryFrom<u16> for PartyMove<C> {
    type Error = ();

    fn try_from(number: u16) -> Result<Self, ()> {
        match (usize::from(number >> 8), number & 0xff) {
            (SEATS.., _) => Err(()),
            (seat, PASS_OVER) => Ok(Self::PassOver(seat)),
            (seat, LEAVE) => Ok(Self::Leave(seat)),
            (seat, choice) => C::try_from(choice).map(|it| Self::Choose(seat, it)).map_err(drop),
        }
    }
}
