//! Once the arcade has settled, lays out nothing, draws nothing and only listens.

use std::{sync::Arc, thread, time::Duration};

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::RenderApp,
    winit::{
        EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
        accessibility::WinitActionRequestHandlers,
    },
};

use crate::{
    engine,
    ui::{Ambience, Draw},
};

/// Pads and screen readers cannot wake the event loop, so they are looked for this often.
const LISTEN: Duration = Duration::from_millis(15);
/// Often enough for a pad being plugged in, a notice from the disk, or Ctrl+C.
const DOZE: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    let skipped = [Draw.intern(), PostUpdate.intern()];
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(Last, WhileAwake);
    order.labels.retain(|label| !skipped.contains(label));
    app.add_systems(Last, (pace_event_loop, listen_for_readers)).add_systems(
        WhileAwake,
        move |world: &mut World| {
            if !is_resting(world) {
                skipped.into_iter().for_each(|label| world.run_schedule(label));
            }
        },
    );
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        rest_the_renderer(renderer);
    }
}

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct WhileAwake;

fn is_resting(world: &World) -> bool {
    world.get_resource::<Ambience>().is_some_and(Ambience::has_settled)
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
    ambience: Res<Ambience>,
    pads: Query<(), With<Gamepad>>,
    mut settings: ResMut<WinitSettings>,
) {
    let mode = |wait| match ambience.has_settled() {
        true => UpdateMode::reactive_low_power(wait),
        false => UpdateMode::Continuous,
    };
    // A pad is ignored while the window is behind another.
    *settings = WinitSettings {
        focused_mode: mode(if pads.is_empty() { DOZE } else { LISTEN }),
        unfocused_mode: mode(DOZE),
    };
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
