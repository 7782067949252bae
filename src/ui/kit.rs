//! The widgets that pages are made of.

use bevy::prelude::*;

use super::{
    Callback, Caption, Ink, Kind, Picture, Skin, TextStyle, Widget, scroll, widget::Paint,
};
pub use crate::stage::sprites;
use crate::{
    stage::SpriteId,
    text::{Phrase, t},
};

pub fn row() -> Widget {
    Widget::default().gap(3.).style(|node| {
        (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center);
        (node.align_content, node.flex_shrink) = (AlignContent::Center, 0.);
    })
}

pub fn column() -> Widget {
    row().style(|node| node.flex_direction = FlexDirection::Column)
}

/// Makes a column that scrolls when it is too long, and follows the focus. A page has one at most.
pub fn list(items: impl IntoIterator<Item = Widget>) -> Widget {
    let content = column().key(scroll::CONTENT).pad(3., 3.).full_width().children(items);
    let window = column().key(scroll::LIST).full_width().child(content).style(|node| {
        (node.overflow, node.justify_content) = (Overflow::scroll_y(), JustifyContent::Start);
    });
    let shrinking = |node: &mut Node| (node.flex_shrink, node.min_height) = (1., px(0));
    column()
        .key(scroll::FRAME)
        .full_width()
        .style(shrinking)
        .child(window.style(shrinking))
        .with(children![scroll::Thumb])
}

pub fn text(text: impl Into<String>) -> Widget {
    words(text, TextStyle::Body)
}

pub fn note(note: impl Into<String>) -> Widget {
    text(note).ink(Ink::Quiet)
}

pub fn heading(heading: impl Into<String>) -> Widget {
    words(heading, TextStyle::Heading).ink(Ink::Yellow)
}

pub fn words(text: impl Into<String>, style: TextStyle) -> Widget {
    Widget { paint: Paint::Caption(Caption::new(text, style)), ..default() }
        .style(|node| (node.max_width, node.flex_shrink) = (percent(100), 0.))
}

pub fn sprite(sprite: SpriteId) -> Widget {
    framed(sprite).size(sprite.size().x, sprite.size().y)
}

/// Makes a row on a nine-slice sprite, as large as what it holds.
pub fn framed(sprite: SpriteId) -> Widget {
    Widget { paint: Paint::Picture(Picture { sprite, frame: 0, tint: Color::WHITE }), ..row() }
}

pub fn fill(colour: Color) -> Widget {
    Widget { paint: Paint::Fill(colour), ..default() }
}

pub fn panel() -> Widget {
    framed(sprites::PANEL).pad(8., 8.).style(|node| {
        (node.flex_direction, node.max_width) = (FlexDirection::Column, percent(100));
        (node.flex_shrink, node.min_height) = (1., px(0));
    })
}

pub fn plaque() -> Widget {
    framed(sprites::PLAQUE).pad(5., 3.).style(|node| node.max_width = percent(100))
}

/// Makes a line of a list.
pub fn line(highlighted: bool) -> Widget {
    framed(sprites::ROW).frame(highlighted.into()).pad(4., 2.).gap(4.).full_width()
}

/// Makes a line for a label, followed by buttons that reach its edges.
pub fn setting_line() -> Widget {
    line(false).pad(0., 0.).style(|node| node.padding.left = px(6))
}

/// Makes a line of a list that takes the focus, but can only be read.
pub fn passage(key: impl ToString, spoken: impl Into<String>, highlighted: bool) -> Widget {
    line(highlighted).pressable(key, spoken).kind(Kind::Passage)
}

pub const BAR_HEIGHT: f32 = 6.;

/// Makes a bar that is filled to `part`, which runs from 0 to 1.
pub fn bar(width: f32, part: f32, danger: bool) -> Widget {
    let filled = (width * part.clamp(0., 1.)).round().max(BAR_HEIGHT);
    let level =
        framed(sprites::BAR).frame(1 + usize::from(danger)).size(filled, BAR_HEIGHT).at(0., 0.);
    framed(sprites::BAR).size(width, BAR_HEIGHT).child((part > 0.).then_some(level))
}

/// Makes a button that has no content and no callback yet.
pub fn blank_button(key: impl ToString, name: impl Into<String>) -> Widget {
    framed(sprites::BUTTON).pressable(key, name).skin(Skin::Plain).style(|node| {
        node.padding = UiRect { left: px(6), right: px(6), top: px(2), bottom: px(4) };
        node.min_height = px(17);
    })
}

/// Makes a button whose key is the id of its label.
pub fn button(label: Phrase, on_press: Callback) -> Widget {
    blank_button(label.id, &*label).on_press(on_press).child(text(label).one_line())
}

/// Makes the page's main button, which has the focus when the page opens.
pub fn primary(label: Phrase, on_press: Callback) -> Widget {
    button(label, on_press).skin(Skin::Primary).first(true).style(|node| node.min_width = px(56))
}

pub fn icon_button(icon: SpriteId, name: Phrase, on_press: Callback) -> Widget {
    blank_button(name.id, name).on_press(on_press).child(sprite(icon)).style(|node| {
        (node.padding.left, node.padding.right) = (px(4), px(4));
    })
}

pub fn labelled_icon_button(icon: SpriteId, label: Phrase, on_press: Callback) -> Widget {
    button(label, on_press).icon(icon)
}

pub fn choice(label: Phrase, chosen: bool, on_press: Callback) -> Widget {
    button(label, on_press).chosen(chosen)
}

pub fn switch(label: Phrase, on: bool, on_press: Callback) -> Widget {
    let knob = framed(sprites::KEY).size(9., 9.).at(if on { 10. } else { 0. }, 0.);
    let slider = framed(sprites::BAR).frame(on.into()).size(19., 9.).child(knob);
    let state = if on { t!("on") } else { t!("off") };
    let parts = [text(&*label).left().grow(), text(state).one_line(), slider];
    blank_button(label.id, label)
        .on_press(on_press)
        .kind(Kind::Switch(on))
        .full_width()
        .children(parts)
}

/// Makes a value with two buttons that step it, so that it needs no dragging and no holding.
pub fn stepper(
    label: &Phrase,
    value: &str,
    less: Option<Callback>,
    more: Option<Callback>,
) -> Widget {
    let step = |icon, name: Phrase, on_press: Option<Callback>| {
        let (key, enabled) = (format!("{} {}", label.id, name.id), on_press.is_some());
        icon_button(icon, name, on_press.unwrap_or_else(|| Callback::new(|_| {})))
            .key(key)
            .detail(value)
            .enabled(enabled)
    };
    let name = label.text.as_str();
    setting_line().children([
        text(name).left().grow().says(named_value(name, value)),
        text(value).ink(Ink::Yellow).one_line().silent(),
        step(sprites::ICON_LEFT, t!("step-down", name = name), less),
        step(sprites::ICON_RIGHT, t!("step-up", name = name), more),
    ])
}

/// Words a figure as a screen reader says it, such as "Score 3".
pub fn named_value(name: &str, value: &str) -> Phrase {
    t!("named-value", name = name, value = value)
}

/// Makes a box of typed text. Pressing it submits the text.
pub fn field(name: Phrase, value: &str, typed: Widget) -> Widget {
    framed(sprites::FIELD)
        .pad(5., 3.)
        .child(typed.left().grow())
        .pressable(name.id, name)
        .kind(Kind::Field(value.into()))
}

pub fn with_caret(typed: &str, is_lit: bool) -> String {
    // A space that does not break holds the caret's place, and an empty field's height.
    format!("{typed}{}", if is_lit { '_' } else { '\u{a0}' })
}

/// Makes a table's cell for `content`, since Bevy mismeasures text that is itself given a width.
pub fn cell(width: f32, content: Widget) -> Widget {
    row().child(content).style(|node| node.min_width = px(width.ceil()))
}

impl Widget {
    /// Puts a picture before a button's label, for a player who cannot read it.
    pub fn icon(mut self, icon: SpriteId) -> Self {
        self.children.insert(self.children.len().saturating_sub(1), sprite(icon));
        self
    }

    pub fn chosen(self, chosen: bool) -> Self {
        self.kind(Kind::Choice(chosen)).skin(if chosen { Skin::Chosen } else { Skin::Plain })
    }
}
