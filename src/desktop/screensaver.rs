//! Holds the screensaver off while someone is playing, since the system does not count a pad as
//! input, and all through porch mode.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    activity::Activity,
    board::Playing,
    input::{Device, LastDevice, Presence},
    navigation::Unattended,
    text::t,
};

/// A board that has waited this long for a move has been left.
const THINKING_TIME: Duration = Duration::from_secs(120);
/// A menu that has waited this long for a pad's next press has been left.
const READING_TIME: Duration = Duration::from_secs(15);
const REMIND_EVERY: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    let (orders, inbox) = mpsc::channel();
    // It needs its own thread, since Windows ties the request to one and D-Bus may be slow.
    std::thread::Builder::new().name("screensaver".into()).spawn(move || obey(&inbox)).ok();
    app.insert_resource(Screensaver { orders, is_held: false })
        .add_systems(Last, hold_while_playing);
}

#[derive(Resource)]
struct Screensaver {
    orders: Sender<bool>,
    is_held: bool,
}

fn hold_while_playing(
    mut screensaver: ResMut<Screensaver>,
    (playing, device): (Res<State<Playing>>, Res<LastDevice>),
    (activity, presence): (Res<Activity>, Presence),
    unattended: Option<Res<Unattended>>,
) {
    let patience = match (**playing, device.0) {
        (Playing::On(_), _) => THINKING_TIME,
        (_, Device::Pad(_)) => READING_TIME,
        _ => Duration::ZERO,
    };
    let hold = unattended.is_some() || (presence.in_front() && activity.quiet_for() < patience);
    if std::mem::replace(&mut screensaver.is_held, hold) != hold {
        screensaver.orders.send(hold).ok();
    }
}

fn obey(orders: &Receiver<bool>) {
    // The orders alternate, and the first is to hold.
    while orders.recv().is_ok() {
        let mut request = keepawake::Builder::default();
        request.display(true).app_name(t!("arcade-title")).reason(t!("screensaver-reason"));
        // A bare X server has no service to ask, and is reminded instead.
        let held = request.app_reverse_domain(env!("CARGO_PKG_NAME")).create();
        let remind = x11_reminder();
        remind();
        while orders.recv_timeout(REMIND_EVERY) == Err(RecvTimeoutError::Timeout) {
            remind();
        }
        // Letting go panics if the desktop's service has gone, which must not end this thread.
        panic::catch_unwind(AssertUnwindSafe(|| drop(held))).ok();
    }
}

#[cfg(target_os = "linux")]
fn x11_reminder() -> impl Fn() {
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

    let server = x11rb::connect(None).ok();
    move || {
        _ = server
            .as_ref()
            .map(|(server, _)| server.force_screen_saver(ScreenSaver::RESET).map(|it| it.check()))
    }
}

#[cfg(not(target_os = "linux"))]
fn x11_reminder() -> impl Fn() {
    || {}
}
