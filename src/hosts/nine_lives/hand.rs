//! The charms that are held, and changing their order.

use super::{
    rules::{Held, Move, Readiness, Run, Status},
    words::{self, Entry},
};
use crate::{prelude::*, session::host_move, text, ui::Announce};

const DIMMED: Color = Color::srgba(0.6, 0.6, 0.7, 0.45);

/// Draws a charm with its gilding and, given its status, its count and whether it can fire.
pub fn picture(held: Held, status: Option<Status>) -> Widget {
    let readiness = status.map_or(Readiness::Ready, |status| status.readiness);
    let tint = if readiness == Readiness::Ready { Color::WHITE } else { DIMMED };
    let count = status.and_then(|status| status.count).map(|count| {
        let count = words(count.to_string(), TextStyle::Stamp).one_line();
        fill(Ink::Night.colour(false)).pad(1., 0.).child(count).style(|node| {
            (node.position_type, node.right, node.top) = (PositionType::Absolute, px(0), px(0));
        })
    });
    (Entry::charm(held.charm.id).picture().tint(tint))
        .child(held.is_gilded.then(|| sprite(sprites::CHARM_GILT).tint(tint).at(0., 0.)))
        .child((readiness == Readiness::Asleep).then(|| sprite(sprites::CHARM_ASLEEP).at(0., 0.)))
        .child(count)
}

/// Says all that [`picture`] shows, after the charm's rule.
pub fn describe(held: Held, status: Status) -> String {
    let readiness = match status.readiness {
        Readiness::Ready => None,
        Readiness::Idle => Some(t!("lives-idle")),
        Readiness::Asleep => Some(t!("lives-asleep")),
    };
    let count = status.count.map(|count| t!("lives-charm-count", count = count));
    let state = readiness.into_iter().chain(count).map(String::from);
    text::sentences([words::about_held(held)].into_iter().chain(state))
}

pub fn in_full(held: Held, status: Status) -> String {
    text::sentences([Entry::charm(held.charm.id).name(), describe(held, status)])
}

/// Shows the hand as buttons. A press moves a charm one place to the right, or from the end to the front.
pub fn arrangement(run: &Run, statuses: &[Status], highlight: &Highlight) -> Option<Widget> {
    let charms: Vec<_> = run.hand().0.iter().copied().zip(statuses.iter().copied()).collect();
    let last = charms.len().checked_sub(1)?;
    let entry = |held: Held| Entry::charm(held.charm.id);
    let buttons = charms.iter().enumerate().map(|(place, &(held, status))| {
        let swaps = if place < last {
            vec![Move::Swap(place)]
        } else {
            (0..last).rev().map(Move::Swap).collect()
        };
        let at = |place: usize| t!("lives-place", place = place + 1, places = last + 1);
        let news = at((place + 1) % (last + 1));
        blank_button(entry(held).key(), entry(held).name())
            .pad(2., 2.)
            .detail(text::sentences([&*at(place), &describe(held, status)]))
            .on_press(Callback::new(move |world| {
                swaps.iter().for_each(|&swap| host_move(swap).call(world));
                world.write_message(Announce::new(news.clone()));
            }))
            .child(picture(held, Some(status)))
    });
    let free = (charms.len()..run.climb().hand_size()).map(|_| sprite(sprites::CHARM_SLOT));
    let caption = match charms.iter().find(|(held, _)| highlight.is_on(&entry(*held).key())) {
        Some(&(held, status)) => in_full(held, status),
        None if last > 0 => t!("lives-order").into(),
        None => t!("lives-held").into(),
    };
    // The caption comes last, so that its length cannot move what is pointed at.
    let charms = row().gap(2.).wrapping().children(buttons).children(free);
    let caption = note(caption).left().grow().style(|node| node.min_width = px(120));
    Some(row().key("hand").full_width().wrapping().children([charms, caption]))
}
