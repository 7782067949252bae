//! Lets the player pick another player, or add a new one.

use super::{
    chrome::Chrome,
    players,
    text_entry::{ask_for, forget_draft},
};
use crate::{
    navigation::History,
    prelude::*,
    store::{Name, Player},
};

#[derive(Resource, Clone)]
pub struct PickPlayer {
    pub title: Phrase,
    pub about: Phrase,
    /// This takes the chosen player, and must also leave the screen.
    pub on_pick: fn(Player) -> Callback,
}

/// Skips the list, and asks for the name of a new player.
pub fn ask_for_new(pick: PickPlayer) -> Callback {
    Callback::new(move |world| {
        world.insert_resource(pick.clone());
        ask_for(t!("pick-new"), Name::MAX_LENGTH, add).call(world);
    })
}

pub fn page(chrome: Chrome, pick: Res<PickPlayer>, records: Res<Records>) -> Widget {
    let others = records.players.iter().filter(|player| player.id != records.player());
    let rows = others.map(|it| players::entry(it, &chrome).on_press((pick.on_pick)(it.clone())));
    let rows = [text(&*pick.about).introduces()].into_iter().chain(rows);
    let add = button(t!("pick-new"), ask_for(t!("pick-new"), Name::MAX_LENGTH, add));
    chrome.page(pick.title.clone(), 36., [list(rows)], [add])
}

fn add(text: String) -> Callback {
    Callback::new(move |world| {
        let (text, asked_at) = (text.clone(), world.resource::<History>().moves);
        let current = world.resource::<Records>().player();
        world.resource::<DiskThread>().ask(
            move |storage| {
                let player = storage.store.add_player(&Name::parse(&text)?)?;
                Ok((player, Records::load(&mut storage.store, current)))
            },
            move |added: Result<_, String>, world| match added {
                Ok((player, records)) => {
                    Records::accept(records, world);
                    forget_draft(world);
                    if world.resource::<History>().moves == asked_at {
                        (world.resource::<PickPlayer>().on_pick)(player).call(world);
                    }
                }
                Err(why) => set_status(world, why),
            },
        );
    })
}
