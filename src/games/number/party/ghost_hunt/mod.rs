//! Ghost Hunt: everyone guesses at once, to corner the ghost together.

pub mod rules;
#[cfg(test)]
mod tests;

use super::candles::{self, Candles, Flame};
use crate::{
    audio::ExtraVoices,
    board::{
        AddPartyGame, PartyFeedback, count_sign, news_sign, party_board, stars, step_and_press,
    },
    catalogue::PartyInfo,
    prelude::*,
    round::party::Contest,
};
use rules::{Event, FINDS_PER_STAR, GhostHunt, SECRETS, Stage};

static INFO: PartyInfo = PartyInfo {
    mode: &rules::MODE,
    title: || t!("hunt-title"),
    blurb: || t!("hunt-blurb"),
    diagram: sprites::HOW_GHOST_HUNT,
    help: || t!("hunt-help"),
    picture: sprites::MODE_PARTY_GHOST_HUNT,
    controls: step_and_press,
    practice: candles::practice,
    is_at_once: true,
};

pub fn plugin(app: &mut App) {
    app.add_party_game::<GhostHunt, _, _>(&INFO, board, answer);
}

fn board((hunt, seats, candles): (Res<Current<GhostHunt>>, Seats, Candles)) -> Widget {
    let (pose, ink, secret) = match hunt.stage() {
        Stage::Guessing | Stage::Suspense => (sprites::GHOST, Ink::Bone, None),
        Stage::Found(secret) => (sprites::GHOST_HAPPY, Ink::Green, Some(secret)),
        Stage::Escaped(secret) => (sprites::GHOST_LAUGH, Ink::Red, Some(secret)),
    };
    let turn = seats.awaited(&**hunt).filter(|_| seats.line_up.shares_device);
    // A netted ghost stands for a find that is waiting for a second, to make a star.
    let netted = (0..hunt.found() % FINDS_PER_STAR).map(|_| sprite(sprites::GHOST_TRAP).frame(2));
    let number = count_sign(t!("hunt-ghost", number = hunt.number(), all = SECRETS));
    let signs = column().gap(0.).children([number, count_sign(volleys(&hunt))]);
    let counts = row().wrapping().children([signs, stars(hunt.points(0))]).children(netted);
    let aside = candles.aside().children([counts, news_sign(news(&hunt), ink, turn, &seats)]);
    let lit = if hunt.volleys_left() > 1 { Flame::Lit } else { Flame::Fierce };
    party_board([
        row().children([candles.ghost(pose, secret), aside]),
        candles.rows(hunt.top(), |it| if hunt.range().contains(&it) { lit } else { Flame::Out }),
    ])
}

fn volleys(hunt: &GhostHunt) -> Phrase {
    t!("hunt-volleys-left", count = hunt.volleys_left())
}

fn news(hunt: &GhostHunt) -> Phrase {
    let (low, high) = hunt.range().into_inner();
    match hunt.stage() {
        Stage::Guessing | Stage::Suspense => t!("hunt-ask", low = low, high = high),
        Stage::Found(number) => t!("hunt-found", number = number),
        Stage::Escaped(number) => t!("hunt-escaped", number = number),
    }
}

fn answer(
    mut events: MessageReader<Happened<Event>>,
    (hunt, mut voices): (Res<Current<GhostHunt>>, ResMut<ExtraVoices>),
    mut feedback: PartyFeedback,
) {
    voices.0 = if hunt.volleys_left() == 1 { 2 } else { 0 };
    for event in events.read() {
        match **event {
            Event::Hidden(_) => {
                _ = feedback.sound(sounds::MOAN).say(news(&hunt)).say(volleys(&hunt))
            }
            Event::Placed(seat, guess) => {
                feedback.sound(sounds::READY);
                feedback.say_of(seat, Phrase { id: "guess", text: guess.to_string() });
            }
            Event::AllPlaced => _ = feedback.sound(sounds::DRUMROLL),
            Event::Narrowed => {
                feedback.sound(sounds::VOLLEY).sound(sounds::SNUFF);
                feedback.say(news(&hunt)).say(volleys(&hunt));
            }
            Event::Found(number) => {
                let at = feedback.place_of(number) + Vec2::Y * 26.;
                feedback.effects.sign(at, sprite(sprites::GHOST_TRAP).frame(2), 2.4);
                feedback.effects.sparks(at, 16);
                feedback.sound(sounds::TRAP).say(news(&hunt));
                if hunt.found().is_multiple_of(FINDS_PER_STAR) {
                    feedback.celebrate_star();
                }
            }
            Event::Escaped(_) => _ = feedback.sound(sounds::CACKLE).say(news(&hunt)),
        }
        feedback.say_whose_turn(&**hunt);
    }
}
