//! Runs a frame only when something may have changed, and draws it only when something has.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityRequested,
    app::MainScheduleOrder,
    ecs::{
        schedule::{InternedScheduleLabel, ScheduleLabel},
        system::SystemParam,
    },
    prelude::*,
    render::RenderApp,
    text::TextLayoutInfo,
    time::TimeReceiver,
    window::{Monitor, PresentMode, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::{
    activity::{Activity, Pace},
    engine,
    input::{Minimised, Presence},
    porch::Show,
    profile::Replies,
    stage::SceneryClock,
};

/// Lively frames that are not drawn are this far apart, since the display does not pace them.
const LIVELY_WAIT: Duration = Duration::from_millis(8);
/// Porch mode's show runs all evening and nobody plays it, so its frames are this far apart.
const SHOW_WAIT: Duration = Duration::from_millis(83);
/// Pads and some screen readers cannot wake the event loop, so they are polled this often.
const LISTEN: Duration = Duration::from_millis(16);
const LISTEN_AT_REST: Duration = Duration::from_millis(35);
/// At rest a frame runs this often, to notice a new pad or Ctrl+C.
const DOZE: Duration = Duration::from_secs(1);
/// A new texture or a new size of window takes the renderer this many frames to settle.
const SETTLING_FRAMES: u8 = 3;

pub fn plugin(app: &mut App) {
    let labels = &mut app.world_mut().resource_mut::<MainScheduleOrder>().into_inner().labels;
    let listening = labels.iter().position(|label| *label == PreUpdate.intern());
    let answering = labels.split_off(listening.map_or(0, |place| place + 1));
    labels.push(IfNeeded.intern());
    app.init_resource::<Redraws>()
        .add_systems(Startup, wake_on_replies)
        .add_systems(Last, note_changes)
        .add_systems(
            IfNeeded,
            ((move || answering.clone()).pipe(run_frame).run_if(is_frame_due), pace_event_loop)
                .chain(),
        );
    engine::keep_to_one_thread(app.world_mut());
    // Otherwise a frame takes its time from the end of the last one drawn, however long ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        draw_only_changes(renderer);
    }
}

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct IfNeeded;

/// Counts the frames that must still be drawn.
#[derive(Resource, Default)]
pub struct Redraws(u8);

impl Redraws {
    /// Draws enough frames for the renderer to start on a new device, and then to settle.
    pub fn restart(&mut self) {
        self.0 = 2 * SETTLING_FRAMES;
    }
}

fn wake_on_replies(replies: Res<Replies>, event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = std::sync::Mutex::new((**event_loop).clone());
    replies
        .wake_with(move || _ = event_loop.lock().map(|it| it.send_event(WinitUserEvent::WakeUp)));
}

fn is_frame_due(
    (activity, clock, redraws): (Res<Activity>, Res<SceneryClock>, Res<Redraws>),
    time: Res<Time<Real>>,
    mut last: Local<Duration>,
) -> bool {
    let is_due = activity.pace() == Pace::Lively
        || clock.is_changed()
        || redraws.0 > 0
        || time.elapsed() - *last >= DOZE * 15 / 16;
    if is_due {
        *last = time.elapsed();
    }
    is_due
}

/// Runs every schedule that follows input. They run together or not at all, since Bevy forgets
/// removals between frames.
fn run_frame(
    In(schedules): In<Vec<InternedScheduleLabel>>,
    world: &mut World,
    mut last_frame: Local<Option<Time<Real>>>,
) {
    // The clock also ticks each time that the pads are polled, and a frame's delta must cover those.
    let mut time = world.resource_mut::<Time<Real>>();
    if let Some((earlier, now)) = last_frame.zip(time.last_update()) {
        *time = earlier;
        time.update_with_instant(now);
    }
    *last_frame = Some(*time);
    for label in schedules {
        world.try_run_schedule(label).ok();
    }
}

type ChangedOnCanvas =
    Or<(Changed<Sprite>, Changed<GlobalTransform>, Changed<InheritedVisibility>)>;
type ChangedOnPage = Or<(
    Changed<ComputedNode>,
    Changed<UiGlobalTransform>,
    Changed<ImageNode>,
    Changed<BackgroundColor>,
    Changed<TextLayoutInfo>,
    Changed<TextColor>,
)>;

#[derive(SystemParam)]
struct Changes<'w, 's> {
    changed: Query<'w, 's, (), Or<(ChangedOnCanvas, ChangedOnPage)>>,
    gone_sprites: RemovedComponents<'w, 's, Sprite>,
    gone_nodes: RemovedComponents<'w, 's, Node>,
    images: MessageReader<'w, 's, AssetEvent<Image>>,
    shaders: MessageReader<'w, 's, AssetEvent<Shader>>,
    window: MessageReader<'w, 's, WindowEvent>,
}

fn note_changes(
    mut changes: Changes,
    minimised: Res<Minimised>,
    camera: Single<&Camera, With<IsDefaultUiCamera>>,
    mut redraws: ResMut<Redraws>,
    mut was_drawing: Local<bool>,
) {
    use WindowEvent::*;
    let uncovers = |event: &&WindowEvent| {
        matches!(event, WindowResized(_) | WindowFocused(_) | WindowOccluded(_) | WindowMoved(_))
    };
    let is_uncovered = changes.window.read().filter(uncovers).count() > 0
        || minimised.is_changed()
        || std::mem::replace(&mut *was_drawing, camera.is_active) != camera.is_active;
    let is_gone = changes.gone_sprites.read().count() + changes.gone_nodes.read().count() > 0;
    // The renderer must hear of assets even while nobody is looking.
    let has_new_assets = changes.images.read().count() + changes.shaders.read().count() > 0;
    if is_uncovered && !minimised.0 {
        redraws.0 = redraws.0.max(SETTLING_FRAMES);
    } else if has_new_assets || (!minimised.0 && (is_gone || !changes.changed.is_empty())) {
        redraws.0 = redraws.0.max(1);
    }
}

fn draw_only_changes(renderer: &mut SubApp) {
    #[derive(Resource)]
    struct Extracted;

    let (Some(mut extract), Some(render)) = (renderer.take_extract(), renderer.update_schedule)
    else {
        return;
    };
    renderer.set_extract(move |main, render| {
        let redraws = &mut main.resource_mut::<Redraws>().0;
        if std::mem::replace(redraws, redraws.saturating_sub(1)) > 0 {
            extract(main, render);
            render.insert_resource(Extracted);
        }
    });
    renderer.update_schedule = Some(IfNeeded.intern());
    renderer.add_systems(IfNeeded, move |world: &mut World| {
        if world.remove_resource::<Extracted>().is_some() {
            world.run_schedule(render);
        }
    });
    engine::keep_to_one_thread(renderer.world_mut());
}

fn pace_event_loop(
    (activity, redraws): (Res<Activity>, Res<Redraws>),
    (presence, minimised): (Presence, Res<Minimised>),
    (pads, reader): (Query<(), With<Gamepad>>, Res<AccessibilityRequested>),
    (window, monitors): (Single<&Window>, Query<&Monitor>),
    show: Option<Res<Show>>,
    mut settings: ResMut<WinitSettings>,
) {
    // A pad is ignored behind another window, but a screen reader can reach there.
    let listening = (!pads.is_empty() && presence.in_front())
        || (super::reader::NEEDS_POLLING && reader.get() && !minimised.0);
    let is_moving = redraws.0 > 1 || (redraws.0 > 0 && activity.pace() == Pace::Lively);
    let wait = match (activity.pace(), listening) {
        (Pace::Lively, _) if show.is_some() => Some(SHOW_WAIT),
        _ if is_moving && window.present_mode == PresentMode::Fifo => None,
        _ if is_moving => {
            let millihertz =
                monitors.iter().filter_map(|monitor| monitor.refresh_rate_millihertz).max();
            Some(Duration::from_secs(1000) / millihertz.unwrap_or(0).max(60_000))
        }
        (Pace::Lively, _) => Some(LIVELY_WAIT),
        (Pace::Calm, true) => Some(LISTEN),
        (Pace::Calm, false) => Some(SceneryClock::STEP),
        (Pace::Resting, true) => Some(LISTEN_AT_REST),
        (Pace::Resting, false) => Some(DOZE),
    };
    let mode = wait.map_or(UpdateMode::Continuous, |wait| UpdateMode::Reactive {
        wait,
        react_to_device_events: false,
        // With no vertical sync, each report of a fast mouse would otherwise draw a frame.
        react_to_user_events: !is_moving,
        react_to_window_events: !is_moving,
    });
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_is_as_long_as_all_the_polls_since_the_last_one() {
        let mut world = World::new();
        world.init_resource::<Time<Real>>();
        for polls in [1, 20] {
            for _ in 0..polls {
                world.resource_mut::<Time<Real>>().update_with_duration(LISTEN);
            }
            world.run_system_cached_with(run_frame, Vec::new()).unwrap();
        }
        let time = world.resource::<Time<Real>>();
        assert_eq!((time.delta(), time.elapsed()), (20 * LISTEN, 20 * LISTEN));
    }
}
