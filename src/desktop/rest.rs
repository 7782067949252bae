//! Once the arcade has settled, lays out nothing, draws nothing and only listens.

use std::{sync::Arc, thread, time::Duration};

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::{InternedScheduleLabel, ScheduleLabel},
    prelude::*,
    render::RenderApp,
    winit::{
        EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
        accessibility::WinitActionRequestHandlers,
    },
};

use crate::{
    engine,
    input::Presence,
    ui::{Ambience, Draw},
};

/// Pads and screen readers cannot wake the event loop, so they are looked for this often.
const LISTEN: Duration = Duration::from_millis(15);
/// Often enough for a pad being plugged in, a notice from the disk, or Ctrl+C.
const DOZE: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    let labels = &mut app.world_mut().resource_mut::<MainScheduleOrder>().into_inner().labels;
    let listening = labels.iter().position(|label| *label == PreUpdate.intern());
    let answering = labels.split_off(listening.map_or(0, |place| place + 1));
    labels.push(WhileAwake.intern());
    app.add_systems(Last, (pace_event_loop, listen_for_readers))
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
    (ambience, presence): (Res<Ambience>, Presence),
    pads: Query<(), With<Gamepad>>,
    mut settings: ResMut<WinitSettings>,
) {
    // A pad is ignored while the window is not in front.
    let wait = if presence.in_front() && !pads.is_empty() { LISTEN } else { DOZE };
    let mode = match ambience.has_settled() {
        true => UpdateMode::reactive_low_power(wait),
        false => UpdateMode::Continuous,
    };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// A thread looks at the queue for far less than a frame would cost, and only while a reader is on.
fn listen_for_readers(
    requested: Res<bevy::a11y::AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut listening: Local<bool>,
) {
    let Some(queue) = handlers.values().next().filter(|_| requested.get() && !*listening) else {
        return;
    };
    let (queue, event_loop) = (Arc::clone(queue), (**event_loop).clone());
    *listening = true;
    thread::spawn(move || {
        while let Ok(idle) = queue.lock().map(|queue| queue.is_empty()) {
            if !idle && event_loop.send_event(WinitUserEvent::WakeUp).is_err() {
                break;
            }
            thread::sleep(LISTEN);
        }
    });
}
