//! Typing something in: a name, a code or a message.

use bevy::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::{chrome::Chrome, keyboard};
use crate::{
    navigation::{Screen, Status, open},
    ui::{AddPage, Deed, Edit, Skin, Typing, Voice, Widget, kit::*, run_with},
};

/// A character may carry any number of accents, so its bytes need a limit too.
const BYTES_PER_CHARACTER: usize = 40;
/// Of a long text, only this much of the end is on show.
const SHOWN: usize = 90;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Entry, entry).add_plugins(keyboard::plugin);
}

#[derive(Resource, Clone)]
pub struct Entry {
    pub title: &'static str,
    pub text: String,
    /// In characters.
    pub limit: usize,
    /// Takes the text and leaves this screen, or sets the status to say what is wrong with it.
    pub submit: fn(String) -> Deed,
}

pub fn ask_for(entry: Entry) -> Deed {
    Deed::new(move |world| {
        // Backing out by mistake loses nothing.
        let has_draft = entry.text.is_empty()
            && world.get_resource::<Entry>().is_some_and(|last| last.title == entry.title);
        if !has_draft {
            world.insert_resource(entry.clone());
        }
        open(Screen::Entry).perform(world);
    })
}

/// Call once the text has been taken.
pub fn forget_draft(world: &mut World) {
    if let Some(mut entry) = world.get_resource_mut::<Entry>() {
        entry.text.clear();
    }
}

fn entry(chrome: Chrome, entry: Res<Entry>, keys: Res<keyboard::Keys>) -> Widget {
    let submit = (entry.submit)(entry.text.clone());
    let shown = match entry.text.grapheme_indices(true).nth_back(SHOWN) {
        Some((start, _)) => format!("…{}", &entry.text[start..]),
        None => entry.text.clone(),
    };
    let field = field(
        entry.title,
        &shown,
        Voice::Body,
        chrome.ambience.beat(2.).is_multiple_of(2),
        submit.clone(),
    )
    .typing(Typing { edit: edit_deed, for_numbers: false })
    .first(true)
    .full_width();
    let parts = [field, list(keyboard::rows(&keys, &chrome.theme))];
    chrome.page(entry.title, 44., parts, [button("Done", submit).skin(Skin::Primary)])
}

pub fn edit_deed(edit: Edit) -> Deed {
    run_with(apply, edit)
}

fn apply(In(edit): In<Edit>, mut entry: ResMut<Entry>, mut status: ResMut<Status>) {
    status.0.clear();
    match edit {
        Edit::Erase => {
            let last = entry.text.grapheme_indices(true).next_back().map_or(0, |(start, _)| start);
            entry.text.truncate(last);
        }
        Edit::Insert(typed) => {
            let longer = (typed.len() + entry.text.len() <= entry.limit * BYTES_PER_CHARACTER)
                .then(|| entry.text.clone() + &typed.replace(char::is_control, " "))
                .filter(|text| text.graphemes(true).count() <= entry.limit);
            match longer {
                Some(text) => entry.text = text,
                None => status.0 = format!("There is room for {} characters at most.", entry.limit),
            }
        }
    }
}
