//! Ends a turn that would keep the next visitor waiting. Time in a pause counts too.

use std::time::Duration;

use super::{is_classic, on_the_porch};
use crate::{prelude::*, session::RoundControl, store::RoundId, ui::AmendPages};

const TURN: Duration = Duration::from_secs(120);
/// A party game takes this long when four people pass one device round.
const SHARED_TURN: Duration = Duration::from_secs(180);
const WARNING_SECONDS: u64 = 10;

pub fn plugin(app: &mut App) {
    let is_nearly_over = |last: Res<LastSeconds>| last.0.is_some();
    app.init_resource::<LastSeconds>()
        .add_systems(Update, is_classic.pipe(time_turn).run_if(on_the_porch))
        .add_to_page(in_state(Phase::Running).and_then(is_nearly_over), warning);
}

/// Holds the seconds that are left, once the turn is nearly over.
#[derive(Resource, Default)]
struct LastSeconds(Option<u64>);

fn time_turn(
    In(is_classic): In<bool>,
    mut control: RoundControl,
    (time, mut last): (Res<Time<Real>>, ResMut<LastSeconds>),
    mut feedback: Feedback,
    mut turn: Local<Option<(RoundId, Duration)>>,
) {
    let phase = control.navigator.phase_of_round();
    if !matches!(phase, Some(Phase::CountIn | Phase::Running | Phase::Paused)) {
        return last.0 = None;
    }
    let (round, length) = (control.session.id(), if is_classic { TURN } else { SHARED_TURN });
    turn.take_if(|(timed, _)| *timed != round);
    let (_, ends_at) = turn.get_or_insert((round, time.elapsed() + length));
    let left = ends_at.saturating_sub(time.elapsed());
    let seconds = Some(left.as_secs() + 1).filter(|seconds| *seconds <= WARNING_SECONDS);
    let before = std::mem::replace(&mut last.0, seconds);
    if left.is_zero() {
        feedback.sound(sounds::TIME_UP);
        control.stop();
    } else if let Some(seconds) = seconds.filter(|_| seconds != before) {
        feedback.sound(sounds::TICK);
        if before.is_none() {
            feedback.say(t!("porch-turn-ends", seconds = seconds));
        }
    }
}

fn warning(last: Res<LastSeconds>) -> Widget {
    let seconds = last.0.unwrap_or_default();
    let figure = words(seconds.to_string(), TextStyle::Heading).ink(Ink::Red).one_line();
    plaque()
        .key("turn ends")
        .children([sprite(sprites::ICON_CLOCK), figure])
        .says(t!("porch-turn-ends", seconds = seconds))
        .with(GlobalZIndex(1))
        .style(|node| {
            (node.position_type, node.left, node.bottom) = (PositionType::Absolute, px(3), px(2));
        })
}
