//! The description of a piece of a page.

use bevy::prelude::*;

use super::{Ink, Pressable, TextStyle};
use crate::stage::SpriteId;

#[derive(Default)]
#[must_use]
pub struct Widget {
    pub(super) node: Node,
    pub(super) nudge: Nudge,
    pub(super) paint: Paint,
    /// The key tells a widget from its siblings between frames. A button's is unique on its page.
    pub(super) key: String,
    pub(super) pressable: Option<Pressable>,
    pub(super) speech: Speech,
    pub(super) children: Vec<Widget>,
    pub(super) extras: Vec<Insert>,
}

type Insert = Box<dyn FnOnce(&mut EntityWorldMut) + Send + Sync>;

#[derive(Component, PartialEq)]
pub(super) struct WidgetKey(pub String);

#[derive(Component)]
pub(super) struct Introduces;

/// Shifts what is drawn, in art pixels with Y down, and leaves the layout alone.
#[derive(Component, Debug, Default, PartialEq)]
pub struct Nudge(pub Vec2);

#[derive(Default)]
pub(super) enum Paint {
    #[default]
    None,
    Fill(Color),
    Picture(Picture),
    Caption(Caption),
}

#[derive(Component, Debug, Clone, PartialEq)]
#[require(ImageNode)]
pub struct Picture {
    pub sprite: SpriteId,
    pub frame: usize,
    pub tint: Color,
}

#[derive(Component, Debug, Clone, PartialEq)]
#[require(Text)]
pub struct Caption {
    pub text: String,
    pub style: TextStyle,
    pub ink: Ink,
    pub justify: Justify,
    pub wraps: bool,
}

impl Caption {
    pub fn new(text: impl Into<String>, style: TextStyle) -> Self {
        Self { text: text.into(), style, ink: Ink::Bone, justify: Justify::Center, wraps: true }
    }
}

/// What a screen reader makes of a widget that is not a button.
#[derive(Component, Debug, Default, PartialEq)]
pub enum Speech {
    /// The reader says its words, and those of its children.
    #[default]
    AsWritten,
    Says(String),
    Silent,
}

impl Widget {
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn child(mut self, child: impl Into<Option<Widget>>) -> Self {
        self.children.extend(child.into());
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Widget>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn key(mut self, key: impl ToString) -> Self {
        self.key = key.to_string();
        self
    }

    pub fn id(&self) -> &str {
        &self.key
    }

    pub fn says(mut self, words: impl Into<String>) -> Self {
        self.speech = Speech::Says(words.into());
        self
    }

    /// Has a screen reader say this widget when its page opens, before the focus.
    pub fn introduces(self) -> Self {
        self.with(Introduces)
    }

    pub fn silent(mut self) -> Self {
        self.speech = Speech::Silent;
        self
    }

    /// Adds components that the entity gets once, when it is spawned.
    pub fn with(mut self, bundle: impl Bundle) -> Self {
        self.extras.push(Box::new(|entity| _ = entity.insert(bundle)));
        self
    }

    /// Sets the size. Like all of a widget's lengths, it is in art pixels.
    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).style(|node| node.height = px(height))
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| (node.width, node.flex_shrink) = (px(width), 0.))
    }

    pub fn full_width(self) -> Self {
        self.style(|node| node.width = percent(100))
    }

    /// Takes the room that its siblings leave, and gives way to them when there is none.
    pub fn grow(self) -> Self {
        self.style(|node| {
            (node.flex_grow, node.flex_shrink) = (1., 1.);
            (node.flex_basis, node.min_width) = (px(0), px(0));
        })
    }

    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| (node.row_gap, node.column_gap) = (px(gap), px(gap)))
    }

    pub fn pad(self, across: f32, down: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    /// Lets a row run on to further lines.
    pub fn wrapping(self) -> Self {
        self.style(|node| (node.flex_wrap, node.max_width) = (FlexWrap::Wrap, percent(100)))
    }

    /// Takes it out of the flow, and places its top left corner within its parent.
    pub fn at(self, x: f32, y: f32) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(x.round()), px(y.round()));
        })
    }

    /// Takes it out of the flow, and lays it over all of its parent.
    pub fn covering(self) -> Self {
        self.at(0., 0.).style(|node| (node.right, node.bottom) = (px(0), px(0)))
    }

    pub fn nudge(mut self, x: f32, y: f32) -> Self {
        self.nudge = Nudge(Vec2::new(x, y));
        self
    }

    pub fn frame(mut self, frame: usize) -> Self {
        if let Paint::Picture(picture) = &mut self.paint {
            picture.frame = frame;
        }
        self
    }

    pub fn tint(mut self, tint: Color) -> Self {
        if let Paint::Picture(picture) = &mut self.paint {
            picture.tint = tint;
        }
        self
    }

    pub fn ink(self, ink: Ink) -> Self {
        self.words(|words| words.ink = ink)
    }

    pub fn left(self) -> Self {
        self.words(|words| words.justify = Justify::Left)
    }

    pub fn one_line(self) -> Self {
        self.words(|words| words.wraps = false).style(|node| node.max_width = Val::Auto)
    }

    fn words(mut self, change: impl FnOnce(&mut Caption)) -> Self {
        if let Paint::Caption(words) = &mut self.paint {
            change(words);
        }
        self
    }
}
