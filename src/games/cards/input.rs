//! Turns presses on the Higher, Lower and Bank buttons into moves.

use super::{
    little::MoveGlyph,
    pot::Cauldron,
    rules::{Call, Move, Side, Table, Variant, modes},
    scene::FaceUp,
    turns::HeldDevices,
};
use crate::{
    board::{Coach, CountIn, finish_button},
    input::{
        Action,
        Control::{Letter, Pad, Place},
    },
    prelude::*,
    round::Mode,
    session::RoundControl,
    ui::{Focus, Pressable, PromptPart::*},
};

pub static HIGHER: Action = Action {
    id: "cards_higher",
    label: || t!("cards-higher"),
    defaults: &[Letter('H'), Place(KeyCode::ArrowUp), Pad(GamepadButton::DPadUp)],
};
pub static LOWER: Action = Action {
    id: "cards_lower",
    label: || t!("cards-lower"),
    defaults: &[Letter('L'), Place(KeyCode::ArrowDown), Pad(GamepadButton::DPadDown)],
};
pub static BANK: Action = Action {
    id: "cards_bank",
    label: || t!("cards-bank"),
    defaults: &[Letter('B'), Pad(GamepadButton::West)],
};

const SKIP: &str = "skip";

#[derive(Component)]
pub struct MoveButton(pub Move);

/// Shows the chance of a call, on that call's button.
#[derive(Component)]
pub struct Odds(Call);

/// This button is shown to a player who is out of lives while the witch plays on.
#[derive(Component)]
pub struct SkipButton;

pub fn make_calls(
    mut presses: MessageReader<Pressed>,
    buttons: Query<&MoveButton>,
    (face, cauldron): (Single<Entity, With<FaceUp>>, Single<Entity, With<Cauldron>>),
    (table, mut held, pads): (Res<Current<Table>>, ResMut<HeldDevices>, Query<&Gamepad>),
    (mut moves, mut feedback): (Moves<Table>, Feedback),
) {
    for &Pressed { entity, device } in presses.read() {
        let Ok(&MoveButton(play)) = buttons.get(entity) else { continue };
        if held.admit(device, &table, &pads) {
            // The points fly from the card or the cauldron, and not from the button.
            let entity = if play == Move::Bank { *cauldron } else { *face };
            moves.make(play, Pressed { entity, device });
        } else {
            feedback.sound(sounds::REFUSE).say(t!("not-your-turn"));
        }
    }
}

fn sized(button: Widget, theme: &Theme) -> Widget {
    let height = theme.thumb_sized();
    match theme.is_narrow() {
        true => button.gap(0.).pad(2., 2.).style(|node| {
            (node.flex_direction, node.flex_grow, node.min_height) =
                (FlexDirection::Column, 1., px(height))
        }),
        false => button.style(|node| (node.min_width, node.min_height) = (px(72), px(height))),
    }
}

/// Returns a move's action, which also gives its name, and its icon.
pub fn sign(play: Move) -> (&'static Action, SpriteId) {
    match play {
        Move::Call(Call::Higher) => (&HIGHER, sprites::ARROW_UP),
        Move::Call(Call::Lower) => (&LOWER, sprites::ARROW_DOWN),
        Move::Bank => (&BANK, sprites::ICON_STAR),
    }
}

pub fn move_button(play: Move, theme: &Theme) -> Widget {
    let (action, icon) = sign(play);
    let skin = match play {
        Move::Call(Call::Higher) => Skin::Green,
        Move::Call(Call::Lower) => Skin::Blue,
        Move::Bank => Skin::Primary,
    };
    sized(blank_button(action.id, (action.label)()).skin(skin).game_move().shortcut(action), theme)
        .first(play == Move::Call(Call::Higher))
        .with(MoveButton(play))
        .children([sprite(icon), text((action.label)()).one_line()])
}

pub fn button_row(theme: &Theme) -> Widget {
    row().gap(if theme.is_narrow() { 2. } else { 5. }).wrapping().full_width()
}

pub fn buttons(variant: Variant, is_little_one: bool, theme: &Theme) -> Widget {
    let labelled = |play| {
        let glyph = (is_little_one && !theme.is_narrow()).then(|| row().with(MoveGlyph(play)));
        move_button(play, theme).child(glyph)
    };
    let call = |call| {
        let odds = variant.shows_odds.then(|| text("").one_line().with(Odds(call)));
        labelled(Move::Call(call)).child(odds)
    };
    // For a little one, each button lies under its own side of the strip of ranks.
    let calls =
        if is_little_one { [Call::Lower, Call::Higher] } else { [Call::Higher, Call::Lower] };
    let last = match variant.has_stakes() {
        true => Some(labelled(Move::Bank)),
        false if variant.room.is_some() => None,
        false if theme.is_narrow() => {
            Some(sized(finish_button(), theme).style(|node| node.flex_grow = 0.3))
        }
        false => Some(finish_button()),
    };
    let skip = labelled_icon_button(
        sprites::ICON_FAST,
        t!("cards-skip"),
        run(|mut control: RoundControl| control.skip_ahead()),
    );
    button_row(theme)
        .children(calls.map(call))
        .child(last)
        .child(sized(skip, theme).key(SKIP).skin(Skin::Primary).with(SkipButton))
}

pub fn offer_moves(
    (table, count_in): (Res<Current<Table>>, CountIn),
    mut buttons: Query<(&MoveButton, &mut Pressable, &mut Node), Without<SkipButton>>,
    mut skip: Single<&mut Node, With<SkipButton>>,
    mut captions: Query<(&Odds, &mut Caption)>,
    mut focus: ResMut<Focus>,
) {
    let odds = |call| {
        let is_shown = table.variant().shows_odds && table.can_call() && !count_in.is_on();
        is_shown.then(|| t!("percent", percent = table.shown_odds().percent(call)).text)
    };
    let only_watches = table.lives(Side::First) == 0 && table.is_witchs_turn();
    for (&MoveButton(play), mut button, mut node) in &mut buttons {
        (button.enabled, button.detail) = match play {
            Move::Call(call) => (table.can_call(), odds(call)),
            Move::Bank => (table.can_bank(), None),
        };
        display(&mut node, !only_watches);
    }
    for (&Odds(call), mut caption) in &mut captions {
        caption.text = odds(call).unwrap_or_default();
    }
    if only_watches && skip.display == Display::None {
        focus.move_to(SKIP);
    }
    display(&mut skip, only_watches);
}

/// Points to the likelier call, until two have been made.
pub fn coach_first_round(
    mut coach: Coach,
    table: Res<Current<Table>>,
    buttons: Query<(Entity, &MoveButton)>,
    theme: Res<Theme>,
) {
    const CALLS: i32 = 2;
    let (low, high) = table.variant().ranks().into_inner();
    let is_low = table.face().rank * 2 < low + high;
    let (call, action, advice) = match is_low {
        true => (Call::Higher, &HIGHER, t!("cards-coach-higher")),
        false => (Call::Lower, &LOWER, t!("cards-coach-lower")),
    };
    let button =
        buttons.iter().find(|(_, button)| button.0 == Move::Call(call) && table.can_call());
    let how = match coach.prompts.device.family() {
        Some(_) => [Say(t!("coach-press")), Do(action)],
        None => [Point, Say((action.label)())],
    };
    // In a narrow window the advice needs a second line, which would cover the strip of ranks.
    let advice = (!theme.is_narrow()).then_some(Say(advice));
    let lesson = button.map(|(button, _)| (button, advice.into_iter().chain(how).collect()));
    coach.teach(table.player(Side::First).calls >= CALLS, lesson);
}

pub fn hint(mode: &Mode, family: Option<Family>) -> Vec<PromptPart> {
    let banks = ![&modes::CLASSIC, &modes::EASY, &modes::HARD].contains(&mode);
    let mut parts = match (family, banks) {
        (None, false) => return vec![Point, Say(t!("cards-hint-point"))],
        (None, true) => return vec![Point, Say(t!("cards-hint-point-bank"))],
        _ => vec![
            Say(t!("cards-hint-next")),
            Do(&HIGHER),
            Say(t!("cards-hint-higher")),
            Do(&LOWER),
            Say(t!("cards-hint-lower")),
        ],
    };
    if banks {
        parts.extend([Do(&BANK), Say(t!("cards-hint-bank"))]);
    }
    parts
}
