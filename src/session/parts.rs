//! Takes a host's round into each of its parts, and out again.

use bevy::prelude::*;

use super::{RoundControl, RoundSystems, ScoreChanged, control::end_when_done};
use crate::{
    activity::Activity,
    navigation::Phase,
    ui::{InputGuard, Respond},
};

/// Seconds for which a part's last move stays on show.
const LAST_LOOK: f32 = 1.6;
const LONGER_LOOK: f32 = 2.4;

pub fn plugin(app: &mut App) {
    app.add_systems(Respond, count_in.after(RoundSystems::Rules).before(end_when_done))
        .add_systems(
            Update,
            (count_in, move_on.run_if(in_state(Phase::Running)))
                .chain()
                .after(RoundSystems::Clock)
                .before(end_when_done),
        );
}

fn count_in(mut control: RoundControl) {
    if control.navigator.phase() == Some(Phase::Running)
        && control.session.is_timed() != control.session.is_counted_in
    {
        control.resume();
    }
}

fn move_on(
    mut control: RoundControl,
    mut scores: MessageWriter<ScoreChanged>,
    (mut activity, time): (ResMut<Activity>, Res<Time>),
    mut looked: Local<f32>,
    mut commands: Commands,
) {
    let session = &mut *control.session;
    // A part that has parts of its own goes on through them unasked, so that a run keeps its pace.
    let within = session.round.part().and_then(|part| part.round.next_part());
    let Some(onward) = session.round.next_part().or(within).filter(|_| session.is_hosted()) else {
        return *looked = 0.;
    };
    activity.wake();
    *looked += time.delta_secs();
    if *looked >= if within.is_some() { LONGER_LOOK } else { LAST_LOOK } {
        *looked = 0.;
        let before = session.round.score();
        session.round.act(onward);
        scores.write_batch(ScoreChanged::between(before, session.round.score(), None));
        if within.is_none() {
            commands.run_system_cached(InputGuard::raise);
        }
    }
}
