//! Before a round: the modes, what to do, and Start.

use super::{Hud, menu_button, turns};
use crate::{
    board::Demo,
    input::action::{PAUSE, REPEAT},
    prelude::*,
    progress::Medal,
    screens::{
        chrome::{Chrome, footer, medal_sprite, remark},
        host_views::HostView,
    },
    session::{RoundSetup, waiting_in},
    store::{Origin, Preference},
};

pub fn page(
    chrome: Chrome,
    mut hud: Hud,
    (records, player, catalogue): (Res<Records>, Res<CurrentPlayer>, Res<Catalogue>),
    highlight: Highlight,
    mut demo: ResMut<Demo>,
) -> Widget {
    if let Some(page) = hud.views.take(HostView::Lobby) {
        return page;
    }
    let setup = hud.session.setup;
    let Listing { cabinet: game, mode, info } = setup.listing;
    let poster = catalogue.game(game.id).map(|it| (it.poster)(mode, &chrome.clock, &chrome.outfit));
    let poster = demo
        .0
        .take()
        .map_or(poster.unwrap_or_default().key("poster"), |it| it.key("demo"))
        .silent();

    let occasion = match setup.origin {
        Origin::Fresh | Origin::Seeded => None,
        Origin::Challenge { to_beat } => Some(match &hud.session.handed_by {
            Some(rival) => {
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
    let looked_at = game.listings().find(|listing| highlight.is_on(&listing.mode.id.to_string()));
    let family = chrome.prompts.device.family();
    let how = [PromptPart::Do(&REPEAT), PromptPart::Say(t!("lobby-repeat"))];
    let repeat = Widget::default()
        .key("repeat")
        .says(chrome.prompts.spoken(&how, family.or(Some(Family::Keys))));
    let blurb = text((looked_at.map_or(info, |listing| listing.info).blurb)()).ink(Ink::Orange);
    let hint = (game.hint)(mode, family);
    // A little one has the demo, which may show a simpler way than the hint does.
    let hint = match chrome.preferences.is_little_one() {
        true => Widget::default().says(chrome.prompts.spoken(&hint, family)),
        false => chrome.prompts.line(&hint, family),
    };
    let advice = [
        blurb.key("blurb"),
        hint.key("hint").style(|node| node.flex_shrink = 0.),
        repeat.style(|node| node.position_type = PositionType::Absolute),
    ];
    let body = list(top.into_iter().chain(advice.map(Widget::introduces)));

    let start = RoundRequest::offered().started().on_press();
    let buttons = footer(start_buttons(&setup, &records, Some(start)))
        .child(turns::guest_button(&hud.session, &chrome))
        .children(rules_and_menu(&chrome));
    let panel = chrome.panel(44.).gap(1.).children([chrome.title(&(game.title)()), body, buttons]);
    chrome.window().child(hud.view(None)).child(chrome.within_reach(panel))
}

/// Returns Start, which is disabled without a callback. If a round waits in this cabinet, Continue
/// comes first and is the bright one.
pub fn start_buttons(
    setup: &RoundSetup,
    records: &Records,
    on_start: Option<Callback>,
) -> Vec<Widget> {
    let is_night = matches!(setup.origin, Origin::Night { .. });
    let (can_start, on_start) = (on_start.is_some(), on_start.unwrap_or(Callback::new(|_| {})));
    // On a keyboard the same action is Escape, which leaves.
    let lead =
        |label, on_press| primary(label, on_press).icon(sprites::ICON_PLAY).pad_shortcut(&PAUSE);
    match waiting_in(setup.listing.cabinet, records).filter(|_| !is_night) {
        Some(waiting) => vec![
            lead(t!("continue"), RoundRequest::waiting(waiting.id).on_press()),
            button(t!("start"), on_start).icon(sprites::ICON_AGAIN).enabled(can_start),
        ],
        None => vec![lead(t!("start"), on_start).enabled(can_start)],
    }
}

/// Returns the two buttons that end a lobby's footer.
pub fn rules_and_menu(chrome: &Chrome) -> [Widget; 2] {
    let rules = labelled_icon_button(sprites::ICON_BOOK, t!("rules"), open(Screen::Rules));
    [rules, menu_button(chrome)]
}

/// Returns a button for each mode that stands alone, and one for each group.
fn modes(setup: &RoundSetup, records: &Records) -> Widget {
    let mut listings: Vec<_> = setup.listing.cabinet.listings().collect();
    listings
        .dedup_by(|next, first| first.info.group.is_some() && first.info.group == next.info.group);
    row().key("modes").wrapping().children(listings.into_iter().map(|listing| {
        let Some(group) = listing.info.group else { return mode_button(listing, setup, records) };
        let is_open = setup.listing.info.group == Some(group);
        let title = (group.title)();
        let on_press = run_with(choose, if is_open { setup.listing } else { listing });
        pictured(title.id, &title, sprite(group.picture), on_press).chosen(is_open)
    }))
}

pub fn mode_button(listing: Listing, setup: &RoundSetup, records: &Records) -> Widget {
    let info = listing.info;
    let medal = listing.best_medal(records);
    let picture = sprite(info.picture)
        .child(medal.map(|medal| medal_sprite(sprites::MEDAL_SMALL, Some(medal)).at(28., 0.)));
    let detail = [Some((info.blurb)()), medal.map(Medal::name)].into_iter().flatten();
    pictured(listing.mode.id, &(info.title)(), picture, run_with(choose, listing))
        .detail(detail.map(String::from).collect::<Vec<_>>().join(" "))
        .chosen(listing == setup.listing)
}

pub fn pictured(key: impl ToString, title: &str, picture: Widget, on_press: Callback) -> Widget {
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
    (mut preferences, disk): (ResMut<Preferences>, Res<DiskThread>),
    mut commands: Commands,
) {
    preferences.set(&disk, Preference::LastMode(listing.cabinet.id), &listing.mode.id.to_string());
    commands.trigger(RoundRequest::fresh(listing));
}
