//! Gives every seat an award for something that it really did.

use crate::round::party::{Claim, Feat, SEATS, SeatIndex};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Award {
    pub id: &'static str,
    pub value: i32,
}

/// Each seat gets a feat at which nobody beat it, or else one that anyone may claim, or else thanks
/// for the `rounds` that it sat through.
pub fn share_out(feats: &[(SeatIndex, Feat)], rounds: usize) -> [Award; SEATS] {
    let merit = |feat: &Feat| if feat.claim == Claim::Lowest { -feat.value } else { feat.value };
    let is_beaten = |seat: SeatIndex, feat: &Feat| {
        let is_rival = |other: SeatIndex| other == seat || feat.claim != Claim::Anyone;
        (feats.iter()).any(|(other, it)| {
            is_rival(*other) && it.award == feat.award && merit(it) > merit(feat)
        })
    };
    let claims = |seat: SeatIndex| -> Vec<Feat> {
        let own = feats.iter().filter(|(owner, feat)| *owner == seat && !is_beaten(seat, feat));
        own.map(|(_, feat)| *feat).collect()
    };
    // Those with the fewest claims choose first, so that as many awards as can be are different.
    let mut seats: Vec<SeatIndex> = (0..SEATS).collect();
    seats.sort_by_key(|&seat| claims(seat).iter().filter(|it| it.claim != Claim::Anyone).count());
    let mut awards = [Award { id: "good-sport", value: rounds as i32 }; SEATS];
    for seat in seats {
        let is_given = |feat: &Feat| awards.iter().any(|award| award.id == feat.award);
        let best =
            claims(seat).into_iter().min_by_key(|it| (is_given(it), it.claim == Claim::Anyone));
        if let Some(feat) = best {
            awards[seat] = Award { id: feat.award, value: feat.value };
        }
    }
    awards
}
