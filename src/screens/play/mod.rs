//! A round, through each of its phases.

mod details;
pub mod hud;
pub mod lobby;
mod pause;
mod result;
pub mod standing;
mod turns;

use super::{
    chrome::{Chrome, blank_window, centred},
    host_views::HostView,
};
use crate::{
    board::{BoardArea, needs_coaching},
    input::action::PAUSE,
    prelude::*,
    round::Board,
    session::RoundControl,
    ui::{ShowsBoard, fit_to_window},
};
use hud::Hud;

pub fn plugin(app: &mut App) {
    // The count-in, play and the last look are one page, so that the focus stays put.
    app.add_computed_state::<AtTheBoard>()
        .add_page(Phase::Ready, lobby::page)
        .add_page(AtTheBoard, board)
        .add_page(Phase::Paused, pause::page)
        .add_page(Screen::Details, details::page)
        .add_systems(Present, note_board.in_set(PresentSystems::Prepare).before(fit_to_window))
        .add_plugins(result::plugin);
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct AtTheBoard;

impl ComputedStates for AtTheBoard {
    type SourceStates = Phase;

    fn compute(phase: Phase) -> Option<Self> {
        matches!(phase, Phase::CountIn | Phase::Running | Phase::Ending).then_some(Self)
    }
}

fn note_board(
    (at_the_board, session): (Option<Res<State<AtTheBoard>>>, Res<Session>),
    mut shows_board: ResMut<ShowsBoard>,
) {
    shows_board.0 = at_the_board.is_some() && session.round().board().is_some();
}

fn board(
    chrome: Chrome,
    mut hud: Hud,
    phase: Res<State<Phase>>,
    catalogue: Res<Catalogue>,
) -> Widget {
    let pause = icon_button(
        sprites::ICON_PAUSE,
        t!("pause"),
        run(|mut control: RoundControl| control.pause()),
    )
    .shortcut(&PAUSE);
    if let Some(between) = hud.views.take(HostView::Between) {
        let key = between.id().to_owned();
        let beside = row().full_width().grow().gap(2.).style(|node| {
            (node.align_items, node.min_height) = (AlignItems::Stretch, px(0));
            let is_tall = chrome.theme.canvas.y > chrome.theme.canvas.x;
            node.flex_direction = if is_tall { FlexDirection::Column } else { FlexDirection::Row };
        });
        let pause = pause.style(|node| node.align_self = AlignSelf::Start);
        let between = chrome.within_reach(between).style(|node| node.width = Val::Auto);
        return chrome.window().key(key).child(beside.children([pause, between]));
    }
    let count_in = (*phase == Phase::CountIn).then(|| {
        let number = words(hud.countdown.number().to_string(), TextStyle::Huge).ink(Ink::Yellow);
        row().key("count-in").covering().silent().child(panel().pad(18., 12.).child(number))
    });
    let own_hint = hud.views.take(HostView::Hint);
    blank_window()
        .child(hud.view(Some(pause)))
        .child(centred(board_area()).child(count_in))
        .child(hint(&chrome, &hud.session, &catalogue, **phase, own_hint))
}

pub fn board_area() -> Widget {
    column().key("board").full_width().grow().style(|node| node.min_height = px(0)).with(BoardArea)
}

/// A notice takes the hint's place, since a strip of its own would push the board about.
fn hint(
    chrome: &Chrome,
    session: &Session,
    catalogue: &Catalogue,
    phase: Phase,
    hosts: Option<Widget>,
) -> Widget {
    let (round, family) = (session.round(), chrome.prompts.device.family());
    // A party mode has no one device to give a hint for.
    let game = match round.board() {
        Some(Board::Solo(game)) => catalogue.game(game).map(|game| &game.cabinet),
        _ => None,
    };
    let mode = |game: &'static crate::catalogue::Cabinet| {
        round.part().map_or(session.setup.listing, |_| game.default_listing()).mode
    };
    let parts = game.map(|game| (game.hint)(mode(game), family)).unwrap_or_default();
    let height = px((chrome.theme.em * 1.25).ceil() + 6.);
    let hint = plaque().pad(5., 2.).key("hint").style(|node| node.min_height = height);
    // The coach says the same, and may need its place.
    let is_coached = (phase == Phase::Running || chrome.preferences.is_little_one())
        && game.is_some_and(|it| needs_coaching(it.id, &chrome.preferences));
    let is_at_a_break =
        round.onward_move().or(round.part().and_then(|it| it.round.onward_move())).is_some();
    // The whole notice has a path, which is too long for one line.
    let warning = match chrome.notices.trouble() {
        Some(trouble) => Some(t!("hint-saving-fails", cause = trouble.fault.to_string())),
        None => chrome.notices.oldest_unread().map(|_| t!("hint-notice")),
    };
    if let Some(warning) = warning {
        let warning = text(warning).ink(Ink::Red).style(|node| node.flex_shrink = 1.);
        return hint.children([sprite(sprites::ICON_WARNING), warning]);
    }
    let hint = hint.child(chrome.prompts.line(&parts, family));
    let is_hidden = is_coached || is_at_a_break || game.is_none();
    hosts.unwrap_or(if is_hidden { hint.key("unseen hint").with(Visibility::Hidden) } else { hint })
}

pub fn menu_button(chrome: &Chrome) -> Widget {
    chrome
        .way_out(t!("menu"), run(|mut control: RoundControl| control.leave_for(Screen::Menu)))
        .icon(sprites::ICON_HOME)
}
