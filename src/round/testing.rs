//! What the tests of the rules share.

use proptest::test_runner::{Config, RngSeed};

use super::{
    Act, Dice, Mode, Round, Rulebook, Seed,
    party::{LineUp, PartyMode, SEATS, Seat, SeatIndex, Strength},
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

    pub fn live<R: super::Rules>(&'static self, seed: Seed) -> super::Live<R> {
        super::Live::new(self.dealt(seed).of::<R>().unwrap().clone())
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

pub const PERSON: Seat = Seat { computer: None, is_helped: false };
pub const HELPED: Seat = Seat { computer: None, is_helped: true };

pub fn computer(strength: Strength) -> Seat {
    Seat { computer: Some(strength), is_helped: false }
}

pub fn seated(seats: &[Seat]) -> LineUp {
    LineUp { seats: std::array::from_fn(|seat| seats.get(seat).copied()), shares_device: false }
}

pub fn passing(seats: &[Seat]) -> LineUp {
    LineUp { shares_device: true, ..seated(seats) }
}

/// Returns the percentage of the rounds that each seat wins, with a draw shared.
pub fn shares(
    mode: &PartyMode,
    line_up: LineUp,
    rounds: Seed,
    play: impl FnMut(&mut dyn Round, &mut Dice),
) -> [f64; SEATS] {
    let mut shares = [0.; SEATS];
    for winners in winners(mode, line_up, rounds, play) {
        let share = 100. / f64::from(rounds) / winners.len() as f64;
        winners.into_iter().for_each(|seat| shares[seat] += share);
    }
    shares
}

/// Lists the winners of each round. `play` makes the people's next moves.
pub fn winners(
    mode: &PartyMode,
    line_up: LineUp,
    rounds: Seed,
    mut play: impl FnMut(&mut dyn Round, &mut Dice),
) -> impl Iterator<Item = Vec<SeatIndex>> {
    (0..rounds).map(move |seed| {
        let (mut round, mut nerves) =
            ((mode.deal)(seed, line_up, mode.versions), Dice::stream(seed, 100));
        while !round.is_over() {
            play(&mut *round, &mut nerves);
        }
        let contest = (mode.contest)(&*round).unwrap();
        let most = line_up.taken().map(|seat| contest.points(seat)).max();
        line_up.taken().filter(|&seat| Some(contest.points(seat)) == most).collect()
    })
}

pub fn wait(round: &mut dyn Round, _: &mut Dice) {
    round.advance(round.now() + 60_000);
}

pub fn make(round: &mut dyn Round, play: impl Into<u16>) -> bool {
    round.act(Act::Play(play.into())).is_ok()
}

pub fn assert_near(what: &str, measured: f64, wanted: f64, within: f64) {
    println!("{what}: {measured:.1}%");
    assert!((measured - wanted).abs() <= within, "{what}: {measured} is not {wanted} ± {within}");
}

/// Tries two, three and four people who play alike, whether or not they pass a device round.
pub fn assert_no_seat_is_favoured(
    mode: &PartyMode,
    rounds: Seed,
    mut play: impl FnMut(&mut dyn Round, &mut Dice),
) {
    for seats in 2..=SEATS {
        for line_up in [seated, passing].map(|sit| sit(&[PERSON; SEATS][..seats])) {
            let shares = shares(mode, line_up, rounds, &mut play);
            for (seat, &share) in shares[..seats].iter().enumerate() {
                let what =
                    format!("{} seat {seat} of {seats}, passed {}", mode.id, line_up.shares_device);
                assert_near(&what, share, 100. / seats as f64, 2.);
            }
        }
    }
}

pub fn assert_each_strength_beats_the_one_below(mode: &PartyMode, least: f64) {
    for pair in Strength::ALL.windows(2) {
        let share = shares(mode, seated(&[computer(pair[0]), computer(pair[1])]), 3000, wait)[1];
        println!("{}: {:?} beats {:?} {share:.1}%", mode.id, pair[1], pair[0]);
        assert!(share >= least, "{pair:?}: {share}");
    }
}
