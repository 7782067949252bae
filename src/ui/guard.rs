//! Keeps a press that was meant for one page from working the next. A screen reader acts on what it
//! has just read, so none of this applies to one.

use std::time::Duration;

use bevy::prelude::*;

/// Longer than a press that was already on its way, and shorter than it takes to read a new page.
const LATE_PRESS: Duration = Duration::from_millis(800);
/// Presses that follow each other this closely are one run, which is waited out up to a limit.
const RUN_OF_PRESSES: Duration = Duration::from_millis(600);
const LONGEST_RUN: Duration = Duration::from_secs(5);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// In logical pixels.
const DOUBLE_CLICK_SLIP: f32 = 16.;

#[derive(Resource, Default)]
pub struct InputGuard {
    raised_at: Duration,
    until: Duration,
    /// The key of the page that was last clicked on, and where and when.
    last_click: Option<(String, Vec2, Duration)>,
}

impl InputGuard {
    /// For a page that comes up by itself.
    pub fn raise(mut guard: ResMut<Self>, time: Res<Time<Real>>) {
        (guard.raised_at, guard.until) = (time.elapsed(), time.elapsed() + LATE_PRESS);
    }

    pub fn is_up(&self, now: Duration) -> bool {
        now < self.until
    }

    pub(super) fn stops_press(&mut self, now: Duration) -> bool {
        if self.is_up(now) {
            self.until = self.until.max(now + RUN_OF_PRESSES).min(self.raised_at + LONGEST_RUN);
        }
        self.is_up(now)
    }

    /// Whether a click here now would be the second of a pair whose first was on another page.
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
