//! Nine Lives, as it is met in the window.

mod endings;
mod rooms;
mod stored;

use super::*;
use crate::{
    hosts::nine_lives::{
        advice::Advice,
        rules::{Outlook, Run, RunStage, VERSIONS, setbacks, tests::climbed_until},
    },
    profile::{DiskThread, Records},
    round::{HostRules, ModeId, Part, Round},
    store::{Origin, RoundId, RoundRecord},
    ui::{Page, SpokenTree},
};

impl Arcade {
    /// Stores a good player's run as far as `moment`, for Continue to take up.
    pub fn leave_a_run_at(&mut self, moment: impl Fn(&Run) -> bool) -> &mut Self {
        let (seed, run) = climbed_until(moment);
        let record = RoundRecord {
            id: RoundId::random(),
            mode: ModeId::new("lives:moon-1"),
            rules_version: VERSIONS,
            seats: default(),
            seed,
            steps: run.steps().into(),
            clock: run.now(),
            played: run.now(),
            outcome: run.outcome(),
            origin: Origin::Fresh,
            ranked: true,
            ..self.session().record()
        };
        self.get::<DiskThread>().wait_for(move |storage| {
            storage.store.save_progress(&record);
            storage.store.release(record.id);
        });
        self.get::<Records>().refresh(self.get());
        self.step().step()
    }

    /// Waits for the forecasts or the earnings, which come from another thread.
    pub fn await_advice(&mut self) -> &mut Self {
        let has_come = |arcade: &Self| {
            let advice = arcade.get::<Advice>();
            !advice.forecasts.is_empty() || !advice.earnings.is_empty()
        };
        self.step().repeat_until(3000, has_come, |arcade, _| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            arcade.step();
        });
        self.step()
    }

    fn run(&self) -> &Run {
        self.rules().unwrap()
    }

    fn held(&self) -> Vec<&'static str> {
        self.run().hand().0.iter().map(|held| held.charm.id).collect()
    }
}

pub fn is_of(part: &Part, game: &str) -> bool {
    part.round.board().unwrap().game().to_string() == game
}

fn is_at_offer(run: &Run) -> bool {
    matches!(run.stage(), RunStage::Offer(_))
}

fn taken_up_at(moment: impl Fn(&Run) -> bool) -> Arcade {
    let mut arcade = Arcade::at_menu();
    if arcade.leave_a_run_at(moment).press("Continue").phase() == Some(Phase::Paused) {
        arcade.press("Resume");
    }
    arcade.until(Phase::Running);
    arcade
}

#[test]
fn a_first_run_explains_each_idea_as_it_comes_and_fills_the_book() {
    let mut arcade = Arcade::at_menu();
    assert!(arcade.press("Nine Lives").press("Book").shows("Charms 0 of 49"));
    assert!(
        arcade.shows("Cats 1 of 6") && arcade.offers("Locked. Bosses beaten, in one run: 0 of 1.")
    );
    assert!(arcade.press("Back").press("Start").shows("Win the target in sweets"));
    assert!(arcade.await_advice().shows("This floor's boss") && !arcade.shows("Fish"));
    assert!(
        !arcade.draws("forecast") && !arcade.draws("icon-haunted") && !arcade.draws("icon-fish")
    );
    for which in 0..1000 {
        if !matches!(arcade.run().stage(), RunStage::Offer(_)) {
            arcade.make_a_useful_move(which).wait(200);
        }
    }
    assert!(
        arcade.shows("Take a charm! It stays with you") && !arcade.shows(" paid "),
        "{:?}",
        arcade.labels()
    );
    assert!(!arcade.has("Other charms"));
    assert!(
        arcade.make_a_move(0).await_advice().shows("Each door says how")
            && arcade.draws("forecast")
    );
    arcade.wait(900).stop().press("Menu").press("Nine Lives").press("Book");
    assert!(arcade.shows("Charms 3 of 49") && arcade.shows("Bosses 3 of 12"));
}

#[test]
fn an_offer_says_what_the_room_paid_apart_from_the_charms() {
    let has_earned = |run: &Run| run.visit().is_some_and(|it| it.purse.sweets > it.purse.bare);
    let arcade = taken_up_at(|run| is_at_offer(run) && has_earned(run));
    let bare = arcade.run().visit().unwrap().purse.bare;
    assert!(arcade.shows(&format!(" paid {bare}")), "{:?}", arcade.labels());
}

#[test]
fn a_kill_at_a_door_in_a_room_or_at_an_offer_changes_nothing() {
    let moments: [fn(&Run) -> bool; 3] = [
        |run| run.room() == 3 && matches!(run.stage(), RunStage::Offer(_)),
        |run| run.room() == 3 && matches!(run.stage(), RunStage::Doors(_)),
        |run| run.part().is_some_and(|part| is_of(part, "cards")),
    ];
    for moment in moments {
        let mut arcade = taken_up_at(moment);
        let (steps, files) = (arcade.session().round().steps().len(), arcade.same_files());
        let before = arcade.make_a_move(0).session().record();
        let page = format!("{:?}", arcade.buttons());
        assert_eq!(before.steps.len(), steps + 1);
        drop(arcade);
        let mut arcade = files.launch();
        assert!(arcade.press("Continue").session().record().steps.starts_with(&before.steps));
        if arcade.phase() == Some(Phase::Paused) {
            arcade.press("Resume");
        }
        assert_eq!(format!("{:?}", arcade.buttons()), page);
    }
}

#[test]
fn a_full_hand_can_be_reordered_and_gives_one_up_for_a_new_charm() {
    let mut arcade =
        taken_up_at(|run| run.hand().0.len() == 5 && matches!(run.stage(), RunStage::Offer(_)));
    let (mut held, RunStage::Offer(offer)) = (arcade.held(), arcade.run().stage().clone()) else {
        unreachable!()
    };
    arcade.using(Using::Pad).wait(900).press_key(&format!("charm-{}", held[0]));
    held.swap(0, 1);
    assert_eq!(arcade.held(), held);
    arcade
        .press_key(&format!("offer {}", offer[1].id))
        .press("Back")
        .press_key(&format!("offer {}", offer[2].id));
    assert_eq!(arcade.focused(), crate::text::MESSAGES.get(&format!("charm-{}", held[0])));
    let name = arcade.focused().to_owned();
    assert!(
        arcade.await_advice().node(&name).description().unwrap().to_lowercase().contains("earned")
    );
    arcade.press_key(&format!("give up {}", held[3]));
    held[3] = offer[2].id;
    let mut now = arcade.held();
    now.sort_unstable();
    held.sort_unstable();
    assert_eq!(now, held);
}

#[test]
fn an_exchange_warns_of_a_swap_that_would_put_the_boss_out_of_reach() {
    let is_full = |run: &Run| run.hand().0.len() == 5 && is_at_offer(run);
    let ruins = |run: &Run| setbacks(run, 0).iter().position(|it| *it == Some(Outlook::OutOfReach));
    let mut arcade =
        taken_up_at(|run| is_full(run) && run.next_doors()[0].is_boss && ruins(run).is_some());
    let RunStage::Offer(offer) = arcade.run().stage().clone() else { unreachable!() };
    arcade.wait(900).press_key(&format!("offer {}", offer[0].id)).await_advice();
    let keys = arcade.held().into_iter().map(|id| format!("give up {id}"));
    let (warned, others): (Vec<_>, Vec<_>) = keys.partition(|key| {
        let (_, button) = arcade.get::<Page>().button(key).unwrap();
        button.detail.as_ref().unwrap().ends_with("The boss would be out of reach.")
    });

    assert!(!warned.is_empty() && !others.is_empty(), "{warned:?} {others:?}");
    arcade.press_key(&warned[0]).await_advice();
    assert_eq!(arcade.get::<Advice>().forecasts[0].outlook, Outlook::OutOfReach);
}

#[test]
fn a_reader_is_given_a_door_only_once_its_forecast_has_come() {
    let mut arcade = taken_up_at(|run| matches!(run.stage(), RunStage::Doors(_)));
    arcade.await_advice().app.insert_resource(Advice::default());
    assert!(!arcade.step().get::<SpokenTree>().is_settled());
    assert!(arcade.await_advice().get::<SpokenTree>().is_settled());
}

#[test]
fn doors_say_their_forecasts_and_prizes_and_an_offer_shows_what_comes_next() {
    let mut arcade = taken_up_at(|run| run.room() == 3 && is_at_offer(run));
    for door in arcade.run().next_doors() {
        assert!(arcade.shows(&format!("Target {}", door.target)));
    }
    assert!(arcade.shows("This floor's boss"));
    arcade.wait(900).press("No charm").await_advice();
    assert!(arcade.offers("Boss 3 (Every game in turn)"));
    let door = arcade.node(arcade.focused()).description().unwrap();
    assert!(
        ["Safe", "at risk"].iter().any(|it| door.contains(it)) && door.contains("Prize: "),
        "{door}"
    );
}

#[test]
fn fish_buy_other_charms_and_gilding_and_nothing_that_costs_more_than_there_are() {
    let can_gild = |run: &Run| run.hand().0.first().is_some_and(|held| !held.is_gilded);
    let mut arcade = taken_up_at(|run| is_at_offer(run) && run.fish() == 4 && can_gild(run));
    let (offer, first) = (arcade.run().stage().clone(), arcade.held()[0]);
    assert_ne!(*arcade.using(Using::Pad).wait(900).press("Other charms").run().stage(), offer);
    let RunStage::Offer(others) = arcade.step().run().stage().clone() else { unreachable!() };
    let name = |id| crate::text::MESSAGES.get(&format!("charm-{id}"));
    assert!(others.iter().all(|charm| arcade.spoken.concat().contains(&name(charm.id))));
    assert_eq!(arcade.press("Gild a charm").focused(), name(first));
    assert_eq!(arcade.press("Back").label("Fish "), "Fish 3");
    arcade.press("Gild a charm").press_key(&format!("gild {first}"));
    assert!(arcade.run().hand().0[0].is_gilded && arcade.draws("charm-gilt"));
    assert!(
        ["Other charms", "A life", "Gild a charm"].iter().all(|it| arcade.node(it).is_disabled())
    );
}

#[test]
fn a_code_opens_a_locked_moon_for_that_run_only() {
    let mut arcade = Arcade::at_menu();
    arcade.press("More").press("Enter a code").enter("000001WG20069ZSM").press("Start");
    assert_eq!(arcade.run().climb().moon, 5);
    assert_eq!(arcade.stop().press("Play again").phase(), Some(Phase::Ready));
    assert!(arcade.shows("Win moon 4") && arcade.node("Start").is_disabled());
    assert_eq!(arcade.stored().len(), 1);
}

#[test]
fn a_quiet_climb_needs_no_clock_and_is_ranked_apart() {
    let mut arcade = Arcade::at_menu();
    arcade.using(Using::Reader).press("Nine Lives").press("Quiet climb").press("Start").frame *= 4;
    for which in 0..600 {
        if arcade.phase() == Some(Phase::Running) {
            assert!(!arcade.session().round().is_ticking());
            arcade.make_a_useful_move(which);
        }
    }
    assert_ne!(
        arcade.phase(),
        Some(Phase::Running),
        "{:?} {:?}",
        arcade.labels(),
        arcade.buttons()
    );
    let stored = arcade.until(Phase::Result).stored();
    assert_eq!((&stored[0]["mode"], &stored[0]["ranked"]), (&"quiet-1".into(), &true.into()));
}

#[test]
fn a_number_room_says_the_attempts_left_and_goes_on_by_itself_after_a_find() {
    let mut arcade =
        taken_up_at(|run| run.part().is_some() && run.visit().unwrap().door.twist.id == "seance");
    assert!(arcade.shows("Number 1 of 4, Attempts left 5"));
    arcade.repeat_until(5, |it| it.has("Next number"), |it, _| _ = it.make_a_useful_move(0));
    assert!(arcade.wait(2000).has("Next number") && arcade.wait(500).shows("Number 2 of 4"));
}

#[test]
fn a_version_3_database_has_its_evening_and_its_run() {
    let files = Setup::default();
    let fixture = include_bytes!("../../../tests/fixtures/arcade-v3.db");
    std::fs::write(files.folder.path().join("arcade.db"), fixture).unwrap();
    let mut arcade = files.launch();
    assert_eq!(arcade.stored()[0]["game"], "party");
    assert!(arcade.press("Players").shows("Party evenings: 1 played"));
    arcade.press("Back").press("Party Night");
    let seats = ["Bo", "Zoë", "Whirr"].map(|it| arcade.node(it).description().unwrap_or_default());
    assert_eq!(seats, ["Helping paw, Passes the device", "Passes the device", ""]);
    arcade.press("Menu").press("Continue");
    assert_eq!(
        (arcade.run().room(), arcade.session().round().score(), arcade.held()),
        (8, 4840, vec!["whiskers", "lantern", "keys", "thorn", "compass"])
    );
}
