use super::*;

#[test]
fn a_name_is_one_to_twenty_characters_as_people_count_them() {
    for text in ["A", "Zoë", "美咲", "می\u{200c}نا", &"👨‍👩‍👧‍👦".repeat(20), &"é".repeat(20)]
    {
        assert_eq!(name(text).as_str(), text);
    }
    assert_eq!(name("  Zoe\u{308}\n"), name("Zoë"));
    let refusal = |text: &str| Name::parse(text).unwrap_err();
    assert!(refusal(" \u{200b} ").contains("at least one"));
    assert!(refusal(&"x".repeat(21)).contains("has 21"));
    assert!(refusal("A\tB").contains("control"));
    assert!(refusal("A\u{202e}B").contains("control"));
    assert!(refusal(&format!("x{}", "\u{301}".repeat(500))).contains("too many accents"));
}

#[test]
fn the_first_start_is_quiet_and_the_next_picks_the_last_player() {
    let folder = folder();
    let mut store = Store::open(&folder.path().join("not/yet"));
    assert_eq!(store.sign_in(None).name.as_str(), "Player 1");
    assert_eq!((store.take_notices(), store.trouble()), (vec![], None));
    let zoe = store.add_player(&name("Zoë")).unwrap();
    assert_eq!(store.sign_in(None).name.as_str(), "Player 1");
    store.switch_to(zoe.id);
    drop(store);
    assert_eq!(Store::open(&folder.path().join("not/yet")).sign_in(None), zoe);
}

#[test]
fn names_are_unique_whatever_their_case() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let other = store.add_player(&name("Émile Groß")).unwrap();
    let refusal = "There is already a player called Émile Groß.";
    assert_eq!(store.add_player(&name("éMILE GROSS")).unwrap_err(), refusal);
    assert_eq!(store.rename_player(ann, &name("émile groß")).unwrap_err(), refusal);
    assert_eq!(store.sign_in(Some(&name("ÉMILE GROSS"))), other);
    store.rename_player(ann, &name("ANN")).unwrap();
    assert_eq!(names(&mut store), ["ANN", "Émile Groß"]);
}

#[test]
fn rounds_follow_a_renamed_player_and_not_the_old_name() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    play(&mut store, ann, 7);
    store.rename_player(ann, &name("Annie")).unwrap();
    let newcomer = store.add_player(&name("Ann")).unwrap().id;
    assert_eq!((scores(&mut store, ann), scores(&mut store, newcomer)), (vec![7], vec![]));
}

#[test]
fn a_removed_player_leaves_nothing_behind() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let bo = store.add_player(&name("Bo")).unwrap().id;
    let gone = play(&mut store, ann, 9);
    play(&mut store, bo, 2);
    store.set_preference(ann, Preference::Worn(Slot::Hat), "witch");
    store.remove_player(ann).unwrap();
    play(&mut store, ann, 1);

    assert_eq!(names(&mut store), ["Bo"]);
    assert_eq!(store.round(gone).unwrap(), None);
    assert_eq!(store.leaderboard(&board(), bo).unwrap().own.unwrap().rank, 1);
    let again = store.add_player(&name("Ann")).unwrap().id;
    assert!(
        store.totals(again).unwrap().is_empty() && store.preferences(again).unwrap().0.is_empty()
    );
    assert_eq!(store.personal(&board(), again).unwrap(), Personal::default());
}

#[test]
fn preferences_belong_to_one_player() {
    let folder = folder();
    let (mut store, ann) = open(folder.path());
    let bo = store.add_player(&name("Bo")).unwrap().id;
    store.set_preference(ann, Preference::Worn(Slot::Hat), "witch");
    store.set_preference(ann, Preference::Worn(Slot::Hat), "crown");
    assert_eq!(store.preferences(ann).unwrap().0, [("wear:hat".into(), "crown".into())].into());
    assert!(store.preferences(bo).unwrap().0.is_empty());
}

#[test]
fn a_chosen_folder_holds_both_data_and_settings() {
    let chosen = Folders::choose(Some("here".into()));
    assert_eq!(chosen, Folders { data: "here".into(), config: "here".into() });
    assert!(Folders::choose(None).data.to_string_lossy().contains("black-cat-arcade"));
}
