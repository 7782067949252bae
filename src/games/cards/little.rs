//! Makes the table plain to a little one: ranks as numbers, and each side in its call's colour.

use std::cmp::Ordering;

use super::{
    input,
    rules::{Move, Table},
    scene::{CARD, TurningCard},
    strips::RankCell,
};
use crate::{
    board::{CountIn, pushed_dpad},
    input::Control,
    prelude::*,
    ui::{Picture, Prompts},
};

/// Marks the place on the face-up card where an ace or a picture card shows its number.
#[derive(Component)]
pub struct CardNumber;

/// Marks the place on a move's button where it shows its key or pad button.
#[derive(Component)]
pub struct MoveGlyph(pub Move);

pub fn card_number() -> Widget {
    row().size(CARD.x, 20.).at(0., CARD.y - 24.).silent().with(CardNumber)
}

pub fn number_card(
    (table, count_in): (Res<Current<Table>>, CountIn),
    (holder, turning): (Single<Entity, With<CardNumber>>, Single<&Tween, With<TurningCard>>),
    mut commands: Commands,
) {
    let rank = table.face().rank;
    let is_shown = !(2..=10).contains(&rank) && !turning.is_playing() && !count_in.is_on();
    let number = words(rank.to_string(), TextStyle::Carved).ink(Ink::Yellow).one_line();
    let badge = if is_shown { fill(Color::BLACK).pad(3., 1.).child(number) } else { default() };
    commands.queue(badge.keep_under(*holder));
}

pub fn colour_ranks(
    (table, count_in): (Res<Current<Table>>, CountIn),
    mut cells: Query<(&RankCell, &mut BackgroundColor, &Children)>,
    mut pictures: Query<&mut Picture>,
) {
    for (cell, mut ground, children) in &mut cells {
        let side = match cell.0.cmp(&table.face().rank) {
            _ if count_in.is_on() => None,
            Ordering::Greater => Some(Ink::Green),
            Ordering::Less => Some(Ink::Blue),
            Ordering::Equal => None,
        };
        // Every other cell is paler, or the numbers from 10 up would run together.
        let shade = |ink: Ink| ink.colour(false).mix(&Color::WHITE, f32::from(cell.0 % 2) * 0.55);
        ground.set_if_neq(BackgroundColor(side.map_or(Color::NONE, shade)));
        if let Ok(mut number) = pictures.get_mut(children[0]) {
            let tint = side.map_or(Color::WHITE, |_| Color::BLACK);
            number.set_if_neq(Picture { sprite: sprites::RANK_NUMBER, tint, frame: number.frame });
        }
    }
}

pub fn label_buttons(
    holders: Query<(Entity, &MoveGlyph)>,
    (prompts, theme): (Prompts, Res<Theme>),
    mut commands: Commands,
) {
    for (holder, &MoveGlyph(play)) in &holders {
        let (action, family) = (input::sign(play).0, prompts.device.family());
        let control =
            family.and_then(|family| prompts.bindings().of(action, family).first().copied());
        // The usual glyphs for up and down are too alike.
        let large =
            |way| sprite(pushed_dpad(way)).style(|node| node.margin = UiRect::vertical(px(-5)));
        let is_wide = theme.ems_across() >= 56.;
        let glyph = match control {
            Some(Control::Pad(GamepadButton::DPadUp)) if is_wide => large(IVec2::NEG_Y),
            Some(Control::Pad(GamepadButton::DPadDown)) if is_wide => large(IVec2::Y),
            Some(control) => prompts.glyph(control),
            None => default(),
        };
        commands.queue(glyph.keep_under(holder));
    }
}
