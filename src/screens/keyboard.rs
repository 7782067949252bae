//! The on-screen keyboard, for pads and fingers.

use super::text_entry::edit;
use crate::{prelude::*, system_request::SystemRequest, ui::Edit};

const MOST_COLUMNS: usize = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<Keys>()
        .add_systems(OnEnter(Screen::TextEntry), |mut keys: ResMut<Keys>| *keys = default());
}

#[derive(Resource, Default)]
pub struct Keys {
    page: usize,
    capitals: bool,
}

pub fn rows(keys: &Keys, theme: &Theme) -> Vec<Widget> {
    let room = theme.measure(44.) - 22.;
    let columns = ((room / (theme.target + 2.)) as usize).clamp(1, MOST_COLUMNS);
    let width = (room / columns as f32).floor() - 2.;
    let pages = t!("keyboard-pages");
    let pages: Vec<_> =
        pages.lines().map(|page| page.split_once(' ').unwrap_or((page, page))).collect();
    let [(_, letters), (next_label, _)] = [0, 1].map(|on| pages[(keys.page + on) % pages.len()]);
    let letters: Vec<char> = letters.chars().collect();
    let key = |&letter: &char| {
        let mut capital = letter.to_uppercase();
        let shown =
            capital.next().filter(|_| keys.capitals && capital.len() == 0).unwrap_or(letter);
        let key = blank_button(letter, shown)
            .on_press(edit(Edit::Insert(shown.into())))
            .child(text(shown).one_line())
            .width(width);
        key.style(|node| (node.padding.left, node.padding.right) = (px(0), px(0)))
    };
    let next_page = run(|mut keys: ResMut<Keys>| keys.page += 1);
    let toggle = run(|mut keys: ResMut<Keys>| keys.capitals ^= true);
    let capitals = (letters.iter().any(|letter| letter.is_lowercase()))
        .then(|| choice(t!("keyboard-capitals"), keys.capitals, toggle));
    let commands = row().key("commands").gap(2.).wrapping().child(capitals).children([
        blank_button("letters", t!("keyboard-other"))
            .on_press(next_page)
            .child(text(next_label).one_line()),
        button(t!("key-space"), edit(Edit::Insert(" ".into()))),
        button(t!("erase"), edit(Edit::Erase)),
        button(t!("keyboard-paste"), Callback::write(SystemRequest::Paste)),
    ]);
    letters
        .chunks(columns)
        .map(|letters| row().gap(2.).children(letters.iter().map(key)))
        .chain([commands])
        .collect()
}
