//! Ignores a press that was meant for one page and arrives on the next. A screen reader acts on
//! what it has just read, so its requests are never ignored.

use std::time::Duration;

use bevy::prelude::*;

/// The guard stays up this long: enough for a press already on its way, but not to read a page.
const LATE_PRESS: Duration = Duration::from_millis(800);
/// Each ignored press keeps the guard up this much longer, to wait out someone who keeps pressing.
const EXTENSION_PER_PRESS: Duration = Duration::from_millis(600);
const LONGEST_GUARD: Duration = Duration::from_secs(5);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// The two clicks of a double click are within this many logical pixels.
const DOUBLE_CLICK_SLIP: f32 = 16.;

#[derive(Resource, Default)]
pub struct InputGuard {
    raised_at: Duration,
    until: Duration,
    /// This holds the page's key, the place and the time of the last click that was let through.
    last_click: Option<(String, Vec2, Duration)>,
}

impl InputGuard {
    /// Ignores input for a moment. Run it when a page appears without the player asking for it.
    pub fn raise(mut guard: ResMut<Self>, time: Res<Time<Real>>) {
        (guard.raised_at, guard.until) = (time.elapsed(), time.elapsed() + LATE_PRESS);
    }

    pub fn is_up(&self, now: Duration) -> bool {
        now < self.until
    }

    pub(super) fn stops_press(&mut self, now: Duration) -> bool {
        if self.is_up(now) {
            self.until =
                self.until.max(now + EXTENSION_PER_PRESS).min(self.raised_at + LONGEST_GUARD);
        }
        self.is_up(now)
    }

    /// Says whether a click here now would be the second of a pair whose first was on another page.
    pub fn is_stray_click(&self, page: &str, at: Vec2, now: Duration) -> bool {
        self.last_click.as_ref().is_some_and(|(clicked, there, then)| {
            clicked != page && there.distance(at) < DOUBLE_CLICK_SLIP && now - *then < DOUBLE_CLICK
        })
    }

    pub(super) fn stops_click(&mut self, page: &str, at: Vec2, now: Duration) -> bool {
        let stops = self.stops_press(now) || self.is_stray_click(page, at, now);
        if !stops {
            self.last_click = Some((page.into(), at, now));
        }
        stops
    }
}
