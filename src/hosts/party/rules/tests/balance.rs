//! Party Night's figures in `docs/developing/balance.md`. Each test plays a small sample and allows
//! for chance. The ignored one plays them all on a large sample, and allows nothing.

use std::ops::RangeInclusive;

use super::{
    people::*,
    sofa::{Played, Sofa, sofa},
    *,
};
use crate::round::{
    Millis,
    party::{PartyKind, Side, Strength},
};

const LARGE: Sample = Sample { size: 4000, allows_for_chance: false };

#[derive(Clone, Copy)]
struct Sample {
    size: Seed,
    allows_for_chance: bool,
}

fn small(size: Seed) -> Sample {
    Sample { size, allows_for_chance: true }
}

impl Sample {
    fn rounds(self, mode: &PartyMode, sofa: Sofa) -> Vec<Played> {
        (0..self.size).map(|seed| sofa.round(mode, seed)).collect()
    }

    fn points(self, mode: &PartyMode, sofa: Sofa) -> Vec<Vec<i32>> {
        self.rounds(mode, sofa).into_iter().map(|round| round.points).collect()
    }

    fn evenings(self, rounds: u8, sofa: Sofa) -> Vec<Vec<i32>> {
        (0..self.size).map(|seed| sofa.evening(rounds, seed)).collect()
    }

    /// Prints a percentage, and holds it to its limits. Chance is three standard errors.
    fn check(self, what: &str, measured: f64, limits: RangeInclusive<f64>) {
        println!("{what}: {measured:.1}%");
        let chance = |limit: f64| match self.allows_for_chance {
            true => 3. * (limit * (100. - limit) / f64::from(self.size)).sqrt(),
            false => 0.,
        };
        let (least, most) = limits.into_inner();
        let allowed = least - chance(least)..=most + chance(most);

        assert!(allowed.contains(&measured), "{what}: {measured:.1} is not in {allowed:.1?}");
    }
}

/// Returns a seat's percentage of the wins, with a draw shared.
fn wins(scores: &[Vec<i32>], seat: usize) -> f64 {
    let share = |scores: &Vec<i32>| match scores.iter().all(|&it| it <= scores[seat]) {
        true => 100. / scores.iter().filter(|&&it| it == scores[seat]).count() as f64,
        false => 0.,
    };
    scores.iter().map(share).sum::<f64>() / scores.len() as f64
}

fn percent<T>(all: &[T], counts: impl Fn(&T) -> bool) -> f64 {
    100. * all.iter().filter(|it| counts(it)).count() as f64 / all.len() as f64
}

fn games(is_together: bool) -> impl Iterator<Item = &'static PartyMode> {
    MODES.into_iter().filter(move |mode| (mode.kind == PartyKind::Together) == is_together)
}

/// Lists sofas of two, three and four like adults, with their own devices and with one.
fn like_players() -> impl Iterator<Item = Sofa<'static>> {
    static ADULTS: [Person; SEATS] = [ADULT; SEATS];
    (2..=SEATS).flat_map(|seats| {
        [false, true].map(|shares_device| Sofa { people: &ADULTS[..seats], shares_device })
    })
}

fn describe(sofa: Sofa) -> String {
    format!("{} seats{}", sofa.people.len(), if sofa.shares_device { ", one device" } else { "" })
}

fn seats(in_games: Sample, in_evenings: Sample) {
    for sofa in like_players() {
        let check = |sample: Sample, what: &str, scores: Vec<Vec<i32>>| {
            let equal = 100. / sofa.people.len() as f64;
            let shares = (0..sofa.people.len()).map(|seat| wins(&scores, seat));
            let worst = shares.max_by(|a, b| (a - equal).abs().total_cmp(&(b - equal).abs()));
            let what = format!("{what}, {}, the share furthest from equal", describe(sofa));
            sample.check(&what, worst.unwrap(), equal - 3.0..=equal + 3.);
        };
        for mode in games(false).filter(|mode| !(sofa.shares_device && mode.needs_own_devices)) {
            check(in_games, &mode.id.to_string(), in_games.points(mode, sofa));
        }
        check(in_evenings, "a short evening", in_evenings.evenings(SHORT, sofa));
    }
}

fn side_of_one(sample: Sample) {
    let rounds = sample.rounds(&broom_tug::MODE, sofa(&[ADULT; 3]));
    let by_side = |round: &Played| {
        let first_on = |side| round.line_up.on(side).next().unwrap();
        Side::BOTH.map(|side| round.points[first_on(side)]).to_vec()
    };
    let scores: Vec<_> = rounds.iter().map(by_side).collect();
    sample.check("Broom Tug, one adult beats two", wins(&scores, 0), 40.0..=60.);
}

fn helped_child_in_games(sample: Sample) {
    let sofas: [(&str, &[Person]); 5] = [
        ("an adult", &[HELPED_CHILD, ADULT]),
        ("a slower adult", &[HELPED_CHILD, SLOW]),
        ("a quick adult", &[HELPED_CHILD, QUICK]),
        ("two adults", &[HELPED_CHILD, ADULT, ADULT]),
        ("a quick and a slower adult", &[HELPED_CHILD, QUICK, SLOW]),
    ];
    for mode in games(false) {
        let shares = sofas.map(|(rivals, people)| {
            let share = wins(&sample.points(mode, sofa(people)), 0);
            sample.check(&format!("{}, a helped child beats {rivals}", mode.id), share, 20.0..=80.);
            share
        });
        let unhelped = wins(&sample.points(mode, sofa(&[CHILD, ADULT])), 0);
        let what = format!("{}, a child without help beats an adult", mode.id);
        sample.check(&what, unhelped, 0.0..=shares[0]);
    }
}

fn helped_child_in_evenings(sample: Sample) {
    for (rounds, shares_device) in [(SHORT, false), (LONG, false), (SHORT, true)] {
        let sofa = Sofa { people: &[HELPED_CHILD, ADULT], shares_device };
        let what = format!("{rounds} rounds, {}, a helped child beats an adult", describe(sofa));
        sample.check(&what, wins(&sample.evenings(rounds, sofa), 0), 35.0..=50.);
    }
}

fn other_adults_in_evenings(sample: Sample) {
    for (name, adult) in [("slower", SLOW), ("quick", QUICK)] {
        let scores = sample.evenings(SHORT, sofa(&[HELPED_CHILD, adult]));
        let what = format!("{SHORT} rounds, a helped child beats a {name} adult");
        sample.check(&what, wins(&scores, 0), 25.0..=65.);
    }
}

fn unlike_adults(sample: Sample) {
    for rounds in [SHORT, LONG] {
        let scores = sample.evenings(rounds, sofa(&[QUICK, SLOW, HELPED_CHILD]));
        let what = format!("{rounds} rounds beside a helped child");
        let is_ahead = percent(&scores, |sweets| sweets[0] > sweets[1]);
        sample.check(&format!("{what}, the better adult is ahead"), is_ahead, 70.0..=100.);
        sample.check(&format!("{what}, the child wins"), wins(&scores, 2), 15.0..=50.);
    }
}

fn mashing(sample: Sample) {
    for seat in [CHILD.seat, HELPED_CHILD.seat] {
        let masher = Person { seat, ..MASHER };
        let who = if seat.is_helped { "a helped masher" } else { "a masher" };
        for mode in [&scramble::MODE, &broom_tug::MODE] {
            let what = format!("{}, {who} beats a slower adult", mode.id);
            sample.check(&what, wins(&sample.points(mode, sofa(&[masher, SLOW])), 0), 0.0..=5.);
        }
        // Nobody is beaten in Night Watch, so two sofas play the same deal.
        for seats in [2, SEATS] {
            let stars = |who| sample.points(&night_watch::MODE, sofa(&vec![who; seats]));
            let pairs: Vec<_> = stars(masher).into_iter().zip(stars(SLOW)).collect();
            let what = format!("Night Watch, {seats} seats, {who} in each outdoes slower adults");
            sample.check(&what, percent(&pairs, |(mashed, aimed)| mashed[0] > aimed[0]), 0.0..=5.);
        }
    }
}

fn stars(sample: Sample) {
    for mode in games(true) {
        let check = |who: &str, people: &[Person], stars: i32, limits| {
            let points = sample.points(mode, sofa(people));
            let reaching = |stars| percent(&points, |points| points[0] >= stars);
            let all = [1, 2, 3].map(reaching);
            sample.check(
                &format!("{}, {who}, stars {all:.1?}, at least {stars}", mode.id),
                reaching(stars),
                limits,
            );
        };
        for seats in 2..=SEATS {
            check(&format!("{seats} careful adults"), &[CAREFUL; SEATS][..seats], 3, 50.0..=100.);
        }
        check("an adult and a helped child", &[ADULT, HELPED_CHILD], 1, 85.0..=100.);
        check("two adults and a helped child", &[QUICK, SLOW, HELPED_CHILD], 1, 85.0..=100.);
        check("two children without help", &[CHILD; 2], 3, 0.0..=25.);
    }
}

fn waits_and_lengths(sample: Sample) {
    for (mode, sofa) in MODES.into_iter().flat_map(|mode| like_players().map(move |it| (mode, it)))
    {
        // With one device, a race is either left out or run in heats, which the others watch.
        if sofa.shares_device && (mode.needs_own_devices || *mode == scramble::MODE) {
            continue;
        }
        let rounds = sample.rounds(mode, sofa);
        let seconds = rounds.iter().map(|it| it.length).sum::<Millis>() / sample.size / 1000;
        let mut idles: Vec<_> = rounds.iter().map(|round| round.longest_idle).collect();
        idles.sort_unstable();
        let idle = f64::from(idles[idles.len() * 95 / 100]) / 1000.;
        let what = format!(
            "{}, {}, lasts {seconds} s, idle {idle:.1} s, within 15 s",
            mode.id,
            describe(sofa)
        );
        let within = percent(&idles, |&idle| idle <= 15_000);
        sample.check(&what, within, 95.0..=100.);
    }
}

fn computer_players(sample: Sample) {
    for pair in Strength::ALL.windows(2) {
        let [weaker, stronger] = [toy(pair[0]), toy(pair[1])];
        for mode in MODES {
            let scores = match mode.kind {
                PartyKind::Together => {
                    let stars =
                        |toy| sample.points(mode, sofa(&[toy; 2])).into_iter().map(|it| it[0]);
                    stars(weaker).zip(stars(stronger)).map(|(a, b)| vec![a, b]).collect()
                }
                _ => sample.points(mode, sofa(&[weaker, stronger])),
            };
            let what = format!("{}, {:?} beats {:?}", mode.id, pair[1], pair[0]);
            sample.check(&what, wins(&scores, 1), if mode.is_luck { 52. } else { 55. }..=100.);
        }
    }
}

#[test]
fn balance_of_the_seats() {
    seats(small(200), small(100));
}

#[test]
fn balance_of_a_side_of_one() {
    side_of_one(small(300));
}

#[test]
fn balance_of_the_helping_paw_in_each_game() {
    helped_child_in_games(small(80));
}

#[test]
fn balance_of_the_helping_paw_over_an_evening() {
    helped_child_in_evenings(small(400));
    other_adults_in_evenings(small(60));
}

#[test]
fn balance_of_unlike_adults() {
    unlike_adults(small(200));
}

#[test]
fn balance_of_mashing() {
    mashing(small(30));
}

#[test]
fn balance_of_the_stars() {
    stars(small(100));
}

#[test]
fn balance_of_the_waits() {
    waits_and_lengths(small(40));
}

#[test]
fn balance_of_the_computer_players() {
    computer_players(small(200));
}

#[test]
#[ignore = "takes minutes unless it is optimised"]
fn balance_on_a_large_sample() {
    seats(LARGE, LARGE);
    side_of_one(LARGE);
    helped_child_in_games(LARGE);
    helped_child_in_evenings(LARGE);
    other_adults_in_evenings(LARGE);
    unlike_adults(LARGE);
    mashing(LARGE);
    stars(LARGE);
    waits_and_lengths(LARGE);
    computer_players(LARGE);
}
