//! The table as a room of a longer run.

use super::{Call, Card, Event, Play, Suit, Table, Variant, Verdict, deck::Supply};
use crate::round::{
    Live,
    room::{Beat, Bends, Room, Rooms, Success, Twist, beats_of},
};

const SWEETS: i64 = 10;
const FORESEEN_EVERY: i32 = 3;

pub static ROOMS: Rooms = Rooms {
    game: "cards",
    since: 1,
    timed: false,
    knobs: &["calls", "ties-lose", "lowest", "highest", "odds", "near-calls", "foresight"],
    marks: &["call", "red", "picture", "lower", "middle"],
    twists: &[
        Twist { id: "table", bends: &[], target: 100 },
        Twist { id: "no-ties", bends: &[("ties-lose", 1)], target: 85 },
        Twist { id: "long-game", bends: &[("calls", 4), ("odds", 1)], target: 120 },
        Twist { id: "high-society", bends: &[("lowest", 6)], target: 105 },
    ],
    bosses: &[
        Twist { id: "headless", bends: &[("highest", -3)], target: 100 },
        Twist { id: "magpie", bends: &[("calls", -4)], target: 80 },
    ],
    deal: |seed, bends| Live::boxed(Table::new(variant(bends), seed)),
    beats: beats_of::<Table>,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bent {
    pub(super) calls: i32,
    /// A card this near in rank wins either call.
    leeway: u8,
    /// How many in every three cards are seen before the call.
    foresight: i32,
}

fn variant(bends: &Bends) -> Variant {
    let low = (1 + bends.by("lowest")).clamp(1, 7) as u8;
    let high = (i32::from(Card::KING) + bends.by("highest")).clamp(8, Card::KING.into()) as u8;
    Variant {
        supply: Supply::Short { low, high },
        ties_win: !bends.is_on("ties-lose"),
        shows_odds: bends.is_on("odds"),
        room: Some(Bent {
            calls: (16 + bends.by("calls")).clamp(1, 32),
            leeway: bends.by("near-calls").clamp(0, 6) as u8,
            foresight: bends.by("foresight"),
        }),
        ..Variant::CLASSIC
    }
}

impl Bent {
    pub(super) fn lets_pass(self, face: Card, next: Card) -> bool {
        self.leeway > 0 && face.rank.abs_diff(next.rank) <= self.leeway
    }

    /// Whether the card for this call, counted from 1, is seen beforehand.
    pub(super) fn shows(self, call: i32) -> bool {
        call <= self.calls && call % FORESEEN_EVERY < self.foresight
    }
}

impl Room for Table {
    fn beat(&self, event: &Event) -> Option<Beat> {
        let Event::Played(Play { verdict, .. }) = *event else { return None };
        let Verdict::Right { call, .. } = verdict else { return Some(Beat::Mistake) };
        let (card, before) = (self.face(), self.trail().last());
        Some(Beat::Success(Success {
            sweets: SWEETS,
            marks: vec![
                ("call", 1),
                ("red", matches!(card.suit, Suit::Hearts | Suit::Diamonds).into()),
                ("picture", (card.rank > 10).into()),
                ("lower", (call == Call::Lower).into()),
                ("middle", before.is_some_and(|card| (5..=9).contains(&card.rank)).into()),
            ],
        }))
    }
}
