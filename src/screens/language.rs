//! The languages, each named in itself.

use super::chrome::Chrome;
use crate::{prelude::*, text::Language};

pub fn page(chrome: Chrome, settings: Res<ActiveSettings>) -> Widget {
    let option = |name: Phrase, language: Option<Language>| {
        let is_chosen = settings.language == language;
        let choose =
            move |world: &mut World| world.resource_mut::<ActiveSettings>().language = language;
        choice(name, is_chosen, Callback::new(choose)).first(is_chosen)
    };
    let each = Language::all().iter().map(|&language| {
        let name = Phrase { id: language.tag(), text: language.name().into() };
        option(name, Some(language)).width(chrome.theme.em * 11.)
    });
    let all = [option(t!("language-system"), None), row().gap(2.).wrapping().children(each)];
    chrome.page(t!("setting-language"), 40., [list(all)], [])
}
