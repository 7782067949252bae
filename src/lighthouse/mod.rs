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

use bevy::prelude::*;

use crate::{
    screens::{
        chrome::Chrome,
        host::{FillSlot, Slot},
    },
    session::{Catalogue, MakeMove, RegisterGame, Session},
    ui::{Callback, Highlight, Widget, kit::*},
};
use rules::{Move, Run, Stage};

const ID: &str = "lives";

/// The games must have registered.
pub fn plugin(app: &mut App) {
    let game = listing::game(app.world().resource::<Catalogue>());
    app.register_game::<Run>(game)
        .add_plugins((book::plugin, hud::plugin, lobby::plugin, offer::plugin))
        .fill_slot(ID, Slot::Between, landing)
        .fill_slot(ID, Slot::Aside, ledger::aside);
}

fn run_of(session: &Session) -> Option<&Run> {
    Some(session.round.of::<Run>()?.rules())
}

fn make_moves(moves: Vec<Move>) -> Callback {
    Callback::new(move |world| {
        world.write_message_batch(moves.iter().copied().map(MakeMove::<Run>::of_nobody));
    })
}

/// The page between rooms.
fn landing(
    chrome: Chrome,
    (session, catalogue): (Res<Session>, Res<Catalogue>),
    (highlight, wanted): (Highlight, Res<offer::Wanted>),
) -> Option<Widget> {
    let run = run_of(&session)?;
    let (key, parts) = match run.stage() {
        Stage::Doors(doors) => {
            ("doors", doors::choice(run, doors, &catalogue, &chrome, &highlight))
        }
        Stage::Offer(charms) => match wanted.0.filter(|&offer| offer < charms.len()) {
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
