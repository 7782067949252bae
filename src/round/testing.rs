//! What the tests of the rules share.

use proptest::test_runner::{Config, RngSeed};

use super::{
    Live, Mode, Round, Rulebook, Seed,
    party::{LineUp, PartyMove, PartyRules, PartyState, SEATS, Seat, SeatIndex, Side, Strength},
};

/// Returns the seed of a test's chance. `ARCADE_TEST_SEED` picks another, and a failed test prints it.
pub fn test_seed() -> Seed {
    let seed = std::env::var("ARCADE_TEST_SEED").map_or(31, |seed| seed.parse().unwrap());
    println!("ARCADE_TEST_SEED={seed}");
    seed
}

pub fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(test_seed().into());
    Config { cases, rng_seed, failure_persistence: None, ..Config::default() }
}

impl Mode {
    /// Deals a game's mode by its latest rules.
    pub fn dealt(&'static self, seed: Seed) -> Box<dyn Round> {
        Rulebook::default().deal(self.latest(), seed)
    }

    pub fn live<R: super::Rules>(&'static self, seed: Seed) -> Live<R> {
        Live::new(self.dealt(seed).of::<R>().unwrap().clone())
    }
}

/// Returns the percentage of `scores` that earn each medal or a better one.
pub fn medal_shares(medals: [i32; 3], who: &str, scores: impl Iterator<Item = i32>) -> [usize; 3] {
    let scores: Vec<_> = scores.collect();
    let reaching = |least| scores.iter().filter(|&&score| score >= least).count();
    let shares = medals.map(|least| 100 * reaching(least) / scores.len());
    println!("medals {medals:?}, {who}: {shares:?}%");
    shares
}

pub const PERSON: Seat = Seat { computer: None, is_helped: false, face: 0, colour: 0 };
pub const HELPED: Seat = Seat { is_helped: true, ..PERSON };

pub fn computer(strength: Strength) -> Seat {
    Seat { computer: Some(strength), ..PERSON }
}

pub fn seated(seats: &[Seat]) -> LineUp {
    let sides = std::array::from_fn(|seat| Side::BOTH[seat % 2]);
    LineUp { seats: std::array::from_fn(|it| seats.get(it).copied()), shares_device: false, sides }
}

pub fn passing(seats: &[Seat]) -> LineUp {
    LineUp { shares_device: true, ..seated(seats) }
}

/// Deals a party game by its latest rules.
pub fn party_round<R: PartyRules>(seed: Seed, line_up: LineUp) -> Live<R> {
    party_round_by(R::VERSIONS, seed, line_up)
}

pub fn party_round_by<R: PartyRules>(version: u8, seed: Seed, line_up: LineUp) -> Live<R> {
    Live::new(R::deal(seed, PartyState { line_up, version, ..PartyState::default() }))
}

impl<R: PartyRules> Live<R> {
    /// Says whether the choice was taken.
    pub fn choose(&mut self, seat: SeatIndex, choice: R::Choice) -> bool {
        self.play(PartyMove::Choose(seat, choice)).is_ok()
    }

    /// Runs the clock on to the next thing that happens by itself, and returns what that reports.
    pub fn wait(&mut self) -> Vec<R::Event> {
        self.advance(self.rules().due().expect("something is due")).of()
    }

    pub fn wait_until(&mut self, is_there: impl Fn(&R) -> bool) {
        while !is_there(self.rules()) {
            assert!(!self.is_over(), "the round ended first");
            self.wait();
        }
    }

    pub fn points<const N: usize>(&self) -> [i32; N] {
        std::array::from_fn(|seat| self.rules().points(seat))
    }

    /// Returns the first seat that may move now.
    pub fn awaited(&self) -> Option<SeatIndex> {
        (0..SEATS).find(|&seat| self.rules().waits_for(seat))
    }
}
