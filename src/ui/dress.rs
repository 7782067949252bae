//! Turns pictures and captions into Bevy's images and text, with the looks that nobody has to ask
//! for: hover, press, focus and contrast.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::LineHeight,
    ui::{UiSystems, VisualBox},
};

use super::{
    Caption, Focus, Ink, KeyCapture, MultiplayerInput, Nudge, Page, Picture, Pointers, Pressable,
    Skin, Theme, fonts::Fonts, widget::WidgetKey,
};
use crate::{
    input::LastDevice,
    settings::Aids,
    stage::{SceneryClock, SpriteId, SpriteSheets, sprites},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (move_focus_ring, dress)
            .chain()
            .after(super::effects::place_over_page)
            .before(UiSystems::Prepare)
            .before(bevy::text::detect_text_needs_rerender),
    );
}

/// The frames of a button's sprite.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Rest,
    Hover,
    Focus,
    Pressed,
    Disabled,
}

impl Skin {
    pub fn sprite_and_ink(self, high_contrast: bool) -> (SpriteId, Ink) {
        match self {
            Self::Chosen if high_contrast => (sprites::BUTTON_CHOSEN, Ink::Orange),
            _ if high_contrast => (sprites::BUTTON_CONTRAST, Ink::Bone),
            Self::Plain => (sprites::BUTTON, Ink::Bone),
            Self::Primary => (sprites::BUTTON_PRIMARY, Ink::Night),
            Self::Green | Self::Chosen => (sprites::BUTTON_GREEN, Ink::Night),
            Self::Blue => (sprites::BUTTON_BLUE, Ink::Night),
        }
    }
}

#[derive(SystemParam)]
struct Looks<'w> {
    focus: Res<'w, Focus>,
    capture: Res<'w, KeyCapture>,
    pointers: Res<'w, Pointers>,
    device: Res<'w, LastDevice>,
    aids: Res<'w, Aids>,
    multiplayer: Res<'w, MultiplayerInput>,
}

impl Looks<'_> {
    /// Returns the focus's key if the focus should show: not while pointing, nor while a key is
    /// captured.
    fn focused(&self) -> Option<&str> {
        let is_in_use =
            (self.device.family().is_some() && !self.multiplayer.at_once) || self.aids.one_switch;
        (is_in_use && self.capture.0.is_none()).then(|| self.focus.key())
    }

    fn of(&self, key: &str, button: &Pressable) -> Look {
        match () {
            () if !button.enabled => Look::Disabled,
            () if self.pointers.is_pressing(key) => Look::Pressed,
            () if self.focused() == Some(key) => Look::Focus,
            () if self.pointers.is_over(key) => Look::Hover,
            () => Look::Rest,
        }
    }
}

#[derive(Component)]
struct FocusRing;

fn move_focus_ring(
    ring: Option<Single<(Entity, &ChildOf, &mut Picture), With<FocusRing>>>,
    (looks, page, clock): (Looks, Res<Page>, Res<SceneryClock>),
    mut commands: Commands,
) {
    let wanted = looks.focused().and_then(|key| page.button(key)).map(|(item, _)| item.entity);
    let picture =
        Picture { sprite: sprites::FOCUS_RING, frame: clock.every(2), tint: Color::WHITE };
    match ring.map(Single::into_inner) {
        Some((_, on, mut shown)) if Some(on.parent()) == wanted => {
            shown.set_if_neq(picture);
            return;
        }
        Some((ring, ..)) => commands.entity(ring).despawn(),
        None => {}
    }
    if let Some(button) = wanted {
        let outside = px(-2);
        let node = Node {
            position_type: PositionType::Absolute,
            left: outside,
            right: outside,
            top: outside,
            bottom: outside,
            ..default()
        };
        commands.spawn((FocusRing, picture, node, ChildOf(button)));
    }
}

type Lettering<'a> =
    (&'a mut Text, &'a mut TextFont, &'a mut TextColor, &'a mut TextLayout, &'a mut LineHeight);

#[derive(SystemParam)]
struct Dresser<'w, 's> {
    looks: Looks<'w>,
    theme: Res<'w, Theme>,
    fonts: Res<'w, Fonts>,
    sheets: Res<'w, SpriteSheets>,
    buttons: Query<'w, 's, (&'static WidgetKey, &'static Pressable)>,
    nudges: Query<'w, 's, (&'static Nudge, &'static mut UiTransform)>,
    pictures: Query<'w, 's, (&'static Picture, &'static mut ImageNode)>,
    captions: Query<'w, 's, (&'static Caption, Lettering<'static>)>,
}

fn dress(
    roots: Query<Entity, (With<Node>, Without<ChildOf>)>,
    tree: Query<&Children>,
    mut dresser: Dresser,
) {
    for root in &roots {
        dresser.dress(root, None, false, &tree);
    }
}

impl Dresser<'_, '_> {
    /// Draws an entity and its children. `ink` is that of their button, and `sunk` says it is held
    /// down.
    fn dress(&mut self, entity: Entity, ink: Option<Ink>, sunk: bool, tree: &Query<&Children>) {
        let skinned = self.buttons.get(entity).ok().and_then(|(key, button)| {
            Some((
                button.skin?.sprite_and_ink(self.theme.high_contrast),
                self.looks.of(&key.0, button),
            ))
        });
        if let Ok((nudge, mut transform)) = self.nudges.get_mut(entity) {
            let is_lifted = skinned.is_some_and(|(_, look)| look == Look::Focus);
            let by = nudge.0.round() + Vec2::Y * (f32::from(sunk) - f32::from(is_lifted));
            transform.set_if_neq(UiTransform::from_translation(Val2::px(by.x, by.y)));
        }
        self.paint(entity, skinned.map(|((sprite, _), look)| (sprite, look as usize)));
        self.letter(entity, ink);

        let own_ink = skinned
            .map(|((_, ink), look)| if look == Look::Disabled { Ink::Disabled } else { ink });
        let is_down = skinned.is_some_and(|(_, look)| look == Look::Pressed);
        for &child in tree.get(entity).into_iter().flatten() {
            self.dress(child, own_ink.or(ink), is_down, tree);
        }
    }

    fn paint(&mut self, entity: Entity, skin: Option<(SpriteId, usize)>) {
        let Ok((picture, mut node)) = self.pictures.get_mut(entity) else { return };
        let (sprite, frame) = skin.unwrap_or(match (picture.sprite, picture.frame) {
            plain if !self.theme.high_contrast => plain,
            (sprites::ROW, 1) => (sprites::BUTTON_CHOSEN, 0),
            (sprites::PANEL | sprites::PLAQUE | sprites::ROW | sprites::NOTICE, _) => {
                (sprites::PANEL_CONTRAST, 0)
            }
            other => other,
        });
        let Some((image, atlas)) = self.sheets.frame(sprite, frame) else { return };
        if node.texture_atlas.as_ref() != Some(&atlas) || node.color != picture.tint {
            let image_mode = match f32::from(sprite.info().border) {
                0. => NodeImageMode::Stretch,
                border => NodeImageMode::Sliced(TextureSlicer {
                    border: BorderRect::all(border),
                    ..default()
                }),
            };
            *node = ImageNode {
                color: picture.tint,
                image_mode,
                visual_box: VisualBox::BorderBox,
                ..ImageNode::from_atlas_image(image, atlas)
            };
        }
    }

    fn letter(&mut self, entity: Entity, button_ink: Option<Ink>) {
        let Ok((caption, (mut text, mut font, mut colour, mut layout, mut line_height))) =
            self.captions.get_mut(entity)
        else {
            return;
        };
        let theme = &self.theme;
        // Dark letters are on a pale ground of their own, such as a keycap.
        let ink = button_ink.filter(|_| caption.ink != Ink::Night).unwrap_or(caption.ink);
        let (words, face, line) = self.fonts.set(caption, ink, theme);
        text.set_if_neq(Text(words));
        font.set_if_neq(face);
        line_height.set_if_neq(line);
        colour.set_if_neq(TextColor(ink.colour(theme.high_contrast)));
        let breaks = if caption.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
        if (layout.justify, layout.linebreak) != (caption.justify, breaks) {
            *layout = TextLayout::new(caption.justify, breaks);
        }
    }
}
