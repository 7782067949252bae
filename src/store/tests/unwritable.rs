//! Saving fails for a while, and then works again.

use super::*;

/// Plays while saving fails for `cause`, calls `mend`, and checks that all of it reached the disk.
fn play_through(mut store: Store, folder: &Path, cause: &str, mend: impl FnOnce()) {
    let ann = store.sign_in(Some(&name("Ann"))).id;
    let mut expected = scores(&mut store, ann);
    let bo = store.add_player(&name("Bo")).unwrap().id;
    store.set_preference(bo, Preference::Worn(Slot::Hat), "witch");
    play(&mut store, ann, 50);
    expected.insert(0, 50);
    let mut going = round(bo, 1);
    for clock in 0..100 {
        going.clock = clock;
        store.save_progress(&going);
    }
    store.retry();
    let trouble = store.trouble().unwrap().to_string();
    assert!(trouble.contains(cause) && trouble.contains("arcade.db"), "{trouble}");
    assert_eq!(scores(&mut store, ann), expected);
    assert!(matches!(&store.backing, Backing::Memory(stand_in) if stand_in.queue.len() < 10));

    mend();
    store.retry();
    assert_eq!(store.trouble(), None);
    let mut other = Store::open(folder);
    assert_eq!((other.take_notices(), scores(&mut other, ann)), (vec![], expected));
    assert_eq!(other.preferences(bo).unwrap().0["wear:hat"], "witch");
    assert_eq!(other.unfinished(bo).unwrap(), []);
    drop(store);
    assert_eq!(other.unfinished(bo).unwrap(), [going]);
}

#[test]
fn a_folder_that_cannot_be_made_at_first() {
    let parent = folder();
    let folder = parent.path().join("data");
    fs::write(&folder, "in the way").unwrap();
    play_through(Store::open(&folder), &folder, "in the folder's way", || {
        fs::remove_file(&folder).unwrap();
    });
}

#[test]
fn a_file_that_another_program_has_locked() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    play(&mut store, ann, 7);
    let program = raw(folder.path());
    program.execute_batch("BEGIN IMMEDIATE").unwrap();
    play_through(store, folder.path(), "another program", || drop(program));
}

#[test]
fn players_made_meanwhile_meet_those_in_the_file() {
    let parent = folder();
    let folder = parent.path().join("data");
    fs::write(&folder, "in the way").unwrap();
    let (mut waiting, ann) = open(&folder);
    let bo = waiting.add_player(&name("Bo")).unwrap().id;
    play(&mut waiting, ann, 1);
    play(&mut waiting, bo, 2);

    fs::remove_file(&folder).unwrap();
    let (mut other, _) = open(&folder);
    let cy = other.add_player(&name("Cy")).unwrap().id;
    other.rename_player(cy, &name("Bo")).unwrap();
    play(&mut other, ann, 3);
    drop(waiting);
    assert_eq!(names(&mut other), ["Ann", "Bo", "Bo 2"]);
    assert_eq!((scores(&mut other, ann), scores(&mut other, bo)), (vec![3, 1], vec![2]));
}

/// These make the system itself refuse, in a child process, with tools from util-linux.
#[cfg(target_os = "linux")]
mod refused_by_the_system {
    use std::os::unix::fs::MetadataExt;

    use super::*;

    fn succeed(command: &mut Command) {
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    fn with_a_round(folder: &Path) -> Store {
        let (mut store, ann) = open(folder);
        play(&mut store, ann, 7);
        store
    }

    /// The refusal begins with "new" data, with old data that is "closed", or while "running".
    fn at_stages(stages: &[&str], root: &Path, cause: &str, refuse: impl Fn(&Path, bool)) {
        for &stage in stages {
            let folder = root.join(stage);
            fs::create_dir(&folder).unwrap();
            let running = (stage != "new").then(|| with_a_round(&folder));
            let running = running.filter(|_| stage == "running");
            refuse(&folder, true);
            let mut store = running.unwrap_or_else(|| Store::open(&folder));
            assert_eq!(names(&mut store).len(), usize::from(stage != "new"));
            play_through(store, &folder, cause, || refuse(&folder, false));
        }
    }

    #[test]
    fn a_full_disk() {
        let Some(root) = folder_if_child() else {
            let survive_the_limit = ["sh", "-c", "trap '' XFSZ; exec \"$@\"", "sh"];
            return succeed(&mut child(&survive_the_limit, folder().path()));
        };
        at_stages(&["new", "closed", "running"], &root, "full", |_, full| {
            let limit = if full { "--fsize=0:" } else { "--fsize=unlimited:" };
            succeed(
                Command::new("prlimit").args([limit, &format!("--pid={}", std::process::id())]),
            );
        });
    }

    #[test]
    fn a_read_only_folder() {
        let Some(root) = folder_if_child() else {
            let folder = folder();
            let is_root = folder.path().metadata().unwrap().uid() == 0;
            let obey = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"];
            return succeed(&mut child(if is_root { &obey } else { &[] }, folder.path()));
        };
        // Permissions do not bite on a file that is open already.
        at_stages(&["new", "closed"], &root, "read-only", |folder, read_only| {
            succeed(
                Command::new("chmod")
                    .args(["-R", if read_only { "a-w" } else { "u+w" }])
                    .arg(folder),
            );
        });
    }
}
