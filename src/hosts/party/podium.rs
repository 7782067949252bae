//! The end of an evening: the podium, and an award for every seat.

use super::{
    ID, evening,
    hud::spoken,
    line_up,
    rules::{Award, Evening},
    standings::{by_place, place_name, star_count},
};
use crate::{
    prelude::*,
    progress::Earnings,
    round::party::{SEATS, SeatIndex},
    screens::{
        chrome::{Chrome, footer},
        host_views::{AddHostView, HostView},
        play::{menu_button, standing::tickets_won},
    },
    text::{self, MESSAGES},
};

/// The podium's steps are this tall, from first place down.
const STEPS: [f32; 4] = [38., 31., 25., 20.];

pub fn plugin(app: &mut App) {
    app.add_host_view(ID, HostView::Result, podium).add_systems(
        Present,
        celebrate.after(PresentSystems::Finish).run_if(in_state(Phase::Result)),
    );
}

fn celebrate(
    session: Res<Session>,
    (mut feedback, mut effects): (Feedback, Effects),
    mut celebrated: Local<Option<crate::store::RoundId>>,
) {
    let has_stars = |it: &Evening| it.is_for_stars() && (0..SEATS).any(|seat| it.sweets(seat) > 0);
    let is_glad =
        evening(&session).is_some_and(|it| it.winners().next().is_some() || has_stars(it));
    if is_glad && celebrated.replace(session.id()) != Some(session.id()) {
        feedback.sound(sounds::FANFARE);
        effects.shower();
    }
}

fn podium(
    chrome: Chrome,
    (session, seats, earnings): (Res<Session>, Seats, Res<Earnings>),
) -> Option<Widget> {
    let evening = evening(&session)?;
    let winners: Vec<_> = evening.winners().map(|seat| seats.name(seat)).collect();
    let headline = match &winners[..] {
        [] => t!("party-over"),
        [name] => t!("cards-result-winner", name = name.as_str()),
        _ => t!("party-shared-win"),
    };
    // The winner stands in the middle.
    let mut order = by_place(evening);
    if order.len() > 1 {
        order.swap(0, 1);
    }
    let steps = order.iter().map(|&seat| step(seat, evening, &seats, &chrome));
    let steps = row().key("steps").gap(1.).wrapping().children(steps);
    let steps = steps.style(|node| node.align_items = AlignItems::End);
    let steps = if evening.is_for_stars() { star_count(evening, &seats) } else { steps };
    let awards = evening.awards();
    let has_played = evening.progress().0 > 0;
    let awards = by_place(evening).into_iter().filter(|_| has_played).map(|seat| {
        let (title, deed) = describe(awards[seat]);
        let words = text::sentences([title.as_str(), &deed]);
        let shown = [text(title).ink(Ink::Yellow), text(deed)]
            .map(|it| it.left().style(|it| it.flex_shrink = 1.));
        let shown =
            row().grow().wrapping().children(shown).style(|node| {
                (node.justify_content, node.row_gap) = (JustifyContent::Start, px(0))
            });
        passage(format!("award {seat}"), text::list([seats.title(seat), words]), false)
            .pad(3., 0.)
            .children([seats.face(seat).small(), shown])
    });
    let tickets = tickets_won(&earnings);
    let body =
        list([steps, column().gap(1.).full_width().children(awards)].into_iter().chain(tickets));

    let buttons = footer([
        primary(t!("party-rematch"), line_up::begin(RoundRequest::again())),
        button(t!("party-change"), RoundRequest::again().on_press()),
        button(t!("details"), open(Screen::Details)),
        menu_button(&chrome),
    ]);
    let panel = chrome.panel(46.).gap(1.).children([chrome.title(&headline), body, buttons]);
    Some(chrome.dialog(panel))
}

fn step(seat: SeatIndex, evening: &Evening, seats: &Seats, chrome: &Chrome) -> Widget {
    let sweets = evening.sweets(seat);
    let has_won = evening.winners().any(|winner| winner == seat);
    let hop = f32::from(has_won && chrome.clock.every(2).is_multiple_of(2));
    let count = words(sweets.to_string(), TextStyle::Figure).ink(Ink::Yellow).one_line();
    let count = plaque().pad(3., 2.).gap(2.).children([sprite(sprites::SWEET), count]);
    let block =
        framed(sprites::PODIUM).frame(evening.place(seat)).full_width().gap(2.).child(count);
    let block = block.style(|node| node.min_height = px(STEPS[evening.place(seat)]));
    let name = text(seats.name(seat)).one_line();
    let name = seats.card(seat, has_won).pad(5., 2.).full_width().child(name);
    // The margin leaves room for the tallest hat, and for the winner's hop.
    let headroom = seats.outfit(seat).hat.map_or(2., |_| 16.);
    let parts = [seats.portrait(seat).nudge(0., -2. * hop), name, block];
    let facts = [place_name(evening, seat), t!("party-sweets", sweets = sweets)];
    let column = column().gap(0.).key(seat).children(parts).style(|node| {
        (node.min_width, node.margin.top) = (px(chrome.theme.measure(9.5)), px(headroom));
    });
    column.says(spoken(seat, seats, facts)).introduces()
}

/// Returns an award's title, and what it was for.
fn describe(Award { id, value }: Award) -> (String, String) {
    let deed = MESSAGES.get_args(&format!("award-{id}-for"), [("value", value)].into());
    (MESSAGES.get(&format!("award-{id}")), deed)
}
