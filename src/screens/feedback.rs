//! A bug report or an idea, saved as a file. Nothing is sent.

use std::path::PathBuf;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{
    chrome::Chrome,
    share::write_file,
    text_entry::{ask_for, forget_draft},
};
use crate::{about, prelude::*, share::Replay, system_request::SystemRequest};

const REPOSITORY: &str = env!("CARGO_PKG_REPOSITORY");
const MOST_CHARACTERS: usize = 2000;
/// Servers refuse much longer links. The file always has the whole text.
const MOST_BYTES_IN_LINK: usize = 2000;

#[derive(Resource)]
pub struct Saved {
    path: PathBuf,
    summary: String,
}

pub fn page(chrome: Chrome, saved: Option<Res<Saved>>) -> Widget {
    let write = |title, submit| ask_for(title, MOST_CHARACTERS, submit);
    let mut parts = vec![
        sprite(sprites::GHOST_HAPPY)
            .frame(chrome.clock.every(2))
            .child(sprite(sprites::ICON_MAIL).at(22., 36.)),
        text(t!("feedback-about")).introduces(),
        row().key("kinds").wrapping().children([
            button(t!("feedback-bug"), write(t!("feedback-bug-title"), |text| save("bug", text)))
                .first(true),
            button(
                t!("feedback-idea"),
                write(t!("feedback-idea-title"), |text| save("idea", text)),
            ),
        ]),
    ];
    if let Some(saved) = saved {
        let folder = saved.path.parent().map(|folder| {
            button(t!("feedback-folder"), Callback::write(SystemRequest::Open(folder.into())))
        });
        let online = report_link(REPOSITORY, &saved.summary).map(|link| {
            button(t!("feedback-online"), Callback::write(SystemRequest::Open(link.into())))
        });
        parts.extend([
            note(t!("saved-as", path = saved.path.display().to_string())),
            row().key("saved").wrapping().child(folder).child(online),
        ]);
    }
    chrome.page(t!("feedback"), 40., [list(parts)], [])
}

fn report_link(repository: &str, summary: &str) -> Option<String> {
    let body = utf8_percent_encode(
        &summary[..summary.floor_char_boundary(MOST_BYTES_IN_LINK)],
        NON_ALPHANUMERIC,
    );
    let repository = repository.trim_end_matches('/').trim_end_matches(".git");
    (!repository.is_empty()).then(|| format!("{repository}/issues/new?body={body}"))
}

fn save(kind: &'static str, text: String) -> Callback {
    Callback::new(move |world| {
        if text.trim().is_empty() {
            return set_status(world, t!("feedback-empty"));
        }
        let player = (*world.resource::<CurrentPlayer>()).clone();
        let summary = format!("{text}\n\n{}", about::version_and_system());
        let modes = world.resource::<Catalogue>().rulebook();
        world.resource::<DiskThread>().ask(
            move |storage| {
                let last = match storage.store.last_round(player.id) {
                    Ok(Some(round)) => Replay::of(round, &player.name, &modes)
                        .map_or_else(|why| why, |last| last.to_json()),
                    Ok(None) => "none".into(),
                    Err(fault) => fault.to_string(),
                };
                let stem = format!("{kind}-{}", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S"));
                let folder = storage.folders.data.join("feedback");
                write_file(&folder, &stem, "txt", &format!("{summary}\nLast round: {last}\n"))
                    .map(|path| Saved { path, summary })
            },
            |saved, world| match saved {
                Ok(saved) => {
                    if *world.resource::<State<Screen>>() == Screen::TextEntry {
                        run(go_back).call(world);
                    }
                    forget_draft(world);
                    world.insert_resource(saved);
                    set_status(world, t!("feedback-saved"));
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
