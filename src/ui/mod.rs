//! The shared widgets, and everything they solve once: layout, focus, input and screen readers.
//!
//! A view is a system that returns a [`Widget`] tree describing its page as it should be now.
//! [`page`] keeps the Bevy UI entities in step with that description, so a page can never show
//! something that the state no longer holds.

mod ambience;
mod backdrop;
mod button;
mod dispatch;
mod dress;
mod effects;
mod focus;
mod fonts;
mod ink;
mod keys;
pub mod kit;
mod lettering;
mod page;
mod pointer;
mod prompt;
mod reader;
mod scroll;
pub mod sprites;
mod theme;
mod widget;

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*};

pub use ambience::Ambience;
pub use backdrop::Scenery;
pub use button::{Button, Deed, Edit, Kind, Skin, Typing, run, run_with};
pub use dispatch::{Dispatch, Guard};
pub use effects::{Effect, Flourish};
pub use focus::{Focus, Places};
pub use ink::Ink;
pub use keys::Capture;
pub use page::{AddPage, Front};
pub use pointer::{Attention, Hand};
pub use prompt::{Cue, Prompts};
pub use reader::{Announce, SpokenTree};
pub use theme::{Theme, Voice};
pub use widget::{Picture, Widget};

pub fn plugin(app: &mut App) {
    app.init_schedule(Draw)
        .configure_sets(Draw, (DrawSystems::Parts, DrawSystems::Page, DrawSystems::Show).chain());
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Update, Draw);
    app.add_plugins((
        ambience::plugin,
        backdrop::plugin,
        dispatch::plugin,
        effects::plugin,
        focus::plugin,
        fonts::plugin,
        lettering::plugin,
        page::plugin,
        reader::plugin,
        scroll::plugin,
        theme::plugin,
    ));
}

/// Runs the views, after `Update` has settled what they show.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Draw;

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum DrawSystems {
    /// Views whose widgets a page then takes in, such as a game's board.
    Parts,
    Page,
    Show,
}
