//! The names, sentences and sprites of charms, cats, twists and bosses, which follow from their ids.

use super::rules::{Door, Forecast, Gain, Held, Outlook, Rarity};
use crate::{
    prelude::*,
    text::{self, MESSAGES},
};

/// A charm, a cat, a twist or a boss. It has the messages `KIND-ID` and `KIND-ID-rule`.
#[derive(Clone, Copy)]
pub struct Entry {
    kind: &'static str,
    pub id: &'static str,
}

impl Entry {
    pub fn charm(id: &'static str) -> Self {
        Self { kind: "charm", id }
    }

    pub fn boss(id: &'static str) -> Self {
        Self { kind: "boss", id }
    }

    pub fn cat(id: &'static str) -> Self {
        Self { kind: "climber", id }
    }

    pub fn of(door: Door) -> Self {
        Self { kind: if door.is_boss { "boss" } else { "twist" }, id: door.id() }
    }

    pub fn key(self) -> String {
        format!("{}-{}", self.kind, self.id)
    }

    pub fn name(self) -> String {
        MESSAGES.get(&self.key())
    }

    pub fn rule(self) -> String {
        MESSAGES.get(&format!("{}-rule", self.key()))
    }

    pub fn in_full(self) -> String {
        text::sentences([self.name(), self.rule()])
    }

    pub fn picture(self) -> Widget {
        named_sprite(&self.key())
    }

    /// Returns a boss's badge. No other entry has one.
    pub fn small_picture(self) -> Widget {
        named_sprite(&format!("{}-small", self.key()))
    }
}

/// Returns the name and the rule of a door's twist or boss, and any second rule.
pub fn rules_behind(door: Door) -> String {
    let second = door.second_rule.map(|attack| Entry::boss(attack.id()).rule());
    text::sentences([Entry::of(door).in_full()].into_iter().chain(second))
}

/// Lists what marks a charm out, such as that it is rare.
fn badges(held: Held) -> Vec<(SpriteId, Phrase)> {
    let rarity = match held.charm.rarity {
        Rarity::Common => None,
        Rarity::Rare => Some((sprites::ICON_RARE, t!("lives-rare"))),
        Rarity::Cursed => Some((sprites::ICON_WARNING, t!("lives-cursed"))),
    };
    rarity
        .into_iter()
        .chain(held.is_gilded.then(|| (sprites::ICON_GILD, t!("lives-gilded"))))
        .collect()
}

/// Returns a charm's rule and badges, for a screen reader or a caption.
pub fn about_held(held: Held) -> String {
    let badges = badges(held).into_iter().map(|(_, words)| words.text);
    text::sentences([Entry::charm(held.charm.id).rule()].into_iter().chain(badges))
}

/// Returns a charm's name and badges over its rule, to fill the room that is left in a row.
pub fn charm_description(held: Held) -> Widget {
    let entry = Entry::charm(held.charm.id);
    let badges =
        badges(held).into_iter().map(|(icon, words)| tag(sprite(icon), words, Ink::Orange));
    let name = flowing_line(5.).child(text(entry.name()).ink(Ink::Yellow)).children(badges);
    column().gap(0.).grow().children([name, text(entry.rule()).full_width().left()])
}

/// Returns a row that fills its width from the left, and runs on to further lines as text does.
pub fn flowing_line(gap: f32) -> Widget {
    let line = row().gap(gap).full_width().wrapping();
    line.style(|node| (node.justify_content, node.row_gap) = (JustifyContent::Start, px(0)))
}

/// Returns an icon with a few words beside it.
pub fn tag(icon: Widget, words: Phrase, ink: Ink) -> Widget {
    let words = text(words).ink(ink).left().style(|node| node.flex_shrink = 1.);
    row().gap(2.).children([icon, words]).style(|node| node.max_width = percent(100))
}

pub fn forecast(Forecast { outlook, lives_at_risk: lives }: Forecast) -> (Phrase, Ink) {
    match outlook {
        Outlook::Safe => (t!("lives-safe"), Ink::Green),
        Outlook::Close => (t!("lives-close", lives = lives), Ink::Yellow),
        Outlook::OutOfReach => (t!("lives-out-of-reach", lives = lives), Ink::Red),
    }
}

/// Writes a number in at most five characters, so that an endless climb fits its panels.
pub fn short(number: i64) -> String {
    match number {
        ..100_000 => number.to_string(),
        100_000..10_000_000 => t!("lives-thousands", count = (number / 1000)).into(),
        _ => t!("lives-millions", count = (number / 1_000_000)).into(),
    }
}

/// Draws the sprite with this name. A test checks that every charm, boss and door has one.
pub fn named_sprite(name: &str) -> Widget {
    sprite(SpriteId::named(name).unwrap_or(sprites::CHARM_SLOT))
}

/// Returns a gain as it is shown under the charm that gave it.
pub fn gain(gain: Gain) -> (Phrase, Ink) {
    match gain {
        Gain::Sweets(sweets) => (t!("points-won", points = sweets), Ink::Blue),
        Gain::Plus(plus) => (t!("lives-gain-plus", plus = plus), Ink::Red),
        Gain::Times(times) => (t!("lives-gain-times", times = times), Ink::Red),
    }
}
