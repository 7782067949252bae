//! The second half of the owner's gate: a sum in words. The answer is typed, since a child who
//! presses about would soon hit the right one of a few choices.

use super::items;
use crate::{
    prelude::*,
    screens::chrome::Chrome,
    session::Seeds,
    ui::{Announce, Edit, Typed, Typing},
};

/// These numbers are in the order of their words in the messages.
const FACTORS: [u32; 4] = [6, 7, 8, 9];
const HUNDREDS: [u32; 4] = [200, 300, 400, 500];
const MOST_DIGITS: usize = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sum>().add_page(Screen::Sum, page).add_systems(Respond, take_typing);
}

#[derive(Resource, Default)]
pub struct Sum {
    /// These are places in `FACTORS`, again in `FACTORS`, and in `HUNDREDS`.
    terms: [usize; 3],
    typed: String,
}

impl Sum {
    fn question(&self) -> Phrase {
        let word = |list: Phrase, place| items(&list).nth(place).unwrap_or_default().to_owned();
        let [first, second, hundreds] = self.terms;
        t!(
            "porch-sum",
            first = word(t!("porch-six-to-nine"), first),
            second = word(t!("porch-six-to-nine"), second),
            hundreds = word(t!("porch-two-to-five-hundred"), hundreds)
        )
    }

    fn is_answered(&self) -> bool {
        let [first, second, hundreds] = self.terms;
        self.typed.parse() == Ok(FACTORS[first] * FACTORS[second] + HUNDREDS[hundreds])
    }

    fn edit(&mut self, edit: &Edit) {
        match edit {
            Edit::Insert(text) => self.typed.extend(text.chars().filter(char::is_ascii_digit)),
            Edit::Erase => _ = self.typed.pop(),
        }
        self.typed.truncate(MOST_DIGITS);
    }
}

pub fn ask(mut sum: ResMut<Sum>, mut seeds: ResMut<Seeds>, mut navigator: Navigator) {
    let terms = [FACTORS.len(), FACTORS.len(), HUNDREDS.len()].map(|it| seeds.dice.below(it));
    *sum = Sum { terms, typed: String::new() };
    navigator.open(Screen::Sum);
}

fn page(chrome: Chrome, sum: Res<Sum>) -> Widget {
    let typed = words(with_caret(&sum.typed, true), TextStyle::Code).ink(Ink::Yellow).one_line();
    let answer = field(t!("porch-answer"), &sum.typed, typed)
        .on_press(run(check))
        .typing(Typing::Numbers)
        .first(true)
        .width(chrome.theme.measure(12.));
    let erase =
        icon_button(sprites::ICON_LEFT, t!("porch-erase"), run_with(press_key, Edit::Erase));
    let key = |digit: char| {
        blank_button(digit, digit)
            .on_press(run_with(press_key, Edit::Insert(digit.into())))
            .style(|node| node.min_width = px(24))
            .child(text(digit).one_line())
    };
    let keys = ["12345", "67890"].map(|digits| row().gap(2.).children(digits.chars().map(key)));
    let rows = [text(sum.question()).introduces(), row().children([answer, erase])];
    let body = list(rows.into_iter().chain(keys));
    chrome.page(t!("porch-owner"), 36., [body], [button(t!("done"), run(check))])
}

fn take_typing(mut typing: MessageReader<Typed>, mut sum: ResMut<Sum>) {
    typing.read().for_each(|typed| sum.edit(&typed.edit));
}

fn press_key(In(edit): In<Edit>, mut sum: ResMut<Sum>, mut announcements: MessageWriter<Announce>) {
    sum.edit(&edit);
    announcements.write(Announce::new(named_value(&t!("porch-answer"), &sum.typed)));
}

/// A wrong answer leads back to the start, so that each guess costs another hold.
fn check(sum: Res<Sum>, mut navigator: Navigator) {
    if sum.is_answered() {
        navigator.jump(Screen::Owner);
    } else {
        navigator.jump(Screen::Menu);
        navigator.status.0 = t!("porch-wrong").into();
    }
}
