//! What the catalogue holds of Nine Lives: a mode for each moon, and one for its quiet climb.

use super::{
    ID, cats,
    rules::{Climb, MOONS, ROOMS, Run, VERSIONS},
    unlocks,
};
use crate::{
    audio::tunes,
    catalogue::{
        Cabinet, Figure, Host, Listing, ModeInfo, Mood, Paragraph, Report, SeatNames, Summary,
        report_on,
    },
    input::action::CONFIRM,
    round::{Deal, HostRules, Hosted, Mode, Round, Tallies},
    stage::{SpriteId, sprites},
    text::{LazyPhrase, t},
    ui::PromptPart::*,
};

/// The moons' codes follow this one, and then those of their quiet climbs.
const FIRST_CODE: u8 = 32;

static MODES: [Mode; 2 * MOONS as usize] = [
    mode("lives:moon-1", 0),
    mode("lives:moon-2", 1),
    mode("lives:moon-3", 2),
    mode("lives:moon-4", 3),
    mode("lives:moon-5", 4),
    mode("lives:quiet-1", 5),
    mode("lives:quiet-2", 6),
    mode("lives:quiet-3", 7),
    mode("lives:quiet-4", 8),
    mode("lives:quiet-5", 9),
];

const MOON_RULES: [(SpriteId, LazyPhrase); MOONS as usize] = [
    (sprites::MODE_LIVES_1, || t!("lives-moon-1-rule")),
    (sprites::MODE_LIVES_2, || t!("lives-moon-2-rule")),
    (sprites::MODE_LIVES_3, || t!("lives-moon-3-rule")),
    (sprites::MODE_LIVES_4, || t!("lives-moon-4-rule")),
    (sprites::MODE_LIVES_5, || t!("lives-moon-5-rule")),
];

const HELP: &[Paragraph] = &[
    (sprites::DOOR_CAT, || t!("lives-help-rooms")),
    (sprites::SWEET, || t!("lives-help-sweets")),
    (sprites::CHARM_PUMPKIN, || t!("lives-help-charms")),
    (sprites::ICON_HEART, || t!("lives-help-lives")),
    (sprites::ICON_FISH, || t!("lives-help-fish")),
    (sprites::ICON_HAUNTED, || t!("lives-help-doors")),
    (sprites::BOSS_FOG_SMALL, || t!("lives-help-bosses")),
    (sprites::MOON, || t!("lives-help-moons")),
];

pub static HOST: Host = Host {
    cabinet: Cabinet {
        id: ID,
        title: || t!("lives-title"),
        modes: &[
            info(0, || t!("lives-moon", moon = 1)),
            info(1, || t!("lives-moon", moon = 2)),
            info(2, || t!("lives-moon", moon = 3)),
            info(3, || t!("lives-moon", moon = 4)),
            info(4, || t!("lives-moon", moon = 5)),
            info(5, || t!("lives-quiet-moon", moon = 1)),
            info(6, || t!("lives-quiet-moon", moon = 2)),
            info(7, || t!("lives-quiet-moon", moon = 3)),
            info(8, || t!("lives-quiet-moon", moon = 4)),
            info(9, || t!("lives-quiet-moon", moon = 5)),
        ],
        hint: |_, family| vec![family.map_or(Point, |_| Do(&CONFIRM)), Say(t!("lives-hint"))],
        report: report_on::<Run>,
        sprite: sprites::CABINET_LIVES,
        backdrop: sprites::SCENE_LIGHTHOUSE,
        music: tunes::LIGHTHOUSE,
    },
    icon: sprites::ICON_LIGHTHOUSE,
    sign: || t!("lives-signboard"),
    sign_top: 46.,
    lock: Some(unlocks::lock),
    pick_seed: Some(cats::pick_seed),
};

const fn mode(id: &str, place: u8) -> Mode {
    Mode::new(id, FIRST_CODE + place, deal).timed(place < MOONS).waiting().versions(VERSIONS)
}

const fn info(place: usize, title: LazyPhrase) -> ModeInfo {
    let (picture, blurb) = MOON_RULES[place % MOONS as usize];
    let medals = &[[1_500, 5_000, 15_000], [2_000, 15_000, 75_000]];
    ModeInfo { mode: &MODES[place], title, blurb, help: HELP, picture, medals, group: None }
}

/// Returns a mode's moon, counted from 1.
pub fn moon_of(mode: &Mode) -> u8 {
    (mode.code - FIRST_CODE) % MOONS + 1
}

fn deal(Deal { rules, seed, rulebook }: Deal) -> Box<dyn Round> {
    let (moon, is_quiet) = (moon_of(rules.mode), !rules.mode.timed);
    Box::new(Hosted::new(Run::new(Climb::new(
        seed,
        rules.version(),
        moon,
        is_quiet,
        &rulebook.rooms,
    ))))
}

/// Returns the moon after this one, on the same kind of climb.
pub fn next_moon(listing: Listing) -> Option<Listing> {
    let next = HOST.cabinet.listings().skip_while(|it| *it != listing).nth(1);
    next.filter(|next| moon_of(next.mode) > 1)
}

impl Report for Run {
    fn figures(&self, _: &SeatNames) -> Vec<Figure> {
        vec![Figure::new(t!("lives"), self.lives())]
    }

    fn summary(&self, _: &Tallies, _: &SeatNames) -> Summary {
        let (headline, mood) = match (self.is_won(), self.lives()) {
            (true, _) => (t!("lives-won"), Mood::Won),
            (_, 0) => (t!("cards-result-no-lives"), Mood::Defeated),
            _ => (t!("lives-stopped"), Mood::Defeated),
        };
        let best_payment = self.outcome().tallies["best_payment"];
        let figures = vec![
            Figure::new(
                t!("lives-rooms"),
                t!("part-of-whole", part = self.room().min(ROOMS), whole = ROOMS),
            ),
            Figure::new(t!("lives-tally-height"), self.height()),
            Figure::new(t!("lives"), self.lives()),
            Figure::new(t!("lives-best-payment"), best_payment),
        ];
        Summary { headline: headline.into(), mood, figures, ..Summary::default() }
    }
}
