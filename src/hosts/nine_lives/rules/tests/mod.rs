mod balance;
mod charms;
mod climber;
mod players;
mod properties;
mod runs;

use super::{CHARMS, Charm, Climb, Door, Hand, Held, Run, RunStage};
use crate::round::{Dice, Hosted, Round};
use players::GAMES;

fn charm(id: &str) -> &'static Charm {
    CHARMS.iter().find(|charm| charm.id == id).unwrap()
}

fn hand(ids: &[&str]) -> Hand {
    Hand(ids.iter().map(|id| Held::new(charm(id))).collect())
}

fn fresh(seed: u32) -> Run {
    Run::new(Climb::new(seed, 1, 1, false, &GAMES))
}

/// Every twist and every boss, with a target of 100.
fn doors() -> Vec<Door> {
    let of_game = |&rooms: &&'static crate::round::room::Rooms| {
        let door =
            move |twist| Door { rooms, twist, target: 100, is_boss: rooms.bosses.contains(twist) };
        rooms.twists.iter().chain(rooms.bosses).map(door)
    };
    GAMES.iter().flat_map(of_game).collect()
}

fn door(twist: &str) -> Door {
    doors().into_iter().find(|door| door.twist.id == twist).unwrap()
}

fn at_the_door(seed: u32, door: Door, hand: Hand) -> Run {
    let mut run = fresh(seed);
    (run.hand, run.stage) = (hand, RunStage::Doors(vec![door]));
    run
}

/// The seed of a good player's first run in which a moment that is `wanted` comes, and the run so far.
pub fn climbed_until(wanted: impl Fn(&Run) -> bool) -> (u32, Hosted<Run>) {
    let mut climber = climber::Climber::new(players::Skill::Expert, climber::Picks::Well, 1);
    let climb = |seed| {
        let (mut round, mut dice) = (Hosted::new(fresh(seed)), Dice::new(seed));
        while !wanted(round.rules()) && !round.is_over() {
            climber.step(&mut round, &mut dice);
        }
        (!round.is_over()).then_some((seed, round))
    };
    (0..200).find_map(climb).expect("that moment comes")
}
