//! What a game's party mode owes the evening that hosts it.

use super::{Round, Rules, Seed};

pub const SEATS: usize = 4;
/// From 0.
pub type Seat = usize;

#[derive(Debug)]
pub struct PartyMode {
    /// `GAME:MODE`.
    pub id: &'static str,
    /// Stands for the mode in an evening's steps. Permanent, below 64, and unique among party modes.
    pub code: u8,
    pub timed: bool,
    /// As in [`super::Mode`].
    pub versions: &'static [fn(Seed, Lineup) -> Box<dyn Round>],
    /// Always [`contest_of`], for the mode's rules.
    pub contest: fn(&dyn Round) -> Option<&dyn Contest>,
}

impl PartialEq for PartyMode {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

pub trait Contest {
    fn points(&self, seat: Seat) -> i32;

    /// Whether this seat may move now.
    fn waits_for(&self, seat: Seat) -> bool;

    fn feats(&self, seat: Seat) -> Vec<Feat>;
}

pub fn contest_of<R: Rules + Contest>(round: &dyn Round) -> Option<&dyn Contest> {
    Some(round.of::<R>()?.rules())
}

/// Something that a seat has done, for which there is an award.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Feat {
    pub award: &'static str,
    pub value: i32,
    pub claim: Claim,
}

/// Who may have an award.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Highest,
    Lowest,
    Anyone,
}

impl Feat {
    /// None for a thing that was not done.
    pub fn of(award: &'static str, claim: Claim, value: Option<i32>) -> Option<Self> {
        let value = value.filter(|&value| value > 0 || claim == Claim::Lowest)?;
        Some(Self { award, value, claim })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Weak,
    Middling,
    Strong,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Weak, Self::Middling, Self::Strong];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Sitter {
    pub computer: Option<Strength>,
    /// Has the Helping paw.
    pub is_helped: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Lineup {
    pub seats: [Option<Sitter>; SEATS],
    /// The people have too few devices to play at once, or to keep a secret.
    pub is_passed: bool,
}

impl Lineup {
    pub fn taken(self) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..SEATS).filter(move |&seat| self.seats[seat].is_some())
    }

    pub fn people(self) -> impl Iterator<Item = Seat> + Clone {
        self.taken().filter(move |&seat| self.computer(seat).is_none())
    }

    pub fn computer(self, seat: Seat) -> Option<Strength> {
        self.seats[seat]?.computer
    }

    pub fn is_helped(self, seat: Seat) -> bool {
        self.seats[seat].is_some_and(|sitter| sitter.is_helped)
    }
}

/// A seat's move in any party mode. The mode's own choices are numbered below 255.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seated<C> {
    Plays(Seat, C),
    /// For good.
    Leaves(Seat),
}

const LEAVES: u16 = 0xff;

impl<C: Into<u16>> From<Seated<C>> for u16 {
    fn from(play: Seated<C>) -> Self {
        match play {
            Seated::Plays(seat, choice) => (seat as u16) << 8 | choice.into(),
            Seated::Leaves(seat) => (seat as u16) << 8 | LEAVES,
        }
    }
}

impl<C: TryFrom<u16>> TryFrom<u16> for Seated<C> {
    type Error = ();

    fn try_from(number: u16) -> Result<Self, ()> {
        match (usize::from(number >> 8), number & 0xff) {
            (SEATS.., _) => Err(()),
            (seat, LEAVES) => Ok(Self::Leaves(seat)),
            (seat, choice) => C::try_from(choice).map(|it| Self::Plays(seat, it)).map_err(drop),
        }
    }
}
