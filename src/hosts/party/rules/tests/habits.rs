//! How simulated people play each game. They see only what is on the screen.

use super::{
    people::{Person, Wits},
    sofa::{Played, play},
    *,
};
use crate::{
    games::{
        cards::rules::{Call, Move as CardMove},
        cat::rules::{Hole, Move as Swipe, free_hole},
    },
    round::{
        Dice, Millis,
        party::{Contest, PartyRules, Paw, SeatIndex},
    },
};

/// A person who is about to move.
pub struct Moment<'a> {
    pub seat: SeatIndex,
    pub who: Person,
    pub dice: &'a mut Dice,
}

pub trait Habits: PartyRules {
    /// Returns a move in a race, and how long it takes. `looked_at` is the person's memory of when
    /// the last thing that it judged appeared.
    fn aim(&self, _: Moment, _looked_at: &mut Option<Millis>) -> Option<(Millis, Self::Choice)> {
        None
    }

    fn decide(&self, _: Moment) -> Option<Self::Choice> {
        None
    }
}

pub fn play_part(
    mode: &PartyMode,
    round: &mut dyn Round,
    people: &[Person],
    dice: &mut Dice,
) -> Played {
    let play = match mode.id {
        id if id == scramble::MODE.id => play::<scramble::Scramble>,
        id if id == coven::MODE.id => play::<coven::Coven>,
        id if id == cursed::MODE.id => play::<cursed::Cursed>,
        id if id == hide_and_seek::MODE.id => play::<hide_and_seek::HideAndSeek>,
        id if id == night_watch::MODE.id => play::<night_watch::NightWatch>,
        id if id == broom_tug::MODE.id => play::<broom_tug::BroomTug>,
        id if id == staircase::MODE.id => play::<staircase::Staircase>,
        id if id == bat_count::MODE.id => play::<bat_count::BatCount>,
        id if id == ghost_hunt::MODE.id => play::<ghost_hunt::GhostHunt>,
        id => panic!("simulated people have no habits for {id}"),
    };
    play(round, people, dice)
}

fn swipe_at(target: Option<Hole>, Moment { who, dice, .. }: Moment) -> Option<(Millis, Hole)> {
    let hole = match who.wits {
        Wits::Mashing => dice.pick(Hole::ALL),
        _ if target.is_some() && who.slips(dice) => free_hole(dice, target.into_iter()),
        _ => target?,
    };
    Some((who.react(dice), hole))
}

impl Habits for scramble::Scramble {
    /// Goes for the newest cat, unless it will have gone first.
    fn aim(&self, it: Moment, _: &mut Option<Millis>) -> Option<(Millis, scramble::Choice)> {
        let lands = self.party().now + it.who.reaction;
        let newest = self.cat().filter(|cat| it.who.seat.is_helped || lands <= cat.leaves);
        let own =
            self.lingering().iter().filter(|(seat, cat)| *seat == it.seat && lands <= cat.leaves);
        let target = newest.filter(|_| !self.has_tagged(it.seat)).or(own.map(|it| it.1).next());
        let (delay, hole) = swipe_at(target.map(|cat| cat.hole), it)?;
        Some((delay, scramble::Choice::Swipe(hole)))
    }

    fn decide(&self, _: Moment) -> Option<scramble::Choice> {
        Some(scramble::Choice::Go)
    }
}

impl Habits for night_watch::NightWatch {
    /// Goes for its own cat, then a fat one, then a stray. Nobody knows what the others are after.
    fn aim(&self, it: Moment, _: &mut Option<Millis>) -> Option<(Millis, Swipe)> {
        use night_watch::Breed;
        let lands = self.party().now + it.who.reaction;
        let cats = self
            .prowlers()
            .iter()
            .filter(|cat| Self::wants(cat, it.seat) && lands <= cat.visitor.leaves);
        let target = cats.min_by_key(|cat| (cat.breed == Breed::Stray, cat.breed == Breed::Fat));
        swipe_at(target.map(|cat| cat.visitor.hole), it).map(|(delay, hole)| (delay, Swipe(hole)))
    }
}

impl Habits for hide_and_seek::HideAndSeek {
    /// A child goes where the sweets are. An adult hides less greedily, and covers a free hole.
    fn decide(&self, Moment { seat, who, dice }: Moment) -> Option<Swipe> {
        let weights = match (who.wits, seat == self.hider()) {
            (Wits::Plain, true) => [1, 1, 1],
            (Wits::Plain, false) => [1, 2, 3],
            (Wits::Careful, true) => [3, 3, 2],
            _ => [1, 4, 9],
        };
        let paws: [_; SEATS] = std::array::from_fn(|seat| self.paw(seat));
        let is_covered = |hole| paws.contains(&Paw::Placed(Swipe(hole).into()));
        let holes = Hole::ALL.into_iter().filter(|&it| who.wits == Wits::Naive || !is_covered(it));
        let weight = |hole| self.sweets_at(hole).map_or(0, |sweets| weights[sweets as usize - 1]);
        let tickets: Vec<_> = holes.flat_map(|it| std::iter::repeat_n(it, weight(it))).collect();
        Some(Swipe(dice.pick(tickets)))
    }
}

impl Habits for coven::Coven {
    /// A child never banks. An adult banks a good pot on a middling card, or by expected value.
    fn decide(&self, Moment { seat, who, dice }: Moment) -> Option<CardMove> {
        let (rank, pot) = (i32::from(self.face().rank), self.caller(seat).pot);
        let (chances_in_13, next) = (rank.max(14 - rank), self.cards_in_row() as i32 + 1);
        let banks = match who.wits {
            Wits::Plain => pot >= 5 && chances_in_13 <= 9,
            Wits::Careful => chances_in_13 * (pot + next) < 13 * pot,
            _ => false,
        };
        let call = if (rank <= 7) != who.slips(dice) { Call::Higher } else { Call::Lower };
        Some(if banks { CardMove::Bank } else { CardMove::Call(call) })
    }
}

impl Habits for broom_tug::BroomTug {
    /// Judges each card once, which takes a quarter longer than a swipe.
    fn aim(
        &self,
        Moment { who, dice, .. }: Moment,
        looked_at: &mut Option<Millis>,
    ) -> Option<(Millis, broom_tug::Pounce)> {
        let turned = Some(self.party().waiting_since);
        let is_new = self.stage() == broom_tug::Stage::Turning
            && std::mem::replace(looked_at, turned) != turned;
        let pounces = who.wits == Wits::Mashing || (is_new && self.fits() != who.slips(dice));
        pounces.then(|| (who.react(dice) * 5 / 4, broom_tug::Pounce))
    }
}

impl Habits for staircase::Staircase {
    /// A child takes any step on offer. An adult places by proportion, and is sometimes a step out.
    fn decide(&self, Moment { who, dice, .. }: Moment) -> Option<u8> {
        let leeway = match who.wits {
            Wits::Careful => dice.one_in(4).into(),
            Wits::Plain => dice.one_in(2).into(),
            _ => staircase::STEPS,
        };
        let best = self.best_step()?;
        let steps =
            (0..staircase::STEPS).filter(|&it| it.abs_diff(best) <= leeway && self.offers(it));
        Some(dice.pick(steps.collect::<Vec<_>>()) as u8)
    }
}

impl Habits for cursed::Cursed {
    /// Guesses anything, but an adult takes the middle one of three. Nobody thinks of passing.
    fn decide(&self, Moment { who, dice, .. }: Moment) -> Option<cursed::Choice> {
        let is_sly = who.wits != Wits::Naive && self.range().len() == 3;
        Some(cursed::Choice::Guess(if is_sly {
            self.range().start() + 1
        } else {
            dice.pick(self.range())
        }))
    }
}

impl Habits for bat_count::BatCount {
    fn decide(&self, Moment { who, dice, .. }: Moment) -> Option<u8> {
        let counted =
            self.flyers().iter().filter(|it| it.is_ghost == dice.one_in(who.miscounts_once_in));
        Some((counted.count() as u8).clamp(1, bat_count::TOP))
    }
}

impl Habits for ghost_hunt::GhostHunt {
    /// Adults space themselves by eye. A child leaves its paw where it is, or takes any candle.
    fn decide(&self, Moment { seat, who, dice }: Moment) -> Option<u8> {
        let (even, lit) = (self.even_place(seat), self.range().len() as u8);
        let mut by_eye = |error: u8| dice.pick(even.saturating_sub(error)..=even + error);
        let wanted = match (who.wits, self.paw(seat)) {
            (Wits::Careful, _) => by_eye(lit / 16),
            (Wits::Plain, _) => by_eye(lit / 8),
            (_, Paw::Free(place)) if dice.one_in(2) => place as u8,
            _ => dice.pick(self.range()),
        };
        self.range().filter(|&it| self.is_open(it)).min_by_key(|it| it.abs_diff(wanted))
    }
}
