//! Typing something in: a name, a code or a message.

use bevy::window::WindowEvent;
use unicode_segmentation::UnicodeSegmentation;

use super::{chrome::Chrome, keyboard, little_one};
use crate::{
    navigation::Status,
    prelude::*,
    store::Name,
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
    /// The page for a new player's name also asks whether they are a little one.
    is_little_one: Option<bool>,
}

pub fn ask_for(title: Phrase, limit: usize, submit: fn(String) -> Callback) -> Callback {
    let (text, composing) = default();
    open_entry(TextEntry { title, text, composing, limit, submit, is_little_one: None })
}

/// Asks for a name, and whether its player is a little one. [`chose_little_one`] has that answer.
pub fn ask_for_player(title: Phrase, submit: fn(String) -> Callback) -> Callback {
    let ((text, composing), limit) = (default(), Name::MAX_LENGTH);
    open_entry(TextEntry { title, text, composing, limit, submit, is_little_one: Some(false) })
}

pub fn chose_little_one(world: &World) -> bool {
    world.get_resource::<TextEntry>().is_some_and(|entry| entry.is_little_one == Some(true))
}

fn open_entry(entry: TextEntry) -> Callback {
    Callback::new(move |world| {
        // Backing out by mistake loses nothing.
        let has_draft =
            world.get_resource::<TextEntry>().is_some_and(|last| last.title == entry.title);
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
        entry.is_little_one = entry.is_little_one.and(Some(false));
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
    let choose = |answer| {
        Callback::new(move |world| world.resource_mut::<TextEntry>().is_little_one = Some(answer))
    };
    let age = entry.is_little_one.map(|is_little| little_one::choices(is_little, choose));
    let parts = [field, list(age.into_iter().chain(keyboard::rows(&keys, &chrome.theme)))];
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
