//! The run's three bosses, which can be seen from the first room.

use super::{
    doors::game_title,
    landing::Landing,
    rules::{Door, Run},
    words::{self, Entry},
};
use crate::{prelude::*, ui::Kind};

/// Shows a badge for each boss, beside the rule of the one pointed at, or else of this floor's.
pub fn all_three(run: &Run, landing: &Landing) -> Widget {
    let bosses = run.bosses();
    let key = |floor: usize| format!("boss {floor}");
    let about = |floor: usize| {
        let (boss, game) = (bosses[floor], game_title(bosses[floor], &landing.catalogue));
        let rule = words::rules_behind(boss);
        t!("lives-boss-of-floor", floor = floor + 1, game = game, rule = rule)
    };
    let badges = bosses.iter().enumerate().map(|(floor, &boss)| {
        framed(sprites::ROW)
            .frame((boss == run.boss()).into())
            .pad(2., 2.)
            .pressable(key(floor), about(floor))
            .kind(Kind::Passage)
            .child(Entry::of(boss).small_picture())
    });
    let caption = match (0..bosses.len()).find(|&floor| landing.highlight.is_on(&key(floor))) {
        Some(floor) => Some(text(about(floor)).ink(Ink::Orange).silent()),
        // The boss's own door already says it.
        None if run.next_doors()[0].is_boss => None,
        None => Some(warning(run.boss(), &landing.catalogue)),
    };
    let badges = row().gap(1.).children(badges);
    let strip = row().key("bosses").full_width().child(badges);
    strip.child(caption.unwrap_or(text("\u{a0}").silent()).left().grow())
}

/// Warns of the boss at the top of this floor.
pub fn warning(boss: Door, catalogue: &Catalogue) -> Widget {
    let (game, rule) = (game_title(boss, catalogue), words::rules_behind(boss));
    text(t!("lives-boss-ahead", game = game, rule = rule)).ink(Ink::Orange).introduces()
}
