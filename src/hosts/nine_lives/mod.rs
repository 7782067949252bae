//! Nine Lives: a run up the lighthouse, through rooms that the games offer.

mod book;
mod doors;
mod hand;
mod hud;
mod ledger;
mod listing;
mod lobby;
mod offer;
pub mod rules;
mod stairs;
mod words;

use crate::{
    prelude::*,
    round::GameId,
    screens::{
        chrome::Chrome,
        host_views::{AddHostView, HostView},
    },
};
use rules::{Event, Run, RunStage};

const ID: GameId = GameId::new("lives");
pub fn plugin(app: &mut App) {
    app.register_host(&listing::HOST)
        .register_event::<Event>()
        .add_plugins((book::plugin, hud::plugin, lobby::plugin, offer::plugin))
        .add_host_view(ID, HostView::Between, landing)
        .add_host_view(ID, HostView::Aside, ledger::aside);
}

fn run_of(session: &Session) -> Option<&Run> {
    session.round().of()
}

/// Draws the page between rooms.
fn landing(
    chrome: Chrome,
    (session, catalogue): (Res<Session>, Res<Catalogue>),
    (highlight, wanted): (Highlight, Res<offer::Wanted>),
) -> Option<Widget> {
    let run = run_of(&session)?;
    let (key, parts) = match run.stage() {
        RunStage::Doors(doors) => {
            ("doors", doors::choice(run, doors, &catalogue, &chrome, &highlight))
        }
        RunStage::Offer(charms) => match wanted.0.filter(|&offer| offer < charms.len()) {
            Some(offer) => ("exchange", offer::exchange(run, offer, charms[offer], &highlight)),
            None => ("offer", offer::choice(run, charms, &highlight)),
        },
        _ => ("over", ledger::last_room(run)),
    };
    let is_choosing = matches!(key, "doors" | "offer");
    let hand = is_choosing.then(|| hand::arrangement(run, &highlight)).flatten();
    let body = list(parts.into_iter().chain(hand));
    let panel = chrome.panel(46.).gap(1.).children([stairs::progress(run), body]);
    Some(panel.key(format!("{key} {}", run.visits())))
}
