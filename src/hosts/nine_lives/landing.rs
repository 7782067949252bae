//! The page between rooms, which shows the doors, an offer or the lamp.

use bevy::ecs::system::SystemParam;

use super::{
    ID, PAGE_EMS,
    advice::Advice,
    doors, lamp, ledger,
    lessons::Lessons,
    offer,
    rules::{Move, RunStage},
    run_of, shop, stairs,
};
use crate::{
    prelude::*,
    screens::{
        chrome::Chrome,
        host_views::{AddHostView, HostView},
    },
    session::host_move,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Picking>()
        .add_host_view(ID, HostView::Between, draw)
        .add_systems(OnExit(Phase::Running), |mut picking: ResMut<Picking>| *picking = default());
}

/// A window that is fewer ems wide than this needs a line's whole width for its words.
const ARROW_FROM: f32 = 26.;

/// Holds what every part of the page reads.
#[derive(SystemParam)]
pub struct Landing<'w, 's> {
    pub chrome: Chrome<'w, 's>,
    pub catalogue: Res<'w, Catalogue>,
    pub highlight: Highlight<'w>,
    pub advice: Res<'w, Advice>,
    pub lessons: Lessons<'w>,
}

impl Landing<'_, '_> {
    /// Returns the arrow that shows that a line can be pressed, if the line has room for one.
    pub fn arrow(&self) -> Option<Widget> {
        (self.chrome.theme.ems_across() >= ARROW_FROM).then(|| sprite(sprites::ICON_PLAY))
    }
}

/// Says what the player is choosing during an offer.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Picking {
    #[default]
    NewCharm,
    /// The hand has no room for the charm at this place in the offer.
    CharmToGiveUp(usize),
    CharmToGild,
}

impl Picking {
    pub fn on_press(self) -> Callback {
        Callback::new(move |world| world.insert_resource(self))
    }
}

/// Makes a move that ends whatever was being picked.
pub fn pick(play: Move) -> Callback {
    Callback::new(move |world| {
        world.insert_resource(Picking::NewCharm);
        host_move(play).call(world);
    })
}

fn draw(landing: Landing, session: Res<Session>, picking: Res<Picking>) -> Option<Widget> {
    let run = run_of(&session)?;
    let (key, parts) = match (run.stage(), *picking) {
        (RunStage::Doors(doors), _) => ("doors", doors::choice(run, doors, &landing)),
        (RunStage::Offer(charms), Picking::CharmToGiveUp(offer)) if offer < charms.len() => {
            ("exchange", offer::exchange(run, offer, charms[offer], &landing))
        }
        (RunStage::Offer(_), Picking::CharmToGild) => ("gild", shop::gilding(run, &landing)),
        (RunStage::Offer(charms), _) => ("offer", offer::choice(run, charms, &landing)),
        (RunStage::Lamp, _) => ("lamp", lamp::choice(&landing.chrome)),
        _ => ("over", ledger::last_room(run).into_iter().collect()),
    };
    let progress = stairs::progress(run, landing.lessons.shows_fish(run));
    let panel = landing.chrome.panel(PAGE_EMS).gap(1.).children([progress, list(parts)]);
    Some(panel.key(format!("{key} {}", run.visits())))
}
