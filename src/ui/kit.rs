//! The widgets that pages are made of.

use bevy::prelude::*;

use super::{
    Deed, Ink, Kind, Picture, Skin, Voice, Widget, scroll, sprites,
    widget::{Paint, Words},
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

pub fn spacer() -> Widget {
    Widget::default().grow()
}

/// A column that scrolls when it is too long, and follows the focus. A page has one at most.
pub fn list(items: impl IntoIterator<Item = Widget>) -> Widget {
    let content = column().key(scroll::CONTENT).pad(3., 3.).full_width().children(items);
    let window = column().key(scroll::LIST).full_width().child(content).style(|node| {
        (node.overflow, node.justify_content) = (Overflow::scroll_y(), JustifyContent::Start);
    });
    let shrinking = |node: &mut Node| (node.flex_shrink, node.min_height) = (1., px(0));
    column().key(scroll::FRAME).full_width().style(shrinking).child(window.style(shrinking))
}

pub fn text(text: impl Into<String>) -> Widget {
    words(text, Voice::Body)
}

pub fn note(note: impl Into<String>) -> Widget {
    text(note).ink(Ink::Quiet)
}

pub fn heading(heading: impl Into<String>) -> Widget {
    words(heading, Voice::Heading).ink(Ink::Yellow)
}

pub fn words(text: impl Into<String>, voice: Voice) -> Widget {
    let words =
        Words { text: text.into(), voice, ink: Ink::Bone, justify: Justify::Center, wraps: true };
    Widget { paint: Paint::Words(words), ..default() }
        .style(|node| (node.max_width, node.flex_shrink) = (percent(100), 0.))
}

pub fn sprite(name: &'static str) -> Widget {
    let size = sprites::size(name);
    framed(name).size(size.x, size.y)
}

/// A row on a nine-slice sprite, as large as what it holds.
pub fn framed(sprite: &'static str) -> Widget {
    Widget { paint: Paint::Picture(Picture { sprite, frame: 0, tint: Color::WHITE }), ..row() }
}

pub fn fill(colour: Color) -> Widget {
    Widget { paint: Paint::Fill(colour), ..default() }
}

pub fn panel() -> Widget {
    framed("panel").pad(8., 8.).style(|node| {
        (node.flex_direction, node.max_width) = (FlexDirection::Column, percent(100));
        (node.flex_shrink, node.min_height) = (1., px(0));
    })
}

pub fn plaque() -> Widget {
    framed("plaque").pad(5., 3.).style(|node| node.max_width = percent(100))
}

/// A line of a list.
pub fn line(highlighted: bool) -> Widget {
    framed("row").frame(highlighted.into()).pad(4., 2.).gap(4.).full_width()
}

/// A line for a label, and then buttons that reach its edges.
pub fn setting_line() -> Widget {
    line(false).pad(0., 0.).style(|node| node.padding.left = px(6))
}

/// A line of a list that can only be read.
pub fn passage(key: impl ToString, spoken: impl Into<String>, highlighted: bool) -> Widget {
    line(highlighted).key(key).pressable(spoken, None).kind(Kind::Passage)
}

/// `part` runs from 0 to 1.
pub fn bar(width: f32, part: f32, danger: bool) -> Widget {
    const HEIGHT: f32 = 6.;
    let filled = (width * part.clamp(0., 1.)).round().max(HEIGHT);
    let level = framed("bar").frame(1 + usize::from(danger)).size(filled, HEIGHT).at(0., 0.);
    framed("bar").size(width, HEIGHT).child((part > 0.).then_some(level))
}

/// A button with nothing on it yet.
pub fn blank_button(name: impl Into<String>, deed: Deed) -> Widget {
    framed("button").pressable(name, deed).skin(Skin::Plain).style(|node| {
        node.padding = UiRect { left: px(6), right: px(6), top: px(2), bottom: px(4) };
        node.min_height = px(17);
    })
}

pub fn button(label: impl Into<String>, deed: Deed) -> Widget {
    let label = label.into();
    blank_button(&label, deed).child(text(label).one_line())
}

/// The page's first choice.
pub fn primary(label: &str, deed: Deed) -> Widget {
    button(label, deed).skin(Skin::Primary).first(true).style(|node| node.min_width = px(56))
}

pub fn icon_button(icon: &'static str, name: impl Into<String>, deed: Deed) -> Widget {
    blank_button(name, deed).child(sprite(icon)).style(|node| {
        (node.padding.left, node.padding.right) = (px(4), px(4));
    })
}

pub fn labelled_icon_button(icon: &'static str, label: &str, deed: Deed) -> Widget {
    blank_button(label, deed).child(sprite(icon)).child(text(label).one_line())
}

pub fn choice(label: &str, chosen: bool, deed: Deed) -> Widget {
    button(label, deed).chosen(chosen)
}

pub fn switch(label: &str, on: bool, deed: Deed) -> Widget {
    let knob = framed("key").size(9., 9.).at(if on { 10. } else { 0. }, 0.);
    let slider = framed("bar").frame(on.into()).size(19., 9.).child(knob);
    let parts = [text(label).left().grow(), text(if on { "On" } else { "Off" }).one_line(), slider];
    blank_button(label, deed).kind(Kind::Switch(on)).full_width().children(parts)
}

/// A value between two buttons, so that it needs no dragging and no holding.
pub fn stepper(label: &str, value: String, less: Option<Deed>, more: Option<Deed>) -> Widget {
    let step = |icon, way, deed: Option<Deed>| {
        let enabled = deed.is_some();
        icon_button(icon, format!("{label} {way}"), deed.unwrap_or_else(|| Deed::new(|_| {})))
            .detail(&value)
            .enabled(enabled)
    };
    setting_line().children([
        text(label).left().grow().says(format!("{label} {value}")),
        text(&value).ink(Ink::Yellow).one_line().silent(),
        step("icon-left", "down", less),
        step("icon-right", "up", more),
    ])
}

/// A box of typed text with its caret. Pressing it submits.
pub fn field(name: &str, value: &str, voice: Voice, caret: bool, submit: Deed) -> Widget {
    // A space that does not break holds the caret's place, and an empty field's height.
    let typed = words(format!("{value}{}", if caret { '_' } else { '\u{a0}' }), voice);
    framed("field")
        .pad(5., 3.)
        .child(typed.left().grow())
        .pressable(name, submit)
        .kind(Kind::Field(value.into()))
}

/// Holds `content` in a column of its own. Bevy mismeasures text that is itself given a width.
pub fn cell(width: f32, content: Widget) -> Widget {
    row().child(content).style(|node| node.min_width = px(width.ceil()))
}

/// One heart for each of `most` lives.
pub fn hearts(left: u32, most: u32) -> Widget {
    row()
        .gap(1.)
        .children((0..most).map(|life| sprite("icon-heart").frame(usize::from(life >= left))))
}

impl Widget {
    pub fn chosen(self, chosen: bool) -> Self {
        self.kind(Kind::Choice(chosen)).skin(if chosen { Skin::Chosen } else { Skin::Plain })
    }
}
