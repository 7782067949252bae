//! The score on show. It, its pop-up and its sound all follow [`ScoreChanged`].

use bevy::prelude::*;

use super::{RoundSystems, Session};
use crate::{
    settings::ActiveSettings,
    stage::Tween,
    store::RoundId,
    text::t,
    ui::{Effects, Ink, Nudge, Present},
};

const HOP_SECONDS: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Score>()
        .add_message::<ScoreChanged>()
        .add_systems(Present, keep_score.in_set(RoundSystems::Relay))
        .add_systems(Present, (fly_points, hop).in_set(RoundSystems::Show));
}

#[derive(Message, Debug, Clone, Copy)]
pub struct ScoreChanged {
    pub by: i32,
    /// The UI node where a move won the points. There is none when the clock did it, or a replay.
    pub source: Option<Entity>,
}

impl ScoreChanged {
    pub(super) fn between(before: i32, after: i32, source: Option<Entity>) -> Option<Self> {
        (after != before).then_some(Self { by: after - before, source })
    }
}

#[derive(Resource, Default)]
pub struct Score {
    pub points: i32,
    of: Option<RoundId>,
}

/// The UI node that shows the score, to which points fly.
#[derive(Component)]
#[require(Tween::at_rest(HOP_SECONDS))]
pub struct ScoreDisplay;

fn keep_score(
    mut changes: MessageReader<ScoreChanged>,
    mut score: ResMut<Score>,
    session: Res<Session>,
) {
    score.points += changes.read().map(|change| change.by).sum::<i32>();
    // A round that is continued, or handed back by a replay, does not start from 0.
    if score.of != Some(session.id) {
        *score = Score { points: session.round.score(), of: Some(session.id) };
    }
}

fn fly_points(
    mut changes: MessageReader<ScoreChanged>,
    display: Query<Entity, With<ScoreDisplay>>,
    mut effects: Effects,
) {
    for change in changes.read().filter(|change| change.by > 0) {
        if let (Some(source), Ok(display)) = (change.source, display.single()) {
            let points = t!("points-won", points = change.by);
            effects.fly_words(
                effects.place_of(source),
                effects.place_of(display),
                points,
                Ink::Yellow,
            );
        }
    }
}

fn hop(
    mut changes: MessageReader<ScoreChanged>,
    mut displays: Query<(&mut Tween, &mut Nudge), With<ScoreDisplay>>,
    settings: Res<ActiveSettings>,
) {
    let has_risen = changes.read().filter(|change| change.by > 0).count() > 0;
    for (mut tween, mut nudge) in &mut displays {
        if has_risen {
            tween.play(&settings);
        }
        nudge.0.y = 3. * (tween.progress() - 1.);
    }
}
