//! Which charms are offered after a room.

use super::{CHARMS, Charm, Climb, Hand, Rarity, climb::Stream};

/// A common charm is this many times as likely to be drawn as any other.
const COMMON_WEIGHT: usize = 2;
/// From this moon on, the last charm of every offer is cursed, unless a cursed charm is held.
/// Without that exception, nearly every hand would end up with all three.
const CURSED_MOON: u8 = 3;

/// All that decides an offer, besides the seed and the hand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Terms {
    /// The offer follows this room.
    pub room: usize,
    /// Counts the failed tries at that room before the last one.
    pub retries: u32,
    /// Counts the new offers that have been bought in place of the first.
    pub redeals: u32,
    pub has_extra_charm: bool,
    pub is_gilded: bool,
}

impl Climb {
    /// Deals an offer. The charms of the `last` one come again only if there are too few others.
    pub(super) fn offer(
        &self,
        terms: Terms,
        hand: &Hand,
        last: &[&'static Charm],
    ) -> Vec<&'static Charm> {
        let has_rarity = self.differences.has_rarity;
        let copies = |charm: &'static Charm| {
            let is_likelier = has_rarity && charm.rarity == Rarity::Common;
            std::iter::repeat_n(charm, if is_likelier { COMMON_WEIGHT } else { 1 })
        };
        let mut pile: Vec<_> =
            CHARMS.iter().filter(|it| it.since <= self.version).flat_map(copies).collect();
        self.dice(Stream::Offer, terms.room, terms.redeals << 8 | terms.retries).shuffle(&mut pile);
        pile.retain(|charm| hand.0.iter().all(|held| held.charm.id != charm.id));
        pile.sort_by_key(|charm| last.iter().any(|it| it.id == charm.id));

        let holds_one = hand.0.iter().any(|held| held.charm.is_cursed());
        let has_curse = has_rarity && self.moon >= CURSED_MOON && !holds_one;
        let curse = pile.iter().copied().find(|charm| has_curse && charm.is_cursed());
        let size =
            self.cat.offer_size + usize::from(terms.has_extra_charm) - usize::from(curse.is_some());
        let mut offer: Vec<&Charm> = Vec::new();
        for charm in pile.into_iter().filter(|charm| !(has_curse && charm.is_cursed())) {
            let is_new = offer.iter().all(|it| it.id != charm.id);
            let is_allowed = charm.is_open(self.open_groups) && charm.works_among(&self.games);
            if offer.len() < size && is_new && is_allowed {
                offer.push(charm);
            }
        }
        offer.extend(curse);
        offer
    }
}
