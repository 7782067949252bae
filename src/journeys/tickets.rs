//! Winning tickets and spending them, and the simulated weeks in `docs/developing/balance.md`.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::{
    games::{
        cards::rules::{Call, Move, Table},
        cat::rules::{Hole, Patch},
        number::rules::{Candle, Seance},
    },
    profile::{DiskThread, Records},
    progress::{WARDROBE, tickets},
    round::{Act, Dice, Millis, Round, Seed},
    share::streak::KeptNight,
    store::{Origin, RoundId, RoundRecord, Store},
};

impl Arcade {
    /// Stores gold medals of long ago, which pay 44 tickets each.
    pub fn with_old_rounds(self, count: u32) -> Self {
        let template = self.session().final_record();
        self.get::<DiskThread>().wait_for(move |storage| {
            for seed in 0..count {
                let round = play("cat:easy", seed, CAREFUL);
                storage.store.finish(&record(&*round, seed, &template));
            }
        });
        self.close().launch()
    }
}

#[test]
fn a_round_pays_and_stopping_at_once_does_not() {
    let mut arcade = Arcade::playing("cat:easy");
    assert!(!arcade.stop().shows("ticket"));
    arcade.press("Play again").until(Phase::Running).catch_cats(12).stop();
    assert_eq!(arcade.label("You won"), "You won 8 tickets.");
    arcade.press("Menu").press("Wardrobe");
    assert!(arcade.shows("You have 8 tickets."));
}

#[test]
fn a_prize_is_bought_once_after_a_question_and_kept() {
    let (first, second) = (&WARDROBE.prizes[0], &WARDROBE.prizes[1]);
    let mut arcade = Arcade::at_menu().with_old_rounds(2);
    arcade.press("Wardrobe").press(&first.reward.name()).press("Cancel");
    assert!(arcade.shows("You have 88 tickets."));
    let left = format!("You have {} tickets.", 88 - first.price);
    assert!(arcade.press(&first.reward.name()).press("Take it").shows(&left));
    assert!(arcade.press(&second.reward.name()).shows("more. Every round wins tickets!"));
    let mut arcade = arcade.close().launch();
    let worn = arcade.press("Wardrobe").node(&first.reward.name()).description();
    assert_eq!(worn, Some("Chosen. In use"));
    assert!(arcade.press(&first.reward.name()).shows(&left));
}

#[test]
fn the_cat_wears_the_hat_that_was_bought_whatever_is_then_under_the_mouse() {
    let mut arcade = Arcade::at_menu().with_old_rounds(2);
    arcade.press("Wardrobe").press("Party hat").press("Take it").wait(200);
    let hat_in_the_mirror = |arcade: &mut Arcade| {
        let mirror = arcade.get::<crate::ui::Page>().entity("mirror").unwrap();
        let world = arcade.app.world();
        let child = |parent| world.get::<Children>(parent).unwrap()[0];
        world.get::<crate::ui::Picture>(child(child(mirror))).unwrap().sprite.info().name
    };
    assert!(!arcade.get::<crate::ui::Pointers>().is_over("hat-party"));
    assert_eq!(hat_in_the_mirror(&mut arcade), "hat-party");
    let other = arcade.centre(&WARDROBE.prizes[4].reward.name());
    assert_eq!(hat_in_the_mirror(arcade.point(Vec2::ONE).step().point(other).step()), "hat-sailor");
}

#[test]
fn time_that_is_paused_hidden_or_closed_earns_nothing() {
    let breaks: [fn(Arcade) -> Arcade; 4] = [
        |arcade| arcade,
        |mut arcade| {
            arcade.press("Pause").step_by(Duration::from_secs(18)).press("Resume");
            arcade
        },
        |mut arcade| {
            arcade
                .set_in_front(false)
                .step()
                .step_by(Duration::from_secs(18))
                .set_in_front(true)
                .step();
            arcade
        },
        |arcade| {
            let mut arcade = arcade.close().launch();
            arcade.wait(18_000).press("Continue");
            arcade
        },
    ];
    let won = breaks.map(|take_a_break| {
        let mut arcade = Arcade::playing("cards:classic");
        (0..2).for_each(|_| _ = arcade.wait(3000).press("Higher"));
        let mut arcade = take_a_break(arcade);
        (0..2).for_each(|_| _ = arcade.wait(3000).press("Higher"));
        arcade.stop().get::<Records>().tickets_won
    });
    assert!(won[0] >= 5 && won == [won[0]; 4], "{won:?}");
}

#[test]
fn thinking_is_paid_for_although_frames_are_few() {
    let mut arcade = Arcade::playing("number:hard");
    for guess in ["1", "2", "3"] {
        arcade.step_by(Duration::from_secs(5)).enter(guess);
    }
    assert_eq!(arcade.stop().label("You won"), "You won 6 tickets.");
}

#[test]
fn two_copies_cannot_spend_the_same_tickets() {
    let mut first = Arcade::at_menu().with_old_rounds(3);
    let mut second = first.same_files().launch();
    for (arcade, prize) in [&mut first, &mut second].into_iter().zip(&WARDROBE.prizes) {
        arcade.press("Wardrobe").press(&prize.reward.name()).press("Take it");
    }
    assert!(first.shows("You have 72 tickets.") && second.shows("You have 72 tickets."));
    assert!(second.shows("needs 28 more"));

    let _lock = second.lock_database();
    first.close();
    second.press("Back").press("Players").press("Add").write("bo").press("Done");
    assert!(second.get::<DiskThread>().wait_for(|it| it.store.trouble()).unwrap().is_some());
    let player = second.get::<Records>().player();
    let bought =
        second.get::<DiskThread>().wait_for(move |it| it.store.buy(player, "hat-party", 0));
    assert_eq!(bought, Some(Err(crate::store::Fault::Busy)));
}

/// The figures are what the release with format 3 worked out from this file.
#[test]
fn an_upgrade_or_an_import_keeps_every_ticket_point_and_star() {
    let fixture = include_bytes!("../../tests/fixtures/household-v3.db");
    let (upgraded, imported) = (Setup::default(), Setup::default());
    std::fs::write(upgraded.folder.path().join("arcade.db"), fixture).unwrap();
    let file = imported.folder.path().join("old.db");
    std::fs::write(&file, fixture).unwrap();
    let mut importer = imported.launch();
    importer
        .press("More")
        .press("Moving house")
        .drop_file(file)
        .step()
        .step()
        .press("Import")
        .step();
    for files in [upgraded, importer.close()] {
        let ann = files.player("Ann").launch();
        let records = ann.get::<Records>();
        let nights = KeptNight::all(&catalogue().night_legs(), &records.nights);
        let nights: Vec<_> = nights
            .iter()
            .map(|it| (it.total, it.stars(), records.night_prizes[&it.date]))
            .collect();
        assert_eq!(
            (records.tickets_won, nights),
            (1741, vec![(193, 2, 60), (193, 2, 60), (238, 3, 95), (288, 4, 130), (248, 3, 115)])
        );
        assert_eq!(ann.close().player("Bo").launch().get::<Records>().tickets_won, 222);
    }
}

#[test]
fn effort_is_time_spent_making_moves_on_a_new_deal() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, template) = (Store::open(folder.path()), Arcade::at_menu().session().record());
    let player = store.sign_in(None).id;
    let mut pays = |seed, moves, seconds: u32, is_stopped: bool, score| {
        let acts = std::iter::repeat_n(Act::Play(4), moves)
            .chain([Act::Pause])
            .chain(is_stopped.then_some(Act::Stop));
        let (id, steps) = (RoundId::random(), acts.map(|act| (0, act).into()).collect());
        let (played, outcome) = (seconds * 1000, crate::round::Outcome { score, ..default() });
        store.finish(&RoundRecord { id, player, seed, steps, played, outcome, ..template.clone() });
        tickets::pay_rounds(&mut store, &[id], &catalogue()).unwrap()
    };
    assert_eq!(pays(1, 0, 60, true, 0), 0, "no move");
    assert_eq!(pays(2, 2, 1, true, 0), 0, "stopped at once");
    assert_eq!(pays(3, 2, 1, true, 10), 2, "stopped at once with a medal");
    assert_eq!(pays(4, 3, 1, false, 0), 1, "lost quickly");
    assert_eq!(pays(5, 20, 30, true, 0), 10);
    assert_eq!(pays(6, 3, 3600, true, 0), 6, "left alone");
    assert_eq!(pays(5, 20, 30, true, 28), 1, "a known deal");
}

#[derive(Clone, Copy)]
struct Style {
    reaction: Millis,
    thinking: Millis,
    /// One move in this many is wrong.
    slips: Option<usize>,
    stops_after: usize,
}

const CHILD: Style =
    Style { reaction: 750, thinking: 3000, slips: Some(5), stops_after: usize::MAX };
const CAREFUL: Style = Style { reaction: 450, thinking: 2000, slips: None, ..CHILD };
const QUITTER: Style = Style { reaction: 300, thinking: 300, stops_after: 1, ..CAREFUL };
const CLASSICS: [&str; 3] = ["cat:easy", "cards:classic", "number:classic"];
/// For the result, the count-in and the menus.
const BETWEEN_ROUNDS: Millis = 5000;
const CALLS: usize = 20;

fn next_move(round: &dyn Round, style: Style, luck: &mut Dice) -> Option<Act> {
    let slips = style.slips.is_some_and(|odds| luck.one_in(odds));
    if let Some(patch) = round.of::<Patch>() {
        let cat = patch.visitors().first()?.hole;
        return Some(Act::Play(((cat.index() + usize::from(slips)) % Hole::ALL.len()) as u16));
    } else if let Some(table) = round.of::<Table>() {
        let odds = table.odds();
        let is_higher = (odds.percent(Call::Higher) >= odds.percent(Call::Lower)) != slips;
        let call = Move::Call(if is_higher { Call::Higher } else { Call::Lower });
        return Some(if round.steps().len() < CALLS { Act::Play(call.into()) } else { Act::Stop });
    }
    let seance = round.of::<Seance>()?;
    round.onward_move().or_else(|| {
        let lit: Vec<_> = seance.range().filter(|&it| seance.candle(it) != Candle::Out).collect();
        let guess = if style.slips.is_some() { luck.pick(lit) } else { lit[lit.len() / 2] };
        Some(Act::Play(guess.into()))
    })
}

fn play(mode: &str, seed: Seed, style: Style) -> Box<dyn Round> {
    let mode = listing(mode).mode;
    let (mut round, mut luck) = (mode.dealt(seed), Dice::stream(seed, 101));
    for turn in 0..1000 {
        round.advance(if mode.timed {
            turn * 1000 + style.reaction
        } else {
            (turn + 1) * style.thinking
        });
        if round.is_over() {
            break;
        }
        let act = next_move(&*round, style, &mut luck);
        round
            .act(if round.steps().len() < style.stops_after { act.unwrap() } else { Act::Stop })
            .ok();
    }
    round
}

fn record(round: &dyn Round, seed: Seed, template: &RoundRecord) -> RoundRecord {
    let finished_at = template.started_at + SignedDuration::from_millis(round.now().into());
    RoundRecord {
        id: RoundId::random(),
        seed,
        origin: Origin::Fresh,
        steps: round.steps().to_vec(),
        clock: round.now(),
        played: round.now(),
        outcome: round.outcome(),
        finished_at: Some(finished_at),
        ..template.clone()
    }
}

/// The tickets won by the end of each minute of play, through the real store.
fn earnings(style: Style, minutes: u32, seed_of: fn(u32) -> Seed, pause: Millis) -> Vec<i64> {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, catalogue) = (Store::open(folder.path()), catalogue());
    let player = store.sign_in(None).id;
    let mut template = RoundRecord { player, ..Arcade::at_menu().session().record() };
    let (mut by_minute, mut spent) = (Vec::new(), 0);
    for (number, mode) in (0..).zip(CLASSICS.iter().cycle()) {
        let round = play(mode, seed_of(number), style);
        (template.mode, template.started_at) =
            (mode.parse().unwrap(), Timestamp::from_millisecond(spent).unwrap());
        spent += i64::from(round.now() + pause);
        while (by_minute.len() as i64 + 1) * 60_000 < spent {
            by_minute.push(store.tickets_won(player).unwrap());
        }
        if by_minute.len() >= minutes as usize {
            break;
        }
        let record = record(&*round, seed_of(number), &template);
        store.finish(&record);
        tickets::pay_rounds(&mut store, &[record.id], &catalogue).unwrap();
    }
    by_minute
}

#[test]
fn balance_of_the_counter_is_a_prize_in_five_minutes_and_the_last_after_weeks() {
    let prices: Vec<_> = WARDROBE.prizes.iter().map(|prize| prize.price).collect();
    assert!(prices.len() >= 24 && prices.is_sorted());
    let mut child_rate = 0;
    for (who, style) in [("careful", CAREFUL), ("child", CHILD)] {
        let won = earnings(style, 600, |number| number, BETWEEN_ROUNDS);
        let minutes_to = |price: i64| won.iter().position(|won| *won >= price).unwrap() + 1;
        let (first, days) = (minutes_to(prices[0]), minutes_to(prices.iter().sum()).div_ceil(10));
        child_rate = won[599] / 600;
        println!(
            "tickets, {who}: {child_rate} a minute, a first prize in {first} min, all in {days} days"
        );
        assert!(first <= 5 && (21..=56).contains(&days));
    }
    let hasty = Style { thinking: 300, ..CAREFUL };
    for (who, won) in [
        ("stopping after a move", earnings(QUITTER, 30, |number| number, 2000)),
        ("replaying one deal", earnings(hasty, 30, |_| 1, 2000)),
    ] {
        let rate = (won[29] - won[9]) as f64 / 20.;
        println!("tickets, {who}: {rate:.1} a minute");
        assert!(rate < child_rate as f64 / 8.);
    }
}
