//! Porch mode, as its visitors and its owner meet it.

mod evening;
mod monkey;
mod owner;
mod show;
mod tour;
mod visitors;

pub use tour::tour;

use std::{collections::BTreeMap, fs, path::PathBuf, time::Duration};

use bevy::input::{ButtonState, touch::TouchPhase};

use super::*;
use crate::{
    launch::Opening,
    navigation::Unattended,
    porch::Show,
    text::t,
    ui::{Focus, Page},
};

impl Setup {
    fn porch(self) -> Arcade {
        Self { opening: Some(Opening::Porch), ..self }.launch()
    }

    /// Gives the household a player called Ann, a record, a round that waits and a setting.
    fn lived_in() -> Self {
        let files = Self::default().settings("music_volume = 30\n");
        let mut arcade = files.player("Ann").mode("cards:classic").play();
        arcade.call(true).call(true).stop().press_key("play-again").call(true);
        arcade.close()
    }
}

impl Arcade {
    fn is_on_the_porch(&self) -> bool {
        self.app.world().contains_resource::<Unattended>()
    }

    fn is_showing(&self) -> bool {
        self.app.world().contains_resource::<Show>()
    }

    fn visit(&mut self, game: &str, face: &str) -> &mut Self {
        self.press_key(&format!("{game}-title")).press_key(&format!("face-{face}")).step()
    }

    /// Has a new visitor play cards, up to their result.
    fn visit_and_score(&mut self, face: &str, score: usize) -> &mut Self {
        self.visit("cards", face);
        (0..score).for_each(|_| _ = self.call(true));
        self.stop()
    }

    /// Lets time pass in frames of a second.
    fn idle(&mut self, seconds: u32) -> &mut Self {
        (0..seconds).for_each(|_| _ = self.step_by(Duration::from_secs(1)));
        self
    }

    fn idle_until(&mut self, screen: Screen) -> &mut Self {
        self.repeat_until(90, |it| it.screen() == screen, |it, _| _ = it.idle(1))
    }

    /// Holds the padlock down with the device in use, and lets go.
    fn hold_gate(&mut self, millis: u64) -> &mut Self {
        let gate = self.get::<Page>().entity("gate").unwrap();
        let at = self.places(gate).0.center();
        let is_there = |arcade: &Self| arcade.get::<Focus>().is_on("gate");
        let set = |arcade: &mut Self, is_down| {
            match (arcade.using, is_down) {
                (Using::Mouse, true) => arcade.point(at).mouse(ButtonState::Pressed),
                (Using::Mouse, false) => arcade.mouse(ButtonState::Released),
                (Using::Touch, true) => arcade.touch(1, TouchPhase::Started, at),
                (Using::Touch, false) => arcade.touch(1, TouchPhase::Ended, at),
                (Using::Keyboard, _) => arcade.key_event(KeyCode::Enter, "", is_down, false),
                (Using::Pad, _) => arcade.hold(GamepadButton::South, is_down),
                (Using::Reader, true) => arcade.request(gate, accesskit::Action::Click),
                (Using::Reader, false) => arcade,
            }
            .step();
        };
        self.wait(500);
        match self.using {
            Using::Keyboard => self.repeat_until(30, is_there, |it, _| _ = it.key(KeyCode::Tab)),
            Using::Pad => self.repeat_until(30, is_there, |it, turn| {
                it.button([GamepadButton::DPadDown, GamepadButton::DPadRight][turn % 2]);
            }),
            _ => self,
        };
        set(self, true);
        self.step_by(Duration::from_millis(millis));
        set(self, false);
        self
    }

    /// Works the answer out from the words on show, in whatever language they are.
    fn answer(&self) -> u32 {
        let numbers = |words: &str, first, step| -> Vec<(String, u32)> {
            words.split(", ").map(String::from).zip((first..).step_by(step)).collect()
        };
        let factors = numbers(&t!("porch-six-to-nine"), 6, 1);
        for (hundreds, c) in numbers(&t!("porch-two-to-five-hundred"), 200, 100) {
            for ((first, a), (second, b)) in
                factors.iter().flat_map(|a| factors.iter().map(move |b| (a, b)))
            {
                let (first, second, hundreds) =
                    (first.as_str(), second.as_str(), hundreds.as_str());
                if self.shows(&t!("porch-sum", first = first, second = second, hundreds = hundreds))
                {
                    return a * b + c;
                }
            }
        }
        panic!("no sum among {:?}", self.labels());
    }

    fn give_answer(&mut self) -> &mut Self {
        self.write(&self.answer().to_string()).press_key("done")
    }

    pub fn pass_gate(&mut self) -> &mut Self {
        self.hold_gate(3100).give_answer()
    }

    /// Reads the rows of tonight's board for cards, from the start page.
    fn cards_board(&mut self) -> Vec<String> {
        self.press_key("porch-board").press_key("next-game");
        let rows = self.labels().into_iter().filter(|it| it.starts_with(char::is_numeric));
        let rows = rows.map(String::from).collect();
        self.press_key("back");
        rows
    }
}

/// Reads every file of the household's, which is all but the visitors' folder.
fn household_files(files: &Setup) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut found, mut paths) = (BTreeMap::new(), vec![files.folder.path().to_owned()]);
    while let Some(path) = paths.pop() {
        if path.is_file() {
            found.insert(path.clone(), fs::read(path).unwrap());
        } else if !path.ends_with("porch") {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        }
    }
    found
}
