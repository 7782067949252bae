//! Moves a host's round into and out of its parts, which are the games' rounds inside it.

use bevy::prelude::*;

use super::{Change, RoundControl, RoundSystems, Session, control::end_when_done};
use crate::{
    activity::Activity,
    navigation::Phase,
    ui::{InputGuard, Respond},
};

/// A part's last move stays on show for this many seconds.
const LAST_LOOK: f32 = 1.6;
/// A break within a part, such as a secret that has been found, lasts this many seconds.
const BREAK: f32 = 2.4;

pub fn plugin(app: &mut App) {
    app.add_systems(Respond, count_in.after(RoundSystems::Input).before(end_when_done))
        .add_systems(
            Update,
            (count_in, move_on.run_if(in_state(Phase::Running)))
                .chain()
                .after(RoundSystems::Clock)
                .before(end_when_done),
        );
}

/// Shows the "3, 2, 1" when a timed part begins in the middle of a host's round.
fn count_in(mut control: RoundControl) {
    if control.navigator.phase() == Some(Phase::Running)
        && control.session.round().is_race() != control.session.is_counted_in
    {
        control.resume();
    }
}

/// Makes the move that leaves a part's break or its end, after a short wait, so that the player
/// need not press anything.
fn move_on(
    mut session: ResMut<Session>,
    (mut activity, time): (ResMut<Activity>, Res<Time>),
    mut looked: Local<f32>,
    mut commands: Commands,
) {
    let Some(part) = session.round().part() else { return *looked = 0. };
    let after_break = part.round.onward_move();
    let Some(onward) = session.round().onward_move().or(after_break) else { return *looked = 0. };
    activity.wake();
    *looked += time.delta_secs();
    if *looked >= if after_break.is_some() { BREAK } else { LAST_LOOK } {
        *looked = 0.;
        session.change(Change::Step(onward)).ok();
        if after_break.is_none() {
            commands.run_system_cached(InputGuard::raise);
        }
    }
}
