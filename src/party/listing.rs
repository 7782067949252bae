//! What the catalogue holds of an evening. It is put together at the start, from the games' modes.

use super::{ID, rules::Evening};
use crate::{
    input::action::CONFIRM,
    round::{Deal, Live, Mode, Outcome, Rules, Tallies},
    session::{
        Catalogue, Figure, Game, Host, ModeInfo, Mood, Report, SeatNames, Summary, report_on,
    },
    text::{self, t},
    ui::{PromptPart::*, Widget},
};

pub fn game(catalogue: &Catalogue) -> &'static Game {
    let modes = &*catalogue.parties().map(|info| info.mode).collect::<Vec<_>>().leak();
    let deal: &Deal = Box::leak(Box::new(move |seed| Live::boxed(Evening::new(seed, modes))));
    let mode = Mode {
        id: "party:evening",
        code: 24,
        timed: true,
        ranked: false,
        versions: vec![deal].leak(),
    };
    let mut help = vec![
        ("icon-party", (|| t!("party-help-join")) as text::LazyPhrase),
        ("sweet", || t!("party-help-sweets")),
        ("icon-pass", || t!("party-help-pass")),
    ];
    for info in catalogue.parties() {
        help.extend([(info.picture, info.blurb), ("icon-helping", info.help)]);
    }
    let info = ModeInfo {
        mode: Box::leak(Box::new(mode)),
        title: || t!("party-evening"),
        blurb: || t!("party-blurb"),
        help: help.leak(),
        picture: "mode-party-three",
        medals: None,
        group: None,
    };
    Box::leak(Box::new(Game {
        id: ID,
        title: || t!("party-title"),
        modes: vec![info].leak(),
        actions: &[],
        hint: |_, family| vec![family.map_or(Point, |_| Do(&CONFIRM)), Say(t!("party-to-join"))],
        poster: |_, _, _| Widget::default(),
        report: report_on::<Evening>,
        cabinet: "cabinet-party",
        backdrop: "scene-party",
        music: "party",
        night: None,
        party: None,
        rooms: None,
        host: Some(Host {
            icon: "icon-party",
            signboard: (26., || t!("party-signboard")),
            fresh_seed: |_| rand::random(),
        }),
    }))
}

impl Report for Evening {
    fn figures(&self, _: &SeatNames) -> Vec<Figure> {
        Vec::new()
    }

    fn summary(&self, _: &Tallies, names: &SeatNames) -> Summary {
        let rounds = self.outcome().tallies[Outcome::PARTS];
        let sweets =
            self.lineup().taken().map(|seat| Figure::new(names.of(seat), self.sweets(seat)));
        Summary {
            headline: t!("party-over").into(),
            mood: if self.winners().next().is_some() { Mood::Won } else { Mood::Even },
            figures: [Figure::new(t!("leaderboard-rounds"), rounds)]
                .into_iter()
                .chain(sweets)
                .collect(),
            ..Summary::default()
        }
    }
}
