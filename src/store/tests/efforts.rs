//! What counts as a real try.

use super::*;

/// Beats, brief beats and repeats, after a round of `moves` moves that lasts `seconds`.
fn add(
    store: &mut Store,
    ann: PlayerId,
    seed: u32,
    moves: usize,
    seconds: i64,
    stop: bool,
) -> [i64; 3] {
    let mut steps = vec![Step { at: 0, act: Act::Play(4) }; moves];
    steps.push(Step { at: 0, act: Act::Pause });
    steps.extend(stop.then_some(Step { at: 0, act: Act::Stop }));
    let played = i64::from(store.personal(&board(), ann).unwrap().played) * 10_000;
    let (started_at, finished_at) = (at(played), Some(at(played + seconds)));
    store.finish(&RoundRecord { seed, steps, clock: 0, started_at, finished_at, ..round(ann, 1) });
    let effort = &store.efforts(ann).unwrap()[0];
    [effort.beats, effort.brief_beats, effort.repeats]
}

#[test]
fn effort_is_time_spent_making_moves_on_a_new_deal() {
    let folder = folder();
    let (store, ann) = &mut open(folder.path());
    assert_eq!(add(store, *ann, 1, 0, 60, true), [0, 0, 0], "no move");
    assert_eq!(add(store, *ann, 2, 2, 1, true), [0, 1, 0], "stopped at once");
    assert_eq!(add(store, *ann, 3, 3, 1, false), [1, 1, 0], "lost quickly");
    assert_eq!(add(store, *ann, 4, 20, 30, true), [11, 1, 0]);
    assert_eq!(add(store, *ann, 5, 3, 3600, true), [17, 1, 0], "left alone");
    assert_eq!(add(store, *ann, 4, 20, 30, true), [17, 1, 1], "a known deal");
}

#[test]
fn a_guest_is_paid_too_and_can_be_removed_without_the_round() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let bo = store.add_player(&name("Bo")).unwrap().id;
    let steps = vec![Step { at: 0, act: Act::Play(0) }; 9];
    let played = RoundRecord {
        seats: [None, Some(bo), None, None],
        steps,
        finished_at: Some(at(30)),
        ..round(ann, 1)
    };
    store.finish(&played);
    assert_eq!(store.efforts(bo).unwrap()[0].beats, 10);
    store.remove_player(bo).unwrap();
    assert_eq!(store.round(played.id).unwrap(), Some(RoundRecord { seats: [None; 4], ..played }));
}
