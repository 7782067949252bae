//! Scramble: everyone races to tag each cat.

pub mod rules;
#[cfg(test)]
mod tests;

use super::{
    super::{
        report,
        rules::{Hole, Kind, Move},
        sound,
    },
    patch::{self, Patch},
};
use crate::{
    board::{AddPartyGame, PartyFeedback, count_sign},
    catalogue::PartyInfo,
    input::action::CONFIRM,
    prelude::*,
    round::party::PartyRules,
    ui::InputGuard,
};
use rules::{Choice, Event, Scramble};

static INFO: PartyInfo = PartyInfo {
    mode: &rules::MODE,
    title: || t!("scramble-title"),
    blurb: || t!("scramble-blurb"),
    diagram: sprites::HOW_SCRAMBLE,
    help: || t!("scramble-help"),
    picture: sprites::MODE_PARTY_SCRAMBLE,
    controls: patch::controls,
    practice: patch::practice,
    is_at_once: true,
};

pub fn plugin(app: &mut App) {
    app.add_party_game::<Scramble, _, _>(&INFO, board, answer);
}

fn board(scramble: Res<Current<Scramble>>, patch: Patch) -> Widget {
    let now = scramble.party().now;
    let cat_in = |hole: Hole| {
        let lingering = scramble.lingering().iter().find(|(_, cat)| cat.hole == hole);
        let cat = lingering.map(|&(_, cat)| cat).or(scramble.cat().filter(|it| it.hole == hole))?;
        let collar = lingering.map(|&(seat, _)| patch.collar(seat));
        Some(patch.cat(&cat, now, |pose| pose).child(collar)).filter(|_| !patch.count_in.is_on())
    };
    let hole = |hole| match cat_in(hole) {
        None => patch.hole(hole, None),
        cat => patch.hole(hole, cat).detail(report::name(Kind::Cat)),
    };
    let left = if scramble.heat().is_empty() { 0 } else { scramble.cats_left() };
    let holes = patch.grid(count_sign(t!("scramble-cats-left", count = left)), |it| Some(hole(it)));
    // The handover comes first, since a pointer presses the first button that it is over.
    column()
        .gap(0.)
        .child(scramble.awaited().map(|seat| handover(seat, &patch)))
        .child(holes.key("holes"))
}

/// Asks the next person to take the device.
fn handover(seat: usize, patch: &Patch) -> Widget {
    let go = blank_button("go", t!("scramble-go"))
        .skin(Skin::Primary)
        .shortcut(&CONFIRM)
        .choosing(Choice::Go)
        .style(|node| (node.min_width, node.min_height) = (px(72), px(patch.theme.thumb_sized())))
        .child(text(t!("scramble-go")).one_line());
    let whose = text(t!("scramble-handover", name = patch.seats.name(seat))).ink(Ink::Yellow);
    let panel = panel().children([patch.seats.face(seat).large(), whose, go]);
    row().key("handover").covering().with(GlobalZIndex(2)).child(panel)
}

fn answer(
    mut events: MessageReader<Happened<Event>>,
    mut feedback: PartyFeedback,
    mut commands: Commands,
) {
    for event in events.read() {
        match **event {
            Event::Appeared(hole) => {
                feedback.play(sound::call_from(hole, sounds::APPEAR)).call_out(report::place(hole));
            }
            Event::Tagged(seat, hole) => patch::answer_hit(seat, hole, &mut feedback),
            Event::Missed(_, hole) => patch::answer_miss(hole, &mut feedback),
            Event::Quickest(seat, hole) => {
                let at = feedback.place_of(Move(hole)) + Vec2::X * (seat as f32 * 16. - 24.);
                let face = feedback.seats.face(seat).small();
                let sign = row().gap(1.).children([face, sprite(sprites::ICON_STAR)]);
                feedback.effects.sign(at, sign, 0.7);
            }
            Event::Passed(seat) => {
                let turn = t!("party-turn", seat = feedback.seats.title(seat));
                feedback.sound(sounds::READY).say(turn);
                // The last player's swipes must not start the next player's turn.
                commands.run_system_cached(InputGuard::raise);
            }
        }
    }
}
