//! The events that each device really sends.

use accesskit::{NodeId, TreeId};
use bevy::{
    a11y::ActionRequest,
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    window::{WindowEvent, WindowFocused},
};

use super::{arcade::reads_as, *};
use crate::{
    input::{
        Control, Family,
        action::{CONFIRM, PAUSE},
    },
    ui::{InputGuard, Kind, Page, Places, SpokenTree, Theme},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Using {
    Mouse,
    Touch,
    Keyboard,
    Pad,
    Reader,
}

/// Events, which wait for the next frame.
impl Arcade {
    pub fn key_event(
        &mut self,
        key_code: KeyCode,
        text: &str,
        down: bool,
        repeat: bool,
    ) -> &mut Self {
        let logical_key = match text {
            "" => Key::Unidentified(NativeKey::Unidentified),
            text => Key::Character(text.into()),
        };
        let (text, window) = ((down && !text.is_empty()).then(|| text.into()), self.window);
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat, window })
    }

    pub fn strike(&mut self, key: KeyCode, text: &str) -> &mut Self {
        self.key_event(key, text, true, false).key_event(key, text, false, false)
    }

    /// As a US keyboard types it.
    pub fn strike_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            let names = [format!("Key{character}"), format!("Digit{character}")];
            let key = match names.iter().find_map(|name| Control::parse(Family::Keys, name)) {
                Some(Control::Place(key)) => key,
                _ if character == ' ' => KeyCode::Space,
                _ => KeyCode::Slash,
            };
            self.strike(key, &character.to_string());
        }
        self
    }

    pub fn point(&mut self, position: Vec2) -> &mut Self {
        self.send(CursorMoved { window: self.window, position, delta: None })
    }

    pub fn mouse(&mut self, state: ButtonState) -> &mut Self {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window })
    }

    pub fn click_at(&mut self, at: Vec2) -> &mut Self {
        self.point(at).mouse(ButtonState::Pressed).mouse(ButtonState::Released)
    }

    pub fn wheel(&mut self, down_by: f32) -> &mut Self {
        let (unit, phase, window) = (MouseScrollUnit::Pixel, TouchPhase::Moved, self.window);
        self.send(MouseWheel { unit, x: 0., y: -down_by, window, phase })
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(TouchInput { phase, position, window: self.window, force: None, id })
    }

    pub fn tap_at(&mut self, at: Vec2) -> &mut Self {
        self.touch(1, TouchPhase::Started, at).touch(1, TouchPhase::Ended, at)
    }

    pub fn set_in_front(&mut self, focused: bool) -> &mut Self {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().focused = focused;
        self.send(WindowFocused { window: self.window, focused })
    }

    pub fn ask_to_close(&mut self) -> &mut Self {
        self.app
            .world_mut()
            .write_message(bevy::window::WindowCloseRequested { window: self.window });
        self
    }

    /// Locks the database as another program would, until the connection is dropped.
    pub fn lock_database(&self) -> rusqlite::Connection {
        let db = rusqlite::Connection::open(self.folder().join("arcade.db")).unwrap();
        db.execute_batch("BEGIN IMMEDIATE").map(|()| db).unwrap()
    }

    pub fn drop_file(&mut self, path_buf: std::path::PathBuf) -> &mut Self {
        let dropped = FileDragAndDrop::DroppedFile { window: self.window, path_buf };
        self.app.world_mut().write_message(dropped.clone());
        self.send(WindowEvent::FileDragAndDrop(dropped))
    }

    pub fn plug(&mut self, plugged: bool) -> &mut Self {
        self.plug_as(plugged, None)
    }

    pub fn plug_as(&mut self, plugged: bool, vendor_id: Option<u16>) -> &mut Self {
        let world = self.app.world_mut();
        let pad = *self.pad.get_or_insert_with(|| world.spawn_empty().id());
        let connection = match plugged {
            true => {
                GamepadConnection::Connected { name: "Pad".into(), vendor_id, product_id: None }
            }
            false => GamepadConnection::Disconnected,
        };
        let event = GamepadConnectionEvent::new(pad, connection);
        world.write_message(event.clone());
        world.write_message(RawGamepadEvent::Connection(event));
        self
    }

    fn pad_event(&mut self, event: impl FnOnce(Entity) -> RawGamepadEvent) -> &mut Self {
        if self.pad.is_none() {
            self.plug(true);
        }
        self.app.world_mut().write_message(event(self.pad.unwrap()));
        self
    }

    pub fn hold(&mut self, button: GamepadButton, down: bool) -> &mut Self {
        self.pad_event(|pad| {
            RawGamepadButtonChangedEvent::new(pad, button, f32::from(u8::from(down))).into()
        })
    }

    /// Y points up, as pads report it.
    pub fn tilt(&mut self, to: Vec2) -> &mut Self {
        self.pad_event(|pad| {
            RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickX, to.x).into()
        })
        .pad_event(|pad| RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickY, to.y).into())
    }

    pub fn request(&mut self, widget: Entity, action: accesskit::Action) -> &mut Self {
        let (target_tree, target_node) = (TreeId::ROOT, NodeId(widget.to_bits()));
        let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
        self.app.world_mut().write_message(ActionRequest(request));
        self
    }
}

/// Whole gestures, with their frames.
impl Arcade {
    pub fn using(&mut self, device: Using) -> &mut Self {
        self.using = device;
        self
    }

    pub fn key(&mut self, key: KeyCode) -> &mut Self {
        self.strike(key, "").step()
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.strike_text(text).step()
    }

    pub fn enter(&mut self, text: &str) -> &mut Self {
        self.strike_text(text).key(KeyCode::Enter).step()
    }

    pub fn button(&mut self, button: GamepadButton) -> &mut Self {
        self.hold(button, true).hold(button, false).step()
    }

    fn widget(&self, name: &str) -> Entity {
        let found = self.get::<Page>().buttons().find(|(_, button)| reads_as(&button.name, name));
        found.unwrap_or_else(|| panic!("no {name} among {:?}", self.buttons())).0.entity
    }

    /// All of a widget, and the part that is in view, in logical pixels.
    pub fn places(&mut self, widget: Entity) -> (Rect, Rect) {
        let density = self.get::<Theme>().density;
        let find =
            |In(widget): In<Entity>, places: Places| [places.whole(widget), places.visible(widget)];
        let places = self.app.world_mut().run_system_cached_with(find, widget).unwrap();
        places.map(|place| Rect { min: place.min / density, max: place.max / density }).into()
    }

    pub fn centre(&mut self, name: &str) -> Vec2 {
        self.places(self.widget(name)).0.center()
    }

    /// Works a button with the device in use, and with nothing else.
    pub fn press(&mut self, name: &str) -> &mut Self {
        let widget = self.widget(name);
        match self.using {
            Using::Mouse | Using::Touch => {
                self.scroll_to(name);
                let at = self.centre(name);
                // As a person would, who has had to read the page.
                while self.get::<InputGuard>().is_stray_click(
                    &self.get::<Page>().key,
                    at,
                    self.get::<Time<Real>>().elapsed(),
                ) {
                    self.step_by(std::time::Duration::from_millis(100));
                }
                if self.using == Using::Mouse { self.click_at(at) } else { self.tap_at(at) }.step()
            }
            Using::Keyboard => {
                let came = (0..120)
                    .any(|_| self.is_focused(name) || self.key(KeyCode::Tab).is_focused(name));
                assert!(came, "Tab never reaches {name}");
                self.key(KeyCode::Enter)
            }
            Using::Pad => self.press_by_pad(name),
            Using::Reader => self.request(widget, accesskit::Action::Click).step(),
        };
        // The answer from the disk, if the press asked for one.
        self.step_by(std::time::Duration::ZERO)
    }

    fn scroll_to(&mut self, name: &str) {
        for _ in 0..100 {
            let (whole, visible) = self.places(self.widget(name));
            if !visible.is_empty() && visible.contains(whole.center()) {
                return;
            }
            let (list, _) =
                self.places(self.get::<Page>().entity("list").expect("a list to scroll"));
            let by = (whole.center().y - list.center().y).clamp(-120., 120.);
            let (from, to) = (list.center(), list.center() - Vec2::Y * by);
            match self.using {
                Using::Touch => self
                    .touch(1, TouchPhase::Started, from)
                    .touch(1, TouchPhase::Moved, to)
                    .touch(1, TouchPhase::Ended, to),
                _ => self.wheel(by),
            };
            self.step().step();
        }
        panic!("{name} cannot be scrolled into view");
    }

    fn is_focused(&self, name: &str) -> bool {
        self.get::<SpokenTree>().focus == Some(NodeId(self.widget(name).to_bits()))
    }

    fn walk_to(&mut self, name: &str, mut step: impl FnMut(&mut Self, Vec2)) {
        for _ in 0..80 {
            if reads_as(self.focused(), name) {
                return;
            }
            let here = self.focused().to_owned();
            let ((from, _), (to, _)) =
                (self.places(self.widget(&here)), self.places(self.widget(name)));
            let in_list = |name: &str| {
                self.get::<Page>()
                    .buttons()
                    .any(|(item, button)| reads_as(&button.name, name) && item.in_list)
            };
            let place = |name: &str| self.buttons().iter().position(|known| reads_as(known, name));
            let same_line =
                from.min.y < to.max.y && to.min.y < from.max.y && in_list(&here) == in_list(name);
            let way = match (same_line, place(&here) < place(name)) {
                (true, _) => Vec2::X * (to.center().x - from.center().x).signum(),
                (false, later) => {
                    if later {
                        Vec2::NEG_Y
                    } else {
                        Vec2::Y
                    }
                }
            };
            step(self, way);
        }
        panic!("the focus never reaches {name} from {}", self.focused());
    }

    fn press_by_pad(&mut self, name: &str) -> &mut Self {
        let button = self
            .get::<Page>()
            .buttons()
            .find(|(_, button)| reads_as(&button.name, name))
            .unwrap()
            .1
            .clone();
        if button.shortcuts.contains(&&PAUSE) {
            return self.button(GamepadButton::Start);
        }
        if button.shortcuts.contains(&&CONFIRM) {
            return self.button(GamepadButton::South);
        }
        match button.aim {
            Some(aim) => _ = self.tilt((aim * IVec2::new(1, -1)).as_vec2().normalize_or_zero()),
            None => self.walk_to(name, |arcade, way| _ = arcade.tilt(way).tilt(Vec2::ZERO).step()),
        }
        self.button(GamepadButton::South).tilt(Vec2::ZERO)
    }

    /// On the real keyboard, or else on the one on the screen.
    pub fn write(&mut self, text: &str) -> &mut Self {
        if self.using == Using::Keyboard {
            return self.type_text(text);
        }
        text.chars().for_each(|letter| _ = self.press(&letter.to_string()));
        self
    }

    /// In a lobby, through its group if it is in one.
    pub fn choose(&mut self, listing: Listing) -> &mut Self {
        if let Some(group) = listing.info.group {
            self.press(&(group.title)());
        }
        self.press(&(listing.info.title)())
    }

    /// Presses the button with this key, whatever it is called.
    pub fn press_key(&mut self, key: &str) -> &mut Self {
        let found = self.get::<Page>().button(key).map(|(_, button)| button.name.clone());
        self.press(&found.unwrap_or_else(|| panic!("no {key} among {:?}", self.buttons())))
    }

    /// Some move, in whatever game is on, or the first choice between a host's games.
    pub fn make_a_move(&mut self, which: usize) -> &mut Self {
        if self.session().round().board().is_none() && self.phase() == Some(Phase::Running) {
            let first = self.get::<Page>().buttons().find(|(item, _)| item.key != "pause");
            let first = first.unwrap().0.key.clone();
            return self.wait(900).press_key(&first);
        }
        if self.phase() == Some(Phase::CountIn) {
            self.until(Phase::Running);
        }
        let buttons = self.get::<Page>().buttons().map(|(_, button)| button);
        let moves: Vec<_> = buttons
            .filter(|it| it.is_move && it.enabled && it.kind == Kind::Command)
            .map(|it| it.name.clone())
            .collect();
        match moves.len() {
            0 => self.step(),
            count => self.press(&moves[which % count]),
        }
    }
}
