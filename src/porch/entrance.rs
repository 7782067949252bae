//! Starts and ends porch mode. The household's store is closed for as long as it lasts.

use super::{limits, owner::SilentShow, tonight};
use crate::{
    audio::MutedForNow,
    navigation::Unattended,
    prelude::*,
    profile::{SignIn, Storage},
    progress::{packs, settle_all},
    screens::chrome::{Chrome, remark},
    session::{RoundControl, Seeds},
    store::{Name, Settings, Store},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Porch, page);
}

/// Holds what comes back when porch mode ends.
#[derive(Resource)]
pub struct Household {
    settings: Settings,
    pub is_muted: bool,
}

/// Tells the owner what will happen, and how to get out again.
fn page(chrome: Chrome) -> Widget {
    let lines = [
        (sprites::ICON_PLAYER, t!("porch-visitors")),
        (sprites::ICON_TROPHY, t!("porch-apart")),
        (sprites::ICON_LOCK, t!("porch-way-out")),
    ];
    let lines = lines.map(|(icon, words)| remark(sprite(icon), words, Ink::Bone));
    let body = list([chrome.cat(sprites::CAT_SMUG, 2)].into_iter().chain(lines));
    chrome.page(t!("porch"), 40., [body], [primary(t!("start"), Callback::new(enter))])
}

pub fn enter(world: &mut World) {
    let settings = world.resource::<ActiveSettings>().0.clone();
    let latest = settings.clone();
    let is_silent = change_store(world, move |storage| {
        // A save that fails now is made up for when the settings come back.
        storage.save_settings(&latest).ok();
        storage.use_folders(storage.household().porch());
        (nobody(&mut storage.store), SilentShow::load(&storage.folders))
    });
    // An owner who needs an aid must still be able to pass the gate.
    let Aids { one_switch, step_aim, .. } = *world.resource();
    world.resource_mut::<ActiveSettings>().0 =
        Settings { fullscreen: true, one_switch, step_aim, ..settings.clone() };
    // A seeded round would get no place on the board.
    world.resource_mut::<Seeds>().first = None;
    world.insert_resource(Household { settings, is_muted: world.resource::<MutedForNow>().0 });
    world.insert_resource(is_silent.unwrap_or_default());
    world.insert_resource(Unattended { screens: limits::SCREENS });
    run(tonight::refresh).call(world);
}

pub fn leave(world: &mut World) {
    let Some(Household { settings, is_muted }) = world.remove_resource() else { return };
    let found = change_store(world, |storage| {
        storage.use_folders(storage.household().clone());
        let player = storage.store.sign_in(None);
        (SignIn::load(&mut storage.store, player), packs::installed(&storage.folders))
    });
    world.remove_resource::<Unattended>();
    world.resource_mut::<ActiveSettings>().0 = settings;
    world.insert_resource(MutedForNow(is_muted));
    // After `--porch`, neither of these has been done for the household yet.
    packs::stock(found.unwrap_or_default(), world);
    run(settle_all).call(world);
}

/// Signs in the player who stands for nobody, until a visitor picks a face. No page shows the name.
pub fn nobody(store: &mut Store) -> SignIn {
    let player = store.sign_in(Name::parse("(porch)").ok().as_ref());
    SignIn::load(store, player)
}

/// Goes to the menu, and waits while `change` opens another store. If a frame ran meanwhile, it
/// could write one store's player into the other.
fn change_store<T: Send + 'static>(
    world: &mut World,
    change: impl FnOnce(&mut Storage) -> (SignIn, T) + Send + 'static,
) -> Option<T> {
    run(|mut control: RoundControl| control.leave_for(Screen::Menu)).call(world);
    let (sign_in, found) = world.resource::<DiskThread>().wait_for(change)?;
    sign_in.apply(world);
    Some(found)
}
