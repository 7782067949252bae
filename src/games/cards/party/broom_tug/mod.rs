//! Broom Tug: two sides pounce on cards, to pull the broom their way.

pub mod rules;
#[cfg(test)]
mod tests;

use std::f32::consts::PI;

use super::{
    super::{
        report,
        rules::{Call, Move},
    },
    card,
};
use crate::{
    audio::ExtraVoices,
    board::{
        AddPartyGame, CountIn, PartyFeedback, Rumble, count_sign, news_sign, one_button,
        party_board,
    },
    catalogue::PartyInfo,
    input::action::CONFIRM,
    prelude::*,
    round::party::{PartyRules, Side},
};
use rules::{BroomTug, Event, Pounce, Pull, STEPS_TO_WIN, Stage};

static INFO: PartyInfo = PartyInfo {
    mode: &rules::MODE,
    title: || t!("tug-title"),
    blurb: || t!("tug-blurb"),
    diagram: sprites::HOW_BROOM_TUG,
    help: || t!("tug-help"),
    picture: sprites::MODE_PARTY_BROOM_TUG,
    controls: one_button,
    practice,
    is_at_once: true,
};

/// The broom slides to its new place, and a card drops onto the table, in these milliseconds.
const SLIDE: f32 = 400.;
const DROP: f32 = 120.;

pub fn plugin(app: &mut App) {
    app.add_party_game::<BroomTug, _, _>(&INFO, board, answer);
}

fn practice(_: &Theme) -> Widget {
    let card = row().size(40., 34.).child(sprite(sprites::CARD_MINI).frame(8));
    card.pressable("", t!("tug-pounce")).choosing(Pounce)
}

fn board(
    (tug, seats, count_in): (Res<Current<BroomTug>>, Seats, CountIn),
    (theme, outfit, clock): (Res<Theme>, Res<Outfit>, Res<SceneryClock>),
    mut slid_from: Local<i32>,
) -> Widget {
    let (waited, is_pulled) =
        (tug.party().waited() as f32, matches!(tug.stage(), Stage::Pulled(_)));
    let progress = |time: f32| if theme.reduced_motion { 1. } else { (waited / time).min(1.) };
    if !is_pulled {
        *slid_from = tug.broom();
    }
    let slide = EaseFunction::BackOut.sample_clamped(progress(SLIDE));
    let broom = (*slid_from as f32).lerp(tug.broom() as f32, slide);

    let turned = tug.turned().filter(|_| !count_in.is_on());
    let lift = if is_pulled { 0. } else { (progress(DROP) * PI).sin() * 5. };
    let turned_card = turned.map_or(sprite(outfit.card_back), |it| card(it, false, &theme));
    let pounce = row().pad(4., 0.).child(turned_card.nudge(0., -lift));
    let pounce = pounce.pressable("", t!("tug-pounce")).shortcut(&CONFIRM).choosing(Pounce);
    let pounce = pounce.detail(turned.map(report::card_name).map(String::from).unwrap_or_default());
    let call = [
        sprite(sprites::CALL_ARROW).frame((tug.call() == Call::Lower).into()),
        text(report::move_name(Move::Call(tug.call()))).one_line(),
    ];
    let call = plaque().children(call).style(|node| node.flex_direction = FlexDirection::Column);
    let mark = row().children([card(tug.marked(), false, &theme), call]).says(call_of(&tug));
    let witch = if matches!(tug.stage(), Stage::Pulled(Pull::Wrong(_))) {
        sprites::WITCH_GLAD
    } else {
        sprites::WITCH
    };
    let witch = (!theme.is_narrow()).then(|| sprite(witch).frame(clock.every(2)).key("witch"));
    let table = row().gap(2.).child(witch).children([mark.key("mark"), pounce.first(true)]);

    let (news, ink, about) = news(&tug, &seats);
    let calls = count_sign(t!("tug-calls-left", count = tug.calls_left()));
    let signs = row().wrapping().children([news_sign(news, ink, about, &seats), calls]);
    party_board([rope(&tug, broom, &seats, &theme, &clock), table, signs])
}

/// Returns the two sides, and the broom between them at `broom` steps from the middle.
fn rope(tug: &BroomTug, broom: f32, seats: &Seats, theme: &Theme, clock: &SceneryClock) -> Widget {
    let is_roomy = !theme.is_narrow();
    let pitch = ((theme.canvas.x - if is_roomy { 190. } else { 70. }) / 10.).floor().min(20.);
    let [left, right] = Side::BOTH.map(|side| {
        let face =
            |seat| if is_roomy { seats.face(seat).large() } else { seats.face(seat).small() };
        let faces = if is_roomy { row() } else { column() };
        faces
            .gap(1.)
            .width(if is_roomy { 74. } else { 16. })
            .children(seats.line_up.on(side).map(face))
    });
    let mark = |step: i32| {
        let mark = sprite(sprites::TUG_MARK).frame((step.abs() == STEPS_TO_WIN).into());
        row().width(pitch).child(mark)
    };
    let line = plaque().pad(2., 2.).gap(0.).children((-STEPS_TO_WIN..=STEPS_TO_WIN).map(mark));
    let broom = sprite(sprites::BROOM).frame(clock.every(1)).nudge(broom * pitch, 3.);
    let middle = column().gap(0.).children([broom.with(ZIndex(1)), line]);
    row().gap(2.).children([left, middle, right]).says(lead(tug, seats))
}

fn call_of(tug: &BroomTug) -> Phrase {
    let card = report::card_name(tug.marked()).text;
    match tug.call() {
        Call::Higher => t!("tug-higher", card = card),
        Call::Lower => t!("tug-lower", card = card),
    }
}

/// Says which side the broom is nearer to.
fn lead(tug: &BroomTug, seats: &Seats) -> Phrase {
    let ahead = seats.line_up.on(if tug.broom() < 0 { Side::Left } else { Side::Right });
    let names = crate::text::list(ahead.map(|seat| seats.title(seat)));
    match tug.broom().abs() {
        0 => t!("tug-level"),
        steps => t!("tug-lead", names = names, steps = steps),
    }
}

fn news(tug: &BroomTug, seats: &Seats) -> (Phrase, Ink, Option<usize>) {
    match tug.stage() {
        Stage::Calling | Stage::Turning => (call_of(tug), Ink::Bone, None),
        Stage::Pulled(Pull::Right(seat)) => {
            (t!("tug-right", name = seats.name(seat)), Ink::Green, Some(seat))
        }
        Stage::Pulled(Pull::Wrong(seat)) => {
            (t!("tug-wrong", name = seats.name(seat)), Ink::Red, Some(seat))
        }
        Stage::Pulled(Pull::Level) => (t!("tug-nobody"), Ink::Bone, None),
    }
}

fn answer(
    mut events: MessageReader<Happened<Event>>,
    (tug, mut voices): (Res<Current<BroomTug>>, ResMut<ExtraVoices>),
    mut feedback: PartyFeedback,
) {
    voices.0 = tug.broom().unsigned_abs() as usize / 2;
    for event in events.read() {
        match **event {
            Event::Called(call, _) => {
                let sound = if call == Call::Higher { sounds::TOO_LOW } else { sounds::TOO_HIGH };
                feedback.sound(sound).call_out(call_of(&tug));
            }
            Event::Turned(card) => {
                _ = feedback.sound(sounds::FLIP).call_out(report::card_name(card))
            }
            Event::Pounced(_) => _ = feedback.sound(sounds::POUNCE),
            Event::Pulled(pull) => {
                let ((news, ..), lead) = (news(&tug, &feedback.seats), lead(&tug, &feedback.seats));
                feedback.say(news).say(lead);
                let at = feedback.place_of(Pounce);
                match pull {
                    Pull::Right(seat) => {
                        feedback.effects.puff(at + Vec2::Y * 44., sprites::POUNCE);
                        feedback.effects.sparks(at, 14);
                        feedback.sound(sounds::RIGHT).sound(sounds::TUG);
                        feedback.shake(seat, Rumble::Tap);
                    }
                    Pull::Wrong(seat) => {
                        feedback.sound(sounds::CACKLE).sound(sounds::TUG);
                        feedback.shake(seat, Rumble::Thud);
                    }
                    Pull::Level => {}
                }
                if tug.broom().abs() == STEPS_TO_WIN {
                    feedback.sound(sounds::WIN);
                    feedback.effects.shower();
                }
            }
        }
    }
}
