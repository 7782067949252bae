//! Plays the card table's sounds, and tells a screen reader what happens.

use super::{
    report,
    rules::{Event, Rival, Side, Table, Verdict},
};
use crate::{board::Rumble, prelude::*, session::ScoreChanged};

/// A streak climbs the major scale.
const STREAK_PITCH: [f64; 8] = [1., 9. / 8., 5. / 4., 4. / 3., 3. / 2., 5. / 3., 15. / 8., 2.];

pub fn call_cards(
    mut events: MessageReader<Happened<Event>>,
    table: Res<Current<Table>>,
    session: Res<Session>,
    mut feedback: Feedback,
) {
    let names = &session.seat_names;
    let has_witch = matches!(table.variant().rival, Some(Rival::Witch(_)));
    for event in events.read() {
        match **event {
            Event::Turned(card) => {
                feedback.sound(sounds::FLIP).say(report::face_up(card));
                let Some(next) = table.foreseen() else { continue };
                feedback.say(report::foreseen(next))
            }
            Event::Played(play) => {
                feedback.say(report::tell(play, &table, names).0);
                match (play.verdict, play.side) {
                    (Verdict::Right { .. }, _) => {
                        let step = (table.streak().max(1) as usize - 1).min(STREAK_PITCH.len() - 1);
                        feedback
                            .play(Sound { rate: STREAK_PITCH[step], ..Sound::new(sounds::RIGHT) })
                    }
                    (Verdict::Banked { .. }, Side::First) => continue,
                    (Verdict::Banked { .. }, _) => {
                        feedback.sound(if has_witch { sounds::CACKLE } else { sounds::BANK })
                    }
                    (_, Side::Second) if has_witch => feedback.sound(sounds::WRONG),
                    _ => feedback.sound(sounds::WRONG).rumble(Rumble::Thud),
                }
            }
            Event::Formed(pattern) => {
                feedback.sound(sounds::PATTERN).say(report::pattern_name(pattern))
            }
            Event::Reshuffled => feedback.sound(sounds::SHUFFLE).say(t!("cards-reshuffled")),
            Event::TurnPassed(side) => feedback.say(report::turn(side, &table, names)),
        };
    }
}

/// With stakes, the score changes only when a pot is banked.
pub fn ring_up_bank(
    mut changes: MessageReader<ScoreChanged>,
    table: Res<Current<Table>>,
    mut feedback: Feedback,
) {
    if changes.read().count() > 0 && table.variant().has_stakes() {
        feedback.sound(sounds::BANK).rumble(Rumble::Tap);
    }
}
