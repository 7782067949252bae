//! Shows which charms won the sweets of the last room and of the run, and lists the rules in force.

use super::{
    hand,
    rules::{Run, Visit},
    run_of,
    words::{self, Entry},
};
use crate::{prelude::*, round::HostRules};

pub fn last_room(run: &Run) -> Option<Widget> {
    let visit @ Visit { door, purse, hand, lives_lost, .. } = run.visit()?;
    let (sweets, target) = (words::short(purse.sweets), words::short(door.target));
    let verdict = match visit.is_passed() {
        true => text(t!("lives-passed", sweets = sweets, target = target)).ink(Ink::Green),
        false => {
            text(t!("lives-fell-short", sweets = sweets, target = target, lives = *lives_lost))
                .ink(Ink::Red)
        }
    };
    // Where no charm added anything, this would only repeat the verdict's figure.
    let bare = (purse.earned.iter().any(|&earned| earned > 0))
        .then(|| note(t!("lives-bare", count = purse.successes, sweets = purse.bare)));
    let shares = (hand.0.iter().zip(&purse.earned)).filter(|(_, earned)| **earned > 0);
    let shares = shares.map(|(held, &earned)| share(Entry::charm(held.charm.id), earned));
    Some(shares_row().child(verdict.introduces()).child(bare).children(shares))
}

fn shares_row() -> Widget {
    row().gap(5.).full_width().wrapping().style(|node| node.row_gap = px(0))
}

fn share(charm: Entry, earned: i64) -> Widget {
    let gain = t!("points-won", points = words::short(earned));
    row()
        .gap(1.)
        .children([charm.picture(), words(&*gain, TextStyle::Figure).ink(Ink::Blue).one_line()])
        .says(named_value(&charm.name(), &gain))
}

/// Shows what each charm added over the run, with the most first.
pub fn whole_run(run: &Run) -> Widget {
    let mut earned = run.earned().to_vec();
    earned.sort_by_key(|(_, sweets)| -sweets);
    shares_row().key("shares").children(earned.into_iter().take(6).map(|(charm, sweets)| {
        let entry = Entry::charm(charm.id);
        // A charm that turns a game's knobs earns through more successes, which cannot be told apart.
        if sweets == 0 { entry.picture().says(entry.name()) } else { share(entry, sweets) }
    }))
}

/// Lists the rules that are in force, for the pause.
pub fn in_force(session: Res<Session>) -> Option<Widget> {
    let run = run_of(&session)?;
    let door = run.visit().filter(|_| run.part().is_some()).map(|visit| {
        let rules = words::rules_behind(visit.door);
        passage("room", &rules, true).child(text(rules).left().grow())
    });
    let charms = run.hand().0.iter().zip(run.statuses()).map(|(&held, status)| {
        passage(Entry::charm(held.charm.id).key(), hand::in_full(held, status), false)
            .children([hand::picture(held, Some(status)), words::charm_description(held)])
    });
    Some(column().key("aside").gap(1.).full_width().child(door).children(charms))
}
