//! The best players of each mode, and the player's own page.

use bevy::prelude::*;

use super::{
    chrome::{Chrome, carousel, figure, rank_mark, turned},
    watch,
};
use crate::{
    catalogue::Listing,
    games,
    keeper::{Keeper, Profile, Zone},
    navigation::Screen,
    session::{FULL_SPEED, Session},
    store::{Board, Leaderboard, Personal, Row},
    ui::{AddPage, Announce, Deed, Ink, Voice, Widget, kit::*},
};

const SPEEDS: [u8; 6] = [100, 90, 80, 70, 60, 50];
const PLACES_ON_SHOW: u32 = 8;
const CHART_HEIGHT: f32 = 26.;

pub fn plugin(app: &mut App) {
    app.insert_resource(Browsing {
        listing: Listing::default(),
        speed: FULL_SPEED,
        personal: false,
    })
    .init_resource::<Fetched>()
    .add_page(Screen::Leaderboard, leaderboard)
    .add_systems(
        Update,
        fetch.run_if(in_state(Screen::Leaderboard).and_then(resource_changed::<Browsing>)),
    );
}

#[derive(Resource, Clone, Copy)]
struct Browsing {
    listing: Listing,
    speed: u8,
    personal: bool,
}

/// The last answer. It stays on show for the frame or two that the next one takes.
#[derive(Resource, Default)]
struct Fetched(Option<(Leaderboard, Personal)>);

pub fn open(
    session: Res<Session>,
    mut commands: Commands,
    mut navigator: crate::navigation::Navigator,
) {
    let (listing, speed) = (session.ticket.listing, session.ticket.speed);
    let listing = if listing.mode.ranked { listing } else { listing.game.default_listing() };
    commands.insert_resource(Browsing { listing, speed, personal: false });
    commands.insert_resource(Fetched::default());
    navigator.open(Screen::Leaderboard);
}

fn fetch(browsing: Res<Browsing>, profile: Res<Profile>, keeper: Res<Keeper>) {
    let speed = if browsing.listing.mode.timed { browsing.speed } else { FULL_SPEED };
    let (board, player) =
        (Board { mode: browsing.listing.mode.id.into(), speed }, profile.player.id);
    keeper.ask(
        move |files| {
            (files.store.leaderboard(&board, player), files.store.personal(&board, player))
        },
        |answer, world| world.resource_mut::<Fetched>().0 = Some(answer),
    );
}

fn browse(to: Browsing) -> Deed {
    Deed::new(move |world| {
        *world.resource_mut() = to;
        world.write_message(Announce(to.listing.title()));
    })
}

fn leaderboard(
    chrome: Chrome,
    browsing: Res<Browsing>,
    fetched: Res<Fetched>,
    profile: Res<Profile>,
    zone: Res<Zone>,
) -> Widget {
    let now = *browsing;
    let Listing { game, mode } = now.listing;
    let modes: Vec<_> = game.listings().filter(|listing| listing.mode.ranked).collect();
    let other_game = |by| turned(games::ALL, |it| it.id == game.id, by).default_listing();
    let ems = |ems: f32| (chrome.theme.em * ems + 44.).ceil();
    let pickers =
        row().key("pickers").wrapping().gap(8.).style(|node| node.row_gap = px(2)).children([
            carousel("game", game.title, |by| browse(Browsing { listing: other_game(by), ..now }))
                .width(ems(12.5)),
            carousel("mode", mode.title, |by| {
                browse(Browsing { listing: turned(&modes, |it| it.mode == mode, by), ..now })
            })
            .width(ems(6.)),
        ]);

    let entry = |row: &Row, key: &str| entry(row, key, now.personal, &chrome, &profile, &zone);
    let empty = || {
        let cat = profile.dress_cat("cat-asleep", chrome.ambience.beat(1.));
        let invitation = [cat, note("No ranked rounds yet. Go and wake the cat!")];
        vec![list(invitation.into_iter().chain(vacancies(0, &chrome).take(5)))]
    };
    let body = match &fetched.0 {
        None => Vec::new(),
        Some((_, own)) if now.personal && !own.best.is_empty() => {
            vec![list(
                [progress(own)].into_iter().chain(own.best.iter().map(|row| entry(row, "own"))),
            )]
        }
        Some((board, _)) if !now.personal && !board.top.is_empty() => {
            // Below the list, the player's own row cannot scroll away.
            let pinned = board.own.as_ref().filter(|_| board.top.len() > 3);
            let pinned =
                pinned.map(|own| row().full_width().pad(3., 0.).child(entry(own, "pinned").grow()));
            [list(
                board
                    .top
                    .iter()
                    .map(|row| entry(row, "top"))
                    .chain(vacancies(board.top.len(), &chrome)),
            )]
            .into_iter()
            .chain(pinned)
            .collect()
        }
        Some(_) => empty(),
    };
    // As tall whatever it holds, so that the buttons stay under the pointer.
    let body = column().key("rows").gap(1.).full_width().children(body).style(|node| {
        (node.height, node.min_height, node.flex_shrink) = (px(chrome.theme.em * 32.), px(0), 1.);
        node.justify_content = JustifyContent::Start;
    });
    let speed = turned(&SPEEDS, |speed| *speed == now.speed, 1);
    let speed =
        button(format!("Speed {}%", now.speed), browse(Browsing { speed, ..now })).key("speed");
    let tabs = [("Everyone", false), ("Just me", true)].map(|(label, personal)| {
        choice(label, now.personal == personal, browse(Browsing { personal, ..now }))
    });
    chrome.page(
        "Leaderboard",
        44.,
        [pickers, body],
        tabs.into_iter().chain(mode.timed.then_some(speed)),
    )
}

fn entry(
    row: &Row,
    key: &str,
    personal: bool,
    chrome: &Chrome,
    profile: &Profile,
    zone: &Zone,
) -> Widget {
    let (name, mine) = (row.name.as_str(), !personal && row.player == profile.player.id);
    let date = zone.date_of(row.finished_at).strftime("%-d %b %Y").to_string();
    line(mine)
        .pad(4., 1.)
        .key(format!("{key} {}", row.rank))
        .pressable(
            format!("{}. {name}, {}, {date}", row.rank, row.score),
            watch::stored_round(row.round, row.name.clone()),
        )
        .detail("Watch this round")
        .children([
            rank_mark(row.rank, &chrome.theme),
            text(name).ink(if mine { Ink::Yellow } else { Ink::Bone }).left().grow(),
            note(date).one_line(),
            cell(42., words(row.score.to_string(), Voice::Heading).ink(Ink::Blue).one_line())
                .style(|node| node.justify_content = JustifyContent::End),
            sprite("icon-play"),
        ])
}

/// Places still to be taken, so that a short board does not look like a broken one.
fn vacancies(taken: usize, chrome: &Chrome) -> impl Iterator<Item = Widget> {
    (taken as u32 + 1..=PLACES_ON_SHOW).map(|rank| {
        let parts = [rank_mark(rank, &chrome.theme), spacer()];
        line(false)
            .tint(Color::WHITE.with_alpha(0.3))
            .style(|node| node.min_height = px(16))
            .children(parts)
            .silent()
    })
}

fn progress(own: &Personal) -> Widget {
    let average = own.recent.iter().map(|score| f64::from(*score)).sum::<f64>()
        / own.recent.len().max(1) as f64;
    let top = own.recent.iter().copied().max().unwrap_or(0).max(1);
    let bars = own.recent.iter().map(|&score| {
        let height = (score as f32 / top as f32 * CHART_HEIGHT).round().max(1.);
        fill(if score == top { Ink::Yellow } else { Ink::Blue }.colour(false)).size(4., height)
    });
    let scores: Vec<_> = own.recent.iter().map(i32::to_string).collect();
    let chart =
        framed("field").pad(4., 3.).gap(1.).size(107., CHART_HEIGHT + 7.).children(bars).style(
            |node| {
                (node.align_items, node.justify_content) = (AlignItems::End, JustifyContent::Start);
            },
        );
    row().key("progress").gap(10.).wrapping().style(|node| node.row_gap = px(2)).children([
        figure("Rounds", own.played, Voice::Heading, Ink::Orange),
        figure("Recent average", format!("{average:.1}"), Voice::Heading, Ink::Orange),
        chart.says(format!("Recent scores, oldest first: {}", scores.join(", "))),
    ])
}
