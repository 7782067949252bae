//! Each player's own game speed and aids, over those of the shared settings.

use bevy::prelude::*;

use super::{DiskThread, Preferences};
use crate::{
    navigation::Screen,
    settings::{ActiveSettings, Aids},
    store::{Preference, Settings},
    ui::{Present, PresentSystems},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Present, follow_player.in_set(PresentSystems::Prepare));
}

impl Preferences {
    pub fn is_little_one(&self) -> bool {
        self.get(Preference::LittleOne) == Some("true")
    }
    pub fn aids(&self, settings: &Settings) -> Aids {
        let shared = Aids::shared(settings);
        let switch = |key| self.get(key)?.parse().ok();
        let number = |key, (least, most, step): (u8, u8, u8)| {
            let is_on_scale =
                |value: &u8| (least..=most).contains(value) && value.is_multiple_of(step);
            self.get(key)?.parse().ok().filter(is_on_scale)
        };
        Aids {
            game_speed: number(Preference::GameSpeed, Aids::SPEEDS).unwrap_or(shared.game_speed),
            step_aim: switch(Preference::StepAim).unwrap_or(shared.step_aim),
            one_switch: switch(Preference::OneSwitch).unwrap_or(shared.one_switch),
            scan_pace: number(Preference::ScanPace, Aids::SCAN_PACES).unwrap_or(shared.scan_pace),
            is_little_one: self.is_little_one(),
        }
    }

    /// Stores only what differs from `before`, so that the rest still follow the shared settings.
    pub fn change_aids(&mut self, disk: &DiskThread, before: Aids, after: Aids) {
        let stored = |aids: Aids| {
            [
                (Preference::GameSpeed, aids.game_speed.to_string()),
                (Preference::StepAim, aids.step_aim.to_string()),
                (Preference::OneSwitch, aids.one_switch.to_string()),
                (Preference::ScanPace, aids.scan_pace.to_string()),
            ]
        };
        for (key, value) in stored(after).into_iter().filter(|it| !stored(before).contains(it)) {
            self.set(disk, key, &value);
        }
    }
}

/// Applies the player's aids. Scanning stays on while players are being changed, or its user could
/// not change back.
fn follow_player(
    (preferences, settings): (Res<Preferences>, Res<ActiveSettings>),
    screen: Res<State<Screen>>,
    mut aids: ResMut<Aids>,
) {
    let own = preferences.aids(&settings);
    let is_changing_player =
        matches!(**screen, Screen::Players | Screen::TextEntry | Screen::Confirm);
    if is_changing_player && aids.one_switch && !own.one_switch {
        aids.set_if_neq(Aids { one_switch: true, scan_pace: aids.scan_pace, ..own });
    } else {
        aids.set_if_neq(own);
    }
}
