mod balance;
mod bosses;
mod cats;
mod charms;
mod chasing;
mod climber;
mod doors;
mod fish;
mod foresight;
mod properties;
mod rooms;
mod runs;
mod unlocks;

use super::{CATS, CHARMS, Charm, Climb, Door, Hand, Held, Move, Run, RunStage, VERSIONS};
use crate::games::{cards::rules as cards, cat::rules as cat, number::rules as number};
use crate::round::{
    Dice, Events, Hosted, Round, Seed,
    room::{Rooms, Skill, Style},
};
use climber::{Climber, Picks};

/// From this seed up, every group of charms is closed.
const FIRST_RUN: Seed = 0xff00_0000;

static GAMES: [&Rooms; 3] = [&cat::room::ROOMS, &cards::room::ROOMS, &number::room::ROOMS];

fn charm(id: &str) -> &'static Charm {
    Charm::named(id).unwrap()
}

/// Makes a hand of these charms. An id that ends in `*` is gilded.
fn hand(ids: &[&str]) -> Hand {
    let held = |id: &&str| Held {
        is_gilded: id.ends_with('*'),
        ..Held::new(charm(id.trim_end_matches('*')))
    };
    Hand(ids.iter().map(held).collect())
}

fn fresh(seed: Seed) -> Run {
    Run::new(Climb::new(seed, VERSIONS, 1, false, &GAMES))
}

/// Lists every twist and every game's boss, with a target of 100.
fn doors() -> Vec<Door> {
    let of_game = |&rooms: &&'static Rooms| {
        let door = move |twist| Door {
            is_boss: rooms.bosses.contains(twist),
            ..Door::new(rooms, twist, 100)
        };
        rooms.twists.iter().chain(rooms.bosses).map(door)
    };
    GAMES.iter().flat_map(of_game).collect()
}

fn door(twist: &str) -> Door {
    doors().into_iter().find(|door| door.id() == twist).unwrap()
}

fn at_the_door(seed: Seed, door: Door, hand: Hand) -> Run {
    let mut run = fresh(seed);
    (run.hand, run.stage) = (hand, RunStage::Doors(vec![door]));
    run
}

/// Plays one turn in the room that the run is in.
fn take_turn(
    round: &mut Hosted<Run>,
    style: &Style,
    dice: &mut Dice,
    watch: impl FnMut(&dyn Round, Events),
) {
    round.rules().visit().unwrap().door.rooms.take_turn(round, style, dice, watch);
}

/// Returns the seed of a good player's first run in which a moment that is `wanted` comes, and the
/// run so far. It is on the first moon of the latest rules, and climbs on past the lamp.
pub fn climbed_until(wanted: impl Fn(&Run) -> bool) -> (Seed, Hosted<Run>) {
    let mut climber = Climber::new(Skill::Expert, Picks::Well, 1);
    climber.climbs_on = true;
    let climb = |seed| {
        let (mut round, mut dice) = (Hosted::new(fresh(seed)), Dice::new(seed));
        while !wanted(round.rules()) && !round.is_over() {
            climber.step(&mut round, &mut dice);
        }
        (!round.is_over()).then_some((seed, round))
    };
    (0..200).find_map(climb).expect("that moment comes")
}
