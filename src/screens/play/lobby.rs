//! Before a round: the modes, what to do, and Start.

use bevy::prelude::*;

use super::{Hud, menu_button};
use crate::{
    catalogue::Listing,
    keeper::Profile,
    navigation::{Phase, Screen, open},
    screens::chrome::{Chrome, centred},
    session::Flow,
    share::night,
    store::Origin,
    ui::{AddPage, Ink, Widget, kit::*, run, run_with},
};

pub fn plugin(app: &mut App) {
    app.add_page(Phase::Ready, lobby);
}

fn lobby(chrome: Chrome, hud: Hud, profile: Res<Profile>) -> Widget {
    let ticket = hud.session.ticket;
    let Listing { game, mode } = ticket.listing;
    let pick = |listing: Listing| {
        choice(listing.mode.title, listing.mode == mode, run_with(choose, listing))
            .detail(listing.mode.blurb)
            .style(|node| {
                node.width =
                    px((chrome.theme.em * 7.).floor().min(chrome.theme.canvas.x / 5.).floor())
            })
    };
    let occasion = match ticket.origin {
        Origin::Fresh | Origin::Seeded => {
            row().key("modes").wrapping().children(game.listings().map(pick))
        }
        Origin::Challenge { to_beat } => {
            text(format!("A challenge: can you beat {to_beat}?")).ink(Ink::Green)
        }
        Origin::Night { scored: true, .. } => {
            text(format!("{}: your one scored try", night::TITLE)).ink(Ink::Green)
        }
        Origin::Night { scored: false, .. } => {
            text(format!("{}: practice", night::TITLE)).ink(Ink::Green)
        }
    };
    let family = chrome.prompts.device.family();
    let body = list([
        (game.poster)(mode, &chrome.ambience, &profile).key("poster").silent(),
        occasion,
        text(mode.blurb).ink(Ink::Orange).key("blurb"),
        chrome
            .prompts
            .line(&(game.hint)(mode, family), family)
            .key("hint")
            .style(|node| node.flex_shrink = 0.),
    ]);
    let buttons = row().key("footer").wrapping().children([
        primary("Start", run(|mut flow: Flow| flow.start())).style(|node| node.min_width = px(64)),
        labelled_icon_button("icon-book", "Rules", open(Screen::Rules)),
        menu_button(&chrome),
    ]);
    let panel = chrome.panel(42.).gap(4.).children([chrome.title(game.title), body, buttons]);
    chrome.window().child(hud.view(None)).child(centred(panel))
}

fn choose(In(listing): In<Listing>, mut flow: Flow) {
    flow.profile.remember_mode(&flow.keeper, listing);
    flow.offer(listing);
    flow.navigator.status.0 = listing.mode.blurb.into();
}
