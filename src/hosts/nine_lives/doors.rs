//! The choice of the next room, between two doors or at a boss's one.

use super::{
    bosses, hand,
    landing::Landing,
    rules::{Door, Forecast, Move, Prize, Run},
    words::{self, Entry, named_sprite, tag},
};
use crate::{
    prelude::*,
    session::{RoundControl, host_move},
    text,
};

pub fn choice(run: &Run, doors: &[Door], landing: &Landing) -> Vec<Widget> {
    let is_boss = doors.iter().any(|door| door.is_boss);
    let title = if is_boss { t!("lives-boss-now") } else { t!("lives-pick-door") };
    let buttons =
        doors.iter().enumerate().map(|(place, &door)| button_for(place, door, run, landing));
    let buttons = column().key("doors").gap(1.).full_width().children(buttons);
    let looked_at = (0..doors.len()).find(|&place| landing.highlight.is_on(&key(place)));
    let statuses = looked_at.map_or(run.statuses(), |place| run.statuses_behind(doors[place]));
    let parts = [
        Some(landing.chrome.title(&title)),
        landing.lessons.line(),
        Some(buttons),
        (run.retries() > 0).then(give_up),
        Some(bosses::all_three(run, landing)),
        hand::arrangement(run, &statuses, &landing.highlight),
    ];
    parts.into_iter().flatten().collect()
}

fn key(place: usize) -> String {
    format!("door {place}")
}

fn give_up() -> Widget {
    let stop = run(|mut control: RoundControl| control.stop());
    let (title, yes) = (t!("lives-give-up-title"), t!("lives-give-up"));
    button(yes.clone(), Question::new(title, t!("lives-give-up-question"), yes, stop).ask())
}

pub fn game_title(door: Door, catalogue: &Catalogue) -> String {
    match catalogue.game(door.rooms.game) {
        Some(game) if !door.has_phases() => (game.cabinet.title)().text,
        _ => t!("lives-every-game").text,
    }
}

fn button_for(place: usize, door: Door, run: &Run, landing: &Landing) -> Widget {
    let (rules, game) = (words::rules_behind(door), game_title(door, &landing.catalogue));
    let suited: Vec<_> = (run.hand().0.iter())
        .filter(|held| !door.has_phases() && held.charm.concerns(door.rooms))
        .map(|held| Entry::charm(held.charm.id))
        .collect();
    let suits = (!suited.is_empty())
        .then(|| t!("lives-suited", charms = text::list(suited.iter().map(|it| it.name()))));
    let forecast = landing.advice.forecasts.get(place).copied();
    let is_shown = landing.lessons.shows_forecasts(run);
    let is_busy = is_shown && forecast.is_none();
    let forecast = is_shown.then(|| forecast_tag(forecast));
    let tags: Vec<_> = forecast.into_iter().chain(stakes(door)).collect();

    let needs = named_value(&t!("lives-target"), &door.target.to_string());
    let said = [&*rules, &needs].into_iter().chain(tags.iter().map(|(_, words, _)| &**words));
    let detail = text::sentences(said.chain(suits.as_deref()));
    let facts = words::flowing_line(6.)
        .children(tags.into_iter().map(|(icon, words, ink)| tag(icon, words, ink)))
        .child(row().gap(0.).children(suited.iter().map(|it| it.picture())));
    let lines = [text(&game).ink(Ink::Yellow), text(rules)].map(|line| line.full_width().left());
    let about = column().gap(0.).grow().children(lines).child(facts);
    let target = column().gap(1.).children([
        note(t!("lives-target")).one_line(),
        words(words::short(door.target), TextStyle::Heading).ink(Ink::Blue).one_line(),
    ]);
    let enter = Callback::new(move |world| {
        world.write_message(Sound::new(if door.is_boss { sounds::BOSS } else { sounds::DOOR }));
        host_move(Move::Enter(place)).call(world);
    });
    line(landing.highlight.is_on(&key(place)))
        .pad(4., 1.)
        .pressable(key(place), game)
        .detail(detail)
        .first(place == 0)
        .on_press(enter)
        .children([picture(door, landing.chrome.clock.every(2)), about, target])
        .child(landing.arrow())
        .busy(is_busy)
}

fn picture(door: Door, frame: usize) -> Widget {
    let ghost = door.is_haunted.then(|| sprite(sprites::DOOR_HAUNTED).frame(frame).at(0., 0.));
    match door.is_boss {
        true => Entry::of(door).picture().frame(frame),
        false => named_sprite(&format!("door-{}", door.rooms.game)).child(ghost),
    }
}

/// Returns a forecast's icon and words. One still to come keeps its place, so that nothing moves.
fn forecast_tag(forecast: Option<Forecast>) -> (Widget, Phrase, Ink) {
    let icon = sprite(sprites::FORECAST);
    let Some(forecast) = forecast else {
        return (icon.tint(Color::NONE), t!("lives-forecast-coming"), Ink::Quiet);
    };
    let (words, ink) = words::forecast(forecast);
    (icon.frame(forecast.outlook as usize), words, ink)
}

/// Lists what passing a door wins, besides its sweets.
fn stakes(door: Door) -> Vec<(Widget, Phrase, Ink)> {
    let prize = door.prize.map(|prize| match prize {
        Prize::Fish => (sprite(sprites::ICON_FISH), t!("lives-prize-fish"), Ink::Blue),
        Prize::Life => (sprite(sprites::ICON_HEART), t!("lives-prize-life"), Ink::Blue),
        Prize::ExtraCharm => (sprite(sprites::ICON_FOURTH), t!("lives-prize-charm"), Ink::Blue),
    });
    let haunting =
        door.is_haunted.then(|| (sprite(sprites::ICON_HAUNTED), t!("lives-haunted"), Ink::Orange));
    prize.into_iter().chain(haunting).collect()
}

/// Describes a door in one line, for the offer that comes before it.
pub fn preview(door: Door, catalogue: &Catalogue) -> Widget {
    let game = game_title(door, catalogue);
    let needs = named_value(&t!("lives-target"), &words::short(door.target));
    let (icons, stakes): (Vec<_>, Vec<_>) =
        stakes(door).into_iter().map(|(icon, words, _)| (icon, words.text)).unzip();
    let said = [game.clone(), words::rules_behind(door), needs.text.clone()];
    let said = text::sentences(said.into_iter().chain(stakes));
    let shown = text::list([game, Entry::of(door).name(), needs.text]);
    row().full_width().child(text(shown).left().grow()).children(icons).says(said)
}
