//! A simulated player of a Catch the Black Cat room. It sees only what a person sees.

use super::{Hole, Move, Patch, patch::DAZE, room::LATE};
use crate::round::{
    Dice, Millis,
    room::{Intent, Mark, Skill, Style},
};

/// How well a player sees and aims.
struct Reflexes {
    reaction: usize,
    slips_once_in: usize,
    /// A swipe that is meant for a certain moment lands within a span this long.
    timing: usize,
}

const BEGINNER: Reflexes = Reflexes { reaction: 650, slips_once_in: 15, timing: 600 };
const EXPERT: Reflexes = Reflexes { reaction: 400, slips_once_in: 40, timing: 400 };

/// Plans the swipes at the cat that is up, and the wait for the next.
pub(super) fn plan(patch: &Patch, style: &Style, dice: &mut Dice) -> Vec<Intent> {
    let Some(cat) = patch.visitors().first() else { return Vec::new() };
    let has_fog = patch.level().room().is_some_and(|room| room.has_fog);
    let stay = cat.leaves - patch.now();
    let wait = Intent { after: stay, play: None };
    if style.chases(Mark::AfterEscape) && !patch.follows_escape() {
        return vec![wait];
    }

    let reflexes = if style.skill == Skill::Expert { EXPERT } else { BEGINNER };
    let mut reaction = reflexes.reaction + 50 * (patch.visitors().len() - 1);
    reaction += if has_fog && cat.hole.row() == 1 { 250 } else { 0 };
    reaction -= if patch.omen().is_some() { reaction / 4 } else { 0 };
    let mut delay = (reaction * 3 / 4 + dice.below(reaction / 2)) as Millis;

    let swipe = |after, hole| Intent { after, play: Some(Move(hole).into()) };
    let mut swipes = Vec::new();
    if style.chases(Mark::AfterEmptySwipe) {
        // Swiping at nothing needs no aim, so it takes less time than a catch.
        let is_empty = |hole: &Hole| hole.row() != cat.hole.row() && patch.visitor(*hole).is_none();
        swipes.extend(Hole::ALL.into_iter().find(is_empty).map(|hole| swipe(delay * 3 / 4, hole)));
        delay = delay * 3 / 4 + DAZE + delay / 4;
    }
    if style.chases(Mark::Late) {
        let earliest = stay.saturating_sub(LATE * 3 / 5 + reflexes.timing as Millis / 2);
        delay = delay.max(earliest + dice.below(reflexes.timing) as Millis);
    }
    if delay < stay {
        let beside = Hole::ALL[cat.hole.row() * 3 + (cat.hole.column() + 1) % 3];
        swipes.push(swipe(
            delay,
            if dice.one_in(reflexes.slips_once_in) { beside } else { cat.hole },
        ));
    }
    swipes.retain(|swipe| swipe.after < stay);
    swipes.push(wait);
    swipes
}
