//! The household's last line-up and programme. Whoever starts an evening stores them, as JSON, and
//! the newest that any player has stored is the one that comes back.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::programme::Programme;
use crate::{
    board::Party,
    profile::{DiskThread, Faces, Preferences, Records},
    round::party::{SEATS, SeatIndex, Strength},
    store::{PlayerId, Preference},
};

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
pub struct Remembered {
    #[serde(rename = "chairs")]
    pub seats: [Option<RememberedSeat>; SEATS],
    pub programme: Programme,
    saved_at: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
pub struct RememberedSeat {
    pub who: Who,
    pub is_helped: bool,
    #[serde(default)]
    pub face: u8,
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
}

pub fn load(records: &Records, faces: &Faces) -> Remembered {
    // Of line-ups that have no time, the current player's comes last, and so wins.
    let players = records.players.iter().map(|player| player.id).chain([records.player()]);
    let stored = players.filter_map(|player| faces.preference(player, Preference::LastLineUp));
    let all = stored.filter_map(|json| serde_json::from_str::<Remembered>(json).ok());
    all.max_by_key(|it| it.saved_at).unwrap_or_default()
}

pub fn save(party: &Party, programme: Programme, preferences: &mut Preferences, disk: &DiskThread) {
    let seats = std::array::from_fn(|index| {
        let seat = party.line_up.seats[index]?;
        Some(RememberedSeat { who: party.who(index)?, is_helped: seat.is_helped, face: seat.face })
    });
    let remembered = Remembered { seats, programme, saved_at: Some(Timestamp::now()) };
    if let Ok(json) = serde_json::to_string(&remembered) {
        preferences.set(disk, Preference::LastLineUp, &json);
    }
}
