//! Adding, renaming, switching and removing players.

use super::{
    chrome::Chrome,
    grown_ups,
    little_one::{self, NewPlayer},
    text_entry::{ask_for, ask_for_player},
};
use crate::{
    prelude::*,
    profile::SignIn,
    store::{Name, Player, PlayerId, Store},
};

pub fn page(chrome: Chrome, current: Res<CurrentPlayer>, records: Res<Records>) -> Widget {
    let rows = records.players.iter().map(|player| {
        let chosen = player.id == current.id;
        let player_owned = player.clone();
        let switch = change(Screen::Players, move |_, _| Ok(player_owned.clone()));
        let tick = chosen.then(|| sprite(sprites::ICON_CHECK));
        let mut entry = entry(player, &chrome).on_press(switch).chosen(chosen).first(chosen);
        if let Some(evenings) = records.evenings.get(&player.id) {
            let (played, won) = (evenings.played, evenings.won);
            let count = text(t!("part-of-whole", part = won, whole = played)).one_line();
            entry = entry
                .detail(t!("players-evenings", played = played, won = won))
                .children([sprite(sprites::ICON_PARTY), count]);
        }
        entry.child(tick)
    });
    let name = current.name.as_str();
    let remove = change(Screen::Confirm, |store, id| {
        store.remove_player(id)?;
        Ok(store.sign_in(None))
    });
    let question = t!("players-remove-question", name = name);
    let remove =
        Question::new(t!("players-remove-title"), question, t!("players-remove"), remove).ask();
    let is_little = chrome.preferences.is_little_one();
    let age = little_one::choices(is_little, |answer| {
        let mark = run_with(little_one::mark, answer);
        if answer == is_little { mark } else { grown_ups::only(mark, &chrome) }
    });
    let evenings = (records.evenings.get(&current.id))
        .map(|it| text(t!("players-evenings", played = it.played, won = it.won)));
    let buttons = [
        button(t!("players-add"), ask_for_player(t!("players-new"), add)),
        button(t!("face"), open(Screen::Face)),
        rename_button(&current),
        button(t!("players-remove"), grown_ups::only(remove, &chrome))
            .detail(current.name.as_str()),
    ];
    let age = [text(t!("little-question", name = name)), age, note(t!("little-about"))];
    let rows = [note(t!("players-about"))].into_iter().chain(rows).chain(evenings).chain(age);
    chrome.page(t!("players"), 42., [list(rows)], buttons)
}

/// Returns a button with a player's face and name.
pub fn entry(player: &Player, chrome: &Chrome) -> Widget {
    let name = player.name.as_str();
    blank_button(format!("{:?}", player.id), name)
        .full_width()
        .children([chrome.faces.of(player.id).small(), text(name).left().grow()])
}

pub fn rename_button(player: &Player) -> Widget {
    button(t!("players-rename"), ask_for(t!("players-new-name"), Name::MAX_LENGTH, rename))
        .detail(player.name.as_str())
}

fn add(text: String) -> Callback {
    Callback::new(move |world| {
        let new = NewPlayer::entered(text.clone(), world);
        change(Screen::TextEntry, move |store, _| new.add_to(store)).call(world);
    })
}

fn rename(text: String) -> Callback {
    change(Screen::TextEntry, move |store, id| {
        let name = Name::parse(&text)?;
        store.rename_player(id, &name).map(|()| Player { id, name })
    })
}

/// Makes a change asked for on the screen `from`. `work` gives the player to go on as.
fn change(
    from: Screen,
    work: impl Fn(&mut Store, PlayerId) -> Result<Player, String> + Clone + Send + Sync + 'static,
) -> Callback {
    Callback::new(move |world| {
        let (work, current) = (work.clone(), world.resource::<CurrentPlayer>().id);
        world.resource::<DiskThread>().ask(
            move |storage| {
                let player = work(&mut storage.store, current)?;
                storage.store.switch_to(player.id);
                Ok(SignIn::load(&mut storage.store, player))
            },
            move |changed: Result<SignIn, String>, world| match changed {
                Ok(sign_in) => {
                    if from != Screen::Players && *world.resource::<State<Screen>>() == from {
                        run(go_back).call(world);
                    }
                    super::text_entry::forget_draft(world);
                    sign_in.apply(world);
                    let name = world.resource::<CurrentPlayer>().name.to_string();
                    set_status(world, t!("players-playing", name = name));
                }
                Err(why) => set_status(world, why),
            },
        );
    })
}
