//! What a player's runs have opened: moons, cats and groups of charms.

use super::{
    ID,
    listing::{moon_of, next_moon},
    rules::{CATS, Cat, Charm, Feat, GROUPS, Measure, OpenGroups, Total, open_groups},
    run_of,
};
use crate::{
    prelude::*,
    round::Mode,
    session::RoundFinished,
    store::{Origin, Preference},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenBeforeRun>()
        .add_systems(
            OnEnter(Phase::Running),
            |records: Res<Records>, mut before: ResMut<OpenBeforeRun>| {
                before.0 = Open::to(&records);
            },
        )
        .add_observer(offer_next_moon);
}

/// The cats and the groups of charms that a player has.
#[derive(Default)]
pub struct Open {
    pub groups: OpenGroups,
    pub cats: Vec<&'static Cat>,
}

/// What was open as the run began, so that its result can show what is new.
#[derive(Resource, Default)]
pub struct OpenBeforeRun(pub Open);

impl Open {
    pub fn to(records: &Records) -> Self {
        let totals = |tally: &str| total(records, tally);
        Self {
            groups: open_groups(totals),
            cats: CATS.iter().filter(|cat| cat.is_open(totals)).collect(),
        }
    }

    /// Lists the charms and the cats that were not open `before`.
    pub fn since(&self, before: &Self) -> (Vec<&'static Charm>, Vec<&'static Cat>) {
        let charms = GROUPS.iter().flat_map(Feat::charms);
        let charms =
            charms.filter(|charm| charm.is_open(self.groups) && !charm.is_open(before.groups));
        let cats = self.cats.iter().copied().filter(|cat| !before.cats.contains(cat));
        (charms.collect(), cats.collect())
    }
}

/// Adds a tally up over all the player's finished runs.
pub fn total(records: &Records, tally: &str) -> Total {
    let totals = records.totals.iter().filter(|it| it.name == tally && it.mode.game() == ID);
    totals.fold(Total::default(), |so_far, it| Total {
        best: so_far.best.max(it.best),
        sum: so_far.sum.saturating_add(it.sum),
    })
}

/// Returns the best of a tally in any run. One that waits counts too, as it may be past the lamp.
pub fn best_ever(records: &Records, tally: &str) -> i64 {
    let waiting =
        records.unfinished.iter().filter(|it| it.mode.game() == ID && it.origin == Origin::Fresh);
    let waiting = waiting.filter_map(|run| run.outcome.tallies.get(tally).copied());
    waiting.fold(total(records, tally).best, i64::max)
}

/// Says why a mode is locked, if it is. Each moon is opened by winning the one before it.
pub fn lock(mode: &Mode, records: &Records) -> Option<Phrase> {
    let before = moon_of(mode) - 1;
    (best_ever(records, "moon_won") < before.into()).then(|| t!("lives-locked", moon = before))
}

/// Says what a feat asks for, and how far the player has got.
pub fn describe(feat: &Feat, records: &Records) -> Phrase {
    let what = crate::text::MESSAGES.get(&format!("lives-tally-{}", feat.tally.replace('_', "-")));
    let (part, whole) = (feat.progress(|tally| total(records, tally)), feat.target);
    match feat.measure {
        Measure::Best => t!("lives-feat-best", what = what, part = part, whole = whole),
        Measure::Sum => t!("lives-feat-sum", what = what, part = part, whole = whole),
    }
}

/// Makes the cabinet open at the next moon after a win.
fn offer_next_moon(
    finished: On<RoundFinished>,
    session: Res<Session>,
    (mut preferences, disk): (ResMut<Preferences>, Res<DiskThread>),
) {
    let is_won = run_of(&session).is_some_and(|run| run.is_won()) && finished.0 == session.id();
    if let Some(next) = next_moon(session.setup.listing).filter(|_| is_won)
        && session.setup.origin == Origin::Fresh
    {
        preferences.set(&disk, Preference::LastMode(ID), &next.mode.id.to_string());
    }
}
