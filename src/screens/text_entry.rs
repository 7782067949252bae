//! Typing something in: a name, a code or a message.

use bevy::window::WindowEvent;
use unicode_segmentation::UnicodeSegmentation;

use super::{chrome::Chrome, keyboard};
use crate::{
    navigation::Status,
    prelude::*,
    ui::{Edit, Places, Typed, Typing},
};

/// A character may carry any number of accents, so its bytes need a limit too.
const BYTES_PER_CHARACTER: usize = 40;
/// Of a long text, only this much of the end is on show.
const SHOWN: usize = 90;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::TextEntry, entry)
        .add_systems(Respond, take_typing.run_if(in_state(Screen::TextEntry)))
        .add_systems(Update, follow_input_method.run_if(in_state(Screen::TextEntry)))
        .add_plugins(keyboard::plugin);
}

#[derive(Resource, Clone)]
struct TextEntry {
    title: Phrase,
    text: String,
    /// Holds what an input method is still putting together.
    composing: String,
    /// The text may have this many characters.
    limit: usize,
    /// Takes the text and leaves this screen, or sets the status to say what is wrong with it.
    submit: fn(String) -> Callback,
}

pub fn ask_for(title: Phrase, limit: usize, submit: fn(String) -> Callback) -> Callback {
    let entry = TextEntry { title, text: String::new(), composing: String::new(), limit, submit };
    Callback::new(move |world| {
        // Backing out by mistake loses nothing.
        let has_draft =
            world.get_resource::<TextEntry>().is_some_and(|last| last.title.id == entry.title.id);
        if !has_draft {
            world.insert_resource(entry.clone());
        }
        world.resource_mut::<TextEntry>().composing.clear();
        open(Screen::TextEntry).call(world);
    })
}

/// Clears the text. Call this once it has been accepted.
pub fn forget_draft(world: &mut World) {
    if let Some(mut entry) = world.get_resource_mut::<TextEntry>() {
        entry.text.clear();
    }
}

fn entry(chrome: Chrome, entry: Res<TextEntry>, keys: Res<keyboard::Keys>) -> Widget {
    let submit = (entry.submit)(entry.text.clone());
    let shown = match entry.text.grapheme_indices(true).nth_back(SHOWN) {
        Some((start, _)) => format!("…{}", &entry.text[start..]),
        None => entry.text.clone(),
    } + &entry.composing;
    let typed = text(with_caret(&shown, chrome.clock.every(2).is_multiple_of(2)));
    let field = field(entry.title.clone(), &shown, typed)
        .on_press(submit.clone())
        .with(EntryField)
        .typing(Typing::Text)
        .first(true)
        .full_width();
    let parts = [field, list(keyboard::rows(&keys, &chrome.theme))];
    chrome.page(entry.title.clone(), 44., parts, [button(t!("done"), submit).skin(Skin::Primary)])
}

#[derive(Component)]
struct EntryField;

fn follow_input_method(
    mut events: MessageReader<WindowEvent>,
    (field, places): (Single<Entity, With<EntryField>>, Places),
    mut entry: ResMut<TextEntry>,
    mut window: Single<&mut Window>,
) {
    for event in events.read() {
        match event {
            WindowEvent::Ime(Ime::Preedit { value, .. }) => entry.composing.clone_from(value),
            WindowEvent::Ime(_) => entry.composing.clear(),
            _ => {}
        }
    }
    // The input method opens its list of candidates here.
    let place = places.whole(*field);
    let under_the_field = Vec2::new(place.min.x, place.max.y) / window.scale_factor();
    if window.ime_position != under_the_field {
        window.ime_position = under_the_field;
    }
}

fn take_typing(
    mut typing: MessageReader<Typed>,
    field: Query<(), With<EntryField>>,
    mut commands: Commands,
) {
    for typed in typing.read().filter(|typed| field.contains(typed.field)) {
        commands.run_system_cached_with(apply, typed.edit.clone());
    }
}

pub fn edit(edit: Edit) -> Callback {
    run_with(apply, edit)
}

fn apply(In(edit): In<Edit>, mut entry: ResMut<TextEntry>, mut status: ResMut<Status>) {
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
                None => status.0 = t!("entry-full", most = entry.limit).into(),
            }
        }
    }
}
