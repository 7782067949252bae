//! What the tests of every party mode share.

use super::{
    Act, Dice, Round, Seed,
    party::{Lineup, PartyMode, SEATS, Seat, Sitter, Strength},
};

pub const PERSON: Sitter = Sitter { computer: None, is_helped: false };
pub const HELPED: Sitter = Sitter { computer: None, is_helped: true };

pub fn computer(strength: Strength) -> Sitter {
    Sitter { computer: Some(strength), is_helped: false }
}

pub fn seated(sitters: &[Sitter]) -> Lineup {
    Lineup { seats: std::array::from_fn(|seat| sitters.get(seat).copied()), is_passed: false }
}

pub fn passing(sitters: &[Sitter]) -> Lineup {
    Lineup { is_passed: true, ..seated(sitters) }
}

/// The percentage of the rounds that each seat wins, with a draw shared.
pub fn shares(
    mode: &PartyMode,
    lineup: Lineup,
    rounds: Seed,
    play: impl FnMut(&mut dyn Round, &mut Dice),
) -> [f64; SEATS] {
    let mut shares = [0.; SEATS];
    for winners in winners(mode, lineup, rounds, play) {
        let share = 100. / f64::from(rounds) / winners.len() as f64;
        winners.into_iter().for_each(|seat| shares[seat] += share);
    }
    shares
}

/// Of each round. `play` makes the people's next moves.
pub fn winners(
    mode: &PartyMode,
    lineup: Lineup,
    rounds: Seed,
    mut play: impl FnMut(&mut dyn Round, &mut Dice),
) -> impl Iterator<Item = Vec<Seat>> {
    (0..rounds).map(move |seed| {
        let (mut round, mut nerves) = (mode.versions[0](seed, lineup), Dice::stream(seed, 100));
        while !round.is_over() {
            play(&mut *round, &mut nerves);
            round.forget_events();
        }
        let contest = (mode.contest)(&*round).unwrap();
        let most = lineup.taken().map(|seat| contest.points(seat)).max();
        lineup.taken().filter(|&seat| Some(contest.points(seat)) == most).collect()
    })
}

pub fn wait(round: &mut dyn Round, _: &mut Dice) {
    round.advance(round.now() + 60_000);
}

pub fn make(round: &mut dyn Round, play: impl Into<u16>) -> bool {
    round.act(Act::Play(play.into()))
}

pub fn assert_near(what: &str, measured: f64, wanted: f64, within: f64) {
    println!("{what}: {measured:.1}%");
    assert!((measured - wanted).abs() <= within, "{what}: {measured} is not {wanted} ± {within}");
}

/// With two, three and four people who play alike, whether or not they pass a device round.
pub fn assert_no_seat_is_favoured(
    mode: &PartyMode,
    rounds: Seed,
    mut play: impl FnMut(&mut dyn Round, &mut Dice),
) {
    for seats in 2..=SEATS {
        for lineup in [seated, passing].map(|sit| sit(&[PERSON; SEATS][..seats])) {
            let shares = shares(mode, lineup, rounds, &mut play);
            for (seat, &share) in shares[..seats].iter().enumerate() {
                let what =
                    format!("{} seat {seat} of {seats}, passed {}", mode.id, lineup.is_passed);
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
