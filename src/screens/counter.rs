//! The prize counter, where tickets buy looks.

use super::{
    chrome::{Chrome, section, ticket_remark},
    fitting_room::{beside_mirror, owned},
};
use crate::{
    prelude::*,
    profile::SignIn,
    progress::{Prize, WARDROBE, packs::Packs, tickets},
    store::{Preference, Purchase},
};

pub fn prizes(packs: &Packs) -> impl Iterator<Item = &Prize> {
    WARDROBE.prizes.iter().chain(packs.prizes())
}

pub fn page(
    chrome: Chrome,
    (records, packs): (Res<Records>, Res<Packs>),
    highlight: Highlight,
) -> Widget {
    let in_hand = tickets::in_hand(&records, &chrome.preferences);
    let entry = |prize: &Prize| match chrome.preferences.owns(prize) {
        true => owned(&prize.reward, None, &chrome),
        false => for_sale(prize, in_hand),
    };
    let mut rows = Vec::new();
    for pack in &packs.usable {
        rows.push(text(pack.name.as_str()).ink(Ink::Orange));
        rows.extend(pack.prizes.iter().map(entry));
    }
    rows.extend(packs.usable.first().map(|_| section(t!("counter-own"))));
    rows.extend(WARDROBE.prizes.iter().map(entry));
    let looked_at = prizes(&packs).find(|prize| highlight.is_on(prize.reward.id()));
    let looked_at = looked_at.map(|prize| (&prize.reward, Color::WHITE));
    let purse = ticket_remark(t!("counter-in-hand", count = in_hand), Ink::Green);
    let body = beside_mirror(rows, looked_at, purse, &chrome);
    chrome.page(t!("counter"), 52., [body], [button(t!("packs"), open(Screen::Packs))])
}

fn for_sale(prize: &Prize, in_hand: i64) -> Widget {
    let (reward, short_by) = (&prize.reward, prize.price - in_hand);
    let on_press = match short_by {
        1.. => {
            let news = t!("counter-short", reward = reward.name(), count = short_by);
            Callback::new(move |world| set_status(world, news.clone()))
        }
        _ => {
            let text = t!("counter-ask", reward = reward.name(), count = prize.price);
            let question =
                Question::new(t!("counter-ask-title"), text, t!("counter-buy"), buy(prize.clone()));
            Question { picture: reward.large.or(Some(reward.picture())), ..question }.ask()
        }
    };
    let price = text(prize.price.to_string()).one_line();
    let price = row().children([
        sprite(sprites::ICON_PRIZE_TICKET),
        price.ink(if short_by > 0 { Ink::Quiet } else { Ink::Green }),
    ]);
    let saved_up = (short_by > 0).then(|| bar(32., in_hand as f32 / prize.price as f32, false));
    line(false)
        .pressable(reward.id(), reward.name())
        .on_press(on_press)
        .detail(t!("tickets", count = prize.price))
        .children([
            reward.thumbnail(Color::WHITE),
            text(reward.name()).left().grow(),
            column().gap(1.).child(price).child(saved_up),
        ])
}

/// The store has the last word, since another copy of the game may have spent the tickets.
fn buy(prize: Prize) -> Callback {
    Callback::new(move |world| {
        run(go_back).call(world);
        let Prize { price, reward } = prize.clone();
        let (name, player) = (reward.name(), (**world.resource::<CurrentPlayer>()).clone());
        world.resource::<DiskThread>().ask(
            move |storage| {
                let purchase = storage.store.buy(player.id, reward.id(), price);
                if purchase == Ok(Purchase::Made) {
                    let worn = Preference::Worn(reward.slot);
                    storage.store.set_preference(player.id, worn, reward.id());
                }
                (purchase, SignIn::load(&mut storage.store, player))
            },
            move |(purchase, sign_in), world| {
                sign_in.apply(world);
                let (news, sound) = match purchase {
                    Ok(Purchase::Made) => (t!("wardrobe-put-on", reward = name), sounds::UNLOCK),
                    Ok(Purchase::ShortBy(count)) => {
                        (t!("counter-short", reward = name, count = count), sounds::REFUSE)
                    }
                    Err(fault) => {
                        (t!("counter-unsaved", cause = fault.to_string()), sounds::REFUSE)
                    }
                };
                world.write_message(Sound::new(sound));
                set_status(world, news);
            },
        );
    })
}
