//! The cursed number's board: fifty candles, which burn fiercer as they grow fewer.

use super::{
    candles::CandleButton,
    input::{self, Draft, EntryButton},
    rules::{
        cursed::{Choice, Cursed, Event, MODE, Refusal, TOP},
        typed,
    },
};
use crate::{
    audio::ExtraVoices,
    board::{AddBoard, Rumble},
    catalogue::PartyInfo,
    input::action::CONFIRM,
    prelude::*,
    round::{Board, party::PartyMove},
    ui::{Focus, PromptPart::*},
};

pub const INFO: PartyInfo = PartyInfo {
    mode: &MODE,
    title: || t!("cursed-title"),
    blurb: || t!("cursed-blurb"),
    diagram: sprites::HOW_CURSED,
    help: || t!("cursed-help"),
    picture: sprites::MODE_PARTY_CURSED,
    controls,
    is_at_once: false,
};

const PLAYING: Playing = Playing::On(Board::Party(MODE.id));
const IN_A_ROW: usize = 10;
/// As the numbers left fall to each of these, a voice joins the music. At the last, the candles
/// flare.
const TIGHT: [usize; 2] = [16, 6];

pub fn plugin(app: &mut App) {
    let read_input = (input::edit_guess, guess);
    app.register_rules::<Cursed>()
        .add_board(PLAYING, board)
        .add_systems(Respond, read_input.in_set(RoundSystems::Input).run_if(in_state(PLAYING)))
        .add_systems(Present, answer_guesses.in_set(RoundSystems::Show).run_if(in_state(PLAYING)));
}

#[derive(Component)]
struct PassButton;

fn controls(device: Device) -> Vec<PromptPart> {
    match device {
        Device::Pad(_) => vec![Show(sprites::PAD_DPAD, t!("number-hint-dpad")), Do(&CONFIRM)],
        Device::Keyboard | Device::Keypad => vec![Say(t!("cursed-type")), Do(&CONFIRM)],
        _ => vec![Point],
    }
}

fn tightness(cursed: &Cursed) -> usize {
    TIGHT.iter().filter(|&&few| cursed.range().len() <= few).count()
}

fn board(
    (cursed, seats, draft): (Res<Current<Cursed>>, Seats, Res<Draft>),
    (theme, clock): (Res<Theme>, Res<SceneryClock>),
) -> Widget {
    let (pose, ink) = match cursed.news() {
        Event::Cursed(..) => (sprites::GHOST_LAUGH, Ink::Red),
        Event::TooLow(..) => (sprites::GHOST_HIGHER, Ink::Green),
        Event::TooHigh(..) => (sprites::GHOST_LOWER, Ink::Blue),
        Event::Hidden | Event::Passed(_) => (sprites::GHOST, Ink::Bone),
    };
    let shrinking = |node: &mut Node| node.flex_shrink = 1.;
    let news = tell(cursed.news(), |seat| seats.name(seat));
    let news = plaque().pad(5., 2.).child(text(news).ink(ink).style(shrinking));
    let turn = match (cursed.turn(), cursed.news()) {
        (Some(seat), _) => {
            let words = text(ask(&seats.name(seat), &cursed)).style(shrinking);
            Some(seat_card(seat, true).children([badge(seat), words]))
        }
        (None, Event::Cursed(seat, _)) => {
            let curse = sprite(sprites::CURSE).frame(clock.every(1));
            let words = text(t!("cursed-others-score")).style(shrinking);
            Some(seat_card(seat, true).pad(4., 0.).children([badge(seat), curse, words]))
        }
        _ => None,
    };
    let turn = turn.map(|turn| turn.key("turn").style(|node| node.max_width = percent(100)));
    let aside = column().gap(2.).width(theme.measure(28.).min(theme.canvas.x - 66.));
    let scene = row().children([ghost(pose, &cursed, &clock), aside.child(news).child(turn)]);

    let can_pass = cursed.turn().is_some_and(|seat| cursed.can_pass(seat));
    let pass = seats.line_up.people().any(|seat| seats.line_up.is_helped(seat)).then(|| {
        blank_button("pass", t!("cursed-pass"))
            .game_move()
            .enabled(can_pass)
            .with(PassButton)
            .children([sprite(sprites::ICON_HELPING), text(t!("cursed-pass")).one_line()])
    });
    let entry = row().key("entry").child(input::guess_field(&draft.shown(), &theme)).child(pass);
    let numbers: Vec<_> = (1..=TOP).collect();
    let width = ((theme.canvas.x - 6.) / IN_A_ROW as f32).floor().min(theme.target.max(26.));
    let candles = numbers.chunks(IN_A_ROW).map(|numbers| {
        row().gap(0.).children(numbers.iter().map(|&it| candle(it, width, &cursed, &clock)))
    });
    column()
        .full_width()
        .grow()
        .gap(1.)
        .style(|node| node.justify_content = JustifyContent::SpaceEvenly)
        .children([scene, column().key("candles").gap(0.).children(candles), entry])
}

/// Returns the ghost, whose card turns over when the cursed number is named.
fn ghost(pose: SpriteId, cursed: &Cursed, clock: &SceneryClock) -> Widget {
    let named = if let Event::Cursed(_, number) = cursed.news() { Some(number) } else { None };
    let number =
        named.map(|it| words(it.to_string(), TextStyle::Carved).ink(Ink::Night).one_line());
    let card = sprite(sprites::GHOST_CARD).frame(named.is_some().into()).at(12., 31.);
    let number = row().size(32., 16.).at(12., 34.).child(number);
    sprite(pose).frame(clock.every(1)).children([card, number]).silent()
}

fn candle(number: u8, width: f32, cursed: &Cursed, clock: &SceneryClock) -> Widget {
    const OUT: usize = 4;
    let is_lit = cursed.range().contains(&number);
    let flicker =
        (clock.every(if tightness(cursed) > 0 { 1 } else { 2 }) + usize::from(number)) % 2;
    let frame =
        if is_lit { flicker + 2 * usize::from(tightness(cursed) == TIGHT.len()) } else { OUT };
    let ink = if is_lit { Ink::Night } else { Ink::Quiet };
    let numeral = row()
        .size(width, 11.)
        .at((16. - width) / 2., 9.)
        .child(words(number.to_string(), TextStyle::Stamp).ink(ink).one_line());
    row()
        .size(width, 21.)
        .pressable(number, number.to_string())
        .detail(if is_lit { t!("number-lit") } else { t!("number-out") })
        .game_move()
        .first(number == TOP / 2)
        .with(CandleButton(number))
        .child(sprite(sprites::PARTY_CANDLE).frame(frame).child(numeral))
}

fn ask(name: &str, cursed: &Cursed) -> Phrase {
    match cursed.range().into_inner() {
        (low, high) if low == high => t!("cursed-ask-last", name = name, number = low),
        (low, high) => t!("cursed-ask", name = name, low = low, high = high),
    }
}

fn tell(news: Event, name: impl Fn(usize) -> String) -> Phrase {
    let of = |seat, news: Phrase| t!("cards-seat-news", name = name(seat), news = news.text);
    match news {
        Event::Hidden => t!("cursed-hidden"),
        Event::TooLow(seat, guess) => of(seat, t!("number-too-low", guess = guess)),
        Event::TooHigh(seat, guess) => of(seat, t!("number-too-high", guess = guess)),
        Event::Passed(seat) => t!("cursed-passed", name = name(seat)),
        Event::Cursed(seat, guess) => t!("cursed-named", name = name(seat), number = guess),
    }
}

fn guess(
    mut presses: MessageReader<Pressed>,
    buttons: Query<AnyOf<(&CandleButton, &EntryButton, &PassButton)>>,
    (cursed, seats, mut draft): (Res<Current<Cursed>>, Seats, ResMut<Draft>),
    mut moves: Moves<Cursed>,
) {
    for &press @ Pressed { entity, device } in presses.read() {
        let choice = match buttons.get(entity) {
            Ok((Some(candle), ..)) => Some(Choice::Guess(candle.0)),
            Ok((_, Some(_), _)) => typed::read(&draft.typed).ok().map(Choice::Guess),
            Ok(_) => Some(Choice::Pass),
            Err(_) => continue,
        };
        *draft = default();
        let holds =
            |seat: usize| seats.devices[seat].map(Device::whole) == Some(device.seated().whole());
        match (cursed.turn().filter(|&seat| seats.is_shared() || holds(seat)), choice) {
            (Some(seat), Some(choice)) => moves.make(PartyMove::Choose(seat, choice), press),
            (Some(_), None) => moves.refuse(Refusal::OutOfRange),
            (None, _) => moves.refuse(Refusal::NotNow),
        }
    }
}

fn answer_guesses(
    mut events: MessageReader<Happened<Event>>,
    mut refusals: MessageReader<Refused<Refusal>>,
    (cursed, seats): (Res<Current<Cursed>>, Seats),
    (mut voices, mut focus): (ResMut<ExtraVoices>, ResMut<Focus>),
    mut feedback: Feedback,
) {
    voices.0 = if cursed.turn().is_some() { tightness(&cursed) } else { 0 };
    let dread = 1. - cursed.range().len() as f32 / f32::from(TOP);
    let question = cursed.turn().map(|seat| ask(&seats.title(seat), &cursed));
    for _ in refusals.read() {
        feedback.sound(sounds::REFUSE).say(question.clone().unwrap_or(t!("not-your-turn")));
    }
    let has_news = !events.is_empty();
    for event in events.read() {
        let rising = |name| Sound { rate: 1. + f64::from(dread.powi(4)) / 2., ..Sound::new(name) };
        feedback.say(tell(**event, |seat| seats.title(seat).into()));
        match **event {
            Event::Hidden => feedback.sound(sounds::CACKLE),
            Event::TooLow(..) => feedback.play(rising(sounds::TOO_LOW)).sound(sounds::SNUFF),
            Event::TooHigh(..) => feedback.play(rising(sounds::TOO_HIGH)).sound(sounds::SNUFF),
            Event::Passed(_) => feedback.sound(sounds::READY),
            Event::Cursed(seat, _) => {
                feedback.sound(sounds::CURSE).rumble_in(seats.devices[seat], Rumble::Dread(1.))
            }
        };
    }
    if let Some((seat, question)) = cursed.turn().zip(question).filter(|_| has_news) {
        // Every turn sets out from a candle that is lit.
        focus.move_to(&cursed.range().start().midpoint(*cursed.range().end()).to_string());
        feedback.say(question);
        if seats.line_up.is_person(seat) {
            feedback.rumble_in(seats.devices[seat], Rumble::Dread(dread.powi(4) * 0.8));
        }
    }
}
