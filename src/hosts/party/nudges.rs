//! Nudges a seat that keeps the others waiting, and lets them go on without it.

use std::time::Duration;

use super::{
    evening,
    rules::{Evening, EveningStage, Move},
};
use crate::{
    board::Rumble,
    input::action::LEAVE,
    prelude::*,
    round::party::{PartyMove, SEATS, SeatIndex},
    session::host_move,
    ui::Prompts,
};

const PATIENCE: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    app.init_resource::<Waits>().add_systems(Update, nudge);
}

/// Holds how long each seat has kept another person waiting.
#[derive(Resource, Default)]
pub struct Waits([Duration; SEATS]);

impl Waits {
    pub fn is_nudged(&self, seat: SeatIndex) -> bool {
        self.0[seat] >= PATIENCE
    }

    /// Returns the button that goes on without a nudged seat, which any device can press.
    pub fn pass_over(&self, evening: &Evening, seats: &Seats, prompts: &Prompts) -> Option<Widget> {
        let seat = (0..SEATS).find(|&seat| self.is_nudged(seat) && evening.waits_for(seat))?;
        let on_press = match evening.stage() {
            EveningStage::Briefing(_) => host_move(Move::Ready(seat)),
            EveningStage::Standings(_) => host_move(Move::GoOn),
            _ => host_move(PartyMove::<u16>::PassOver(seat)),
        };
        let label = t!("party-pass-over", name = seats.name(seat));
        let has_one = |family| seats.held_devices().any(|it| it.family() == Some(family));
        let glyphs = [Family::Pad, Family::Keys].into_iter().filter(|&family| has_one(family));
        let glyphs = glyphs.map(|family| prompts.line(&[PromptPart::Do(&LEAVE)], Some(family)));
        let button = blank_button(label.id, &*label).on_press(on_press).shortcut(&LEAVE);
        let label = text(label).style(|node| node.flex_shrink = 1.);
        Some(
            button
                .pad(5., 2.)
                .style(|node| node.max_width = percent(100))
                .children(glyphs)
                .child(label),
        )
    }
}

fn nudge(
    (mut waits, session, seats): (ResMut<Waits>, Res<Session>, Seats),
    (phase, time): (Option<Res<State<Phase>>>, Res<Time<Real>>),
    mut feedback: Feedback,
) {
    let is_running = phase.is_some_and(|phase| *phase == Phase::Running);
    let evening = evening(&session).filter(|_| is_running && !seats.is_shared());
    let evening = evening.filter(|it| seats.line_up.people().any(|seat| !it.waits_for(seat)));
    for seat in 0..SEATS {
        let holds_up = evening.is_some_and(|it| it.waits_for(seat) && !session.round().is_race());
        let was_nudged = waits.is_nudged(seat);
        waits.0[seat] = if holds_up { waits.0[seat] + time.delta() } else { Duration::ZERO };
        if waits.is_nudged(seat) && !was_nudged {
            let news = t!("party-nudge", name = seats.title(seat));
            feedback.sound(sounds::NUDGE).say(news).rumble_in(seats.devices[seat], Rumble::Thud);
        }
    }
}
