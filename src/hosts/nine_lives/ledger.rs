//! Where the sweets came from: in the last room, and in the whole run.

use super::{
    rules::{MOONS, Run, Visit},
    run_of,
    words::Entry,
};
use crate::{prelude::*, round::HostRules};

pub fn last_room(run: &Run) -> Vec<Widget> {
    let Some(visit @ Visit { door, purse, hand, lives_lost }) = run.visit() else {
        return Vec::new();
    };
    let (sweets, target) = (purse.sweets, door.target);
    let verdict = match visit.is_passed() {
        true => text(t!("lives-passed", sweets = sweets, target = target)).ink(Ink::Green),
        false => {
            text(t!("lives-fell-short", sweets = sweets, target = target, lives = *lives_lost))
                .ink(Ink::Red)
        }
    };
    let bare = t!("lives-bare", count = purse.successes, sweets = purse.bare);
    let shares = (hand.0.iter().zip(&purse.earned)).filter(|(_, earned)| **earned > 0);
    let shares = shares.map(|(held, &earned)| share(Entry::charm(held.charm.id), earned));
    let sum = row()
        .gap(5.)
        .wrapping()
        .style(|node| node.row_gap = px(0))
        .child(note(bare))
        .children(shares);
    vec![column().gap(0.).full_width().children([verdict.introduces(), sum])]
}

fn share(charm: Entry, earned: i64) -> Widget {
    let gain = t!("points-won", points = earned);
    row()
        .gap(1.)
        .children([charm.picture(), words(&*gain, TextStyle::Figure).ink(Ink::Blue).one_line()])
        .says(named_value(&charm.name(), &gain))
}

/// Lists what is in force during a pause, and what each charm earned at the end.
pub fn aside(session: Res<Session>) -> Option<Widget> {
    let run = run_of(&session)?;
    let lines = column().key("aside").gap(1.).full_width();
    if !run.is_over() {
        let door = run.visit().filter(|_| run.part().is_some()).map(|visit| Entry::of(visit.door));
        let door = door.map(|it| passage(it.key(), it.in_full(), true).child(it.description()));
        let charms = run.hand().0.iter().map(|held| Entry::charm(held.charm.id)).map(|entry| {
            passage(entry.key(), entry.in_full(), false)
                .children([entry.picture(), entry.description()])
        });
        return Some(lines.child(door).children(charms));
    }
    let mut earned: Vec<_> = run.earned().iter().collect();
    earned.sort_by_key(|(_, sweets)| -sweets);
    let shares = earned.iter().map(|&&(charm, sweets)| match sweets {
        // A charm that turns a game's knobs earns through more successes, which cannot be told apart.
        0 => Entry::charm(charm.id).picture().says(Entry::charm(charm.id).name()),
        _ => share(Entry::charm(charm.id), sweets),
    });
    let shares = row().gap(5.).wrapping().style(|node| node.row_gap = px(0)).children(shares);
    let next = (run.is_won() && run.climb().moon < MOONS).then(|| {
        text(t!("lives-next-moon", moon = run.climb().moon + 1)).ink(Ink::Green).introduces()
    });
    let reached = t!("lives-reached", rooms = run.room());
    Some(lines.child(note(reached).introduces()).child(shares).child(next))
}
