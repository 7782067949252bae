//! Simulated players of whole runs: how they choose doors and charms.

use std::collections::HashMap;

use super::super::{
    Charm, Climb, Door, Gain, Hand, Held, Move, ROOMS, Run, RunStage,
    charm::{Effect, When},
};
use super::players::{self, GAMES, Skill};
use crate::round::{
    Dice, Hosted, Round, Seed,
    room::{Attempt, Modifiers, Rooms},
};

/// How many rooms of its own imagining a player judges a hand by.
const REHEARSALS: Seed = 3;

#[derive(Clone, Copy)]
pub enum Picks {
    Nothing,
    AtRandom,
    Well,
    /// Well, among this game's doors, its charms and those for any room.
    LeaningOn(&'static Rooms),
}

pub struct Climber {
    pub skill: Skill,
    pub picks: Picks,
    pub moon: u8,
    pub is_quiet: bool,
    pub gift: Option<&'static Charm>,
    rehearsed: HashMap<(crate::round::GameId, Modifiers), Vec<Vec<Attempt>>>,
}

impl Climber {
    pub fn new(skill: Skill, picks: Picks, moon: u8) -> Self {
        Self { skill, picks, moon, is_quiet: false, gift: None, rehearsed: HashMap::new() }
    }

    /// In percent.
    pub fn wins(&mut self, seeds: Seed) -> f64 {
        let won = (0..seeds).filter(|&seed| self.climb(seed).rules().is_won()).count();
        100. * won as f64 / f64::from(seeds)
    }

    pub fn climb(&mut self, seed: Seed) -> Hosted<Run> {
        let mut run = Run::new(Climb::new(seed, 1, self.moon, self.is_quiet, &GAMES));
        run.hand.0.extend(self.gift.map(Held::new));
        let (mut round, mut dice) = (Hosted::new(run), Dice::stream(seed, u32::MAX));
        while !round.is_over() {
            self.step(&mut round, &mut dice);
        }
        round
    }

    pub fn step(&mut self, round: &mut Hosted<Run>, dice: &mut Dice) {
        let run = round.rules();
        let moves = match run.stage() {
            RunStage::Room(part) if !part.round.is_over() => {
                return players::step(round, self.skill, dice, &mut |_, _| {});
            }
            RunStage::Doors(doors) => {
                let order = self.arranged(run, run.hand().clone());
                let door = self.choose_door(run, doors, dice);
                swaps(run.hand(), &order).into_iter().chain([Move::Enter(door)]).collect()
            }
            RunStage::Offer(charms) => vec![self.choose_charm(run, charms, dice)],
            _ => vec![Move::Leave],
        };
        moves.into_iter().for_each(|play| _ = round.play(play).unwrap());
    }

    fn choose_door(&mut self, run: &Run, doors: &[Door], dice: &mut Dice) -> usize {
        let ease = |door: &Door| match self.picks {
            Picks::AtRandom => dice.below(100) as f64,
            Picks::LeaningOn(rooms) if door.rooms == rooms => f64::MAX,
            _ => self.expects(run, *door, run.hand()) / door.target as f64,
        };
        best(doors.iter().map(ease).enumerate())
    }

    fn choose_charm(&mut self, run: &Run, charms: &[&'static Charm], dice: &mut Dice) -> Move {
        let held = run.hand().0.len();
        let places = if held < run.climb().hand_size() { held..held + 1 } else { 0..held };
        let leans = match self.picks {
            Picks::Nothing => return Move::TakeNone,
            Picks::AtRandom => {
                return Move::Take { offer: dice.below(charms.len()), place: dice.pick(places) };
            }
            Picks::Well => None,
            Picks::LeaningOn(rooms) => Some(rooms),
        };
        // A life is worth more the fewer there are.
        let life = if run.gives_a_life_back() { 0.3 / f64::from(run.lives()) } else { 0. };
        let mut options = vec![(Move::TakeNone, self.worth(run, run.hand()) + life)];
        for (offer, &charm) in charms.iter().enumerate() {
            let is_elsewhere = |rooms| !charm.concerns(rooms) && !charm.needs().is_empty();
            for place in places.clone().filter(|_| !leans.is_some_and(is_elsewhere)) {
                let mut hand = run.hand().clone();
                hand.0.splice(place..held.min(place + 1), [Held::new(charm)]);
                let hand = self.arranged(run, hand);
                options.push((Move::Take { offer, place }, self.worth(run, &hand)));
            }
        }
        best(options.into_iter())
    }

    /// Adding comes before multiplying, and an echo goes where it does most.
    fn arranged(&mut self, run: &Run, mut hand: Hand) -> Hand {
        if matches!(self.picks, Picks::AtRandom) {
            return hand;
        }
        hand.0.sort_by_key(|held| match held.charm.pays {
            _ if held.charm.effect == Some(Effect::Echoes) => 3,
            Some((_, Gain::Times(_))) => 2,
            Some((When::PerFiring, _)) => 1,
            _ => 0,
        });
        let Some(echo) = hand.0.pop_if(|held| held.charm.effect == Some(Effect::Echoes)) else {
            return hand;
        };
        best((0..=hand.0.len()).map(|place| {
            let mut hand = hand.clone();
            hand.0.insert(place, echo);
            let worth = self.worth(run, &hand);
            (hand, worth)
        }))
    }

    /// Against this floor's boss and the last one, and in each game's plain room.
    fn worth(&mut self, run: &Run, hand: &Hand) -> f64 {
        let mut hand = hand.clone();
        hand.0.iter_mut().for_each(|held| held.grown += (ROOMS - run.room()) as i64 / 4);
        let mut pays: Vec<_> = (run.climb().games.iter())
            .map(|&rooms| {
                let door = Door { rooms, twist: &rooms.twists[0], target: 1, is_boss: false };
                let is_meant = matches!(self.picks, Picks::LeaningOn(it) if it == rooms);
                (is_meant, self.expects(run, door, &hand).ln())
            })
            .collect();
        pays.sort_by(|a, b| b.partial_cmp(a).unwrap());
        let on_top_floor = run.room() >= 6;
        let boss = self.expects(run, run.boss(), &hand).ln();
        let risk = f64::from(hand.multiply_loss(1)).ln() / 5.;
        let share = if on_top_floor { 0.75 } else { 0.25 };
        share * boss + (1. - share) * (0.7 * pays[0].1 + 0.3 * pays[1].1) - risk
    }

    /// The mean of a few rehearsals, on seeds that are not the room's.
    pub fn expects(&mut self, run: &Run, door: Door, hand: &Hand) -> f64 {
        let (modifiers, skill) = (run.modifiers(door, hand), self.skill);
        let rehearsals =
            self.rehearsed.entry((door.rooms.game, modifiers)).or_insert_with_key(|key| {
                (0..REHEARSALS).map(|seed| rehearse(door.rooms, &key.1, skill, seed)).collect()
            });
        let pay = |attempts: &Vec<Attempt>| sweets(run, door, hand, attempts);
        1. + rehearsals.iter().map(pay).sum::<i64>() as f64 / f64::from(REHEARSALS)
    }
}

pub fn sweets(run: &Run, door: Door, hand: &Hand, attempts: &[Attempt]) -> i64 {
    let mut purse = run.purse(door, hand);
    for attempt in attempts {
        match attempt {
            Attempt::Success(success) => _ = purse.pay(success, hand),
            Attempt::Mistake => _ = purse.slip(hand),
        }
    }
    purse.sweets
}

pub fn rehearse(rooms: &Rooms, modifiers: &Modifiers, skill: Skill, seed: Seed) -> Vec<Attempt> {
    let (mut round, mut dice) = ((rooms.deal)(seed, modifiers), Dice::stream(seed, 9));
    let mut attempts = Vec::new();
    while !round.is_over() {
        players::step(&mut *round, skill, &mut dice, &mut |round, events| {
            attempts.extend((rooms.attempts)(round, &events));
        });
    }
    attempts
}

fn best<T>(options: impl Iterator<Item = (T, f64)>) -> T {
    options.reduce(|best, next| if next.1 > best.1 { next } else { best }).unwrap().0
}

/// The moves that put `hand` in the order of `wanted`.
fn swaps(hand: &Hand, wanted: &Hand) -> Vec<Move> {
    let (mut hand, mut moves) = (hand.0.clone(), Vec::new());
    for (place, held) in wanted.0.iter().enumerate() {
        for left in (place..hand.iter().position(|it| it == held).unwrap()).rev() {
            hand.swap(left, left + 1);
            moves.push(Move::Swap(left));
        }
    }
    moves
}
