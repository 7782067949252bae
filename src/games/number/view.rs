//! The séance.

use bevy::prelude::*;

use super::{
    controls::{self, Slate},
    rules::{Answer, Candle, Seance, Verdict},
};
use crate::{
    keeper::Profile,
    round::{Mode, Refusal},
    session::Stage,
    ui::{Ambience, Ink, Voice, Widget, kit::*},
};

pub const GHOST: &str = "ghost";
const CANDLES_IN_A_ROW: usize = 10;
const CANDLE_CELL: Vec2 = Vec2::new(30., 38.);
/// How long a gust takes to cross twenty candles and leave its last wisp of smoke.
const GUST_SECONDS: f32 = 0.9;

pub fn board(stage: Stage, slate: Res<Slate>) -> Option<Widget> {
    let (seance, theme) = (stage.rules::<Seance>()?, &stage.theme);
    let side = (theme.em * 16.).min((theme.canvas.x - 76.) / 2.).floor();
    let speech = speech(seance, slate.refusal.as_ref().filter(|_| !stage.is_replay()));
    let aside = |content: Widget| row().size(side, (theme.em * 5.5).max(60.).ceil()).child(content);
    let scene = row().gap(6.).children([
        aside(guesses(seance)),
        ghost(seance, &stage),
        aside(plaque().pad(6., 4.).child(speech.style(|node| node.flex_shrink = 1.))),
    ]);
    let cell = CANDLE_CELL.x.max(theme.target + 2.);
    let below = if controls::has_candles(seance) {
        let candles: Vec<_> = seance.range().collect();
        let rows = candles.chunks(CANDLES_IN_A_ROW).map(|numbers| {
            row()
                .gap(0.)
                .children(numbers.iter().map(|&number| candle(number, cell, seance, &stage)))
        });
        column().gap(0.).children(rows)
    } else {
        column().gap(5.).children([
            range(seance, cell * 10. - 20.),
            controls::keypad(cell, theme.thumb_sized()),
        ])
    };
    // Large text needs the title's room.
    let title = (theme.canvas.y >= 170. + 10. * theme.em)
        .then(|| sprite("number-title").key("title").says("What Number?"));
    let entry = (!stage.is_replay()).then(|| controls::entry(&slate, seance, &stage));
    Some(column().gap(2.).child(title).child(scene).child(entry).child(below.key("numbers")))
}

fn speech(seance: &Seance, refusal: Option<&Refusal>) -> Widget {
    match (refusal, seance.answers().last()) {
        (Some(refusal), _) => text(refusal.to_string()).ink(Ink::Red),
        (None, Some(answer)) => heading(answer.to_string()).ink(ink(answer)),
        (None, None) => text(super::feedback::riddle(seance)),
    }
}

fn ink(answer: &Answer) -> Ink {
    match answer.verdict {
        Verdict::TooLow => Ink::Green,
        Verdict::TooHigh => Ink::Blue,
        Verdict::Right => Ink::Yellow,
    }
}

/// The skulls, and the guesses so far, each with an arrow toward the secret.
fn guesses(seance: &Seance) -> Widget {
    let skulls = (0..seance.attempts())
        .map(|attempt| sprite("skull").frame(usize::from(attempt >= seance.attempts_left())));
    let tried = seance.answers().iter().enumerate().map(|(place, answer)| {
        let mark = match answer.verdict {
            _ if seance.lie() == Some(place) => "icon-cross",
            Verdict::TooLow => "arrow-up",
            Verdict::TooHigh => "arrow-down",
            Verdict::Right => "icon-star",
        };
        row()
            .gap(0.)
            .children([text(answer.guess.to_string()).ink(ink(answer)).one_line(), sprite(mark)])
    });
    let told: Vec<_> = seance.answers().iter().map(Answer::to_string).collect();
    let tried = (!told.is_empty()).then(|| {
        row()
            .wrapping()
            .style(|node| node.row_gap = px(0))
            .children(tried)
            .says(format!("So far: {}", told.join(" ")))
    });
    plaque()
        .pad(5., 4.)
        .gap(2.)
        .style(|node| node.flex_direction = FlexDirection::Column)
        .child(row().gap(0.).children(skulls))
        .child(tried)
}

fn ghost(seance: &Seance, stage: &Stage) -> Widget {
    let pose = match (seance.answers().last().map(|answer| answer.verdict), seance.secret()) {
        (Some(Verdict::Right), _) => "ghost-happy",
        (_, Some(_)) => "ghost-laugh",
        (Some(Verdict::TooLow), _) => "ghost-higher",
        (Some(Verdict::TooHigh), _) => "ghost-lower",
        (None, _) => "ghost",
    };
    let hop = (stage.progress(0.25) * std::f32::consts::PI).sin() * 5.;
    let slate = seance.secret().map_or("?".into(), |secret| secret.to_string());
    haunt(pose, &slate, seance.may_lie(), &stage.ambience, hop).key(GHOST)
}

fn haunt(pose: &'static str, slate: &str, masked: bool, ambience: &Ambience, hop: f32) -> Widget {
    // Three digits fit the slate only in small letters.
    let voice = if slate.len() > 2 { Voice::Stamp } else { Voice::Carved };
    let slate =
        row().size(56., 16.).at(0., 34.).child(words(slate, voice).ink(Ink::Night).one_line());
    let ghost = ambience
        .looping(pose, 3.)
        .child(masked.then(|| sprite("ghost-mask").at(0., 0.)))
        .child(slate);
    row().silent().child(ghost.nudge(0., (ambience.seconds() * 2.).sin() * 2. - hop))
}

fn candle(number: u8, width: f32, seance: &Seance, stage: &Stage) -> Widget {
    let state = seance.candle(number);
    // The gust sets out from the last guess, and passes only the candles that it has put out.
    let gust =
        seance.answers().last().filter(|_| state == Candle::Out && seance.was_burning(number));
    let passed = gust.map_or(1., |answer| {
        stage.progress(GUST_SECONDS) * 2. - f32::from(answer.guess.abs_diff(number)) / 20.
    });
    let flame = || {
        sprite(stage.profile.wears("flame"))
            .frame(stage.ambience.beat(6.) + usize::from(number) * 3)
    };
    let (wax, ink, top, detail) = match state {
        Candle::Out if passed < 0. => (0, Ink::Night, Some(flame()), "Out"),
        Candle::Out => (
            2,
            Ink::Quiet,
            (passed < 1.).then(|| sprite("smoke").frame((passed * 4.) as usize)),
            "Out",
        ),
        Candle::Dim => (1, Ink::Night, Some(flame().stretch(0.5, 0.5).nudge(0., 3.)), "Dim"),
        Candle::Lit => (0, Ink::Night, Some(flame()), "Lit"),
    };
    let lettering = row()
        .size(26., 16.)
        .at(0., 8.)
        .child(words(number.to_string(), Voice::Carved).ink(ink).one_line());
    let candle = sprite("candle")
        .frame(wax)
        .child(top.map(|top| top.at(8., -11.)))
        .child(lettering.key("number"));
    let cell = row()
        .size(width, CANDLE_CELL.y.max(stage.theme.target))
        .style(|node| node.align_items = AlignItems::End);
    controls::guessable(cell.child(candle), number).detail(detail)
}

/// The numbers still possible, as a bar that shrinks.
fn range(seance: &Seance, width: f32) -> Widget {
    let ((low, high), top) = (seance.possible().into_inner(), f32::from(*seance.range().end()));
    let (from, to) =
        (f32::from(low - 1) / top * (width - 6.), f32::from(high) / top * (width - 6.) + 6.);
    let lit = framed("bar").frame(1).size((to - from).round(), 10.).at(from, 0.);
    let label = format!("From {low} to {high}");
    plaque()
        .pad(6., 4.)
        .style(|node| node.flex_direction = FlexDirection::Column)
        .children([
            words(&label, Voice::Heading).ink(Ink::Orange),
            framed("bar").size(width, 10.).child(lit),
        ])
        .says(label)
}

pub fn poster(mode: &Mode, ambience: &Ambience, profile: &Profile) -> Widget {
    let liar = (mode.deal)(0).of::<Seance>().is_some_and(|live| live.rules().may_lie());
    let candle = |flicker| {
        sprite("candle")
            .child(sprite(profile.wears("flame")).frame(ambience.beat(6.) + flicker).at(8., -11.))
    };
    let ghost = haunt("ghost", "?", liar, ambience, 0.);
    row().gap(6.).style(|node| node.align_items = AlignItems::End).children([
        candle(0),
        candle(1),
        ghost,
        candle(2),
        candle(3),
    ])
}
