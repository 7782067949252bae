//! The last line-up and programme, which are stored as JSON for whoever opened the party.

use serde::{Deserialize, Serialize};

use crate::{
    board::Party,
    profile::{DiskThread, Preferences},
    round::party::{SEATS, Seat, SeatIndex, Strength},
    store::{PlayerId, Preference},
};

/// Says which rounds an evening has.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Programme {
    #[default]
    EachOnce,
    EachTwice,
    /// The evening is one round of the party mode that has this code.
    Only(u8),
}

/// Says who can be put in a seat.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    Player(PlayerId),
    Guest,
    /// A computer player is stored as its place in [`Strength::ALL`].
    Computer(usize),
}

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    #[serde(rename = "chairs")]
    seats: [Option<StoredSeat>; SEATS],
    programme: Programme,
}

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    who: Who,
    is_helped: bool,
}

impl Who {
    pub fn strength(self) -> Option<Strength> {
        let Self::Computer(level) = self else { return None };
        Some(Strength::ALL[level.min(Strength::ALL.len() - 1)])
    }

    pub fn player(self) -> Option<PlayerId> {
        if let Self::Player(id) = self { Some(id) } else { None }
    }
}

impl Party {
    pub(super) fn who(&self, seat: SeatIndex) -> Option<Who> {
        let computer = self.line_up.seats[seat]?.computer.map(|it| Who::Computer(it as usize));
        Some(computer.or(self.players[seat].map(Who::Player)).unwrap_or(Who::Guest))
    }

    /// Fills a seat, or empties it. Either way it has no device.
    pub(super) fn put(&mut self, seat: SeatIndex, who: Option<Who>, is_helped: bool) {
        self.line_up.seats[seat] = who.map(|who| Seat { computer: who.strength(), is_helped });
        (self.players[seat], self.devices[seat]) = (who.and_then(Who::player), None);
    }
}

pub fn load(preferences: &Preferences) -> (Party, Programme) {
    let json = preferences.get(Preference::LastLineUp);
    let stored: Stored = json.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
    let mut party = Party::default();
    for (index, seat) in stored.seats.iter().enumerate() {
        seat.iter().for_each(|seat| party.put(index, Some(seat.who), seat.is_helped));
    }
    (party, stored.programme)
}

pub fn save(party: &Party, programme: Programme, preferences: &mut Preferences, disk: &DiskThread) {
    let seat = |index| {
        Some(StoredSeat { who: party.who(index)?, is_helped: party.line_up.is_helped(index) })
    };
    if let Ok(json) = serde_json::to_string(&Stored { seats: std::array::from_fn(seat), programme })
    {
        preferences.set(disk, Preference::LastLineUp, &json);
    }
}
