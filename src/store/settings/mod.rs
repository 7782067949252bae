//! The settings, which people may also edit by hand in `settings.toml`.

mod edit;

mod file;
mod read;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use file::SettingsFile;

use crate::text::{Language, Phrase, t};

/// Maps an action's id to the names of its controls, for the actions that have been changed.
pub type BindingTable = BTreeMap<String, Vec<String>>;

/// Keys and pad buttons are bound apart, each in a table of their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Keys,
    Pad,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system's language.
    pub language: Option<Language>,
    pub music_volume: u8,
    pub effects_volume: u8,
    pub mute: bool,
    pub fullscreen: bool,
    pub window_width: u32,
    pub window_height: u32,
    pub rumble: bool,
    pub game_speed: u8,
    pub text_size: u8,
    pub plain_font: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub swap_confirm: bool,
    pub step_aim: bool,
    pub one_switch: bool,
    pub keys: BindingTable,
    pub pad: BindingTable,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music_volume: 60,
            effects_volume: 80,
            mute: false,
            fullscreen: false,
            window_width: 1280,
            window_height: 720,
            rumble: true,
            game_speed: 100,
            text_size: 100,
            plain_font: false,
            high_contrast: false,
            reduced_motion: false,
            swap_confirm: false,
            step_aim: false,
            one_switch: false,
            keys: BindingTable::new(),
            pad: BindingTable::new(),
        }
    }
}

impl Settings {
    /// Lists each plain setting with its name in the file. Reading and saving share this list.
    fn fields(&mut self) -> [(&'static str, Field<'_>); 16] {
        use Field::{Percent, Pixels, Switch};
        let scale = |least, most, step| Scale { least, most, step };
        [
            ("language", Field::Language(&mut self.language)),
            ("music_volume", Percent(&mut self.music_volume, scale(0, 100, 1))),
            ("effects_volume", Percent(&mut self.effects_volume, scale(0, 100, 1))),
            ("mute", Switch(&mut self.mute)),
            ("fullscreen", Switch(&mut self.fullscreen)),
            ("window_width", Pixels(&mut self.window_width, scale(320, 7680, 1))),
            ("window_height", Pixels(&mut self.window_height, scale(480, 4320, 1))),
            ("rumble", Switch(&mut self.rumble)),
            ("game_speed", Percent(&mut self.game_speed, scale(50, 100, 10))),
            ("text_size", Percent(&mut self.text_size, scale(100, 200, 25))),
            ("plain_font", Switch(&mut self.plain_font)),
            ("high_contrast", Switch(&mut self.high_contrast)),
            ("reduced_motion", Switch(&mut self.reduced_motion)),
            ("swap_confirm", Switch(&mut self.swap_confirm)),
            ("step_aim", Switch(&mut self.step_aim)),
            ("one_switch", Switch(&mut self.one_switch)),
        ]
    }

    fn tables(&mut self) -> [(&'static str, Family, &mut BindingTable); 2] {
        [("keys", Family::Keys, &mut self.keys), ("pad", Family::Pad, &mut self.pad)]
    }
}

enum Field<'a> {
    Switch(&'a mut bool),
    Percent(&'a mut u8, Scale),
    Pixels(&'a mut u32, Scale),
    Language(&'a mut Option<Language>),
}

const SYSTEM_LANGUAGE: &str = "system";

fn language_tags() -> String {
    let tags = Language::all().iter().map(|language| language.tag());
    crate::text::list([SYSTEM_LANGUAGE].into_iter().chain(tags).map(|tag| format!("\"{tag}\"")))
}

/// The values that a number may take.
#[derive(Clone, Copy)]
struct Scale {
    least: i64,
    most: i64,
    step: i64,
}

impl Scale {
    /// Returns the allowed value at or below `value`, or else the least.
    fn fit(self, value: i64) -> i64 {
        let value = value.clamp(self.least, self.most);
        value - (value - self.least) % self.step
    }

    fn in_words(self) -> Phrase {
        let Self { least, most, step } = self;
        match step {
            1 => t!("settings-range", least = least, most = most),
            _ => t!("settings-range-in-steps", least = least, most = most, step = step),
        }
    }
}

/// Something wrong in the file.
#[derive(Debug, thiserror::Error)]
#[error("{}", t!("settings-line", line = self.line, cause = self.cause.trim_end_matches('.')))]
struct Problem {
    line: usize,
    cause: String,
    /// A mistake stops the file being saved to. An unknown name does not.
    is_mistake: bool,
}

/// Normalises a key, so that `Music-Volume` is `music_volume`.
fn fold(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}
