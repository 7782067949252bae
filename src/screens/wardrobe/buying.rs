//! Spends tickets on a look, after asking.

use crate::{
    prelude::*,
    profile::SignIn,
    progress::Prize,
    screens::chrome::Chrome,
    store::{Preference, Purchase},
    ui::Pointers,
};

/// The mouse has left the place of a purchase once it is this many art pixels away.
const MOVED_ON: f32 = 20.;

/// Holds the id of the look that was just bought, and where the mouse was. The question closes with
/// the mouse over some other look, which the player did not point at.
#[derive(Resource, Default)]
pub struct JustBought(Option<(String, Vec2)>);

impl JustBought {
    /// Returns the look's id until the mouse moves on, or another device is used.
    pub fn look(&mut self, highlight: &Highlight, chrome: &Chrome) -> Option<&str> {
        let cursor = highlight.pointers.cursor.filter(|_| chrome.prompts.device.0 == Device::Mouse);
        let reach = MOVED_ON * chrome.theme.scale;
        self.0.take_if(|(_, place)| cursor.is_none_or(|cursor| cursor.distance(*place) > reach));
        self.0.as_ref().map(|(look, _)| look.as_str())
    }
}

/// Asks whether to buy the prize, or says how many more tickets it needs.
pub fn offer(prize: &Prize, in_hand: i64) -> Callback {
    let (look, short_by) = (&prize.reward, prize.price - in_hand);
    if short_by > 0 {
        let news = t!("counter-short", reward = look.name(), count = short_by);
        return Callback::new(move |world| set_status(world, news.clone()));
    }
    let text = t!("counter-ask", reward = look.name(), count = prize.price);
    let question =
        Question::new(t!("counter-ask-title"), text, t!("counter-buy"), buy(prize.clone()));
    Question { picture: look.large.or(Some(look.picture())), ..question }.ask()
}

/// The store has the last word, since another copy of the game may have spent the tickets.
fn buy(prize: Prize) -> Callback {
    Callback::new(move |world| {
        run(go_back).call(world);
        let Prize { price, reward } = prize.clone();
        let cursor = world.resource::<Pointers>().cursor;
        world.insert_resource(JustBought(cursor.map(|cursor| (reward.id().into(), cursor))));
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
