//! Places, sweets, stars, sides and leaving.

use super::*;
use crate::round::{
    Act, Credits,
    party::{Side, Strength},
    testing::{PERSON, computer, seated},
};

/// Has these seats tag Scramble's first cat, one after another, and lets the others go.
fn tag_first_cat(party: &mut Party, seats: &[usize]) {
    get_ready(party);
    let hole = (party as &dyn Round).of::<scramble::Scramble>().unwrap().cat().unwrap().hole;
    for &seat in seats {
        party.advance(party.now() + 200);
        party.play(PartyMove::Choose(seat, scramble::Choice::Swipe(hole))).unwrap();
    }
    sit_through(party);
}

fn sweets(party: &Party) -> [i32; SEATS] {
    [0, 1, 2, 3].map(|seat| party.rules().sweets(seat))
}

#[test]
fn places_earn_sweets_ties_share_and_the_last_round_counts_double() {
    let mut party = gathered(0, seated(&[PERSON; SEATS]), [plan(&scramble::MODE); 2]);
    tag_first_cat(&mut party, &[0, 1, 2]);
    assert_eq!((sweets(&party), party.rules().winners().count()), ([5, 3, 3, 1], 0));
    party.play(Move::GoOn).unwrap();
    tag_first_cat(&mut party, &[0, 1, 2]);
    assert_eq!(sweets(&party), [15, 9, 9, 3]);
    assert_eq!(party.rules().winners().collect::<Vec<_>>(), [0]);
    assert_eq!(
        party.rules().awards().map(|award| award.id),
        ["quickest-paw", "surest-paw", "cat-tagger", "good-sport"]
    );
}

#[test]
fn a_party_is_two_seats_with_a_person_among_them() {
    let toy = computer(Strength::Weak);
    for (seats, is_a_party) in
        [(&[PERSON][..], false), (&[toy, toy], false), (&[toy, PERSON], true)]
    {
        let mut party = Hosted::new(Evening::new(0, &MODES));
        party.play(plan(&scramble::MODE)).unwrap();
        for (seat, &taken) in seats.iter().enumerate() {
            party.play(Move::Sit(seat, taken)).unwrap();
        }
        assert_eq!(party.play(Move::GoOn).is_ok(), is_a_party);
    }
}

#[test]
fn no_two_seats_have_one_face_or_one_colour() {
    let party = gathered(0, seated(&[PERSON; SEATS]), drawn(SHORT));
    let seats = party.rules().line_up().seats.map(Option::unwrap);
    assert_eq!(seats.map(|seat| (seat.face, seat.colour)), [(0, 0), (1, 5), (2, 2), (3, 7)]);
}

#[test]
fn first_place_takes_last_place_as_its_partner_or_stands_alone_against_two() {
    let (left, right) = (Side::Left, Side::Right);
    for (ranking, sides) in
        [(&[2, 0, 3, 1][..], &[right, left, left, right][..]), (&[1, 2, 0], &[right, left, right])]
    {
        let mut plans = vec![plan(&scramble::MODE); 2];
        plans.push(plan(&broom_tug::MODE));
        let mut party = gathered(0, seated(&vec![PERSON; ranking.len()]), plans);
        for taggers in [&ranking[..2], &ranking[..ranking.len() - 1]] {
            tag_first_cat(&mut party, taggers);
            party.play(Move::GoOn).unwrap();
        }
        assert!(party.rules().has_teams());
        assert_eq!(&party.rules().line_up().sides[..ranking.len()], sides);
    }
}

#[test]
fn sides_are_drawn_again_when_one_of_them_goes_home() {
    let mut party = gathered(0, seated(&[PERSON; SEATS]), [plan(&broom_tug::MODE)]);
    for seat in party.rules().line_up().on(Side::Left) {
        party.play(Move::Leave(seat)).unwrap();
    }
    assert_eq!(Side::BOTH.map(|side| party.rules().line_up().on(side).count()), [1, 1]);
}

#[test]
fn stars_pay_every_seat_alike_and_an_evening_of_them_has_no_winner() {
    let plans = [&night_watch::MODE, &staircase::MODE, &ghost_hunt::MODE].map(plan);
    let line_up = seated(&[PERSON, computer(Strength::Strong), computer(Strength::Strong), PERSON]);
    let mut party = gathered(0, line_up, plans.into_iter().chain([Move::Draw { rounds: 3 }]));
    let mut stars = 0;
    while !party.is_over() {
        assert!(party.rules().is_for_stars() && !party.rules().counts_double());
        get_ready(&mut party);
        sit_through(&mut party);
        stars += party.rules().last_haul(0).points;
        assert_eq!(sweets(&party), [stars; SEATS]);
        party.play(Move::GoOn).ok();
    }
    assert!(stars > 0);
    assert_eq!((party.rules().progress(), party.rules().winners().count()), ((3, 3), 0));
}

#[test]
fn an_evening_that_is_cut_short_has_no_winner_and_still_counts_toward_goals() {
    for ending in [Act::Stop, Act::Play(Move::Leave(1).into())] {
        let mut party = gathered(0, seated(&[PERSON; 2]), [plan(&scramble::MODE); 2]);
        tag_first_cat(&mut party, &[1]);
        party.act(ending).unwrap();
        assert_eq!((party.is_over(), party.rules().winners().count()), (true, 0));
        let tallies = party.outcome().tallies;
        let credits: Vec<_> =
            Credits::read(&tallies).map(|it| (it.seat, it.tally, it.sum)).collect();
        assert_eq!(credits, [(Some(1), "caught", 1)]);
    }
}
