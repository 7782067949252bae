//! Simulated players, and the figures in `docs/developing/balance.md`.

use super::super::witch::View;
use super::super::{Rival, Side, Witch};
use super::*;
use crate::round::testing::medal_shares;
use crate::{
    games::cards::listing::GAME,
    round::{Dice, Rules, Seed},
};

type Strategy = fn(View) -> Move;

const BANK_ALWAYS: Strategy = |view| likelier_unless(view, true);
const BANK_AT_3: Strategy = |view| likelier_unless(view, view.pot >= 3);
const BANK_UNDER_70: Strategy = |view| likelier_unless(view, view.odds.best_is_under(70));
const BANK_UNDER_80: Strategy = |view| likelier_unless(view, view.odds.best_is_under(80));
const NOVICE: Strategy = |view| Witch::Novice.choose(view);
const WITCH: Strategy = |view| Witch::Regular.choose(view);
const CRONE: Strategy = |view| Witch::Crone.choose(view);

fn likelier_unless(view: View, would_bank: bool) -> Move {
    if would_bank && view.pot > 0 { Move::Bank } else { Move::Call(view.odds.likelier()) }
}

fn play_out(variant: Variant, seed: Seed, sides: [Strategy; 2]) -> Table {
    let (mut table, mut events) = (Table::new(variant, seed), Vec::new());
    while !table.is_over() {
        table.apply(sides[table.turn() as usize](table.view()), &mut events).unwrap();
        events.clear();
    }
    table
}

fn first_streak(variant: Variant, seed: Seed) -> i32 {
    let (mut table, mut events) = (Table::new(variant, seed), Vec::new());
    loop {
        let streak = table.streak();
        table.apply(Move::Call(table.odds().likelier()), &mut events).unwrap();
        events.clear();
        if table.streak() == 0 {
            return streak;
        }
    }
}

fn mean(name: &str, deals: Seed, measure: impl Fn(Seed) -> i32) -> f64 {
    let mean = f64::from((0..deals).map(measure).sum::<i32>()) / f64::from(deals);
    println!("cards, {name}: {mean:.3} over {deals} deals");
    mean
}

/// The percentage of matches won, with sides alternated and a draw as half.
fn wins(name: &str, matches: Seed, player: Strategy, rival: Strategy) -> f64 {
    mean(name, matches, |seed| {
        let side = [Side::First, Side::Second][seed as usize % 2];
        let sides = if side == Side::First { [player, rival] } else { [rival, player] };
        let table = play_out(Variant::versus(Rival::Friend), seed, sides);
        50 + 50 * (table.banked(side) - table.banked(side.other())).signum()
    })
}

#[track_caller]
fn assert_near(measured: f64, reference: f64, tolerance: f64) {
    assert!((measured - reference).abs() <= tolerance, "{measured} is not near {reference}");
}

#[test]
fn the_likelier_first_call_has_its_exact_chance() {
    for (variant, numerator, denominator) in
        [(Variant::EASY, 4, 5), (Variant::CLASSIC, 173, 221), (Variant::HARD, 160, 221)]
    {
        let (mut right, mut all) = (0, 0);
        for rank in variant.ranks() {
            let mut deals = (0..).map(|seed| Table::new(variant, seed));
            let odds = deals.find(|table| table.face().rank == rank).unwrap().odds();
            right += odds.cards_for(odds.likelier());
            all += odds.out_of;
        }
        assert_eq!(right * denominator, all * numerator);
    }
}

#[test]
fn first_streaks_match_the_reference() {
    for (name, variant, reference) in [
        ("easy, first streak", Variant::EASY, 3.525),
        ("classic, first streak", Variant::CLASSIC, 3.21),
        ("hard, first streak", Variant::HARD, 2.37),
    ] {
        assert_near(mean(name, 400_000, |seed| first_streak(variant, seed)), reference, 0.02);
    }
}

#[test]
fn stakes_rewards_nerve() {
    for (name, strategy, reference) in [
        ("stakes, bank always", BANK_ALWAYS, 14.2),
        ("stakes, bank under 70%", BANK_UNDER_70, 30.3),
    ] {
        let score = |seed| play_out(Variant::STAKES, seed, [strategy; 2]).score();
        assert_near(mean(name, 20_000, score), reference, 0.5);
    }
}

#[test]
fn banking_by_the_odds_wins_matches() {
    // Over 10,000 matches, chance alone would use half of the tolerance.
    assert_near(wins("% won, under 80% v always", 30_000, BANK_UNDER_80, BANK_ALWAYS), 72.0, 1.0);
    assert_near(wins("% won, under 80% v pot of 3", 30_000, BANK_UNDER_80, BANK_AT_3), 64.0, 1.0);
}

#[test]
fn each_strength_beats_the_one_below() {
    assert!(wins("% won, Witch v Novice", 10_000, WITCH, NOVICE) >= 60.0);
    assert!(wins("% won, Crone v Witch", 10_000, CRONE, WITCH) >= 60.0);
    assert!(wins("% won, Crone v always", 10_000, CRONE, BANK_ALWAYS) >= 68.0);
}

/// The score that would be recorded. A mode with no end of its own is finished after `calls`.
fn score_of(
    mode: &'static Mode,
    seed: Seed,
    calls: i32,
    mut player: impl FnMut(View) -> Move,
) -> i32 {
    let round = &mut mode.live::<Table>(seed);
    while !round.is_over() {
        let table = round.rules();
        if table.is_witchs_turn() {
            round.advance(round.now() + 100);
        } else if table.variant().has_stakes() || table.player(Side::First).calls < calls {
            let pot = if table.can_bank() { table.pot() } else { 0 };
            round.play(player(View { pot, ..table.view() })).unwrap();
        } else {
            round.act(crate::round::Act::Stop).unwrap();
        }
    }
    round.outcome().score
}

#[test]
fn a_child_earns_bronze_and_gold_takes_care() {
    const DEALS: Seed = 1000;
    for (info, medals) in
        GAME.cabinet.modes.iter().filter_map(|info| Some((info, *info.medals.last()?)))
    {
        let (mode, id) = (info.mode, info.mode.id);
        let child = (0..DEALS).map(|seed| {
            let mut luck = Dice::stream(seed, 101);
            score_of(mode, seed, 20, |view| match BANK_AT_3(view) {
                Move::Call(Call::Higher) if luck.one_in(5) => LOWER,
                Move::Call(Call::Lower) if luck.one_in(5) => HIGHER,
                play => play,
            })
        });
        let careful = (0..DEALS).map(|seed| score_of(mode, seed, 60, BANK_UNDER_70));
        let [child_bronze, _, child_gold] = medal_shares(medals, &format!("{id}, child"), child);
        let [.., careful_gold] = medal_shares(medals, &format!("{id}, careful"), careful);
        // Against a witch, bronze is any win.
        let often = if info.group.is_some() { 10 } else { 40 };
        assert!(child_bronze >= often && child_gold <= 15 && careful_gold >= 15, "{id}");
    }
}
