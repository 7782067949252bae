//! Marks a player as a little one, and shows a little one which button presses the focus.

use super::text_entry::chose_little_one;
use crate::{
    input::action::CONFIRM,
    prelude::*,
    store::{Name, Player, Preference, Store},
    ui::{Focus, Kind, MultiplayerInput, Page, Prompts},
};

/// At this speed a cat stays two seconds on Easy.
const GENTLE_SPEED: u8 = 50;
/// A game's mode with this name is the one that a little one is given.
const LITTLE_MODE: &str = "little";

pub fn plugin(app: &mut App) {
    app.add_systems(Present, badge_focus.after(PresentSystems::Finish));
}

/// Returns the two pictured buttons that say whether a player is a little one.
pub fn choices(is_little: bool, choose: impl Fn(bool) -> Callback) -> Widget {
    let options = [
        (false, sprites::PLAYER_BIG, t!("little-no")),
        (true, sprites::PLAYER_LITTLE, t!("little-yes")),
    ];
    row().key("little one").wrapping().children(options.map(|(answer, picture, label)| {
        choice(label, answer == is_little, choose(answer)).icon(picture).detail(t!("little-about"))
    }))
}

/// Lists all that the choice sets. An empty speed goes back to the shared one.
fn preferences(is_little: bool, catalogue: &Catalogue) -> Vec<(Preference, String)> {
    let speed = if is_little { GENTLE_SPEED.to_string() } else { String::new() };
    let modes = catalogue.listings().filter(|it| is_little && it.mode.id.halves().1 == LITTLE_MODE);
    let modes = modes.map(|it| (Preference::LastMode(it.cabinet.id), it.mode.id.to_string()));
    let aids = [
        (Preference::LittleOne, is_little.to_string()),
        (Preference::HelpingPaw, is_little.to_string()),
        (Preference::GameSpeed, speed),
    ];
    aids.into_iter().chain(modes).collect()
}

/// Makes the current player a little one, or no longer one.
pub fn mark(
    In(is_little): In<bool>,
    mut own: ResMut<Preferences>,
    (disk, catalogue): (Res<DiskThread>, Res<Catalogue>),
) {
    if own.is_little_one() != is_little {
        for (preference, value) in preferences(is_little, &catalogue) {
            own.set(&disk, preference, &value);
        }
    }
}

/// Holds what was entered on the page that asks for a new player.
#[derive(Clone)]
pub struct NewPlayer {
    name: String,
    preferences: Vec<(Preference, String)>,
}

impl NewPlayer {
    pub fn entered(name: String, world: &World) -> Self {
        let preferences = chose_little_one(world).then(|| preferences(true, world.resource()));
        Self { name, preferences: preferences.unwrap_or_default() }
    }

    pub fn add_to(&self, store: &mut Store) -> Result<Player, String> {
        let player = store.add_player(&Name::parse(&self.name)?)?;
        for (preference, value) in &self.preferences {
            store.set_preference(player.id, preference.clone(), value);
        }
        Ok(player)
    }
}

#[derive(Component)]
struct ConfirmBadge;

/// Pins the pad's confirm button to whatever has the focus, unless that is a move with its own.
fn badge_focus(
    (page, focus, multiplayer): (Res<Page>, Res<Focus>, Res<MultiplayerInput>),
    (aids, prompts): (Res<Aids>, Prompts),
    badge: Option<Single<(Entity, &ChildOf), With<ConfirmBadge>>>,
    mut commands: Commands,
) {
    let is_wanted =
        aids.is_little_one && prompts.device.family() == Some(Family::Pad) && !multiplayer.at_once;
    let wanted = page.button(focus.key()).filter(|(_, button)| {
        is_wanted
            && button.kind != Kind::Passage
            && (!button.is_move || button.shortcuts.is_empty())
    });
    let wanted = wanted.map(|(item, _)| item.entity);
    match badge.map(Single::into_inner) {
        Some((_, on)) if Some(on.parent()) == wanted => return,
        Some((badge, _)) => commands.entity(badge).despawn(),
        None => {}
    }
    if let Some((button, glyph)) = wanted.zip(prompts.glyph_in_hand(&CONFIRM)) {
        let glyph = glyph.with((ConfirmBadge, ZIndex(2))).style(|node| {
            (node.position_type, node.right, node.top) = (PositionType::Absolute, px(-3), px(-4));
        });
        commands.queue(glyph.spawn_under(button));
    }
}
