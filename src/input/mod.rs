//! Turns every device into one ordered queue of [`Input`].
//!
//! Events are read as a stream. Polled state (`ButtonInput`, and the input managers built on it)
//! merges two presses in one frame and forgets where the pointer was when each one happened.

pub mod action;
mod bindings;
mod control;
mod labels;
mod mirrors;
mod noise;
mod pad;
mod usb_id;
mod window;

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, input::InputSystems, prelude::*};

pub use action::Action;
pub use bindings::{Bindings, check_binding, rebind};
pub use control::Control;
pub use labels::{KeyLabels, PadBrand};
pub use usb_id::UsbId;

pub use crate::store::Family;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .init_resource::<LastDevice>()
        .init_resource::<Aims>()
        .init_resource::<SeatedDevices>()
        .init_resource::<Minimised>()
        .init_resource::<KeyLabels>()
        .add_message::<Interrupted>()
        .add_systems(
            PreUpdate,
            (window::read_window, pad::read_pads).chain().in_set(ReadInput).after(InputSystems),
        );
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct ReadInput;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct InputQueue(VecDeque<Input>);

#[derive(Debug, Clone, PartialEq)]
pub struct Input {
    pub device: Device,
    pub event: InputEvent,
}

#[derive(Debug, Clone, PartialEq)]
pub enum InputEvent {
    Press(Press),
    /// The stick was pushed one way, or is still held there.
    Step(IVec2),
    /// The direction held on stick or d-pad changed. Y points down, as on the screen.
    Aim(IVec2),
    /// An input method or the clipboard has sent this text.
    Text(String),
    Paste,
    ToggleFullScreen,
    Pointer(Pointer),
    /// The wheel has scrolled down by this many logical pixels.
    Wheel(f32),
    /// A screen reader focuses a widget, and may press it.
    Reader {
        widget: Entity,
        press: bool,
    },
}

impl InputEvent {
    /// Returns whether this is a key or button going down, and not the repeat of a held one.
    fn is_new_press(&self) -> bool {
        matches!(self, Self::Press(press) if !press.repeat)
    }
}

/// Describes a key or a pad button going down.
#[derive(Debug, Clone, PartialEq)]
pub struct Press {
    pub control: Control,
    /// This is the Latin letter that the layout gives the key.
    pub letter: Option<char>,
    pub text: Option<String>,
    pub shift: bool,
    /// This is true if the control is being held, and was not newly pressed.
    pub repeat: bool,
    /// This is the direction that was held at that moment, on a pad or the arrows.
    pub aim: Option<IVec2>,
}

impl Press {
    pub fn of(control: Control) -> Self {
        Self { control, letter: None, text: None, shift: false, repeat: false, aim: None }
    }

    pub fn is_modifier(&self) -> bool {
        use KeyCode::*;
        matches!(self.control, Control::Place(ShiftLeft | ShiftRight | AltLeft | AltRight))
            || matches!(self.control, Control::Place(ControlLeft | ControlRight))
            || matches!(self.control, Control::Place(SuperLeft | SuperRight | CapsLock | Insert))
    }

    pub fn is(&self, control: Control) -> bool {
        self.control == control || self.letter.map(Control::Letter) == Some(control)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pointer {
    pub phase: PointerPhase,
    /// The position is in logical pixels.
    pub at: Vec2,
    /// This is the touch's id, or `None` for the mouse.
    pub finger: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PointerPhase {
    Move,
    Down,
    Up,
    Gone,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
    /// The numpad, the arrows and Enter count as a device, which a second person can have.
    Keypad,
    Pad(Entity),
    ScreenReader,
}

/// Holds the device that was last used, which is the one that prompts show. It may have changed
/// since a press was queued, so what a press does goes by [`Input::device`].
#[derive(Resource, Debug, Default, PartialEq, Deref)]
pub struct LastDevice(pub Device);

impl Device {
    pub fn family(self) -> Option<Family> {
        match self {
            Self::Mouse | Self::Touch | Self::ScreenReader => None,
            Self::Keyboard | Self::Keypad => Some(Family::Keys),
            Self::Pad(_) => Some(Family::Pad),
        }
    }

    /// Returns the device as a seat holds it, where every way of pointing counts as the mouse.
    pub fn seated(self) -> Self {
        if self.family().is_some() { self } else { Self::Mouse }
    }

    /// Returns the whole keyboard for either half, for turns in which anyone may need any key.
    pub fn whole(self) -> Self {
        if self == Self::Keypad { Self::Keyboard } else { self }
    }
}

/// Holds the direction that is held on each pad, and on the arrows.
#[derive(Resource, Default)]
pub struct Aims(Vec<(Device, IVec2)>);

impl Aims {
    pub fn of(&self, device: Device) -> IVec2 {
        self.0.iter().find(|(known, _)| *known == device).map_or(IVec2::ZERO, |(_, aim)| *aim)
    }

    fn set(&mut self, device: Device, aim: IVec2) {
        self.0.retain(|(known, _)| *known != device);
        self.0.extend((aim != IVec2::ZERO).then_some((device, aim)));
    }
}

/// Lists the devices that are known to be in different people's hands.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct SeatedDevices(pub Vec<Device>);

/// Says that the player has lost the means to play: the focus, the picture or the pad in use.
#[derive(Message)]
pub struct Interrupted;

/// Says whether the window is minimised.
#[derive(Resource, Default, PartialEq)]
pub struct Minimised(pub bool);

/// Tells whether the player has the arcade in front of them.
#[derive(SystemParam)]
pub struct Presence<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    minimised: Res<'w, Minimised>,
}

impl Presence<'_, '_> {
    pub fn in_front(&self) -> bool {
        // On X11 a minimised window keeps the focus if there is no other to take it.
        self.window.focused && !self.minimised.0
    }
}
