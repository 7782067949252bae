//! Teaches a game by showing. On its ready page, a ghostly paw plays on the device in use.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::needs_coaching;
use crate::{
    input::{Action, Control, Device, Family},
    navigation::Phase,
    profile::Preferences,
    round::GameId,
    session::Session,
    stage::{SceneryClock, SpriteId},
    ui::{Present, PresentSystems, Prompts, Widget, kit::*},
};

/// The paw points with this pixel of its picture.
const PAW_TIP: Vec2 = Vec2::new(10., 4.);
/// These are the middles of the d-pad and of the four buttons on the picture of a pad.
const DPAD: Vec2 = Vec2::new(17., 17.);
const BUTTONS: Vec2 = Vec2::new(55., 17.);
/// The d-pad's arms and the buttons are this far from their middles.
const REACH: f32 = 8.;

pub fn plugin(app: &mut App) {
    app.init_resource::<Demo>();
}

/// Holds what a game has drawn for its ready page, which shows it in place of the poster.
#[derive(Resource, Default)]
pub struct Demo(pub Option<Widget>);

pub trait AddDemo {
    /// Shows what `draw` returns on the game's ready page, for as long as the player is coached.
    fn add_demo<W: Into<Option<Widget>> + 'static, M>(
        &mut self,
        game: GameId,
        draw: impl IntoSystem<(), W, M>,
    ) -> &mut Self;
}

impl AddDemo for App {
    fn add_demo<W: Into<Option<Widget>> + 'static, M>(
        &mut self,
        game: GameId,
        draw: impl IntoSystem<(), W, M>,
    ) -> &mut Self {
        let is_wanted = move |session: Res<Session>, preferences: Res<Preferences>| {
            session.setup.listing.cabinet.id == game && needs_coaching(game, &preferences)
        };
        let keep = |In(widget): In<W>, mut demo: ResMut<Demo>| demo.0 = widget.into();
        let draw = draw.pipe(keep).run_if(in_state(Phase::Ready).and_then(is_wanted));
        self.add_systems(Present, draw.after(PresentSystems::Prepare).before(PresentSystems::Views))
    }
}

/// Returns the picture of a d-pad that is pushed this way. Y points down.
pub fn pushed_dpad(way: IVec2) -> SpriteId {
    use sprites::*;
    let [column, row] = (way.signum() + 1).as_usizevec2().to_array();
    [
        [PUSH_TOP_LEFT, PUSH_TOP, PUSH_TOP_RIGHT],
        [PUSH_LEFT, PUSH_NONE, PUSH_RIGHT],
        [PUSH_BOTTOM_LEFT, PUSH_BOTTOM, PUSH_BOTTOM_RIGHT],
    ][row][column]
}

#[derive(SystemParam)]
pub struct GhostPaw<'w, 's> {
    prompts: Prompts<'w, 's>,
    clock: Res<'w, SceneryClock>,
}

impl GhostPaw<'_, '_> {
    /// Counts the paw's presses, by which a demo goes from one scene to the next.
    pub fn presses(&self) -> usize {
        self.clock.every(4)
    }

    pub fn family(&self) -> Option<Family> {
        self.prompts.device.family()
    }

    /// Returns the key or button of an action on the device in use, if that has any.
    pub fn control(&self, action: &Action) -> Option<Control> {
        self.prompts.bindings().of(action, self.family()?).first().copied()
    }

    /// Returns the paw as it presses this point of its parent.
    pub fn pressing(&self, point: Vec2) -> Widget {
        let (corner, is_lifted) = (point - PAW_TIP, self.clock.every(1) % 4 == 3);
        let paw = sprite(sprites::PAW_GHOST).frame((!is_lifted).into()).at(corner.x, corner.y);
        paw.nudge(0., if is_lifted { 4. } else { 0. })
    }

    /// Draws the device in use, with the paw on these controls. A mouse or a finger has none, so a
    /// demo then puts the paw on the thing to press.
    pub fn playing(&self, controls: impl IntoIterator<Item = Control>) -> Widget {
        let device = match self.family() {
            Some(Family::Pad) => self.pad(controls),
            Some(Family::Keys) => row().children(controls.into_iter().map(|key| self.key(key))),
            None if self.prompts.device.0 == Device::Touch => sprite(sprites::TOUCH),
            None => sprite(sprites::MOUSE),
        };
        device.key("device").silent()
    }

    fn key(&self, key: Control) -> Widget {
        let paw = Widget::default().size(0., 0.).child(self.pressing(Vec2::Y));
        column().gap(0.).children([self.prompts.glyph(key), paw])
    }

    fn pad(&self, controls: impl IntoIterator<Item = Control>) -> Widget {
        use GamepadButton::*;
        let (mut push, mut buttons) = (IVec2::ZERO, Vec::new());
        for control in controls {
            match self.prompts.bindings().swapped(control) {
                Control::Pad(DPadUp) => push.y -= 1,
                Control::Pad(DPadDown) => push.y += 1,
                Control::Pad(DPadLeft) => push.x -= 1,
                Control::Pad(DPadRight) => push.x += 1,
                Control::Pad(South) => buttons.push((control, Vec2::Y)),
                Control::Pad(East) => buttons.push((control, Vec2::X)),
                Control::Pad(West) => buttons.push((control, Vec2::NEG_X)),
                _ => buttons.push((control, Vec2::NEG_Y)),
            }
        }
        let around = |middle: Vec2, picture: Widget| {
            row().size(0., 0.).at(middle.x, middle.y).child(picture)
        };
        // The paw is at the edge of what it presses, so that it hides none of it.
        let paw_beside = |point: Vec2, way: Vec2| self.pressing(point + way * 6. + Vec2::Y * 3.);
        let way = push.as_vec2();
        let paw_on_dpad = (push != IVec2::ZERO).then(|| match push.y {
            0 => paw_beside(DPAD + way * REACH, Vec2::Y),
            1 => paw_beside(DPAD + way * REACH, way * Vec2::Y),
            _ => paw_beside(DPAD + way * REACH, Vec2::Y * 0.8),
        });
        let buttons = buttons.into_iter().flat_map(|(control, side)| {
            let middle = BUTTONS + side * REACH;
            [around(middle, self.prompts.glyph(control)), paw_beside(middle, Vec2::Y)]
        });
        let corner = DPAD - (sprites::PUSH_NONE.size() / 2.).floor();
        sprite(sprites::DEMO_PAD)
            .child(sprite(pushed_dpad(push)).at(corner.x, corner.y))
            .child(paw_on_dpad)
            .children(buttons)
    }
}
