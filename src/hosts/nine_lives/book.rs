//! A grid of every cat, charm and boss, stamped with the highest moon won with it.

use super::{
    heights::{self, Heights},
    rules::{Attack, CATS, CHARMS, Feat, MOONS, met_tally, stamp_tally},
    unlocks::{self, Open, best_ever},
    words::Entry,
};
use crate::{
    prelude::*,
    screens::chrome::{Chrome, section},
    text,
    ui::Kind,
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Book, book);
}

/// One square of the grid.
struct Square {
    entry: Entry,
    picture: Widget,
    is_found: bool,
    /// This feat, which is not yet done, opens the entry.
    feat: Option<&'static Feat>,
}

impl Square {
    fn stamp(&self, records: &Records) -> Option<usize> {
        let moon = best_ever(records, &stamp_tally(self.entry.id)).min(MOONS.into());
        (moon > 0).then_some(moon as usize)
    }

    fn describe(&self, records: &Records) -> String {
        let stamp = self.stamp(records).map(|moon| t!("lives-stamp", moon = moon).text);
        match (self.is_found, self.feat) {
            (true, _) => text::sentences([self.entry.in_full()].into_iter().chain(stamp)),
            (_, Some(feat)) => unlocks::describe(feat, records).text,
            (_, None) => t!("lives-unmet").text,
        }
    }

    fn draw(self, records: &Records) -> Widget {
        let stamp = self.stamp(records).map(|moon| {
            sprite(sprites::MOON_STAMP).frame(moon - 1).style(|node| {
                (node.position_type, node.right, node.bottom) =
                    (PositionType::Absolute, px(0), px(0));
            })
        });
        let padlock = self.feat.map(|_| sprite(sprites::ICON_LOCK).at(0., 0.));
        framed(sprites::ROW)
            .pad(1., 1.)
            .pressable(self.entry.key(), self.describe(records))
            .kind(Kind::Passage)
            .child(self.picture.tint(if self.is_found { Color::WHITE } else { Color::BLACK }))
            .child(padlock)
            .child(stamp)
    }
}

fn chapters(records: &Records, catalogue: &Catalogue) -> [(Phrase, Vec<Square>); 3] {
    let open = Open::to(records);
    let is_met = |id| best_ever(records, &met_tally(id)) > 0;
    let cats = CATS.iter().map(|cat| {
        let (entry, is_found) = (Entry::cat(cat.id), open.cats.contains(&cat));
        Square {
            entry,
            picture: entry.picture(),
            is_found,
            feat: cat.feat.as_ref().filter(|_| !is_found),
        }
    });
    let charms = CHARMS.iter().map(|charm| {
        let (entry, is_found) = (Entry::charm(charm.id), is_met(charm.id));
        let feat = charm.feat().filter(|_| !is_found && !charm.is_open(open.groups));
        Square { entry, picture: entry.picture(), is_found, feat }
    });
    let rooms = catalogue.games.iter().filter_map(|game| game.rooms);
    let bosses =
        rooms.flat_map(|it| it.bosses).map(|boss| boss.id).chain(Attack::ALL.map(Attack::id));
    let bosses = bosses.map(|id| {
        let entry = Entry::boss(id);
        Square { entry, picture: entry.small_picture(), is_found: is_met(id), feat: None }
    });
    [
        (t!("lives-cats"), cats.collect()),
        (t!("lives-charms"), charms.collect()),
        (t!("lives-bosses"), bosses.collect()),
    ]
}

fn book(
    chrome: Chrome,
    (records, catalogue, session): (Res<Records>, Res<Catalogue>, Res<Session>),
    (highlight, heights): (Highlight, Option<Res<Heights>>),
) -> Widget {
    let tabs = [
        choice(t!("lives-collection"), heights.is_none(), run(heights::close)),
        choice(t!("lives-heights"), heights.is_some(), run(heights::fetch)),
    ];
    if let Some(heights) = heights {
        return chrome.page(t!("lives-book"), 56., [heights.table(&session, &chrome)], tabs);
    }
    let chapters = chapters(&records, &catalogue);
    let looked_at =
        chapters.iter().flat_map(|(_, it)| it).find(|it| highlight.is_on(&it.entry.key()));
    let caption = looked_at.map_or(t!("lives-book-about").text, |it| it.describe(&records));
    // The caption is always this tall, so that it never moves the grid.
    let lines = if chrome.theme.ems_across() < 40. { 5. } else { 2.6 };
    let caption = row().key("caption").full_width().child(text(caption).grow()).silent();
    let caption = caption.style(|node| node.min_height = px((chrome.theme.em * lines).ceil()));
    let rows = chapters.into_iter().flat_map(|(title, squares)| {
        let found = squares.iter().filter(|square| square.is_found).count();
        let count = t!("part-of-whole", part = found, whole = squares.len());
        let grid = row()
            .gap(1.)
            .full_width()
            .wrapping()
            .children(squares.into_iter().map(|it| it.draw(&records)));
        [
            section(named_value(&title, &count)).style(|node| node.margin = default()).introduces(),
            grid.key(title.id),
        ]
    });
    chrome.page(t!("lives-book"), 56., [list(rows), caption], tabs)
}
