//! Seating a device, telling the pages whose is whose, and asking for one when a seat has none.

use bevy::prelude::*;

use super::{
    evening,
    gathering::{Furnish, Gathering},
    hud::device_icon,
    rules::{Move, Stage},
};
use crate::{
    input::{Device, SeatedDevices},
    navigation::{Phase, Screen},
    round::{Act, party::Seat},
    screens::{
        chrome::Chrome,
        host::{FillSlot, Slot},
        play::menu_button,
    },
    session::{Catalogue, Feedback, RoundControl, RoundSystems, Session, Sofa, badge, seat_card},
    text::t,
    ui::{Crowd, InputGuard, Joined, Present, PresentSystems, Respond, Widget, kit::*, run_with},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Respond, seat_newcomers.in_set(RoundSystems::Input))
        .add_systems(Update, (forget_unplugged, pause_for_lost_seat).chain())
        .add_systems(Present, mind_crowd.in_set(PresentSystems::Prepare).after(Furnish))
        .fill_slot(super::ID, Slot::Pause, ask_for_device);
}

/// A seat that should have a device of its own, and has none.
fn lost_seat(sofa: &Sofa, session: &Session) -> Option<Seat> {
    let is_on =
        evening(session).is_some_and(|it| !matches!(it.stage(), Stage::Gathering | Stage::Podium));
    let (seat, _) = sofa.people().find(|(_, occupant)| occupant.device.is_none())?;
    (is_on && !sofa.is_shared).then_some(seat)
}

fn mind_crowd(
    (mut crowd, mut seated): (ResMut<Crowd>, ResMut<SeatedDevices>),
    (session, sofa, gathering): (Res<Session>, Res<Sofa>, Res<Gathering>),
    (phase, catalogue): (Option<Res<State<Phase>>>, Res<Catalogue>),
) {
    let (Some(evening), Some(phase)) = (evening(&session), phase) else {
        crowd.set_if_neq(default());
        seated.set_if_neq(default());
        return;
    };
    let devices: Vec<_> = gathering.devices().collect();
    let is_at_the_board = matches!(**phase, Phase::CountIn | Phase::Running) && !sofa.is_shared;
    let info = catalogue.parties().find(|info| Some(info.mode) == evening.mode());
    let is_at_once =
        info.filter(|_| is_at_the_board && evening.contest().is_some()).map(|it| it.is_at_once);
    let is_in_turn = |device: &Device| {
        let mut awaited = sofa.people().filter(|(seat, _)| evening.waits_for(*seat));
        awaited.any(|(_, occupant)| occupant.device.map(Device::whole) == Some(device.whole()))
    };
    let everyone = devices.iter().copied().chain([Device::Keyboard, Device::Keypad]);
    let has_room = devices.len() < sofa.seats.len();
    crowd.set_if_neq(Crowd {
        at_once: is_at_once == Some(true),
        waiting: everyone.filter(|it| is_at_once == Some(false) && !is_in_turn(it)).collect(),
        known: match **phase {
            Phase::Ready if has_room => Some([&devices[..], &gathering.bystanders].concat()),
            Phase::Paused => lost_seat(&sofa, &session).map(|_| devices.clone()),
            // Any press says that its seat is ready.
            Phase::Running if is_at_the_board && matches!(evening.stage(), Stage::Briefing(_)) => {
                let ready = sofa.people().filter(|(seat, _)| !evening.waits_for(*seat));
                Some(ready.filter_map(|(_, occupant)| occupant.device).collect())
            }
            _ => None,
        },
    });
    seated.set_if_neq(SeatedDevices(devices));
}

fn seat_newcomers(
    mut newcomers: MessageReader<Joined>,
    mut gathering: ResMut<Gathering>,
    phase: Option<Res<State<Phase>>>,
    mut feedback: Feedback,
) {
    let is_inviting = phase.is_some_and(|phase| *phase != Phase::Running);
    for &Joined(device) in newcomers.read().filter(|_| is_inviting) {
        if let Some(seat) = gathering.seat_device(device.seated()) {
            let news = t!("party-joined", number = seat + 1, device = device_icon(device).1.text);
            feedback.sound("join").say(news).rumble_in(Some(device), crate::session::Rumble::Tap);
        }
    }
}

fn forget_unplugged(mut gathering: ResMut<Gathering>, pads: Query<(), With<Gamepad>>) {
    for chair in gathering.chairs.iter_mut().flatten() {
        chair.device.take_if(|device| matches!(*device, Device::Pad(pad) if !pads.contains(pad)));
    }
}

fn pause_for_lost_seat(mut control: RoundControl, sofa: Res<Sofa>, mut commands: Commands) {
    let is_playing = matches!(control.navigator.phase(), Some(Phase::CountIn | Phase::Running));
    if is_playing
        && **control.navigator.screen == Screen::Play
        && lost_seat(&sofa, &control.session).is_some()
    {
        control.pause();
        commands.run_system_cached(InputGuard::raise);
    }
}

fn ask_for_device(chrome: Chrome, sofa: Res<Sofa>, session: Res<Session>) -> Option<Widget> {
    let seat = lost_seat(&sofa, &session)?;
    let occupant = sofa.seats[seat].as_ref()?;
    let act = |In(play): In<Move>, mut control: RoundControl| {
        control.session.round.act(Act::Play(play.into()));
        if control.session.round.is_over() {
            control.resume();
        }
    };
    let card = seat_card(seat, true).pad(8., 6.).gap(5.).children([
        badge(seat),
        occupant.face.large(),
        text(&occupant.name).one_line(),
    ]);
    let question = t!("party-lost", seat = sofa.title(seat).text);
    let buttons = row().key("footer").wrapping().children([
        labelled_icon_button("icon-pass", t!("party-lost-pass"), run_with(act, Move::Pass(true))),
        button(t!("party-lost-leave"), run_with(act, Move::Leave(seat))),
        menu_button(&chrome),
    ]);
    let body = list([card.silent(), text(question).introduces()]);
    let panel = chrome.panel(38.).children([chrome.title(&t!("paused")), body, buttons]);
    Some(chrome.window().key(seat).child(chrome.within_reach(panel)))
}
