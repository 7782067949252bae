//! Bringing in a second player: to take a turn at the same deal, or a seat in a match.

use crate::{
    prelude::*,
    profile::SecondPlayer,
    screens::{
        chrome::{Chrome, open_with},
        pick_player::{PickPlayer, hand_over},
    },
    session::RoundSetup,
    store::{Origin, Player},
};

/// Returns the button that hands this deal to another player. A night's round cannot be handed
/// over, since the next player must come to it unseen. Nor can a round that is long enough to wait.
pub fn your_turn_button(session: &Session) -> Option<Widget> {
    let can_pass = !session.is_for_two()
        && !session.setup.waits()
        && !matches!(session.setup.origin, Origin::Night { .. });
    let on_pick = |player| hand_over(player, deal_the_same);
    let pick = PickPlayer { title: t!("your-turn"), about: t!("your-turn-about"), on_pick };
    let on_press = open_with(Screen::PickPlayer, pick);
    can_pass.then(|| labelled_icon_button(sprites::ICON_PLAYER, t!("your-turn"), on_press))
}

fn deal_the_same(first: Player, world: &mut World) {
    let session = world.resource::<Session>();
    let RoundSetup { rules, seed, .. } = session.setup;
    let origin = Origin::Challenge { to_beat: session.round().outcome().score };
    RoundRequest::dealt(rules, seed, origin).handed_by(first).on_press().call(world);
}

pub fn guest_button(session: &Session, chrome: &Chrome) -> Option<Widget> {
    let pick = PickPlayer { title: t!("guest-title"), about: t!("guest-about"), on_pick: seat };
    let face = session.setup.seats[1].map(|guest| chrome.faces.of(guest).small());
    let name = session.seat_names.in_match(1);
    session.is_for_two().then(|| {
        button(t!("guest-button", name = name.text), open_with(Screen::PickPlayer, pick))
            .child(face.unwrap_or_else(|| sprite(sprites::ICON_PLAYER)))
    })
}

fn seat(guest: Player) -> Callback {
    Callback::new(move |world| {
        world.resource_mut::<SecondPlayer>().0 = Some(guest.id);
        RoundRequest::offered().on_press().call(world);
    })
}
