//! Turns the press of a choice on any party game's board into the move of the right seat.

use super::{evening, info_of};
use crate::{
    board::{Chose, choice_key},
    prelude::*,
    round::party::PartyMove,
    session::Change,
    ui::{LastPresser, SeatFocus},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Chose>().add_systems(Respond, make_choices.in_set(RoundSystems::Input));
}

fn make_choices(
    mut choices: MessageReader<Chose>,
    (mut session, mut focus): (ResMut<Session>, ResMut<SeatFocus>),
    (seats, presser, catalogue): (Seats, Res<LastPresser>, Res<Catalogue>),
    phase: Option<Res<State<Phase>>>,
    mut feedback: Feedback,
) {
    let (device, is_running) = (**presser, phase.is_some_and(|phase| *phase == Phase::Running));
    for &Chose(choice) in choices.read().filter(|_| is_running) {
        let Some(evening) = evening(&session) else { continue };
        let Some(contest) = evening.contest() else {
            // On the ready page, a choice is only practice.
            for seat in seats.held_by(device) {
                focus[seat] = choice_key(choice);
            }
            feedback.sound(sounds::POUNCE);
            continue;
        };
        let info = evening.mode().and_then(|mode| info_of(mode, &catalogue));
        let mover = seats.mover(device, contest, info.is_some_and(|info| info.is_at_once));
        let refusal = match mover.map(|seat| PartyMove::Choose(seat, choice).into()) {
            None => t!("not-your-turn"),
            Some(number) => match session.change(Change::Move { number, device, source: None }) {
                Ok(()) => continue,
                Err(_) => t!("party-not-that"),
            },
        };
        // A race has many presses that come to nothing, and no time to hear of them.
        if !session.round().is_race() {
            feedback.sound(sounds::REFUSE).say(refusal);
        }
    }
}
