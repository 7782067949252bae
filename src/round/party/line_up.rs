//! Who plays at a party, as far as the rules need to know.

pub const SEATS: usize = 4;
/// A place in the line-up, counted from 0.
pub type SeatIndex = usize;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct LineUp {
    pub seats: [Option<Seat>; SEATS],
    /// The people pass one device round, so they cannot play at once or keep a secret.
    pub shares_device: bool,
    /// The seats take these sides in a game of two teams.
    pub sides: [Side; SEATS],
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

/// A seat that is taken, by a person or a computer player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Seat {
    pub computer: Option<Strength>,
    /// The seat has the Helping paw, which is each game's handicap for a small child.
    pub is_helped: bool,
    /// The face and the colour are places in the arcade's lists of them. No rule depends on them,
    /// but they are stored with the evening so that a guest looks the same when it is continued.
    pub face: u8,
    pub colour: u8,
}

impl Seat {
    pub const FACES: u8 = 12;
    pub const COLOURS: u8 = 8;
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
    /// Fills a seat. If another seat has its face or its colour, it takes a free one.
    pub fn sit(&mut self, index: SeatIndex, mut seat: Seat) {
        self.seats[index] = None;
        let others = || self.seats.iter().flatten();
        while others().any(|other| other.face == seat.face) {
            seat.face = (seat.face + 1) % Seat::FACES;
        }
        // Neighbours in the list of colours look alike, so this steps over them.
        while others().any(|other| other.colour == seat.colour) {
            seat.colour = (seat.colour + 5) % Seat::COLOURS;
        }
        self.seats[index] = Some(seat);
    }

    pub fn on(self, side: Side) -> impl Iterator<Item = SeatIndex> + Clone {
        self.taken().filter(move |&seat| self.sides[seat] == side)
    }

    /// Returns the seat whose turn comes after this one's.
    pub fn after(self, seat: SeatIndex) -> SeatIndex {
        self.taken().find(|&other| other > seat).or(self.taken().next()).unwrap_or(seat)
    }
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
