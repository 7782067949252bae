//! The page of a [`crate::navigation::Question`].

use super::chrome::Chrome;
use crate::{
    navigation::{History, Questions},
    prelude::*,
};

pub fn page(chrome: Chrome, questions: Res<Questions>, history: Res<History>) -> Widget {
    let Some(question) = questions.on_show(&history) else { return chrome.window() };
    let picture = question.picture.map_or_else(|| chrome.cat(sprites::CAT_SULK, 2), sprite);
    let buttons = [
        chrome.way_out(question.no.clone(), run(go_back)).icon(sprites::ICON_CROSS).first(true),
        button(question.yes.clone(), question.on_yes.clone()).icon(sprites::ICON_CHECK),
    ];
    let parts = [
        heading(&*question.title).introduces(),
        list([picture, text(&*question.text).introduces()]),
        row().wrapping().children(buttons),
    ];
    chrome.dialog(chrome.panel(30.).children(parts)).key(question.title.id)
}
