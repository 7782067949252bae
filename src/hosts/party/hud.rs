//! Each seat's name and points, above the board.

use super::evening;
use crate::{prelude::*, round::party::SeatIndex, text};

pub fn scores(session: Res<Session>, seats: Seats, theme: Res<Theme>) -> Widget {
    let Some(contest) = evening(&session).and_then(|it| it.contest()) else { return row() };
    let has_names = theme.ems_across() >= 11. * seats.line_up.taken().count() as f32;
    let cards = seats.line_up.taken().map(|seat| {
        let points = contest.points(seat);
        let style = if theme.is_narrow() { TextStyle::Figure } else { TextStyle::Heading };
        let figure = words(points.to_string(), style).ink(Ink::Yellow).one_line();
        let line = row()
            .gap(2.)
            .child(has_names.then(|| seats.face(seat).small()))
            .child(cell(theme.font_size(style), figure))
            .child(helping_paw(seat, &seats));
        let name = has_names.then(|| text(seats.name(seat)).one_line());
        seat_card(seat, contest.waits_for(seat))
            .key(seat)
            .pad(if has_names { 4. } else { 2. }, 2.)
            .children([badge(seat), column().gap(0.).child(name).child(line)])
            .says(spoken(seat, &seats, [t!("points", points = points)]))
    });
    row().gap(if has_names { 3. } else { 1. }).wrapping().children(cards)
}

pub fn helping_paw(seat: SeatIndex, seats: &Seats) -> Option<Widget> {
    seats.line_up.is_helped(seat).then(|| sprite(sprites::ICON_HELPING))
}

/// Returns what a screen reader says for a seat: its number and name, followed by the given facts.
pub fn spoken(seat: SeatIndex, seats: &Seats, facts: impl IntoIterator<Item = Phrase>) -> String {
    let helped = seats.line_up.is_helped(seat).then(|| t!("party-helping"));
    text::list([seats.title(seat)].into_iter().chain(helped).chain(facts))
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
