//! Cursed: take turns to guess, and hope not to name the cursed number.

pub mod rules;
#[cfg(test)]
mod tests;

use super::{
    super::{
        input::{self, Draft},
        rules::typed,
    },
    candles::{self, Candles, Flame},
};
use crate::{
    audio::ExtraVoices,
    board::{AddPartyGame, Chose, PartyFeedback, Rumble, news_sign, party_board, step_and_press},
    catalogue::PartyInfo,
    prelude::*,
    round::Board,
};
use rules::{Choice, Cursed, Event, TOP};

static INFO: PartyInfo = PartyInfo {
    mode: &rules::MODE,
    title: || t!("cursed-title"),
    blurb: || t!("cursed-blurb"),
    diagram: sprites::HOW_CURSED,
    help: || t!("cursed-help"),
    picture: sprites::MODE_PARTY_CURSED,
    controls: step_and_press,
    practice: candles::practice,
    is_at_once: false,
};

/// As the numbers left fall to each of these, a voice joins the music. At the last, the candles
/// flare.
const TIGHT: [usize; 2] = [16, 6];

pub fn plugin(app: &mut App) {
    let is_on = in_state(Playing::On(Board::Party(rules::MODE.id)));
    app.add_party_game::<Cursed, _, _>(&INFO, board, answer)
        .add_systems(Respond, input::edit_guess.in_set(RoundSystems::Input).run_if(is_on));
}

fn tightness(cursed: &Cursed) -> usize {
    TIGHT.iter().filter(|&&few| cursed.range().len() <= few).count()
}

fn board(
    (cursed, seats, draft): (Res<Current<Cursed>>, Seats, Res<Draft>),
    candles: Candles,
) -> Widget {
    let (pose, ink, named) = match cursed.news() {
        Event::Cursed(_, number) => (sprites::GHOST_LAUGH, Ink::Red, Some(number)),
        Event::TooLow(..) => (sprites::GHOST_HIGHER, Ink::Green, None),
        Event::TooHigh(..) => (sprites::GHOST_LOWER, Ink::Blue, None),
        Event::Hidden | Event::Passed(_) => (sprites::GHOST, Ink::Bone, None),
    };
    let news = text(tell(cursed.news(), &seats)).ink(ink).style(|node| node.flex_shrink = 1.);
    let turn = match (cursed.turn(), cursed.news()) {
        (Some(seat), _) => {
            Some(news_sign(ask(seat, &cursed, &seats), Ink::Bone, Some(seat), &seats))
        }
        (None, Event::Cursed(seat, _)) => Some(
            news_sign(t!("cursed-others-score"), Ink::Bone, Some(seat), &seats)
                .pad(5., 0.)
                .child(sprite(sprites::CURSE).frame(candles.clock.every(1))),
        ),
        _ => None,
    };
    let aside = candles.aside().child(plaque().pad(5., 2.).child(news)).child(turn);

    let pass = seats.line_up.people().any(|seat| seats.line_up.is_helped(seat)).then(|| {
        blank_button("pass", t!("cursed-pass"))
            .choosing(Choice::Pass)
            .enabled(cursed.turn().is_some_and(|seat| cursed.can_pass(seat)))
            .children([sprite(sprites::ICON_HELPING), text(t!("cursed-pass")).one_line()])
    });
    let field = input::guess_field(&draft.shown(), &candles.theme).on_press(run(guess_as_typed));
    let lit = if tightness(&cursed) == TIGHT.len() { Flame::Fierce } else { Flame::Lit };
    party_board([
        row().children([candles.ghost(pose, named), aside]),
        candles.rows(TOP, |number| if cursed.range().contains(&number) { lit } else { Flame::Out }),
        row().key("entry").child(field).child(pass),
    ])
}

/// Text that is no candle's number is sent as a guess out of range, to be refused as one.
fn guess_as_typed(mut draft: ResMut<Draft>, mut choices: MessageWriter<Chose>) {
    let guess = typed::read(&std::mem::take(&mut *draft).typed).ok();
    choices.write(Chose(guess.filter(|it| (1..=TOP).contains(it)).unwrap_or(TOP + 1).into()));
}

fn ask(seat: usize, cursed: &Cursed, seats: &Seats) -> Phrase {
    let name = seats.name(seat);
    match cursed.range().into_inner() {
        (low, high) if low == high => t!("cursed-ask-last", name = name, number = low),
        (low, high) => t!("cursed-ask", name = name, low = low, high = high),
    }
}

fn tell(news: Event, seats: &Seats) -> Phrase {
    let of = |seat, news: Phrase| t!("cards-seat-news", name = seats.name(seat), news = news.text);
    match news {
        Event::Hidden => t!("cursed-hidden"),
        Event::TooLow(seat, guess) => of(seat, t!("number-too-low", guess = guess)),
        Event::TooHigh(seat, guess) => of(seat, t!("number-too-high", guess = guess)),
        Event::Passed(seat) => t!("cursed-passed", name = seats.name(seat)),
        Event::Cursed(seat, guess) => t!("cursed-named", name = seats.name(seat), number = guess),
    }
}

fn answer(
    mut events: MessageReader<Happened<Event>>,
    (cursed, mut voices, mut draft): (Res<Current<Cursed>>, ResMut<ExtraVoices>, ResMut<Draft>),
    mut feedback: PartyFeedback,
) {
    voices.0 = if cursed.turn().is_some() { tightness(&cursed) } else { 0 };
    let dread = (1. - cursed.range().len() as f32 / f32::from(TOP)).powi(4);
    let has_news = !events.is_empty();
    for event in events.read() {
        let rising = |name| Sound { rate: 1. + f64::from(dread) / 2., ..Sound::new(name) };
        let news = tell(**event, &feedback.seats);
        feedback.say(news);
        match **event {
            Event::Hidden => feedback.sound(sounds::CACKLE),
            Event::TooLow(..) => feedback.play(rising(sounds::TOO_LOW)).sound(sounds::SNUFF),
            Event::TooHigh(..) => feedback.play(rising(sounds::TOO_HIGH)).sound(sounds::SNUFF),
            Event::Passed(_) => feedback.sound(sounds::READY),
            Event::Cursed(seat, _) => {
                feedback.shake(seat, Rumble::Dread(1.));
                feedback.sound(sounds::CURSE)
            }
        };
    }
    if let Some(seat) = cursed.turn().filter(|_| has_news) {
        *draft = default();
        let question = ask(seat, &cursed, &feedback.seats);
        feedback.say(question);
        feedback.shake(seat, Rumble::Dread(dread * 0.8));
    }
}
