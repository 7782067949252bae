//! The leaderboard's first page: everyone's medals and evenings, tonight's Witching Hour, and who
//! holds each mode's record.

use jiff::civil::Date;

use super::{
    chrome::{Chrome, medal_sprite, section},
    night_standings,
};
use crate::{
    prelude::*,
    profile::LocalZone,
    progress::Medal,
    session::FULL_SPEED,
    store::{Fault, LeaderboardKey, Player, PlayerId, RoundRecord},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Household>().add_systems(OnEnter(Screen::Leaderboard), fetch);
}

#[derive(Resource, Default)]
pub struct Household {
    /// Holds every player's best on every leaderboard, with the best first.
    bests: Vec<(LeaderboardKey, PlayerId, i32)>,
    tonight: Date,
    night_rounds: Vec<(Player, RoundRecord)>,
}

impl Household {
    fn bests(&self, listing: Listing) -> impl Iterator<Item = &(LeaderboardKey, PlayerId, i32)> {
        self.bests.iter().filter(move |(key, ..)| key.mode == listing.mode.id)
    }

    /// Counts a player's medals, from gold down. Each mode gives a player one, their best at any speed.
    fn medals(&self, player: PlayerId, catalogue: &Catalogue) -> [usize; 3] {
        let best = |listing: Listing| {
            let own = self.bests(listing).filter(|(_, by, _)| *by == player);
            own.filter_map(|(key, _, score)| listing.medal_for(*score, key.rules_version)).max()
        };
        let won: Vec<_> = catalogue.listings().filter_map(best).collect();
        BEST_FIRST.map(|medal| won.iter().filter(|it| **it == medal).count())
    }
}

const BEST_FIRST: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

fn fetch(disk: Res<DiskThread>, records: Res<Records>, zone: Res<LocalZone>) {
    let tonight = zone.today();
    records.refresh(&disk);
    disk.ask(
        move |storage| {
            let night_rounds = storage.store.night_rounds(tonight)?;
            Ok(Household { bests: storage.store.all_bests()?, tonight, night_rounds })
        },
        |household: Result<_, Fault>, world| match household {
            Ok(household) => world.insert_resource(household),
            Err(fault) => world.resource_mut::<Notices>().post_unreadable(&fault),
        },
    );
}

/// Returns the page's lines. `browse` gives what a press on a mode's record does.
pub fn rows(
    household: &Household,
    catalogue: &Catalogue,
    chrome: &Chrome,
    browse: impl Fn(Listing) -> Callback,
) -> Vec<Widget> {
    let records = &chrome.records;
    let mut players: Vec<_> = records
        .players
        .iter()
        .map(|player| (player, household.medals(player.id, catalogue)))
        .collect();
    players.sort_by_key(|(_, medals)| std::cmp::Reverse(*medals));
    let mut rows = vec![section(t!("household-medals"))];
    rows.extend(players.into_iter().map(|(player, medals)| player_row(player, medals, chrome)));
    rows.extend(tonight(household, catalogue, chrome));
    for cabinet in catalogue.cabinets() {
        let held = cabinet.listings().filter_map(|listing| {
            let current = LeaderboardKey::of(listing.mode.latest(), FULL_SPEED);
            let record =
                household.bests(listing).find(|(key, _, score)| *key == current && *score > 0);
            let &(_, holder, score) = record?;
            let row = record_row(listing, records.find_player(holder)?, score, chrome);
            Some(row.on_press(browse(listing)))
        });
        let mut held = held.peekable();
        rows.extend(held.peek().map(|_| section((cabinet.title)())));
        rows.extend(held);
    }
    rows
}

fn tonight(household: &Household, catalogue: &Catalogue, chrome: &Chrome) -> Vec<Widget> {
    let tries =
        night_standings::finished_tries(&household.night_rounds, household.tonight, catalogue);
    let rows = (1..).zip(&tries).map(|(rank, (player, theirs))| {
        let row = night_standings::standing(rank, player, theirs.total(), chrome);
        match theirs.speed().filter(|speed| *speed < FULL_SPEED) {
            Some(speed) => row
                .detail(t!("hud-slowed", speed = speed))
                .child(note(t!("percent", percent = speed)).one_line()),
            None => row,
        }
    });
    let nobody = tries.is_empty().then(|| note(t!("household-nobody")));
    [section(t!("night-title"))].into_iter().chain(rows).chain(nobody).collect()
}

fn player_row(player: &Player, medals: [usize; 3], chrome: &Chrome) -> Widget {
    let (name, [gold, silver, bronze]) = (player.name.as_str(), medals);
    let spoken = t!("household-player", name = name, gold = gold, silver = silver, bronze = bronze);
    let evenings = chrome.records.evenings.get(&player.id).copied().unwrap_or_default();
    let count = |picture, count: String| {
        row().gap(1.).children([picture, cell(chrome.theme.em, text(count).one_line())])
    };
    let counts = (BEST_FIRST.into_iter().zip(medals))
        .map(|(medal, won)| count(medal_sprite(sprites::MEDAL_SMALL, Some(medal)), won.to_string()))
        .chain([count(sprite(sprites::ICON_PARTY), evenings.won.to_string())]);
    passage(format!("{:?}", player.id), spoken, player.id == chrome.records.player())
        .detail(t!("players-evenings", played = evenings.played, won = evenings.won))
        .children([chrome.faces.of(player.id).small(), text(name).left().grow()])
        .children(counts)
}

fn record_row(listing: Listing, player: &Player, score: i32, chrome: &Chrome) -> Widget {
    let (key, mode) = (listing.mode.id, listing.title().text);
    let title = text((listing.info.title)()).ink(Ink::Orange).left().grow();

    let name = player.name.as_str();
    let figure = words(score.to_string(), TextStyle::Figure).ink(Ink::Blue).one_line();
    line(false)
        .pressable(key, t!("household-record", mode = mode, name = name, score = score))
        .children([
            title,
            chrome.faces.of(player.id).small(),
            text(name).left().grow(),
            cell(24., figure).style(|node| node.justify_content = JustifyContent::End),
        ])
}
