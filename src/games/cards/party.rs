//! The coven's board: one card for all, and a place for each seat's pot and call.

use bevy::prelude::KeyCode::*;

use super::{
    animation::{self, Dealt},
    input::{self, BANK, HIGHER, LOWER, MoveButton},
    report,
    rules::{
        Call, Card, Move,
        coven::{Coven, Event, Fate, MODE, ROWS, Refusal},
    },
    scene::{self, TurningCard},
};
use crate::{
    board::{AddBoard, Rumble},
    catalogue::PartyInfo,
    input::{
        Action,
        Control::{Pad, Place},
    },
    prelude::*,
    round::{
        Board, Rules,
        party::{Contest, PartyMove, SEATS, SeatIndex},
    },
    text,
    ui::{MultiplayerInput, PromptPart::*},
};

pub const INFO: PartyInfo = PartyInfo {
    mode: &MODE,
    title: || t!("coven-title"),
    blurb: || t!("coven-blurb"),
    diagram: sprites::HOW_COVEN,
    help: || t!("coven-help"),
    picture: sprites::MODE_PARTY_COVEN,
    controls,
    is_at_once: true,
};

const PLAYING: Playing = Playing::On(Board::Party(MODE.id));

/// While calls are secret there is no focus to move, so every call lies in a direction.
#[rustfmt::skip]
static DIRECTIONS: [(Move, IVec2, Action); 3] = [
    (Move::Call(Call::Higher), IVec2::NEG_Y, Action { id: "coven_higher", label: HIGHER.label, defaults: &[Place(Numpad8)] }),
    (Move::Call(Call::Lower), IVec2::Y, Action { id: "coven_lower", label: LOWER.label, defaults: &[Place(Numpad2)] }),
    (Move::Bank, IVec2::X, Action { id: "coven_bank", label: BANK.label, defaults: &[Place(ArrowRight), Place(Numpad6), Pad(GamepadButton::DPadRight)] }),
];

pub fn plugin(app: &mut App) {
    let show = (answer_calls, animation::turn_card::<Coven>).chain();
    app.register_rules::<Coven>()
        .add_board(PLAYING, board)
        .add_systems(Respond, call.in_set(RoundSystems::Input).run_if(in_state(PLAYING)))
        .add_systems(Present, show.in_set(RoundSystems::Show).run_if(in_state(PLAYING)));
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
    let row_number = t!("coven-row", row = coven.row(), rows = ROWS);
    let cards = scene::cards(&row_number, &outfit)
        .says(text::sentences([&*report::face_up(coven.face()), &*row_number]));
    let witch = if coven.was_called_wrong() { sprites::WITCH_GLAD } else { sprites::WITCH };
    let table = row()
        .gap(if theme.is_narrow() { 4. } else { 14. })
        .style(|node| node.align_items = AlignItems::End)
        .children([cards.key("cards"), sprite(witch).frame(clock.every(2))]);
    let places = seats.line_up.taken().map(|seat| place(seat, &coven, &seats, &theme));
    let is_anyones_move = seats.line_up.people().any(|seat| coven.waits_for(seat));
    let buttons = DIRECTIONS.iter().map(|(play, way, keys)| {
        let button = input::move_button(*play, &theme).enabled(is_anyones_move);
        if multiplayer.at_once { button.aimed_at(*way).shortcut(keys) } else { button }
    });
    column()
        .full_width()
        .grow()
        .gap(2.)
        .style(|node| node.justify_content = JustifyContent::SpaceEvenly)
        .children([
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
    let pot_ink = if caller.is_in { Ink::Yellow } else { Ink::Quiet };
    let lines = [
        words(&*pot, TextStyle::Stamp).ink(pot_ink).one_line(),
        row().gap(1.).children([
            row().size(13., 13.).child(sprite(icon)),
            words(words_for_it, TextStyle::Stamp).ink(ink).one_line(),
        ]),
    ];
    seat_card(seat, coven.waits_for(seat) && !coven.is_over())
        .key(seat)
        .style(|node| node.min_width = px(if theme.is_narrow() { 84 } else { 76 }))
        .children([badge(seat), column().gap(1.).children(lines)])
        .says(text::list([seats.title(seat), pot, state]))
}

fn call(
    mut presses: MessageReader<Pressed>,
    buttons: Query<&MoveButton>,
    (coven, seats): (Res<Current<Coven>>, Seats),
    mut moves: Moves<Coven>,
    mut feedback: Feedback,
) {
    for &press @ Pressed { entity, device } in presses.read() {
        let Ok(&MoveButton(choice)) = buttons.get(entity) else { continue };
        let Some(seat) = seats.mover(device, &**coven) else {
            feedback.sound(sounds::REFUSE);
            continue;
        };
        let is_last = seats.line_up.people().all(|other| other == seat || !coven.waits_for(other));
        if device.family().is_none() && !seats.is_shared() && !is_last {
            feedback.sound(sounds::REFUSE).say(t!("coven-pointer-last"));
            continue;
        }
        moves.make(PartyMove::Choose(seat, choice), press);
    }
}

fn answer_calls(
    mut events: MessageReader<Happened<Event>>,
    mut refusals: MessageReader<Refused<Refusal>>,
    mut card: Single<&mut Tween, With<TurningCard>>,
    (coven, seats, settings): (Res<Current<Coven>>, Seats, Res<ActiveSettings>),
    mut feedback: Feedback,
) {
    for _ in refusals.read().filter(|refusal| ***refusal == Refusal::NothingToBank) {
        feedback.sound(sounds::REFUSE).say(t!("coven-nothing-to-bank"));
    }
    let (mut heard, has_news) = (Vec::new(), !events.is_empty());
    let of =
        |seat, news: Phrase| t!("cards-seat-news", name = seats.title(seat).text, news = news.text);
    for event in events.read() {
        match **event {
            // Every call has the same sound, so that it gives none away.
            Event::Chose(seat, choice) => {
                let news = choice.map_or(t!("party-ready"), report::move_name);
                feedback.sound(sounds::READY).say(of(seat, news))
            }
            Event::Turned(turned) => {
                card.play(&settings);
                feedback.sound(sounds::FLIP).say(report::face_up(turned))
            }
            Event::Settled(seat, fate) => {
                let (news, sound) = tell(fate);
                heard.extend((!heard.contains(&sound)).then_some(sound));
                if let (Fate::Wrong { .. }, device @ Some(_)) = (fate, seats.devices[seat]) {
                    feedback.rumble_in(device, Rumble::Thud);
                }
                feedback.say(of(seat, news))
            }
            Event::RowBegan(row) => {
                feedback.sound(sounds::SHUFFLE).say(t!("coven-row", row = row, rows = ROWS))
            }
        };
    }
    heard.into_iter().for_each(|sound| _ = feedback.sound(sound));
    if has_news && coven.is_open() {
        feedback.say(ask(&coven, &seats));
    }
}

/// Returns the words and the sound for what became of a seat's call.
fn tell(fate: Fate) -> (Phrase, crate::audio::SoundId) {
    let word = |call| report::move_name(Move::Call(call)).text;
    match fate {
        Fate::Right { call, points, is_alone } => (
            t!("cards-right", call = word(call), points = points),
            if is_alone { sounds::PATTERN } else { sounds::RIGHT },
        ),
        Fate::Wrong { call, lost: 0 } => (t!("cards-wrong", call = word(call)), sounds::WRONG),
        Fate::Wrong { call, lost } => {
            (t!("cards-wrong-pot", call = word(call), lost = lost), sounds::WRONG)
        }
        Fate::Forgiven { call } => (t!("coven-forgiven", call = word(call)), sounds::RIGHT),
        Fate::Banked { points } => (t!("cards-banked", points = points), sounds::BANK),
    }
}
