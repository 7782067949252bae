//! What a seed says besides chance, so that a challenge code deals the same run to anyone.
//!
//! Its top 8 bits mark the groups of charms that are closed, and the next 3 name the cat. A small
//! seed therefore has every charm open, and the first cat.

use super::{CATS, Cat, GROUPS};
use crate::round::{Dice, Seed};

const CAT_SHIFT: u32 = 21;
const GROUPS_SHIFT: u32 = 24;
/// In rules without unlocks, the seeds from here up deal a first run.
const FIRST_RUNS: Seed = 0xfff0_0000;

/// Says whether each group of charms is open, in the order of [`GROUPS`].
pub type OpenGroups = [bool; GROUPS.len()];

/// Makes the seed of a new run with this cat and these groups of charms.
pub fn seed_for(cat: &Cat, open: OpenGroups, dice: &mut Dice) -> Seed {
    let closed: Seed = (0..).zip(open).map(|(group, is_open)| Seed::from(!is_open) << group).sum();
    let cat = CATS.iter().position(|it| it.id == cat.id).unwrap_or(0) as Seed;
    closed << GROUPS_SHIFT | cat << CAT_SHIFT | dice.below(1 << CAT_SHIFT) as Seed
}

/// Returns the cat and the open groups that a seed stands for. Any seed is valid.
pub(super) fn read(seed: Seed, has_unlocks: bool) -> (&'static Cat, OpenGroups) {
    if !has_unlocks {
        return (&CATS[0], [seed < FIRST_RUNS; GROUPS.len()]);
    }
    let cat = CATS.get((seed >> CAT_SHIFT & 0b111) as usize).unwrap_or(&CATS[0]);
    (cat, std::array::from_fn(|group| seed >> GROUPS_SHIFT >> group & 1 == 0))
}
