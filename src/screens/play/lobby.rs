//! Before a round: the modes, what to do, and Start.

use bevy::prelude::*;

use super::{Hud, menu_button, turns};
use crate::{
    input::{
        Family,
        action::{PAUSE, REPEAT},
    },
    navigation::{Phase, Screen, open},
    profile::{CurrentPlayer, Preferences, Records},
    screens::{
        chrome::{Chrome, medal_sprite, remark},
        host::Slot,
    },
    session::{Catalogue, Listing, Medal, RoundControl, RoundSetup, continue_round},
    store::Origin,
    text::t,
    ui::{AddPage, Callback, Highlight, Ink, PromptPart, Widget, kit::*, run, run_with},
};

pub fn plugin(app: &mut App) {
    app.add_page(Phase::Ready, lobby);
}

fn lobby(
    chrome: Chrome,
    mut hud: Hud,
    (records, player): (Res<Records>, Res<CurrentPlayer>),
    highlight: Highlight,
) -> Widget {
    if let Some(page) = hud.slots.take(Slot::Lobby) {
        return page;
    }
    let setup = hud.session.setup;
    let Listing { game, mode, info } = setup.listing;
    let poster = (game.poster)(mode, &chrome.clock, &chrome.preferences).key("poster").silent();

    let occasion = match setup.origin {
        Origin::Fresh | Origin::Seeded => None,
        Origin::Challenge { to_beat } => Some(match &hud.session.handed_by {
            Some((rival, _)) => {
                let (name, rival) = (player.name.as_str(), rival.name.as_str());
                t!("your-turn-lobby", name = name, rival = rival, score = to_beat)
            }
            None => t!("lobby-challenge", score = to_beat),
        }),
        Origin::Night { scored: true, .. } => Some(t!("lobby-night")),
        Origin::Night { scored: false, .. } => Some(t!("lobby-practice")),
    };
    let top: Vec<_> = match (occasion, info.group) {
        (Some(occasion), _) => {
            vec![poster, remark(chrome.faces.of(player.id).small(), occasion, Ink::Green)]
        }
        (None, None) => vec![poster, modes(&setup, &records)],
        // The members of a group take the poster's room.
        (None, Some(group)) => {
            let members = game.listings().filter(|it| it.info.group == Some(group));
            let members = members.map(|listing| mode_button(listing, &setup, &records));
            vec![modes(&setup, &records), row().key("members").wrapping().children(members)]
        }
    };
    let looked_at = game.listings().find(|listing| highlight.is_on(listing.mode.id));
    let family = chrome.prompts.device.family();
    let how = [PromptPart::Do(&REPEAT), PromptPart::Say(t!("lobby-repeat"))];
    let repeat = Widget::default()
        .key("repeat")
        .says(chrome.prompts.spoken(&how, family.or(Some(Family::Keys))));
    let body = list(
        top.into_iter().chain([
            text((looked_at.map_or(info, |listing| listing.info).blurb)())
                .ink(Ink::Orange)
                .key("blurb")
                .introduces(),
            chrome
                .prompts
                .line(&(game.hint)(mode, family), family)
                .key("hint")
                .style(|node| node.flex_shrink = 0.)
                .introduces(),
            repeat.style(|node| node.position_type = PositionType::Absolute).introduces(),
        ]),
    );
    let start = start_button(run(|mut control: RoundControl| control.start()));
    let buttons = row()
        .key("footer")
        .wrapping()
        .child(start)
        .child(turns::guest_button(&hud.session, &chrome))
        .children([
            labelled_icon_button("icon-book", t!("rules"), open(Screen::Rules)),
            menu_button(&chrome),
        ]);
    let panel = chrome.panel(44.).gap(1.).children([chrome.title(&(game.title)()), body, buttons]);
    chrome.window().child(hud.view(None)).child(chrome.within_reach(panel))
}

pub fn start_button(on_press: Callback) -> Widget {
    // On a keyboard the same action is Escape, which leaves.
    primary(t!("start"), on_press).pad_shortcut(&PAUSE)
}

/// For the host's round that waits to be continued, if there is one.
pub fn continue_button(host: &str, records: &Records, catalogue: &Catalogue) -> Option<Widget> {
    let round = records.unfinished.iter().find(|it| catalogue.host_of(&it.mode) == Some(host))?;
    Some(primary(t!("continue"), continue_round(round.id)))
}

/// A button for each mode that stands alone, and one for each group.
fn modes(setup: &RoundSetup, records: &Records) -> Widget {
    let mut listings: Vec<_> = setup.listing.game.listings().collect();
    listings
        .dedup_by(|next, first| first.info.group.is_some() && first.info.group == next.info.group);
    row().key("modes").wrapping().children(listings.into_iter().map(|listing| {
        let Some(group) = listing.info.group else { return mode_button(listing, setup, records) };
        let is_open = setup.listing.info.group == Some(group);
        let title = (group.title)();
        pictured(
            title.id,
            &title,
            sprite(group.picture),
            run_with(choose, if is_open { setup.listing } else { listing }),
        )
        .chosen(is_open)
    }))
}

pub fn mode_button(listing: Listing, setup: &RoundSetup, records: &Records) -> Widget {
    let info = listing.info;
    let best = records
        .best(listing.mode, setup.speed)
        .or(records.best(listing.mode, crate::session::FULL_SPEED));
    let medal = info.medals.and_then(|scores| scores.earned_by(best.unwrap_or(0)));
    let picture = sprite(info.picture)
        .child(medal.map(|medal| medal_sprite("medal-small", Some(medal)).at(28., 0.)));
    let detail = [Some((info.blurb)()), medal.map(Medal::name)].into_iter().flatten();
    pictured(listing.mode.id, &(info.title)(), picture, run_with(choose, listing))
        .detail(detail.map(String::from).collect::<Vec<_>>().join(" "))
        .chosen(listing == setup.listing)
}

pub fn pictured(key: &str, title: &str, picture: Widget, on_press: Callback) -> Widget {
    blank_button(key, title)
        .on_press(on_press)
        .chosen_by_arrows()
        .gap(0.)
        .style(|node| {
            (node.flex_direction, node.min_width) = (FlexDirection::Column, px(50));
            (node.padding.left, node.padding.right, node.padding.top) = (px(3), px(3), px(3));
        })
        .children([picture, text(title).one_line()])
}

pub fn choose(
    In(listing): In<Listing>,
    mut control: RoundControl,
    mut preferences: ResMut<Preferences>,
) {
    preferences.set(&control.disk, listing.game.mode_preference(), listing.mode.id);
    control.offer(listing);
}
