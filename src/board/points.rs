//! Flies the points that a move wins to the score, which hops as they arrive.

use bevy::prelude::*;

use crate::{
    session::{RoundSystems, ScoreChanged},
    settings::ActiveSettings,
    stage::Tween,
    text::t,
    ui::{Effects, Ink, Nudge, Present},
};

const HOP_SECONDS: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.add_systems(Present, (fly_points, hop).in_set(RoundSystems::Show));
}

/// Marks the UI node that shows the score.
#[derive(Component)]
#[require(Tween::at_rest(HOP_SECONDS))]
pub struct ScoreDisplay;

/// Marks where a host adds up a payment, on a board whose players do not look at what they press.
#[derive(Component)]
pub struct TallySpot;

fn fly_points(
    mut changes: MessageReader<ScoreChanged>,
    display: Query<Entity, With<ScoreDisplay>>,
    mut effects: Effects,
) {
    for change in changes.read().filter(|change| change.by > 0) {
        if let (Some(source), Ok(display)) = (change.source, display.single()) {
            let points = t!("points-won", points = change.by);
            let (from, to) = (effects.place_of(source), effects.place_of(display));
            effects.fly_words(from, to, points, Ink::Yellow);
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
