//! Spending fish during an offer.

use super::{
    landing::{Landing, Picking, pick},
    offer::{back_to_offer, charm_button},
    rules::{Move, Purchase, Run},
};
use crate::prelude::*;

/// Returns a button for each thing that fish can buy, with its price.
pub fn counter(run: &Run) -> Widget {
    let buy = |purchase| pick(Move::Buy(purchase));
    let mut gildings = (0..run.hand().0.len()).map(Purchase::Gilding);
    let gilding = gildings.find(|&it| run.is_for_sale(it)).unwrap_or(Purchase::Gilding(0));
    let wares = [
        (sprites::ICON_REROLL, t!("lives-buy-offer"), Purchase::NewOffer, buy(Purchase::NewOffer)),
        (sprites::ICON_HEART, t!("lives-buy-life"), Purchase::Life, buy(Purchase::Life)),
        (sprites::ICON_GILD, t!("lives-buy-gilding"), gilding, Picking::CharmToGild.on_press()),
    ];
    row().key("shop").gap(2.).full_width().wrapping().children(wares.map(
        |(icon, label, purchase, on_press)| {
            let price = run.price(purchase);
            labelled_icon_button(icon, label, on_press)
                .detail(t!("lives-price", price = price, fish = run.fish()))
                .enabled(run.can_buy(purchase))
                .child(
                    row()
                        .gap(1.)
                        .children([text(price.to_string()).one_line(), sprite(sprites::ICON_FISH)]),
                )
        },
    ))
}

/// Asks which charm is to be gilded.
pub fn gilding(run: &Run, landing: &Landing) -> Vec<Widget> {
    let held = run.hand().0.iter().enumerate();
    let buttons = held.filter(|&(place, _)| run.is_for_sale(Purchase::Gilding(place))).map(
        |(place, &held)| {
            charm_button(held, "gild", &landing.highlight)
                .first(true)
                .on_press(pick(Move::Buy(Purchase::Gilding(place))))
        },
    );
    let ask = text(t!("lives-which-to-gild")).ink(Ink::Orange).introduces();
    vec![column().gap(1.).full_width().child(ask).children(buttons).child(back_to_offer())]
}
