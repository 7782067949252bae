//! Each seat's name and points, above the board.

use bevy::prelude::*;

use super::evening;
use crate::{
    input::Device,
    round::party::Seat,
    session::{Occupant, Session, Sofa, badge, seat_card},
    text::{self, Phrase, t},
    ui::{Ink, TextStyle, Theme, Widget, kit::*},
};

pub fn scores((session, sofa, theme): (Res<Session>, Res<Sofa>, Res<Theme>)) -> Option<Widget> {
    let contest = evening(&session)?.contest()?;
    let has_names = theme.ems_across() >= 11. * sofa.taken().count() as f32;
    let cards = sofa.taken().map(|(seat, occupant)| {
        let points = contest.points(seat);
        let style = if theme.is_narrow() { TextStyle::Figure } else { TextStyle::Heading };
        let figure = words(points.to_string(), style).ink(Ink::Yellow).one_line();
        let line = row()
            .gap(2.)
            .child(has_names.then(|| occupant.face.small()))
            .child(cell(theme.font_size(style), figure))
            .child(helping_paw(occupant));
        let name = has_names.then(|| text(&occupant.name).one_line());
        seat_card(seat, contest.waits_for(seat))
            .key(seat)
            .pad(if has_names { 4. } else { 2. }, 2.)
            .children([badge(seat), column().gap(0.).child(name).child(line)])
            .says(spoken(seat, &sofa, [t!("points", points = points)]))
    });
    Some(row().gap(if has_names { 3. } else { 1. }).wrapping().children(cards))
}

pub fn helping_paw(occupant: &Occupant) -> Option<Widget> {
    occupant.is_helped.then(|| sprite("icon-helping"))
}

/// A seat's number and name, and then these.
pub fn spoken(seat: Seat, sofa: &Sofa, facts: impl IntoIterator<Item = Phrase>) -> String {
    let is_helped = sofa.seats[seat].as_ref().is_some_and(|occupant| occupant.is_helped);
    let helped = is_helped.then(|| t!("party-helping"));
    text::list([sofa.title(seat)].into_iter().chain(helped).chain(facts))
}

/// Its sprite and its name.
pub fn device_icon(device: Device) -> (&'static str, Phrase) {
    match device {
        Device::Pad(_) => ("icon-pad", t!("party-pad")),
        Device::Keyboard => ("icon-letters", t!("party-letters")),
        Device::Keypad => ("icon-arrows", t!("party-arrows")),
        _ => ("icon-pointer", t!("party-pointer")),
    }
}
