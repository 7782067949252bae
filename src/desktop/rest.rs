//! Once the arcade has settled, lays out nothing, draws nothing and only listens.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityRequested,
    app::MainScheduleOrder,
    ecs::schedule::{InternedScheduleLabel, ScheduleLabel},
    prelude::*,
    render::RenderApp,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    engine,
    input::{Minimised, Presence},
    ui::{Ambience, Draw},
};

/// Pads and screen readers cannot wake the event loop, so they are looked for this often.
const LISTEN: Duration = Duration::from_millis(20);
/// Often enough for a pad being plugged in, a notice from the disk, or Ctrl+C.
const DOZE: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    let labels = &mut app.world_mut().resource_mut::<MainScheduleOrder>().into_inner().labels;
    let listening = labels.iter().position(|label| *label == PreUpdate.intern());
    let answering = labels.split_off(listening.map_or(0, |place| place + 1));
    labels.push(WhileAwake.intern());
    app.add_systems(Last, pace_event_loop)
        .add_systems(WhileAwake, (move || answering.clone()).pipe(answer));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        rest_the_renderer(renderer);
    }
}

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct WhileAwake;

fn is_resting(world: &World) -> bool {
    world.get_resource::<Ambience>().is_some_and(Ambience::has_settled)
}

/// Runs the schedules that follow input. At rest they run only now and then, and never those that draw.
fn answer(
    In(schedules): In<Vec<InternedScheduleLabel>>,
    world: &mut World,
    mut last: Local<Duration>,
) {
    let now = world.resource::<Time<Real>>().elapsed();
    if is_resting(world) && now - *last < DOZE / 2 {
        return;
    }
    *last = now;
    for label in schedules {
        if !is_resting(world) || ![Draw.intern(), PostUpdate.intern()].contains(&label) {
            world.try_run_schedule(label).ok();
        }
    }
}

fn rest_the_renderer(renderer: &mut SubApp) {
    #[derive(Resource)]
    struct Extracted;

    let (Some(mut extract), Some(render)) = (renderer.take_extract(), renderer.update_schedule)
    else {
        return;
    };
    renderer.set_extract(move |main, render| {
        if !is_resting(main) {
            extract(main, render);
            render.insert_resource(Extracted);
        }
    });
    renderer.update_schedule = Some(WhileAwake.intern());
    renderer.add_systems(WhileAwake, move |world: &mut World| {
        if world.remove_resource::<Extracted>().is_some() {
            world.run_schedule(render);
        }
    });
    engine::keep_to_one_thread(renderer.world_mut());
}

fn pace_event_loop(
    (ambience, presence, minimised): (Res<Ambience>, Presence, Res<Minimised>),
    (pads, reader): (Query<(), With<Gamepad>>, Res<AccessibilityRequested>),
    mut settings: ResMut<WinitSettings>,
) {
    // A pad is ignored behind another window, but a screen reader can reach there.
    let listening = (!pads.is_empty() && presence.in_front()) || (reader.get() && !minimised.0);
    let mode = match ambience.has_settled() {
        true => UpdateMode::reactive_low_power(if listening { LISTEN } else { DOZE }),
        false => UpdateMode::Continuous,
    };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
