//! What fish can buy while a charm is on offer.

use super::{Run, RunStage};

/// From this moon on, everything costs one fish more.
const DEAR_MOON: u8 = 2;
/// No more fish than this can be held.
const MOST_FISH: u32 = 99;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purchase {
    /// Other charms take the place of those on offer.
    NewOffer,
    Life,
    /// The charm in this place is gilded.
    Gilding(usize),
}

impl Run {
    pub fn fish(&self) -> u32 {
        self.fish
    }

    /// Returns a price in fish. Gilding costs the same for every place, and more each time.
    pub fn price(&self, purchase: Purchase) -> u32 {
        let price = match purchase {
            Purchase::NewOffer => 1,
            Purchase::Life => 2,
            Purchase::Gilding(_) => 3 + self.gildings_bought,
        };
        price + u32::from(self.climb.moon >= DEAR_MOON)
    }

    /// Says whether this would be sold now, to a player with enough fish.
    pub fn is_for_sale(&self, purchase: Purchase) -> bool {
        let is_of_use = match purchase {
            Purchase::NewOffer => true,
            Purchase::Life => self.can_regain_a_life(),
            Purchase::Gilding(place) => self.hand.0.get(place).is_some_and(|held| !held.is_gilded),
        };
        is_of_use && self.climb.has_fish() && matches!(self.stage, RunStage::Offer(_))
    }

    pub fn can_buy(&self, purchase: Purchase) -> bool {
        self.is_for_sale(purchase) && self.fish >= self.price(purchase)
    }

    pub(super) fn buy(&mut self, purchase: Purchase) {
        self.fish -= self.price(purchase);
        match purchase {
            Purchase::NewOffer => {
                self.terms.redeals += 1;
                self.show_offer();
            }
            Purchase::Life => self.lives += 1,
            Purchase::Gilding(place) => {
                self.hand.0[place].is_gilded = true;
                self.counts.gilded += 1;
                self.gildings_bought += 1;
            }
        }
    }

    pub(super) fn earn_fish(&mut self, fish: u32) {
        self.fish = MOST_FISH.min(self.fish + fish);
        self.counts.fish += i64::from(fish);
    }
}
