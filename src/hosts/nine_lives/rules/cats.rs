//! The cats to climb with. Each but the first starts with a charm, and has a drawback.

use super::{Charm, Feat, Held, Total};

#[derive(Debug, PartialEq, Eq)]
pub struct Cat {
    /// The id is permanent.
    pub id: &'static str,
    /// This feat opens the cat. The first cat needs none.
    pub feat: Option<Feat>,
    /// The cat starts with this many lives, and can never have more.
    pub lives: u32,
    charm: Option<&'static str>,
    is_gilded: bool,
    pub(super) hand_size: usize,
    pub(super) offer_size: usize,
    pub(super) regains_lives: bool,
    /// This scales the targets above the first floor.
    pub(super) target_percent: i64,
}

const SOOTY: Cat = Cat {
    id: "sooty",
    feat: None,
    lives: 9,
    charm: None,
    is_gilded: false,
    hand_size: 5,
    offer_size: 3,
    regains_lives: true,
    target_percent: 100,
};

/// The order is permanent, because a seed holds its cat's place here.
pub static CATS: [Cat; 6] = [
    SOOTY,
    Cat { lives: 6, ..cat(Feat::sum("marmalade", "fish", 50), "rod") },
    Cat { is_gilded: true, hand_size: 4, ..cat(Feat::best("duchess", "gilded", 4), "yarn") },
    Cat {
        is_gilded: true,
        offer_size: 2,
        ..cat(Feat::best("smudge", "best_payment", 2000), "longshot")
    },
    Cat { regains_lives: false, ..cat(Feat::sum("wisp", "won", 3), "halo") },
    Cat { target_percent: 125, ..cat(Feat::best("patches", "height", 10), "pumpkin") },
];

const fn cat(feat: Feat, charm: &'static str) -> Cat {
    Cat { id: feat.id, feat: Some(feat), charm: Some(charm), ..SOOTY }
}

impl Cat {
    /// Returns the charm that the cat starts with.
    pub fn charm(&self) -> Option<Held> {
        Some(Held { is_gilded: self.is_gilded, ..Held::new(Charm::named(self.charm?)?) })
    }

    pub fn is_open(&self, totals: impl Fn(&str) -> Total) -> bool {
        self.feat.as_ref().is_none_or(|feat| feat.is_done(totals))
    }
}
