//! Saved rounds and challenge codes rely on these. To change one, raise the mode's rules version.

use super::*;

#[test]
fn moves_keep_their_numbers() {
    for (number, hole) in (0..).zip(Hole::ALL) {
        assert_eq!((u16::from(Move(hole)), Move::try_from(number)), (number, Ok(Move(hole))));
    }
    assert_eq!(Move::try_from(9), Err(()));
}

#[test]
fn a_seed_always_gives_the_same_round() {
    let rounds = MODES.iter().map(|mode| {
        let round = &mut mode.live::<Patch>(1031);
        round.act(Act::Pause).unwrap();
        let mut holes = String::new();
        while !round.is_over() && round.now() < 60_000 {
            holes.extend(visitors(round).iter().map(|visitor| visitor.hole.index().to_string()));
            clear_wave(round, 300);
        }
        let (first, last) = (&holes[..12], &holes[holes.len() - 12..]);
        format!("{}: {first} to {last}, score {} at {}", mode.id, round.score(), round.now())
    });
    assert_eq!(
        rounds.collect::<Vec<_>>(),
        [
            "cat:easy: 421010347627 to 138171876572, score 30 at 30000",
            "cat:hard: 421010347627 to 313817187657, score 29 at 20000",
            "cat:midnight: 421013726827 to 253602753086, score 390 at 60463"
        ]
    );
}
