//! Simulated players of whole runs: how they choose doors and charms, and spend fish.

use super::super::{
    Attack, Cat, GROUPS, Prize, Purchase, ROOMS, charm::When, rehearsal::Rehearsals, seed_for,
};
use super::*;

/// A player judges a hand by this many rooms of its own imagining.
const TAKES: Seed = 4;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Picks {
    AtRandom,
    Well,
}

pub struct Climber {
    pub skill: Skill,
    pub picks: Picks,
    pub version: u8,
    pub moon: u8,
    pub cat: &'static Cat,
    pub is_quiet: bool,
    pub spends_fish: bool,
    pub takes_first_door: bool,
    pub climbs_on: bool,
    rehearsals: Rehearsals,
    /// This is how the part with this number is being played.
    style: Option<(usize, Style)>,
}

impl Climber {
    pub fn new(skill: Skill, picks: Picks, moon: u8) -> Self {
        Self {
            skill,
            picks,
            version: VERSIONS,
            moon,
            cat: &CATS[0],
            is_quiet: false,
            spends_fish: true,
            takes_first_door: false,
            climbs_on: false,
            rehearsals: Rehearsals::new(TAKES),
            style: None,
        }
    }

    /// Returns the percentage of runs that are won, with every charm open.
    pub fn wins(&mut self, runs: Seed) -> f64 {
        let won = (0..runs).filter(|&run| self.climb(self.seed(run)).rules().is_won()).count();
        100. * won as f64 / f64::from(runs)
    }

    pub fn seed(&self, run: Seed) -> Seed {
        seed_for(self.cat, [true; GROUPS.len()], &mut Dice::new(run))
    }

    pub fn climb(&mut self, seed: Seed) -> Hosted<Run> {
        self.climb_watched(seed, |_| {})
    }

    /// `watch` sees the run before each step.
    pub fn climb_watched(&mut self, seed: Seed, mut watch: impl FnMut(&Run)) -> Hosted<Run> {
        let run = Run::new(Climb::new(seed, self.version, self.moon, self.is_quiet, &GAMES));
        let (mut round, mut dice) = (Hosted::new(run), Dice::stream(seed, u32::MAX));
        while !round.is_over() {
            watch(round.rules());
            self.step(&mut round, &mut dice);
        }
        round
    }

    pub fn step(&mut self, round: &mut Hosted<Run>, dice: &mut Dice) {
        let run = round.rules();
        let moves = match run.stage() {
            RunStage::Room(part) if !part.round.is_over() => {
                let style = self.style_for(run, part.number);
                return take_turn(round, &style, dice, |_, _| {});
            }
            RunStage::Doors(doors) => {
                self.style = None;
                let door = self.choose_door(run, doors, dice);
                let order = self.arranged_for(run, doors[door], run.hand());
                swaps(run.hand(), &order).into_iter().chain([Move::Enter(door)]).collect()
            }
            RunStage::Offer(charms) if self.picks == Picks::AtRandom => {
                vec![self.choose_at_random(run, charms.len(), dice)]
            }
            RunStage::Offer(charms) => vec![self.choose_well(run, charms.len())],
            RunStage::Lamp if self.climbs_on => vec![Move::ClimbOn],
            RunStage::Lamp => return drop(round.act(crate::round::Act::Stop)),
            _ => vec![Move::Leave],
        };
        moves.into_iter().for_each(|play| _ = round.play(play).unwrap());
    }

    fn style_for(&mut self, run: &Run, part: usize) -> Style {
        if self.picks == Picks::AtRandom {
            return Style::routine(self.skill);
        }
        let (visit, known) = (run.visit().unwrap(), self.style.take().filter(|it| it.0 == part));
        let choose = || (part, self.rehearsals.best_style(visit, &visit.door, self.skill));
        self.style.insert(known.unwrap_or_else(choose)).1.clone()
    }

    fn choose_door(&mut self, run: &Run, doors: &[Door], dice: &mut Dice) -> usize {
        let appeal = |door: &Door| match self.picks {
            Picks::AtRandom => dice.below(100) as f64,
            Picks::Well if self.takes_first_door || doors.len() == 1 => 0.,
            Picks::Well => self.appeal(run, *door),
        };
        best(doors.iter().map(appeal).enumerate()).0
    }

    /// Weighs what a door may win against the lives that it may cost, counted in fish.
    fn appeal(&mut self, run: &Run, door: Door) -> f64 {
        let visit = run.visit_behind(door, run.hand());
        let life = 8. / f64::from(run.lives());
        let prize = match door.prize {
            Some(Prize::Fish) => 1.,
            Some(Prize::Life) if run.lives() < run.climb().cat.lives => life,
            Some(Prize::ExtraCharm) => 0.6,
            _ => 0.,
        } + if door.is_haunted { 3. } else { 0. };
        let gain = |sweets: i64| match visit.cost_of(sweets) {
            0 => prize + visit.fish_thresholds().filter(|&at| sweets >= at).count() as f64,
            lives => -life * f64::from(lives),
        };
        let takes = self.rehearsals.sweets(&visit, self.skill);
        // A few takes understate luck, so each is also tried a little worse and a little better.
        takes
            .into_iter()
            .flat_map(|sweets| [sweets * 4 / 5, sweets, sweets * 6 / 5])
            .map(gain)
            .sum()
    }

    /// Buys something that it can afford half the time, and otherwise takes any charm.
    fn choose_at_random(&self, run: &Run, offers: usize, dice: &mut Dice) -> Move {
        let gilding = (0..run.hand().0.len()).map(Purchase::Gilding);
        let purchases = [Purchase::NewOffer, Purchase::Life].into_iter().chain(gilding);
        let purchases = purchases.filter(|&it| self.spends_fish && run.can_buy(it));
        if purchases.clone().count() > 0 && dice.one_in(2) {
            return Move::Buy(dice.pick(purchases));
        }
        Move::Take { offer: dice.below(offers), place: dice.pick(places(run)) }
    }

    fn choose_well(&mut self, run: &Run, offers: usize) -> Move {
        let now = self.worth(run, run.hand());
        // A life is worth more the fewer there are.
        let life = if run.gives_a_life_back() { 0.3 / f64::from(run.lives()) } else { 0. };
        let takes = (0..offers).flat_map(|offer| places(run).map(move |place| (offer, place)));
        let takes = takes.map(|(offer, place)| {
            let hand = run.hand_after_taking(offer, place).unwrap();
            (Move::Take { offer, place }, self.worth(run, &hand) - now)
        });
        let (take, gain) = best([(Move::TakeNone, life)].into_iter().chain(takes));
        self.purchase(run, take, gain, now).map_or(take, Move::Buy)
    }

    /// Returns what to buy before making the move `take`, which would add `gain` to the hand's `worth`.
    fn purchase(&mut self, run: &Run, take: Move, gain: f64, worth: f64) -> Option<Purchase> {
        let can_buy = |purchase| self.spends_fish && run.can_buy(purchase);
        if run.lives() <= 3 && can_buy(Purchase::Life) {
            return Some(Purchase::Life);
        }
        let is_kept =
            |place| !matches!(take, Move::Take { place: given_up, .. } if given_up == place);
        let places =
            (0..run.hand().0.len()).filter(|&it| is_kept(it) && can_buy(Purchase::Gilding(it)));
        let (places, can_redeal): (Vec<_>, _) = (places.collect(), can_buy(Purchase::NewOffer));
        let is_last_chance = run.room() == ROOMS - 1;
        let gildings = places.into_iter().map(|place| {
            let mut gilded = run.clone();
            gilded.hand.0[place].is_gilded = true;
            gilded.fish -= run.price(Purchase::Gilding(place));
            (Some(place), self.worth(&gilded, gilded.hand()) - worth)
        });
        let saving = (None, if is_last_chance { 0. } else { 0.2 });
        if let (Some(place), _) = best([saving].into_iter().chain(gildings)) {
            return Some(Purchase::Gilding(place));
        }
        let needs_fish =
            |held: &Held| matches!(held.charm.when(), Some(When::Fed | When::PerFish { .. }));
        let spends_all =
            (is_last_chance || run.is_offer_gilded()) && !run.hand().0.iter().any(needs_fish);
        let can_spare =
            run.fish() >= run.price(Purchase::NewOffer) + run.price(Purchase::Gilding(0));
        (can_redeal && gain < 0.1 && (can_spare || spends_all)).then_some(Purchase::NewOffer)
    }

    /// Returns the order of a hand that pays most behind a door. Adding comes before multiplying,
    /// an echo goes where it does most, and the charm that is least missed goes where it will sleep.
    fn arranged_for(&mut self, run: &Run, door: Door, hand: &Hand) -> Hand {
        if self.picks == Picks::AtRandom {
            return hand.clone();
        }
        let mut hand = hand.clone();
        hand.0.sort_by_key(|held| (held.echoes(), held.charm.rank()));
        let last = hand.0.len().saturating_sub(1);
        if hand.0.last().is_some_and(Held::echoes) {
            hand = self.best_move(run, door, &hand, (0..=last).map(|to| (last, to)));
        }
        if door.has_attack(Attack::Sleep) && last > 0 {
            hand = self.best_move(run, door, &hand, (0..=last).map(|from| (from, 0)));
        }
        hand
    }

    fn best_move(
        &mut self,
        run: &Run,
        door: Door,
        hand: &Hand,
        moves: impl Iterator<Item = (usize, usize)>,
    ) -> Hand {
        let moved = moves.map(|(from, to)| {
            let mut hand = hand.clone();
            let held = hand.0.remove(from);
            hand.0.insert(to, held);
            let sweets = self.expects(run, door, &hand);
            (hand, sweets)
        });
        best(moved).0
    }

    /// Judges a hand against this floor's boss and the last one, and in each game's plain room. The result is a logarithm.
    fn worth(&mut self, run: &Run, hand: &Hand) -> f64 {
        let (mut hand, to_come) = (hand.clone(), ROOMS.saturating_sub(run.room()));
        hand.0.iter_mut().for_each(|held| held.grown += to_come as i64 / 4);
        let plain = |&rooms: &&'static Rooms| {
            self.expects(run, Door::new(rooms, &rooms.twists[0], 1), &hand)
        };
        let mut pays: Vec<_> = run.climb().games.iter().map(plain).map(f64::ln).collect();
        pays.sort_by(|a, b| b.total_cmp(a));
        let [next, last] =
            [run.boss(), run.bosses()[2]].map(|boss| self.expects(run, boss, &hand).ln());
        let bosses = 0.6 * next + 0.4 * last;
        let share = if to_come == 1 { 1. } else { 0.6 };
        let risk = f64::from(hand.multiply_loss(1)).ln() / 5.;
        let eats = hand.0.iter().any(|held| held.charm.when() == Some(When::Fed));
        let fish_a_room = hand.anglers().count() as f64 - f64::from(eats);
        let fish = if self.spends_fish {
            0.06 * fish_a_room * to_come.saturating_sub(1) as f64
        } else {
            0.
        };
        share * bosses + (1. - share) * (0.7 * pays[0] + 0.3 * pays[1]) - risk + fish
    }

    /// Returns the mean of a few rehearsals.
    pub fn expects(&mut self, run: &Run, door: Door, hand: &Hand) -> f64 {
        let takes = self.rehearsals.sweets(&run.visit_behind(door, hand), self.skill);
        1. + takes.iter().sum::<i64>() as f64 / f64::from(TAKES)
    }
}

/// Returns the places that a charm can be taken into.
fn places(run: &Run) -> std::ops::Range<usize> {
    let held = run.hand().0.len();
    if held < run.climb().hand_size() { held..held + 1 } else { 0..held }
}

fn best<T>(options: impl Iterator<Item = (T, f64)>) -> (T, f64) {
    options.reduce(|best, next| if next.1 > best.1 { next } else { best }).unwrap()
}

/// Returns the moves that put `hand` in the order of `wanted`.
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
