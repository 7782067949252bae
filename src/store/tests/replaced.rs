//! The files are swapped or written over from outside.

use super::*;

fn copy_files(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    // By another process: closing a file here would drop this one's locks on it.
    assert!(Command::new("cp").arg("-r").arg(from.join(".")).arg(to).status().unwrap().success());
}

#[test]
fn a_folder_swapped_for_its_copy_gets_the_next_round() {
    let parent = folder();
    let [data, copy, old] = ["data", "copy", "old"].map(|name| parent.path().join(name));
    let (mut store, ann) = open(&data);
    play(&mut store, ann, 1);
    let going = round(ann, 2);
    store.save_progress(&going);
    copy_files(&data, &copy);
    fs::rename(&data, old).unwrap();
    fs::rename(copy, &data).unwrap();
    store.finish(&going);
    assert_eq!(store.trouble(), None);
    drop(store);
    assert_eq!(scores(&mut Store::open(&data), ann), [2, 1]);
}

#[test]
fn a_sound_database_put_in_its_place_is_used_and_not_called_damaged() {
    let other = folder();
    let (mut store, ann) = open(other.path());
    (10..40).for_each(|score| _ = play(&mut store, ann, score));
    drop(store);
    for how in ["cp", "mv"] {
        let (folder, spare) = (folder(), folder());
        let (mut store, ann) = open(folder.path());
        play(&mut store, ann, 1);
        store.save_progress(&round(ann, 0));
        copy_files(other.path(), spare.path());
        let files = [&spare, &folder].map(|folder| folder.path().join("arcade.db"));
        assert!(Command::new(how).args(files).status().unwrap().success());
        play(&mut store, ann, 50);
        let notices = store.take_notices();
        assert!(matches!(&notices[..], [notice] if notice.contains("was replaced")), "{notices:?}");
        drop(store);
        let played = Store::open(folder.path()).personal(&board(), ann).unwrap();
        assert_eq!((played.played, played.best[0].score), (31, 50), "{how}");
    }
}

#[test]
fn a_file_that_is_only_touched_loses_nothing() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    play(&mut store, ann, 1);
    let mut touch = Command::new("touch");
    assert!(
        touch
            .args(["-t", "200001010000"])
            .arg(folder.path().join("arcade.db"))
            .status()
            .unwrap()
            .success()
    );
    play(&mut store, ann, 2);
    assert_eq!(scores(&mut Store::open(folder.path()), ann), [2, 1]);
}
