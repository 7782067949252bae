//! The page that takes a result's place: the visitor's name, their score and their place tonight.

use super::{
    is_classic, on_the_porch,
    tonight::{Tonight, entry},
};
use crate::{
    input::action::BACK,
    prelude::*,
    progress::Earnings,
    screens::chrome::{Chrome, figure, footer},
    session::RoundControl,
    ui::AmendPages,
};

const LEADERS: u32 = 3;

pub fn plugin(app: &mut App) {
    app.replace_page(on_the_porch.and_then(in_state(Phase::Result)).and_then(is_classic), page);
}

fn page(
    chrome: Chrome,
    (session, earnings, tonight): (Res<Session>, Res<Earnings>, Res<Tonight>),
    visitor: Res<CurrentPlayer>,
) -> Widget {
    let score = session.round().outcome().score;
    let scores = row().key("scores").gap(14.).wrapping().children([
        chrome.faces.of(visitor.id).large(),
        figure(&t!("score"), score, TextStyle::Huge, Ink::Blue).introduces(),
        chrome.cat(if score > 0 { sprites::CAT_CHEER } else { sprites::CAT_SMUG }, 1),
    ]);
    let place = earnings.placing.map(|placing| {
        let rank = t!("ordinal", number = placing.rank).text;
        text(t!("porch-place", rank = rank, players = placing.players)).ink(Ink::Green).introduces()
    });
    let rows = tonight.board(session.setup.listing.cabinet.id).into_iter().flat_map(|board| {
        let own = board.own.iter().filter(|own| own.rank > LEADERS && own.player == visitor.id);
        board.top.iter().take(LEADERS as usize).chain(own)
    });
    let rows = rows.map(|row| entry(row, row.player == visitor.id, &chrome));
    let body = list(
        [scores].into_iter().chain(place).chain([column().gap(1.).full_width().children(rows)]),
    );

    let next = run(|mut control: RoundControl| control.leave_for(Screen::Menu));
    let again = RoundRequest::again().started().on_press();
    let next = labelled_icon_button(sprites::ICON_PLAYER, t!("porch-next"), next);
    let buttons = footer([
        next.skin(Skin::Primary).first(true).shortcut(&BACK),
        labelled_icon_button(sprites::ICON_PLAY, t!("play-again"), again),
    ]);
    let title = chrome.title(visitor.name.as_str());
    chrome.dialog(chrome.panel(42.).gap(1.).children([title, body, buttons]))
}
