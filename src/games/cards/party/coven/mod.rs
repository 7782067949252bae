//! Coven: everyone calls the same card in secret, to grow a pot of their own.

pub mod rules;
#[cfg(test)]
mod tests;

use bevy::prelude::KeyCode::*;

use super::super::{
    animation::{self, Dealt},
    input::{self, BANK, HIGHER, LOWER},
    report,
    rules::{Call, Card, Move},
    scene::{self, TurningCard},
};
use crate::{
    audio::SoundId,
    board::{AddPartyGame, PartyFeedback, Rumble, count_sign, party_board},
    catalogue::PartyInfo,
    input::{
        Action,
        Control::{Pad, Place},
    },
    prelude::*,
    round::{
        Rules,
        party::{Contest, SEATS, SeatIndex},
    },
    text,
    ui::{MultiplayerInput, PromptPart::*},
};
use rules::{Coven, Event, Fate, ROW_LENGTH};

static INFO: PartyInfo = PartyInfo {
    mode: &rules::MODE,
    title: || t!("coven-title"),
    blurb: || t!("coven-blurb"),
    diagram: sprites::HOW_COVEN,
    help: || t!("coven-help"),
    picture: sprites::MODE_PARTY_COVEN,
    controls,
    practice,
    is_at_once: true,
};

/// While calls are secret there is no focus to move, so every call lies in a direction.
#[rustfmt::skip]
static DIRECTIONS: [(Move, IVec2, Action); 3] = [
    (Move::Call(Call::Higher), IVec2::NEG_Y, Action { id: "coven_higher", label: HIGHER.label, defaults: &[Place(Numpad8)] }),
    (Move::Call(Call::Lower), IVec2::Y, Action { id: "coven_lower", label: LOWER.label, defaults: &[Place(Numpad2)] }),
    (Move::Bank, IVec2::X, Action { id: "coven_bank", label: BANK.label, defaults: &[Place(ArrowRight), Place(Numpad6), Pad(GamepadButton::DPadRight)] }),
];

pub fn plugin(app: &mut App) {
    app.add_party_game::<Coven, _, _>(
        &INFO,
        board,
        (answer, animation::turn_card::<Coven>).chain(),
    );
}

fn practice(_: &Theme) -> Widget {
    let buttons = DIRECTIONS.iter().map(|(play, _, keys)| {
        let (action, icon) = input::sign(*play);
        let button = blank_button("", (action.label)()).shortcut(action).shortcut(keys);
        button.choosing(*play).size(30., 24.).child(sprite(icon))
    });
    row().pad(0., 8.).children(buttons)
}

impl Dealt for Coven {
    fn face_up(&self) -> Card {
        self.face()
    }

    fn was_called_wrong(&self) -> bool {
        (0..SEATS).any(|seat| matches!(self.caller(seat).fate, Some(Fate::Wrong { .. })))
    }
}

fn controls(device: Device) -> Vec<PromptPart> {
    match device {
        Device::Keypad => vec![
            Show(sprites::KEY_UP, t!("key-up")),
            Show(sprites::KEY_DOWN, t!("key-down")),
            Show(sprites::KEY_RIGHT, t!("key-right")),
        ],
        Device::Pad(_) | Device::Keyboard => vec![Do(&HIGHER), Do(&LOWER), Do(&BANK)],
        _ => vec![Point],
    }
}

fn board(
    (coven, seats, multiplayer): (Res<Current<Coven>>, Seats, Res<MultiplayerInput>),
    (theme, outfit, clock): (Res<Theme>, Res<Outfit>, Res<SceneryClock>),
) -> Widget {
    let row_number = t!("coven-row", row = coven.row(), rows = coven.rows());
    let cards = scene::cards(&row_number, &outfit)
        .says(text::sentences([&*report::face_up(coven.face()), &*row_number]));
    let witch = if coven.was_called_wrong() { sprites::WITCH_GLAD } else { sprites::WITCH };
    let card_number = t!("coven-card", number = coven.cards_in_row() + 1, all = ROW_LENGTH);
    let card_number =
        (!coven.has_first_rules() && !coven.is_over()).then(|| count_sign(card_number));
    let witch = column().gap(1.).child(card_number).child(sprite(witch).frame(clock.every(2)));
    let table = row()
        .gap(if theme.is_narrow() { 2. } else { 14. })
        .style(|node| node.align_items = AlignItems::End)
        .children([cards.key("cards"), witch]);
    let places = seats.line_up.taken().map(|seat| place(seat, &coven, &seats, &theme));
    let is_anyones_move = seats.line_up.people().any(|seat| coven.waits_for(seat));
    let buttons = DIRECTIONS.iter().map(|(play, way, keys)| {
        let button = input::move_button(*play, &theme).choosing(*play).enabled(is_anyones_move);
        if multiplayer.at_once { button.aimed_at(*way).shortcut(keys) } else { button }
    });
    party_board([
        table,
        row().key("places").gap(2.).wrapping().children(places),
        plaque().pad(5., 2.).child(text(ask(&coven, &seats)).style(|it| it.flex_shrink = 1.)),
        input::button_row(&theme).children(buttons),
    ])
}

/// Says whose move it is.
fn ask(coven: &Coven, seats: &Seats) -> Phrase {
    let awaited: Vec<_> = seats.line_up.taken().filter(|&seat| coven.waits_for(seat)).collect();
    match awaited[..] {
        [] => t!("party-round-over"),
        [seat] => t!("coven-ask-one", name = seats.name(seat)),
        _ if seats.is_shared() => t!("cards-question"),
        _ => t!("coven-ask-all"),
    }
}

/// Shows a seat's pot, and its call or what came of the last one.
fn place(seat: SeatIndex, coven: &Coven, seats: &Seats, theme: &Theme) -> Widget {
    let caller = coven.caller(seat);
    let sign = |call| input::sign(Move::Call(call)).1;
    let (icon, words_for_it, ink) = match (coven.open_choice(seat), caller.fate) {
        (Some(choice), _) => (input::sign(choice).1, report::move_name(choice), Ink::Bone),
        _ if coven.is_ready(seat) => (sprites::ICON_CHECK, t!("party-ready"), Ink::Bone),
        (_, Some(Fate::Right { call, points, is_alone: true })) => {
            (sign(call), t!("coven-alone", points = points), Ink::Yellow)
        }
        (_, Some(Fate::Right { call, points, .. })) => {
            (sign(call), t!("points-won", points = points), Ink::Green)
        }
        (_, Some(Fate::Wrong { call, .. })) => (sign(call), t!("coven-wrong"), Ink::Red),
        (_, Some(Fate::Forgiven { .. })) => (sprites::ICON_HELPING, t!("coven-saved"), Ink::Green),
        (_, Some(Fate::Aside { call, is_right: true })) => {
            (sign(call), t!("points-won", points = 1), Ink::Green)
        }
        (_, Some(Fate::Rescued { points, .. })) => {
            (sprites::ICON_HELPING, t!("points-won", points = points), Ink::Yellow)
        }
        (_, Some(Fate::Banked { points })) => {
            (sprites::ICON_BANK, t!("points-won", points = points), Ink::Yellow)
        }
        _ if caller.is_in => (sprites::ICON_MORE, t!("coven-in"), Ink::Quiet),
        _ => (sprites::ICON_CROSS, t!("coven-out"), Ink::Quiet),
    };
    let pot = named_value(&t!("cards-pot"), &caller.pot.to_string());
    let state = match caller.is_in {
        true if coven.is_ready(seat) => words_for_it.clone(),
        true => t!("coven-in"),
        false => t!("coven-out"),
    };
    let (stake, stake_ink) = match caller.is_in || coven.has_first_rules() {
        true => (pot, Ink::Yellow),
        false => (t!("coven-aside"), Ink::Quiet),
    };
    let lines = [
        words(&*stake, TextStyle::Stamp).ink(stake_ink).one_line(),
        row().gap(1.).children([
            row().size(13., 13.).child(sprite(icon)),
            words(words_for_it, TextStyle::Stamp).ink(ink).one_line(),
        ]),
    ];
    (seats.card(seat, coven.waits_for(seat)))
        .key(seat)
        .style(|node| node.min_width = px(if theme.is_narrow() { 84 } else { 76 }))
        .children([seats.face(seat).small(), column().gap(1.).children(lines)])
        .says(text::list([seats.title(seat), stake.text, state.text]))
}

fn answer(
    mut events: MessageReader<Happened<Event>>,
    mut card: Single<&mut Tween, With<TurningCard>>,
    (coven, settings): (Res<Current<Coven>>, Res<ActiveSettings>),
    mut feedback: PartyFeedback,
) {
    let (mut heard, has_news) = (Vec::new(), !events.is_empty());
    for event in events.read() {
        match **event {
            // Every call has the same sound, so that it gives none away.
            Event::Chose(seat, choice) => {
                feedback.sound(sounds::READY);
                feedback.say_of(seat, choice.map_or(t!("party-ready"), report::move_name));
            }
            Event::Turned(turned) => {
                card.play(&settings);
                feedback.sound(sounds::FLIP).say(report::face_up(turned));
            }
            Event::Settled(seat, fate) => {
                let (news, sound) = tell(fate);
                heard.extend(sound.filter(|sound| !heard.contains(sound)));
                feedback.say_of(seat, news);
                match fate {
                    Fate::Wrong { .. } => feedback.shake(seat, Rumble::Thud),
                    Fate::Right { is_alone: true, .. } => feedback.effects.shower(),
                    _ => {}
                }
            }
            Event::RowBegan(row) => {
                feedback.sound(sounds::SHUFFLE).say(t!(
                    "coven-row",
                    row = row,
                    rows = coven.rows()
                ));
            }
        }
    }
    heard.into_iter().for_each(|sound| _ = feedback.sound(sound));
    if has_news && coven.is_open() {
        let question = ask(&coven, &feedback.seats);
        feedback.say(question);
    }
}

/// Returns the words for what became of a seat's call, and its sound. A call from outside the row
/// has none.
fn tell(fate: Fate) -> (Phrase, Option<SoundId>) {
    let word = |call| report::move_name(Move::Call(call)).text;
    let right = |call, points: i32| t!("cards-right", call = word(call), points = points);
    let wrong = |call| t!("cards-wrong", call = word(call));
    match fate {
        Fate::Right { call, points, is_alone: true } => {
            (right(call, points), Some(sounds::PATTERN))
        }
        Fate::Right { call, points, .. } => (right(call, points), Some(sounds::RIGHT)),
        Fate::Wrong { call, lost: 0 } => (wrong(call), Some(sounds::WRONG)),
        Fate::Wrong { call, lost } => {
            (t!("cards-wrong-pot", call = word(call), lost = lost), Some(sounds::WRONG))
        }
        Fate::Forgiven { call } => (t!("coven-forgiven", call = word(call)), Some(sounds::RIGHT)),
        Fate::Banked { points } | Fate::Rescued { points, .. } => {
            (t!("cards-banked", points = points), Some(sounds::BANK))
        }
        Fate::Aside { call, is_right } => {
            (if is_right { right(call, 1) } else { wrong(call) }, None)
        }
    }
}
