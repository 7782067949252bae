//! Counts a pad once when a program, such as Steam, mirrors it as a second, virtual pad.
//!
//! Only a pad with a virtual pad's USB id can be a mirror, so any other is always heard at once.
//! A virtual pad's input waits a moment, and is dropped if a real pad does the like in that time.
//! The player is therefore always known by the real pad, whichever copy comes first.

use std::{collections::VecDeque, time::Duration};

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{InputEvent, UsbId};

/// A mirror's copy comes within this time of the real press, or else in the frame next to it.
const ECHO: Duration = Duration::from_millis(80);
/// This many echoes in a row prove a mirror, and outweigh one press that a real pad did not make.
const PROOF: u8 = 12;

/// Returns whether a pad with the id `copy` may be a program's mirror of one with the id `real`.
pub fn may_mirror(copy: UsbId, real: UsbId) -> bool {
    // DS4Windows and BetterJoy pass their pads off as the Xbox 360's.
    let is_translated =
        copy == UsbId::XBOX_360 && [UsbId::SONY, UsbId::NINTENDO].contains(&real.vendor);
    (copy == UsbId::STEAM_VIRTUAL && real != copy) || (cfg!(windows) && is_translated)
}

/// Remembers what the pads have done lately, to tell a mirror from a second person.
#[derive(Default)]
pub struct Mirrors {
    pads: EntityHashMap<History>,
    last_frame: Duration,
}

#[derive(Default)]
struct History {
    pressed_at: Option<Duration>,
    active_at: Option<Duration>,
    /// These inputs of a virtual pad may yet turn out to be echoes.
    undecided: VecDeque<Undecided>,
    echoes_in_a_row: u8,
    /// The virtual pad has pressed alone, so it is somebody's own, and its input does not wait.
    is_independent: bool,
}

struct Undecided {
    /// This is empty if the input has been passed on already, and is kept only as evidence.
    event: Option<InputEvent>,
    is_press: bool,
    /// A real pad's input from this time on makes this an echo.
    since: Duration,
    until: Duration,
}

impl Mirrors {
    /// Notes that a pad is in use. Two copies of one stick may cross a threshold well apart.
    pub fn note_activity(&mut self, pad: Entity, now: Duration) {
        self.pads.entry(pad).or_default().active_at = Some(now);
    }

    pub fn forget(&mut self, pad: Entity) {
        self.pads.remove(&pad);
    }

    /// Takes a frame's inputs, and returns those that count, with any that have finished waiting.
    /// `originals` gives the pads of which a pad may be the mirror.
    pub fn drop_echoes(
        &mut self,
        inputs: Vec<(Entity, InputEvent)>,
        now: Duration,
        originals: impl Fn(Entity) -> Vec<Entity>,
    ) -> Vec<(Entity, InputEvent)> {
        let since = now.saturating_sub(ECHO).min(std::mem::replace(&mut self.last_frame, now));
        let mut heard = Vec::new();
        for (pad, event) in inputs {
            let (history, is_press) = (self.pads.entry(pad).or_default(), event.is_new_press());
            history.active_at = Some(now);
            history.pressed_at = is_press.then_some(now).or(history.pressed_at);
            let (mut event, is_virtual) = (Some(event), !originals(pad).is_empty());
            heard.extend(
                event.take_if(|_| !is_virtual || history.is_independent).map(|it| (pad, it)),
            );
            if is_virtual {
                history.undecided.push_back(Undecided {
                    event,
                    is_press,
                    since,
                    until: now + ECHO,
                });
            }
        }
        let waiting = self.pads.iter().filter(|(_, history)| !history.undecided.is_empty());
        for pad in Vec::from_iter(waiting.map(|(&pad, _)| pad)) {
            let originals = originals(pad);
            let histories = originals.iter().filter_map(|original| self.pads.get(original));
            let pressed_at = histories.clone().filter_map(|it| it.pressed_at).max();
            let active_at = histories.filter_map(|it| it.active_at).max();
            let own = self.pads.entry(pad).or_default().decide(pressed_at, active_at, now);
            heard.extend(own.into_iter().map(|event| (pad, event)));
        }
        heard
    }
}

impl History {
    /// Returns the waiting inputs that are the pad's own, given when a real pad last pressed, and
    /// when one was last in use. Any press will do, because Steam can swap the buttons.
    fn decide(
        &mut self,
        pressed_at: Option<Duration>,
        active_at: Option<Duration>,
        now: Duration,
    ) -> Vec<InputEvent> {
        let is_echo =
            |it: &Undecided| Some(it.since) <= if it.is_press { pressed_at } else { active_at };
        let mut own = Vec::new();
        while let Some(input) = self.undecided.pop_front_if(|it| is_echo(it) || now > it.until) {
            match (is_echo(&input), input.is_press) {
                (true, true) => {
                    self.echoes_in_a_row = self.echoes_in_a_row.saturating_add(1);
                    self.is_independent &= self.echoes_in_a_row < PROOF;
                }
                (true, false) => {}
                (false, is_press) => {
                    self.is_independent |=
                        is_press && std::mem::take(&mut self.echoes_in_a_row) < PROOF;
                    own.extend(input.event);
                }
            }
        }
        if self.is_independent {
            own.extend(self.undecided.iter_mut().filter_map(|input| input.event.take()));
        }
        own
    }
}
