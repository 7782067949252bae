//! Choosing the cat to climb with.

use super::{
    ID,
    rules::{CATS, Cat, seed_for},
    unlocks::{self, Open},
    words::Entry,
};
use crate::{
    prelude::*,
    round::{Dice, Seed},
    store::Preference,
};

/// Makes the seed of a new run, which holds the player's cat and the charms that they have opened.
pub fn pick_seed(records: &Records, preferences: &Preferences, dice: &mut Dice) -> Seed {
    let (open, chosen) = (Open::to(records), preferences.get(Preference::Character(ID)));
    let cat = open.cats.iter().copied().find(|cat| chosen == Some(cat.id));
    seed_for(cat.unwrap_or(&CATS[0]), open.groups, dice)
}

/// Returns a button for each cat, once there is more than one to choose from.
pub fn choice(current: &Cat, records: &Records, highlight: &Highlight) -> Option<Widget> {
    let open = Some(Open::to(records).cats).filter(|open| open.len() > 1)?;
    let about = |cat: &Cat| match cat.feat.as_ref().filter(|_| !open.contains(&cat)) {
        Some(feat) => unlocks::describe(feat, records).text,
        None => Entry::cat(cat.id).rule(),
    };
    let buttons = CATS.iter().map(|cat| {
        let (entry, is_open) = (Entry::cat(cat.id), open.contains(&cat));
        blank_button(entry.key(), entry.name())
            .pad(2., 2.)
            .detail(about(cat))
            .chosen(cat == current)
            .on_press(if is_open { run_with(choose, cat.id) } else { Callback::new(|_| {}) })
            .child(entry.picture().tint(if is_open { Color::WHITE } else { Color::BLACK }))
            .child((!is_open).then(|| sprite(sprites::ICON_LOCK).at(1., 1.)))
    });
    let shown =
        CATS.iter().find(|cat| highlight.is_on(&Entry::cat(cat.id).key())).unwrap_or(current);
    let caption = crate::text::sentences([Entry::cat(shown.id).name(), about(shown)]);
    let buttons = row().gap(2.).wrapping().children(buttons);
    Some(column().key("cats").gap(1.).full_width().children([buttons, note(caption).silent()]))
}

fn choose(
    In(cat): In<&'static str>,
    (mut preferences, disk, session): (ResMut<Preferences>, Res<DiskThread>, Res<Session>),
    mut commands: Commands,
) {
    preferences.set(&disk, Preference::Character(ID), cat);
    commands.trigger(RoundRequest::fresh(session.setup.listing));
}
