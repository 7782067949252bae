//! Ignores a Switch Pro pad for as long as it sends phantom presses.
//!
//! Once a program such as Steam has switched that pad to its full reports, Windows and macOS read
//! its timer and motion sensors as buttons, and report dozens of presses a second.

use std::{collections::VecDeque, time::Duration};

/// No hand makes this many presses within [`BURST_TIME`].
const BURST: usize = 12;
const BURST_TIME: Duration = Duration::from_millis(250);
/// A new pad is not heard for this long, which is time enough for a burst to show.
const TRIAL: Duration = Duration::from_millis(400);
/// A pad is heard again this long after its last burst.
const PENALTY: Duration = Duration::from_secs(2);

/// Watches one pad for bursts of presses.
pub struct NoiseGate {
    presses: VecDeque<Duration>,
    closed_until: Duration,
}

impl NoiseGate {
    pub fn new(now: Duration) -> Self {
        Self { presses: VecDeque::new(), closed_until: now + TRIAL }
    }

    pub fn note_press(&mut self, now: Duration) {
        self.presses.retain(|&at| now - at <= BURST_TIME);
        self.presses.push_back(now);
        if self.presses.len() >= BURST {
            self.closed_until = now + PENALTY;
        }
    }

    pub fn is_open(&self, now: Duration) -> bool {
        now >= self.closed_until
    }
}
