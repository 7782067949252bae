//! What a seed puts in the way: doors, bosses, targets and offers. Each is drawn from a stream of its
//! own, so that nothing a player does, and no reloading, deals them again.

use super::{CHARMS, Charm, Hand};
use crate::round::{
    Dice, Seed,
    room::{Rooms, Twist},
};

pub const ROOMS: usize = 9;
pub const ROOMS_A_FLOOR: usize = 3;
pub const MOONS: u8 = 5;
/// Seeds from here up deal a first run, so that its code deals the same to anyone.
pub const FIRST_RUNS: Seed = 0xfff0_0000;

const OFFERED: usize = 3;
const TARGETS: [i64; ROOMS] = [60, 90, 140, 210, 300, 420, 560, 720, 980];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Door {
    pub rooms: &'static Rooms,
    pub twist: &'static Twist,
    pub target: i64,
    pub is_boss: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Climb {
    pub(super) games: Vec<&'static Rooms>,
    seed: Seed,
    version: u8,
    /// Moons are counted from 1. Each moon keeps the rules of those before it.
    pub moon: u8,
}

#[derive(Clone, Copy)]
enum Stream {
    Doors,
    Bosses,
    Deal,
    Offer,
}

impl Climb {
    /// A quiet climb has no timed rooms.
    pub fn new(
        seed: Seed,
        version: u8,
        moon: u8,
        is_quiet: bool,
        games: &[&'static Rooms],
    ) -> Self {
        let takes_part = |rooms: &&Rooms| rooms.since <= version && !(is_quiet && rooms.timed);
        Self { games: games.iter().copied().filter(takes_part).collect(), seed, version, moon }
    }

    pub fn is_first(&self) -> bool {
        self.seed >= FIRST_RUNS
    }

    /// Returns how many charms can be held.
    pub fn hand_size(&self) -> usize {
        if self.moon >= 5 { 4 } else { 5 }
    }

    /// `attempt` counts the tries at a boss.
    fn dice(&self, stream: Stream, room: usize, attempt: u32) -> Dice {
        Dice::stream(self.seed, attempt << 8 | (room as u32) << 4 | stream as u32)
    }

    pub(super) fn room_seed(&self, room: usize, attempt: u32) -> Seed {
        self.dice(Stream::Deal, room, attempt).seed()
    }

    /// A room's two doors are of different games. The first room has no twist.
    pub(super) fn doors(&self, room: usize) -> Vec<Door> {
        let (mut dice, mut games) = (self.dice(Stream::Doors, room, 0), self.games.clone());
        dice.shuffle(&mut games);
        let door = |rooms: &'static Rooms| {
            let twist = if room == 0 { &rooms.twists[0] } else { dice.pick(rooms.twists) };
            self.door(room, rooms, twist, false)
        };
        games.into_iter().take(2).map(door).collect()
    }

    /// The first two floors' bosses are of different games. The last is of the game whose doors have been
    /// `picked` most, so that a hand made for one game meets it at the top.
    pub(super) fn boss(&self, floor: usize, picked: &[&'static Rooms]) -> Door {
        let (mut dice, mut games) = (self.dice(Stream::Bosses, 0, 0), self.games.clone());
        dice.shuffle(&mut games);
        let met: Vec<_> = games.iter().map(|rooms| dice.pick(rooms.bosses)).take(2).collect();
        let (rooms, twist) = match met.get(floor) {
            Some(&twist) => (games[floor], twist),
            None => {
                games.sort_by_key(|game| picked.iter().filter(|it| *it == game).count());
                let rooms = games[games.len() - 1];
                (rooms, dice.pick(rooms.bosses.iter().filter(|boss| !met.contains(boss))))
            }
        };
        self.door((floor + 1) * ROOMS_A_FLOOR - 1, rooms, twist, true)
    }

    fn door(
        &self,
        room: usize,
        rooms: &'static Rooms,
        twist: &'static Twist,
        is_boss: bool,
    ) -> Door {
        let mut target = TARGETS[room] * twist.target_percent / 100;
        let floor = room / ROOMS_A_FLOOR;
        for (moon, is_raised, percent) in
            [(2, floor >= 1, 150), (3, floor >= 2, 200), (4, is_boss && floor >= 1, 200)]
        {
            if self.moon >= moon && is_raised {
                target = target * percent / 100;
            }
        }
        Door { rooms, twist, target: (target + 5) / 10 * 10, is_boss }
    }

    pub(super) fn offer(&self, room: usize, attempt: u32, hand: &Hand) -> Vec<&'static Charm> {
        let mut charms: Vec<_> = CHARMS.iter().filter(|it| it.since <= self.version).collect();
        self.dice(Stream::Offer, room, attempt).shuffle(&mut charms);
        let can_be_offered = |charm: &&Charm| {
            (charm.is_simple || !self.is_first())
                && hand.0.iter().all(|held| held.charm.id != charm.id)
                && charm.works_among(&self.games)
        };
        charms.into_iter().filter(can_be_offered).take(OFFERED).collect()
    }
}
