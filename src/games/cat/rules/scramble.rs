//! The party mode: one patch, and everyone's paws at once.

use super::{Hole, Kind, Visitor, schedule::free_hole};
use crate::round::{
    Dice, Millis, ModeId, Seed,
    party::{
        Claim, Contest, Feat, LineUp, PartyMode, PartyRules, PartyState, SEATS, SeatIndex, Strength,
    },
};

pub const CATS: usize = 25;
const STAY: Millis = 1200;
/// With a helped seat, the first cat stays this long, and later ones suit its pace up to a limit.
const FIRST_HELPED_STAY: Millis = 2000;
const LONGEST_STAY: Millis = 3000;
const DAZE: Millis = 500;
/// A swipe at the hole that a cat has just left is forgiven for this long.
const JUST_MISSED: Millis = 250;

pub static MODE: PartyMode = PartyMode::of::<Scramble>(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Swipe(Hole),
    /// Starts one's own turn, when the device is passed round.
    Go,
}

const GO: u16 = 9;

impl From<Choice> for u16 {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Swipe(hole) => super::Move(hole).into(),
            Choice::Go => GO,
        }
    }
}

impl TryFrom<u16> for Choice {
    type Error = ();

    fn try_from(number: u16) -> Result<Self, ()> {
        match number {
            GO => Ok(Self::Go),
            _ => super::Move::try_from(number).map(|play| Self::Swipe(play.0)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Appeared(Hole),
    Tagged(SeatIndex, Hole),
    Missed(SeatIndex, Hole),
    Quickest(SeatIndex, Hole),
    /// The device goes to this seat.
    Passed(SeatIndex),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Paw {
    points: i32,
    /// For each cat that it has met, this holds how long it took, and whether it tagged it in that time.
    times: Vec<(Millis, bool)>,
    empty_swipes: i32,
    dazed_until: Millis,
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
    cat: Option<Visitor>,
    last_hole: Option<Hole>,
    /// Says when each computer player will swipe, and whether it will hit. The next is last.
    plans: Vec<(Millis, SeatIndex, bool)>,
    paws: [Paw; SEATS],
    dice: Dice,
}

impl Scramble {
    fn new(seed: Seed, line_up: LineUp) -> Self {
        let (mut dice, mut deal) = (Dice::new(seed), Vec::new());
        for _ in 0..CATS {
            deal.push(free_hole(&mut dice, deal.last().copied().into_iter()));
        }
        let mut heats: Vec<Vec<_>> = match line_up.shares_device {
            true => line_up.people().map(|seat| vec![seat]).collect(),
            false => vec![line_up.people().collect()],
        };
        if let Some(last) = heats.last_mut() {
            last.extend(line_up.taken().filter(|&seat| line_up.computer(seat).is_some()));
        }
        Self {
            party: PartyState::new(line_up),
            heats,
            deal,
            quarter_turns: 0,
            tags: vec![Vec::new(); CATS],
            number: 0,
            cat: None,
            last_hole: None,
            plans: Vec::new(),
            paws: Default::default(),
            dice,
        }
    }

    pub fn now(&self) -> Millis {
        self.party.now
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
        CATS - self.number
    }

    /// Lists the seats of this heat that have tagged the cat that is up, in order.
    pub fn tagged_by(&self) -> impl Iterator<Item = SeatIndex> {
        self.tags[self.number].iter().copied().filter(|seat| self.heat().contains(seat))
    }

    pub fn is_dazed(&self, seat: SeatIndex) -> bool {
        self.party.now < self.paws[seat].dazed_until
    }

    fn bring_out_cat(&mut self, events: &mut Vec<Event>) {
        let quarter_turn = |hole: Hole, _| Hole::ALL[hole.column() * 3 + 2 - hole.row()];
        let hole = (0..self.quarter_turns).fold(self.deal[self.number], quarter_turn);
        let helped = self.heat().iter().filter(|&&seat| self.party.line_up.is_helped(seat));
        let stay = helped.map(|&seat| self.stay_for(seat)).fold(STAY, Millis::max);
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
        let (reaction, slips_once_in) = match self.party.line_up.computer(seat)? {
            Strength::Weak => (900, 4),
            Strength::Middling => (650, 8),
            Strength::Strong => (450, 25),
        };
        let delay = reaction * 3 / 4 + self.dice.below(reaction / 2);
        Some((
            self.party.now.saturating_add(delay as Millis),
            seat,
            !self.dice.one_in(slips_once_in),
        ))
    }

    fn swipe(&mut self, seat: SeatIndex, hole: Hole, events: &mut Vec<Event>) -> Result<(), ()> {
        let cat = self.cat.filter(|_| !self.is_dazed(seat)).ok_or(())?;
        let (has_tagged, age) =
            (self.tags[self.number].contains(&seat), self.party.now - cat.appeared);
        let paw = &mut self.paws[seat];
        if hole == cat.hole && !has_tagged {
            paw.points += 1;
            paw.times.push((age, true));
            self.tags[self.number].push(seat);
            events.push(Event::Tagged(seat, hole));
        } else if hole == cat.hole || (Some(hole) == self.last_hole && age < JUST_MISSED) {
            return Err(());
        } else {
            paw.empty_swipes = paw.empty_swipes.saturating_add(1);
            paw.dazed_until = self.party.now.saturating_add(DAZE);
            events.push(Event::Missed(seat, hole));
        }
        Ok(())
    }

    fn see_off(&mut self, cat: Visitor, events: &mut Vec<Event>) {
        for seat in self.heat().to_vec() {
            if !self.tags[self.number].contains(&seat) {
                self.paws[seat].times.push((cat.leaves - cat.appeared, false));
            }
        }
        if self.heats.len() == 1 {
            for seat in self.quickest() {
                self.paws[seat].points += 1;
                events.push(Event::Quickest(seat, cat.hole));
            }
        }
        if self.cats_left() == 1 {
            self.end_heat(events);
        } else {
            (self.number, self.last_hole) = (self.number + 1, Some(cat.hole));
            self.bring_out_cat(events);
        }
    }

    /// Returns every seat with the best time, since the order within one frame only shows which
    /// device was read first. A paw cannot race its usual speed until it has one.
    fn quickest(&self) -> Vec<SeatIndex> {
        let is_relative = self.party.line_up.taken().any(|seat| self.party.line_up.is_helped(seat));
        let measure = |seat: SeatIndex| {
            let (&(time, _), earlier) = self.paws[seat].times[..=self.number].split_last()?;
            let tags = earlier.iter().filter(|(_, tagged)| *tagged).map(|&(time, _)| time);
            Some(if is_relative { 10_000 * time / median(tags)?.max(1) } else { time })
        };
        let present =
            self.tags[self.number].iter().filter(|&&it| self.party.line_up.seats[it].is_some());
        let measured = present.filter_map(|&seat| Some((seat, measure(seat)?)));
        let best = measured.clone().map(|(_, measure)| measure).min();
        let equals = measured.filter(|&(_, measure)| Some(measure) == best).map(|(seat, _)| seat);
        // In the first rules, only the first of them counted.
        equals.take(if self.party.version == 1 { 1 } else { SEATS }).collect()
    }

    fn end_heat(&mut self, events: &mut Vec<Event>) {
        self.heats.remove(0);
        (self.cat, self.last_hole, self.number) = (None, None, 0);
        self.quarter_turns += 1;
        self.party.is_over = self.heats.is_empty();
        self.open(events);
    }
}

fn median(times: impl Iterator<Item = Millis>) -> Option<Millis> {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    Some(times.get(times.len() / 2)?.midpoint(times[(times.len() - 1) / 2]))
}

impl PartyRules for Scramble {
    type Choice = Choice;
    type Refusal = ();
    type Event = Event;

    const ID: ModeId = ModeId::new("cat:scramble");
    const VERSIONS: u8 = 2;
    const IS_RACE: bool = true;

    fn deal(seed: Seed, line_up: LineUp) -> Self {
        Self::new(seed, line_up)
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

    fn carry_on_without(&mut self, seat: SeatIndex, events: &mut Vec<Event>) {
        self.heats.iter_mut().for_each(|heat| heat.retain(|&other| other != seat));
        self.plans.retain(|&(_, other, _)| other != seat);
        let has_a_person = self.heat().iter().any(|&seat| self.party.line_up.is_person(seat));
        // A last heat that has nobody to start it is still needed, to settle who was quickest.
        if self.heats.len() > 1 && self.heat().is_empty() {
            self.end_heat(events);
        } else if self.cat.is_none() && !has_a_person {
            self.bring_out_cat(events);
        }
    }

    fn due(&self) -> Option<Millis> {
        self.cat.map(|cat| self.plans.last().map_or(cat.leaves, |&(at, ..)| at))
    }

    fn do_what_is_due(&mut self, events: &mut Vec<Event>) {
        let Some(cat) = self.cat else { return };
        let Some((_, seat, hits)) = self.plans.pop() else { return self.see_off(cat, events) };
        let wide = free_hole(&mut self.dice, [cat.hole].into_iter());
        self.swipe(seat, if hits { cat.hole } else { wide }, events).ok();
    }

    /// The cat changes hole, so that a pause buys no aim.
    fn foil_pause(&mut self, events: &mut Vec<Event>) {
        if let Some(cat) = &mut self.cat {
            cat.hole = free_hole(&mut self.dice, [cat.hole].into_iter());
            events.push(Event::Appeared(cat.hole));
        }
    }
}

impl Contest for Scramble {
    fn points(&self, seat: SeatIndex) -> i32 {
        self.paws[seat].points
    }

    fn waits_for(&self, seat: SeatIndex) -> bool {
        self.awaited().map_or(self.heat().contains(&seat), |awaited| awaited == seat)
    }

    fn feats(&self, seat: SeatIndex) -> Vec<Feat> {
        let paw = &self.paws[seat];
        let tags = paw.times.iter().filter(|(_, tagged)| *tagged).map(|&(time, _)| time as i32);
        let has_played = tags.clone().next().is_some();
        let feats = [
            Feat::of("quickest-paw", Claim::Lowest, tags.clone().min()),
            Feat::of("surest-paw", Claim::Lowest, has_played.then_some(paw.empty_swipes)),
            Feat::of("cat-tagger", Claim::Anyone, Some(tags.count() as i32)),
        ];
        feats.into_iter().flatten().collect()
    }
}
