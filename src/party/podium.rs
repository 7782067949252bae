//! The end of an evening: the podium, and an award for every seat.

use bevy::prelude::*;

use super::{
    ID,
    between::{by_place, place_name},
    evening, gathering,
    hud::spoken,
    rules::{Award, Evening},
};
use crate::{
    navigation::{Phase, Screen, open},
    round::party::Seat,
    screens::{
        chrome::{Chrome, remark},
        host::{FillSlot, Slot},
        play::menu_button,
    },
    session::{Feedback, RoundControl, SavedResult, Session, Sofa, badge},
    text::{self, MESSAGES, t},
    ui::{Callback, Effects, Ink, Present, PresentSystems, TextStyle, Widget, kit::*, run},
};

/// By place.
const STEPS: [f32; 4] = [38., 31., 25., 20.];

pub fn plugin(app: &mut App) {
    app.fill_slot(ID, Slot::Result, podium).add_systems(
        Present,
        celebrate.after(PresentSystems::Finish).run_if(in_state(Phase::Result)),
    );
}

fn celebrate(
    session: Res<Session>,
    (mut feedback, mut effects): (Feedback, Effects),
    mut celebrated: Local<Option<crate::store::RoundId>>,
) {
    let has_winner = evening(&session).is_some_and(|evening| evening.winners().next().is_some());
    if has_winner && celebrated.replace(session.id()) != Some(session.id()) {
        feedback.sound("fanfare");
        effects.shower();
    }
}

fn podium(
    chrome: Chrome,
    (session, sofa, saved): (Res<Session>, Res<Sofa>, Res<SavedResult>),
) -> Option<Widget> {
    let evening = evening(&session)?;
    let winners: Vec<_> = evening.winners().map(|seat| sofa.name(seat)).collect();
    let headline = match winners[..] {
        [] => t!("party-over"),
        [name] => t!("cards-result-winner", name = name),
        _ => t!("party-shared-win"),
    };
    // The winner stands in the middle.
    let mut seats = by_place(evening);
    if seats.len() > 1 {
        seats.swap(0, 1);
    }
    let steps = seats.iter().filter_map(|&seat| step(seat, evening, &sofa, &chrome));
    let steps = row().key("steps").gap(1.).wrapping().children(steps);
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
        passage(format!("award {seat}"), text::list([sofa.title(seat).text, words]), false)
            .pad(3., 0.)
            .children([sprite("seat-badge-small").frame(seat), shown])
    });
    let tickets = (saved.tickets > 0).then(|| {
        remark(sprite("icon-prize-ticket"), t!("result-tickets", count = saved.tickets), Ink::Bone)
    });
    let steps = steps.style(|node| node.align_items = AlignItems::End);
    let body =
        list([steps, column().gap(1.).full_width().children(awards)].into_iter().chain(tickets));
    let rematch = Callback::new(|world| {
        run(change_seats).call(world);
        run(gathering::begin).call(world);
    });
    let footer = row().key("footer").wrapping().children([
        primary(t!("party-rematch"), rematch),
        button(t!("party-change"), run(change_seats)),
        button(t!("details"), open(Screen::Details)),
        menu_button(&chrome),
    ]);
    let panel = chrome.panel(46.).gap(1.).children([chrome.title(&headline), body, footer]);
    Some(chrome.window().child(chrome.within_reach(panel)))
}

fn change_seats(mut control: RoundControl) {
    control.offer(control.session.setup.listing);
}

fn step(seat: Seat, evening: &Evening, sofa: &Sofa, chrome: &Chrome) -> Option<Widget> {
    let (occupant, sweets) = (sofa.seats[seat].as_ref()?, evening.sweets(seat));
    let has_won = evening.winners().any(|winner| winner == seat);
    let hop = f32::from(has_won && chrome.clock.every(2).is_multiple_of(2));
    let count = words(sweets.to_string(), TextStyle::Figure).ink(Ink::Yellow).one_line();
    let count = plaque().pad(3., 2.).gap(2.).children([sprite("sweet").frame(seat), count]);
    let block = framed("podium")
        .frame(evening.place(seat))
        .full_width()
        .gap(2.)
        .children([badge(seat), count]);
    let block = block.style(|node| node.min_height = px(STEPS[evening.place(seat)]));
    let parts = [occupant.portrait().nudge(0., -2. * hop), text(&occupant.name).one_line(), block];
    let facts = [place_name(evening, seat), t!("party-sweets", sweets = sweets)];
    let column = column().gap(0.).key(seat).children(parts).style(|node| {
        (node.min_width, node.margin.top) = (px(chrome.theme.measure(9.5)), px(11));
    });
    Some(column.says(spoken(seat, sofa, facts)).introduces())
}

/// Its title, and what it was for.
fn describe(Award { id, value }: Award) -> (String, String) {
    let deed = MESSAGES.get_args(&format!("award-{id}-for"), [("value", value)].into());
    (MESSAGES.get(&format!("award-{id}")), deed)
}
