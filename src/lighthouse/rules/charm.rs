//! What a charm can be made of. It names the marks and knobs that games declare, and no game.

use crate::round::room::{Amounts, Rooms};

#[derive(Debug, PartialEq, Eq)]
pub struct Charm {
    /// Permanent.
    pub id: &'static str,
    /// The first version of the rules to offer it. A new charm takes the next, or old runs would change.
    pub since: u8,
    /// One of the dozen that a first run offers.
    pub is_simple: bool,
    pub(super) pays: Option<(When, Gain)>,
    pub(super) bends: Amounts,
    pub(super) quirk: Option<Quirk>,
}

/// What a charm does to a success, which pays its sweets times its multiplier.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gain {
    Sweets(i64),
    /// To the multiplier.
    Plus(i64),
    Times(i64),
}

/// How many times over a charm's gain applies to a success.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum When {
    Always,
    /// Once for each of the mark's amount.
    Marked(&'static str),
    /// On every nth success in a row.
    Nth(i64),
    /// Once for every n successes in a row, up to a limit.
    Streak {
        every: i64,
        most: i64,
    },
    /// Until the room's first mistake.
    Flawless,
    AfterMistake,
    AgainstBoss,
    /// In a room of another game than the last.
    AfterTravel,
    /// Once for each time that it has grown.
    Grown(Growth),
    PerLifeLost,
    /// Once for each charm that has fired before it.
    PerFiring,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Growth {
    FlawlessRoom,
    Boss,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Quirk {
    /// This many mistakes in each room.
    Forgives(u32),
    /// It acts as the charm on its left.
    Echoes,
    MultipliesLosses(u32),
    /// Each `per` of a mark, in the last room that had any, turn a knob.
    Carries {
        mark: &'static str,
        per: i32,
        knob: &'static str,
        by: i32,
    },
}

impl Charm {
    pub(super) const fn new(id: &'static str) -> Self {
        Self { id, since: 1, is_simple: false, pays: None, bends: &[], quirk: None }
    }

    pub(super) const fn simple(self) -> Self {
        Self { is_simple: true, ..self }
    }

    pub(super) const fn pays(self, when: When, gain: Gain) -> Self {
        Self { pays: Some((when, gain)), ..self }
    }

    pub(super) const fn bends(self, bends: Amounts) -> Self {
        Self { bends, ..self }
    }

    pub(super) const fn quirk(self, quirk: Quirk) -> Self {
        Self { quirk: Some(quirk), ..self }
    }

    /// The marks and knobs without which it would be no use.
    pub(super) fn needs(&self) -> Vec<&'static str> {
        let knobs = self.bends.iter().map(|&(knob, _)| knob);
        match (self.quirk, self.pays) {
            (Some(Quirk::Carries { mark, knob, .. }), _) => vec![mark, knob],
            (_, Some((When::Marked(mark), _))) => knobs.chain([mark]).collect(),
            // Its bends are the price of a gain that any room has.
            (_, Some(_)) => Vec::new(),
            (_, None) => knobs.collect(),
        }
    }

    /// Whether it has anything in particular to do with this game.
    pub fn concerns(&self, rooms: &Rooms) -> bool {
        self.needs().into_iter().any(|name| declares(rooms, name))
    }

    pub(super) fn works_among(&self, games: &[&Rooms]) -> bool {
        self.needs().into_iter().all(|name| games.iter().any(|rooms| declares(rooms, name)))
    }
}

fn declares(rooms: &Rooms, name: &str) -> bool {
    rooms.marks.contains(&name) || rooms.knobs.contains(&name)
}
