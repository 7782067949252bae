//! Puts a round of cards into words.

use std::cmp::Ordering;

use super::{
    input,
    rules::{Card, Move, Pattern, Play, Rival, Side, SideRecord, Table, Upset, Verdict, Witch},
};
use crate::{
    catalogue::{Figure, Mood, Report, SeatNames, Summary},
    round::Tallies,
    text::{Phrase, t},
    ui::Ink,
};

/// A streak or a bank of this size counts as a win. Both are well above what careful play averages.
const A_FINE_STREAK: i32 = 5;
const A_FINE_HAUL: i32 = 40;

pub fn card_name(card: Card) -> Phrase {
    t!("card-name", rank = card.rank, suit = card.suit as u8)
}

pub fn face_up(card: Card) -> Phrase {
    t!("cards-face-up", card = card_name(card).text)
}

pub fn foreseen(card: Card) -> Phrase {
    t!("cards-foreseen", card = card_name(card).text)
}

pub fn move_name(play: Move) -> Phrase {
    (input::sign(play).0.label)()
}

pub fn pattern_name(pattern: Pattern) -> Phrase {
    match pattern {
        Pattern::Pair => t!("cards-pair"),
        Pattern::Flush => t!("cards-flush"),
        Pattern::Run => t!("cards-run"),
    }
}

pub fn name(side: Side, table: &Table, names: &SeatNames) -> Phrase {
    match (side, table.variant().rival) {
        (_, Some(Rival::Friend)) => names.in_match(side as usize),
        (Side::First, _) => t!("cards-you"),
        (_, Some(Rival::Witch(Witch::Novice))) => t!("cards-novice"),
        (_, Some(Rival::Witch(Witch::Crone))) => t!("cards-crone"),
        _ => t!("cards-witch"),
    }
}

pub fn turn(side: Side, table: &Table, names: &SeatNames) -> Phrase {
    match (side, table.variant().rival) {
        (Side::First, Some(Rival::Witch(_))) => t!("cards-your-turn"),
        _ => t!("cards-their-turn", name = name(side, table, names).text),
    }
}

pub fn tell(play: Play, table: &Table, names: &SeatNames) -> (Phrase, Ink) {
    let word = |call| move_name(Move::Call(call)).text;
    // In a room the charms say what a call is worth.
    let is_room = table.variant().room.is_some();
    let (what, ink) = match play.verdict {
        Verdict::Right { call, .. } if is_room => {
            (t!("cards-right-plain", call = word(call)), Ink::Green)
        }
        Verdict::Wrong { call, lost } if is_room || lost == 0 => {
            (t!("cards-wrong", call = word(call)), Ink::Red)
        }
        Verdict::Right { call, points } => {
            (t!("cards-right", call = word(call), points = points), Ink::Green)
        }
        Verdict::Wrong { call, lost } if table.variant().has_stakes() => {
            (t!("cards-wrong-pot", call = word(call), lost = lost), Ink::Red)
        }
        Verdict::Wrong { call, lost } => {
            (t!("cards-wrong-streak", call = word(call), lost = lost), Ink::Red)
        }
        Verdict::TimedOut => (t!("cards-too-slow"), Ink::Red),
        Verdict::Banked { points } => (t!("cards-banked", points = points), Ink::Yellow),
    };
    if table.variant().rival.is_none() {
        return (what, ink);
    }
    (t!("cards-seat-news", name = name(play.side, table, names).text, news = what.text), ink)
}

impl Report for Table {
    fn figures(&self, names: &SeatNames) -> Vec<Figure> {
        if !self.variant().has_stakes() {
            return Vec::new();
        }
        let mut figures = vec![
            Figure::new(t!("cards-pot"), self.pot()),
            Figure::new(t!("lives"), self.lives(Side::First)),
        ];
        figures.extend(self.variant().rival.map(|_| points(Side::Second, self, names)));
        figures
    }

    fn summary(&self, _usual: &Tallies, names: &SeatNames) -> Summary {
        let (player, rival) = (self.player(Side::First), self.variant().rival);
        let (headline, mood) = headline(self, names);
        let both = [Side::First, Side::Second];
        let sides = rival.map(|_| both.map(|side| (name(side, self, names), self.banked(side))));
        let mut figures: Vec<_> =
            rival.iter().flat_map(|_| both.map(|side| points(side, self, names))).collect();
        let insights = if rival == Some(Rival::Friend) {
            both.map(|side| skill(Some(name(side, self, names)), self.player(side)))
        } else {
            let right_calls = t!("part-of-whole", part = player.right_calls, whole = player.calls);
            figures.push(Figure::new(t!("cards-right-calls"), right_calls));
            if self.variant().has_stakes() {
                figures.push(Figure::new(t!("cards-biggest-bank"), player.best_pot));
                figures.push(Figure::new(t!("cards-patterns"), player.patterns));
            }
            [skill(None, player), player.worst_upset.map(luck)]
        };
        let insights = insights.into_iter().flatten().map(Into::into).collect();
        Summary { headline: headline.into(), mood, sides, figures, insights }
    }

    fn is_for_two(&self) -> bool {
        self.variant().rival == Some(Rival::Friend)
    }
}

fn points(side: Side, table: &Table, names: &SeatNames) -> Figure {
    Figure::new(name(side, table, names), table.banked(side))
}

fn headline(table: &Table, names: &SeatNames) -> (Phrase, Mood) {
    let player = table.player(Side::First);
    let Some(rival) = table.variant().rival else {
        return match (table.variant().has_stakes(), player.banked, player.best_streak) {
            (true, A_FINE_HAUL.., _) => (t!("cards-result-haul"), Mood::Won),
            (true, 1.., _) if player.lives() == 0 => (t!("cards-result-no-lives"), Mood::Even),
            (true, ..) if player.lives() == 0 => (t!("cards-result-no-lives"), Mood::Lost),
            (true, 1.., _) => (t!("cards-result-banked"), Mood::Even),
            (false, _, A_FINE_STREAK..) => (t!("cards-result-streak"), Mood::Won),
            (false, _, 1..) => (t!("cards-result-some"), Mood::Even),
            _ => (t!("cards-result-none"), Mood::Lost),
        };
    };
    let named = |side| name(side, table, names).text;
    match (rival, table.margin().map(|margin| margin.cmp(&0))) {
        (_, Some(Ordering::Equal)) => (t!("cards-result-draw"), Mood::Even),
        (Rival::Witch(_), Some(Ordering::Greater)) => {
            (t!("cards-result-beat", witch = named(Side::Second)), Mood::Won)
        }
        (Rival::Witch(_), Some(Ordering::Less)) => {
            (t!("cards-result-beaten", witch = named(Side::Second)), Mood::Lost)
        }
        (Rival::Witch(_), None) => (t!("cards-result-forfeit"), Mood::Lost),
        (Rival::Friend, Some(lead)) => {
            let winner = if lead == Ordering::Greater { Side::First } else { Side::Second };
            (t!("cards-result-winner", name = named(winner)), Mood::Won)
        }
        (Rival::Friend, None) => (t!("cards-result-given-up"), Mood::Even),
    }
}

/// Says how often a side made the likelier call. `name` is `None` for the player.
fn skill(name: Option<Phrase>, player: &SideRecord) -> Option<Phrase> {
    let SideRecord { likelier_calls, calls, .. } = *player;
    (calls > 0).then(|| match name {
        None => t!("cards-your-skill", count = likelier_calls, calls = calls),
        Some(name) => {
            t!("cards-their-skill", name = name.text, count = likelier_calls, calls = calls)
        }
    })
}

fn luck(Upset { card, percent }: Upset) -> Phrase {
    t!("cards-unlucky", card = card_name(card).text, percent = percent)
}
