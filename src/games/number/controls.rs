//! Making a guess: by typing, by candle, or on the keypad.

use bevy::prelude::*;

use super::rules::{Move, Seance};
use crate::{
    audio::Sound,
    input::{Family, action::CONFIRM},
    round::{Mode, Refusal},
    session::{Session, Stage, play_move},
    ui::{Announce, Cue, Deed, Edit, Skin, Typing, Voice, Widget, kit::*, run_with},
};

/// Past this many numbers, a keypad takes the place of the candles.
const MOST_CANDLES: u8 = 20;
/// Far more than any guess needs. The rest would not change what is wrong with it.
const MOST_TYPED: usize = 64;
const SHOWN: usize = 3;

/// What has been typed, and what was wrong with the last entry.
#[derive(Resource, Default)]
pub struct Slate {
    typed: String,
    pub refusal: Option<Refusal>,
}

pub fn has_candles(seance: &Seance) -> bool {
    *seance.range().end() <= MOST_CANDLES
}

pub fn entry(slate: &Slate, seance: &Seance, stage: &Stage) -> Widget {
    let submit = Deed::new(|world| {
        let typed = std::mem::take(&mut world.resource_mut::<Slate>().typed);
        let seance = world.resource::<Session>().round.of::<Seance>();
        if let Some(guess) = seance.map(|live| live.rules().read_guess(&typed)) {
            make(guess, world);
        }
    });
    let shown: String =
        slate.typed.chars().skip(slate.typed.chars().count().saturating_sub(SHOWN)).collect();
    let caret = stage.ambience.beat(2.).is_multiple_of(2);
    let field = field("Your guess", &shown, Voice::Heading, caret, submit.clone())
        .typing(Typing { edit: |edit| run_with(type_in, edit), for_numbers: true })
        .first(true)
        .pad(4., 2.)
        .width(stage.theme.font_size(Voice::Heading) * 4.5);
    let erase = (!has_candles(seance)).then(|| button("Erase", run_with(type_in, Edit::Erase)));
    row()
        .key("entry")
        .child(erase)
        .child(field)
        .child(button("Guess", submit).skin(Skin::Primary).game_move())
}

pub fn guessable(candle: Widget, number: u8) -> Widget {
    let guess = Deed::new(move |world| {
        world.resource_mut::<Slate>().typed.clear();
        make(Ok(Move::Guess(number)), world);
    });
    candle.pressable(number.to_string(), guess).game_move()
}

pub fn keypad(key_width: f32, height: f32) -> Widget {
    row().gap(2.).children("1234567890".chars().map(|digit| {
        blank_button(digit, run_with(type_in, Edit::Insert(digit.into())))
            .width(key_width - 2.)
            .style(|node| {
                (node.padding.left, node.padding.right, node.min_height) =
                    (px(0), px(0), px(height))
            })
            .child(words(digit, Voice::Heading).one_line())
    }))
}

fn type_in(In(edit): In<Edit>, mut slate: ResMut<Slate>) {
    match edit {
        Edit::Erase => drop(slate.typed.pop()),
        Edit::Insert(text) => {
            slate.typed = slate.typed.chars().chain(text.chars()).take(MOST_TYPED).collect()
        }
    }
}

fn make(guess: Result<Move, Refusal>, world: &mut World) {
    let refusal = guess.and_then(|guess| play_move(world, guess).unwrap_or(Ok(()))).err();
    if let Some(refusal) = &refusal {
        world.write_message(Sound::new("refuse"));
        world.write_message(Announce(refusal.to_string()));
    }
    world.resource_mut::<Slate>().refusal = refusal;
}

pub fn hint(mode: &Mode, family: Option<Family>) -> Vec<Cue> {
    let candles = (mode.deal)(0).of::<Seance>().is_some_and(|live| has_candles(live.rules()));
    let (moving, confirm) = (Cue::Show("pad-dpad", "D-pad"), Cue::Do(&CONFIRM));
    match (family, candles) {
        (None, true) => vec![Cue::Point, Cue::Say("a candle to guess the ghost's number")],
        (None, false) => vec![Cue::Point, Cue::Say("the digits of your number, then Guess")],
        (Some(Family::Keys), _) => {
            vec![Cue::Say("Type a number, then"), confirm, Cue::Say("to guess")]
        }
        (Some(Family::Pad), true) => {
            vec![moving, Cue::Say("pick a candle,"), confirm, Cue::Say("guess")]
        }
        (Some(Family::Pad), false) => {
            vec![moving, confirm, Cue::Say("pick the digits, then Guess")]
        }
    }
}
