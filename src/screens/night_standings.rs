//! Ranks the players who have finished a night of the Witching Hour.

use jiff::civil::Date;

use super::{
    chrome::{Chrome, rank_mark, section},
    watch,
};
use crate::{
    prelude::*,
    session::FULL_SPEED,
    share::night::Try,
    store::{Player, RoundRecord},
};

/// Picks the finished tries out of everyone's rounds of a night, best first.
pub fn finished_tries<'a>(
    rounds: &'a [(Player, RoundRecord)],
    date: Date,
    catalogue: &Catalogue,
) -> Vec<(&'a Player, Try<'a>)> {
    let legs = catalogue.night_legs();
    let last_leg = legs.last().map(|leg| leg.mode.id);
    let mut tries = Vec::new();
    for (player, _) in rounds.iter().filter(|(_, round)| last_leg == Some(round.mode)) {
        let rounds = rounds.iter().map(|(_, round)| round);
        let theirs = Try::of(&legs, date, rounds.filter(|round| round.player == player.id));
        tries.extend(theirs.is_finished().then_some((player, theirs)));
    }
    // The sort is stable, so that of two equal tries the earlier leads.
    tries.sort_by_key(|(_, theirs)| -theirs.total());
    tries
}

/// Returns a player's line on a night's leaderboard.
pub fn standing(rank: u32, player: &Player, points: i32, chrome: &Chrome) -> Widget {
    let name = player.name.as_str();
    let spoken = t!("night-row", rank = rank, name = name, points = points);
    passage(format!("rank {rank}"), spoken, player.id == chrome.records.player()).children([
        rank_mark(rank, &chrome.theme),
        chrome.faces.of(player.id).small(),
        text(name).left().grow(),
        words(points.to_string(), TextStyle::Figure).ink(Ink::Blue).one_line(),
    ])
}

/// Lists the finished tries at this speed, best first.
pub fn lines(
    chrome: &Chrome,
    rounds: &[(Player, RoundRecord)],
    own: &Try,
    catalogue: &Catalogue,
    speed: u8,
) -> Vec<Widget> {
    let mut tries = finished_tries(rounds, own.date, catalogue);
    tries.retain(|(_, theirs)| theirs.speed() == Some(speed));
    let title = match speed {
        FULL_SPEED => t!("leaderboard"),
        _ => t!("night-slowed-board", speed = speed),
    };
    let rows = (1..).zip(&tries).map(|(rank, (player, theirs))| {
        let name = player.name.as_str();
        let replays =
            theirs.legs.iter().filter(|_| own.is_finished()).filter_map(|(leg, round)| {
                let (game, round) = ((catalogue.listing_of(leg).cabinet.title)().text, (*round)?);
                let label = t!("night-watch", name = name, game = game);
                let watch = watch::stored_round(round.id, player.name.clone());
                // The round's points tell the three buttons apart.
                let points = text(round.points.unwrap_or(0).to_string()).one_line();
                let button = blank_button(round.id, label).on_press(watch).gap(1.).pad(3., 0.);
                Some(button.children([sprite(sprites::ICON_PLAY), points]))
            });
        let entry = standing(rank, player, theirs.total(), chrome);
        row().gap(2.).full_width().child(entry.grow()).children(replays)
    });
    (!tries.is_empty()).then(|| section(title)).into_iter().chain(rows).collect()
}
