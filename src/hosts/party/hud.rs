//! Each seat's name and points above the board, and its controls below.

use super::{evening, info_of, nudges::Waits};
use crate::{
    catalogue::PartyInfo,
    prelude::*,
    round::party::{PartyKind, SeatIndex},
    text,
    ui::Prompts,
};

pub fn scores(session: Res<Session>, seats: Seats, theme: Res<Theme>, waits: Res<Waits>) -> Widget {
    let Some((evening, contest)) = evening(&session).and_then(|it| Some((it, it.contest()?)))
    else {
        return row();
    };
    let has_names = theme.ems_across() >= 11. * seats.line_up.taken().count() as f32;
    // The broom and the stars show the score of the other games.
    let has_points = (evening.mode())
        .is_some_and(|it| matches!(it.kind, PartyKind::Alone | PartyKind::OneAgainstTheRest));
    let cards = seats.line_up.taken().map(|seat| {
        let points = has_points.then(|| contest.points(seat));
        let style = if theme.is_narrow() { TextStyle::Figure } else { TextStyle::Heading };
        let figure = points.map(|points| {
            cell(
                theme.font_size(style),
                words(points.to_string(), style).ink(Ink::Yellow).one_line(),
            )
        });
        let marks = column().gap(0.).at(-3., 9.).child(helping_paw(seat, &seats));
        let face = seats
            .face(seat)
            .small()
            .child(marks)
            .child(bell(seat, &waits).map(|it| it.at(8., -4.)));
        (seats.card(seat, contest.waits_for(seat)))
            .key(seat)
            .pad(4., 3.)
            .style(|node| node.min_height = px(22))
            .child(face)
            .child(has_names.then(|| text(seats.name(seat)).one_line()))
            .child(figure)
            .says(spoken(seat, &seats, points.map(|points| t!("points", points = points))))
    });
    row().gap(if has_names { 3. } else { 1. }).wrapping().children(cards)
}

/// Shows each seat's buttons, or the way to go on without a seat that keeps the others waiting.
pub fn controls(
    (session, seats, catalogue): (Res<Session>, Seats, Res<Catalogue>),
    (waits, prompts): (Res<Waits>, Prompts),
) -> Option<Widget> {
    let evening = evening(&session)?;
    let info = info_of(evening.mode()?, &catalogue)?;
    let people = seats.line_up.people().take(if seats.is_shared() { 1 } else { usize::MAX });
    let lines = people.filter_map(|seat| {
        let (line, words) = controls_of(seat, info, &seats, &prompts)?;
        let face = (!seats.is_shared()).then(|| seats.face(seat).small());
        let spoken = if seats.is_shared() { words } else { text::list([seats.title(seat), words]) };
        Some(row().key(seat).gap(2.).child(face).child(line).says(spoken))
    });
    let strip = plaque().pad(4., 1.).wrapping().children(lines).style(|node| {
        (node.column_gap, node.row_gap) = (px(8), px(0));
    });
    let strip = waits.pass_over(evening, &seats, &prompts).unwrap_or(strip);
    Some(row().key("controls").full_width().style(|node| node.min_height = px(17)).child(strip))
}

/// Returns the glyphs of what a person presses in a game, and the words for them.
pub fn controls_of(
    seat: SeatIndex,
    info: &PartyInfo,
    seats: &Seats,
    prompts: &Prompts,
) -> Option<(Widget, String)> {
    let device = if seats.is_shared() { Some(prompts.device.0) } else { seats.devices[seat] };
    let device = device.filter(|_| seats.line_up.is_person(seat))?;
    let parts = (info.controls)(device);
    Some((prompts.line(&parts, device.family()), prompts.spoken(&parts, device.family())))
}

pub fn helping_paw(seat: SeatIndex, seats: &Seats) -> Option<Widget> {
    seats.line_up.is_helped(seat).then(|| sprite(sprites::ICON_HELPING))
}

pub fn bell(seat: SeatIndex, waits: &Waits) -> Option<Widget> {
    waits.is_nudged(seat).then(|| sprite(sprites::ICON_BELL).key("bell"))
}

/// Returns what a screen reader says for a seat: its name, followed by the given facts.
pub fn spoken(seat: SeatIndex, seats: &Seats, facts: impl IntoIterator<Item = Phrase>) -> String {
    let helped = seats.line_up.is_helped(seat).then(|| t!("party-helping"));
    let facts = helped.into_iter().chain(facts).map(String::from);
    text::list([seats.title(seat)].into_iter().chain(facts))
}

/// Returns a device's icon and its name.
pub fn device_icon(device: Device) -> (SpriteId, Phrase) {
    match device {
        Device::Pad(_) => (sprites::ICON_PAD, t!("party-pad")),
        Device::Keyboard => (sprites::ICON_LETTERS, t!("party-letters")),
        Device::Keypad => (sprites::ICON_ARROWS, t!("party-arrows")),
        _ => (sprites::ICON_POINTER, t!("party-pointer")),
    }
}
