//! What each player has chosen. The keys are permanent, and `docs/developing/formats.md` lists
//! them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::change::Change;
use super::{Fault, PlayerId, Store};
use crate::round::GameId;

const BOUGHT: &str = "bought:";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Preference {
    LastMode(GameId),
    /// The player has been taught this game's controls.
    Taught(GameId),
    /// The player has been shown the lesson with this id.
    Lesson(GameId, &'static str),
    /// The value is the id of the character that the player has chosen in this cabinet.
    Character(GameId),
    OfferedFace,
    Portrait,
    Colour,
    Worn(Slot),
    /// The player has bought the look with this id. The value is what they paid.
    Bought(String),
    GameSpeed,
    StepAim,
    OneSwitch,
    ScanPace,
    HelpingPaw,
    LittleOne,
    LastLineUp,
}

/// A kind of thing that a look can change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    Hat,
    Paw,
    /// The back of the cards.
    Back,
    Flame,
    Sky,
}

impl Slot {
    pub fn id(self) -> &'static str {
        ["hat", "paw", "back", "flame", "sky"][self as usize]
    }
}

impl Preference {
    pub(super) fn key(&self) -> String {
        match self {
            Self::LastMode(game) => format!("mode:{game}"),
            Self::Taught(game) => format!("taught:{game}"),
            Self::Lesson(game, id) => format!("taught:{game}:{id}"),
            Self::Character(game) => format!("character:{game}"),
            Self::OfferedFace => "offered:face".into(),
            Self::Portrait => "face:portrait".into(),
            Self::Colour => "face:colour".into(),
            Self::Worn(slot) => format!("wear:{}", slot.id()),
            Self::Bought(look) => format!("{BOUGHT}{look}"),
            Self::GameSpeed => "aid:game_speed".into(),
            Self::StepAim => "aid:step_aim".into(),
            Self::OneSwitch => "aid:one_switch".into(),
            Self::ScanPace => "aid:scan_pace".into(),
            Self::HelpingPaw => "aid:helping_paw".into(),
            Self::LittleOne => "aid:little_one".into(),
            Self::LastLineUp => "party:gathering".into(),
        }
    }
}

/// One player's preferences.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PreferenceMap(pub(super) BTreeMap<String, String>);

impl PreferenceMap {
    pub fn get(&self, preference: Preference) -> Option<&str> {
        self.0.get(&preference.key()).map(String::as_str)
    }

    /// Returns whether that changed anything.
    pub fn set(&mut self, preference: &Preference, value: &str) -> bool {
        self.0.insert(preference.key(), value.into()).is_none_or(|before| before != value)
    }

    pub fn tickets_spent(&self) -> i64 {
        let purchases = self.0.iter().filter(|(key, _)| key.starts_with(BOUGHT));
        purchases.filter_map(|(_, price)| price.parse::<u32>().ok()).map(i64::from).sum()
    }
}

impl Store {
    pub fn preferences(&mut self, id: PlayerId) -> Result<PreferenceMap, Fault> {
        let sql = "SELECT key, value FROM preferences WHERE player = ?";
        self.read(|db| db.rows(sql, [id], |row| row.try_into())).map(PreferenceMap)
    }

    pub fn set_preference(&mut self, player: PlayerId, preference: Preference, value: &str) {
        self.write(Change::Prefer { player, key: preference.key(), value: value.into() });
    }
}
