//! Adding, renaming, switching and removing players.

use bevy::prelude::*;

use super::{
    chrome::Chrome,
    confirm::{self, Question},
    text_entry::ask_for,
};
use crate::{
    navigation::{Screen, go_back, set_status},
    profile::{CurrentPlayer, DiskThread, Records, SignIn},
    store::{Name, Player, PlayerId, Store},
    text::t,
    ui::{AddPage, Callback, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Players, players);
}

fn players(chrome: Chrome, current: Res<CurrentPlayer>, records: Res<Records>) -> Widget {
    let rows = records.players.iter().map(|player| {
        let (chosen, name) = (player.id == current.id, player.name.as_str());
        let player_owned = player.clone();
        let switch = change(Screen::Players, move |_, _| Ok(player_owned.clone()));
        let parts =
            [sprite(if chosen { "icon-check" } else { "icon-player" }), text(name).left().grow()];
        blank_button(format!("{:?}", player.id), name)
            .on_press(switch)
            .chosen(chosen)
            .first(chosen)
            .full_width()
            .children(parts)
    });
    let name = current.name.as_str();
    let name_entry = |title, submit| ask_for(title, Name::MAX_LENGTH, submit);
    let remove = confirm::ask(Question {
        title: t!("players-remove-title"),
        text: t!("players-remove-question", name = name),
        yes: t!("players-remove"),
        on_yes: change(Screen::Confirm, |store, id| {
            store.remove_player(id)?;
            Ok(store.sign_in(None))
        }),
    });
    let cat = chrome.cat("cat-smug", 2);
    let buttons = [
        button(t!("players-add"), name_entry(t!("players-new"), add)),
        button(t!("players-rename"), name_entry(t!("players-new-name"), rename))
            .detail(current.name.as_str()),
        button(t!("players-remove"), remove).detail(current.name.as_str()),
    ];
    chrome.page(
        t!("players"),
        36.,
        [list([cat, note(t!("players-about"))].into_iter().chain(rows))],
        buttons,
    )
}

fn add(text: String) -> Callback {
    change(Screen::TextEntry, move |store, _| store.add_player(&Name::parse(&text)?))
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
