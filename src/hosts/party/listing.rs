//! What the catalogue holds of Party Night.

use super::{ID, rules::Evening};
use crate::{
    audio::tunes,
    catalogue::{
        Cabinet, Figure, Host, ModeInfo, Mood, Paragraph, Report, SeatNames, Summary, report_on,
    },
    input::action::CONFIRM,
    prelude::*,
    round::{Hosted, Mode, Tallies},
    screens::{chrome::section, rules::paragraphs},
    ui::PromptPart::*,
};

static EVENING: Mode = Mode::new("party:evening", 24, |deal| {
    Box::new(Hosted::new(Evening::new(deal.seed, &deal.rulebook.party_modes)))
})
.timed(true)
.unranked()
.waiting()
.for_household()
.versions(2);

const HELP: &[Paragraph] = &[
    (sprites::ICON_PARTY, || t!("party-help-join")),
    (sprites::SWEET, || t!("party-help-sweets")),
    (sprites::ICON_PASS, || t!("party-help-pass")),
];

pub static HOST: Host = Host {
    cabinet: Cabinet {
        id: ID,
        title: || t!("party-title"),
        modes: &[ModeInfo {
            mode: &EVENING,
            title: || t!("party-evening"),
            blurb: || t!("party-blurb"),
            help: HELP,
            picture: sprites::MODE_PARTY_SHORT,
            medals: &[],
            group: None,
        }],
        hint: |_, family| vec![family.map_or(Point, |_| Do(&CONFIRM)), Say(t!("party-to-join"))],
        report: report_on::<Evening>,
        sprite: sprites::CABINET_PARTY,
        backdrop: sprites::SCENE_PARTY,
        music: tunes::PARTY,
    },
    icon: sprites::ICON_PARTY,
    sign: || t!("party-signboard"),
    sign_top: 26.,
    lock: None,
    pick_seed: None,
};

/// The rules page explains the evening, and then each of its games.
pub fn rules(catalogue: Res<Catalogue>) -> Widget {
    let games = catalogue.parties().map(|info| {
        let about = paragraphs(&[(info.picture, info.blurb), (sprites::ICON_HELPING, info.help)]);
        column().key(info.mode.code).full_width().children([section((info.title)()), about])
    });
    column().full_width().child(paragraphs(HELP)).children(games)
}

impl Report for Evening {
    fn figures(&self, _: &SeatNames) -> Vec<Figure> {
        Vec::new()
    }

    fn summary(&self, _: &Tallies, names: &SeatNames) -> Summary {
        let (line_up, rounds) =
            (self.line_up(), Figure::new(t!("leaderboard-rounds"), self.progress().0));
        let sweets =
            line_up.taken().map(|it| Figure::new(names.at_party(it, line_up), self.sweets(it)));
        Summary {
            headline: t!("party-over").into(),
            mood: if self.winners().next().is_some() { Mood::Won } else { Mood::Even },
            figures: [rounds].into_iter().chain(sweets).collect(),
            ..Summary::default()
        }
    }
}
