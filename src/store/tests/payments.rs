//! Tickets, once they have been paid.

use super::*;

#[test]
fn a_guest_is_paid_once_and_keeps_it_when_the_rounds_owner_is_removed() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let bo = store.add_player(&name("Bo")).unwrap().id;
    let played = RoundRecord { seats: [None, Some(bo), None, None], ..round(ann, 1) };
    store.finish(&played);
    assert_eq!(store.unpaid_rounds(), Ok(vec![played.id]));
    for tickets in [10, 99] {
        store.pay(
            [ann, bo]
                .map(|player| Payment { player, reason: Reason::Round(played.id), tickets })
                .into(),
        );
    }
    assert_eq!(store.unpaid_rounds(), Ok(vec![]));
    store.remove_player(ann).unwrap();
    assert_eq!(store.tickets_won(bo), Ok(10));
}

#[test]
fn a_guest_can_be_removed_without_the_round() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let bo = store.add_player(&name("Bo")).unwrap().id;
    let played = RoundRecord {
        seats: [None, Some(bo), None, None],
        finished_at: Some(at(30)),
        ..round(ann, 1)
    };
    store.finish(&played);
    store.remove_player(bo).unwrap();
    assert_eq!(store.round(played.id).unwrap(), Some(RoundRecord { seats: [None; 4], ..played }));
}
