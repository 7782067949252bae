//! The strip of stairs that shows a run's progress, with its lives, fish and score.

use super::{
    rules::{ROOMS, Run, RunStage, Stair, is_boss_room},
    words::{self, Entry},
};
use crate::{prelude::*, round::HostRules, text};

/// The frames of the stair sprite.
enum Frame {
    Ahead,
    Passed,
    Here,
    Boss,
    BeatenBoss,
    FellShort,
}

/// Shows nine stairs. Past the lamp, they are the nine that the run has reached.
pub fn stairs(run: &Run) -> Widget {
    let is_climbing = !matches!(run.stage(), RunStage::Lamp | RunStage::Over);
    let top = if is_climbing { run.room() } else { run.stairs().len().saturating_sub(1) };
    let first = top / ROOMS * ROOMS;
    let stairs = (first..first + ROOMS).map(|room| {
        let frame = match (run.stairs().get(room), is_boss_room(room)) {
            (Some(Stair::FellShort), _) => Frame::FellShort,
            (Some(Stair::Passed), true) => Frame::BeatenBoss,
            (Some(Stair::Passed), false) => Frame::Passed,
            _ if room == run.room() => Frame::Here,
            (None, true) => Frame::Boss,
            (None, false) => Frame::Ahead,
        };
        sprite(sprites::STAIR).frame(frame as usize)
    });
    let (icon, room) = match first {
        0 => (sprites::ICON_LIGHTHOUSE, t!("lives-room", room = top + 1, rooms = ROOMS)),
        _ => (sprites::ICON_ENDLESS, t!("lives-room-past-lamp", room = top + 1)),
    };
    let missed = run.stairs().len() - run.height();
    let missed = (missed > 0).then(|| t!("lives-rooms-missed", count = missed));
    let number = (first > 0).then(|| words((top + 1).to_string(), TextStyle::Figure).one_line());
    let stairs = row().gap(1.).children(stairs).child(sprite(icon)).child(number);
    stairs.says(text::list([room].into_iter().chain(missed))).introduces()
}

pub fn progress(run: &Run, shows_fish: bool) -> Widget {
    let score = run.score().into();
    let cat = Entry::cat(run.climb().cat.id);
    row()
        .key("stairs")
        .gap(10.)
        .wrapping()
        .style(|node| node.row_gap = px(1))
        .child(
            run.climb().cat.feat.is_some().then(|| note(cat.name()).one_line().says(cat.in_full())),
        )
        .children([stairs(run), lives(run).introduces()])
        .child(shows_fish.then(|| fish(run).introduces()))
        .child(count(sprites::SWEET, t!("score"), score, Ink::Blue))
}

pub fn lives(run: &Run) -> Widget {
    count(sprites::ICON_HEART, t!("lives"), run.lives().into(), Ink::Red)
}

pub fn fish(run: &Run) -> Widget {
    count(sprites::ICON_FISH, t!("lives-fish"), run.fish().into(), Ink::Blue)
}

fn count(icon: SpriteId, name: Phrase, value: i64, ink: Ink) -> Widget {
    let figure = words(words::short(value), TextStyle::Figure).ink(ink).one_line();
    row().gap(2.).children([sprite(icon), figure]).says(named_value(&name, &value.to_string()))
}
