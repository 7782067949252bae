//! Adding, renaming, switching and removing players.

use bevy::prelude::*;

use super::{
    chrome::Chrome,
    confirm::{self, Question},
    entry::{Entry, ask_for},
};
use crate::{
    keeper::{Keeper, Profile},
    navigation::{Screen, go_back, set_status},
    store::{Name, Player, PlayerId, Store},
    ui::{AddPage, Deed, Widget, kit::*, run},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Players, players);
}

fn players(chrome: Chrome, profile: Res<Profile>) -> Widget {
    let current = &profile.player;
    let rows = profile.records.players.iter().map(|player| {
        let (chosen, name) = (player.id == current.id, player.name.as_str());
        let player_owned = player.clone();
        let switch = change(Screen::Players, move |_, _| Ok(player_owned.clone()));
        let parts =
            [sprite(if chosen { "icon-check" } else { "icon-player" }), text(name).left().grow()];
        blank_button(name, switch)
            .key(format!("{:?}", player.id))
            .chosen(chosen)
            .first(chosen)
            .full_width()
            .children(parts)
    });
    let name_entry = |title, text: &str, submit| {
        ask_for(Entry { title, text: text.into(), limit: Name::MAX_LENGTH, submit })
    };
    let remove = confirm::ask(Question {
        title: "Remove?",
        text: format!(
            "{} and all their rounds and goals will be gone for good.",
            current.name.as_str()
        ),
        yes: "Remove",
        deed: change(Screen::Confirm, |store, id| {
            store.remove_player(id);
            Ok(store.sign_in(None))
        }),
    });
    let cat = profile.dress_cat("cat-smug", chrome.ambience.beat(2.));
    let buttons = [
        button("Add", name_entry("New player", "", add)),
        button("Rename", name_entry("New name", current.name.as_str(), rename))
            .detail(current.name.as_str()),
        button("Remove", remove).detail(current.name.as_str()),
    ];
    chrome.page(
        "Players",
        36.,
        [list(
            [cat, note("Who is playing? Everyone keeps their own records.")]
                .into_iter()
                .chain(rows),
        )],
        buttons,
    )
}

fn add(text: String) -> Deed {
    change(Screen::Entry, move |store, _| store.add_player(&Name::parse(&text)?))
}

fn rename(text: String) -> Deed {
    change(Screen::Entry, move |store, id| {
        let name = Name::parse(&text)?;
        store.rename_player(id, &name).map(|()| Player { id, name })
    })
}

/// Makes a change asked for on the screen `from`. `work` gives the player to go on as.
fn change(
    from: Screen,
    work: impl Fn(&mut Store, PlayerId) -> Result<Player, String> + Clone + Send + Sync + 'static,
) -> Deed {
    Deed::new(move |world| {
        let (work, current) = (work.clone(), world.resource::<Profile>().player.id);
        world.resource::<Keeper>().ask(
            move |files| {
                let player = work(&mut files.store, current)?;
                files.store.switch_to(player.id);
                Ok(Profile::load(&mut files.store, player))
            },
            move |changed: Result<Profile, String>, world| match changed {
                Ok(profile) => {
                    if from != Screen::Players && *world.resource::<State<Screen>>() == from {
                        run(go_back).perform(world);
                    }
                    super::entry::forget_draft(world);
                    set_status(world, format!("Playing as {}.", profile.player.name.as_str()));
                    world.insert_resource(profile);
                }
                Err(why) => set_status(world, why),
            },
        );
    })
}
