//! Runs a show while nobody plays. Each game in turn has the start page, a replay and its board.

use std::time::Duration;

use super::{
    entrance::Household,
    on_the_porch,
    owner::SilentShow,
    tonight::{Browsing, Tonight},
};
use crate::{
    activity::NoticeInput,
    audio::MutedForNow,
    catalogue::{Game, SeatNames},
    input::{InputEvent, InputQueue, PointerPhase},
    prelude::*,
    round::{
        Act, Dice, Millis, Rulebook,
        party::Strength,
        room::{Skill, Style},
    },
    screens::{
        chrome::{Chrome, centred, footer},
        play::{board_area, hud::Hud},
    },
    session::{self, FULL_SPEED, RoundControl, Seeds, Watching},
    share::Replay,
    store::{Name, PlayerId, RoundRecord},
    ui::{AmendPages, Announce, Dispatch, Inert},
};

const LEFT_ALONE_AFTER: Duration = Duration::from_secs(30);
const START_PAGE: Duration = Duration::from_secs(12);
const LONGEST_REPLAY: Duration = Duration::from_secs(32);
const LAST_LOOK: Duration = Duration::from_secs(2);
const BOARD: Duration = Duration::from_secs(10);
const COMPUTERS_TURN: Millis = 20_000;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastTouched>()
        .replace_page(on_the_porch.and_then(in_state(Screen::Watch)), page)
        .add_systems(
            PreUpdate,
            stop_for_visitors.after(NoticeInput).before(Dispatch).run_if(on_the_porch),
        )
        .add_systems(
            Update,
            (
                start_when_left_alone.run_if(not(resource_exists::<Show>)),
                move_on.run_if(resource_exists::<Show>),
                follow_silence,
            )
                .chain()
                .run_if(on_the_porch),
        )
        .add_systems(Present, hush.after(PresentSystems::Finish).run_if(resource_exists::<Show>))
        // A result has its own 30 seconds, however long ago the last move was.
        .add_systems(OnEnter(Phase::Result), restart_wait)
        .add_systems(Update, restart_wait.run_if(not(on_the_porch)));
}

/// This exists while the show is on.
#[derive(Resource)]
pub struct Show {
    /// This is the place in the catalogue of the game whose turn it is.
    game: usize,
    page_shown_at: Duration,
    /// This visitor played the round on show. There is none if the computer did.
    player: Option<PlayerId>,
}

#[derive(Resource, Default)]
struct LastTouched(Duration);

fn restart_wait(mut touched: ResMut<LastTouched>, time: Res<Time<Real>>) {
    touched.0 = time.elapsed();
}

/// Says whether somebody has just pressed or pushed something. A key that is stuck does not count.
fn is_press(event: &InputEvent) -> bool {
    match event {
        InputEvent::Press(press) => !press.repeat,
        InputEvent::Pointer(pointer) => pointer.phase == PointerPhase::Down,
        InputEvent::Aim(direction) => *direction != IVec2::ZERO,
        InputEvent::Reader { .. } => true,
        _ => false,
    }
}

/// A press on a replay or a board only brings the start page back. There, it does its usual work.
fn stop_for_visitors(
    (mut inputs, mut touched): (ResMut<InputQueue>, ResMut<LastTouched>),
    (show, time): (Option<Res<Show>>, Res<Time<Real>>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let is_pressed = inputs.iter().any(|input| is_press(&input.event));
    if show.is_some() && navigator.screen() != Screen::Menu {
        inputs.clear();
        if is_pressed {
            navigator.jump(Screen::Menu);
        }
    }
    let is_pointing =
        |event: &InputEvent| matches!(event, InputEvent::Pointer(_) | InputEvent::Wheel(_));
    if is_pressed || inputs.iter().any(|input| is_pointing(&input.event)) {
        touched.0 = time.elapsed();
        commands.remove_resource::<Show>();
    }
}

fn start_when_left_alone(
    (touched, time, catalogue): (Res<LastTouched>, Res<Time<Real>>, Res<Catalogue>),
    (mut control, mut activity): (RoundControl, ResMut<Activity>),
    mut commands: Commands,
) {
    if time.elapsed() - touched.0 >= LEFT_ALONE_AFTER {
        control.leave_for(Screen::Menu);
        activity.wake();
        // A short show would otherwise always be of the first game.
        let last_played = control.session.setup.listing.cabinet.id;
        let game = catalogue.games.iter().position(|it| it.cabinet.id == last_played).unwrap_or(0);
        commands.insert_resource(Show { game, page_shown_at: time.elapsed(), player: None });
    }
}

fn move_on(
    (mut show, time): (ResMut<Show>, Res<Time<Real>>),
    (session, catalogue, theme): (Res<Session>, Res<Catalogue>, Res<Theme>),
    (mut navigator, mut activity): (Navigator, ResMut<Activity>),
    mut commands: Commands,
) {
    let screen = navigator.screen();
    let shown_for = time.elapsed() - show.page_shown_at;
    let is_done = match screen {
        Screen::Watch if session.round().is_over() => session.since_last_event() >= LAST_LOOK,
        Screen::Watch => shown_for >= LONGEST_REPLAY,
        Screen::Tonight => shown_for >= BOARD,
        _ => shown_for >= START_PAGE,
    };
    if !is_done {
        return;
    }
    show.page_shown_at = time.elapsed();
    activity.wake();
    match screen {
        Screen::Menu if !theme.reduced_motion => commands.run_system_cached(find_replay),
        Screen::Tonight => {
            show.game = (show.game + 1) % catalogue.games.len();
            navigator.jump(Screen::Menu);
        }
        _ => commands.run_system_cached(show_board),
    }
}

fn show_board(show: Res<Show>, mut navigator: Navigator, mut commands: Commands) {
    commands.insert_resource(Browsing(show.game));
    navigator.jump(Screen::Tonight);
}

/// Plays tonight's best round of the game, or else the computer's.
fn find_replay(
    (mut show, tonight, catalogue): (ResMut<Show>, Res<Tonight>, Res<Catalogue>),
    (session, disk, mut seeds): (Res<Session>, Res<DiskThread>, ResMut<Seeds>),
) {
    let (game, rulebook) = (catalogue.games[show.game], catalogue.rulebook());
    let leader = tonight.leader(game.cabinet.id).cloned();
    let (blank, mut dice) = (session.record(), Dice::new(seeds.dice.seed()));
    show.player = leader.as_ref().map(|row| row.player);
    disk.ask(
        move |storage| {
            let (record, name) = match leader {
                Some(row) => (storage.store.round(row.round).ok()??, row.name),
                None => (
                    computers_round(game, blank, &rulebook, &mut dice)?,
                    Name::parse(&SeatNames::of_computer(Strength::Middling)).ok()?,
                ),
            };
            Replay::of(record, &name, &rulebook).ok()
        },
        |replay, world| match replay {
            _ if !world.contains_resource::<Show>() => {}
            Some(replay) => session::watch(Ok(replay), world),
            None => run(show_board).call(world),
        },
    );
}

/// Has a game's simulated player play its first mode, and fills in `record` with that round.
fn computers_round(
    game: &'static Game,
    record: RoundRecord,
    rulebook: &Rulebook,
    dice: &mut Dice,
) -> Option<RoundRecord> {
    let (rooms, rules) = (game.rooms?, game.cabinet.default_listing().mode.latest());
    let (seed, style) = (dice.seed(), Style::routine(Skill::Expert));
    let mut round = rulebook.deal(rules, seed);
    while !round.is_over() && round.now() < COMPUTERS_TURN {
        rooms.take_turn(&mut *round, &style, dice, |_, _| {});
        // The clock must move on even if the player found nothing to do.
        round.advance(round.now() + 1);
    }
    round.act(Act::Stop).ok();
    Some(RoundRecord {
        mode: rules.mode.id,
        rules_version: rules.version(),
        seed,
        speed: FULL_SPEED,
        steps: round.steps().to_vec(),
        clock: round.now(),
        outcome: round.outcome(),
        ..record
    })
}

fn follow_silence(
    (show, silent): (Option<Res<Show>>, Res<SilentShow>),
    (household, mut muted): (Res<Household>, ResMut<MutedForNow>),
) {
    muted.0 = household.is_muted || (show.is_some() && silent.0);
}

/// Keeps a screen reader from calling out the moves of a replay all evening.
fn hush(mut announcements: ResMut<Messages<Announce>>) {
    announcements.clear();
}

fn page(chrome: Chrome, mut hud: Hud, watching: Res<Watching>, show: Option<Res<Show>>) -> Widget {
    let Replay { player, score, .. } = &watching.replay;
    let face = show.and_then(|show| show.player).map(|player| chrome.faces.of(player).small());
    let by = text(t!("watch-by", player = player.as_str(), score = *score)).introduces();
    let by = plaque().child(face).child(by.style(|node| node.flex_shrink = 1.));
    let bar = footer([by, primary(t!("porch-press"), run(go_back))]);
    chrome.window().children([hud.view(None), centred(board_area().with(Inert)), bar])
}
