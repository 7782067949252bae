//! Lets the player pick another player, or add a new one.

use super::{
    chrome::Chrome,
    little_one::NewPlayer,
    players,
    text_entry::{ask_for_player, forget_draft},
};
use crate::{navigation::History, prelude::*, profile::SignIn, store::Player};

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
        ask_for_player(t!("pick-new"), add).call(world);
    })
}

/// Goes on as the chosen player, and then calls `then` with the player who was there before.
pub fn hand_over(player: Player, then: fn(Player, &mut World)) -> Callback {
    Callback::new(move |world| {
        let (player, asked_at) = (player.clone(), world.resource::<History>().moves);
        let next = player.id;
        world.resource::<DiskThread>().ask(
            |storage| SignIn::load(&mut storage.store, player),
            move |sign_in, world| {
                if world.resource::<History>().moves != asked_at {
                    return;
                }
                let first = (**world.resource::<CurrentPlayer>()).clone();
                sign_in.apply(world);
                world.resource::<DiskThread>().tell(move |storage| storage.store.switch_to(next));
                // The aids change at once, since a deal is at the new player's own speed.
                let aids = world.resource::<Preferences>().aids(world.resource::<ActiveSettings>());
                world.insert_resource(aids);
                then(first, world);
            },
        );
    })
}

pub fn page(chrome: Chrome, pick: Res<PickPlayer>, records: Res<Records>) -> Widget {
    let others = records.players.iter().filter(|player| player.id != records.player());
    let rows = others.map(|it| players::entry(it, &chrome).on_press((pick.on_pick)(it.clone())));
    let rows = [text(&*pick.about).introduces()].into_iter().chain(rows);
    let add = button(t!("pick-new"), ask_for_player(t!("pick-new"), add));
    chrome.page(pick.title.clone(), 36., [list(rows)], [add])
}

fn add(text: String) -> Callback {
    Callback::new(move |world| {
        let new = NewPlayer::entered(text.clone(), world);
        let asked_at = world.resource::<History>().moves;
        let current = world.resource::<Records>().player();
        world.resource::<DiskThread>().ask(
            move |storage| {
                let player = new.add_to(&mut storage.store)?;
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
