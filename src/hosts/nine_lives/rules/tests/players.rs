//! Simulated players in each game's rooms. They see only what people see.

use crate::games::{cards::rules as cards, cat::rules as cat, number::rules as number};
use crate::round::{Act, Dice, Events, Millis, Round, Rules, room::Rooms};

pub static GAMES: [&Rooms; 3] = [&cat::room::ROOMS, &cards::room::ROOMS, &number::room::ROOMS];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Skill {
    Beginner,
    Expert,
}

type Watch<'a> = &'a mut dyn FnMut(&dyn Round, Events);

/// Makes the next move in whatever room `round` is or holds, or waits for the next cat.
/// `watch` is given the events of the move, and those of the wait.
pub fn step(round: &mut dyn Round, skill: Skill, dice: &mut Dice, watch: Watch) {
    let play: u16 = if let Some(patch) = round.of::<cat::Patch>().cloned() {
        return swipe(round, &patch, skill, dice, watch);
    } else if let Some(table) = round.of::<cards::Table>() {
        cards::Move::Call(call(table, skill, dice)).into()
    } else {
        let seance = round.of::<number::Seance>().unwrap();
        seance
            .onward_move()
            .unwrap_or_else(|| number::Move::Guess(guess(seance, skill, dice)))
            .into()
    };
    round.advance(round.now() + if skill == Skill::Expert { 1500 } else { 2500 });
    let events = round.act(Act::Play(play)).unwrap();
    watch(round, events);
}

fn swipe(round: &mut dyn Round, patch: &cat::Patch, skill: Skill, dice: &mut Dice, watch: Watch) {
    let (visitors, room) = (patch.visitors(), patch.level().room().unwrap());
    let cat = visitors[0];
    let (mut reaction, slips_once_in) = if skill == Skill::Expert { (400, 40) } else { (650, 15) };
    reaction += 50 * (visitors.len() - 1);
    reaction += if room.has_fog && cat.hole.row() == 1 { 250 } else { 0 };
    reaction -= if patch.omen().is_some() { reaction / 4 } else { 0 };
    let delay = (reaction * 3 / 4 + dice.below(reaction / 2)) as Millis;
    let (start, stay) = (round.now(), cat.leaves - cat.appeared);
    if delay < stay {
        let beside = cat::Hole::ALL[cat.hole.row() * 3 + (cat.hole.column() + 1) % 3];
        round.advance(start + delay);
        let hole = if dice.one_in(slips_once_in) { beside } else { cat.hole };
        let events = round.act(Act::Play(cat::Move(hole).into())).unwrap_or_default();
        watch(round, events);
    }
    let events = round.advance(start + stay);
    watch(round, events);
}

fn call(table: &cards::Table, skill: Skill, dice: &mut Dice) -> cards::Call {
    use cards::Call::{Higher, Lower};
    let (face, ranks) = (table.face().rank, table.variant().ranks());
    let is_low = 2 * face <= ranks.start() + ranks.end();
    match (table.foreseen(), skill) {
        (Some(next), _) if next.rank >= face => Higher,
        (Some(_), _) => Lower,
        (None, Skill::Expert) => table.odds().likelier(),
        (None, Skill::Beginner) if is_low != dice.one_in(5) => Higher,
        (None, Skill::Beginner) => Lower,
    }
}

fn guess(seance: &number::Seance, skill: Skill, dice: &mut Dice) -> u8 {
    let burning = |kinds: &[number::Candle]| -> Vec<u8> {
        seance.range().filter(|&it| kinds.contains(&seance.candle(it))).collect()
    };
    let (lit, all) =
        (burning(&[number::Candle::Lit]), burning(&[number::Candle::Lit, number::Candle::Dim]));
    match skill {
        Skill::Beginner => dice.pick(all),
        Skill::Expert if lit.is_empty() => all[all.len() / 2],
        Skill::Expert => lit[lit.len() / 2],
    }
}
