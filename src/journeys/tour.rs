//! A walk through every screen, for the tests that must hold on all of them.

use super::*;
use crate::{
    hosts::nine_lives::rules::{Run, RunStage},
    round::HostRules,
    text::{MESSAGES, t},
};

struct Tour<'a, L> {
    arcade: &'a mut Arcade,
    look: &'a mut L,
}

/// Starts at the menu, ends there, and calls `look` on each page. It goes by the ids of messages.
pub fn tour(arcade: &mut Arcade, look: &mut impl FnMut(&mut Arcade)) {
    let mut tour = Tour { arcade, look };
    plain_listings().for_each(|listing| tour.mode(listing));
    tour.party();
    tour.nine_lives();
    tour.night();
    tour.the_rest();
    porch::tour(tour.arcade, tour.look);
}

impl<L: FnMut(&mut Arcade)> Tour<'_, L> {
    fn go(&mut self, ids: &str) {
        for id in ids.split(' ') {
            self.press(&MESSAGES.get(id));
            if id == "stop" && self.arcade.screen() != Screen::Confirm {
                self.arrive(Phase::Result);
            }
        }
    }

    /// The count-in lies over a board, which is looked at once it has gone.
    fn look(&mut self) {
        if self.arcade.phase() == Some(Phase::CountIn) {
            self.arcade.until(Phase::Running).step();
        }
        (self.look)(self.arcade);
    }

    fn press(&mut self, name: &str) {
        self.arcade.press(name).step();
        self.look();
    }

    fn arrive(&mut self, phase: Phase) {
        self.arcade.until(phase).step();
        self.look();
    }

    fn play(&mut self, moves: usize) {
        for which in 1..=moves {
            self.arcade.make_a_useful_move(which * 5).wait(200);
            self.look();
        }
    }

    fn mode(&mut self, listing @ Listing { cabinet: game, info, .. }: Listing) {
        self.press(&(game.title)());
        if let Some(group) = info.group {
            self.press(&(group.title)());
        }
        self.press(&(info.title)());
        self.go("rules back start");
        (1..4).for_each(|which| _ = self.arcade.make_a_move(which * 5));
        if self.arcade.wait(700).phase() == Some(Phase::Running) {
            self.go("pause resume pause stop");
        }
        self.arcade.until(Phase::Result);
        if listing == game.default_listing() {
            self.go("your-turn back details share share-save back watch watch-double back back");
            self.go("play-again pause");
        }
        self.go("menu");
    }

    fn party(&mut self) {
        self.go("party-title rules back");
        self.arcade.press_key("seat 0").step();
        self.look();
        self.go("party-helping back");
        self.go("party-empty party-weak party-empty party-middling party-empty party-strong");
        for game in catalogue().parties() {
            self.go("party-one-game");
            self.press(&(game.title)());
            self.go("start");
            self.arcade.make_a_useful_move(0).step();
            self.look();
            self.arcade.wait(1700);
            self.play(1);
            self.arcade.skip_the_round();
            self.arrive(Phase::Result);
            self.go("party-change");
        }
        self.press(&t!("party-rounds", rounds = 4));
        self.go("start");
        self.arcade.make_a_useful_move(0).step().until(Phase::Running).skip_the_round();
        self.look();
        self.go("pause stop stop details back menu");
    }

    fn nine_lives(&mut self) {
        self.go("lives-title rules back lives-quiet lives-quiet");
        self.press(&t!("lives-moon", moon = 2));
        self.press(&t!("lives-moon", moon = 1));
        self.go("start");
        self.play(2);
        self.go("pause stop stop menu");
        let is_full = |run: &Run| run.hand().0.len() == 5;
        let is_in = |run: &Run, game| {
            run.part().is_some_and(|part| super::lives::is_of(part, game) && part.round.score() > 0)
        };
        let moments: [&dyn Fn(&Run) -> bool; 8] = [
            &|run| !is_full(run) && run.fish() >= 4 && matches!(run.stage(), RunStage::Offer(_)),
            &|run| is_full(run) && matches!(run.stage(), RunStage::Offer(_)),
            &|run| {
                is_full(run) && matches!(run.stage(), RunStage::Doors(doors) if doors.len() == 2)
            },
            &|run| is_full(run) && is_in(run, "cat"),
            &|run| is_full(run) && is_in(run, "cards"),
            &|run| is_full(run) && is_in(run, "number"),
            &|run| run.room() == 8 && matches!(run.stage(), RunStage::Doors(_)),
            &|run| run.stage() == &RunStage::Lamp,
        ];
        for moment in moments {
            self.arcade.leave_a_run_at(moment);
            self.go("continue");
            if self.arcade.phase() == Some(Phase::Paused) {
                self.go("resume");
            }
            match self.arcade.rules::<Run>().unwrap().stage() {
                RunStage::Doors(_) => _ = self.arcade.await_advice(),
                RunStage::Lamp => _ = self.arcade.wait(900).press_key("lives-climb-on"),
                // A full hand must give a charm up, and any other can afford to gild one.
                RunStage::Offer(offer) => {
                    let is_swap = is_full(self.arcade.rules().unwrap());
                    let key = if is_swap {
                        format!("offer {}", offer[0].id)
                    } else {
                        "lives-buy-gilding".into()
                    };
                    self.look();
                    self.arcade.wait(900).press_key(&key).step();
                }
                _ => {}
            }
            self.look();
            self.play(1);
            self.go("pause stop stop menu");
        }
        self.arcade.leave_a_run_at(is_full);
        self.go("lives-title start replace-no start replace-yes pause stop stop menu");
        self.go("lives-title lives-book lives-heights lives-collection back menu");
    }

    fn night(&mut self) {
        self.go("night-title calendar previous-month back night-play");
        let legs = catalogue().night_legs().len();
        for leg in 1..=legs {
            self.go("start pause stop");
            self.go(if leg == legs { "night-see" } else { "night-next" });
        }
        self.go("night-copy calendar back back");
    }

    fn the_rest(&mut self) {
        self.go(
            "leaderboard leaderboard-own next-game next-mode leaderboard-everyone household back",
        );
        self.go("wardrobe reward-scene-menu-aurora back settings");
        self.press(&t!("step-down", name = t!("setting-music").text));
        self.go(
            "setting-language back setting-rumble controls controls-reset controls-reset back back",
        );
        self.go("more packs back replays-title back moving");
        let export = self.arcade.folder().join("export.db");
        std::fs::write(&export, include_bytes!("../../tests/fixtures/household-v3.db")).unwrap();
        self.arcade.drop_file(export).step().step();
        self.look();
        self.go("cancel back credits back more-code done back feedback feedback-bug");
        self.write();
        self.go("done feedback-folder back back players players-add");
        self.write();
        self.go("done face face-owl colour-pink back players-remove players-remove");
        self.as_a_little_one();
    }

    fn as_a_little_one(&mut self) {
        self.go("little-yes back");
        for title in ["cat-title", "cards-title", "number-title"] {
            self.go(&format!("{title} start pause stop menu"));
        }
        self.go("players little-no");
        self.arcade.do_the_sum(0);
        self.go("back");
    }

    /// One letter, three times, from the first page of the keyboard.
    fn write(&mut self) {
        let keys = t!("keyboard-pages");
        let letter = keys.split(' ').nth(1).unwrap().chars().find(|it| it.is_alphabetic()).unwrap();
        self.arcade.write(&letter.to_string().repeat(3));
    }
}
