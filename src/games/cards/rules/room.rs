//! Higher or Lower as a room of Nine Lives: its twists, its bosses and what charms can pay for.

use super::{Call, Card, Event, Play, Suit, Table, Variant, Verdict, deck::Supply, room_player};
use crate::round::{
    Dice, Live,
    room::{
        Attempt, Intent, Knob::*, Mark, Modifiers, Prospect, Room, Rooms, Style, Success, Twist,
        attempts_in, plan_in, prospect_in,
    },
};

const SWEETS: i64 = 10;
const FORESEEN_EVERY: i32 = 3;
/// A call is at long odds if its chance is under this percentage.
pub(super) const LONG_ODDS: u32 = 40;

pub static ROOMS: Rooms = Rooms {
    game: super::GAME,
    since: 1,
    timed: false,
    knobs: &[
        Calls,
        TiesLose,
        LowestRank,
        HighestRank,
        ShowOdds,
        CallLeeway,
        Foresight,
        WrongCallCost,
    ],
    marks: &[
        Mark::Call,
        Mark::RedCard,
        Mark::PictureCard,
        Mark::CalledLower,
        Mark::FromMiddle,
        Mark::LongOdds,
        Mark::HighersInARow,
        Mark::SwitchedCall,
    ],
    chased: &[Mark::LongOdds, Mark::HighersInARow, Mark::SwitchedCall, Mark::CalledLower],
    twists: &[
        Twist::new("table", &[], 100),
        Twist::new("no-ties", &[(TiesLose, 1)], 85),
        Twist::new("long-game", &[(Calls, 4), (ShowOdds, 1)], 120),
        Twist::new("high-society", &[(LowestRank, 6)], 105),
    ],
    bosses: &[
        Twist::new("headless", &[(HighestRank, -3)], 100),
        Twist::new("magpie", &[(Calls, -4)], 80),
        Twist::new("spider", &[(WrongCallCost, 1)], 85).since(2),
    ],
    deal: |seed, modifiers| Live::boxed(Table::new(variant(modifiers), seed)),
    attempts: attempts_in::<Table>,
    prospect: prospect_in::<Table>,
    plan: plan_in::<Table>,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoomSettings {
    pub(super) calls: i32,
    /// A card this near in rank wins either call.
    leeway: u8,
    /// This many in every three cards are seen before the call.
    foresight: i32,
    /// A wrong call uses up this many calls besides its own.
    pub(super) wrong_call_cost: i32,
}

/// What a room's marks need to know of the calls so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CallHistory {
    pub last: Option<Call>,
    /// The last call was the opposite of the one before it.
    is_switched: bool,
    /// The last call had this chance, in percent.
    chance: u32,
    /// Counts the right calls of Higher since the last call of Lower.
    highers: i32,
}

impl CallHistory {
    pub fn note(&mut self, call: Call, chance: u32, is_right: bool) {
        *self = Self {
            last: Some(call),
            is_switched: self.last.is_some_and(|last| last != call),
            chance,
            highers: if call == Call::Higher { self.highers + i32::from(is_right) } else { 0 },
        };
    }
}

fn variant(modifiers: &Modifiers) -> Variant {
    let low = (1 + modifiers.by(LowestRank)).clamp(1, 7) as u8;
    let high =
        (i32::from(Card::KING) + modifiers.by(HighestRank)).clamp(8, Card::KING.into()) as u8;
    Variant {
        supply: Supply::Short { low, high },
        ties_win: !modifiers.is_on(TiesLose),
        shows_odds: modifiers.is_on(ShowOdds),
        room: Some(RoomSettings {
            calls: (16 + modifiers.by(Calls)).clamp(1, 32),
            leeway: modifiers.by(CallLeeway).clamp(0, 6) as u8,
            foresight: modifiers.by(Foresight),
            wrong_call_cost: modifiers.by(WrongCallCost).max(0),
        }),
        ..Variant::CLASSIC
    }
}

impl RoomSettings {
    pub(super) fn lets_pass(self, face: u8, next: u8) -> bool {
        self.leeway > 0 && face.abs_diff(next) <= self.leeway
    }

    /// Says whether the card for this call, counted from 1, is seen beforehand.
    pub(super) fn shows(self, call: i32) -> bool {
        call <= self.calls && call % FORESEEN_EVERY < self.foresight
    }
}

impl Room for Table {
    fn attempt(&self, event: &Event) -> Option<Attempt> {
        let Event::Played(Play { verdict, .. }) = *event else { return None };
        let Verdict::Right { call, .. } = verdict else { return Some(Attempt::Mistake) };
        let (card, before, history) = (self.face(), self.trail().last(), self.history());
        Some(Attempt::Success(Success {
            sweets: SWEETS,
            marks: vec![
                (Mark::Call, 1),
                (Mark::RedCard, matches!(card.suit, Suit::Hearts | Suit::Diamonds).into()),
                (Mark::PictureCard, (card.rank > 10).into()),
                (Mark::CalledLower, (call == Call::Lower).into()),
                (Mark::FromMiddle, before.is_some_and(|card| (5..=9).contains(&card.rank)).into()),
                (Mark::LongOdds, (history.chance < LONG_ODDS).into()),
                (Mark::HighersInARow, history.highers),
                (Mark::SwitchedCall, history.is_switched.into()),
            ],
        }))
    }

    fn prospect(&self) -> Prospect {
        let (calls, highers) = (self.calls_left().unwrap_or(0), self.history().highers);
        let most = |&mark| (mark, if mark == Mark::HighersInARow { highers + calls } else { 1 });
        Prospect {
            successes: calls.into(),
            best: Success { sweets: SWEETS, marks: ROOMS.marks.iter().map(most).collect() },
            counts: vec![(Mark::HighersInARow, highers)],
        }
    }

    fn plan(&self, style: &Style, dice: &mut Dice) -> Vec<Intent> {
        style.considered(super::Move::Call(room_player::call(self, style, dice)))
    }
}
