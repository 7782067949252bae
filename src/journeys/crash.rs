//! A panic, in a process of its own, since the hook that reports it is global.

use super::*;

#[test]
fn a_panic_leaves_the_round_safe_and_names_its_report() {
    if !is_alone_in_its_process() {
        return;
    }
    let files = Setup::default();
    let said = crate::desktop::explain_panics(files.folder.path().into(), || {
        let mut arcade = files.clone().mode("cards:classic").play();
        arcade
            .call(true)
            .call(true)
            .app
            .add_systems(Update, || -> () { panic!("the cauldron boiled over") });
        arcade.step();
        AppExit::Success
    });
    drop(std::panic::take_hook());
    let said = said.unwrap_err();
    let report = std::fs::read_to_string(said.split_once("A report is in ").unwrap().1).unwrap();
    assert!(
        report.contains("the cauldron boiled over") && report.contains(env!("CARGO_PKG_VERSION"))
    );
    assert_eq!(files.launch().press("Continue").label("Score"), "Score 2");
}
