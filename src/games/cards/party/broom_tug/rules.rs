//! Broom Tug's rules: two sides race to pounce on a card that fits the Witch's call.

use super::super::super::rules::{Call, Card, Suit};
use crate::round::{
    Dice, Millis, ModeId, Seed,
    party::{
        Claim, Contest, Feat, PartyKind, PartyMode, PartyRules, PartyState, Paw, SEATS, SeatIndex,
        Side, Strength,
    },
};

/// A side wins by pulling the broom this many steps from the middle.
pub const STEPS_TO_WIN: i32 = 5;
/// After this many calls the side that is ahead wins, so that a level tug still ends.
pub const CALLS: usize = 18;
/// A call that nobody pounces on ends after this many cards.
const CARDS_PER_CALL: usize = 7;
/// Few first cards fit, so pouncing blindly loses ground.
const FIRST_FITS_ONCE_IN: usize = 4;
const CALLING: Millis = 1500;
const CARD_STAYS: Millis = 1300;
/// A pounce this soon after a turn was meant for the card before, and is ignored.
const TOO_SOON: Millis = 150;
const PULLING: Millis = 1200;
/// A helped seat's pounce counts as this much earlier, and a fitting card waits that long for it.
const HEAD_START: Millis = 770;
/// The head start grows by this much for each step that the seat's side is behind, and shrinks
/// as it gets ahead.
const HEAD_START_PER_STEP: i32 = 220;

pub static MODE: PartyMode = PartyMode::of::<BroomTug>(6);

/// The game's one choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pounce;

impl From<Pounce> for u16 {
    fn from(_: Pounce) -> Self {
        0
    }
}

impl TryFrom<u16> for Pounce {
    type Error = ();

    fn try_from(number: u16) -> Result<Self, ()> {
        (number == 0).then_some(Self).ok_or(())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Calling,
    Turning,
    Pulled(Pull),
}

/// What came of the pounces on a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pull {
    Right(SeatIndex),
    Wrong(SeatIndex),
    /// Both sides pounced in the same instant, or nobody pounced at all.
    Level,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Called(Call, Card),
    Turned(Card),
    Pounced(SeatIndex),
    Pulled(Pull),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Tugger {
    /// Holds how long after the card turned it pounced.
    pounced: Option<Millis>,
    /// Holds how long after the card turned a computer player will pounce.
    plan: Option<Millis>,
    pulls: i32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BroomTug {
    party: PartyState,
    stage: Stage,
    call: Call,
    marked: Card,
    turned: Option<Card>,
    calls: usize,
    cards: usize,
    /// Counts steps from the middle. Those to the left are negative.
    broom: i32,
    tuggers: [Tugger; SEATS],
    dice: Dice,
}

impl BroomTug {
    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn call(&self) -> Call {
        self.call
    }

    pub fn marked(&self) -> Card {
        self.marked
    }

    pub fn turned(&self) -> Option<Card> {
        self.turned
    }

    /// Returns the broom's steps from the middle. Those to the left are negative.
    pub fn broom(&self) -> i32 {
        self.broom
    }

    /// The count includes the call that is being played.
    pub fn calls_left(&self) -> usize {
        CALLS + 1 - self.calls
    }

    pub fn fits(&self) -> bool {
        self.turned.is_some_and(|card| self.call.is_right(self.marked.rank, card.rank, false))
    }

    fn make_call(&mut self, events: &mut Vec<Event>) {
        self.party.is_over = self.calls == CALLS || self.broom.abs() == STEPS_TO_WIN;
        if self.party.is_over {
            return;
        }
        self.marked = Card { rank: self.dice.pick(4..=10), suit: self.dice.pick(Suit::ALL) };
        self.call = self.dice.pick([Call::Higher, Call::Lower]);
        (self.stage, self.turned, self.cards) = (Stage::Calling, None, 0);
        self.calls += 1;
        self.tuggers.iter_mut().for_each(|tugger| tugger.pounced = None);
        self.party.start_waiting();
        events.push(Event::Called(self.call, self.marked));
    }

    fn turn_card(&mut self, events: &mut Vec<Event>) {
        let fits = self.dice.one_in(if self.cards == 0 { FIRST_FITS_ONCE_IN } else { 2 });
        let (call, marked, last) = (self.call, self.marked.rank, self.turned.map(|it| it.rank));
        let ranks = (1..=Card::KING).filter(|&rank| rank != marked && Some(rank) != last);
        let rank = self.dice.pick(ranks.filter(|&rank| call.is_right(marked, rank, false) == fits));
        let card = Card { rank, suit: self.dice.pick(Suit::ALL) };
        (self.stage, self.turned) = (Stage::Turning, Some(card));
        self.cards += 1;
        self.party.start_waiting();
        events.push(Event::Turned(card));
        for seat in 0..SEATS {
            let strength = self.party.line_up.computer(seat);
            self.tuggers[seat].plan = strength.and_then(|strength| self.plan(strength));
        }
    }

    fn plan(&mut self, strength: Strength) -> Option<Millis> {
        let (reaction, slips_once_in) = match strength {
            Strength::Weak => (1000, 7),
            Strength::Middling => (780, 14),
            Strength::Strong => (580, 40),
        };
        let delay = reaction * 3 / 4 + self.dice.below(reaction / 2);
        (self.fits() != self.dice.one_in(slips_once_in)).then_some(delay as Millis)
    }

    fn head_start(&self, seat: SeatIndex) -> Millis {
        let behind = -self.broom * direction(self.party.line_up.sides[seat]);
        let head_start = HEAD_START.saturating_add_signed(behind * HEAD_START_PER_STEP);
        if self.party.line_up.is_helped(seat) && self.fits() { head_start } else { 0 }
    }

    /// Lists the pounces on this card, with each one's time less any head start.
    fn pounces(&self) -> impl Iterator<Item = (SeatIndex, i64)> + Clone {
        self.party.line_up.taken().filter_map(|seat| {
            Some((seat, i64::from(self.tuggers[seat].pounced?) - i64::from(self.head_start(seat))))
        })
    }

    /// Returns how long after its turn the card is done with. A pounce waits for one millisecond,
    /// so that presses in one frame are a tie, and longer for a seat that has a head start.
    fn card_ends(&self) -> Millis {
        let awaited = self.party.line_up.taken().filter(|&it| self.tuggers[it].pounced.is_none());
        let wait = awaited.map(|seat| self.head_start(seat)).max().unwrap_or(0);
        let first = self.pounces().map(|(_, time)| time + 1).min().unwrap_or(CARD_STAYS.into());
        let last_press = self.tuggers.iter().filter_map(|it| Some(it.pounced? + 1)).max();
        ((first + i64::from(wait)).max(0) as Millis).max(last_press.unwrap_or(0))
    }

    fn settle_card(&mut self, events: &mut Vec<Event>) {
        let sides = self.party.line_up.sides;
        let best = self.pounces().map(|(_, time)| time).min();
        let first: Vec<_> = self.pounces().filter(|it| Some(it.1) == best).map(|it| it.0).collect();
        let pull =
            match first[..] {
                [] if self.cards < CARDS_PER_CALL => return self.turn_card(events),
                [seat, ..] if first.iter().all(|&other| sides[other] == sides[seat]) => {
                    if self.fits() { Pull::Right(seat) } else { Pull::Wrong(seat) }
                }
                _ => Pull::Level,
            };
        let steps = match pull {
            Pull::Right(seat) => {
                first.iter().for_each(|&seat| self.tuggers[seat].pulls += 1);
                direction(sides[seat]) * self.strength_of(sides[seat])
            }
            Pull::Wrong(seat) => -direction(sides[seat]) * self.strength_of(sides[seat]),
            Pull::Level => 0,
        };
        self.broom = (self.broom + steps).clamp(-STEPS_TO_WIN, STEPS_TO_WIN);
        self.stage = Stage::Pulled(pull);
        self.party.start_waiting();
        events.push(Event::Pulled(pull));
    }

    /// Returns the steps that a pounce wins or gives away. A side of one counts double against two.
    pub fn strength_of(&self, side: Side) -> i32 {
        let line_up = self.party.line_up;
        if 2 * line_up.on(side).count() < line_up.taken().count() { 2 } else { 1 }
    }
}

fn direction(side: Side) -> i32 {
    match side {
        Side::Left => -1,
        Side::Right => 1,
    }
}

impl PartyRules for BroomTug {
    type Choice = Pounce;
    type Event = Event;

    const ID: ModeId = ModeId::new("cards:broom-tug");
    const KIND: PartyKind = PartyKind::Teams;
    const IS_RACE: bool = true;
    const NEEDS_OWN_DEVICES: bool = true;

    fn deal(seed: Seed, party: PartyState) -> Self {
        Self {
            party,
            stage: Stage::Calling,
            call: Call::Higher,
            marked: Card { rank: 1, suit: Suit::Clubs },
            turned: None,
            calls: 0,
            cards: 0,
            broom: 0,
            tuggers: Default::default(),
            dice: Dice::new(seed),
        }
    }

    fn party(&self) -> &PartyState {
        &self.party
    }

    fn party_mut(&mut self) -> &mut PartyState {
        &mut self.party
    }

    fn open(&mut self, events: &mut Vec<Event>) {
        self.make_call(events);
    }

    fn choose(&mut self, seat: SeatIndex, _: Pounce, events: &mut Vec<Event>) -> Result<(), ()> {
        let is_late = self.cards > 1 && self.party.waited() < TOO_SOON;
        if self.stage != Stage::Turning || is_late || self.tuggers[seat].pounced.is_some() {
            return Err(());
        }
        self.tuggers[seat].pounced = Some(self.party.waited());
        events.push(Event::Pounced(seat));
        Ok(())
    }

    fn carry_on_without(&mut self, seat: SeatIndex, _: &mut Vec<Event>) {
        self.tuggers[seat] = Tugger::default();
        self.party.is_over = self.party.line_up.on(self.party.line_up.sides[seat]).next().is_none();
    }

    fn due(&self) -> Option<Millis> {
        let plans = self.tuggers.iter().filter_map(|tugger| tugger.plan);
        Some(self.party.after(match self.stage {
            Stage::Calling => CALLING,
            Stage::Turning => plans.fold(self.card_ends(), Millis::min),
            Stage::Pulled(_) => PULLING,
        }))
    }

    fn do_what_is_due(&mut self, events: &mut Vec<Event>) {
        let waited = self.party.waited();
        let pouncer = (0..SEATS).find(|&it| self.tuggers[it].plan.is_some_and(|at| at <= waited));
        match (self.stage, pouncer) {
            (Stage::Calling, _) => self.turn_card(events),
            (Stage::Turning, Some(seat)) => {
                self.tuggers[seat].plan = None;
                self.choose(seat, Pounce, events).ok();
            }
            (Stage::Turning, None) => self.settle_card(events),
            (Stage::Pulled(_), _) => self.make_call(events),
        }
    }

    /// Another card is turned, so that a pause buys no time to think.
    fn cancel_gain_from_pause(&mut self, events: &mut Vec<Event>) {
        if self.stage == Stage::Turning && self.pounces().next().is_none() {
            self.cards -= 1;
            self.turn_card(events);
        }
    }
}

impl Contest for BroomTug {
    fn points(&self, seat: SeatIndex) -> i32 {
        (self.broom * direction(self.party.line_up.sides[seat])).max(0)
    }

    fn waits_for(&self, seat: SeatIndex) -> bool {
        !self.party.is_over && self.party.line_up.is_taken(seat)
    }

    fn feats(&self, seat: SeatIndex) -> Vec<Feat> {
        Feat::done([("mighty-tug", Claim::Highest, Some(self.tuggers[seat].pulls))])
    }

    fn tallies(&self, seat: SeatIndex) -> Vec<(&'static str, i32)> {
        vec![("right_calls", self.tuggers[seat].pulls)]
    }

    fn paw(&self, seat: SeatIndex) -> Paw {
        self.tuggers[seat].pounced.map_or(Paw::Hidden, |_| Paw::Placed(Pounce.into()))
    }
}
