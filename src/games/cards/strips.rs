//! Draws the two strips under the cards: the bonus patterns, and the order of the ranks.

use super::{
    report,
    rules::{Card, Pattern, Suit, Table, Variant},
};
use crate::{
    board::CountIn,
    prelude::*,
    ui::{Picture, Speech},
};

const GONE: Color = Color::srgb(0.2, 0.16, 0.3);

#[derive(Component)]
pub struct PatternLamp(Pattern);

#[derive(Component)]
pub struct Ranks;

#[derive(Component)]
pub struct RankCell(pub u8);

/// A pip is lit while more than `place` cards of its rank are left.
#[derive(Component)]
pub struct Pip {
    rank: u8,
    place: u8,
}

pub fn patterns(variant: Variant) -> impl Iterator<Item = Widget> {
    Pattern::ALL.into_iter().filter(move |_| variant.has_stakes()).map(|pattern| {
        let label = t!(
            "cards-pattern-bonus",
            pattern = report::pattern_name(pattern).text,
            bonus = pattern.bonus()
        );
        framed(sprites::ROW)
            .pad(3., 2.)
            .with(PatternLamp(pattern))
            .child(words(label, TextStyle::Stamp).one_line())
    })
}

pub fn light_patterns(
    mut lamps: Query<(&PatternLamp, &mut Picture, &mut Speech, &Children)>,
    mut captions: Query<&mut Caption>,
    table: Res<Current<Table>>,
) {
    for (lamp, mut picture, mut speech, children) in &mut lamps {
        let Ok(mut caption) = captions.get_mut(children[0]) else { continue };
        let is_lit = table.is_lit(lamp.0);
        picture.frame = is_lit.into();
        (caption.ink, *speech) = match is_lit {
            true => (
                Ink::Yellow,
                Speech::Says(t!("cards-pattern-made", pattern = caption.text.as_str()).into()),
            ),
            false => (Ink::Quiet, Speech::AsWritten),
        };
    }
}

pub fn ranks(variant: Variant, theme: &Theme) -> Widget {
    let cells = variant.ranks().map(|rank| {
        let pips = (0..Suit::ALL.len() as u8)
            .map(|place| fill(GONE).size(2., 2.).with(Pip { rank, place }));
        framed(sprites::ROW)
            .frame(1)
            .gap(1.)
            .pad(if theme.is_narrow() { 0.5 } else { 1. }, if theme.is_narrow() { 1. } else { 2. })
            .with(RankCell(rank))
            .style(|node| node.flex_direction = FlexDirection::Column)
            .child(sprite(sprites::RANK).frame(usize::from(rank - 1)))
            .child(variant.has_stakes().then(|| row().gap(1.).children(pips)))
    });
    let ties = match variant.ties_win {
        true => text(t!("cards-ties-win")).ink(Ink::Green),
        false => text(t!("cards-ties-lose")).ink(Ink::Red),
    };
    plaque()
        .pad(5., 2.)
        .gap(5.)
        .wrapping()
        .style(|node| node.row_gap = px(0))
        .children([row().gap(0.).children(cells).with(Ranks), ties.one_line()])
}

pub fn mark_ranks(
    (table, count_in): (Res<Current<Table>>, CountIn),
    mut cells: Query<(&RankCell, &mut Picture)>,
    mut pips: Query<(&Pip, &mut BackgroundColor)>,
    mut speech: Single<&mut Speech, With<Ranks>>,
) {
    for (cell, mut picture) in &mut cells {
        let is_current = cell.0 == table.face().rank && !count_in.is_on();
        picture.tint = if is_current { Color::WHITE } else { Color::NONE };
    }
    for (pip, mut colour) in &mut pips {
        let is_left = pip.place < table.ranks_left()[usize::from(pip.rank - 1)];
        colour.set_if_neq(BackgroundColor(if is_left { Ink::Green.colour(false) } else { GONE }));
    }
    let order = match table.variant().ranks().into_inner() {
        (1, Card::KING) => t!("cards-order-kings"),
        (1, _) => t!("cards-order-tens"),
        (low, _) => t!("cards-order-from", rank = low),
    };
    let counts = table.ranks_left().map(|count| count.to_string()).join(" ");
    **speech = Speech::Says(match table.variant().has_stakes() {
        true => t!("cards-ranks-left", order = order.text, counts = counts).into(),
        false => order.into(),
    });
}
