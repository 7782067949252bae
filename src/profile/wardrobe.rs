//! Goals, prizes and the looks that they give, as `assets/wardrobe.toml` lists them.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::prelude::*;
use serde::Deserialize;

use super::{DiskThread, Preferences};
use crate::{
    embedded,
    stage::sprites,
    store::Total,
    text::MESSAGES,
    ui::{Widget, kit},
};

/// Begins the key under which a prize's price is stored.
const BOUGHT: &str = "bought:";

pub static WARDROBE: LazyLock<Wardrobe> = LazyLock::new(|| {
    let text = embedded::bytes("wardrobe.toml").unwrap_or_default();
    toml_edit::de::from_slice(text).expect("assets/wardrobe.toml is well formed")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wardrobe {
    pub slots: BTreeMap<String, Slot>,
    pub goals: Vec<Goal>,
    pub prizes: Vec<Prize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    pub plain: String,
    pub stand: Option<String>,
    /// A pack's look has the size and the frames of this sprite. Without one, packs have none.
    pub pattern: Option<String>,
}

/// A look that tickets buy.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prize {
    pub price: i64,
    pub reward: Reward,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub game: String,

    #[serde(default)]
    pub modes: Vec<String>,
    pub tally: String,
    #[serde(default)]
    in_one_round: bool,
    pub target: i64,
    pub reward: Reward,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    pub slot: String,
    /// A pack's look is named by its author, and the others by a message.
    #[serde(skip)]
    pub title: Option<String>,
    pub sprite: String,
    pub preview: Option<String>,
    pub large: Option<String>,
}

impl Wardrobe {
    pub fn rewards(&self) -> impl Iterator<Item = &Reward> {
        let prizes = self.prizes.iter().map(|prize| &prize.reward);
        self.goals.iter().map(|goal| &goal.reward).chain(prizes)
    }
}

impl Reward {
    pub fn name(&self) -> String {
        self.title.clone().unwrap_or_else(|| MESSAGES.get(&format!("reward-{}", self.sprite)))
    }

    pub fn picture(&'static self) -> &'static str {
        self.preview.as_ref().unwrap_or(&self.sprite)
    }

    /// The middle of its picture, small enough for a line of a list.
    pub fn thumbnail(&'static self, tint: Color) -> Widget {
        kit::row()
            .size(28., 22.)
            .style(|node| node.overflow = Overflow::clip())
            .child(kit::sprite(self.picture()).tint(tint))
    }
}

impl Goal {
    pub fn task(&self) -> String {
        MESSAGES.get(&format!("goal-{}", self.reward.sprite))
    }

    /// From 0 to the target.
    pub fn progress(&self, totals: &[Total]) -> i64 {
        let counts = |total: &&Total| {
            total.name == self.tally
                && total.mode.split(':').next() == Some(&self.game)
                && (self.modes.is_empty() || self.modes.contains(&total.mode))
        };
        let add = |so_far: i64, total: &Total| {
            if self.in_one_round {
                so_far.max(total.best)
            } else {
                so_far.saturating_add(total.sum)
            }
        };
        totals.iter().filter(counts).fold(0, add).clamp(0, self.target)
    }

    pub fn is_reached(&self, totals: &[Total]) -> bool {
        self.progress(totals) == self.target
    }
}

pub fn newly_reached(before: &[Total], after: &[Total]) -> Vec<&'static Goal> {
    WARDROBE
        .goals
        .iter()
        .filter(|goal| goal.is_reached(after) && !goal.is_reached(before))
        .collect()
}

impl Preferences {
    /// The sprite for this slot, which is empty for a bare head.
    pub fn wears(&self, slot: &str) -> &'static str {
        self.look(slot, self.get(&format!("wear:{slot}")))
    }

    pub(super) fn look(&self, slot: &str, chosen: Option<&str>) -> &'static str {
        let mut rewards = WARDROBE.rewards().chain(self.packed.iter().copied());
        match rewards.find(|reward| reward.slot == slot && chosen == Some(&reward.sprite)) {
            Some(reward) => &reward.sprite,
            None => WARDROBE.slots.get(slot).map_or("", |slot| &slot.plain),
        }
    }

    pub fn is_wearing(&self, reward: &Reward) -> bool {
        self.wears(&reward.slot) == reward.sprite
    }

    pub fn owns(&self, prize: &Prize) -> bool {
        self.get(&format!("{BOUGHT}{}", prize.reward.sprite)).is_some()
    }

    /// The price is stored, so that neither a new price nor a removed pack changes what was spent.
    pub fn buy(&mut self, disk: &DiskThread, prize: &Prize) {
        self.set(disk, format!("{BOUGHT}{}", prize.reward.sprite), &prize.price.to_string());
    }

    pub fn tickets_spent(&self) -> i64 {
        let prices = self.values_under(BOUGHT).filter_map(|price| price.parse::<u32>().ok());
        prices.map(i64::from).sum()
    }

    /// Puts the reward on, or takes it off if it is on.
    pub fn toggle_wearing(&mut self, disk: &DiskThread, reward: &'static Reward) {
        let sprite = if self.is_wearing(reward) { "" } else { &reward.sprite };
        self.set(disk, format!("wear:{}", reward.slot), sprite);
    }

    /// A frame of the cat, in the player's hat.
    pub fn dress_cat(&self, pose: &'static str, frame: usize) -> Widget {
        cat_in(self.wears("hat"), pose, frame)
    }
}

pub fn cat_in(hat: &'static str, pose: &'static str, frame: usize) -> Widget {
    let hat = sprites::anchor(pose, frame).filter(|_| !hat.is_empty()).map(|crown| {
        let corner = crown - sprites::size(hat) * Vec2::new(0.5, 1.);
        kit::sprite(hat).key("hat").at(corner.x, corner.y)
    });
    kit::sprite(pose).frame(frame).child(hat)
}
