//! What the table sounds like, and says.

use bevy::prelude::*;

use super::{
    rules::{Call, Event, Play, Rival, Seat, Table, Verdict},
    view::{CAULDRON, FACE},
};
use crate::{
    audio::{Rumble, Sound},
    session::{Feedback, Happened, Session},
    ui::{Flourish, Ink},
};

/// A streak climbs the major scale.
const STREAK_PITCH: [f64; 8] = [1., 9. / 8., 5. / 4., 4. / 3., 3. / 2., 5. / 3., 15. / 8., 2.];

pub fn name(seat: Seat, table: &Table) -> &'static str {
    match (seat, table.variant().rival) {
        (Seat::First, Some(Rival::Friend)) => "Player 1",
        (Seat::Second, Some(Rival::Friend)) => "Player 2",
        (Seat::First, _) => "You",
        (Seat::Second, _) => "Witch",
    }
}

fn tell(play: Play, table: &Table) -> (String, Ink) {
    let word = |call| if call == Call::Higher { "Higher" } else { "Lower" };
    let stake = if table.variant().has_stakes() { "Pot" } else { "Streak" };
    let (what, ink) = match play.verdict {
        Verdict::Right { call, points } => {
            (format!("{} was right! +{points}", word(call)), Ink::Green)
        }
        Verdict::Wrong { call, lost: 0 } => (format!("{} was wrong.", word(call)), Ink::Red),
        Verdict::Wrong { call, lost } => {
            (format!("{} was wrong. {stake} of {lost} lost.", word(call)), Ink::Red)
        }
        Verdict::TimedOut => ("Too slow!".into(), Ink::Red),
        Verdict::Banked { points } => (format!("Banked {points}."), Ink::Yellow),
    };
    match table.variant().rival {
        Some(_) => (format!("{}: {what}", name(play.seat, table)), ink),
        None => (what, ink),
    }
}

fn turn(seat: Seat, table: &Table) -> String {
    match name(seat, table) {
        "You" => "Your turn.".into(),
        name => format!("{name}'s turn."),
    }
}

/// The line under the cards: the last move, and whose turn it is.
pub fn news(table: &Table) -> (String, Ink) {
    let (news, ink) =
        table.last_play().map_or(("Higher or lower?".into(), Ink::Bone), |play| tell(play, table));
    let passed = table.last_play().is_none_or(|play| play.seat != table.turn());
    match table.variant().rival {
        Some(_) if passed => (format!("{news} {}", turn(table.turn(), table)), ink),
        _ => (news, ink),
    }
}

pub fn react(
    mut events: MessageReader<Happened<Table>>,
    session: Res<Session>,
    mut feedback: Feedback,
) {
    let Some(table) = session.round.of::<Table>().map(|live| live.rules()) else { return };
    let popup = |text: String, ink| Flourish::Popup(text, ink).at(CAULDRON);
    for event in events.read() {
        match **event {
            Event::Turned(card) => feedback.sound("flip").say(format!("Card: {card}")),
            Event::Played(play) => {
                let by_witch = name(play.seat, table) == "Witch";
                feedback.say(tell(play, table).0);
                match play.verdict {
                    Verdict::Right { points, .. } => {
                        let rate = STREAK_PITCH
                            [(table.streak().max(1) as usize - 1).min(STREAK_PITCH.len() - 1)];
                        feedback
                            .play(Sound { rate, ..Sound::new("right") })
                            .show(
                                Flourish::Sparks(4 + 2 * table.streak().clamp(0, 6).unsigned_abs())
                                    .at(FACE),
                            )
                            .show(popup(format!("+{points}"), Ink::Green))
                    }
                    Verdict::Wrong { .. } | Verdict::TimedOut if by_witch => {
                        feedback.sound("wrong")
                    }
                    Verdict::Wrong { .. } | Verdict::TimedOut => {
                        feedback.sound("wrong").rumble(Rumble::Thud)
                    }
                    Verdict::Banked { points } => feedback
                        .sound(if by_witch { "cackle" } else { "bank" })
                        .show(popup(format!("Bank {points}"), Ink::Yellow)),
                }
            }
            Event::Formed(pattern) => feedback.sound("pattern").say(pattern.name()),
            Event::Reshuffled => feedback
                .sound("shuffle")
                .say("Reshuffled")
                .show(Flourish::Popup("Reshuffled".into(), Ink::Blue).at("ranks")),
            Event::TurnPassed(seat) => feedback.say(turn(seat, table)),
        };
    }
}
