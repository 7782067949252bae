//! Bat Count's rules: bats cross the room, and everyone says how many there were.

use crate::round::{
    Dice, Millis, ModeId, Seed,
    party::{
        Claim, Contest, Feat, PartyKind, PartyMode, PartyRules, PartyState, Paw, Picks, SEATS,
        SeatIndex, Strength,
    },
};

/// The candles are numbered from 1 to this.
pub const TOP: u8 = 12;
/// Each flight has from the first to the second number of bats, and the third number of ghosts.
pub const FLIGHTS: [(u8, u8, u8); 5] = [(3, 5, 0), (4, 8, 0), (4, 8, 2), (5, 10, 3), (6, 11, 4)];
/// Flyers cross at this many heights.
pub const LANES: u8 = 5;
const EXACT: i32 = 2;
const NEAREST: i32 = 1;
/// A helped seat's count is taken as exact when it is this close.
const HELPED_LEEWAY: u8 = 1;
const WARNING: Millis = 1600;
/// The last flyer comes in by this time, so that all have gone when the flight ends.
const LAST_ENTRY: Millis = 2100;
pub const CROSSING: Millis = 1300;
const ON_SHOW: Millis = 3200;

pub static MODE: PartyMode = PartyMode::of::<BatCount>(8);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Warning,
    Flying,
    Picking,
    Shown,
}

/// A bat or a ghost. It takes [`CROSSING`] to cross the room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Flyer {
    pub is_ghost: bool,
    /// The time is counted from the start of the flight.
    pub enters: Millis,
    pub lane: u8,
    pub flies_left: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// Flights are counted from 1.
    Began(usize),
    Entered(Flyer),
    Asked,
    /// A seat has picked. Its number stays secret until all have.
    Picked(SeatIndex),
    Shown,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BatCount {
    party: PartyState,
    stage: Stage,
    flight: usize,
    flyers: Vec<Flyer>,
    entered: usize,
    picks: Picks<u8>,
    points: [i32; SEATS],
    exact_counts: [i32; SEATS],
    dice: Dice,
    /// Computer players have dice of their own, so that they change no flight.
    whims: Dice,
}

impl BatCount {
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Returns which flight this is, counted from 1.
    pub fn flight(&self) -> usize {
        self.flight
    }

    pub fn flyers(&self) -> &[Flyer] {
        &self.flyers
    }

    pub fn bats(&self) -> u8 {
        self.flyers.iter().filter(|flyer| !flyer.is_ghost).count() as u8
    }

    /// Returns a seat's count and the points that it earned, once the picks are on show.
    pub fn result(&self, seat: SeatIndex) -> Option<(u8, i32)> {
        let count = self.picks.get(seat).filter(|_| self.stage == Stage::Shown)?;
        let error = count.abs_diff(self.bats());
        let least = self.picks.made().map(|(_, count)| count.abs_diff(self.bats())).min();
        let leeway = if self.party.line_up.is_helped(seat) { HELPED_LEEWAY } else { 0 };
        let points = match error {
            _ if error <= leeway => EXACT,
            _ if Some(error) == least => NEAREST,
            _ => 0,
        };
        Some((count, points))
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.party.start_waiting();
    }

    fn begin_flight(&mut self, events: &mut Vec<Event>) {
        let Some(&(fewest, most, ghosts)) = FLIGHTS.get(self.flight) else {
            return self.party.is_over = true;
        };
        let mut kinds = vec![false; self.dice.pick(fewest..=most).into()];
        kinds.extend(vec![true; ghosts.into()]);
        self.dice.shuffle(&mut kinds);
        // Each flyer has a slot of its own, so that their cries can be counted by ear.
        let (slot, mut lane) = (LAST_ENTRY as usize / kinds.len(), LANES);
        let flyer = |(place, is_ghost)| {
            lane = self.dice.pick((0..LANES).filter(|&other| other != lane));
            let enters = (place * slot + self.dice.below(slot / 3)) as Millis;
            Flyer { is_ghost, enters, lane, flies_left: self.dice.one_in(2) }
        };
        self.flyers = kinds.into_iter().enumerate().map(flyer).collect();
        (self.flight, self.entered, self.picks) = (self.flight + 1, 0, Picks::none());
        self.enter(Stage::Warning);
        events.push(Event::Began(self.flight));
    }

    /// On one device the seats always pick in the same order, so that nobody waits long.
    fn ask(&mut self, events: &mut Vec<Event>) {
        self.picks = Picks::of(self.party.line_up.taken(), self.party.line_up);
        self.enter(Stage::Picking);
        events.push(Event::Asked);
    }

    fn show_if_done(&mut self, events: &mut Vec<Event>) {
        if self.stage != Stage::Picking || !self.picks.are_complete() {
            return;
        }
        self.enter(Stage::Shown);
        for (seat, count) in self.picks.made() {
            self.points[seat] += self.result(seat).map_or(0, |(_, points)| points);
            self.exact_counts[seat] += i32::from(count == self.bats());
        }
        events.push(Event::Shown);
    }
}

impl PartyRules for BatCount {
    /// A choice is the number on a candle.
    type Choice = u8;
    type Event = Event;

    const ID: ModeId = ModeId::new("number:bat-count");
    const KIND: PartyKind = PartyKind::Alone;

    fn deal(seed: Seed, party: PartyState) -> Self {
        Self {
            party,
            stage: Stage::Warning,
            flight: 0,
            flyers: Vec::new(),
            entered: 0,
            picks: Picks::none(),
            points: [0; SEATS],
            exact_counts: [0; SEATS],
            dice: Dice::new(seed),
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
        self.begin_flight(events);
    }

    fn choose(&mut self, seat: SeatIndex, count: u8, events: &mut Vec<Event>) -> Result<(), ()> {
        if !(1..=TOP).contains(&count) {
            return Err(());
        }
        self.picks.make(seat, count);
        self.party.start_waiting();
        events.push(Event::Picked(seat));
        self.show_if_done(events);
        Ok(())
    }

    /// A computer player now and then miscounts a flyer, by missing a bat or by counting a ghost.
    fn think(&mut self, _: SeatIndex, strength: Strength) -> Option<u8> {
        let slips_once_in = match strength {
            Strength::Weak => 5,
            Strength::Middling => 12,
            Strength::Strong => 35,
        };
        let counted =
            self.flyers.iter().filter(|it| it.is_ghost == self.whims.one_in(slips_once_in));
        Some((counted.count() as u8).clamp(1, TOP))
    }

    fn carry_on_without(&mut self, seat: SeatIndex, events: &mut Vec<Event>) {
        self.picks.forget(seat);
        self.show_if_done(events);
    }

    fn due(&self) -> Option<Millis> {
        let next = self.flyers.get(self.entered).map(|flyer| flyer.enters);
        Some(self.party.after(match self.stage {
            Stage::Warning => WARNING,
            Stage::Flying => next.unwrap_or(LAST_ENTRY + CROSSING),
            Stage::Picking => return self.computer_due(),
            Stage::Shown => ON_SHOW,
        }))
    }

    fn do_what_is_due(&mut self, events: &mut Vec<Event>) {
        match (self.stage, self.flyers.get(self.entered)) {
            (Stage::Warning, _) => self.enter(Stage::Flying),
            (Stage::Flying, Some(&flyer)) => {
                self.entered += 1;
                events.push(Event::Entered(flyer));
            }
            (Stage::Flying, None) => self.ask(events),
            (Stage::Picking, _) => self.take_computers_turn(events),
            (Stage::Shown, _) => self.begin_flight(events),
        }
    }
}

impl Contest for BatCount {
    fn points(&self, seat: SeatIndex) -> i32 {
        self.points[seat]
    }

    fn waits_for(&self, seat: SeatIndex) -> bool {
        !self.party.is_over && self.picks.waits_for(seat)
    }

    fn feats(&self, seat: SeatIndex) -> Vec<Feat> {
        Feat::done([("bat-counter", Claim::Highest, Some(self.exact_counts[seat]))])
    }

    fn paw(&self, seat: SeatIndex) -> Paw {
        match self.result(seat) {
            Some((count, _)) => Paw::Placed(count.into()),
            None if self.picks.waits_for(seat) => Paw::Free((TOP / 2).into()),
            None => Paw::Hidden,
        }
    }
}
