//! Lets a little one's push swipe a hole at a party, as it does in solo play.

use super::super::{
    push::{Pushed, read_pushes},
    rules::{GAME, Move},
};
use crate::{
    board::Chose,
    prelude::*,
    profile::Faces,
    round::Board,
    ui::{Dispatch, LastPresser},
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, swipe_by_pushing.after(read_pushes).before(Dispatch));
}

fn swipe_by_pushing(
    mut pushes: MessageReader<Pushed>,
    (playing, seats, faces): (Res<State<Playing>>, Seats, Faces),
    mut commands: Commands,
) {
    // On a shared device, nothing says that the little one is holding it.
    let is_on = matches!(**playing, Playing::On(Board::Party(mode)) if mode.game() == GAME)
        && !seats.line_up.shares_device;
    for &Pushed { device, hole } in pushes.read().filter(|_| is_on) {
        let mut players = seats.held_by(device).filter_map(|seat| seats.players[seat]);
        if players.any(|player| faces.is_little_one(player)) {
            commands.queue(move |world: &mut World| {
                world.insert_resource(LastPresser(device));
                world.write_message(Chose(Move(hole).into()));
                world.run_schedule(Respond);
            });
        }
    }
}
