//! What the table keeps in view: the cards gone by, the patterns, and the order of the ranks.

use bevy::prelude::*;

use super::{
    faces,
    rules::{Pattern, Table},
};
use crate::{
    session::Stage,
    ui::{Ink, Theme, Voice, Widget, kit::*},
};

const MINI: Vec2 = Vec2::new(17., 23.);

pub fn trail(table: &Table, theme: &Theme) -> Widget {
    let stakes = table.variant().has_stakes();
    let length = if stakes { 6 } else { 11 };
    let (past, in_row) = (table.trail(), table.row().len() - 1);
    let shown = &past[past.len().saturating_sub(length)..];
    let cards = shown.iter().enumerate().map(|(place, card)| {
        // Cards from before the present row lie in shadow, and a little lower.
        let spent = shown.len() - place > in_row;
        let shade = if spent { 0.6 } else { 1. };
        faces::mini(*card, theme)
            .tint(Color::srgb(shade, shade, shade))
            .nudge(0., f32::from(u8::from(spent)))
    });
    let names: Vec<_> = shown.iter().rev().take(3).map(ToString::to_string).collect();
    let cards = row().gap(1.).size((MINI.x + 1.) * length as f32, MINI.y).children(cards);
    let cards = if names.is_empty() {
        cards
    } else {
        cards.says(format!("Before that: {}", names.join(", ")))
    };
    let patterns = Pattern::ALL.into_iter().filter(|_| stakes).map(|pattern| {
        let (label, lit) =
            (format!("{} +{}", pattern.name(), pattern.bonus()), table.is_lit(pattern));
        let lettering =
            words(&label, Voice::Stamp).ink(if lit { Ink::Yellow } else { Ink::Quiet }).one_line();
        framed("row").frame(lit.into()).pad(3., 3.).child(lettering).says(if lit {
            format!("{label}, made")
        } else {
            label
        })
    });
    row().key("trail").gap(2.).wrapping().child(cards).children(patterns)
}

pub fn ranks(table: &Table, stage: &Stage) -> Widget {
    let variant = table.variant();
    let ranks = (1..=variant.top_rank()).zip(table.ranks_left()).map(|(rank, &left)| {
        let current = rank == table.face().rank && !stage.is_veiled();
        let pips = (0..4).map(|pip| {
            fill(if pip < left { Ink::Green.colour(false) } else { Color::srgb(0.2, 0.16, 0.3) })
                .size(2., 2.)
        });
        let cell = if current { framed("row").frame(1) } else { row() };
        cell.gap(1.)
            .pad(1., 2.)
            .style(|node| node.flex_direction = FlexDirection::Column)
            .child(sprite("rank").frame(usize::from(rank - 1)))
            .child(variant.has_stakes().then(|| row().gap(1.).children(pips)))
    });
    let ties = if variant.ties_win { ("Ties win", Ink::Green) } else { ("Ties lose", Ink::Red) };
    let mut spoken = format!(
        "Aces are low, and {} high",
        if variant.top_rank() == 10 { "tens" } else { "kings" }
    );
    if variant.has_stakes() {
        let counts: Vec<_> = table.ranks_left().iter().map(u8::to_string).collect();
        spoken += &format!(". Left of each rank, from aces up: {}", counts.join(" "));
    }
    let ranks = row().gap(0.).children(ranks).says(spoken);
    plaque().key("ranks").pad(5., 2.).gap(5.).children([ranks, text(ties.0).ink(ties.1).one_line()])
}
