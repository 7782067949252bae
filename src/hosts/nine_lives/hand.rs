//! The charms that are held, and changing their order.

use super::{
    rules::{Move, Run},
    words::Entry,
};
use crate::{prelude::*, session::host_move, text, ui::Announce};

/// A press moves a charm one place to the right, or from the end to the front.
pub fn arrangement(run: &Run, highlight: &Highlight) -> Option<Widget> {
    let entries: Vec<_> = run.hand().0.iter().map(|held| Entry::charm(held.charm.id)).collect();
    let last = entries.len().checked_sub(1)?;
    let buttons = entries.iter().enumerate().map(|(place, &entry)| {
        let swaps = if place < last {
            vec![Move::Swap(place)]
        } else {
            (0..last).rev().map(Move::Swap).collect()
        };
        let at = |place: usize| t!("lives-place", place = place + 1, places = last + 1);
        let news = at((place + 1) % (last + 1));
        blank_button(entry.key(), entry.name())
            .pad(2., 2.)
            .detail(text::sentences([&*at(place), &entry.rule()]))
            .on_press(Callback::new(move |world| {
                swaps.iter().for_each(|&swap| host_move(swap).call(world));
                world.write_message(Announce::new(news.clone()));
            }))
            .child(entry.picture())
    });
    let free = (entries.len()..run.climb().hand_size()).map(|_| sprite(sprites::CHARM_SLOT));
    let caption = match entries.iter().find(|entry| highlight.is_on(&entry.key())) {
        Some(entry) => entry.in_full(),
        None if last > 0 => t!("lives-order").into(),
        None => t!("lives-held").into(),
    };
    // The caption is below, so that its length cannot move what is pointed at.
    let charms = row().gap(2.).wrapping().children(buttons).children(free);
    Some(column().key("hand").gap(1.).full_width().children([charms, note(caption).full_width()]))
}
