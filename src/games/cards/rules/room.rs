//! The table as a room of a longer run.

use super::{Call, Card, Event, Play, Suit, Table, Variant, Verdict, deck::Supply};
use crate::round::{
    Live,
    room::{Attempt, Knob::*, Mark, Modifiers, Room, Rooms, Success, Twist, attempts_in},
};

const SWEETS: i64 = 10;
const FORESEEN_EVERY: i32 = 3;

pub static ROOMS: Rooms = Rooms {
    game: super::GAME,
    since: 1,
    timed: false,
    knobs: &[Calls, TiesLose, LowestRank, HighestRank, ShowOdds, CallLeeway, Foresight],
    marks: &[Mark::Call, Mark::RedCard, Mark::PictureCard, Mark::CalledLower, Mark::FromMiddle],
    twists: &[
        Twist::new("table", &[], 100),
        Twist::new("no-ties", &[(TiesLose, 1)], 85),
        Twist::new("long-game", &[(Calls, 4), (ShowOdds, 1)], 120),
        Twist::new("high-society", &[(LowestRank, 6)], 105),
    ],
    bosses: &[
        Twist::new("headless", &[(HighestRank, -3)], 100),
        Twist::new("magpie", &[(Calls, -4)], 80),
    ],
    deal: |seed, modifiers| Live::boxed(Table::new(variant(modifiers), seed)),
    attempts: attempts_in::<Table>,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoomSettings {
    pub(super) calls: i32,
    /// A card this near in rank wins either call.
    leeway: u8,
    /// How many in every three cards are seen before the call.
    foresight: i32,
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
        }),
        ..Variant::CLASSIC
    }
}

impl RoomSettings {
    pub(super) fn lets_pass(self, face: Card, next: Card) -> bool {
        self.leeway > 0 && face.rank.abs_diff(next.rank) <= self.leeway
    }

    /// Whether the card for this call, counted from 1, is seen beforehand.
    pub(super) fn shows(self, call: i32) -> bool {
        call <= self.calls && call % FORESEEN_EVERY < self.foresight
    }
}

impl Room for Table {
    fn attempt(&self, event: &Event) -> Option<Attempt> {
        let Event::Played(Play { verdict, .. }) = *event else { return None };
        let Verdict::Right { call, .. } = verdict else { return Some(Attempt::Mistake) };
        let (card, before) = (self.face(), self.trail().last());
        Some(Attempt::Success(Success {
            sweets: SWEETS,
            marks: vec![
                (Mark::Call, 1),
                (Mark::RedCard, matches!(card.suit, Suit::Hearts | Suit::Diamonds).into()),
                (Mark::PictureCard, (card.rank > 10).into()),
                (Mark::CalledLower, (call == Call::Lower).into()),
                (Mark::FromMiddle, before.is_some_and(|card| (5..=9).contains(&card.rank)).into()),
            ],
        }))
    }
}
