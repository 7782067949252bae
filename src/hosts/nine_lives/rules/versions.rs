//! How the versions of the rules differ. Stored runs are played back by the version that they began in.

use super::ROOMS;

/// Counts the versions of the rules. New runs use the last.
pub const VERSIONS: u8 = DIFFERENCES.len() as u8;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Differences {
    /// These are the first moon's targets, before a twist or a boss scales them.
    pub targets: [i64; ROOMS],
    pub raises: &'static [Raise],
    /// The seed holds a cat and the closed groups of charms. Otherwise it only marks a first run.
    pub has_unlocks: bool,
    /// Fish are earned and spent, and doors have prizes and may be haunted.
    pub has_fish: bool,
    /// Rare charms are offered less often, and a new charm goes to a sensible place.
    pub has_rarity: bool,
    /// Bosses may attack the hand, and the last has phases. Otherwise the last boss is of the game
    /// whose doors were picked most.
    pub has_attacks: bool,
    pub can_leave_now: bool,
    /// The climb may go on past the lamp.
    pub is_endless: bool,
    /// This many losses to one boss are each followed by an offer.
    pub consolations: u32,
}

/// From this moon on, the targets from this floor up are scaled. Floors are counted from 0.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Raise {
    pub moon: u8,
    pub floor: usize,
    pub is_for_bosses_only: bool,
    pub percent: i64,
}

const fn raise(moon: u8, floor: usize, percent: i64) -> Raise {
    Raise { moon, floor, is_for_bosses_only: false, percent }
}

pub(super) const DIFFERENCES: &[Differences] = &[
    Differences {
        targets: [60, 90, 140, 210, 300, 420, 560, 720, 980],
        raises: &[
            raise(2, 1, 150),
            raise(3, 2, 200),
            Raise { is_for_bosses_only: true, ..raise(4, 1, 200) },
        ],
        has_unlocks: false,
        has_fish: false,
        has_rarity: false,
        has_attacks: false,
        can_leave_now: false,
        is_endless: false,
        consolations: u32::MAX,
    },
    Differences {
        targets: [60, 90, 120, 210, 300, 420, 560, 720, 980],
        raises: &[raise(2, 1, 150), raise(3, 2, 200)],
        has_unlocks: true,
        has_fish: true,
        has_rarity: true,
        has_attacks: true,
        can_leave_now: true,
        is_endless: true,
        consolations: 1,
    },
];
