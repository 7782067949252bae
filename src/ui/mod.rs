//! The shared widgets, and everything they solve once: layout, focus, input and screen readers.
//!
//! A menu is a view: a system that returns a [`Widget`] tree describing its page as it should be
//! now, which [`reconcile`] keeps Bevy UI entities in step with. A board spawns its entities once.
//! Either way, [`Pressable`] is what gives an entity hit-testing, the focus and a voice.

mod amend;
mod announce;
mod callback;
mod dispatch;
mod dress;
mod effects;
mod focus;
mod fonts;
mod glyphs;
mod guard;
mod ink;
mod keys;
pub mod kit;
mod multiplayer;
mod page;
mod pointer;
mod pressable;
mod prompt;
mod reader;
mod reconcile;
mod scroll;
mod theme;
mod widget;

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*};

pub use amend::AmendPages;
pub use announce::{Announce, DeafToLiveRegions};
pub use callback::{Callback, run, run_with};
pub use dispatch::{Dispatch, Pressed, Typed};
pub use effects::Effects;
pub use focus::{Focus, Places};
pub use guard::InputGuard;
pub use ink::Ink;
pub use keys::KeyCapture;
pub use multiplayer::{Joined, LETTER_WAYS, LastPresser, MultiplayerInput, SeatFocus, Stirred};
pub use page::{Inert, Page};
pub use pointer::{Highlight, Pointers};
pub use pressable::{Edit, Kind, Pressable, Skin, Typing};
pub use prompt::{PromptPart, Prompts};
pub use reader::{SpokenTree, has_reader};
pub use reconcile::AddPage;
pub use theme::{ShowsBoard, ShowsMenu, TextStyle, Theme, fit_to_window};
pub use widget::{Caption, Nudge, Picture, Speech, Widget};

pub fn plugin(app: &mut App) {
    use PresentSystems::*;
    app.init_schedule(Respond)
        .configure_sets(Present, (Prepare, Views, Reconcile, Scenes, Finish).chain())
        .add_systems(Present, apply_state_changes.before(Prepare));
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Update, Present);
    app.add_plugins((
        announce::plugin,
        dispatch::plugin,
        dress::plugin,
        effects::plugin,
        focus::plugin,
        fonts::plugin,
        glyphs::plugin,
        page::plugin,
        reader::plugin,
        reconcile::plugin,
        scroll::plugin,
        theme::plugin,
    ));
}

/// Runs after each [`Pressed`] or [`Typed`], so that every press is answered before the next.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Respond;

/// Brings what is on show up to date with the state: after `Update`, and before each press. It may
/// run several times in a frame, so nothing in it counts time.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Present;

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum PresentSystems {
    Prepare,
    Views,
    Reconcile,
    Scenes,
    Finish,
}

pub fn apply_state_changes(world: &mut World) {
    world.run_schedule(StateTransition);
}
