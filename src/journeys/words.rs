//! Plays in a made-up language, in which any English that is left in the code stands out.

use std::{borrow::Cow, collections::BTreeSet};

use super::{tour::tour, *};
use crate::{text::MESSAGES, ui::SpokenTree};

/// Each letter becomes its full-width twin, which [`Arcade`] reads as the letter itself.
fn widen(text: &str) -> Cow<'_, str> {
    let wide = |letter: char| char::from_u32(u32::from(letter) + 0xfee0).unwrap();
    text.chars().map(|it| if it.is_ascii_alphabetic() { wide(it) } else { it }).collect()
}

fn all_text(arcade: &mut Arcade) -> Vec<String> {
    let nodes = arcade.get::<SpokenTree>().nodes.iter().map(|(_, node)| node);
    let spoken = nodes.flat_map(|node| [node.label(), node.value(), node.description()]);
    let mut texts: Vec<_> = spoken.flatten().map(String::from).collect();
    let world = arcade.app.world_mut();
    texts.extend(world.query::<&Text>().iter(world).map(|text| text.0.clone()));
    texts.append(&mut arcade.spoken);
    texts
}

/// Paths, challenge codes, single keys and what the tour types are the same in any language.
fn is_no_language(word: &str) -> bool {
    let letters = word.trim_matches(|it: char| !it.is_ascii_alphabetic());
    let is_code = word.split('-').all(|part| part.len() == 4 && part == part.to_uppercase());
    word.contains(std::path::MAIN_SEPARATOR)
        || is_code
        || letters.len() < 2
        || ["aaa", "abc"].contains(&letters)
}

#[test]
fn no_words_are_left_in_the_code() {
    if !is_alone_in_its_process() {
        return;
    }
    MESSAGES.with_bundles_mut(|bundle| bundle.set_transform(Some(widen)));
    let (mut english, mut looked_at) = (BTreeSet::new(), 0);
    for device in [Using::Mouse, Using::Pad] {
        tour(Arcade::at_menu().using(device), &mut |arcade| {
            let mut texts = all_text(arcade);
            // The names of libraries and licences are nobody's language.
            texts.retain(|_| !matches!(arcade.screen(), Screen::Credits | Screen::Language));
            texts.retain(|text| text != "English");
            looked_at += texts.len();
            texts.retain(|text| !text.split_whitespace().all(is_no_language));
            english.extend(texts);
        });
    }
    assert!(looked_at > 1000 && english.is_empty(), "{english:#?}");
}

#[test]
fn counts_take_their_plurals() {
    let skill = |count: i32| crate::text::t!("cards-your-skill", count = count, calls = 2).text;
    assert_eq!(
        [skill(1), skill(2)],
        ["You took the likelier call 1 time in 2.", "You took the likelier call 2 times in 2."]
    );
    let ordinals = [1, 2, 3, 4, 11, 12, 22, 113]
        .map(|number: i32| crate::text::t!("ordinal", number = number).text);
    assert_eq!(ordinals, ["1st", "2nd", "3rd", "4th", "11th", "12th", "22nd", "113th"]);
}
