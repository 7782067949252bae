//! A bug report or an idea, saved as a file. Nothing is sent.

use std::path::PathBuf;

use bevy::prelude::*;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{
    chrome::Chrome,
    entry::{Entry, ask_for, forget_draft},
};
use crate::{
    errands::Errand,
    keeper::{Keeper, Profile},
    navigation::{Screen, go_back, set_status},
    share::Replay,
    store::write_new,
    ui::{AddPage, Deed, Widget, kit::*, run},
};

const REPOSITORY: &str = env!("CARGO_PKG_REPOSITORY");
const MOST_CHARACTERS: usize = 2000;
/// Servers refuse much longer links. The file always has the whole text.
const MOST_BYTES_IN_LINK: usize = 2000;

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Feedback, feedback);
}

#[derive(Resource)]
struct Saved {
    path: PathBuf,
    summary: String,
}

fn feedback(chrome: Chrome, saved: Option<Res<Saved>>) -> Widget {
    let write = |title, submit| {
        ask_for(Entry { title, text: String::new(), limit: MOST_CHARACTERS, submit })
    };
    let mut parts = vec![
        chrome.ambience.looping("ghost-happy", 2.).child(sprite("icon-mail").at(22., 36.)),
        text(
            "What you write is saved in a file, with the game's version, your system and your last round. Nothing is sent.",
        ),
        row().key("kinds").wrapping().children([
            button("Report a bug", write("Bug report", |text| save("bug", text))).first(true),
            button("Share an idea", write("Idea", |text| save("idea", text))),
        ]),
    ];
    if let Some(saved) = saved {
        let folder = saved
            .path
            .parent()
            .map(|folder| button("Open folder", Errand::Open(folder.into()).deed()));
        let online = report_link(REPOSITORY, &saved.summary)
            .map(|link| button("Report it online", Errand::Open(link.into()).deed()));
        parts.extend([
            note(format!("Saved as {}", saved.path.display())),
            row().key("saved").wrapping().child(folder).child(online),
        ]);
    }
    chrome.page("Feedback", 40., [list(parts)], [])
}

fn report_link(repository: &str, summary: &str) -> Option<String> {
    let body = utf8_percent_encode(
        &summary[..summary.floor_char_boundary(MOST_BYTES_IN_LINK)],
        NON_ALPHANUMERIC,
    );
    let repository = repository.trim_end_matches('/').trim_end_matches(".git");
    (!repository.is_empty()).then(|| format!("{repository}/issues/new?body={body}"))
}

fn save(kind: &'static str, text: String) -> Deed {
    Deed::new(move |world| {
        if text.trim().is_empty() {
            return set_status(world, "Write something first.");
        }
        let (player, summary) =
            (world.resource::<Profile>().player.clone(), format!("{text}\n\n{}", crate::about()));
        world.resource::<Keeper>().ask(
            move |files| {
                let last =
                    files.store.last_round(player.id).map(|round| Replay::of(round, &player.name));
                let last = last.map_or("none".into(), |last| {
                    last.map_or_else(|why| why.to_string(), |last| last.to_json())
                });
                let stem = format!("{kind}-{}", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S"));
                let folder = files.folders.data.join("feedback");
                write_new(&folder, &stem, "txt", &format!("{summary}\nLast round: {last}\n"))
                    .map(|path| Saved { path, summary })
                    .map_err(|why| {
                        format!("It could not be saved in {}: {}.", folder.display(), why.kind())
                    })
            },
            |saved, world| match saved {
                Ok(saved) => {
                    if *world.resource::<State<Screen>>() == Screen::Entry {
                        run(go_back).perform(world);
                    }
                    forget_draft(world);
                    world.insert_resource(saved);
                    set_status(world, "Saved. Thank you!");
                }
                Err(why) => set_status(world, why),
            },
        );
    })
}

#[cfg(test)]
mod tests {
    use super::report_link;

    #[test]
    fn there_is_no_link_without_a_repository() {
        assert_eq!(report_link("", "A bug"), None);
    }

    #[test]
    fn a_players_text_stays_text_in_a_link() {
        let link = report_link("https://example.com/arcade.git", "a&b=c #é\n").unwrap();
        assert_eq!(link, "https://example.com/arcade/issues/new?body=a%26b%3Dc%20%23%C3%A9%0A");
    }
}
