//! A walk through every screen, for the tests that must hold on all of them.

use super::*;

/// Starts at the menu, ends there, and calls `look` on each page.
pub fn tour(arcade: &mut Arcade, look: &mut impl FnMut(&mut Arcade)) {
    let mut go = |arcade: &mut Arcade, presses: &[&str]| {
        for press in presses {
            arcade.press(press);
            if matches!(*press, "Start" | "Resume" | "Play again") {
                arcade.until(Phase::Running);
            } else if *press == "Stop" {
                arcade.until(Phase::Result);
            }
            look(arcade.step());
        }
    };
    for listing @ Listing { game, info, .. } in catalogue().listings() {
        go(arcade, &[&(game.title)()]);
        if let Some(group) = info.group {
            go(arcade, &[&(group.title)()]);
        }
        go(arcade, &[&(info.title)(), "Rules", "Back", "Start"]);
        (1..4).for_each(|which| _ = arcade.make_a_move(which * 5));
        if arcade.wait(700).phase() == Some(Phase::Running) {
            go(arcade, &["Pause", "Resume", "Pause", "Stop"]);
        }
        arcade.until(Phase::Result);
        if listing == game.default_listing() {
            go(
                arcade,
                &[
                    "Your turn",
                    "Back",
                    "Details",
                    "Share",
                    "Save replay",
                    "Back",
                    "Watch",
                    "Double speed",
                    "Back",
                    "Back",
                    "Play again",
                    "Pause",
                ],
            );
        }
        go(arcade, &["Menu"]);
    }
    go(
        arcade,
        &[
            "Leaderboard",
            "Just me",
            "Next game",
            "Next mode",
            "Everyone",
            "Household",
            "Back",
            "Back",
        ],
    );
    go(arcade, &["The Witching Hour", "Calendar", "Previous month", "Back", "Play"]);
    let legs = catalogue().night_legs().len();
    for leg in 1..=legs {
        let onward = if leg == legs { "See the night" } else { "Next round" };
        go(arcade, &["Start", "Pause", "Stop", onward]);
    }
    go(arcade, &["Copy result", "Calendar", "Back", "Back", "Wardrobe", "Aurora"]);
    go(arcade, &["Prize counter", "Prize packs", "Back", "Back", "Back"]);
    go(
        arcade,
        &["Settings", "Music down", "Rumble", "Controls", "Reset all", "Reset all", "Back", "Back"],
    );
    go(
        arcade,
        &[
            "More",
            "Replays",
            "Back",
            "Moving house",
            "Back",
            "Credits",
            "Back",
            "Enter a code",
            "Done",
            "Back",
            "Feedback",
            "Report a bug",
        ],
    );
    go(arcade.write("boo"), &["Done", "Open folder", "Back", "Back", "Players", "Add"]);
    go(
        arcade.write("jo"),
        &["Done", "Your face", "Owl", "Pink", "Back", "Remove", "Remove", "Back"],
    );
}
