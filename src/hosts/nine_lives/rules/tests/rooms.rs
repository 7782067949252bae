//! Plays single rooms with a given hand, and notes what a player saw of each success.

use super::{
    super::{Event, Gain, Payment},
    *,
};
use crate::round::Rules;

/// What was true just before a success, and what it paid.
pub struct Paid {
    pub before: Box<dyn Round>,
    pub after: Box<dyn Round>,
    /// The count includes this success.
    pub in_a_row: i64,
    pub mistakes: u32,
    pub follows_mistake: bool,
    pub payment: Payment,
}

impl Paid {
    pub fn view<R: Rules>(round: &dyn Round) -> &R {
        round.of::<R>().unwrap()
    }

    pub fn cat(&self) -> cat::Visitor {
        Self::view::<cat::Patch>(&*self.before).visitors()[0]
    }

    /// Returns the card that was called from, and the one that was turned.
    pub fn cards(&self) -> [cards::Card; 2] {
        [&self.before, &self.after].map(|round| Self::view::<cards::Table>(&**round).face())
    }

    pub fn seance(&self) -> &number::Seance {
        Self::view(&*self.after)
    }
}

pub fn enter(twist: &str, ids: &[&str], seed: u32) -> Hosted<Run> {
    let mut round = Hosted::new(at_the_door(seed, door(twist), hand(ids)));
    round.play(Move::Enter(0)).unwrap();
    round
}

pub fn play_room(round: &mut Hosted<Run>, skill: Skill, seed: u32) -> Vec<Paid> {
    let (mut dice, mut paid) = (Dice::new(seed), Vec::new());
    let (mut in_a_row, mut mistakes, mut follows_mistake) = (0, 0, false);
    while round.onward_move().is_none() {
        let before = round.duplicate();
        take_turn(round, &Style::routine(skill), &mut dice, |live, events| {
            for event in events.of() {
                if let Event::Paid(payment) = event {
                    in_a_row += 1;
                    let (before, after) = (before.duplicate(), live.duplicate());
                    paid.push(Paid { before, after, in_a_row, mistakes, follows_mistake, payment });
                    follows_mistake = false;
                }
            }
            let so_far = live.of::<Run>().unwrap().visit().unwrap().purse.mistakes;
            if so_far > mistakes {
                (in_a_row, mistakes, follows_mistake) = (0, so_far, true);
            }
        });
    }
    paid
}

pub fn successes(twist: &str, ids: &[&str]) -> Vec<Paid> {
    (0..6).flat_map(|seed| play_room(&mut enter(twist, ids, seed), Skill::Beginner, seed)).collect()
}

/// `gain` says what the last of `ids` must add to each success. Something must be added.
pub fn pays(twist: &str, ids: &[&str], gain: impl Fn(&Paid) -> Option<Gain>) {
    let all = successes(twist, ids);
    for paid in &all {
        let firing = paid.payment.firings.iter().find(|firing| firing.place == ids.len() - 1);
        let wanted = gain(paid).filter(|gain| !matches!(gain, Gain::Plus(0) | Gain::Sweets(0)));
        assert_eq!(firing.map(|firing| firing.gain), wanted, "{ids:?}");
    }
    assert!(all.iter().any(|paid| paid.payment.total() > paid.payment.bare), "{ids:?} never fired");
}

pub fn room<R: Rules>(twist: &str, ids: &[&str]) -> R {
    Paid::view::<R>(&enter(twist, ids, 0)).clone()
}

/// Enters the first door of `run`, and plays as the expert does by routine until the room or its
/// first phase is over. Returns the run's own events too.
pub fn played(run: Run) -> (Hosted<Run>, Vec<Event>) {
    let mut round = Hosted::new(run);
    round.play(Move::Enter(0)).unwrap();
    let events = play_on(&mut round);
    (round, events)
}

pub fn play_on(round: &mut Hosted<Run>) -> Vec<Event> {
    let (style, mut dice, mut seen) = (Style::routine(Skill::Expert), Dice::new(0), Vec::new());
    while round.onward_move().is_none() {
        take_turn(round, &style, &mut dice, |_, events| seen.extend(events.of::<Event>()));
    }
    seen
}

/// Goes through `door` and out again, with the expert's sweets and a target that they are `percent` of.
pub fn visit(door: Door, ids: &[&str], percent: i64) -> Hosted<Run> {
    visit_from(at_the_door(3, door, hand(ids)), door, percent)
}

pub fn visit_from(mut run: Run, door: Door, percent: i64) -> Hosted<Run> {
    let mut play = |door| {
        run.stage = RunStage::Doors(vec![door]);
        played(run.clone()).0
    };
    let target = play(door).rules().visit().unwrap().purse.sweets * 100 / percent;
    let mut round = play(Door { target, ..door });
    round.play(Move::Leave).unwrap();
    round
}

/// Lists the run as it stands before each choice of an expert who chooses at random.
pub fn stages(climb: Climb) -> Vec<Run> {
    let (mut round, mut dice, mut seen) = (Hosted::new(Run::new(climb)), Dice::new(0), Vec::new());
    let mut climber = Climber::new(Skill::Expert, Picks::AtRandom, 1);
    while !round.is_over() {
        seen.extend(round.part().is_none().then(|| round.rules().clone()));
        climber.step(&mut round, &mut dice);
    }
    seen
}

pub fn offered(run: &Run) -> Vec<&'static Charm> {
    if let RunStage::Offer(charms) = run.stage() { charms.clone() } else { Vec::new() }
}

pub fn ids(hand: &Hand) -> Vec<&'static str> {
    hand.0.iter().map(|held| held.charm.id).collect()
}
