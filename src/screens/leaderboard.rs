//! The household at a glance, the best players of each mode, and the player's own page.

use super::{
    chrome::{Chrome, carousel, figure, medal_sprite, rank_mark, turned},
    dates,
    household::{self, Household},
    watch,
};
use crate::{
    catalogue::Cabinet,
    prelude::*,
    profile::LocalZone,
    progress::Medal,
    session::FULL_SPEED,
    store::{Fault, Leaderboard, LeaderboardKey, Personal, Row},
    text,
    ui::{Announce, Focus},
};

const SPEEDS: [u8; 6] = [100, 90, 80, 70, 60, 50];
const CHART_HEIGHT: f32 = 26.;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fetched>().add_page(Screen::Leaderboard, leaderboard).add_systems(
        Update,
        fetch.run_if(
            in_state(Screen::Leaderboard).and_then(resource_exists_and_changed::<Browsing>),
        ),
    );
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Household,
    Everyone,
    Own,
}

impl Tab {
    fn label(self) -> Phrase {
        match self {
            Self::Household => t!("household"),
            Self::Everyone => t!("leaderboard-everyone"),
            Self::Own => t!("leaderboard-own"),
        }
    }
}

#[derive(Resource, Clone, Copy)]
struct Browsing {
    listing: Listing,
    speed: u8,
    tab: Tab,
    /// The scores on show are of the rules this many versions before today's.
    versions_back: u8,
}

impl Browsing {
    fn version(self) -> u8 {
        self.listing.mode.versions.saturating_sub(self.versions_back).max(1)
    }
}

/// The last answer. It stays on show for the frame or two that the next one takes.
#[derive(Resource, Default)]
struct Fetched(Option<Result<(Leaderboard, Personal), Fault>>);

/// The first ranked mode of each game that has one.
fn boards(catalogue: &Catalogue) -> Vec<Listing> {
    let first = |cabinet: &'static Cabinet| cabinet.listings().find(|listing| listing.mode.ranked);
    catalogue.cabinets().filter_map(first).collect()
}

pub fn open(
    In(tab): In<Tab>,
    (session, catalogue): (Res<Session>, Res<Catalogue>),
    mut commands: Commands,
    mut navigator: Navigator,
) {
    let (listing, speed) = (session.setup.listing, session.setup.speed);
    let listing = match listing.mode.ranked {
        true => listing,
        false => turned(&boards(&catalogue), |it| it.cabinet.id == listing.cabinet.id, 0),
    };
    let versions_back = session.setup.listing.mode.versions - session.setup.rules.version();
    commands.insert_resource(Browsing { listing, speed, tab, versions_back });
    commands.insert_resource(Fetched::default());
    navigator.open(Screen::Leaderboard);
}

fn fetch(browsing: Res<Browsing>, player: Res<CurrentPlayer>, disk: Res<DiskThread>) {
    let speed = if browsing.listing.mode.timed { browsing.speed } else { FULL_SPEED };
    let (mode, rules_version) = (browsing.listing.mode.id, browsing.version());
    let (key, player) = (LeaderboardKey { mode, rules_version, speed }, player.id);
    disk.ask(
        move |storage| {
            Ok((storage.store.leaderboard(&key, player)?, storage.store.personal(&key, player)?))
        },
        |answer, world| world.resource_mut::<Fetched>().0 = Some(answer),
    );
}

fn browse(to: Browsing) -> Callback {
    Callback::new(move |world| {
        *world.resource_mut() = to;
        let title = if to.tab == Tab::Household { to.tab.label() } else { to.listing.title() };
        world.write_message(Announce::new(title));
    })
}

fn tabs(now: Browsing) -> [Widget; 3] {
    [Tab::Household, Tab::Everyone, Tab::Own]
        .map(|tab| choice(tab.label(), now.tab == tab, browse(Browsing { tab, ..now })))
}

fn household_page(
    now: Browsing,
    household: &Household,
    catalogue: &Catalogue,
    chrome: &Chrome,
) -> Widget {
    let to_board = |listing| {
        let browse =
            browse(Browsing { listing, speed: FULL_SPEED, tab: Tab::Everyone, versions_back: 0 });
        Callback::new(move |world| {
            browse.call(world);
            world.resource_mut::<Focus>().move_to(Tab::Everyone.label().id);
        })
    };
    let rows = household::rows(household, catalogue, chrome, to_board);
    chrome.page(t!("leaderboard"), 44., [list(rows)], tabs(now))
}

fn leaderboard(
    chrome: Chrome,
    (browsing, fetched, household): (Res<Browsing>, Res<Fetched>, Res<Household>),
    (player, zone, catalogue): (Res<CurrentPlayer>, Res<LocalZone>, Res<Catalogue>),
) -> Widget {
    let (now, is_personal) = (*browsing, browsing.tab == Tab::Own);
    if now.tab == Tab::Household {
        return household_page(now, &household, &catalogue, &chrome);
    }
    let Listing { cabinet: game, mode, info } = now.listing;
    let modes: Vec<_> = game.listings().filter(|listing| listing.mode.ranked).collect();
    let other_game = |by| turned(&boards(&catalogue), |it| it.cabinet.id == game.id, by);
    let other_mode = |by| turned(&modes, |it| it.mode == mode, by);
    let arrows = (2. * chrome.theme.target + 8.).max(44.);
    let ems =
        |ems: f32| (chrome.theme.em * ems + arrows).ceil().min(chrome.theme.measure(44.) - 16.);
    let pickers =
        row().key("pickers").wrapping().gap(8.).style(|node| node.row_gap = px(2)).children([
            carousel([t!("previous-game"), t!("next-game")], &(game.title)(), |by| {
                browse(Browsing { listing: other_game(by), ..now })
            })
            .width(ems(12.5)),
            carousel([t!("previous-mode"), t!("next-mode")], &(info.title)(), |by| {
                browse(Browsing { listing: other_mode(by), ..now })
            })
            .width(ems(6.)),
        ]);

    let entry = |row: &Row, key: &str| {
        entry(row, key, now, !is_personal && row.player == player.id, &chrome, &zone)
    };
    let why_not = || note(t!("leaderboard-fresh-only"));
    let body = match &fetched.0 {
        None => Vec::new(),
        Some(Err(fault)) => vec![list([
            chrome.cat(sprites::CAT_SULK, 2),
            text(t!("leaderboard-unreadable", cause = fault.to_string())).ink(Ink::Red),
        ])],
        Some(Ok((_, own))) if is_personal && !own.best.is_empty() => {
            vec![list(
                [progress(own)]
                    .into_iter()
                    .chain(own.best.iter().map(|row| entry(row, "own")))
                    .chain([why_not()]),
            )]
        }
        Some(Ok((board, _))) if !is_personal && !board.top.is_empty() => {
            // Below the list, the player's own row cannot scroll away.
            let pinned = board.own.as_ref().filter(|_| board.top.len() > 3);
            let pinned =
                pinned.map(|own| row().full_width().pad(3., 0.).child(entry(own, "pinned").grow()));
            let cat = (board.top.len() < 3).then(|| chrome.cat(sprites::CAT_SMUG, 2));
            [list(board.top.iter().map(|row| entry(row, "top")).chain(cat).chain([why_not()]))]
                .into_iter()
                .chain(pinned)
                .collect()
        }
        Some(_) => {
            vec![list([
                chrome.cat(sprites::CAT_ASLEEP, 4),
                text(t!("leaderboard-empty")),
                why_not(),
            ])]
        }
    };
    // As tall whatever it holds, so that the buttons stay under the pointer.
    let body = column().key("rows").gap(1.).full_width().children(body).style(|node| {
        (node.height, node.min_height, node.flex_shrink) = (px(chrome.theme.em * 18.), px(0), 1.);
    });
    let medals = info.medals.first().map(|_| {
        let target = |(medal, least): (Medal, i32)| {
            row().children([
                medal_sprite(sprites::MEDAL_SMALL, Some(medal)),
                text(least.to_string()).one_line(),
            ])
        };
        let spoken = |(medal, least): (Medal, i32)| named_value(&medal.name(), &least.to_string());
        let medals = now.listing.medals(now.version());
        row()
            .key("medals")
            .gap(10.)
            .children(medals.clone().map(target))
            .says(text::list(medals.map(spoken)))
    });
    let speed = turned(&SPEEDS, |speed| *speed == now.speed, 1);
    let speed =
        button(t!("leaderboard-speed", speed = now.speed), browse(Browsing { speed, ..now }));
    let earlier = Browsing { versions_back: (now.versions_back + 1) % mode.versions, ..now };
    let rules = button(t!("leaderboard-rules", version = now.version()), browse(earlier));
    chrome.page(
        t!("leaderboard"),
        44.,
        [pickers].into_iter().chain(medals).chain([body]),
        tabs(now)
            .into_iter()
            .chain(mode.timed.then_some(speed))
            .chain((mode.versions > 1).then_some(rules)),
    )
}

fn entry(
    row: &Row,
    key: &str,
    browsing: Browsing,
    is_own: bool,
    chrome: &Chrome,
    zone: &LocalZone,
) -> Widget {
    let (name, date) = (row.name.as_str(), dates::short(zone.date_of(row.finished_at)).text);
    let medal = browsing.listing.medal_for(row.score, browsing.version());
    let spoken = t!(
        "leaderboard-row",
        rank = row.rank,
        name = name,
        score = row.score,
        date = date.as_str()
    );
    line(is_own)
        .pad(4., 1.)
        .pressable(format!("{key} {}", row.rank), spoken)
        .on_press(watch::stored_round(row.round, row.name.clone()))
        .detail(text::list(medal.map(Medal::name).into_iter().chain([t!("leaderboard-watch")])))
        .children([
            rank_mark(row.rank, &chrome.theme),
            chrome.faces.of(row.player).small(),
            text(name).ink(if is_own { Ink::Yellow } else { Ink::Bone }).left().grow(),
        ])
        .child(note(date).one_line())
        .children([
            cell(42., words(row.score.to_string(), TextStyle::Heading).ink(Ink::Blue).one_line())
                .style(|node| node.justify_content = JustifyContent::End),
            medal_sprite(sprites::MEDAL_SMALL, medal),
            sprite(sprites::ICON_PLAY),
        ])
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
    let chart = framed(sprites::FIELD)
        .pad(4., 3.)
        .gap(1.)
        .size(107., CHART_HEIGHT + 7.)
        .children(bars)
        .style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::End, JustifyContent::Start);
        });
    row().key("progress").gap(10.).wrapping().style(|node| node.row_gap = px(2)).children([
        figure(&t!("leaderboard-rounds"), own.played, TextStyle::Heading, Ink::Orange),
        figure(
            &t!("leaderboard-average"),
            format!("{average:.1}"),
            TextStyle::Heading,
            Ink::Orange,
        ),
        chart.says(t!("leaderboard-recent", scores = text::list(scores))),
    ])
}
