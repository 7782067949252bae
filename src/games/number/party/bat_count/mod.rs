//! Bat Count: watch the bats fly by, and say how many there were.

pub mod rules;
#[cfg(test)]
mod tests;

use super::candles::{self, Candles, Flame};
use crate::{
    board::{AddPartyGame, PartyFeedback, count_sign, news_sign, party_board, step_and_press},
    catalogue::PartyInfo,
    prelude::*,
    round::party::PartyRules,
};
use rules::{BatCount, CROSSING, Event, FLIGHTS, Flyer, LANES, Stage, TOP};

static INFO: PartyInfo = PartyInfo {
    mode: &rules::MODE,
    title: || t!("bats-title"),
    blurb: || t!("bats-blurb"),
    diagram: sprites::HOW_BAT_COUNT,
    help: || t!("bats-help"),
    picture: sprites::MODE_PARTY_BAT_COUNT,
    controls: step_and_press,
    practice: candles::practice,
    is_at_once: true,
};

const LANE_HEIGHT: f32 = 18.;
/// When the answer is shown, the bats line up to be counted, one in this many milliseconds.
const ROLL_CALL: u32 = 110;

pub fn plugin(app: &mut App) {
    app.add_party_game::<BatCount, _, _>(&INFO, board, answer);
}

fn board((game, seats, candles): (Res<Current<BatCount>>, Seats, Candles)) -> Widget {
    let (width, waited) = ((candles.theme.canvas.x - 6.).min(340.), game.party().waited());
    let shade = fill(Color::srgba(0.03, 0.01, 0.08, 0.6)).style(|node| {
        (node.overflow, node.flex_wrap) = (Overflow::clip(), FlexWrap::Wrap);
        (node.justify_content, node.align_content) = (JustifyContent::Center, AlignContent::Center);
    });
    let room = shade.key("room").gap(3.).size(width, LANE_HEIGHT * f32::from(LANES) + 8.).silent();
    let room = match game.stage() {
        Stage::Flying => {
            let flyers = game.flyers().iter().enumerate();
            room.children(
                flyers.map(|(place, it)| flyer(it, waited, width, &candles.theme).key(place)),
            )
        }
        Stage::Shown => room.children((1..=game.bats()).map(|number| {
            let has_come = candles.theme.reduced_motion || waited >= u32::from(number) * ROLL_CALL;
            let bat = sprite(sprites::FLYING_BAT).frame(candles.clock.every(1));
            let count = heading(if has_come { number.to_string() } else { " ".into() }).one_line();
            let bat = bat.tint(if has_come { Color::WHITE } else { Color::NONE });
            column().key(format!("bat {number}")).gap(1.).children([bat, count])
        })),
        Stage::Warning => room.child(sprite(sprites::FLYING_BAT).frame(candles.clock.every(1))),
        Stage::Picking => room.child(words("?", TextStyle::Huge).ink(Ink::Yellow).one_line()),
    };
    let turn = seats.awaited(&**game).filter(|_| seats.line_up.shares_device);
    let flight = count_sign(t!("bats-flight", number = game.flight(), all = FLIGHTS.len()));
    let signs =
        row().wrapping().children([news_sign(news(&game), Ink::Bone, turn, &seats), flight]);
    let flame_of = |number| match game.stage() {
        Stage::Picking => Flame::Lit,
        Stage::Shown if number == game.bats() => Flame::Fierce,
        _ => Flame::Out,
    };
    party_board([room, signs, candles.rows(TOP, flame_of)])
}

/// With reduced motion a flyer does not cross the room, but hangs in it for as long.
fn flyer(flyer: &Flyer, waited: u32, width: f32, theme: &Theme) -> Widget {
    let picture = if flyer.is_ghost { sprites::FLYING_GHOST } else { sprites::FLYING_BAT };
    let crossed = (waited as f32 - flyer.enters as f32) / CROSSING as f32;
    let (size, is_in) = (picture.size().x, (0.0..1.).contains(&crossed));
    let (along, bob, frame) = match theme.reduced_motion {
        true => (0.1 + (flyer.enters % 1500) as f32 / 1900., 0., 0),
        false => (crossed, (crossed * 14.).sin() * 3., (waited + flyer.enters) as usize / 90),
    };
    let along = if flyer.flies_left && !theme.reduced_motion { 1. - along } else { along };
    let x = if is_in { along * (width + size) - size } else { -2. * size };
    let frame = if is_in { frame } else { 0 };
    sprite(picture).frame(frame).at(0., 4. + f32::from(flyer.lane) * LANE_HEIGHT).nudge(x, bob)
}

fn news(game: &BatCount) -> Phrase {
    let has_ghosts = game.flyers().iter().any(|flyer| flyer.is_ghost);
    match game.stage() {
        Stage::Warning | Stage::Flying if has_ghosts => t!("bats-not-ghosts"),
        Stage::Warning | Stage::Flying => t!("bats-count"),
        Stage::Picking => t!("bats-ask"),
        Stage::Shown => t!("bats-answer", count = game.bats()),
    }
}

fn answer(
    mut events: MessageReader<Happened<Event>>,
    game: Res<Current<BatCount>>,
    mut feedback: PartyFeedback,
) {
    for event in events.read() {
        match **event {
            Event::Began(_) => _ = feedback.sound(sounds::COUNT).call_out(news(&game)),
            Event::Entered(flyer) => {
                let cry = if flyer.is_ghost { sounds::MOAN } else { sounds::SQUEAK };
                let pan = if flyer.flies_left { 0.6 } else { -0.6 };
                feedback.play(Sound { pan, ..Sound::new(cry) });
            }
            Event::Asked => {
                feedback.sound(sounds::GO).say(news(&game));
                feedback.say_whose_turn(&**game);
            }
            Event::Picked(seat) => {
                feedback.sound(sounds::READY);
                feedback.say_of(seat, t!("party-ready"));
                feedback.say_whose_turn(&**game);
            }
            Event::Shown => tell_results(&game, &mut feedback),
        }
    }
}

fn tell_results(game: &BatCount, feedback: &mut PartyFeedback) {
    let results: Vec<_> = (feedback.seats.line_up.taken())
        .filter_map(|seat| Some((seat, game.result(seat)?)))
        .collect();
    let is_anyone_exact = results.iter().any(|(_, (count, _))| *count == game.bats());
    feedback.sound(if is_anyone_exact { sounds::PATTERN } else { sounds::CACKLE }).say(news(game));
    for (seat, (count, points)) in results {
        feedback.say_of(seat, t!("bats-result", count = count, points = points));
        if points > 0 {
            let at = feedback.place_of(count);
            feedback.effects.sparks(at, 8);
            feedback.effects.popup(
                at + Vec2::Y * 14.,
                t!("points-won", points = points),
                Ink::Yellow,
            );
        }
    }
}
