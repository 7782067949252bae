//! Around each round: how to play it, and then the standings.

use bevy::prelude::*;

use super::{
    ID, evening,
    hud::{helping_paw, spoken},
    make_move,
    rules::{Evening, Move, Stage},
};
use crate::{
    input::Device,
    round::party::Seat,
    screens::{
        chrome::Chrome,
        host::{FillSlot, Slot},
    },
    session::{
        Catalogue, Feedback, MakeMove, PartyInfo, RoundSystems, Session, Sofa, badge, seat_card,
    },
    text::{Phrase, t},
    ui::{Ink, Joined, Pressed, Respond, Skin, TextStyle, Widget, kit::*},
};

pub fn plugin(app: &mut App) {
    app.fill_slot(ID, Slot::Between, between)
        .add_systems(Respond, say_ready.in_set(RoundSystems::Input));
}

#[derive(Component)]
struct ReadyButton;

fn between(
    chrome: Chrome,
    (session, sofa, catalogue): (Res<Session>, Res<Sofa>, Res<Catalogue>),
) -> Option<Widget> {
    let evening = evening(&session)?;
    let info = catalogue.parties().find(|info| Some(info.mode) == evening.mode());
    let (key, parts) = match (evening.stage(), info) {
        (Stage::Briefing(_), Some(info)) => ("briefing", briefing(evening, info, &sofa, &chrome)),
        _ => ("standings", standings(evening, &sofa, &chrome)),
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

fn briefing(evening: &Evening, info: &PartyInfo, sofa: &Sofa, chrome: &Chrome) -> Vec<Widget> {
    let card = |(seat, occupant): (Seat, &crate::session::Occupant)| {
        let is_awaited = evening.waits_for(seat);
        let device = if sofa.is_shared { Some(chrome.prompts.device.0) } else { occupant.device };
        let controls = device.filter(|_| occupant.is_person).map(|device: Device| {
            let parts = (info.controls)(device);
            let words = chrome.prompts.spoken(&parts, device.family());
            (chrome.prompts.line(&parts, device.family()), Phrase { id: "controls", text: words })
        });
        let (controls, words) = controls.unzip();
        let state = if is_awaited { t!("party-not-ready") } else { t!("party-ready") };
        let name = row()
            .gap(2.)
            .children([badge(seat), text(&occupant.name).one_line()])
            .child(helping_paw(occupant))
            .child((!is_awaited).then(|| sprite("icon-check")));
        seat_card(seat, is_awaited)
            .key(seat)
            .gap(5.)
            .style(|node| (node.max_width, node.flex_wrap) = (percent(100), FlexWrap::Wrap))
            .child(name)
            .child(controls)
            .says(spoken(seat, sofa, words.into_iter().chain([state])))
    };
    let is_anyone_helped = sofa.people().any(|(_, occupant)| occupant.is_helped);
    let body = [
        text(round_number(evening)).ink(Ink::Orange).introduces(),
        sprite(info.how),
        text((info.blurb)()).introduces(),
    ];
    let help = is_anyone_helped.then(|| note((info.help)()).introduces());
    let cards = row().key("seats").gap(2.).wrapping().children(sofa.taken().map(card));
    let label = if sofa.is_shared { t!("party-ready") } else { t!("party-everyone-ready") };
    let ready = blank_button("ready", t!("party-ready"))
        .skin(Skin::Primary)
        .game_move()
        .first(true)
        .with(ReadyButton)
        .style(|node| (node.min_width, node.max_width) = (px(72), percent(100)))
        .child(text(label).style(|node| node.flex_shrink = 1.));
    vec![chrome.title(&(info.title)()), list(body.into_iter().chain(help).chain([cards])), ready]
}

/// By the button, or by any press on a device that has a seat.
fn say_ready(
    (mut presses, mut others): (MessageReader<Pressed>, MessageReader<Joined>),
    button: Query<(), With<ReadyButton>>,
    (session, sofa): (Res<Session>, Res<Sofa>),
    mut moves: MessageWriter<MakeMove<Evening>>,
    mut feedback: Feedback,
) {
    let evening = evening(&session).filter(|it| matches!(it.stage(), Stage::Briefing(_)));
    let presses = presses.read().filter(|press| button.contains(press.entity));
    for device in presses.map(|press| press.device).chain(others.read().map(|it| it.0)) {
        for (seat, _) in sofa.people() {
            let is_theirs = sofa.is_shared || sofa.owner(device) == Some(seat);
            if is_theirs && evening.is_some_and(|evening| evening.waits_for(seat)) {
                moves.write(MakeMove::of_nobody(Move::Ready(seat)));
                feedback.sound("ready").say(spoken(seat, &sofa, [t!("party-ready")]));
            }
        }
    }
}

pub fn by_place(evening: &Evening) -> Vec<Seat> {
    let mut seats: Vec<_> = evening.lineup().taken().collect();
    seats.sort_by_key(|&seat| evening.place(seat));
    seats
}

pub fn place_name(evening: &Evening, seat: Seat) -> Phrase {
    t!("ordinal", number = evening.place(seat) + 1)
}

fn standings(evening: &Evening, sofa: &Sofa, chrome: &Chrome) -> Vec<Widget> {
    let rows = by_place(evening).into_iter().filter_map(|seat| {
        let (occupant, haul, sweets) =
            (sofa.seats[seat].as_ref()?, evening.last_haul(seat), evening.sweets(seat));
        let earned = t!("party-haul", points = haul.points, sweets = haul.sweets);
        let total = words(sweets.to_string(), TextStyle::Heading).ink(Ink::Yellow).one_line();
        let about = [text(&occupant.name).full_width().left(), note(&*earned).full_width().left()];
        let facts = [place_name(evening, seat), earned, t!("party-sweets", sweets = sweets)];
        let line =
            seat_card(seat, evening.place(seat) == 0).key(seat).gap(4.).full_width().children([
                badge(seat),
                occupant.face.small(),
                column().gap(0.).grow().children(about),
                sprite("sweet").frame(seat),
                cell(chrome.theme.font_size(TextStyle::Heading) * 1.3, total),
            ]);
        Some(line.says(spoken(seat, sofa, facts)).introduces())
    });
    let is_between = *evening.stage() == Stage::Standings;
    let next = is_between.then(|| text(round_number(evening)).ink(Ink::Orange).introduces());
    let go_on = primary(t!("night-next"), make_move(Move::GoOn)).enabled(is_between);
    vec![chrome.title(&t!("party-standings")), list(rows.chain(next)), go_on]
}
