//! Reads the keyboard, mouse and touch, in the order in which the window received them.

use std::time::Duration;

use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        mouse::MouseScrollUnit,
        touch::TouchPhase,
    },
    platform::collections::HashSet,
    prelude::*,
    window::WindowEvent,
};

use super::{
    Aims, Control, Device, Input, InputEvent, InputQueue, Interrupted, KeyLabels, LastDevice,
    Pointer, PointerPhase, Press,
};

/// Some systems repeat a touch as a mouse click this soon after it.
const TOUCH_ECHO: Duration = Duration::from_millis(500);
const PIXELS_PER_WHEEL_LINE: f32 = 48.;
const ARROWS: [(KeyCode, IVec2); 4] = [
    (KeyCode::ArrowUp, IVec2::NEG_Y),
    (KeyCode::ArrowDown, IVec2::Y),
    (KeyCode::ArrowLeft, IVec2::NEG_X),
    (KeyCode::ArrowRight, IVec2::X),
];

#[derive(Default)]
pub struct Memory {
    cursor: Option<Vec2>,
    held: HashSet<KeyCode>,
    mouse_ignored_until: Duration,
}

pub fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut inputs: ResMut<InputQueue>,
    (mut device, mut aims): (ResMut<LastDevice>, ResMut<Aims>),
    mut labels: ResMut<KeyLabels>,
    mut interrupted: MessageWriter<Interrupted>,
    (time, window): (Res<Time<Real>>, Single<&Window>),
    mut memory: Local<Memory>,
) {
    let events: Vec<_> = events.read().collect();
    // Touches are looked for first, since the echo may come just before its touch.
    if events.iter().any(|event| matches!(event, WindowEvent::TouchInput(_))) {
        memory.mouse_ignored_until = time.elapsed() + TOUCH_ECHO;
    }
    let mouse_is_real = time.elapsed() >= memory.mouse_ignored_until;
    let mouse = |phase, at| InputEvent::Pointer(Pointer { phase, at, finger: None });
    for event in events {
        let (input, used) = match event {
            WindowEvent::KeyboardInput(key) => {
                (memory.read_key(key, &mut labels), key.state.is_pressed())
            }
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                (Some(InputEvent::Text(value.clone())), false)
            }
            WindowEvent::CursorMoved(moved) => {
                // A window that opens under a resting pointer reports a move.
                let really_moved =
                    memory.cursor.replace(moved.position).is_some_and(|at| at != moved.position);
                (
                    mouse_is_real.then(|| mouse(PointerPhase::Move, moved.position)),
                    mouse_is_real && really_moved,
                )
            }
            WindowEvent::CursorLeft(_) => (Some(mouse(PointerPhase::Gone, Vec2::ZERO)), false),
            WindowEvent::MouseButtonInput(click)
                if mouse_is_real && click.button == MouseButton::Left =>
            {
                let phase =
                    if click.state.is_pressed() { PointerPhase::Down } else { PointerPhase::Up };
                (memory.cursor.map(|at| mouse(phase, at)), true)
            }
            WindowEvent::MouseWheel(wheel) => {
                // Pixels arrive as the device's own.
                let unit = if wheel.unit == MouseScrollUnit::Line {
                    PIXELS_PER_WHEEL_LINE
                } else {
                    1. / window.scale_factor()
                };
                (Some(InputEvent::Wheel(-wheel.y * unit)), true)
            }
            WindowEvent::TouchInput(touch) => (Some(read_touch(touch)), true),
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                // Releases go to the other window.
                memory.held.clear();
                interrupted.write(Interrupted);
                (None, false)
            }
            _ => (None, false),
        };
        let source = match event {
            WindowEvent::KeyboardInput(key) if is_on_keypad(key.key_code) => Device::Keypad,
            WindowEvent::KeyboardInput(_) | WindowEvent::Ime(_) => Device::Keyboard,
            WindowEvent::TouchInput(_) => Device::Touch,
            _ => Device::Mouse,
        };
        inputs.extend(input.map(|event| Input { device: source, event }));
        if used {
            device.set_if_neq(LastDevice(source.whole()));
        }
    }
    aims.set(Device::Keypad, memory.arrows());
}

fn is_on_keypad(key: KeyCode) -> bool {
    let is_arrow = ARROWS.iter().any(|(arrow, _)| *arrow == key);
    is_arrow || key == KeyCode::Enter || format!("{key:?}").starts_with("Numpad")
}

fn read_touch(touch: &TouchInput) -> InputEvent {
    let phase = match touch.phase {
        TouchPhase::Started => PointerPhase::Down,
        TouchPhase::Moved => PointerPhase::Move,
        TouchPhase::Ended => PointerPhase::Up,
        TouchPhase::Canceled => PointerPhase::Gone,
    };
    InputEvent::Pointer(Pointer { phase, at: touch.position, finger: Some(touch.id) })
}

impl Memory {
    fn holds(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }

    fn arrows(&self) -> IVec2 {
        ARROWS.iter().filter(|(key, _)| self.held.contains(key)).map(|(_, way)| *way).sum()
    }

    fn read_key(&mut self, key: &KeyboardInput, labels: &mut KeyLabels) -> Option<InputEvent> {
        use KeyCode::*;
        if !key.state.is_pressed() {
            self.held.remove(&key.key_code);
            return None;
        }
        // An input method on Windows has used this key, and sends what it made as text.
        if key.logical_key == Key::Process {
            return None;
        }
        // The right Alt key is AltGr, which types letters, and which Windows sends with Control.
        let alt_graph = self.holds(&[AltRight]);
        let command = self.holds(&[ControlLeft, ControlRight, SuperLeft, SuperRight]) && !alt_graph;
        let (alt, shift) = (self.holds(&[AltLeft]), self.holds(&[ShiftLeft, ShiftRight]));
        self.held.insert(key.key_code);

        let printed = match &key.logical_key {
            Key::Character(text) => text.chars().next(),
            _ => None,
        };
        if let Some(printed) = printed.filter(|_| !(shift || alt || alt_graph)) {
            labels.learn(key.key_code, printed);
        }
        let letter = printed.and_then(|printed| latin_letter(printed, key.key_code));
        let enter = matches!(key.key_code, Enter | NumpadEnter);
        if key.key_code == F11 || (enter && (alt || alt_graph)) {
            return (!key.repeat).then_some(InputEvent::ToggleFullScreen);
        }
        if command || (alt && key.key_code == Tab) {
            return (command && letter == Some('V') && !key.repeat).then_some(InputEvent::Paste);
        }
        let text = key.text.as_ref().filter(|text| !text.chars().any(char::is_control));
        Some(InputEvent::Press(Press {
            letter,
            text: text.map(ToString::to_string),
            shift,
            repeat: key.repeat,
            aim: Some(if is_on_keypad(key.key_code) { self.arrows() } else { IVec2::ZERO }),
            ..Press::of(Control::Place(acts_as(key)))
        }))
    }
}

/// Returns the key whose job this one does, since a layout may make Caps Lock into Escape.
fn acts_as(key: &KeyboardInput) -> KeyCode {
    match key.logical_key {
        Key::Escape => KeyCode::Escape,
        Key::Backspace => KeyCode::Backspace,
        Key::Enter if key.key_code != KeyCode::NumpadEnter => KeyCode::Enter,
        _ => key.key_code,
    }
}

/// Returns a key's Latin capital. In another script, a key stands for the letter of its US place.
fn latin_letter(printed: char, code: KeyCode) -> Option<char> {
    if printed.is_ascii() {
        return printed.is_ascii_alphabetic().then(|| printed.to_ascii_uppercase());
    }
    format!("{code:?}").strip_prefix("Key")?.chars().next()
}
