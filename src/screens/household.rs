//! Everyone's medals, and who holds each mode's record.

use super::chrome::{Chrome, medal_sprite, section};
use crate::{
    prelude::*,
    progress::Medal,
    session::FULL_SPEED,
    store::{LeaderboardKey, Player, PlayerId},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Bests>()
        .add_page(Screen::Household, household)
        .add_systems(OnEnter(Screen::Household), fetch);
}

/// Holds every player's best on every leaderboard, with the best first.
#[derive(Resource, Default)]
struct Bests(Vec<(LeaderboardKey, PlayerId, i32)>);

impl Bests {
    fn of(&self, listing: Listing) -> impl Iterator<Item = &(LeaderboardKey, PlayerId, i32)> {
        self.0.iter().filter(move |(key, ..)| key.mode == listing.mode.id)
    }

    /// Counts a player's medals, from gold down. Each mode gives a player one, their best at any speed.
    fn medals(&self, player: PlayerId, catalogue: &Catalogue) -> [usize; 3] {
        let best = |listing: Listing| {
            let own = self.of(listing).filter(|(_, by, _)| *by == player);
            own.filter_map(|(key, _, score)| listing.medal_for(*score, key.rules_version)).max()
        };
        let won: Vec<_> = catalogue.listings().filter_map(best).collect();
        BEST_FIRST.map(|medal| won.iter().filter(|it| **it == medal).count())
    }
}

const BEST_FIRST: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

fn fetch(disk: Res<DiskThread>, records: Res<Records>) {
    records.refresh(&disk);
    disk.ask(
        |storage| storage.store.all_bests(),
        |bests, world| match bests {
            Ok(bests) => world.insert_resource(Bests(bests)),
            Err(fault) => world.resource_mut::<Notices>().post_unreadable(&fault),
        },
    );
}

fn household(
    chrome: Chrome,
    bests: Res<Bests>,
    (records, catalogue): (Res<Records>, Res<Catalogue>),
) -> Widget {
    let mut players: Vec<_> = records
        .players
        .iter()
        .map(|player| (player, bests.medals(player.id, &catalogue)))
        .collect();
    players.sort_by_key(|(_, medals)| std::cmp::Reverse(*medals));
    let mut rows = vec![section(t!("household-medals"))];
    for (player, medals) in players {
        rows.push(medal_row(player, medals, player.id == records.player(), &chrome));
    }
    let games = catalogue.games.iter().map(|game| (&game.cabinet, true));
    // A host's modes are many and mostly locked at first, so only those with a record are listed.
    let hosts = catalogue.hosts.iter().map(|host| (&host.cabinet, false));
    for (cabinet, lists_all) in games.chain(hosts) {
        let is_listed =
            |it: &Listing| it.mode.ranked && (lists_all || bests.of(*it).next().is_some());
        let mut listings = cabinet.listings().filter(is_listed).peekable();
        rows.extend(listings.peek().map(|_| section((cabinet.title)())));
        rows.extend(listings.map(|listing| {
            let current = LeaderboardKey::of(listing.mode.latest(), FULL_SPEED);
            let record = bests.of(listing).find(|(key, _, score)| *key == current && *score > 0);
            let holder = record.and_then(|&(_, by, score)| Some((records.find_player(by)?, score)));
            record_row(listing, holder, &chrome)
        }));
    }
    chrome.page(t!("household"), 44., [list(rows)], [])
}

fn medal_row(player: &Player, medals: [usize; 3], is_own: bool, chrome: &Chrome) -> Widget {
    let (name, [gold, silver, bronze]) = (player.name.as_str(), medals);
    let spoken = t!("household-player", name = name, gold = gold, silver = silver, bronze = bronze);
    let counts = BEST_FIRST.into_iter().zip(medals).map(|(medal, count)| {
        let count = cell(chrome.theme.em, text(count.to_string()).one_line());
        row().gap(1.).children([medal_sprite(sprites::MEDAL_SMALL, Some(medal)), count])
    });
    passage(format!("{:?}", player.id), spoken, is_own)
        .children([chrome.faces.of(player.id).small(), text(name).left().grow()])
        .children(counts)
}

fn record_row(listing: Listing, holder: Option<(&Player, i32)>, chrome: &Chrome) -> Widget {
    let (key, mode) = (listing.mode.id, listing.title().text);
    let title = text((listing.info.title)()).ink(Ink::Orange).left().grow();
    let Some((player, score)) = holder else {
        return passage(key, t!("household-open", mode = mode), false)
            .children([title, note(t!("household-nobody")).one_line()]);
    };
    let name = player.name.as_str();
    let figure = words(score.to_string(), TextStyle::Figure).ink(Ink::Blue).one_line();
    passage(key, t!("household-record", mode = mode, name = name, score = score), false).children([
        title,
        chrome.faces.of(player.id).small(),
        text(name).left().grow(),
        cell(24., figure).style(|node| node.justify_content = JustifyContent::End),
    ])
}
