//! After a room: one of three charms, or a life back.

use super::{
    ledger,
    rules::{Charm, Move, Run},
    words::Entry,
};
use crate::{input::action::BACK, prelude::*, session::host_move};

pub fn plugin(app: &mut App) {
    app.init_resource::<Wanted>()
        .add_systems(OnExit(Phase::Running), |mut wanted: ResMut<Wanted>| wanted.0 = None);
}

/// The player has picked the charm at this place in the offer, and has no room for it.
#[derive(Resource, Default)]
pub struct Wanted(pub Option<usize>);

fn want(offer: Option<usize>) -> Callback {
    Callback::new(move |world| world.resource_mut::<Wanted>().0 = offer)
}

fn take(offer: usize, place: usize) -> Callback {
    Callback::new(move |world| {
        want(None).call(world);
        host_move(Move::Take { offer, place }).call(world);
    })
}

fn charm_button(charm: &Charm, role: &str, highlight: &Highlight) -> Widget {
    let (entry, key) = (Entry::charm(charm.id), format!("{role} {}", charm.id));
    line(highlight.is_on(&key))
        .pad(4., 1.)
        .pressable(key, entry.name())
        .detail(entry.rule())
        .children([entry.picture(), entry.description()])
}

pub fn choice(run: &Run, charms: &[&'static Charm], highlight: &Highlight) -> Vec<Widget> {
    let held = run.hand().0.len();
    let buttons = charms.iter().enumerate().map(|(offer, charm)| {
        let on_press =
            if held < run.climb().hand_size() { take(offer, held) } else { want(Some(offer)) };
        charm_button(charm, "offer", highlight).first(offer == 0).on_press(on_press)
    });
    let none = host_move(Move::TakeNone);
    let none = match run.gives_a_life_back() {
        true => labelled_icon_button(sprites::ICON_HEART, t!("lives-take-life"), none),
        false => button(t!("lives-take-none"), none),
    };
    let ask = match run.climb().is_first() && run.visits() == 1 {
        true => t!("lives-lesson-charms"),
        false => t!("lives-pick-charm"),
    };
    let ask = text(ask).ink(Ink::Orange).introduces();
    let offers = column().gap(1.).full_width().child(ask).children(buttons).child(none);
    ledger::last_room(run).into_iter().chain([offers]).collect()
}

pub fn exchange(run: &Run, offer: usize, charm: &Charm, highlight: &Highlight) -> Vec<Widget> {
    let entry = Entry::charm(charm.id);
    let wanted =
        row().full_width().children([entry.picture(), entry.description()]).says(entry.in_full());
    let held = run.hand().0.iter().enumerate().map(|(place, held)| {
        charm_button(held.charm, "give up", highlight)
            .first(place == 0)
            .on_press(take(offer, place))
    });
    let ask = text(t!("lives-hand-full")).ink(Ink::Orange).introduces();
    let keep = button(t!("back"), want(None)).shortcut(&BACK);
    vec![wanted.introduces(), column().gap(1.).full_width().child(ask).children(held).child(keep)]
}
