//! A round, through each of its phases.

pub mod hud;
mod lobby;
mod pause;
mod result;

use bevy::prelude::*;

use super::chrome::{Chrome, blank_window, centred};
use crate::{
    input::action::PAUSE,
    navigation::{Phase, Screen},
    session::{Board, Flow},
    ui::{AddPage, Ink, Voice, Widget, kit::*, run},
};
use hud::Hud;

pub fn plugin(app: &mut App) {
    // The count-in, play and the last look are one page, so that the focus stays put.
    app.add_computed_state::<AtTheBoard>().add_page(AtTheBoard, board).add_plugins((
        hud::plugin,
        lobby::plugin,
        pause::plugin,
        result::plugin,
    ));
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct AtTheBoard;

impl ComputedStates for AtTheBoard {
    type SourceStates = Phase;

    fn compute(phase: Phase) -> Option<Self> {
        matches!(phase, Phase::CountIn | Phase::Running | Phase::Ending).then_some(Self)
    }
}

fn board(chrome: Chrome, hud: Hud, mut board: ResMut<Board>, phase: Res<State<Phase>>) -> Widget {
    let pause =
        icon_button("icon-pause", "Pause", run(|mut flow: Flow| flow.pause())).shortcut(&PAUSE);
    let count_in = (*phase == Phase::CountIn).then(|| {
        let beat = words(hud.countdown.beat().to_string(), Voice::Huge).ink(Ink::Yellow);
        row().key("count-in").covering().silent().child(panel().pad(18., 12.).child(beat))
    });
    blank_window()
        .child(hud.view(Some(pause)))
        .child(centred(board.0.take().unwrap_or_default()).child(count_in))
        .child(hint(&chrome, &hud))
}

/// A notice takes the hint's place, since a strip of its own would push the board about.
fn hint(chrome: &Chrome, hud: &Hud) -> Widget {
    let (listing, family) = (hud.session.ticket.listing, chrome.prompts.device.family());
    let cues = (listing.game.hint)(listing.mode, family);
    let hint = plaque().pad(5., 2.).key("hint");
    match (chrome.notices.trouble(), chrome.notices.foremost()) {
        (Some(trouble), _) => {
            // The cause follows the path, which is too long for one line.
            let cause = trouble.rsplit(": ").next().unwrap_or(trouble);
            hint.children([sprite("icon-warning"), shrinking(format!("Saving fails: {cause}"))])
        }
        (None, Some(_)) => hint.children([
            sprite("icon-warning"),
            shrinking("There is a notice. Pause to read it.".into()),
        ]),
        (None, None) => hint.child(chrome.prompts.line(&cues, family)),
    }
    .style(|node| node.min_height = px((chrome.theme.em * 1.25).ceil() + 6.))
}

fn shrinking(words: String) -> Widget {
    text(words).ink(Ink::Red).style(|node| node.flex_shrink = 1.)
}

fn menu_button(chrome: &Chrome) -> Widget {
    chrome.way_out("Menu", run(|mut flow: Flow| flow.leave_for(Screen::Menu)))
}
