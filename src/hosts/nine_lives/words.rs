//! The names, sentences and sprites of charms, twists and bosses, which follow from their ids.

use super::rules::{Door, Gain};
use crate::{
    prelude::*,
    text::{self, MESSAGES},
};

/// A charm, a twist or a boss. It has the messages `KIND-ID` and `KIND-ID-rule`.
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

    pub fn of(door: Door) -> Self {
        Self { kind: if door.is_boss { "boss" } else { "twist" }, id: door.twist.id }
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
        text::sentences([self.name().as_str(), &self.rule()])
    }

    pub fn picture(self) -> Widget {
        named_sprite(&self.key())
    }

    /// Only a boss has a small picture.
    pub fn small_picture(self) -> Widget {
        named_sprite(&format!("{}-small", self.key()))
    }

    /// Returns its name over its rule, to fill the room that is left in a row.
    pub fn description(self) -> Widget {
        let lines = [text(self.name()).ink(Ink::Yellow), text(self.rule())];
        column().gap(0.).grow().children(lines.map(|line| line.full_width().left()))
    }
}

/// A test checks that every charm, boss and door has its sprite.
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
