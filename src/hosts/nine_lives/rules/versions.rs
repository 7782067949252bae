//! How the versions of the rules differ. Stored runs are played back by the version that they began in.

use super::{MOONS, ROOMS};

/// Counts the versions of the rules. New runs use the last.
pub const VERSIONS: u8 = DIFFERENCES.len() as u8;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Differences {
    /// These are the first moon's targets, before a twist or a boss scales them.
    pub targets: [i64; ROOMS],
    /// Each moon after the first scales each room's target again, by these percentages.
    pub raises: [[i64; ROOMS]; MOONS as usize - 1],
    /// A quiet climb scales each room's target by these percentages. Its hands are stronger, because
    /// their charms are spread over fewer games.
    pub quiet: [i64; ROOMS],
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

pub(super) const DIFFERENCES: &[Differences] = &[
    Differences {
        targets: [60, 90, 140, 210, 300, 420, 560, 720, 980],
        raises: [
            [100, 100, 100, 150, 150, 150, 150, 150, 150],
            [100, 100, 100, 100, 100, 100, 200, 200, 200],
            [100, 100, 100, 100, 100, 200, 100, 100, 200],
            [100; ROOMS],
        ],
        quiet: [100; ROOMS],
        has_unlocks: false,
        has_fish: false,
        has_rarity: false,
        has_attacks: false,
        can_leave_now: false,
        is_endless: false,
        consolations: u32::MAX,
    },
    Differences {
        targets: [60, 90, 120, 200, 280, 380, 520, 680, 1100],
        raises: [
            [100, 100, 100, 150, 175, 225, 225, 250, 350],
            [100, 100, 100, 140, 140, 150, 160, 175, 200],
            // A second rule weakens a hand so much that the upper bosses ask for less.
            [100, 100, 100, 100, 100, 80, 100, 100, 55],
            [100, 100, 100, 100, 100, 100, 100, 100, 130],
        ],
        quiet: [100, 100, 100, 145, 150, 135, 175, 175, 115],
        has_unlocks: true,
        has_fish: true,
        has_rarity: true,
        has_attacks: true,
        can_leave_now: true,
        is_endless: true,
        consolations: 1,
    },
];
