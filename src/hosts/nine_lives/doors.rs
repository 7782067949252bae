//! The way on: two doors, or a boss's one.

use super::{
    rules::{Door, Move, Run},
    words::{Entry, named_sprite},
};
use crate::{prelude::*, screens::chrome::Chrome, session::host_move, text};

pub fn choice(
    run: &Run,
    doors: &[Door],
    catalogue: &Catalogue,
    chrome: &Chrome,
    highlight: &Highlight,
) -> Vec<Widget> {
    let is_boss = doors.iter().any(|door| door.is_boss);
    let title = if is_boss { t!("lives-boss-now") } else { t!("lives-pick-door") };
    let lesson = match (is_boss, run.visits()) {
        _ if !run.climb().is_first() => None,
        (true, _) => Some(t!("lives-lesson-boss")),
        (_, 0) => Some(t!("lives-lesson-target")),
        (_, 1) => Some(t!("lives-lesson-twist")),
        _ => None,
    };
    let buttons = doors
        .iter()
        .enumerate()
        .map(|(place, &it)| door(place, it, run, catalogue, chrome, highlight));
    let lead = [chrome.title(&title)]
        .into_iter()
        .chain(lesson.map(|it| text(it).ink(Ink::Green).introduces()));
    lead.chain(buttons).chain((!is_boss).then(|| warning(run.boss(), catalogue))).collect()
}

fn game_title(door: Door, catalogue: &Catalogue) -> String {
    catalogue.game(door.rooms.game).map(|game| (game.cabinet.title)().text).unwrap_or_default()
}

fn door(
    place: usize,
    door: Door,
    run: &Run,
    catalogue: &Catalogue,
    chrome: &Chrome,
    highlight: &Highlight,
) -> Widget {
    let (entry, game) = (Entry::of(door), game_title(door, catalogue));
    let picture = match door.is_boss {
        true => entry.picture().frame(chrome.clock.every(2)),
        false => named_sprite(&format!("door-{}", door.rooms.game)),
    };
    let suited: Vec<_> = (run.hand().0.iter())
        .filter(|held| held.charm.concerns(door.rooms))
        .map(|held| Entry::charm(held.charm.id))
        .collect();
    let suits = (!suited.is_empty())
        .then(|| t!("lives-suited", charms = text::list(suited.iter().map(|it| it.name()))));
    let lines = [text(&game).ink(Ink::Yellow), text(entry.in_full())];
    let about = column().gap(0.).grow().children(lines.map(|line| line.full_width().left()));
    let charms =
        row().gap(0.).full_width().wrapping().children(suited.iter().map(|it| it.picture()));
    let about = about.child(charms.style(|node| node.justify_content = JustifyContent::Start));
    let target = column().gap(1.).children([
        note(t!("lives-target")).one_line(),
        words(door.target.to_string(), TextStyle::Heading).ink(Ink::Blue).one_line(),
    ]);
    let needs = named_value(&t!("lives-target"), &door.target.to_string());
    let detail = [Some(entry.in_full()), Some(needs.text), suits.map(String::from)];
    let enter = Callback::new(move |world| {
        world.write_message(Sound::new(if door.is_boss { sounds::BOSS } else { sounds::DOOR }));
        host_move(Move::Enter(place)).call(world);
    });
    let key = format!("door {place}");
    line(highlight.is_on(&key))
        .pad(4., 1.)
        .pressable(key, game)
        .detail(text::sentences(detail.iter().flatten().map(String::as_str)))
        .first(place == 0)
        .on_press(enter)
        .children([picture, about, target])
}

/// Warns of the boss at the top of this floor.
pub fn warning(boss: Door, catalogue: &Catalogue) -> Widget {
    let entry = Entry::of(boss);
    let words = t!(
        "lives-boss-ahead",
        boss = entry.name(),
        game = game_title(boss, catalogue),
        rule = entry.rule()
    );
    row()
        .full_width()
        .children([entry.small_picture(), text(words).ink(Ink::Orange).left().grow().introduces()])
}
