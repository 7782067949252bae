//! What is shown beside the table, what is recorded of a round, and what its result says.

use std::cmp::Ordering;

use super::player::{Player, Upset};
use super::table::Ending;
use super::{Rival, Seat, Table};
use crate::round::{Figure, Mood, Outcome, Summary};

/// Both are well above what careful play averages.
const A_FINE_STREAK: i32 = 5;
const A_FINE_HAUL: i32 = 40;

pub fn figures(table: &Table) -> Vec<Figure> {
    if !table.variant().has_stakes() {
        return Vec::new();
    }
    let mut figures =
        vec![Figure::new("Pot", table.pot()), Figure::new("Lives", table.lives(Seat::First))];
    figures.extend(table.variant().rival.map(|rival| rivals_points(table, rival)));
    figures
}

pub fn outcome(table: &Table) -> Outcome {
    let (variant, player) = (table.variant(), table.player(Seat::First));
    let stakes = variant.has_stakes();
    let (score, tie_breaks) = match (variant.rival, margin(table)) {
        (None, _) if stakes => (player.banked, [0, 0]),
        (None, _) => (player.best_streak, [0, 0]),
        // Only a win has a winning margin. A forfeit ranks below any defeat, so it never pays.
        (Some(_), None) => (0, [1, 0]),
        (Some(Rival::Witch(_)), Some(margin)) => (margin.max(0), [0, (-margin).max(0)]),
        (Some(Rival::Friend), Some(margin)) => (margin.abs(), [0, 0]),
    };
    let against_witch = matches!(variant.rival, Some(Rival::Witch(_)));
    let tallies = [
        ("calls", Some(player.calls)),
        ("right_calls", Some(player.right_calls)),
        ("likelier_calls", Some(player.likelier_calls)),
        ("best_streak", Some(player.best_streak)),
        ("banked", stakes.then_some(player.banked)),
        ("best_pot", stakes.then_some(player.best_pot)),
        ("patterns", stakes.then_some(player.patterns)),
        ("matches_won", against_witch.then_some((score > 0).into())),
    ];
    let tallies = tallies
        .into_iter()
        .filter_map(|(name, count)| Some((name.into(), count?.into())))
        .collect();
    Outcome { score, tie_breaks, tallies }
}

pub fn summary(table: &Table) -> Summary {
    let player = table.player(Seat::First);
    let rival = table.variant().rival;
    let (headline, mood) = headline(table);

    let mut figures = Vec::new();
    if let Some(rival) = rival {
        let name = if rival == Rival::Friend { "Player 1" } else { "You" };
        figures.extend([Figure::new(name, player.banked), rivals_points(table, rival)]);
    }
    let insights = if rival == Some(Rival::Friend) {
        [skill("Player 1", player), skill("Player 2", table.player(Seat::Second))]
    } else {
        let right_calls = format!("{} of {}", player.right_calls, player.calls);
        figures.push(Figure::new("Right calls", right_calls));
        if table.variant().has_stakes() {
            figures.push(Figure::new("Biggest pot", player.best_pot));
            figures.push(Figure::new("Patterns", player.patterns));
        }
        [skill("You", player), player.worst_upset.map(luck)]
    };
    let insights = insights.into_iter().flatten().collect();
    Summary { headline: headline.into(), mood, figures, insights }
}

/// The first seat's lead, unless the match was forfeited.
fn margin(table: &Table) -> Option<i32> {
    (table.ending() != Some(Ending::Stopped))
        .then(|| table.banked(Seat::First) - table.banked(Seat::Second))
}

fn rivals_points(table: &Table, rival: Rival) -> Figure {
    let name = if rival == Rival::Friend { "Player 2" } else { "Witch" };
    Figure::new(name, table.banked(Seat::Second))
}

fn headline(table: &Table) -> (&'static str, Mood) {
    let player = table.player(Seat::First);
    let Some(rival) = table.variant().rival else {
        return match (table.variant().has_stakes(), player.banked, player.best_streak) {
            (true, A_FINE_HAUL.., _) => ("What a haul!", Mood::Won),
            (true, 1.., _) => ("Safely banked", Mood::Even),
            (false, _, A_FINE_STREAK..) => ("What a streak!", Mood::Won),
            (false, _, 1..) => ("Nicely called", Mood::Even),
            _ => ("No points this time", Mood::Lost),
        };
    };
    match (rival, margin(table).map(|margin| margin.cmp(&0))) {
        (_, Some(Ordering::Equal)) => ("A draw!", Mood::Even),
        (Rival::Witch(_), Some(Ordering::Greater)) => ("You beat the Witch!", Mood::Won),
        (Rival::Witch(_), Some(Ordering::Less)) => ("The Witch wins", Mood::Lost),
        (Rival::Witch(_), None) => ("You gave up the match", Mood::Lost),
        (Rival::Friend, Some(Ordering::Greater)) => ("Player 1 wins!", Mood::Won),
        (Rival::Friend, Some(Ordering::Less)) => ("Player 2 wins!", Mood::Won),
        (Rival::Friend, None) => ("Match given up", Mood::Even),
    }
}

fn skill(who: &str, player: &Player) -> Option<String> {
    let Player { likelier_calls, calls, .. } = *player;
    let times = if likelier_calls == 1 { "time" } else { "times" };
    (calls > 0)
        .then(|| format!("{who} took the likelier call {likelier_calls} {times} in {calls}."))
}

fn luck(Upset { card, percent }: Upset) -> String {
    format!("Unlucky! The {card} beat your {percent}% chance.")
}
