//! What a seed puts in the way: doors, bosses, targets and offers. Each is drawn from a stream of its
//! own, so that nothing a player does, and no reloading, deals them again.

use super::{
    Cat, Door, OpenGroups, Prize, seed,
    versions::{DIFFERENCES, Differences},
};
use crate::round::{
    Dice, Seed,
    room::{Rooms, Twist},
};

pub const ROOMS: usize = 9;
pub const ROOMS_A_FLOOR: usize = 3;
pub const MOONS: u8 = 5;

/// From this moon on, the hand holds one charm fewer.
const SMALL_HAND_MOON: u8 = 5;
/// Past the lamp, each room's target is this percentage of the one before.
const ENDLESS_PERCENT: i64 = 160;
/// No hand can earn this much in one room, so targets need rise no further.
const HIGHEST_TARGET: i64 = 400_000_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Climb {
    pub(super) games: Vec<&'static Rooms>,
    pub(super) differences: &'static Differences,
    pub(super) open_groups: OpenGroups,
    seed: Seed,
    is_quiet: bool,
    pub version: u8,
    /// Moons are counted from 1. Each moon keeps the rules of those before it.
    pub moon: u8,
    pub cat: &'static Cat,
}

/// The order is permanent, because each stream's number is part of its dice.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Doors,
    Bosses,
    Deal,
    Offer,
    Prizes,
    Haunting,
    SecondRule,
}

impl Climb {
    /// Makes the climb that a seed stands for. A quiet one has no timed rooms.
    ///
    /// # Panics
    ///
    /// If `version` is not from 1 to [`super::VERSIONS`].
    pub fn new(
        seed: Seed,
        version: u8,
        moon: u8,
        is_quiet: bool,
        games: &[&'static Rooms],
    ) -> Self {
        let takes_part = |rooms: &&Rooms| rooms.since <= version && !(is_quiet && rooms.timed);
        let games = games.iter().copied().filter(takes_part).collect();
        let differences = &DIFFERENCES[usize::from(version) - 1];
        let (cat, open_groups) = seed::read(seed, differences.has_unlocks);
        Self { games, differences, open_groups, seed, is_quiet, version, moon, cat }
    }

    /// Says whether this is a first run, which has only simple charms, and late prizes and hauntings.
    pub fn is_first(&self) -> bool {
        !self.open_groups.contains(&true)
    }

    /// Says whether these rules have fish, prizes and haunted doors.
    pub fn has_fish(&self) -> bool {
        self.differences.has_fish
    }

    /// Returns how many charms can be held.
    pub fn hand_size(&self) -> usize {
        self.cat.hand_size - usize::from(self.moon >= SMALL_HAND_MOON)
    }

    /// Returns one stream's dice for a room. `attempt` tells apart the deals of one room, such as the tries at a boss.
    pub(super) fn dice(&self, stream: Stream, room: usize, attempt: u32) -> Dice {
        let (high, low) = (room as u32 >> 4, room as u32 & 15);
        Dice::stream(self.seed, high << 24 | attempt << 8 | low << 4 | stream as u32)
    }

    pub(super) fn room_seed(&self, room: usize, attempt: u32, phase: usize) -> Seed {
        self.dice(Stream::Deal, room, (phase as u32) << 8 | attempt).seed()
    }

    /// Lists those of a game's twists or bosses that this version of the rules deals.
    pub(super) fn in_use(
        &self,
        twists: &'static [Twist],
    ) -> impl Iterator<Item = &'static Twist> + Clone {
        twists.iter().filter(|twist| twist.since <= self.version)
    }

    /// Deals a room's two doors, which differ in game and in prize. The first room has no twist.
    pub(super) fn doors(&self, room: usize) -> Vec<Door> {
        let (mut dice, mut games) = (self.dice(Stream::Doors, room, 0), self.games.clone());
        dice.shuffle(&mut games);
        let prizes = self.prizes(room);
        let door = |(place, rooms): (usize, &'static Rooms)| {
            let twist =
                if room == 0 { &rooms.twists[0] } else { dice.pick(self.in_use(rooms.twists)) };
            let is_haunted = self.haunted_door(room / ROOMS_A_FLOOR) == Some((room, place));
            let target = self.target(room, twist.target_percent) * if is_haunted { 2 } else { 1 };
            Door {
                prize: prizes.get(place).copied(),
                is_haunted,
                ..Door::new(rooms, twist, target)
            }
        };
        games.into_iter().take(2).enumerate().map(door).collect()
    }

    fn prizes(&self, room: usize) -> Vec<Prize> {
        if !self.has_fish() || (self.is_first() && room < ROOMS_A_FLOOR) {
            return Vec::new();
        }
        let mut prizes = vec![Prize::Fish, Prize::ExtraCharm];
        // No life can have been lost before the first room.
        prizes.extend((self.cat.regains_lives && room > 0).then_some(Prize::Life));
        self.dice(Stream::Prizes, room, 0).shuffle(&mut prizes);
        prizes
    }

    /// Returns the room and the place of a floor's haunted door. On the first floor it is in the
    /// first room, whose doubled target an empty hand can still meet.
    fn haunted_door(&self, floor: usize) -> Option<(usize, usize)> {
        let mut dice = self.dice(Stream::Haunting, floor, 0);
        let room =
            floor * ROOMS_A_FLOOR + if floor == 0 { 0 } else { dice.below(ROOMS_A_FLOOR - 1) };
        (self.has_fish() && (!self.is_first() || floor >= 2)).then(|| (room, dice.below(2)))
    }

    /// Returns a room's target, scaled by `percent` and rounded to the nearest ten.
    pub(super) fn target(&self, room: usize, percent: i64) -> i64 {
        let (place, differences) = (room.min(ROOMS - 1), self.differences);
        let raises = differences.raises.iter().take(usize::from(self.moon) - 1);
        let percents = std::iter::once(percent)
            .chain(raises.map(|percents| percents[place]))
            .chain(self.is_quiet.then_some(differences.quiet[place]))
            .chain((room >= ROOMS_A_FLOOR).then_some(self.cat.target_percent))
            .chain((ROOMS..=room).map(|_| ENDLESS_PERCENT));
        let base = differences.targets[place];
        let target = percents.fold(base, |target, it| (target * it / 100).min(HIGHEST_TARGET));
        (target + 5) / 10 * 10
    }
}

pub fn is_boss_room(room: usize) -> bool {
    (room + 1).is_multiple_of(ROOMS_A_FLOOR)
}
