//! Draws the pages between an evening's rounds: how to play the next, and the standings.

use super::{
    ID, evening,
    hud::{helping_paw, spoken},
    rules::{Evening, EveningStage, Move},
};
use crate::{
    catalogue::PartyInfo,
    prelude::*,
    round::party::SeatIndex,
    screens::{
        chrome::{Chrome, title_and_note},
        host_views::{AddHostView, HostView},
    },
    session::{Change, host_move},
    ui::Joined,
};

pub fn plugin(app: &mut App) {
    app.add_host_view(ID, HostView::Between, between)
        .add_systems(Respond, say_ready.in_set(RoundSystems::Input));
}

#[derive(Component)]
struct ReadyButton;

fn between(
    chrome: Chrome,
    (session, seats, catalogue): (Res<Session>, Seats, Res<Catalogue>),
) -> Option<Widget> {
    let evening = evening(&session)?;
    let info = catalogue.parties().find(|info| Some(info.mode) == evening.mode());
    let (key, parts) = match (evening.stage(), info) {
        (EveningStage::Briefing(_), Some(info)) => {
            ("briefing", briefing(evening, info, &seats, &chrome))
        }
        _ => ("standings", standings(evening, &seats, &chrome)),
    };
    let panel = chrome.panel(44.).gap(1.).children(parts);
    Some(panel.key(format!("{key} {}", evening.progress().0)))
}

fn round_number(evening: &Evening) -> Phrase {
    let (done, all) = evening.progress();
    match evening.counts_double() {
        true => t!("party-last-round"),
        false => t!("party-round", round = done + 1, rounds = all),
    }
}

fn briefing(evening: &Evening, info: &PartyInfo, seats: &Seats, chrome: &Chrome) -> Vec<Widget> {
    let card = |seat: SeatIndex| {
        let is_awaited = evening.waits_for(seat);
        let device =
            if seats.is_shared() { Some(chrome.prompts.device.0) } else { seats.devices[seat] };
        let controls = device.filter(|_| seats.line_up.is_person(seat)).map(|device: Device| {
            let parts = (info.controls)(device);
            let words = chrome.prompts.spoken(&parts, device.family());
            (chrome.prompts.line(&parts, device.family()), Phrase { id: "controls", text: words })
        });
        let (controls, words) = controls.unzip();
        let state = if is_awaited { t!("party-not-ready") } else { t!("party-ready") };
        let name = row()
            .gap(2.)
            .children([badge(seat), text(seats.name(seat)).one_line()])
            .child(helping_paw(seat, seats))
            .child((!is_awaited).then(|| sprite(sprites::ICON_CHECK)));
        seat_card(seat, is_awaited)
            .key(seat)
            .gap(5.)
            .style(|node| (node.max_width, node.flex_wrap) = (percent(100), FlexWrap::Wrap))
            .child(name)
            .child(controls)
            .says(spoken(seat, seats, words.into_iter().chain([state])))
    };
    let is_anyone_helped = seats.line_up.people().any(|seat| seats.line_up.is_helped(seat));
    let body = [
        text(round_number(evening)).ink(Ink::Orange).introduces(),
        sprite(info.diagram),
        text((info.blurb)()).introduces(),
    ];
    let help = is_anyone_helped.then(|| note((info.help)()).introduces());
    let cards = row().key("seats").gap(2.).wrapping().children(seats.line_up.taken().map(card));
    let label = if seats.is_shared() { t!("party-ready") } else { t!("party-everyone-ready") };
    let ready = blank_button("ready", t!("party-ready"))
        .skin(Skin::Primary)
        .game_move()
        .first(true)
        .with(ReadyButton)
        .style(|node| (node.min_width, node.max_width) = (px(72), percent(100)))
        .child(text(label).style(|node| node.flex_shrink = 1.));
    vec![chrome.title(&(info.title)()), list(body.into_iter().chain(help).chain([cards])), ready]
}

/// A seat says that it is ready with the button, or with any press on its device.
fn say_ready(
    (mut presses, mut others): (MessageReader<Pressed>, MessageReader<Joined>),
    button: Query<(), With<ReadyButton>>,
    mut commands: Commands,
) {
    let presses = presses.read().filter(|press| button.contains(press.entity));
    for device in presses.map(|press| press.device).chain(others.read().map(|it| it.0)) {
        commands.run_system_cached_with(make_ready, device);
    }
}

fn make_ready(
    In(device): In<Device>,
    mut session: ResMut<Session>,
    seats: Seats,
    mut feedback: Feedback,
) {
    for seat in
        seats.line_up.people().filter(|&it| seats.is_shared() || seats.owner(device) == Some(it))
    {
        let ready = Change::Move { number: Move::Ready(seat).into(), device, source: None };
        if evening(&session).is_some() && session.change(ready).is_ok() {
            feedback.sound(sounds::READY).say(spoken(seat, &seats, [t!("party-ready")]));
        }
    }
}

pub fn by_place(evening: &Evening) -> Vec<SeatIndex> {
    let mut seats: Vec<_> = evening.line_up().taken().collect();
    seats.sort_by_key(|&seat| evening.place(seat));
    seats
}

pub fn place_name(evening: &Evening, seat: SeatIndex) -> Phrase {
    t!("ordinal", number = evening.place(seat) + 1)
}

fn standings(evening: &Evening, seats: &Seats, chrome: &Chrome) -> Vec<Widget> {
    let rows = by_place(evening).into_iter().map(|seat| {
        let (haul, sweets) = (evening.last_haul(seat), evening.sweets(seat));
        let earned = t!("party-haul", points = haul.points, sweets = haul.sweets);
        let total = words(sweets.to_string(), TextStyle::Heading).ink(Ink::Yellow).one_line();
        let about = title_and_note(text(seats.name(seat)), Some(&*earned));
        let facts = [place_name(evening, seat), earned, t!("party-sweets", sweets = sweets)];
        let line =
            seat_card(seat, evening.place(seat) == 0).key(seat).gap(4.).full_width().children([
                badge(seat),
                seats.face(seat).small(),
                about,
                sprite(sprites::SWEET).frame(seat),
                cell(chrome.theme.font_size(TextStyle::Heading) * 1.3, total),
            ]);
        line.says(spoken(seat, seats, facts)).introduces()
    });
    let is_between = *evening.stage() == EveningStage::Standings;
    let next = is_between.then(|| text(round_number(evening)).ink(Ink::Orange).introduces());
    let go_on = primary(t!("night-next"), host_move(Move::GoOn)).enabled(is_between);
    vec![chrome.title(&t!("party-standings")), list(rows.chain(next)), go_on]
}
