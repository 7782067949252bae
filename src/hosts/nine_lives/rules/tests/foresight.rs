//! What a player is told before choosing: forecasts, statuses and earnings.

use super::{
    super::{
        Forecast, Outlook,
        Readiness::{Idle, Ready},
        earnings, forecast,
    },
    rooms::*,
    *,
};

#[test]
fn a_forecast_says_how_a_hand_should_fare_and_what_is_at_risk() {
    let told = |target, ids| {
        let Forecast { outlook, lives_at_risk } =
            forecast(&fresh(0), Door { target, ..door("table") }, &hand(ids));
        (outlook, lives_at_risk)
    };
    assert_eq!(told(60, &[]), (Outlook::Safe, 0));
    assert_eq!(told(120, &[]), (Outlook::Close, 1));
    assert_eq!(told(300, &[]), (Outlook::OutOfReach, 3));
    assert_eq!(told(300, &["bat", "pumpkin", "ribbon"]), (Outlook::Safe, 0));
    assert_eq!(told(600, &["skull"]), (Outlook::OutOfReach, 9));
}

#[test]
fn a_forecast_tells_nothing_of_the_deal_and_can_be_made_on_another_thread() {
    let door = Door { target: 120, ..door("table") };
    let told = [0, 1, 2]
        .map(fresh)
        .map(|run| std::thread::spawn(move || forecast(&run, door, run.hand())).join().unwrap());
    assert_eq!(told, [told[0]; 3]);
}

#[test]
fn a_charm_that_cannot_fire_is_idle_and_one_that_counts_shows_its_count() {
    let mut run =
        at_the_door(0, door("patch"), hand(&["bat", "garlic", "plaster", "fishbowl", "fishbone"]));
    run.fish = 2;
    let readiness =
        |twist| Vec::from_iter(run.statuses_behind(door(twist)).iter().map(|it| it.readiness));
    assert_eq!(readiness("patch"), [Idle, Idle, Ready, Ready, Ready]);
    assert_eq!(readiness("magpie"), [Ready, Ready, Ready, Ready, Idle]);
    assert!(run.statuses().iter().all(|status| status.readiness == Ready));

    let mut round = Hosted::new(run);
    round.play(Move::Enter(0)).unwrap();
    round.advance(1000);
    let counts = Vec::from_iter(round.rules().statuses().iter().map(|it| it.count));
    assert_eq!(counts, [None, None, Some(2), Some(2), None]);
}

#[test]
fn a_paying_charm_has_earned_just_what_the_room_would_have_lost_without_it() {
    let ids = ["bat", "yarn", "mirror", "ribbon", "plaster"];
    let score = |ids: &[&str]| i64::from(visit(door("table"), ids, 100).score());
    for (place, earning) in
        earnings(visit(door("table"), &ids, 100).rules()).into_iter().enumerate()
    {
        let others = [&ids[..place], &ids[place + 1..]].concat();
        assert_eq!((earning.sweets, earning.is_estimate), (score(&ids) - score(&others), false));
    }
}

#[test]
fn a_charm_that_turns_a_knob_has_an_estimate_and_the_rod_has_its_fish() {
    let earned = earnings(visit(door("seance"), &["teacup", "sleeve", "rod"], 100).rules());
    let told = Vec::from_iter(earned.iter().map(|it| (it.sweets, it.is_estimate, it.fish)));
    assert_eq!(told, [(60, true, 0), (0, false, 0), (0, false, 1)]);
}
