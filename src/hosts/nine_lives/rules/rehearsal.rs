//! Has simulated players try a room, on seeds that tell nothing of its real deal. One try is a take.

use std::collections::BTreeMap;

use super::{Door, Hand, Visit, charm::When};
use crate::round::{
    Dice, GameId, Seed,
    room::{Attempt, Mark, Modifiers, Rooms, Skill, Style},
};

/// Remembers the attempts that simulated players made, since many hands can be tried on them.
pub(super) struct Rehearsals {
    /// Each room is played this many times.
    takes: Seed,
    played: BTreeMap<(GameId, Modifiers, Style), Vec<Vec<Attempt>>>,
}

impl Rehearsals {
    pub fn new(takes: Seed) -> Self {
        Self { takes, played: BTreeMap::new() }
    }

    /// Returns the sweets of each take of a whole visit, with each phase played in its best style.
    pub fn sweets(&mut self, visit: &Visit, skill: Skill) -> Vec<i64> {
        let mut purses = vec![visit.fresh_purse(); self.takes as usize];
        for phase in &visit.phases {
            let style = self.best_style(visit, phase, skill);
            let takes = self.attempts(phase.rooms, visit.modifiers(phase), style);
            for (purse, attempts) in purses.iter_mut().zip(takes) {
                purse.imagine(attempts, &visit.hand, phase);
            }
        }
        purses.into_iter().map(|purse| purse.sweets).collect()
    }

    /// Returns the way of playing a phase that pays this hand most.
    pub fn best_style(&mut self, visit: &Visit, phase: &Door, skill: Skill) -> Style {
        let mut styles = styles(&visit.hand, phase.rooms, skill);
        if styles.len() > 1 {
            let modifiers = visit.modifiers(phase);
            styles.sort_by_cached_key(|style| -self.total(visit, phase, &modifiers, style));
        }
        styles.swap_remove(0)
    }

    /// Adds up what every take of one phase pays a visit's hand, with these knobs and in this style.
    pub fn total(
        &mut self,
        visit: &Visit,
        phase: &Door,
        modifiers: &Modifiers,
        style: &Style,
    ) -> i64 {
        let sweets = |attempts: &Vec<Attempt>| {
            let mut purse = visit.fresh_purse();
            purse.imagine(attempts, &visit.hand, phase);
            purse.sweets
        };
        self.attempts(phase.rooms, modifiers.clone(), style.clone()).iter().map(sweets).sum()
    }

    fn attempts(&mut self, rooms: &Rooms, modifiers: Modifiers, style: Style) -> &[Vec<Attempt>] {
        self.played.entry((rooms.game, modifiers, style)).or_insert_with_key(
            |(_, modifiers, style)| {
                (0..self.takes).map(|seed| play(rooms, modifiers, style, seed)).collect()
            },
        )
    }
}

/// Lists routine play, and then every way to chase the marks that this hand pays for.
fn styles(hand: &Hand, rooms: &Rooms, skill: Skill) -> Vec<Style> {
    let is_paid = |mark| {
        hand.acting().any(|(_, held)| match held.charm.when() {
            Some(When::Marked(paid)) => paid == mark,
            // An empty swipe is a mistake that costs no success.
            Some(When::AfterMistake) => mark == Mark::AfterEmptySwipe,
            _ => false,
        })
    };
    let mut styles = vec![Style::routine(skill)];
    for &mark in rooms.chased.iter().filter(|&&mark| is_paid(mark)) {
        for mut style in styles.clone() {
            style.chased.push(mark);
            styles.push(style);
        }
    }
    styles
}

fn play(rooms: &Rooms, modifiers: &Modifiers, style: &Style, seed: Seed) -> Vec<Attempt> {
    let (mut round, mut dice) = ((rooms.deal)(seed, modifiers), Dice::stream(seed, 9));
    let mut attempts = Vec::new();
    while !round.is_over() {
        rooms.take_turn(&mut *round, style, &mut dice, |round, events| {
            attempts.extend((rooms.attempts)(round, &events));
        });
    }
    attempts
}
