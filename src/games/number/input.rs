//! Making a guess: by typing, by candle, or on the keypad.

use super::{
    candles::CandleButton,
    report,
    rules::{Event, Move, Refusal, Seance, modes},
    scene::{Ghost, Numbers, has_keypad},
};
use crate::{
    board::{Coach, finish_button},
    input::{LastDevice, action::CONFIRM},
    prelude::*,
    round::{Mode, Rules},
    ui::{Edit, Focus, Kind, Pressable, PromptPart::*, Typed, Typing},
};

/// The field keeps this many characters, which is far more than any guess needs. The rest would not
/// change what is wrong with it.
const MOST_TYPED: usize = 64;
const SHOWN: usize = 3;
const FIELD: &str = "guess field";
const NEXT: &str = "next number";

/// Holds what has been typed, and what was wrong with the last guess.
#[derive(Resource, Default)]
pub struct Draft {
    pub typed: String,
    pub refusal: Option<Refusal>,
}

#[derive(Component)]
pub enum EntryButton {
    /// The field itself and the Guess button both submit the draft.
    Submit,
    Key(Edit),
    Next,
}

#[derive(Component)]
pub struct GuessField;

/// A row that is shown while the secret is being guessed, or else once it has been found.
#[derive(Component)]
pub struct EntryRow {
    for_guessing: bool,
}

pub fn edit_guess(
    (mut typing, mut presses): (MessageReader<Typed>, MessageReader<Pressed>),
    buttons: Query<&EntryButton>,
    mut draft: ResMut<Draft>,
) {
    let typed =
        typing.read().filter(|typed| buttons.contains(typed.field)).map(|typed| &typed.edit);
    let keyed = presses.read().filter_map(|press| match buttons.get(press.entity) {
        Ok(EntryButton::Key(edit)) => Some(edit),
        _ => None,
    });
    for edit in typed.chain(keyed) {
        match edit {
            Edit::Erase => _ = draft.typed.pop(),
            Edit::Insert(text) => {
                draft.typed = draft.typed.chars().chain(text.chars()).take(MOST_TYPED).collect()
            }
        }
    }
}

pub fn make_guesses(
    mut presses: MessageReader<Pressed>,
    (buttons, candles): (Query<&EntryButton>, Query<&CandleButton>),
    (seance, ghost): (Res<Current<Seance>>, Single<Entity, With<Ghost>>),
    mut draft: ResMut<Draft>,
    mut moves: Moves<Seance>,
) {
    for &Pressed { entity, device } in presses.read() {
        let play = match (buttons.get(entity), candles.get(entity)) {
            (Ok(EntryButton::Submit), _) => seance.read_guess(&draft.typed),
            (Ok(EntryButton::Next), _) => Ok(Move::Next),
            (_, Ok(&CandleButton(number))) => Ok(Move::Guess(number)),
            _ => continue,
        };
        *draft = default();
        match play {
            Ok(play) => moves.make(play, Pressed { entity: *ghost, device }),
            Err(refusal) => moves.refuse(refusal),
        }
    }
}

pub fn note_refusals(
    mut refusals: MessageReader<Refused<Refusal>>,
    mut draft: ResMut<Draft>,
    seance: Res<Current<Seance>>,
    mut feedback: Feedback,
) {
    for &Refused(refusal) in refusals.read() {
        draft.refusal = Some(refusal);
        feedback.sound(sounds::REFUSE).say(report::refusal(refusal, &seance));
    }
}

pub fn forget_draft(mut draft: ResMut<Draft>) {
    *draft = default();
}

impl Draft {
    pub fn shown(&self) -> String {
        self.typed.chars().skip(self.typed.chars().count().saturating_sub(SHOWN)).collect()
    }
}

pub fn guess_field(shown: &str, theme: &Theme) -> Widget {
    field(t!("number-field"), shown, words(with_caret(shown, false), TextStyle::Heading))
        .key(FIELD)
        .typing(Typing::Numbers)
        .pad(4., 2.)
        .width(theme.font_size(TextStyle::Heading) * 4.5)
        .with((GuessField, EntryButton::Submit))
}

pub fn entry(seance: &Seance, theme: &Theme) -> Widget {
    let labelled =
        |key: &str, label: String| blank_button(key, &label).child(text(label).one_line());
    let field = guess_field("", theme).first(true);
    let finish = (!seance.is_a_room()).then(finish_button);
    let erase = has_keypad(seance)
        .then(|| labelled("erase", t!("erase").into()).with(EntryButton::Key(Edit::Erase)));
    let guess = labelled("guess", t!("number-guess").into())
        .icon(sprites::ICON_CHECK)
        .skin(Skin::Primary)
        .game_move()
        .with(EntryButton::Submit);
    let next = labelled(NEXT, t!("number-next").into())
        .icon(sprites::ICON_PLAY)
        .skin(Skin::Primary)
        .first(true)
        .with(EntryButton::Next);
    row().style(|node| node.min_height = px(theme.font_size(TextStyle::Heading) + 4.)).children([
        row().child(erase).children([field, guess]).with(EntryRow { for_guessing: true }),
        row().child(finish).child(next).with(EntryRow { for_guessing: false }),
    ])
}

pub fn keypad(key_width: f32, height: f32) -> Widget {
    row().gap(2.).wrapping().children("1234567890".chars().map(|digit| {
        blank_button(digit, digit)
            .with(EntryButton::Key(Edit::Insert(digit.into())))
            .width(key_width - 2.)
            .style(|node| {
                (node.padding.left, node.padding.right, node.min_height) =
                    (px(0), px(0), px(height))
            })
            .child(words(digit, TextStyle::Heading).one_line())
    }))
}

pub fn show_entry(
    (seance, draft, clock): (Res<Current<Seance>>, Res<Draft>, Res<SceneryClock>),
    field: Single<(&mut Pressable, &Children), With<GuessField>>,
    (mut captions, mut rows): (Query<&mut Caption>, Query<(&EntryRow, &mut Node)>),
    mut events: MessageReader<Happened<Event>>,
    (aids, device): (Res<Aids>, Res<LastDevice>),
    mut focus: ResMut<Focus>,
) {
    let (mut field, children) = field.into_inner();
    let shown = draft.shown();
    if let Ok(mut caption) = captions.get_mut(children[0]) {
        caption.text = with_caret(&shown, clock.every(2).is_multiple_of(2));
    }
    field.kind = Kind::Field(shown);
    let is_guessing = seance.onward_move().is_none();
    // A little one has only the candles, until a key is pressed.
    let has_field =
        !aids.is_little_one || has_keypad(&seance) || device.family() == Some(Family::Keys);
    for (row, mut node) in &mut rows {
        display(&mut node, if row.for_guessing { is_guessing && has_field } else { !is_guessing });
    }
    for event in events.read() {
        match **event {
            Event::Hidden if has_field => focus.move_to(FIELD),
            Event::Hidden => focus.move_to(&seance.range().end().midpoint(1).to_string()),
            _ if !is_guessing => focus.move_to(NEXT),
            // The focus steps off the candle that has gone out, toward those that still burn.
            Event::Answered(answer) if !has_field => {
                let (low, high) = seance.possible().into_inner();
                focus.move_to(&answer.guess.clamp(low, high).to_string());
            }
            _ => {}
        }
    }
}

/// Suggests the middle number, until two guesses have been made.
pub fn coach_first_round(
    mut coach: Coach,
    seance: Res<Current<Seance>>,
    numbers: Single<Entity, With<Numbers>>,
) {
    const GUESSES: i32 = 2;
    let (low, high) = seance.possible().into_inner();
    let middle = low.midpoint(high);
    let family = coach.prompts.device.family();
    let has_candles = !has_keypad(&seance);
    let parts = match (family, has_candles) {
        (Some(Family::Keys), _) => {
            vec![Say(t!("number-coach-type", number = middle)), Do(&CONFIRM)]
        }
        (_, false) => vec![Say(t!("number-coach-keypad", number = middle))],
        (None, _) => vec![Point, Say(t!("number-coach-candle", number = middle))],
        (Some(_), _) => vec![
            Show(sprites::PAD_DPAD, t!("number-hint-dpad")),
            Say(t!("number-coach-pad", number = middle)),
            Do(&CONFIRM),
        ],
    };

    coach.teach(seance.guesses() >= GUESSES || seance.is_found(), Some((*numbers, parts)));
}

pub fn hint(mode: &Mode, family: Option<Family>) -> Vec<PromptPart> {
    let (moving, confirm) = (Show(sprites::PAD_DPAD, t!("number-hint-dpad")), Do(&CONFIRM));
    match (family, *mode != modes::HARD) {
        (None, true) => vec![Point, Say(t!("number-hint-point-candle"))],
        (None, false) => vec![Point, Say(t!("number-hint-point-digits"))],
        (Some(Family::Keys), _) => {
            vec![Say(t!("number-hint-type")), confirm, Say(t!("number-hint-to-guess"))]
        }
        (Some(Family::Pad), true) => {
            vec![moving, Say(t!("number-hint-pick-candle")), confirm, Say(t!("number-hint-guess"))]
        }
        (Some(Family::Pad), false) => vec![moving, confirm, Say(t!("number-hint-pick-digits"))],
    }
}
