//! What play pays. It is worked out from the stored rounds, so old and imported ones count.

use super::{Catalogue, Medal};
use crate::{
    profile::{Preferences, Records},
    share::streak::KeptNight,
    store::Effort,
};

pub fn earned(records: &Records, catalogue: &Catalogue) -> i64 {
    let nights = KeptNight::all(&catalogue.night_legs(), &records.nights);
    let rounds = records.efforts.iter().map(|effort| pay(effort, catalogue));
    rounds.chain(nights.into_iter().map(KeptNight::tickets)).fold(0, i64::saturating_add)
}

/// Two computers can spend the same tickets before they are merged. That is paid off unseen.
pub fn in_hand(records: &Records, preferences: &Preferences, catalogue: &Catalogue) -> i64 {
    earned(records, catalogue).saturating_sub(preferences.tickets_spent()).max(0)
}

/// By time and not by round, so that short rounds are no way to riches.
fn pay(effort: &Effort, catalogue: &Catalogue) -> i64 {
    let medals = catalogue.listing(&effort.mode).and_then(|listing| listing.info.medals);
    let medal = medals.and_then(|scores| scores.earned_by(effort.score));
    let rate = match medal {
        None => 1,
        Some(Medal::Bronze) => 2,
        Some(Medal::Silver) => 3,
        Some(Medal::Gold) => 4,
    };
    // However brief, a round that earns a medal was a real try.
    let beats = effort.beats.saturating_add(medal.map_or(0, |_| effort.brief_beats));
    beats.saturating_mul(rate).saturating_add(effort.repeats)
}
