//! The charms and bosses that the player has met.

use super::{
    listing::best_ever,
    rules::{CHARMS, met_tally},
    words::Entry,
};
use crate::{
    prelude::*,
    screens::chrome::{Chrome, section},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Book, book);
}

fn book(chrome: Chrome, (records, catalogue): (Res<Records>, Res<Catalogue>)) -> Widget {
    let is_met = |entry: &Entry| {
        let tally = met_tally(entry.id);
        let mut unfinished = records.unfinished.iter();
        best_ever(&records, &tally) > 0
            || unfinished.any(|run| run.outcome.tallies.contains_key(&tally))
    };
    let rooms = catalogue.games.iter().filter_map(|game| game.rooms);
    let bosses: Vec<_> = rooms.flat_map(|it| it.bosses).map(|boss| Entry::boss(boss.id)).collect();
    let charms: Vec<_> = CHARMS.iter().map(|charm| Entry::charm(charm.id)).collect();
    let chapters = [(t!("lives-charms"), charms), (t!("lives-bosses"), bosses)];
    let rows = chapters.into_iter().flat_map(|(title, entries)| {
        let (met, unmet): (Vec<_>, Vec<_>) = entries.iter().copied().partition(is_met);
        let count = t!("part-of-whole", part = met.len(), whole = entries.len());
        let lines = met.into_iter().map(|entry| {
            passage(entry.key(), entry.in_full(), false)
                .children([entry.picture(), entry.description()])
        });
        let shadows = (!unmet.is_empty()).then(|| {
            let shadows = unmet.iter().map(|entry| entry.picture().tint(Color::BLACK));
            passage(title.id, t!("lives-unmet", count = unmet.len()), true)
                .wrapping()
                .children(shadows)
        });
        [section(named_value(&title, &count)).introduces()].into_iter().chain(lines).chain(shadows)
    });
    chrome.page(t!("lives-book"), 46., [list(rows)], [])
}
