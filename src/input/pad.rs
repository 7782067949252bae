//! Reads gamepads, which may come and go at any time.

use std::time::Duration;

use bevy::{
    ecs::entity::EntityHashMap, input::gamepad::GamepadEvent, platform::collections::HashSet,
    prelude::*,
};

use super::{
    Aims, Control, Device, Input, InputEvent, InputQueue, Interrupted, LastDevice, Presence, Press,
    SeatedDevices, UsbId,
    mirrors::{Mirrors, may_mirror},
    noise::NoiseGate,
};

const REPEAT_AFTER: Duration = Duration::from_millis(400);
const REPEAT_EVERY: Duration = Duration::from_millis(120);
/// A stick lets go nearer the centre than it takes hold, so that a tremor is not a second push.
const STICK_HOLDS: f32 = 0.55;
const STICK_LETS_GO: f32 = 0.35;
/// This is the sine of 22.5°, which cuts the circle into eight equal directions.
const DIAGONAL: f32 = 0.383;

const DPAD: [(GamepadButton, IVec2); 4] = [
    (GamepadButton::DPadUp, IVec2::NEG_Y),
    (GamepadButton::DPadDown, IVec2::Y),
    (GamepadButton::DPadLeft, IVec2::NEG_X),
    (GamepadButton::DPadRight, IVec2::X),
];

#[derive(Default)]
pub struct PadState {
    held: HashSet<GamepadButton>,
    stick: Vec2,
    pushed: bool,
    /// This is what a held direction does again, and when.
    repeat: Option<(InputEvent, Duration)>,
    /// Only a pad that is known to send phantom presses has a gate.
    gate: Option<NoiseGate>,
}

pub fn read_pads(
    mut events: MessageReader<GamepadEvent>,
    mut inputs: ResMut<InputQueue>,
    (mut device, mut aims, seated): (ResMut<LastDevice>, ResMut<Aims>, Res<SeatedDevices>),
    mut interrupted: MessageWriter<Interrupted>,
    presence: Presence,
    (time, gamepads): (Res<Time<Real>>, Query<(Entity, &Gamepad)>),
    (mut pads, mut mirrors): (Local<EntityHashMap<PadState>>, Local<Mirrors>),
) {
    let now = time.elapsed();
    let mut found = Vec::new();
    let mut moved = Vec::new();
    let mut events = events.read().peekable();
    while let Some(event) = events.next() {
        let entity = match event {
            GamepadEvent::Connection(change) => {
                mirrors.forget(change.gamepad);
                pads.remove(&change.gamepad);
                aims.set(Device::Pad(change.gamepad), IVec2::ZERO);
                pads.extend(change.connected().then(|| (change.gamepad, default())));
                if change.disconnected() && device.0 == Device::Pad(change.gamepad) {
                    device.0 = Device::Keyboard;
                    interrupted.write(Interrupted);
                }
                continue;
            }
            GamepadEvent::Button(change) => change.entity,
            GamepadEvent::Axis(change) => change.entity,
        };
        moved.push(entity);
        let pad = pads.entry(entity).or_default();
        let aim = pad.aim();
        let input = match event {
            GamepadEvent::Button(change) => {
                pad.press(change.button, change.state.is_pressed(), now)
            }
            GamepadEvent::Axis(change) => {
                pad.tilt(change.axis, change.value);
                // One push arrives as two axes; the first alone may point the wrong way.
                let half_told = change.axis == GamepadAxis::LeftStickX
                    && matches!(events.peek(), Some(GamepadEvent::Axis(next)) if (next.entity, next.axis) == (entity, GamepadAxis::LeftStickY));
                if half_told { None } else { pad.step(now) }
            }
            GamepadEvent::Connection(_) => None,
        };
        if pad.aim() != aim {
            aims.set(Device::Pad(entity), pad.aim());
            found.push((entity, InputEvent::Aim(pad.aim())));
        }
        found.extend(input.map(|input| (entity, input)));
    }
    found.extend(pads.iter_mut().filter_map(|(&entity, pad)| Some((entity, pad.repeat(now)?))));
    for (entity, _) in gamepads.iter().filter(|(_, it)| UsbId::of(it) == UsbId::SWITCH_PRO) {
        let gate = pads.entry(entity).or_default().gate.get_or_insert_with(|| NoiseGate::new(now));
        let presses = found.iter().filter(|(pad, event)| *pad == entity && event.is_new_press());
        presses.for_each(|_| gate.note_press(now));
        if !gate.is_open(now) {
            found.retain(|(pad, _)| *pad != entity);
            moved.retain(|pad| *pad != entity);
            aims.set(Device::Pad(entity), IVec2::ZERO);
        }
    }
    moved.into_iter().for_each(|pad| mirrors.note_activity(pad, now));
    let found = mirrors.drop_echoes(found, now, |pad| {
        // A pad with a seat is a person, and two people who chase the same cat press alike.
        let copy = gamepads.get(pad).ok().filter(|_| !seated.contains(&Device::Pad(pad)));
        let is_original =
            |real| copy.is_some_and(|(_, it)| may_mirror(UsbId::of(it), UsbId::of(real)));
        gamepads.iter().filter(|(_, real)| is_original(real)).map(|(entity, _)| entity).collect()
    });
    // Unlike keys, a pad is heard whichever window is in front.
    for (pad, event) in found.into_iter().filter(|_| presence.in_front()) {
        if !matches!(event, InputEvent::Aim(_)) {
            device.set_if_neq(LastDevice(Device::Pad(pad)));
        }
        inputs.push_back(Input { device: Device::Pad(pad), event });
    }
}

impl PadState {
    fn aim(&self) -> IVec2 {
        let held = DPAD.iter().filter(|(button, _)| self.held.contains(button));
        match held.map(|(_, direction)| *direction).sum() {
            IVec2::ZERO if self.pushed => {
                let lean = self.stick.normalize_or_zero();
                lean.map(|part| if part.abs() > DIAGONAL { part.signum() } else { 0. }).as_ivec2()
            }
            direction => direction,
        }
    }

    fn press(&mut self, button: GamepadButton, down: bool, now: Duration) -> Option<InputEvent> {
        let on_dpad = DPAD.iter().any(|(known, _)| *known == button);
        if !down {
            self.held.remove(&button);
            self.repeat.take_if(|_| on_dpad);
            return None;
        }
        // An analogue trigger reports every change of pressure.
        if !self.held.insert(button) {
            return None;
        }
        let press = Press { aim: Some(self.aim()), ..Press::of(Control::Pad(button)) };
        if on_dpad {
            let again = InputEvent::Press(Press { repeat: true, ..press.clone() });
            self.repeat = Some((again, now + REPEAT_AFTER));
        }
        Some(InputEvent::Press(press))
    }

    fn tilt(&mut self, axis: GamepadAxis, value: f32) {
        match axis {
            GamepadAxis::LeftStickX => self.stick.x = value,
            GamepadAxis::LeftStickY => self.stick.y = -value,
            _ => {}
        }
    }

    fn step(&mut self, now: Duration) -> Option<InputEvent> {
        self.pushed = self.stick.length() > if self.pushed { STICK_LETS_GO } else { STICK_HOLDS };
        let last = match &self.repeat {
            Some((InputEvent::Step(direction), _)) => Some(*direction),
            _ => None,
        };
        if !self.pushed {
            self.repeat.take_if(|_| last.is_some());
            return None;
        }
        if last.is_some_and(|last| last.as_vec2().dot(self.stick) > STICK_LETS_GO / 2.) {
            return None;
        }
        let axis = if self.stick.x.abs() > self.stick.y.abs() { IVec2::X } else { IVec2::Y };
        let step = InputEvent::Step(axis * self.stick.signum().as_ivec2());
        self.repeat = Some((step.clone(), now + REPEAT_AFTER));
        Some(step)
    }

    fn repeat(&mut self, now: Duration) -> Option<InputEvent> {
        let (input, due) = self.repeat.as_mut().filter(|(_, due)| now >= *due)?;
        *due = now + REPEAT_EVERY;
        Some(input.clone())
    }
}
