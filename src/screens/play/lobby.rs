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

const MODES_IN_A_ROW: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_page(Phase::Ready, lobby);
}

fn lobby(chrome: Chrome, hud: Hud, profile: Res<Profile>) -> Widget {
    let ticket = hud.session.ticket;
    let Listing { game, mode } = ticket.listing;
    let width = (chrome.theme.em * 7.)
        .min((chrome.theme.measure(42.) - 32.) / MODES_IN_A_ROW as f32)
        .floor();
    let pick = |&listing: &Listing| {
        choice(listing.mode.title, listing.mode == mode, run_with(choose, listing))
            .detail(listing.mode.blurb)
            .style(|node| {
                (node.min_width, node.padding.left, node.padding.right) = (px(width), px(3), px(3))
            })
    };
    let modes: Vec<_> = game.listings().collect();
    let occasion = match ticket.origin {
        Origin::Fresh | Origin::Seeded => column().key("modes").gap(2.).children(
            modes
                .chunks(MODES_IN_A_ROW)
                .map(|modes| row().gap(2.).children(modes.iter().map(pick))),
        ),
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
        primary("Start", run(|mut flow: Flow| flow.start())),
        labelled_icon_button("icon-book", "Rules", open(Screen::Rules)),
        menu_button(&chrome),
    ]);
    let panel = chrome.panel(42.).gap(1.).children([chrome.title(game.title), body, buttons]);
    chrome.window().child(hud.view(None)).child(centred(panel))
}

fn choose(In(listing): In<Listing>, mut flow: Flow) {
    flow.profile.remember_mode(&flow.keeper, listing);
    flow.offer(listing);
    flow.navigator.status.0 = listing.mode.blurb.into();
}
