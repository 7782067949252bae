//! What a charm can be made of. It names the marks and knobs that games declare, and no game.

use super::OpenGroups;
use crate::round::room::{Knob, Mark, Rooms};

#[derive(Debug, PartialEq, Eq)]
pub struct Charm {
    /// The id is permanent.
    pub id: &'static str,
    /// The charm is offered from this version of the rules on. A new charm takes the next version,
    /// or stored runs would change.
    pub since: u8,
    /// The charm is unlocked with this group, counted from 1. One with no group is always open.
    pub group: Option<u8>,
    pub rarity: Rarity,
    pub(super) pays: Option<(When, Gain)>,
    pub(super) turns: &'static [(Knob, i32)],
    pub(super) effect: Option<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rarity {
    Common,
    Rare,
    /// A cursed charm has a drawback. It is offered as seldom as a rare one.
    Cursed,
}

/// What a charm does to a success, which pays its sweets times its multiplier.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gain {
    Sweets(i64),
    /// Adds to the multiplier.
    Plus(i64),
    Times(i64),
}

/// Says how many times over a charm's gain applies to a success.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum When {
    Always,
    /// The gain applies as many times as the success has this mark.
    Marked(Mark),
    /// The gain applies to every nth success in a row.
    Nth(i64),
    /// The gain applies once for `every` so many successes in a row, up to `most` times.
    Streak {
        every: i64,
        most: i64,
    },
    /// The gain applies until the room's first mistake.
    Flawless,
    AfterMistake,
    AgainstBoss,
    /// The gain applies in a room of another game than the last room's.
    AfterTravel,
    /// The gain applies once for each time that the charm has grown.
    Grown(Growth),
    PerLifeLost,
    /// The gain applies once for each charm that has already fired at this success.
    PerFiring,
    /// The gain applies once for each fish that was brought into the room, up to `most` times.
    PerFish {
        most: u32,
    },
    /// The charm eats a fish at the door, and the gain applies if there was one.
    Fed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Growth {
    FlawlessRoom,
    Boss,
}

/// Something that a charm does other than pay or turn a knob.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    /// The charm forgives this many mistakes in each room.
    Forgives(u32),
    /// The charm acts as the one on its left.
    Echoes,
    MultipliesLosses(u32),
    /// The charm earns a fish when the target is met.
    EarnsFish,
    /// The charm turns `knob` by `by` for every `per` of `mark` in the last room that had that mark.
    Carries {
        mark: Mark,
        per: i32,
        knob: Knob,
        by: i32,
    },
}

impl Charm {
    pub(super) const fn new(id: &'static str) -> Self {
        Self {
            id,
            since: 1,
            group: None,
            rarity: Rarity::Common,
            pays: None,
            turns: &[],
            effect: None,
        }
    }

    pub(super) const fn since(self, since: u8) -> Self {
        Self { since, ..self }
    }

    pub(super) const fn group(self, group: u8) -> Self {
        Self { group: Some(group), ..self }
    }

    pub(super) const fn rare(self) -> Self {
        Self { rarity: Rarity::Rare, ..self }
    }

    pub(super) const fn cursed(self) -> Self {
        Self { rarity: Rarity::Cursed, ..self }
    }

    pub(super) const fn pays(self, when: When, gain: Gain) -> Self {
        Self { pays: Some((when, gain)), ..self }
    }

    pub(super) const fn turns(self, turns: &'static [(Knob, i32)]) -> Self {
        Self { turns, ..self }
    }

    pub(super) const fn effect(self, effect: Effect) -> Self {
        Self { effect: Some(effect), ..self }
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        super::CHARMS.iter().find(|charm| charm.id == id)
    }

    pub fn is_open(&self, groups: OpenGroups) -> bool {
        self.group.is_none_or(|group| groups[usize::from(group) - 1])
    }

    pub(super) fn is_cursed(&self) -> bool {
        self.rarity == Rarity::Cursed
    }

    pub(super) fn when(&self) -> Option<When> {
        self.pays.map(|(when, _)| when)
    }

    /// Charms work best in the order of their ranks, with adding before multiplying.
    pub(super) fn rank(&self) -> u8 {
        match self.pays {
            Some((_, Gain::Times(_))) => 2,
            Some((When::PerFiring, _)) => 1,
            _ => 0,
        }
    }

    /// Lists the marks and knobs without which the charm would be no use.
    pub(super) fn needs(&self) -> Vec<Need> {
        let knobs = self.turns.iter().map(|&(knob, _)| Need::Knob(knob));
        match (self.effect, self.pays) {
            (Some(Effect::Carries { mark, knob, .. }), _) => {
                vec![Need::Mark(mark), Need::Knob(knob)]
            }
            (_, Some((When::Marked(mark), _))) => knobs.chain([Need::Mark(mark)]).collect(),
            // Its knobs are only the price of a gain that any room has.
            (_, Some(_)) => Vec::new(),
            (_, None) => knobs.collect(),
        }
    }

    /// Says whether the charm has anything in particular to do with this game.
    pub fn concerns(&self, rooms: &Rooms) -> bool {
        self.needs().iter().any(|need| need.is_met_by(rooms))
    }

    pub(super) fn works_among(&self, games: &[&Rooms]) -> bool {
        self.needs().iter().all(|need| games.iter().any(|rooms| need.is_met_by(rooms)))
    }
}

pub(super) enum Need {
    Mark(Mark),
    Knob(Knob),
}

impl Need {
    fn is_met_by(&self, rooms: &Rooms) -> bool {
        match self {
            Self::Mark(mark) => rooms.marks.contains(mark),
            Self::Knob(knob) => rooms.knobs.contains(knob),
        }
    }
}
