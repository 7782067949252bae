//! What the catalogue holds of a run. It is put together at the start, from the games' rooms.

use super::{
    ID,
    rules::{Climb, FIRST_RUNS, MOONS, ROOMS, Run},
};
use crate::{
    input::action::CONFIRM,
    profile::Records,
    round::{Deal, Live, Mode, Rules, Seed, Tallies, room::Rooms},
    session::{
        Catalogue, Figure, Game, Host, MedalScores, ModeInfo, Mood, Paragraph, Report, SeatNames,
        Summary, report_on,
    },
    text::{LazyPhrase, t},
    ui::{PromptPart::*, Widget},
};

const FIRST_CODE: u8 = 32;
const MEDALS: MedalScores = MedalScores([1_500, 5_000, 15_000]);

struct Moon {
    /// Of its climb, and of its quiet climb.
    ids: [&'static str; 2],
    titles: [LazyPhrase; 2],
    rule: LazyPhrase,
    picture: &'static str,
}

macro_rules! moon {
    ($number:literal, $rule:literal) => {
        Moon {
            ids: [concat!("lives:moon-", $number), concat!("lives:quiet-", $number)],
            titles: [
                || t!("lives-moon", moon = $number),
                || t!("lives-quiet-moon", moon = $number),
            ],
            rule: || t!($rule),
            picture: concat!("mode-lives-", $number),
        }
    };
}

static ALL_MOONS: [Moon; MOONS as usize] = [
    moon!(1, "lives-moon-1-rule"),
    moon!(2, "lives-moon-2-rule"),
    moon!(3, "lives-moon-3-rule"),
    moon!(4, "lives-moon-4-rule"),
    moon!(5, "lives-moon-5-rule"),
];

const HELP: &[Paragraph] = &[
    ("door-cat", || t!("lives-help-rooms")),
    ("sweet", || t!("lives-help-sweets")),
    ("charm-pumpkin", || t!("lives-help-charms")),
    ("icon-heart", || t!("lives-help-lives")),
    ("boss-fog-small", || t!("lives-help-bosses")),
    ("moon", || t!("lives-help-moons")),
];

/// The five moons, and then their quiet climbs.
pub fn game(catalogue: &Catalogue) -> &'static Game {
    let games = &*catalogue.all().iter().filter_map(|game| game.rooms).collect::<Vec<_>>().leak();
    let modes = [false, true]
        .into_iter()
        .flat_map(|is_quiet| (1..=MOONS).map(move |moon| mode(moon, is_quiet, games)));
    Box::leak(Box::new(Game {
        id: ID,
        title: || t!("lives-title"),
        modes: modes.collect::<Vec<_>>().leak(),
        actions: &[],
        hint: |_, family| vec![family.map_or(Point, |_| Do(&CONFIRM)), Say(t!("lives-hint"))],
        poster: |_, _, _| Widget::default(),
        report: report_on::<Run>,
        cabinet: "cabinet-lives",
        backdrop: "scene-lighthouse",
        music: "lighthouse",
        night: None,
        party: None,
        rooms: None,
        host: Some(Host {
            icon: "icon-lighthouse",
            signboard: (46., || t!("lives-signboard")),
            fresh_seed,
        }),
    }))
}

fn mode(number: u8, is_quiet: bool, games: &'static [&'static Rooms]) -> ModeInfo {
    let moon = &ALL_MOONS[usize::from(number - 1)];
    let versions = (1..=Climb::latest_version(games)).map(|version| -> &Deal {
        Box::leak(Box::new(move |seed| {
            Live::boxed(Run::new(Climb::new(seed, version, number, is_quiet, games)))
        }))
    });
    let mode = Mode {
        id: moon.ids[usize::from(is_quiet)],
        code: FIRST_CODE + MOONS * u8::from(is_quiet) + number - 1,
        timed: !is_quiet,
        ranked: true,
        versions: versions.collect::<Vec<_>>().leak(),
    };
    ModeInfo {
        mode: Box::leak(Box::new(mode)),
        title: moon.titles[usize::from(is_quiet)],
        blurb: moon.rule,
        help: HELP,
        picture: moon.picture,
        medals: Some(MEDALS),
        group: None,
    }
}

/// The best of a tally over all the player's runs.
pub fn best_ever(records: &Records, tally: &str) -> i64 {
    let is_of_a_run = |mode: &str| mode.split(':').next() == Some(ID);
    let totals = records.totals.iter().filter(|it| it.name == tally && is_of_a_run(&it.mode));
    totals.map(|total| total.best).max().unwrap_or(0)
}

/// Runs are first runs until one has got past a boss.
fn fresh_seed(records: &Records) -> Seed {
    match best_ever(records, "bosses") {
        0 => rand::random_range(FIRST_RUNS..=Seed::MAX),
        _ => rand::random_range(0..FIRST_RUNS),
    }
}

impl Report for Run {
    fn figures(&self, _: &SeatNames) -> Vec<Figure> {
        vec![Figure::new(t!("lives"), self.lives())]
    }

    fn summary(&self, _: &Tallies, _: &SeatNames) -> Summary {
        let (headline, mood) = match (self.is_won(), self.lives()) {
            (true, _) => (t!("lives-won"), Mood::Won),
            (_, 0) => (t!("cards-result-no-lives"), Mood::Lost),
            _ => (t!("lives-stopped"), Mood::Even),
        };
        let best_payment = self.outcome().tallies["best_payment"];
        let figures = vec![
            Figure::new(t!("lives-rooms"), t!("part-of-whole", part = self.room(), whole = ROOMS)),
            Figure::new(t!("lives"), self.lives()),
            Figure::new(t!("lives-best-payment"), best_payment),
        ];
        Summary { headline: headline.into(), mood, figures, ..Summary::default() }
    }
}
