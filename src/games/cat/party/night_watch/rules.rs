//! Night Watch's rules: the whole sofa guards one patch, against several cats at once.

use super::super::{
    super::rules::{Hole, Kind, Move, Visitor, free_hole},
    computer_paw,
};
use crate::round::{
    Dice, Millis, ModeId, Seed,
    party::{
        Claim, Contest, Feat, PartyKind, PartyMode, PartyRules, PartyState, Paw, SEATS, SeatIndex,
        median, stars_for,
    },
};

/// Each wave has a stray and a collared cat for each seat.
const WAVES: usize = 15;
/// The last this many waves have a fat cat too.
const FAT_CATS: usize = 12;
/// Each star takes this percentage of the cats.
const STAR_SHARES: [usize; 3] = [65, 80, 95];
/// The first and the last cats come these gaps apart, divided by the number of seats.
const GAPS_FOR_ONE: (Millis, Millis) = (2500, 800);
const STRAY_STAY: Millis = 1500;
const FAT_STAY: Millis = 2400;
/// A collared cat stays for twice its seat's usual time, within these limits.
const COLLAR_STAYS: (Millis, Millis) = (1400, 4000);
const FIRST_COLLAR_STAY: Millis = 3000;
/// The Helping paw makes its own cats, and the fat ones, stay this much longer.
const HELPED_EXTRA: Millis = 1200;
const DAZE: Millis = 500;
/// A caught cat keeps its hole for this long, and a swipe at it is forgiven.
const REELS: Millis = 400;

pub static MODE: PartyMode = PartyMode::of::<NightWatch>(5);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Breed {
    /// Any seat can catch a stray.
    Stray,
    /// Only this seat can catch a cat with its collar.
    Collared(SeatIndex),
    /// A fat cat takes two seats' paws.
    Fat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Prowler {
    pub breed: Breed,
    pub visitor: Visitor,
    /// This seat has a paw on the fat cat, and waits for a second.
    pub held_by: Option<SeatIndex>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Appeared(Hole, Breed),
    Held(SeatIndex, Hole),
    Caught(SeatIndex, Hole, Breed),
    Missed(SeatIndex, Hole),
    Escaped(Hole),
    StarWon,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Guard {
    swiped: Hole,
    dazed_until: Millis,
    caught: i32,
    fat_cats: i32,
    /// Lists how long each of its collared cats took it, or stayed for.
    times: Vec<Millis>,
    /// Says when a computer player will swipe, and where.
    plan: Option<(Millis, Hole)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NightWatch {
    party: PartyState,
    /// These cats have yet to come. The next is last.
    coming: Vec<Breed>,
    next_at: Millis,
    prowlers: Vec<Prowler>,
    all: usize,
    caught: usize,
    guards: [Guard; SEATS],
    dice: Dice,
}

impl NightWatch {
    pub fn prowlers(&self) -> &[Prowler] {
        &self.prowlers
    }

    /// Returns how many cats have been caught, and how many come in all.
    pub fn caught(&self) -> (usize, usize) {
        (self.caught, self.all)
    }

    /// Returns how many cats each star takes.
    pub fn star_counts(&self) -> [usize; 3] {
        STAR_SHARES.map(|share| (share * self.all).div_ceil(100))
    }

    /// Says whether a swipe by this seat would be of use on this cat.
    pub fn wants(prowler: &Prowler, seat: SeatIndex) -> bool {
        let is_anothers = matches!(prowler.breed, Breed::Collared(owner) if owner != seat);
        prowler.visitor.is_up() && !is_anothers && prowler.held_by != Some(seat)
    }

    fn stay_of(&self, breed: Breed) -> Millis {
        let line_up = self.party.line_up;
        let extra = |is_helped| if is_helped { HELPED_EXTRA } else { 0 };
        match breed {
            Breed::Stray => STRAY_STAY,
            Breed::Fat => FAT_STAY + extra(line_up.taken().any(|seat| line_up.is_helped(seat))),
            Breed::Collared(seat) => {
                let usual = median(self.guards[seat].times.iter().copied());
                let suited = usual.map(|it| (2 * it).clamp(COLLAR_STAYS.0, COLLAR_STAYS.1));
                suited.unwrap_or(FIRST_COLLAR_STAY) + extra(line_up.is_helped(seat))
            }
        }
    }

    fn taken_holes(&self) -> Vec<Hole> {
        self.prowlers.iter().map(|it| it.visitor.hole).collect()
    }

    fn bring_out_cat(&mut self, events: &mut Vec<Event>) {
        let (now, taken) = (self.party.now, self.taken_holes());
        let seats = self.party.line_up.taken().count().max(1) as Millis;
        let (first, last) = GAPS_FOR_ONE;
        let gap = last + (first - last) * self.coming.len() as Millis / self.all as Millis;
        self.next_at = now.saturating_add(gap / seats);
        // One hole always stays free, for a pause or a computer player's slip to use.
        let Some(breed) = self.coming.pop_if(|_| taken.len() + 1 < Hole::ALL.len()) else { return };
        let hole = free_hole(&mut self.dice, taken.into_iter());
        let leaves = now.saturating_add(self.stay_of(breed));
        let visitor = Visitor { kind: Kind::Cat, hole, appeared: now, leaves, caught: None };
        self.prowlers.push(Prowler { breed, visitor, held_by: None });
        events.push(Event::Appeared(hole, breed));
    }

    fn see_off(&mut self, place: usize, events: &mut Vec<Event>) {
        let Prowler { breed, visitor, .. } = self.prowlers.remove(place);
        if visitor.is_up() {
            events.push(Event::Escaped(visitor.hole));
        }
        if let Breed::Collared(seat) = breed {
            let end = visitor.caught.unwrap_or(visitor.leaves);
            self.guards[seat].times.push(end - visitor.appeared);
        }
    }

    fn swipe(&mut self, seat: SeatIndex, hole: Hole, events: &mut Vec<Event>) -> Result<(), ()> {
        let (now, stars) = (self.party.now, self.points(seat));
        let prowler = self.prowlers.iter_mut().find(|it| it.visitor.hole == hole);
        let is_useless = prowler.as_ref().is_some_and(|it| !Self::wants(it, seat));
        if now < self.guards[seat].dazed_until || is_useless {
            return Err(());
        }
        self.guards[seat].swiped = hole;
        match prowler {
            None => {
                self.guards[seat].dazed_until = now.saturating_add(DAZE);
                events.push(Event::Missed(seat, hole));
            }
            Some(prowler @ Prowler { breed: Breed::Fat, held_by: None, .. }) => {
                prowler.held_by = Some(seat);
                events.push(Event::Held(seat, hole));
            }
            Some(prowler) => {
                prowler.visitor.caught = Some(now);
                prowler.visitor.leaves = now.saturating_add(REELS);
                for catcher in prowler.held_by.into_iter().chain([seat]) {
                    self.guards[catcher].caught += 1;
                    self.guards[catcher].fat_cats += i32::from(prowler.breed == Breed::Fat);
                }
                events.push(Event::Caught(seat, hole, prowler.breed));
                self.caught += 1;
                events.extend((self.points(seat) > stars).then_some(Event::StarWon));
            }
        }
        Ok(())
    }

    /// Gives each idle computer player a cat to go for: its own first, and a stray last.
    fn make_plans(&mut self) {
        for seat in self.party.line_up.taken() {
            let Some(strength) = self.party.line_up.computer(seat) else { continue };
            let is_claimed = |it: &Prowler| {
                let mut plans = self.guards.iter().filter_map(|guard| guard.plan);
                it.breed == Breed::Stray && plans.any(|(_, hole)| hole == it.visitor.hole)
            };
            let wanted = self.prowlers.iter().filter(|it| Self::wants(it, seat) && !is_claimed(it));
            let target = wanted.min_by_key(|it| (it.breed == Breed::Stray, it.breed == Breed::Fat));
            let Some(&target) = target.filter(|_| self.guards[seat].plan.is_none()) else {
                continue;
            };
            let (delay, hits) = computer_paw::swipe(strength, &mut self.dice);
            let taken = self.taken_holes().into_iter();
            let hole = if hits { target.visitor.hole } else { free_hole(&mut self.dice, taken) };
            let from = self.party.now.max(self.guards[seat].dazed_until);
            self.guards[seat].plan = Some((from.saturating_add(delay), hole));
        }
    }
}

impl PartyRules for NightWatch {
    type Choice = Move;
    type Event = Event;

    const ID: ModeId = ModeId::new("cat:night-watch");
    const KIND: PartyKind = PartyKind::Together;
    const IS_RACE: bool = true;
    const NEEDS_OWN_DEVICES: bool = true;

    fn deal(seed: Seed, party: PartyState) -> Self {
        let (mut dice, mut coming) = (Dice::new(seed), Vec::new());
        // Cats are shuffled in waves, so that no seat goes long without one of its own.
        for wave in 0..WAVES {
            let mut cats: Vec<_> = party.line_up.taken().map(Breed::Collared).collect();
            cats.extend(party.line_up.taken().map(|_| Breed::Stray));
            cats.extend((wave < FAT_CATS).then_some(Breed::Fat));
            dice.shuffle(&mut cats);
            coming.append(&mut cats);
        }
        let guard = Guard {
            swiped: Hole::CENTRE,
            dazed_until: 0,
            caught: 0,
            fat_cats: 0,
            times: Vec::new(),
            plan: None,
        };
        let (all, guards) = (coming.len(), std::array::from_fn(|_| guard.clone()));
        Self { party, coming, next_at: 0, prowlers: Vec::new(), all, caught: 0, guards, dice }
    }

    fn party(&self) -> &PartyState {
        &self.party
    }

    fn party_mut(&mut self) -> &mut PartyState {
        &mut self.party
    }

    fn open(&mut self, events: &mut Vec<Event>) {
        self.bring_out_cat(events);
        self.make_plans();
    }

    fn choose(
        &mut self,
        seat: SeatIndex,
        Move(hole): Move,
        events: &mut Vec<Event>,
    ) -> Result<(), ()> {
        self.swipe(seat, hole, events)
    }

    fn carry_on_without(&mut self, seat: SeatIndex, _: &mut Vec<Event>) {
        let up = self.prowlers.iter_mut().map(|prowler| &mut prowler.breed);
        let own = self.coming.iter_mut().chain(up).filter(|it| **it == Breed::Collared(seat));
        own.for_each(|breed| *breed = Breed::Stray);
        self.guards[seat].plan = None;
    }

    fn due(&self) -> Option<Millis> {
        let swipes = self.guards.iter().filter_map(|guard| Some(guard.plan?.0));
        let leavings = self.prowlers.iter().map(|prowler| prowler.visitor.leaves);
        swipes.chain(leavings).chain(self.coming.first().map(|_| self.next_at)).min()
    }

    fn do_what_is_due(&mut self, events: &mut Vec<Event>) {
        let now = self.party.now;
        while let Some(place) = self.prowlers.iter().position(|it| it.visitor.leaves <= now) {
            self.see_off(place, events);
        }
        for seat in 0..SEATS {
            if let Some((_, hole)) = self.guards[seat].plan.take_if(|(at, _)| *at <= now) {
                self.swipe(seat, hole, events).ok();
            }
        }
        if self.next_at <= now {
            self.bring_out_cat(events);
        }
        self.make_plans();
        self.party.is_over = self.coming.is_empty() && self.prowlers.is_empty();
    }

    /// The cats change holes, so that a pause buys no aim.
    fn cancel_gain_from_pause(&mut self, events: &mut Vec<Event>) {
        for place in 0..self.prowlers.len() {
            let taken = self.taken_holes().into_iter();
            let Prowler { breed, visitor, .. } = &mut self.prowlers[place];
            if visitor.is_up() {
                visitor.hole = free_hole(&mut self.dice, taken);
                events.push(Event::Appeared(visitor.hole, *breed));
            }
        }
        self.guards.iter_mut().for_each(|guard| guard.plan = None);
        self.make_plans();
    }
}

impl Contest for NightWatch {
    fn points(&self, _: SeatIndex) -> i32 {
        stars_for(self.caught, self.star_counts())
    }

    fn waits_for(&self, seat: SeatIndex) -> bool {
        !self.party.is_over && self.party.line_up.is_taken(seat)
    }

    fn feats(&self, seat: SeatIndex) -> Vec<Feat> {
        let Guard { caught, fat_cats, .. } = self.guards[seat];
        Feat::done([
            ("strong-paw", Claim::Highest, Some(fat_cats)),
            ("watchful", Claim::Anyone, Some(caught)),
        ])
    }

    fn tallies(&self, seat: SeatIndex) -> Vec<(&'static str, i32)> {
        vec![("caught", self.guards[seat].caught)]
    }

    fn paw(&self, seat: SeatIndex) -> Paw {
        let guard = &self.guards[seat];
        let place = Move(guard.swiped).into();
        if self.party.now < guard.dazed_until { Paw::Dazed(place) } else { Paw::Free(place) }
    }
}
