//! One pad that shows up as two, as under Steam Input, reports every press twice.

use std::time::Duration;

use bevy::{platform::collections::HashMap, prelude::*};

use super::InputEvent;

/// A twin repeats a press within this time.
const ECHO: Duration = Duration::from_millis(80);
/// Once two pads have differed, they must agree on this many presses running to be twins again.
const AGREEMENTS: u8 = 12;

/// Two pads are twins until one makes a press that the other does not, which two people do at once.
#[derive(Default)]
pub struct Twins {
    recent: Vec<Heard>,
    /// The pairs that have differed, and how many agreements each still lacks.
    apart: HashMap<[Entity; 2], u8>,
}

struct Heard {
    pad: Entity,
    event: InputEvent,
    at: Duration,
    /// The other pads that have not repeated it.
    silent: Vec<Entity>,
}

fn pair(one: Entity, other: Entity) -> [Entity; 2] {
    [one.min(other), one.max(other)]
}

impl Twins {
    /// Whether this only repeats what its twin has just reported. `pads` are all that could be one.
    pub fn is_echo(
        &mut self,
        pad: Entity,
        event: &InputEvent,
        now: Duration,
        pads: impl Iterator<Item = Entity>,
    ) -> bool {
        for heard in self.recent.extract_if(.., |heard| now - heard.at > ECHO) {
            // Twin sticks may cross their thresholds apart, so only buttons tell.
            if matches!(&heard.event, InputEvent::Press(press) if !press.repeat) {
                self.apart
                    .extend(heard.silent.iter().map(|&other| (pair(heard.pad, other), AGREEMENTS)));
            }
        }
        let is_first =
            |heard: &&mut Heard| heard.silent.contains(&pad) && is_same(&heard.event, event);
        let Some(first) = self.recent.iter_mut().find(is_first) else {
            let silent = pads.filter(|&other| other != pad).collect();
            self.recent.push(Heard { pad, event: event.clone(), at: now, silent });
            return false;
        };
        first.silent.retain(|&other| other != pad);
        let lacking = self.apart.entry(pair(first.pad, pad)).or_default();
        std::mem::replace(lacking, lacking.saturating_sub(1)) == 0
    }

    pub fn forget(&mut self, pad: Entity) {
        self.apart.retain(|pair, _| !pair.contains(&pad));
    }
}

fn is_same(one: &InputEvent, other: &InputEvent) -> bool {
    match (one, other) {
        (InputEvent::Press(one), InputEvent::Press(other)) => {
            (one.control, one.repeat) == (other.control, other.repeat)
        }
        _ => one == other,
    }
}
