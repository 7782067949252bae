//! Staircase's rules: in turn, the seats lay cards on stairs that must never go down.

use super::super::super::rules::{Card, Deck, Supply};
use crate::round::{
    Dice, Millis, ModeId, Seed,
    party::{
        Claim, Contest, Feat, PartyKind, PartyMode, PartyRules, PartyState, Paw, SEATS, SeatIndex,
        Strength, stars_for,
    },
};

pub const STEPS: usize = 8;
pub const LIVES: u8 = 5;
pub const STAIRCASES: usize = 3;
/// Each star takes this many cards laid, over all the staircases.
pub const STAR_COUNTS: [usize; 3] = [18, 20, 22];
/// A helped seat is offered only the steps that are this close to the best one.
const HELPED_LEEWAY: usize = 1;
const NO_ROOM: Millis = 1100;
const ON_SHOW: Millis = 2200;

pub static MODE: PartyMode = PartyMode::of::<Staircase>(7);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Laying,
    /// The drawn card fits on no step, and has cost a life.
    NoRoom,
    /// The staircase is full, or the lives are gone.
    Done,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// Staircases are counted from 1.
    Began(usize),
    Drawn(SeatIndex, Card),
    /// Steps are counted from 0 at the bottom.
    Laid(SeatIndex, Card, usize),
    NoRoom(Card),
    Done {
        is_full: bool,
    },
    StarWon,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Staircase {
    party: PartyState,
    stage: Stage,
    deck: Deck,
    drawn: Card,
    steps: [Option<Card>; STEPS],
    lives: u8,
    number: usize,
    turn: SeatIndex,
    laid: [i32; SEATS],
    /// Counts the staircases that each seat laid the last card of.
    finished: [i32; SEATS],
    dice: Dice,
    /// Computer players have dice of their own, so that they change no deal.
    whims: Dice,
}

impl Staircase {
    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn drawn(&self) -> Card {
        self.drawn
    }

    pub fn steps(&self) -> [Option<Card>; STEPS] {
        self.steps
    }

    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// Returns which staircase this is, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    pub fn turn(&self) -> SeatIndex {
        self.turn
    }

    /// Counts the cards laid on all the staircases so far.
    pub fn laid(&self) -> usize {
        self.laid.iter().sum::<i32>() as usize
    }

    /// Says whether the seat whose turn it is may lay the drawn card on this step.
    pub fn offers(&self, step: usize) -> bool {
        let is_near = self.best_step().is_some_and(|best| best.abs_diff(step) <= HELPED_LEEWAY);
        let is_helped = self.party.line_up.is_helped(self.turn);
        self.stage == Stage::Laying && self.fits(step) && (is_near || !is_helped)
    }

    /// Returns the step that suits the card best by proportion, unless it fits nowhere.
    pub fn best_step(&self) -> Option<usize> {
        (0..STEPS).filter(|&step| self.fits(step)).min_by_key(|&step| {
            let ((from, low), (to, high)) = self.neighbours(step);
            // In thousandths of a rank, this is what would lie on the step if the gap rose evenly.
            let even = 1000 * low + 1000 * (high - low) * (step as i32 - from) / (to - from);
            even.abs_diff(1000 * i32::from(self.drawn.rank))
        })
    }

    fn fits(&self, step: usize) -> bool {
        self.steps.get(step) == Some(&None) && {
            let ((_, low), (_, high)) = self.neighbours(step);
            (low..=high).contains(&self.drawn.rank.into())
        }
    }

    /// Returns the place and rank of the nearest card below and above, or of the stairs' ends.
    fn neighbours(&self, step: usize) -> ((i32, i32), (i32, i32)) {
        let card_on = |step: usize| Some((step as i32, i32::from(self.steps[step]?.rank)));
        let top = (STEPS as i32, i32::from(Card::KING) + 1);
        let below = (0..step).rev().find_map(card_on).unwrap_or((-1, 0));
        (below, (step + 1..STEPS).find_map(card_on).unwrap_or(top))
    }

    fn begin_staircase(&mut self, events: &mut Vec<Event>) {
        if self.number == STAIRCASES {
            return self.party.is_over = true;
        }
        self.deck = Deck::new(Supply::OnePass, self.dice.seed());
        (self.steps, self.lives, self.number) = ([None; STEPS], LIVES, self.number + 1);
        events.push(Event::Began(self.number));
        self.draw(events);
    }

    fn draw(&mut self, events: &mut Vec<Event>) {
        self.party.start_waiting();
        let is_full = self.steps.iter().all(Option::is_some);
        if is_full || self.lives == 0 {
            self.stage = Stage::Done;
            return events.push(Event::Done { is_full });
        }
        self.drawn = self.deck.draw();
        if self.best_step().is_some() {
            self.stage = Stage::Laying;
            events.push(Event::Drawn(self.turn, self.drawn));
        } else {
            (self.stage, self.lives) = (Stage::NoRoom, self.lives - 1);
            events.push(Event::NoRoom(self.drawn));
        }
    }

    fn offered_steps(&self) -> Vec<usize> {
        (0..STEPS).filter(|&step| self.offers(step)).collect()
    }
}

impl PartyRules for Staircase {
    /// A choice is a step, counted from 0 at the bottom.
    type Choice = u8;
    type Event = Event;

    const ID: ModeId = ModeId::new("cards:staircase");
    const KIND: PartyKind = PartyKind::Together;

    fn deal(seed: Seed, party: PartyState) -> Self {
        let (mut dice, mut deck) = (Dice::new(seed), Deck::new(Supply::OnePass, seed));
        Self {
            stage: Stage::Laying,
            drawn: deck.draw(),
            deck,
            steps: [None; STEPS],
            lives: LIVES,
            number: 0,
            turn: dice.pick(party.line_up.taken()),
            party,
            laid: [0; SEATS],
            finished: [0; SEATS],
            dice,
            whims: Dice::stream(seed, 1),
        }
    }

    fn party(&self) -> &PartyState {
        &self.party
    }

    fn party_mut(&mut self) -> &mut PartyState {
        &mut self.party
    }

    fn open(&mut self, events: &mut Vec<Event>) {
        self.begin_staircase(events);
    }

    fn choose(&mut self, seat: SeatIndex, step: u8, events: &mut Vec<Event>) -> Result<(), ()> {
        let (step, stars) = (usize::from(step), self.points(seat));
        if !self.offers(step) {
            return Err(());
        }
        self.steps[step] = Some(self.drawn);
        self.laid[seat] += 1;
        self.finished[seat] += i32::from(self.steps.iter().all(Option::is_some));
        events.push(Event::Laid(seat, self.drawn, step));
        events.extend((self.points(seat) > stars).then_some(Event::StarWon));
        self.turn = self.party.line_up.after(seat);
        self.draw(events);
        Ok(())
    }

    fn think(&mut self, _: SeatIndex, strength: Strength) -> Option<u8> {
        let best = self.best_step()?;
        let leeway = match strength {
            Strength::Weak => 1,
            Strength::Middling => self.whims.one_in(2).into(),
            Strength::Strong => 0,
        };
        let near = self.offered_steps().into_iter().filter(|step| step.abs_diff(best) <= leeway);
        Some(self.whims.pick(near) as u8)
    }

    fn carry_on_without(&mut self, seat: SeatIndex, _: &mut Vec<Event>) {
        if self.turn == seat {
            self.turn = self.party.line_up.after(seat);
        }
    }

    fn due(&self) -> Option<Millis> {
        match self.stage {
            Stage::Laying => self.computer_due(),
            Stage::NoRoom => Some(self.party.after(NO_ROOM)),
            Stage::Done => Some(self.party.after(ON_SHOW)),
        }
    }

    fn do_what_is_due(&mut self, events: &mut Vec<Event>) {
        match self.stage {
            Stage::Laying => self.take_computers_turn(events),
            Stage::NoRoom => self.draw(events),
            Stage::Done => self.begin_staircase(events),
        }
    }
}

impl Contest for Staircase {
    fn points(&self, _: SeatIndex) -> i32 {
        stars_for(self.laid(), STAR_COUNTS)
    }

    fn waits_for(&self, seat: SeatIndex) -> bool {
        !self.party.is_over && self.stage == Stage::Laying && self.turn == seat
    }

    fn feats(&self, seat: SeatIndex) -> Vec<Feat> {
        Feat::done([
            ("top-step", Claim::Highest, Some(self.finished[seat])),
            ("stair-builder", Claim::Anyone, Some(self.laid[seat])),
        ])
    }

    /// A helped seat's paw sets out from the best step, and any other from the middle of those
    /// on offer.
    fn paw(&self, seat: SeatIndex) -> Paw {
        let offered = self.offered_steps();
        let best = self.best_step().filter(|_| self.party.line_up.is_helped(seat));
        let start = best.or(offered.get(offered.len() / 2).copied());
        start.filter(|_| self.waits_for(seat)).map_or(Paw::Hidden, |it| Paw::Free(it as u16))
    }
}
