//! What screens have in common: the notice strip, the titled panel and the way back.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    input::action::BACK,
    keeper::Notices,
    navigation::{Status, go_back},
    ui::{Ambience, Deed, Ink, Prompts, Theme, Voice, Widget, kit::*, run},
};

#[derive(SystemParam)]
pub struct Chrome<'w> {
    pub theme: Res<'w, Theme>,
    pub ambience: Res<'w, Ambience>,
    pub prompts: Prompts<'w>,
    pub notices: Res<'w, Notices>,
    status: Res<'w, Status>,
}

impl Chrome<'_> {
    /// The whole window, with any notice along its top.
    pub fn window(&self) -> Widget {
        blank_window().child(self.notices.foremost().map(|(notice, dismissible)| {
            let dismiss = icon_button("icon-cross", "Dismiss notice", run(Notices::dismiss));
            framed("notice")
                .key("notice")
                .pad(5., 3.)
                .full_width()
                .children([sprite("icon-warning"), text(notice).left().grow()])
                .child(dismissible.then_some(dismiss))
        }))
    }

    /// A titled panel `ems` wide, with Back after its own `buttons`.
    pub fn page(
        &self,
        title: &str,
        ems: f32,
        parts: impl IntoIterator<Item = Widget>,
        buttons: impl IntoIterator<Item = Widget>,
    ) -> Widget {
        let back = self.way_out("Back", run(go_back));
        let footer = row().key("footer").wrapping().children(buttons).child(back);
        let panel = self.panel(ems).child(self.title(title)).children(parts);
        self.window().child(centred(panel.child(self.status()).child(footer)))
    }

    pub fn panel(&self, ems: f32) -> Widget {
        panel().key("panel").style(|node| node.width = px(self.theme.measure(ems)))
    }

    /// In smaller letters where the large ones would need two lines.
    pub fn title(&self, title: &str) -> Widget {
        const LETTER_WIDTH: f32 = 0.75;
        let width =
            title.chars().count() as f32 * self.theme.font_size(Voice::Heading) * LETTER_WIDTH;
        let title = if width <= self.theme.measure(40.) - 16. {
            heading(title)
        } else {
            words(title, Voice::Figure)
        };
        title.ink(Ink::Yellow)
    }

    pub fn status(&self) -> Option<Widget> {
        (!self.status.0.is_empty()).then(|| text(&self.status.0).ink(Ink::Green).key("status"))
    }

    /// The button that Escape and East press.
    pub fn way_out(&self, label: &str, deed: Deed) -> Widget {
        let glyph = self
            .prompts
            .glyph_in_hand(&BACK)
            .map(|glyph| glyph.style(|node| node.margin = UiRect::vertical(px(-2))));
        blank_button(label, deed).shortcut(&BACK).child(glyph).child(text(label).one_line())
    }
}

pub fn blank_window() -> Widget {
    column()
        .gap(2.)
        .pad(3., 2.)
        .style(|node| (node.width, node.height) = (percent(100), percent(100)))
}

/// Takes the room that is left in the window, and holds `content` in the middle of it.
pub fn centred(content: Widget) -> Widget {
    column().key("centre").full_width().grow().style(|node| node.min_height = px(0)).child(content)
}

/// A caption over its value.
pub fn figure(name: &str, value: impl ToString, voice: Voice, ink: Ink) -> Widget {
    let value = value.to_string();
    let parts = [note(name).one_line(), words(&value, voice).ink(ink).one_line()];
    column().gap(0.).key(name).children(parts).says(format!("{name} {value}"))
}

/// One of a ring of options, between buttons that go round it.
pub fn carousel(what: &str, current: &str, turn: impl Fn(isize) -> Deed) -> Widget {
    framed("row").children([
        icon_button("icon-left", format!("Previous {what}"), turn(-1)).detail(current),
        text(current).ink(Ink::Orange).grow(),
        icon_button("icon-right", format!("Next {what}"), turn(1)).detail(current),
    ])
}

/// The option `by` places on from the current one.
pub fn turned<T: Copy>(options: &[T], is_current: impl Fn(&T) -> bool, by: isize) -> T {
    let place = options.iter().position(is_current).unwrap_or(0);
    options[(place.cast_signed() + by).rem_euclid(options.len().cast_signed()).cast_unsigned()]
}

pub fn section(title: &str) -> Widget {
    words(title, Voice::Figure).ink(Ink::Orange).style(|node| node.margin = UiRect::top(px(3)))
}

/// A medal for the first three, and a number for the rest.
pub fn rank_mark(rank: u32, theme: &Theme) -> Widget {
    let mark = match rank {
        1..=3 => sprite("medal").frame(rank as usize - 1),
        _ => note(rank.to_string()).one_line(),
    };
    cell(theme.em * 1.6, mark)
}

pub fn ordinal(number: u32) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
