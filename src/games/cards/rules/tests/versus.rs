//! Matches against the Witch or a friend.

use super::super::{Play, Rival, Side, Verdict, Witch};
use super::*;
use crate::round::{Act, Dice, Millis, Rules, Tallies};

const NOVICE: Variant = Variant::versus(Rival::Witch(Witch::Novice));
const FRIEND: Variant = Variant::versus(Rival::Friend);

#[test]
fn the_turn_passes_on_a_bank_or_a_wrong_call() {
    let mut round = stacked(FRIEND, "2c 9h 5s 3d");
    let turns = [HIGHER, Move::Bank, HIGHER].map(|made| {
        play(&mut round, &[made]);
        round.rules().turn()
    });
    assert_eq!(turns, [Side::First, Side::Second, Side::First]);
    assert_eq!([Side::First, Side::Second].map(|side| round.rules().lives(side)), [3, 2]);
}

#[test]
fn whoever_still_has_lives_plays_on_and_the_higher_score_wins() {
    let mut round = stacked(FRIEND, "Kc Qh Js Td 9c 8h 7s 6d 5c");
    play(&mut round, &[HIGHER; 5]);
    play(&mut round, &[LOWER, Move::Bank]);
    assert_eq!((round.rules().turn(), round.is_over()), (Side::Second, false));
    play(&mut round, &[HIGHER]);
    assert!(round.is_over());
    assert_eq!(
        round.rules().summary(&Tallies::new(), &Default::default()).headline,
        "Player 2 wins!"
    );
}

#[test]
fn the_witch_takes_her_time_and_shows_her_move() {
    let mut round = stacked(NOVICE, "9c 2h 8s");
    round.advance(400);
    assert!(!round.is_ticking());
    play(&mut round, &[HIGHER]);
    assert!(round.is_ticking());
    assert!(round.play(HIGHER).is_err());

    assert!(round.advance(1499).is_empty());
    let verdict = Verdict::Right { call: Call::Higher, points: 1 };
    let played = Event::Played(Play { side: Side::Second, verdict });
    assert_eq!(round.advance(1500).of::<Event>(), [Event::Turned(card("8s")), played]);
    assert!(!round.rules().can_bank());
}

#[test]
fn her_move_does_not_depend_on_the_order_of_the_unseen_cards() {
    // Her move is known from its verdict, whichever way the card falls.
    let her_move = |mut table: Table, now| {
        table.advance(now, &mut Vec::new());
        match table.last_play().unwrap().verdict {
            Verdict::Right { call, .. } | Verdict::Wrong { call, .. } => Move::Call(call),
            Verdict::Banked { .. } => Move::Bank,
            Verdict::TimedOut => unreachable!("she has no time limit"),
        }
    };
    let mut dice = Dice::new(0);
    for strength in [Witch::Novice, Witch::Regular, Witch::Crone] {
        let mut compared = 0;
        for seed in 0..50 {
            let mut round = Live::new(Table::new(Variant::versus(Rival::Witch(strength)), seed));
            while !round.is_over() {
                if round.rules().can_call() {
                    round.play(Witch::Regular.choose(round.rules().view())).unwrap();
                    continue;
                }
                let (mut shuffled, due) = (round.rules().clone(), round.now() + 1100);
                dice.shuffle(shuffled.unseen_mut());
                assert_eq!(her_move(shuffled, due), her_move(round.rules().clone(), due));
                round.advance(due);
                compared += 1;
            }
        }
        assert!(compared > 500);
    }
}

#[test]
fn a_win_scores_its_margin_and_a_forfeit_ranks_below_every_defeat() {
    let (mut wins, mut defeats) = (0, 0);
    for seed in 0..50 {
        let mut round = Live::new(Table::new(NOVICE, seed));
        let mut forfeits = Vec::new();
        while !round.is_over() {
            forfeits.push(round.outcome());
            round.play(Witch::Crone.choose(round.rules().view())).unwrap();
            round.advance(round.now() + 60_000);
        }
        let margin = round.rules().banked(Side::First) - round.rules().banked(Side::Second);
        let outcome = round.outcome();
        assert_eq!(outcome.score, margin.max(0));
        assert_eq!(outcome.tallies["matches_won"], i64::from(margin > 0));
        assert!(forfeits.iter().all(|it| it.score == 0 && it.tie_breaks > outcome.tie_breaks));
        wins += u32::from(margin > 0);
        defeats += u32::from(margin < 0);
    }
    assert!(wins > 0 && defeats > 0);
}

#[test]
fn stopping_forfeits_even_when_ahead() {
    let mut round = stacked(NOVICE, "2c 9h");
    play(&mut round, &[HIGHER, Move::Bank]);
    round.act(Act::Stop).unwrap();
    round.advance(Millis::MAX);
    assert_eq!((round.score(), round.outcome().score), (1, 0));
    assert_eq!(
        round.rules().summary(&Tallies::new(), &Default::default()).headline,
        "You gave up the match"
    );
}
