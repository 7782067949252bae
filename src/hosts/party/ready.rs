//! The page before each round, which shows how to play it and lets every paw practise.

use super::{
    evening,
    hud::{bell, controls_of, helping_paw, spoken},
    info_of,
    nudges::Waits,
    rules::{Evening, EveningStage, Move},
};
use crate::{
    board::one_button,
    catalogue::PartyInfo,
    input::action::CONFIRM,
    prelude::*,
    round::party::{PartyKind, SeatIndex, Side},
    screens::chrome::{Chrome, footer},
    session::Change,
    ui::{LastPresser, MultiplayerInput},
};

pub fn page(
    chrome: Chrome,
    (session, seats, catalogue): (Res<Session>, Seats, Res<Catalogue>),
    (waits, multiplayer): (Res<Waits>, Res<MultiplayerInput>),
) -> Option<Widget> {
    let evening = evening(&session).filter(|it| matches!(it.stage(), EveningStage::Briefing(_)))?;
    let info = info_of(evening.mode()?, &catalogue)?;
    let (icon, kind) = kind_of(info);
    let about =
        [text(round_number(evening)).ink(Ink::Orange), sprite(icon), text(kind).ink(Ink::Orange)];
    let about = row().wrapping().children(about.map(Widget::introduces));
    let practice =
        column().gap(6.).children([note(t!("party-practice")), (info.practice)(&chrome.theme)]);
    let diagram = sprite(info.diagram).frame(chrome.clock.every(2));
    let pictures = row().gap(8.).wrapping().children([diagram, practice.key("practice")]);

    let is_anyone_helped = seats.line_up.people().any(|seat| seats.line_up.is_helped(seat));
    let help = is_anyone_helped.then(|| note((info.help)()).introduces());
    let card = |seat| card(seat, evening, info, &seats, &waits, &chrome);
    let cards = row().key("seats").gap(2.).wrapping();
    let cards = match evening.has_teams() {
        false => cards.children(seats.line_up.taken().map(card)),
        true => {
            let [left, right] =
                Side::BOTH.map(|side| column().gap(1.).children(seats.line_up.on(side).map(card)));
            cards.children([left, sprite(sprites::ICON_SIDES).says(t!("party-against")), right])
        }
    };
    let body = [about, pictures, text((info.blurb)()).introduces()];
    let body = list(body.into_iter().chain(help).chain([cards]));

    let label = if seats.is_shared() { t!("party-ready") } else { t!("party-everyone-ready") };
    let ready = blank_button("ready", t!("party-ready"))
        .skin(Skin::Primary)
        .first(true)
        .on_press(run(say_ready))
        .wrapping()
        .style(|node| (node.min_width, node.max_width) = (px(72), percent(100)))
        .children(ready_glyphs(&seats, &chrome))
        .child(text(label).style(|node| node.flex_shrink = 1.));
    // A pad's or a seat's own direction is taken up by the practice, so Confirm always means Ready.
    let ready =
        if multiplayer.at_once { ready.shortcut(&CONFIRM) } else { ready.pad_shortcut(&CONFIRM) };
    let buttons = footer([ready]).child(waits.pass_over(evening, &seats, &chrome.prompts));
    let panel = chrome.panel(52.).gap(1.).children([chrome.title(&(info.title)()), body, buttons]);
    Some(panel.key(format!("briefing {} {}", evening.progress().0, info.mode.code)))
}

/// Returns the button that says Ready, once for each kind of device that has one.
fn ready_glyphs(seats: &Seats, chrome: &Chrome) -> Vec<Widget> {
    if seats.is_shared() {
        return chrome.prompts.glyph_in_hand(&CONFIRM).into_iter().collect();
    }
    let pad = seats.held_devices().find(|device| device.family() == Some(Family::Pad));
    let keys = seats.held_devices().filter(|device| device.family() == Some(Family::Keys));
    let glyph = |device: Device| chrome.prompts.line(&one_button(device), device.family());
    pad.into_iter().chain(keys).map(|it| glyph(it).style(|node| node.flex_shrink = 0.)).collect()
}

pub fn round_number(evening: &Evening) -> Phrase {
    let (done, all) = evening.progress();
    match evening.counts_double() {
        true => t!("party-last-round"),
        false => t!("party-round", round = done + 1, rounds = all),
    }
}

/// Returns the picture and the words for who plays against whom in a game.
pub fn kind_of(info: &PartyInfo) -> (SpriteId, Phrase) {
    match info.mode.kind {
        PartyKind::Alone => (sprites::ICON_ALONE, t!("party-kind-alone")),
        PartyKind::OneAgainstTheRest | PartyKind::Teams => {
            (sprites::ICON_SIDES, t!("party-kind-sides"))
        }
        PartyKind::Together => (sprites::ICON_TOGETHER, t!("party-kind-together")),
    }
}

fn card(
    seat: SeatIndex,
    evening: &Evening,
    info: &PartyInfo,
    seats: &Seats,
    waits: &Waits,
    chrome: &Chrome,
) -> Widget {
    let is_awaited = evening.waits_for(seat);
    let (controls, words) = controls_of(seat, info, seats, &chrome.prompts).unzip();
    let words = words.map(|text| Phrase { id: "controls", text });
    let state = if is_awaited { t!("party-not-ready") } else { t!("party-ready") };
    let tick =
        sprite(sprites::ICON_CHECK).tint(if is_awaited { Color::NONE } else { Color::WHITE });
    (seats.card(seat, !is_awaited))
        .key(seat)
        .gap(3.)
        .wrapping()
        .children([seats.face(seat).small(), text(seats.name(seat)).one_line()])
        .child(helping_paw(seat, seats))
        .child(controls.map(|it| it.key("controls")))
        .child(bell(seat, waits).unwrap_or(tick))
        .says(spoken(seat, seats, words.into_iter().chain([state])))
}

fn say_ready(
    (mut session, seats, presser): (ResMut<Session>, Seats, Res<LastPresser>),
    mut feedback: Feedback,
) {
    for seat in seats.held_by(**presser) {
        let ready =
            Change::Move { number: Move::Ready(seat).into(), device: **presser, source: None };
        if session.change(ready).is_ok() {
            feedback.sound(sounds::READY).say(spoken(seat, &seats, [t!("party-ready")]));
        }
    }
}
