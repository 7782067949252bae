//! Scramble's rules: one patch, and everyone's paws at once.

mod moves;
mod points;

use super::super::{
    super::rules::{Hole, Kind, Move, Visitor, free_hole},
    computer_paw,
};
use crate::round::{
    Dice, Millis, ModeId, Seed,
    party::{PartyKind, PartyMode, PartyRules, PartyState, SEATS, SeatIndex, Strength, median},
};
pub use moves::Choice;

/// A heat has this many cats. From the third rules, a round that is one heat has twice as many.
pub const CATS: usize = 25;
const STAY: Millis = 1200;
/// For a helped seat, the first cat stays this long, and later ones suit its pace up to a limit.
const FIRST_HELPED_STAY: Millis = 2000;
const LONGEST_STAY: Millis = 3000;
const DAZE: Millis = 500;
/// A swipe at the hole that a cat has just left is forgiven for this long.
const JUST_MISSED: Millis = 250;

pub static MODE: PartyMode = PartyMode::of::<Scramble>(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Appeared(Hole),
    Tagged(SeatIndex, Hole),
    Missed(SeatIndex, Hole),
    /// The seat has a bonus, for being the quickest or from the Helping paw.
    Quickest(SeatIndex, Hole),
    /// The device goes to this seat.
    Passed(SeatIndex),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Swiper {
    swiped: Option<Hole>,
    points: i32,
    /// For each cat that it has met, this holds how long it took, and whether it tagged it in that time.
    times: Vec<(Millis, bool)>,
    empty_swipes: i32,
    dazed_until: Millis,
}

impl Swiper {
    fn tags(&self) -> i32 {
        self.times.iter().filter(|(_, tagged)| *tagged).count() as i32
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scramble {
    party: PartyState,
    /// A heat is a turn at the patch. This lists who plays in each one that is not yet over.
    heats: Vec<Vec<SeatIndex>>,
    deal: Vec<Hole>,
    /// Each heat's deal is turned by a quarter, so that it is as hard and cannot be learnt.
    quarter_turns: usize,
    /// For each cat, this lists the seats that have tagged it, in order.
    tags: Vec<Vec<SeatIndex>>,
    number: usize,
    /// For each cat that every racing seat has met, this lists the quickest of them.
    bonuses: Vec<Vec<SeatIndex>>,
    cat: Option<Visitor>,
    /// These cats have gone for the others, and wait for one helped seat.
    lingering: Vec<(SeatIndex, Visitor)>,
    last_hole: Option<Hole>,
    /// Says when each computer player will swipe, and whether it will hit. The next is last.
    plans: Vec<(Millis, SeatIndex, bool)>,
    paws: [Swiper; SEATS],
    dice: Dice,
}

impl Scramble {
    fn new(seed: Seed, party: PartyState) -> Self {
        let line_up = party.line_up;
        let (mut dice, mut deal) = (Dice::new(seed), Vec::new());
        let cats = if party.version > 2 && !line_up.shares_device { 2 * CATS } else { CATS };
        for _ in 0..cats {
            deal.push(free_hole(&mut dice, deal.last().copied().into_iter()));
        }
        // A helped seat's turn comes last, so that it has the others' scores to catch up with.
        let is_late = |seat| party.version > 2 && line_up.is_helped(seat);
        let mut heats: Vec<Vec<_>> = match line_up.shares_device {
            true => line_up.people().map(|seat| vec![seat]).collect(),
            false => vec![line_up.people().collect()],
        };
        heats.sort_by_key(|heat| heat.iter().all(|&seat| is_late(seat)));
        let last_race = heats.iter().rposition(|heat| !heat.iter().all(|&seat| is_late(seat)));
        if let Some(heat) = heats.get_mut(last_race.unwrap_or(0)) {
            heat.extend(line_up.taken().filter(|&seat| line_up.computer(seat).is_some()));
        }
        Self {
            party,
            heats,
            deal,
            quarter_turns: 0,
            tags: vec![Vec::new(); cats],
            number: 0,
            bonuses: Vec::new(),
            cat: None,
            lingering: Vec::new(),
            last_hole: None,
            plans: Vec::new(),
            paws: Default::default(),
            dice,
        }
    }

    /// Lists the cats that have gone for the others, each with the helped seat that it waits for.
    pub fn lingering(&self) -> &[(SeatIndex, Visitor)] {
        &self.lingering
    }

    /// Before the third rules, the Helping paw slowed every cat, and had every seat race its own
    /// usual speed.
    fn helps_alone(&self, seat: SeatIndex) -> bool {
        self.party.version > 2 && self.party.line_up.is_helped(seat)
    }

    pub fn cat(&self) -> Option<Visitor> {
        self.cat
    }

    /// Returns the seats whose turn at the patch it is.
    pub fn heat(&self) -> &[SeatIndex] {
        self.heats.first().map_or(&[], Vec::as_slice)
    }

    /// Returns the seat that is being handed the device.
    pub fn awaited(&self) -> Option<SeatIndex> {
        self.heat().first().copied().filter(|_| self.cat.is_none())
    }

    /// The count includes the cat that is up.
    pub fn cats_left(&self) -> usize {
        self.deal.len() - self.number
    }

    /// Says whether this seat has tagged the cat that is up.
    pub fn has_tagged(&self, seat: SeatIndex) -> bool {
        self.tags[self.number].contains(&seat)
    }

    fn is_dazed(&self, seat: SeatIndex) -> bool {
        self.party.now < self.paws[seat].dazed_until
    }

    fn bring_out_cat(&mut self, events: &mut Vec<Event>) {
        let quarter_turn = |hole: Hole, _| Hole::ALL[hole.column() * 3 + 2 - hole.row()];
        let hole = (0..self.quarter_turns).fold(self.deal[self.number], quarter_turn);
        // The last cat cannot linger after the heat, so it waits with everyone.
        let lingers = |seat| self.helps_alone(seat) && self.cats_left() > 1;
        let slows_all = |seat| self.party.line_up.is_helped(seat) && !lingers(seat);
        let helped = self.heat().iter().filter(|&&seat| slows_all(seat));
        let stay = helped.map(|&seat| self.stay_for(seat)).fold(STAY, Millis::max);
        self.lingering.retain(|(_, cat)| cat.hole != hole);
        let (appeared, leaves) = (self.party.now, self.party.now.saturating_add(stay));
        self.cat = Some(Visitor { kind: Kind::Cat, hole, appeared, leaves, caught: None });
        events.push(Event::Appeared(hole));

        let mut seats = self.heat().to_vec();
        // Of two computer players that are as quick, neither seat should always be first.
        self.dice.shuffle(&mut seats);
        self.plans = seats.into_iter().filter_map(|seat| self.plan(seat)).collect();
        self.plans.sort_by_key(|&(at, ..)| std::cmp::Reverse(at));
    }

    fn stay_for(&self, seat: SeatIndex) -> Millis {
        let times = self.paws[seat].times.iter().map(|&(time, _)| time);
        median(times).map_or(FIRST_HELPED_STAY, |pace| (pace * 8 / 5).min(LONGEST_STAY))
    }

    fn plan(&mut self, seat: SeatIndex) -> Option<(Millis, SeatIndex, bool)> {
        let (delay, hits) = computer_paw::swipe(self.party.line_up.computer(seat)?, &mut self.dice);
        Some((self.party.now.saturating_add(delay), seat, hits))
    }

    fn swipe(&mut self, seat: SeatIndex, hole: Hole, events: &mut Vec<Event>) -> Result<(), ()> {
        let cat = self.cat.filter(|_| !self.is_dazed(seat)).ok_or(())?;
        let (now, age) = (self.party.now, self.party.now - cat.appeared);
        let lingering = self.lingering.iter().position(|(it, cat)| (*it, cat.hole) == (seat, hole));
        let is_anothers = self.lingering.iter().any(|(_, cat)| cat.hole == hole);
        if hole == cat.hole && !self.has_tagged(seat) {
            self.tags[self.number].push(seat);
            self.tag(seat, hole, age, events);
        } else if let Some(place) = lingering {
            let (_, cat) = self.lingering.remove(place);
            self.tag(seat, hole, now - cat.appeared, events);
        } else if hole == cat.hole
            || is_anothers
            || (Some(hole) == self.last_hole && age < JUST_MISSED)
        {
            return Err(());
        } else {
            let paw = &mut self.paws[seat];
            paw.empty_swipes = paw.empty_swipes.saturating_add(1);
            paw.dazed_until = now.saturating_add(DAZE);
            events.push(Event::Missed(seat, hole));
        }
        self.paws[seat].swiped = Some(hole);
        Ok(())
    }

    fn see_off(&mut self, cat: Visitor, events: &mut Vec<Event>) {
        for seat in self.heat().to_vec() {
            let leaves = cat.appeared.saturating_add(self.stay_for(seat));
            if self.has_tagged(seat) {
                continue;
            } else if self.helps_alone(seat) && leaves > cat.leaves {
                self.lingering.push((seat, Visitor { leaves, ..cat }));
            } else {
                self.paws[seat].times.push((cat.leaves - cat.appeared, false));
            }
        }
        self.reward_quickest(cat.hole, events);
        if self.cats_left() == 1 {
            self.end_heat(events);
        } else {
            (self.number, self.last_hole) = (self.number + 1, Some(cat.hole));
            self.bring_out_cat(events);
        }
    }

    fn end_heat(&mut self, events: &mut Vec<Event>) {
        self.heats.remove(0);
        self.lingering.clear();
        (self.cat, self.last_hole, self.number) = (None, None, 0);
        self.quarter_turns += 1;
        self.party.is_over = self.heats.is_empty();
        self.open(events);
    }
}

impl PartyRules for Scramble {
    type Choice = Choice;
    type Event = Event;

    const ID: ModeId = ModeId::new("cat:scramble");
    const KIND: PartyKind = PartyKind::Alone;
    const VERSIONS: u8 = 3;
    const IS_RACE: bool = true;

    fn deal(seed: Seed, party: PartyState) -> Self {
        Self::new(seed, party)
    }

    fn party(&self) -> &PartyState {
        &self.party
    }

    fn party_mut(&mut self) -> &mut PartyState {
        &mut self.party
    }

    /// This also opens each later heat.
    fn open(&mut self, events: &mut Vec<Event>) {
        while self.heats.len() > 1 && self.heat().is_empty() {
            self.heats.remove(0);
        }
        let first = self.party.line_up.people().find(|seat| self.heat().contains(seat));
        match first.filter(|_| self.party.line_up.shares_device) {
            Some(seat) => events.push(Event::Passed(seat)),
            None if self.party.is_over => {}
            None => self.bring_out_cat(events),
        }
    }

    fn choose(
        &mut self,
        seat: SeatIndex,
        choice: Choice,
        events: &mut Vec<Event>,
    ) -> Result<(), ()> {
        match choice {
            Choice::Go => self.awaited().map(|_| self.bring_out_cat(events)).ok_or(()),
            Choice::Swipe(hole) => self.swipe(seat, hole, events),
        }
    }

    /// A seat that is passed over has its heat started for it.
    fn think(&mut self, _: SeatIndex, _: Strength) -> Option<Choice> {
        self.awaited().map(|_| Choice::Go)
    }

    fn carry_on_without(&mut self, seat: SeatIndex, events: &mut Vec<Event>) {
        self.heats.iter_mut().for_each(|heat| heat.retain(|&other| other != seat));
        self.plans.retain(|&(_, other, _)| other != seat);
        self.lingering.retain(|&(other, _)| other != seat);
        let has_a_person = self.heat().iter().any(|&seat| self.party.line_up.is_person(seat));
        // A last heat that has nobody to start it is still needed, to settle who was quickest.
        if self.heats.len() > 1 && self.heat().is_empty() {
            self.end_heat(events);
        } else if self.cat.is_none() && !has_a_person {
            self.bring_out_cat(events);
        }
    }

    fn due(&self) -> Option<Millis> {
        let next = self.plans.last().map_or(self.cat?.leaves, |&(at, ..)| at);
        Some(self.lingering.iter().map(|(_, cat)| cat.leaves).fold(next, Millis::min))
    }

    fn do_what_is_due(&mut self, events: &mut Vec<Event>) {
        let Some(cat) = self.cat else { return };
        if let Some(place) = self.lingering.iter().position(|it| it.1.leaves <= self.party.now) {
            let (seat, cat) = self.lingering.remove(place);
            return self.paws[seat].times.push((cat.leaves - cat.appeared, false));
        }
        let Some((_, seat, hits)) = self.plans.pop() else { return self.see_off(cat, events) };
        let wide = free_hole(&mut self.dice, [cat.hole].into_iter());
        self.swipe(seat, if hits { cat.hole } else { wide }, events).ok();
    }

    /// The cat changes hole, so that a pause buys no aim.
    fn cancel_gain_from_pause(&mut self, events: &mut Vec<Event>) {
        if let Some(cat) = &mut self.cat {
            let taken = self.lingering.iter().map(|(_, cat)| cat.hole).chain([cat.hole]);
            cat.hole = free_hole(&mut self.dice, taken);
            events.push(Event::Appeared(cat.hole));
        }
    }
}
