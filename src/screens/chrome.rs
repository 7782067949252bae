//! What screens have in common: the notice strips, the titled panel and the way back.

use bevy::ecs::system::SystemParam;

use crate::{
    input::action::BACK, navigation::Status, prelude::*, profile::Faces, progress::Medal,
    ui::Prompts,
};

#[derive(SystemParam)]
pub struct Chrome<'w, 's> {
    pub theme: Res<'w, Theme>,
    pub clock: Res<'w, SceneryClock>,
    pub prompts: Prompts<'w, 's>,
    pub notices: Res<'w, Notices>,
    pub preferences: Res<'w, Preferences>,
    pub outfit: Res<'w, Outfit>,
    pub records: Res<'w, Records>,
    pub faces: Faces<'w>,
    status: Res<'w, Status>,
}

impl Chrome<'_, '_> {
    /// Returns the whole window, with any notices along its top. Nothing hides that saving fails.
    pub fn window(&self) -> Widget {
        let strip = |key, notice: &str| {
            framed(sprites::NOTICE)
                .key(key)
                .pad(5., 3.)
                .full_width()
                .children([sprite(sprites::ICON_WARNING), text(notice).left().grow().introduces()])
        };
        let dismiss = || icon_button(sprites::ICON_CROSS, t!("dismiss"), run(Notices::dismiss));
        blank_window()
            .child(self.notices.trouble().map(|trouble| strip("trouble", &trouble.to_string())))
            .child(
                self.notices.oldest_unread().map(|notice| strip("notice", notice).child(dismiss())),
            )
    }

    /// Returns a page with a titled panel `ems` wide, and Back after its own `buttons`.
    pub fn page(
        &self,
        title: Phrase,
        ems: f32,
        parts: impl IntoIterator<Item = Widget>,
        buttons: impl IntoIterator<Item = Widget>,
    ) -> Widget {
        let back = self.way_out(t!("back"), run(go_back)).icon(sprites::ICON_BACK);

        let panel = self.panel(ems).child(self.title(&title)).children(parts);
        self.dialog(panel.child(self.status()).child(footer(buttons).child(back)))
    }

    /// Returns a whole page that holds nothing but this panel and the notices.
    pub fn dialog(&self, panel: Widget) -> Widget {
        self.window().child(self.within_reach(panel))
    }

    /// Holds a panel in the middle of the window, or under the thumbs in a tall one.
    pub fn within_reach(&self, panel: Widget) -> Widget {
        match self.theme.is_phone_shaped() {
            true => centred(panel).style(|node| node.justify_content = JustifyContent::End),
            false => centred(panel),
        }
    }

    pub fn panel(&self, ems: f32) -> Widget {
        panel().key("panel").style(|node| node.width = px(self.theme.measure(ems)))
    }

    /// Returns a page's title, in smaller letters where large ones would need two lines.
    pub fn title(&self, title: &str) -> Widget {
        const LETTER_WIDTH: f32 = 0.75;
        let width =
            title.chars().count() as f32 * self.theme.font_size(TextStyle::Heading) * LETTER_WIDTH;
        let style = if width <= self.theme.measure(40.) - 16. {
            TextStyle::Heading
        } else {
            TextStyle::Figure
        };
        words(title, style).ink(Ink::Yellow).introduces()
    }

    pub fn status(&self) -> Option<Widget> {
        (!self.status.0.is_empty()).then(|| text(&self.status.0).ink(Ink::Green).key("status"))
    }

    /// Returns the button that Escape and a pad's east button press.
    pub fn way_out(&self, label: Phrase, on_press: Callback) -> Widget {
        let glyph = self
            .prompts
            .glyph_in_hand(&BACK)
            .map(|glyph| glyph.style(|node| node.margin = UiRect::vertical(px(-2))));
        blank_button(label.id, &*label)
            .on_press(on_press)
            .shortcut(&BACK)
            .child(glyph)
            .child(text(label).one_line())
    }

    /// Returns the cat in the player's hat. It changes frame every `steps` steps of the clock.
    pub fn cat(&self, pose: SpriteId, steps: usize) -> Widget {
        self.outfit.dress_cat(pose, self.clock.every(steps))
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

/// Returns the row of buttons at the foot of a panel.
pub fn footer(buttons: impl IntoIterator<Item = Widget>) -> Widget {
    row().key("footer").wrapping().children(buttons)
}

/// Returns the words of a list's line: a title, with an optional note beneath it.
pub fn title_and_note(title: Widget, about: Option<impl Into<String>>) -> Widget {
    let about = about.map(|about| note(about).full_width().left());
    column().gap(0.).grow().child(title.full_width().left()).child(about)
}

/// Returns a caption over its value.
pub fn figure(name: &Phrase, value: impl ToString, style: TextStyle, ink: Ink) -> Widget {
    let value = value.to_string();
    let parts = [note(&**name).one_line(), words(&value, style).ink(ink).one_line()];
    column().gap(0.).key(name.id).children(parts).says(named_value(name, &value))
}

/// Shows the current one of a ring of options, between two named buttons that go round it.
pub fn carousel(
    [previous, next]: [Phrase; 2],
    current: &str,
    turn: impl Fn(isize) -> Callback,
) -> Widget {
    framed(sprites::ROW).children([
        icon_button(sprites::ICON_LEFT, previous, turn(-1)).detail(current),
        text(current).ink(Ink::Orange).grow(),
        icon_button(sprites::ICON_RIGHT, next, turn(1)).detail(current),
    ])
}

/// Returns the option `by` places on from the current one.
pub fn turned<T: Copy>(options: &[T], is_current: impl Fn(&T) -> bool, by: isize) -> T {
    let place = options.iter().position(is_current).unwrap_or(0);
    options[(place.cast_signed() + by).rem_euclid(options.len().cast_signed()).cast_unsigned()]
}

pub fn section(title: impl Into<String>) -> Widget {
    words(title, TextStyle::Figure).ink(Ink::Orange).style(|node| node.margin = UiRect::top(px(3)))
}

pub fn rank_mark(rank: u32, theme: &Theme) -> Widget {
    cell(theme.em * 1.6, note(rank.to_string()).one_line())
}

/// Draws a medal from the small or the large `sheet`, or an empty outline if there is none.
pub fn medal_sprite(sheet: SpriteId, medal: Option<Medal>) -> Widget {
    sprite(sheet).frame(medal.map_or(Medal::ALL.len(), |medal| medal as usize))
}

/// Draws a result's large medal, which a screen reader names, or an empty outline if there is none.
pub fn spoken_medal(medal: Option<Medal>) -> Widget {
    let picture = medal_sprite(sprites::MEDAL_LARGE, medal).key("medal");
    match medal {
        Some(medal) => picture.says(medal.name()).introduces(),
        None => picture,
    }
}

pub fn points(points: i32) -> Phrase {
    t!("points", points = points)
}

/// Returns a picture and a few words, which a screen reader says as the page opens.
pub fn remark(picture: Widget, words: Phrase, ink: Ink) -> Widget {
    let shown = text(&*words).ink(ink).style(|node| node.flex_shrink = 1.);
    row()
        .children([picture, shown])
        .says(words)
        .introduces()
        .style(|node| node.max_width = percent(100))
}

pub fn ticket_remark(words: Phrase, ink: Ink) -> Widget {
    remark(sprite(sprites::ICON_PRIZE_TICKET), words, ink)
}

/// Opens a screen, after inserting the resource that tells it what to show.
pub fn open_with(screen: Screen, subject: impl Resource + Clone) -> Callback {
    Callback::new(move |world| {
        world.insert_resource(subject.clone());
        open(screen).call(world);
    })
}
