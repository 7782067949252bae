//! Two copies of the game on one folder.

use std::process::Stdio;

use super::*;

#[test]
fn copies_started_together_share_one_player_and_keep_every_round() {
    if let Some(folder) = folder_if_child() {
        let mut store = Store::open(&folder);
        let player = store.sign_in(None).id;
        store.maintain();
        for score in 0..25 {
            store.save_progress(&round(player, score));
            play(&mut store, player, score);
        }
        return retry_until(&mut store, |store| store.trouble().is_none());
    }
    for damaged in [false, true] {
        let folder = folder();
        if damaged {
            fs::write(folder.path().join("arcade.db"), "not a database").unwrap();
        }
        let start = |_| child(&[], folder.path()).stdout(Stdio::null()).spawn().unwrap();
        for mut copy in [1, 2, 3].map(start) {
            assert!(copy.wait().unwrap().success());
        }
        let set_aside = files(folder.path()).into_keys().filter(|name| name.contains("damaged"));
        assert_eq!(set_aside.count(), usize::from(damaged));
        let mut store = Store::open(folder.path());
        let player = store.sign_in(None).id;
        assert_eq!(names(&mut store), ["Player 1"]);
        assert_eq!(store.personal(&board(), player).unwrap().played, 75);
        assert_eq!(store.unfinished(player).unwrap().len(), 75);
    }
}

#[test]
fn a_round_in_play_is_not_offered_to_another_copy() {
    let folder = folder();
    let ((mut one, ann), (mut two, _)) = (open(folder.path()), open(folder.path()));
    let round = round(ann, 1);
    one.save_progress(&round);
    assert_eq!((two.unfinished(ann).unwrap(), two.claim(round.id).unwrap()), (vec![], None));

    one.release(round.id);
    assert_eq!(two.unfinished(ann).unwrap(), std::slice::from_ref(&round));
    assert_eq!(two.claim(round.id).unwrap().as_ref(), Some(&round));
    assert_eq!(one.claim(round.id).unwrap(), None);
    two.finish(&round);
    assert_eq!(one.claim(round.id).unwrap(), None);
}

#[test]
fn a_round_is_kept_when_another_copy_removed_its_player() {
    let folder = folder();
    let ((mut one, ann), (mut two, _)) = (open(folder.path()), open(folder.path()));
    two.remove_player(ann).unwrap();
    play(&mut one, ann, 8);
    assert_eq!((names(&mut two), scores(&mut two, ann)), (vec!["Ann".into()], vec![8]));
}

#[test]
fn a_damaged_file_is_replaced_only_when_every_copy_has_let_go() {
    let folder = folder();
    let ((mut one, ann), (mut two, _)) = (open(folder.path()), open(folder.path()));
    one.leave_disk(Fault::Damaged, Vec::new());
    play(&mut one, ann, 1);
    assert!(one.trouble().unwrap().to_string().contains("another copy"));

    play(&mut two, ann, 2);
    one.retry();
    assert_eq!((one.trouble(), two.trouble()), (None, None));
    assert_eq!(scores(&mut two, ann), [2, 1]);
}

#[test]
fn a_file_that_a_newer_copy_migrates_gets_no_more_writes() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let newer = raw(folder.path());
    newer.pragma_update(None, "user_version", 99).unwrap();
    play(&mut store, ann, 1);
    assert!(store.trouble().unwrap().to_string().contains("newer version"));
    assert_eq!(newer.query_row("SELECT count(*) FROM rounds", [], |row| row.get(0)), Ok(0));
}
