//! How quickly and how surely a computer player swipes at a cat.

use crate::round::{Dice, Millis, party::Strength};

/// Returns how long a swipe takes, and whether it hits.
pub fn swipe(strength: Strength, dice: &mut Dice) -> (Millis, bool) {
    let (reaction, slips_once_in) = match strength {
        Strength::Weak => (900, 4),
        Strength::Middling => (650, 8),
        Strength::Strong => (450, 25),
    };
    let delay = reaction * 3 / 4 + dice.below(reaction / 2);
    (delay as Millis, !dice.one_in(slips_once_in))
}
