//! The prize counter, where tickets buy looks.

use bevy::prelude::*;

use super::{
    chrome::{Chrome, remark, section},
    confirm::{self, Question},
    fitting_room::{beside_mirror, owned},
};
use crate::{
    audio::Sound,
    navigation::{Navigator, Screen, open, set_status},
    profile::{
        DiskThread, Preferences, Records,
        packs::Packs,
        wardrobe::{Prize, WARDROBE},
    },
    session::{Catalogue, tickets},
    text::t,
    ui::{AddPage, Callback, Highlight, Ink, Widget, kit::*, run_with},
};

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Counter, counter);
}

pub fn prizes(packs: &Packs) -> impl Iterator<Item = &'static Prize> {
    WARDROBE.prizes.iter().chain(packs.iter().flat_map(|pack| pack.prizes.iter().copied()))
}

fn counter(
    chrome: Chrome,
    (records, catalogue, packs): (Res<Records>, Res<Catalogue>, Res<Packs>),
    highlight: Highlight,
) -> Widget {
    let in_hand = tickets::in_hand(&records, &chrome.preferences, &catalogue);
    let entry = |prize: &'static Prize| match chrome.preferences.owns(prize) {
        true => owned(&prize.reward, None, &chrome),
        false => for_sale(prize, in_hand),
    };
    let mut rows = Vec::new();
    for pack in packs.iter() {
        rows.push(text(pack.name.as_str()).ink(Ink::Orange));
        rows.extend(pack.prizes.iter().copied().map(entry));
    }
    rows.extend(packs.first().map(|_| section(t!("counter-own"))));
    rows.extend(WARDROBE.prizes.iter().map(entry));
    let looked_at = prizes(&packs).find(|prize| highlight.is_on(&prize.reward.sprite));
    let looked_at = looked_at.map(|prize| (&prize.reward, Color::WHITE));
    let purse = t!("counter-in-hand", count = in_hand);
    let purse = remark(sprite("icon-prize-ticket"), purse, Ink::Green);
    let body = beside_mirror(rows, looked_at, purse, &chrome);
    chrome.page(t!("counter"), 52., [body], [button(t!("packs"), open(Screen::Packs))])
}

fn for_sale(prize: &'static Prize, in_hand: i64) -> Widget {
    let (reward, short_by) = (&prize.reward, prize.price - in_hand);
    let on_press = match short_by {
        1.. => Callback::new(move |world| {
            set_status(world, t!("counter-short", reward = reward.name(), count = short_by));
        }),
        _ => confirm::offer(
            reward.large.as_deref().unwrap_or(reward.picture()),
            Question {
                title: t!("counter-ask-title"),
                text: t!("counter-ask", reward = reward.name(), count = prize.price),
                yes: t!("counter-buy"),
                on_yes: run_with(buy, prize),
            },
        ),
    };
    let price = text(prize.price.to_string()).one_line();
    let price = row().children([
        sprite("icon-prize-ticket"),
        price.ink(if short_by > 0 { Ink::Quiet } else { Ink::Green }),
    ]);
    let saved_up = (short_by > 0).then(|| bar(32., in_hand as f32 / prize.price as f32, false));
    line(false)
        .pressable(&reward.sprite, reward.name())
        .on_press(on_press)
        .detail(t!("tickets", count = prize.price))
        .children([
            reward.thumbnail(Color::WHITE),
            text(reward.name()).left().grow(),
            column().gap(1.).child(price).child(saved_up),
        ])
}

fn buy(
    In(prize): In<&'static Prize>,
    (mut preferences, disk): (ResMut<Preferences>, Res<DiskThread>),
    mut navigator: Navigator,
    mut sounds: MessageWriter<Sound>,
) {
    preferences.buy(&disk, prize);
    preferences.toggle_wearing(&disk, &prize.reward);
    sounds.write(Sound::new("unlock"));
    navigator.back();
    navigator.status.0 = t!("wardrobe-put-on", reward = prize.reward.name()).into();
}
