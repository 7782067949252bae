//! Once the arcade has settled, draws nothing and only listens.

use std::time::Duration;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    render::RenderApp,
    ui::UiSystems,
    winit::{UpdateMode, WinitSettings},
};

use crate::ui::{Ambience, Draw, DrawSystems};

/// Pads and screen readers cannot wake the event loop, so it looks for them this often.
const LISTEN_IN_FRONT: Duration = Duration::from_millis(25);
const LISTEN_BEHIND: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    let awake = |ambience: Res<Ambience>| !ambience.has_settled();
    app.add_systems(Last, pace_event_loop)
        .configure_sets(
            Draw,
            (DrawSystems::Parts, DrawSystems::Page, DrawSystems::Show).run_if(awake),
        )
        .configure_sets(
            PostUpdate,
            (UiSystems::Content, UiSystems::Layout, UiSystems::PostLayout, UiSystems::Stack)
                .run_if(awake),
        );

    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    let (Some(mut extract), Some(render)) = (renderer.take_extract(), renderer.update_schedule)
    else {
        return;
    };
    renderer.set_extract(move |main, render| {
        let resting = main.get_resource::<Ambience>().is_some_and(Ambience::has_settled);
        render.insert_resource(Resting(resting));
        if !resting {
            extract(main, render);
        }
    });
    renderer.update_schedule = Some(RenderUnlessResting.intern());
    renderer.add_systems(RenderUnlessResting, move |world: &mut World| {
        if !world.resource::<Resting>().0 {
            world.run_schedule(render);
        }
    });
    for (_, schedule) in renderer.world_mut().resource_mut::<Schedules>().iter_mut() {
        if schedule.label() != bevy::render::ExtractSchedule.intern() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct RenderUnlessResting;

#[derive(Resource)]
struct Resting(bool);

fn pace_event_loop(ambience: Res<Ambience>, mut settings: ResMut<WinitSettings>) {
    let mode = |wait| match ambience.has_settled() {
        true => UpdateMode::reactive_low_power(wait),
        false => UpdateMode::Continuous,
    };
    *settings =
        WinitSettings { focused_mode: mode(LISTEN_IN_FRONT), unfocused_mode: mode(LISTEN_BEHIND) };
}
