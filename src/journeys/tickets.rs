//! Winning tickets and spending them, and the simulated weeks in `docs/balance.md`.

use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::{
    games::{
        cards::rules::{Call, Move, Table},
        cat::rules::{Hole, Patch},
        number::rules::{Candle, Seance},
    },
    profile::{DiskThread, Records, wardrobe::WARDROBE},
    round::{Act, Dice, Millis, Round, Seed},
    session::tickets,
    store::{Origin, RoundId, RoundRecord, Store},
};

impl Arcade {
    /// As gold medals of long ago: 44 tickets each.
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
    arcade.press("Menu").press("Wardrobe").press("Prize counter");
    assert!(arcade.shows("You have 8 tickets."));
}

#[test]
fn a_prize_is_bought_once_after_a_question_and_kept() {
    let (first, second) = (&WARDROBE.prizes[0], &WARDROBE.prizes[1]);
    let mut arcade = Arcade::at_menu().with_old_rounds(2);
    arcade.press("Wardrobe").press("Prize counter").press(&first.reward.name()).press("Cancel");
    assert!(arcade.shows("You have 88 tickets."));
    let left = format!("You have {} tickets.", 88 - first.price);
    assert!(arcade.press(&first.reward.name()).press("Take it").shows(&left));
    assert!(arcade.press(&second.reward.name()).shows("more. Every round wins tickets!"));
    let mut arcade = arcade.close().launch();
    let worn = arcade.press("Wardrobe").node(&first.reward.name()).description();
    assert_eq!(worn, Some("Chosen. Worn"));
    assert!(arcade.press("Prize counter").press(&first.reward.name()).shows(&left));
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
        let cat = patch.rules().visitors().first()?.hole;
        return Some(Act::Play(((cat.index() + usize::from(slips)) % Hole::ALL.len()) as u16));
    } else if let Some(table) = round.of::<Table>() {
        let odds = table.rules().odds();
        let is_higher = (odds.percent(Call::Higher) >= odds.percent(Call::Lower)) != slips;
        let call = Move::Call(if is_higher { Call::Higher } else { Call::Lower });
        return Some(if round.steps().len() < CALLS { Act::Play(call.into()) } else { Act::Stop });
    }
    let seance = round.of::<Seance>()?.rules();
    round.next_part().or_else(|| {
        let lit: Vec<_> = seance.range().filter(|&it| seance.candle(it) != Candle::Out).collect();
        let guess = if style.slips.is_some() { luck.pick(lit) } else { lit[lit.len() / 2] };
        Some(Act::Play(guess.into()))
    })
}

fn play(mode: &str, seed: Seed, style: Style) -> Box<dyn Round> {
    let mode = catalogue().listing(mode).unwrap().mode;
    let (mut round, mut luck) = (mode.latest().deal(seed), Dice::stream(seed, 101));
    for turn in 0.. {
        round.advance(if mode.timed {
            turn * 1000 + style.reaction
        } else {
            (turn + 1) * style.thinking
        });
        if round.is_over() {
            break;
        }
        let act = next_move(&*round, style, &mut luck);
        round.act(if round.steps().len() < style.stops_after { act.unwrap() } else { Act::Stop });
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
            ((*mode).into(), Timestamp::from_millisecond(spent).unwrap());
        spent += i64::from(round.now() + pause);
        while (by_minute.len() as i64 + 1) * 60_000 < spent {
            by_minute
                .push(tickets::earned(&Records::load(&mut store, player).unwrap(), &catalogue));
        }
        if by_minute.len() >= minutes as usize {
            break;
        }
        store.finish(&record(&*round, seed_of(number), &template));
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
