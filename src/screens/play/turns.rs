//! Bringing in a second player: to take a turn at the same deal, or a seat in a match.

use bevy::prelude::*;

use crate::{
    navigation::{History, Phase},
    profile::{CurrentPlayer, DiskThread, Preferences, SignIn},
    screens::{
        chrome::Chrome,
        pick_player::{self, PickPlayer},
    },
    session::{RoundControl, RoundSetup, Session},
    settings::ActiveSettings,
    store::{Origin, Player},
    text::t,
    ui::{Callback, Widget, kit::*, run_with},
};

/// Not for a night's round, which the next player must come to unseen, nor for a host's long one.
pub fn your_turn_button(session: &Session) -> Option<Widget> {
    let can_pass = !session.is_for_two()
        && !session.is_hosted()
        && !matches!(session.setup.origin, Origin::Night { .. });
    let pick =
        PickPlayer { title: t!("your-turn"), about: t!("your-turn-about"), on_pick: hand_over };
    can_pass.then(|| labelled_icon_button("icon-player", t!("your-turn"), pick_player::ask(pick)))
}

fn hand_over(player: Player) -> Callback {
    Callback::new(move |world| {
        let (player, asked_at) = (player.clone(), world.resource::<History>().moves);
        world.resource::<DiskThread>().ask(
            |storage| SignIn::load(&mut storage.store, player),
            move |sign_in, world| {
                if world.resource::<History>().moves != asked_at {
                    return;
                }
                let first = (**world.resource::<CurrentPlayer>()).clone();
                sign_in.apply(world);
                // At once, since the deal is at the new player's own speed.
                let aids = world.resource::<Preferences>().aids(world.resource::<ActiveSettings>());
                world.insert_resource(aids);
                run_with(deal_the_same, first).call(world);
            },
        );
    })
}

fn deal_the_same(In(first): In<Player>, mut control: RoundControl) {
    let RoundSetup { rules, seed, .. } = control.session.setup;
    let (to_beat, next) = (control.session.round.outcome().score, control.records.player());
    control.disk.tell(move |storage| storage.store.switch_to(next));
    control.offer_seeded(rules, seed, Origin::Challenge { to_beat });
    control.session.handed_by = Some((first, to_beat));
}

pub fn guest_button(session: &Session, chrome: &Chrome) -> Option<Widget> {
    let pick = PickPlayer { title: t!("guest-title"), about: t!("guest-about"), on_pick: seat };
    let face = session.seats[1].as_ref().map(|guest| chrome.faces.of(guest.id).small());
    let name = session.seat_names().of(1);
    session.is_for_two().then(|| {
        button(t!("guest-button", name = name.text), pick_player::ask(pick))
            .child(face.unwrap_or_else(|| sprite("icon-player")))
    })
}

fn seat(guest: Player) -> Callback {
    let seat = |In(guest): In<Player>, mut control: RoundControl| {
        control.guest.0 = Some(guest.id);
        control.session.seat(Some(guest.id), &control.records);
        control.navigator.play(Phase::Ready);
    };
    run_with(seat, guest)
}
