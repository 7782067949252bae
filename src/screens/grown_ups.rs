//! Asks a sum before anything is removed, imported or reset in a household with a little one.

use unicode_normalization::UnicodeNormalization;

use super::{
    chrome::Chrome,
    text_entry::{ask_for, forget_draft},
};
use crate::{navigation::History, prelude::*, ui::Focus};

#[derive(Resource)]
struct Sum {
    answer: u64,
    on_right_answer: Callback,
}

/// Keeps `on_press` from a child who presses about. Any little one here is reason enough, since a
/// child can switch to another player.
pub fn only(on_press: Callback, chrome: &Chrome) -> Callback {
    if !chrome.records.players.iter().any(|player| chrome.faces.is_little_one(player.id)) {
        return on_press;
    }
    Callback::new(move |world| {
        let moves = world.resource::<History>().moves;
        let (first, second) = (6 + moves % 4, 6 + moves / 4 % 4);
        world.insert_resource(Sum { answer: first * second, on_right_answer: on_press.clone() });
        ask_for(t!("grown-ups-sum", first = first, second = second), 8, check).call(world);
    })
}

/// A wrong answer closes the page, so that the next try meets another sum.
fn check(typed: String) -> Callback {
    let number = typed.nfkc().collect::<String>().trim().parse::<u64>().ok();
    Callback::new(move |world| {
        let Some(sum) = world.remove_resource::<Sum>() else { return };
        forget_draft(world);
        run(go_back).call(world);
        if number == Some(sum.answer) {
            // The next page may have a button with the same key, such as Remove.
            world.resource_mut::<Focus>().return_to(String::new());
            sum.on_right_answer.call(world);
        } else {
            set_status(world, t!("grown-ups-wrong"));
        }
    })
}
