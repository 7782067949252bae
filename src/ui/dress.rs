//! Gives a page's widgets the looks that no view has to ask for: hover, press, focus and contrast.

use bevy::prelude::*;

use super::{
    Ambience, Capture, Focus, Hand, Ink, Skin, Theme, Widget, kit,
    page::NextPage,
    scroll::{self, Scrolled},
    widget::Paint,
};

/// The frames of a button's sprite.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Rest,
    Hover,
    Focus,
    Pressed,
    Disabled,
}

struct Dresser<'a> {
    theme: &'a Theme,
    /// None while every key is being captured, since none would press the focused button.
    focus: Option<&'a Focus>,
    hand: &'a Hand,
    ambience: &'a Ambience,
    scrolled: &'a Scrolled,
}

pub(super) fn dress(
    mut page: ResMut<NextPage>,
    theme: Res<Theme>,
    (focus, capture): (Res<Focus>, Res<Capture>),
    hand: Res<Hand>,
    ambience: Res<Ambience>,
    scrolled: Res<Scrolled>,
) {
    let dresser = Dresser {
        theme: &theme,
        focus: capture.0.is_none().then_some(&focus),
        hand: &hand,
        ambience: &ambience,
        scrolled: &scrolled,
    };
    if let Some(page) = &mut page.0 {
        dresser.dress(page, None);
    }
}

impl Skin {
    pub fn sprite_and_ink(self, high_contrast: bool) -> (&'static str, Ink) {
        match self {
            Self::Chosen => ("button-chosen", Ink::Orange),
            _ if high_contrast => ("button-contrast", Ink::Bone),
            Self::Plain => ("button", Ink::Bone),
            Self::Primary => ("button-primary", Ink::Night),
            Self::Green => ("button-green", Ink::Night),
            Self::Blue => ("button-blue", Ink::Night),
        }
    }
}

impl Dresser<'_> {
    /// `ink` is that of the button which the widget is on.
    fn dress(&self, widget: &mut Widget, mut ink: Option<Ink>) {
        let look = widget.button.as_ref().map(|button| self.look(&widget.key, button.enabled));
        let skin = widget.button.as_ref().and_then(|button| button.skin);
        match (&mut widget.paint, skin.zip(look)) {
            (Paint::Picture(picture), Some((skin, look))) => {
                let (sprite, skin_ink) = skin.sprite_and_ink(self.theme.high_contrast);
                (picture.sprite, picture.frame) = (sprite, look as usize);
                ink = Some(if look == Look::Disabled { Ink::Disabled } else { skin_ink });
            }
            (Paint::Picture(picture), None) if self.theme.high_contrast => {
                match (picture.sprite, picture.frame) {
                    ("row", 1) => (picture.sprite, picture.frame) = ("button-chosen", 0),
                    ("panel" | "plaque" | "row" | "notice", _) => picture.sprite = "panel-contrast",
                    _ => {}
                }
            }
            // Dark letters are on a pale ground of their own, such as a keycap.
            (Paint::Words(words), _) if words.ink != Ink::Night => {
                words.ink = ink.unwrap_or(words.ink)
            }
            _ => {}
        }
        for child in &mut widget.children {
            self.dress(child, ink);
            if skin.is_some() && look == Some(Look::Pressed) {
                child.transform.translation.y = px(1);
            }
        }
        if look.is_some() {
            for least in [&mut widget.node.min_width, &mut widget.node.min_height] {
                let asked = if let Val::Px(asked) = *least { asked } else { 0. };
                *least = px(asked.max(self.theme.target));
            }
            widget.children.extend(self.has_focus(&widget.key).then(|| self.ring()));
        }
        if widget.key == scroll::FRAME {
            widget.children.extend(self.scrolled.thumb());
        }
    }

    fn has_focus(&self, key: &str) -> bool {
        self.focus.is_some_and(|focus| focus.is_on(key))
    }

    fn look(&self, key: &str, enabled: bool) -> Look {
        match () {
            () if !enabled => Look::Disabled,
            () if self.hand.is_pressing(key) => Look::Pressed,
            () if self.has_focus(key) => Look::Focus,
            () if self.hand.is_over(key) => Look::Hover,
            () => Look::Rest,
        }
    }

    fn ring(&self) -> Widget {
        let outside = px(-2);
        let ring = kit::framed("focus-ring").key("focus ring").frame(self.ambience.beat(2.));
        ring.at(-2., -2.).style(|node| (node.right, node.bottom) = (outside, outside))
    }
}
