use super::rules::{Event, GhostHunt, SECRETS, Stage};
use crate::round::{
    Live, Round,
    party::{Contest, Paw, Seat, SeatIndex},
    testing::*,
};

fn start(seats: &[Seat]) -> Live<GhostHunt> {
    party_round(1031, seated(seats))
}

/// Has each seat guess the open candle nearest to `wanted`, and returns the ghost's answer.
fn volley(round: &mut Live<GhostHunt>, wanted: impl Fn(&GhostHunt, SeatIndex) -> u8) -> Event {
    while let Some(seat) = round.awaited() {
        let hunt = round.rules();
        let open = hunt.range().filter(|&candle| hunt.is_open(candle));
        let guess = open.min_by_key(|candle| candle.abs_diff(wanted(hunt, seat))).unwrap();
        assert!(round.choose(seat, guess));
    }
    round.wait()[0]
}

/// Huddles at the lowest candles until the ghost comes out, and returns where it was.
fn secret(mut round: Live<GhostHunt>) -> u8 {
    loop {
        if let Event::Found(secret) | Event::Escaped(secret) = volley(&mut round, |_, _| 1) {
            return secret;
        }
    }
}

#[test]
fn a_volley_is_answered_as_one_and_leaves_the_candles_between_its_guesses() {
    let mut round = start(&[PERSON; 2]);
    let secret = secret(round.clone());
    assert!(round.choose(0, secret - 2));
    assert!(!round.choose(0, secret) && !round.choose(1, secret - 2) && !round.choose(1, 25));
    assert!(round.choose(1, secret + 2));
    assert_eq!((round.rules().stage(), round.rules().range()), (Stage::Suspense, 1..=24));
    assert_eq!(round.wait(), [Event::Narrowed]);
    assert_eq!((round.rules().range(), round.rules().volleys_left()), (secret - 1..=secret + 1, 2));
}

#[test]
fn even_spacing_always_wins_and_every_second_ghost_is_a_star() {
    for (seed, seats) in (0..20).flat_map(|seed| [2, 3, 4].map(|seats| (seed, seats))) {
        let mut round = party_round(seed, seated(&vec![PERSON; seats]));
        let stars = [(); SECRETS].map(|()| {
            while volley(&mut round, GhostHunt::even_place) == Event::Narrowed {}
            round.wait();
            round.rules().points(0)
        });
        assert_eq!((round.is_over(), round.rules().found(), stars), (true, 6, [0, 1, 1, 2, 2, 3]));
    }
}

#[test]
fn the_ghost_escapes_when_the_volleys_run_out() {
    let mut round = start(&[PERSON; 2]);
    let secret = secret(round.clone());
    let furthest = if secret > 12 { 1 } else { 24 };
    let answers = [(); 3].map(|()| volley(&mut round, |_, _| furthest));
    assert_eq!(answers, [Event::Narrowed, Event::Narrowed, Event::Escaped(secret)]);
    assert_eq!((round.wait(), round.rules().found()), (vec![Event::Hidden(2)], 0));
}

#[test]
fn a_helped_paw_sets_out_from_its_even_place_and_also_tries_the_candles_beside_it() {
    let mut round = start(&[HELPED, PERSON]);
    let secret = secret(round.clone());
    assert_eq!([0, 1].map(|seat| round.rules().paw(seat)), [Paw::Free(9), Paw::Free(12)]);
    assert_eq!(volley(&mut round, |_, seat| secret - 1 + 2 * seat as u8), Event::Found(secret));
    assert_eq!([0, 1].map(|seat| round.rules().feats(seat).len()), [1, 0]);
}
