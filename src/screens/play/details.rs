//! A result's figures, where it placed, and all else that can be done with it.

use crate::{
    prelude::*,
    progress::Earnings,
    screens::{
        chrome::{Chrome, figure},
        leaderboard, watch,
    },
    session::FULL_SPEED,
    share::night::Try,
    store::{Origin, Placing},
};

pub fn page(
    chrome: Chrome,
    session: Res<Session>,
    earnings: Res<Earnings>,
    records: Res<Records>,
    catalogue: Res<Catalogue>,
) -> Widget {
    let summary = session.summary();
    let score = figure(&t!("score"), session.round().outcome().score, TextStyle::Figure, Ink::Blue);
    let figures = summary
        .figures
        .iter()
        .map(|it| figure(&it.name, &it.value, TextStyle::Figure, Ink::Orange));
    let figures = line(false)
        .gap(chrome.theme.em.round() + 1.)
        .wrapping()
        .style(|node| (node.row_gap, node.justify_content) = (px(2), JustifyContent::SpaceEvenly))
        .children([score].into_iter().chain(figures).map(Widget::introduces));
    let lines = [text(placing(&session, earnings.placing)).ink(Ink::Green)]
        .into_iter()
        .chain(summary.insights.iter().map(note));
    let body = list(
        [note(session.setup.listing.title()), figures]
            .into_iter()
            .chain(lines.map(Widget::introduces)),
    );

    let night = match session.setup.origin {
        Origin::Night { date, .. } => Some(Try::of(&catalogue.night_legs(), date, &records.nights)),
        _ => None,
    };
    let modes = RoundRequest::fresh(session.setup.listing).on_press();
    // A replay or a code would give tonight's rounds away.
    let (is_night, can_share) = (night.is_some(), night.is_none_or(|night| night.is_finished()));
    let sharing = [
        labelled_icon_button(sprites::ICON_PLAY, t!("watch"), Callback::new(watch::this_round)),
        labelled_icon_button(sprites::ICON_SHARE, t!("share"), open(Screen::Share)),
    ];
    let of_the_mode = [
        labelled_icon_button(
            sprites::ICON_TROPHY,
            t!("leaderboard"),
            run_with(leaderboard::open, leaderboard::Tab::Everyone),
        ),
        button(t!("details-modes"), modes),
    ];
    let buttons = [can_share.then_some(sharing), (!is_night).then_some(of_the_mode)];
    chrome.page(t!("details"), 44., [body], buttons.into_iter().flatten().flatten())
}

fn placing(session: &Session, placing: Option<Placing>) -> Phrase {
    let ordinal = |number: u32| t!("ordinal", number = number).text;
    let speed = session.setup.speed;
    let board = match speed {
        FULL_SPEED => t!("details-board"),
        _ => t!("details-slowed-board", speed = speed),
    }
    .text;
    match (placing, session.setup.origin) {
        (Some(Placing { players: 1, own_rank, .. }), _) => {
            t!("details-alone", own = ordinal(own_rank), board = board)
        }
        (Some(Placing { rank, players, own_rank, .. }), _) => t!(
            "details-placed",
            rank = ordinal(rank),
            players = players,
            board = board,
            own = ordinal(own_rank)
        ),
        (None, Origin::Challenge { .. }) => t!("details-challenge"),
        (None, Origin::Night { .. }) => t!("details-night"),
        (None, Origin::Seeded) => t!("details-seeded"),
        (None, Origin::Fresh) => t!("details-unranked"),
    }
}
