//! Who plays at a party, as far as the rules need to know.

pub const SEATS: usize = 4;
/// A place in the line-up, counted from 0.
pub type SeatIndex = usize;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct LineUp {
    pub seats: [Option<Seat>; SEATS],
    /// The people pass one device round, so they cannot play at once or keep a secret.
    pub shares_device: bool,
}

/// A seat that is taken, by a person or a computer player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Seat {
    pub computer: Option<Strength>,
    /// The seat has the Helping paw, which is each game's handicap for a small child.
    pub is_helped: bool,
}

/// How well a computer player plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Weak,
    Middling,
    Strong,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Weak, Self::Middling, Self::Strong];
}

impl LineUp {
    pub fn taken(self) -> impl DoubleEndedIterator<Item = SeatIndex> + Clone {
        (0..SEATS).filter(move |&seat| self.is_taken(seat))
    }

    pub fn people(self) -> impl Iterator<Item = SeatIndex> + Clone {
        (0..SEATS).filter(move |&seat| self.is_person(seat))
    }

    pub fn is_taken(self, seat: SeatIndex) -> bool {
        self.seats[seat].is_some()
    }

    pub fn is_person(self, seat: SeatIndex) -> bool {
        self.is_taken(seat) && self.computer(seat).is_none()
    }

    pub fn computer(self, seat: SeatIndex) -> Option<Strength> {
        self.seats[seat]?.computer
    }

    pub fn is_helped(self, seat: SeatIndex) -> bool {
        self.seats[seat].is_some_and(|seat| seat.is_helped)
    }
}
