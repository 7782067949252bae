//! Ghost Hunt's rules: everyone guesses at once, and the ghost answers the whole volley.

use std::ops::RangeInclusive;

use crate::round::{
    Dice, Millis, ModeId, Seed,
    party::{
        Claim, Contest, Feat, MOST_STARS, PartyKind, PartyMode, PartyRules, PartyState, Paw, Picks,
        SEATS, SeatIndex, Strength,
    },
};

pub const FINDS_PER_STAR: usize = 2;
pub const SECRETS: usize = FINDS_PER_STAR * MOST_STARS as usize;
/// A helped seat's guess also tries this many candles on either side.
const HELPED_REACH: u8 = 1;
const SUSPENSE: Millis = 1100;
const ON_SHOW: Millis = 2800;

pub static MODE: PartyMode = PartyMode::of::<GhostHunt>(9);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Guessing,
    /// Every guess is placed, and the ghost has yet to answer.
    Suspense,
    /// The ghost was behind this candle.
    Found(u8),
    Escaped(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// Secrets are counted from 1.
    Hidden(usize),
    Placed(SeatIndex, u8),
    AllPlaced,
    /// The volley has missed, and put out the candles that it rules out.
    Narrowed,
    Found(u8),
    Escaped(u8),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GhostHunt {
    party: PartyState,
    stage: Stage,
    number: usize,
    top: u8,
    secret: u8,
    low: u8,
    high: u8,
    volleys_left: u8,
    picks: Picks<u8>,
    found: usize,
    guesses: [i32; SEATS],
    finds: [i32; SEATS],
    secrets: Dice,
    /// Computer players have dice of their own, so that they change no secret.
    whims: Dice,
}

impl GhostHunt {
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Returns which secret this is, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Counts the secrets that have been found.
    pub fn found(&self) -> usize {
        self.found
    }

    /// The candles are numbered from 1 to this.
    pub fn top(&self) -> u8 {
        self.top
    }

    /// Returns the candles that are still lit.
    pub fn range(&self) -> RangeInclusive<u8> {
        self.low..=self.high
    }

    /// The count includes the volley that is being placed.
    pub fn volleys_left(&self) -> u8 {
        self.volleys_left
    }

    /// Says whether a guess may go on this candle. Two share one only when no other is free.
    pub fn is_open(&self, candle: u8) -> bool {
        let is_free = |candle| self.picks.made().all(|(_, taken)| taken != candle);
        self.range().contains(&candle) && (is_free(candle) || !self.range().any(is_free))
    }

    /// Returns where this seat would guess if all were spaced evenly, in the order of their seats.
    pub fn even_place(&self, seat: SeatIndex) -> u8 {
        let seats = self.party.line_up.taken();
        let (place, all) = (seats.clone().filter(|&it| it <= seat).count(), seats.count());
        self.low + (place * self.range().len() / (all + 1)) as u8
    }

    fn tried_by(&self, seat: SeatIndex, guess: u8) -> RangeInclusive<u8> {
        let reach = if self.party.line_up.is_helped(seat) { HELPED_REACH } else { 0 };
        guess.saturating_sub(reach)..=guess + reach
    }

    fn hide_next(&mut self, events: &mut Vec<Event>) {
        if self.number == SECRETS {
            return self.party.is_over = true;
        }
        // With these numbers, even spacing always wins and little else does.
        (self.top, self.volleys_left) = match self.party.line_up.taken().count() {
            ..=2 => (24, 3),
            3 => (50, 3),
            _ => (24, 2),
        };
        (self.secret, self.low, self.high) = (self.secrets.pick(1..=self.top), 1, self.top);
        self.number += 1;
        self.begin_volley();
        events.push(Event::Hidden(self.number));
    }

    fn begin_volley(&mut self) {
        let line_up = self.party.line_up;
        (self.stage, self.picks) = (Stage::Guessing, Picks::of(line_up.taken(), line_up));
        self.party.start_waiting();
    }

    fn end_volley_if_done(&mut self, events: &mut Vec<Event>) {
        if self.stage == Stage::Guessing && self.picks.are_complete() {
            self.stage = Stage::Suspense;
            self.party.start_waiting();
            events.push(Event::AllPlaced);
        }
    }

    fn answer(&mut self, events: &mut Vec<Event>) {
        let (secret, mut is_found) = (self.secret, false);
        for (seat, guess) in self.picks.made() {
            let tried = self.tried_by(seat, guess);
            self.guesses[seat] += 1;
            if tried.contains(&secret) {
                (is_found, self.finds[seat]) = (true, self.finds[seat] + 1);
            } else if guess < secret {
                self.low = self.low.max(tried.end() + 1);
            } else {
                self.high = self.high.min(tried.start() - 1);
            }
        }
        self.volleys_left -= 1;
        if !is_found && self.volleys_left > 0 {
            self.begin_volley();
            return events.push(Event::Narrowed);
        }
        (self.low, self.high, self.found) = (secret, secret, self.found + usize::from(is_found));
        self.stage = if is_found { Stage::Found(secret) } else { Stage::Escaped(secret) };
        self.party.start_waiting();
        events.push(if is_found { Event::Found(secret) } else { Event::Escaped(secret) });
    }
}

impl PartyRules for GhostHunt {
    /// A choice is the number on a candle.
    type Choice = u8;
    type Event = Event;

    const ID: ModeId = ModeId::new("number:ghost-hunt");
    const KIND: PartyKind = PartyKind::Together;

    fn deal(seed: Seed, party: PartyState) -> Self {
        Self {
            party,
            stage: Stage::Guessing,
            number: 0,
            top: 1,
            secret: 1,
            low: 1,
            high: 1,
            volleys_left: 0,
            picks: Picks::none(),
            found: 0,
            guesses: [0; SEATS],
            finds: [0; SEATS],
            secrets: Dice::new(seed),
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
        self.hide_next(events);
    }

    fn choose(&mut self, seat: SeatIndex, guess: u8, events: &mut Vec<Event>) -> Result<(), ()> {
        if !self.is_open(guess) {
            return Err(());
        }
        self.picks.make(seat, guess);
        self.party.start_waiting();
        events.push(Event::Placed(seat, guess));
        self.end_volley_if_done(events);
        Ok(())
    }

    /// A computer player goes to the even place that is furthest from the guesses already made.
    fn think(&mut self, seat: SeatIndex, strength: Strength) -> Option<u8> {
        let room = |place: u8| self.picks.made().map(|(_, guess)| guess.abs_diff(place)).min();
        let places = self.party.line_up.taken().chain([seat]).map(|it| self.even_place(it));
        let best = places.max_by_key(|&place| room(place))?;
        let slip = match strength {
            Strength::Weak => 2,
            Strength::Middling => 1,
            Strength::Strong => 0,
        };
        let wanted = self.whims.pick(best.saturating_sub(slip)..=best + slip);
        self.range().filter(|&it| self.is_open(it)).min_by_key(|it| it.abs_diff(wanted))
    }

    fn carry_on_without(&mut self, seat: SeatIndex, events: &mut Vec<Event>) {
        self.picks.forget(seat);
        self.end_volley_if_done(events);
    }

    fn due(&self) -> Option<Millis> {
        match self.stage {
            Stage::Guessing => self.computer_due(),
            Stage::Suspense => Some(self.party.after(SUSPENSE)),
            Stage::Found(_) | Stage::Escaped(_) => Some(self.party.after(ON_SHOW)),
        }
    }

    fn do_what_is_due(&mut self, events: &mut Vec<Event>) {
        match self.stage {
            Stage::Guessing => self.take_computers_turn(events),
            Stage::Suspense => self.answer(events),
            Stage::Found(_) | Stage::Escaped(_) => self.hide_next(events),
        }
    }
}

impl Contest for GhostHunt {
    fn points(&self, _: SeatIndex) -> i32 {
        (self.found / FINDS_PER_STAR) as i32
    }

    fn waits_for(&self, seat: SeatIndex) -> bool {
        !self.party.is_over && self.picks.waits_for(seat)
    }

    fn feats(&self, seat: SeatIndex) -> Vec<Feat> {
        Feat::done([("ghost-catcher", Claim::Highest, Some(self.finds[seat]))])
    }

    fn tallies(&self, seat: SeatIndex) -> Vec<(&'static str, i32)> {
        vec![("guesses", self.guesses[seat]), ("wins", self.finds[seat])]
    }

    /// A helped seat's paw sets out from its even place. Any other must find its own.
    fn paw(&self, seat: SeatIndex) -> Paw {
        let start = match self.party.line_up.is_helped(seat) {
            true => self.even_place(seat),
            false => self.low.midpoint(self.high),
        };
        match self.picks.get(seat) {
            Some(guess) => Paw::Placed(guess.into()),
            None if self.picks.waits_for(seat) => Paw::Free(start.into()),
            None => Paw::Hidden,
        }
    }
}
