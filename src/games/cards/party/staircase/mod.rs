//! Staircase: everyone builds rising stairs of cards together.

pub mod rules;
#[cfg(test)]
mod tests;

use super::{super::report, card};
use crate::{
    board::{
        AddPartyGame, PartyFeedback, Rumble, count_sign, news_sign, party_board, stars,
        step_and_press,
    },
    catalogue::PartyInfo,
    prelude::*,
    round::party::Contest,
};
use rules::{Event, LIVES, STAIRCASES, STAR_COUNTS, STEPS, Stage, Staircase};

static INFO: PartyInfo = PartyInfo {
    mode: &rules::MODE,
    title: || t!("stairs-title"),
    blurb: || t!("stairs-blurb"),
    diagram: sprites::HOW_STAIRCASE,
    help: || t!("stairs-help"),
    picture: sprites::MODE_PARTY_STAIRCASE,
    controls: step_and_press,
    practice,
    is_at_once: false,
};

/// Each step stands this much higher than the one before.
const RISE: f32 = 9.;
/// The frames of a step's stone.
const PLAIN: usize = 0;
const LIT: usize = 1;
const DIM: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_party_game::<Staircase, _, _>(&INFO, board, answer);
}

fn practice(_: &Theme) -> Widget {
    stairs((0..4).map(|place| step(place, sprite(sprites::STAIR_SLOT), LIT, 24., 6.)))
}

fn stairs(steps: impl Iterator<Item = Widget>) -> Widget {
    row().gap(0.).style(|node| node.align_items = AlignItems::End).children(steps)
}

fn step(place: usize, on_top: Widget, stone: usize, width: f32, rise: f32) -> Widget {
    let stone = framed(sprites::STAIR_STONE).frame(stone).size(width, 9. + rise * place as f32);
    let step = column().gap(0.).children([on_top, stone]);
    step.pressable("", t!("stairs-step", number = place + 1)).choosing(place as u8)
}

fn board((game, seats, theme): (Res<Current<Staircase>>, Seats, Res<Theme>)) -> Widget {
    let is_narrow = theme.is_narrow();
    let width =
        ((theme.canvas.x - if is_narrow { 4. } else { 80. }) / STEPS as f32).floor().min(32.);
    let steps = game.steps().into_iter().enumerate().map(|(place, laid)| {
        let (stone, state) = match laid {
            Some(laid) => (PLAIN, report::card_name(laid)),
            None if game.offers(place) => (LIT, t!("stairs-fits")),
            None => (DIM, t!("stairs-does-not-fit")),
        };
        let on_top = laid.map_or(sprite(sprites::STAIR_SLOT), |it| card(it, true, &theme));
        step(place, on_top, stone, width, RISE).detail(state).first(place == 0)
    });
    let drawn = card(game.drawn(), false, &theme).says(report::face_up(game.drawn()));
    let drawn = match game.stage() {
        Stage::Laying => drawn,
        Stage::NoRoom => drawn.tint(Color::srgb(1., 0.45, 0.45)),
        Stage::Done => drawn.tint(Color::NONE).silent(),
    };
    let hearts =
        (0..LIVES).map(|life| sprite(sprites::ICON_HEART).frame((life >= game.lives()).into()));
    let lives = named_value(&t!("lives"), &game.lives().to_string());
    let hand = column().gap(2.).children([drawn, row().gap(0.).children(hearts).says(lives)]);
    let table = if is_narrow { column().gap(0.) } else { row().gap(10.) };

    let next_star = STAR_COUNTS.into_iter().find(|&count| count > game.laid());
    let laid =
        t!("stairs-laid", laid = game.laid(), needed = next_star.unwrap_or(STEPS * STAIRCASES));
    let number = t!("stairs-number", number = game.number(), all = STAIRCASES);
    let counts =
        row().wrapping().children([count_sign(number), stars(game.points(0)), count_sign(laid)]);
    let (news, ink, about) = news(&game, &seats);
    party_board([
        counts,
        table.children([hand, stairs(steps)]),
        news_sign(news, ink, about, &seats),
    ])
}

fn news(game: &Staircase, seats: &Seats) -> (Phrase, Ink, Option<usize>) {
    let (card, turn) = (report::card_name(game.drawn()).text, game.turn());
    match game.stage() {
        Stage::Laying => {
            (t!("stairs-ask", name = seats.name(turn), card = card), Ink::Bone, Some(turn))
        }
        Stage::NoRoom => (t!("stairs-no-room", card = card), Ink::Red, None),
        Stage::Done if game.lives() > 0 => (t!("stairs-full"), Ink::Green, None),
        Stage::Done => (t!("stairs-fallen"), Ink::Red, None),
    }
}

fn answer(
    mut events: MessageReader<Happened<Event>>,
    game: Res<Current<Staircase>>,
    mut feedback: PartyFeedback,
) {
    for event in events.read() {
        let (news, ..) = news(&game, &feedback.seats);
        match **event {
            Event::Began(number) => {
                feedback.sound(sounds::SHUFFLE).say(t!(
                    "stairs-number",
                    number = number,
                    all = STAIRCASES
                ));
            }
            Event::Drawn(seat, _) => {
                feedback.sound(sounds::FLIP).say(news);
                feedback.shake(seat, Rumble::Tap);
            }
            Event::Laid(seat, _, step) => {
                // The steps sound a rising scale.
                let rate = 2_f64.powf([0., 2., 4., 5., 7., 9., 11., 12.][step] / 12.);
                let at = feedback.place_of(step as u8);
                feedback.effects.sparks(at + Vec2::Y * (RISE * step as f32 / 2. + 10.), 6);
                feedback.play(Sound { rate, ..Sound::new(sounds::STAIR) });
                feedback.say_of(seat, t!("stairs-step", number = step + 1));
            }
            Event::NoRoom(_) => _ = feedback.sound(sounds::CRUMBLE).say(news),
            Event::Done { is_full: true } => {
                feedback.sound(sounds::WIN).say(news);
                feedback.effects.shower();
            }
            Event::Done { is_full: false } => _ = feedback.sound(sounds::LOSE).say(news),
            Event::StarWon => feedback.celebrate_star(),
        }
    }
}
