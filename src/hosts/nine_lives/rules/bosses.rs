//! Which boss ends each floor, and the bosses that attack the hand.

use super::{Climb, Door, ROOMS, ROOMS_A_FLOOR, climb::Stream};
use crate::round::room::{Rooms, Twist};

pub(super) const FLOORS: usize = ROOMS / ROOMS_A_FLOOR;
/// From this moon on, every boss has a second rule.
const SECOND_RULE_MOON: u8 = 4;
/// Under [`Attack::Cap`], a success pays at most one part in this many of the target.
pub(super) const CAP_PARTS: i64 = 10;

/// The rule of a boss that belongs to no game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    /// The leftmost charm sleeps.
    Sleep,
    /// A charm that would multiply by a number adds one less than that number.
    OnlyAdd,
    /// No success pays more than a part of the target.
    Cap,
}

impl Attack {
    pub const ALL: [Self; 3] = [Self::Sleep, Self::OnlyAdd, Self::Cap];
    /// The cap is never a second rule, because a room with few successes could not be passed.
    const SECOND_RULES: [Self; 2] = [Self::Sleep, Self::OnlyAdd];

    /// Returns the permanent id of the boss whose rule this is.
    pub fn id(self) -> &'static str {
        match self {
            Self::Sleep => "sandman",
            Self::OnlyAdd => "toad",
            Self::Cap => "miser",
        }
    }

    /// Returns what each phase adds to the boss's target, as a percentage of an ordinary room's.
    fn percent_a_phase(self) -> i64 {
        match self {
            Self::Sleep => 60,
            Self::OnlyAdd => 35,
            Self::Cap => 70,
        }
    }
}

impl Climb {
    /// Returns the boss of a floor, counted from 0. Of every three floors, the first two have
    /// bosses of different games.
    pub(super) fn boss(&self, floor: usize, picked: &[&'static Rooms]) -> Door {
        let room = (floor + 1) * ROOMS_A_FLOOR - 1;
        let (mut dice, mut games) =
            (self.dice(Stream::Bosses, floor / FLOORS, 0), self.games.clone());
        dice.shuffle(&mut games);
        let met: Vec<_> =
            games.iter().map(|rooms| dice.pick(self.in_use(rooms.bosses))).take(2).collect();
        let of_game = |rooms, twist: &'static Twist| {
            Door::new(rooms, twist, self.target(room, twist.target_percent))
        };
        let door = match met.get(floor % FLOORS) {
            Some(&twist) => of_game(games[floor % FLOORS], twist),
            None if self.differences.has_attacks => self.attacker(room, dice.pick(Attack::ALL)),
            None => {
                games.sort_by_key(|game| picked.iter().filter(|it| *it == game).count());
                let rooms = games[games.len() - 1];
                of_game(
                    rooms,
                    dice.pick(self.in_use(rooms.bosses).filter(|boss| !met.contains(boss))),
                )
            }
        };
        let others = Attack::SECOND_RULES.into_iter().filter(|&it| Some(it) != door.attacker);
        let has_second_rule = self.differences.has_attacks && self.moon >= SECOND_RULE_MOON;
        let second_rule =
            has_second_rule.then(|| self.dice(Stream::SecondRule, room, 0).pick(others));
        Door { is_boss: true, second_rule, ..door }
    }

    fn attacker(&self, room: usize, attack: Attack) -> Door {
        let phases = self.phases();
        let target = self.target(room, attack.percent_a_phase() * phases.len() as i64);
        Door { attacker: Some(attack), ..Door::new(phases[0], &phases[0].twists[0], target) }
    }

    /// Lists the games of a boss with phases. Timed games come first, so that no clock starts by surprise.
    pub fn phases(&self) -> Vec<&'static Rooms> {
        let mut games = self.games.clone();
        games.sort_by_key(|rooms| !rooms.timed);
        games
    }

    /// Lists the door as it stands in each of its phases. Most doors have only one.
    pub(super) fn phases_behind(&self, door: Door) -> Vec<Door> {
        let phase = |rooms: &'static Rooms| Door { rooms, twist: &rooms.twists[0], ..door };
        if door.has_phases() { self.phases().into_iter().map(phase).collect() } else { vec![door] }
    }
}
