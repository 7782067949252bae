//! The score on show. It, its pop-up and its sound all follow [`ScoreChanged`].

use bevy::prelude::*;

use super::{RoundSystems, Session};
use crate::{store::RoundId, ui::Present};

pub fn plugin(app: &mut App) {
    app.init_resource::<Score>()
        .add_message::<ScoreChanged>()
        .add_systems(Present, (report_changes, keep_score).chain().in_set(RoundSystems::Relay));
}

#[derive(Message, Debug, Clone, Copy)]
pub struct ScoreChanged {
    pub by: i32,
    /// The UI node where a move won the points. There is none when the clock or a replay did it.
    pub source: Option<Entity>,
}

#[derive(Resource, Default)]
pub struct Score {
    pub points: i32,
    of: Option<RoundId>,
}

fn report_changes(mut session: ResMut<Session>, mut changes: MessageWriter<ScoreChanged>) {
    changes.write_batch(session.score_changes.drain(..));
}

fn keep_score(
    mut changes: MessageReader<ScoreChanged>,
    mut score: ResMut<Score>,
    session: Res<Session>,
) {
    score.points += changes.read().map(|change| change.by).sum::<i32>();
    // A round that is continued, or handed back by a replay, does not start from 0.
    if score.of != Some(session.id()) {
        *score = Score { points: session.round().score(), of: Some(session.id()) };
    }
}
