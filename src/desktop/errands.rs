//! The clipboard, the browser and the file manager.

use bevy::{clipboard::Clipboard, prelude::*};

use crate::{
    errands::Errand,
    input::{Input, Inputs},
    keeper::Keeper,
    navigation::{Status, set_status},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_errands);
}

fn run_errands(
    mut errands: MessageReader<Errand>,
    mut clipboard: ResMut<Clipboard>,
    mut inputs: ResMut<Inputs>,
    mut status: ResMut<Status>,
    keeper: Res<Keeper>,
) {
    for errand in errands.read().cloned() {
        match errand {
            Errand::Copy(text) => {
                status.0 = match clipboard.set_text(text) {
                    Ok(()) => "Copied to the clipboard.".into(),
                    Err(why) => format!("It could not be copied: {why}."),
                }
            }
            Errand::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => inputs.push_back(Input::Text(text)),
                _ => status.0 = "There is no text on the clipboard.".into(),
            },
            Errand::Open(target) => keeper.ask(
                move |_| match open::that_detached(&target) {
                    Ok(()) => "Opened outside the game.".into(),
                    Err(_) => format!("No program here opens {}", target.display()),
                },
                |status: String, world| set_status(world, status),
            ),
        }
    }
}
