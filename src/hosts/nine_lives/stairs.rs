//! How far up the run is, and what it has left.

use super::rules::{ROOMS, ROOMS_A_FLOOR, Run};
use crate::{prelude::*, round::HostRules};

/// The frames of a stair.
enum Stair {
    Ahead,
    Behind,
    Here,
    Boss,
    BeatenBoss,
}

pub fn progress(run: &Run) -> Widget {
    let stairs = (0..ROOMS).map(|room| {
        let stair = match (room.cmp(&run.room()), (room + 1).is_multiple_of(ROOMS_A_FLOOR)) {
            (std::cmp::Ordering::Equal, _) => Stair::Here,
            (std::cmp::Ordering::Less, true) => Stair::BeatenBoss,
            (std::cmp::Ordering::Less, false) => Stair::Behind,
            (_, true) => Stair::Boss,
            (_, false) => Stair::Ahead,
        };
        sprite(sprites::STAIR).frame(stair as usize)
    });
    let room = t!("lives-room", room = (run.room() + 1).min(ROOMS), rooms = ROOMS);
    let total = run.score().to_string();
    let total = row()
        .gap(2.)
        .children([
            sprite(sprites::SWEET),
            words(&total, TextStyle::Figure).ink(Ink::Blue).one_line(),
        ])
        .says(named_value(&t!("score"), &total));
    row().key("stairs").gap(10.).wrapping().style(|node| node.row_gap = bevy::ui::px(1)).children([
        row()
            .gap(1.)
            .children(stairs)
            .child(sprite(sprites::ICON_LIGHTHOUSE))
            .says(room)
            .introduces(),
        lives(run).introduces(),
        total,
    ])
}

pub fn lives(run: &Run) -> Widget {
    let lives = run.lives().to_string();
    row()
        .gap(2.)
        .children([
            sprite(sprites::ICON_HEART),
            words(&lives, TextStyle::Figure).ink(Ink::Red).one_line(),
        ])
        .says(named_value(&t!("lives"), &lives))
}
