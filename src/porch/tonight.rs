//! Tonight's board, which is each classic's leaderboard in the visitors' store. It has no date, so
//! midnight does nothing to it.

use super::on_the_porch;
use crate::{
    prelude::*,
    round::GameId,
    screens::chrome::{Chrome, carousel, rank_mark},
    session::{RoundFinished, RoundSetup},
    store::{Fault, Leaderboard, LeaderboardKey, Row},
    ui::Announce,
};

/// This many rows fit a page that nobody is there to scroll.
const ROWS: usize = 6;

pub fn plugin(app: &mut App) {
    let follow_round = |_: On<RoundFinished>, mut commands: Commands| {
        commands.run_system_cached(refresh);
    };
    app.init_resource::<Tonight>()
        .add_page(Screen::Tonight, page)
        .add_observer(follow_round.run_if(on_the_porch));
}

#[derive(Resource, Default)]
pub struct Tonight(Vec<(GameId, Leaderboard)>);

/// Holds the place in the catalogue of the game whose board is on show.
#[derive(Resource, Clone)]
pub struct Browsing(pub usize);

impl Tonight {
    pub fn board(&self, game: GameId) -> Option<&Leaderboard> {
        self.0.iter().find(|(id, _)| *id == game).map(|(_, board)| board)
    }

    /// Returns the best round of a game, once somebody has scored.
    pub fn leader(&self, game: GameId) -> Option<&Row> {
        self.board(game)?.top.first().filter(|row| row.score > 0)
    }
}

pub fn refresh(
    (catalogue, settings): (Res<Catalogue>, Res<ActiveSettings>),
    (disk, visitor): (Res<DiskThread>, Res<CurrentPlayer>),
) {
    let key = |Listing { mode, .. }| {
        LeaderboardKey::of(mode.latest(), RoundSetup::speed_for(mode, &Aids::shared(&settings)))
    };
    let keys: Vec<_> = catalogue.games.iter().map(|it| key(it.cabinet.default_listing())).collect();
    let visitor = visitor.id;
    disk.ask(
        move |storage| {
            let read = |key: &LeaderboardKey| {
                Ok((key.mode.game(), storage.store.leaderboard(key, visitor)?))
            };
            keys.iter().map(read).collect()
        },
        |boards: Result<_, Fault>, world| match boards {
            Ok(boards) => world.insert_resource(Tonight(boards)),
            Err(fault) => world.resource_mut::<Notices>().post_unreadable(&fault),
        },
    );
}

fn page(
    chrome: Chrome,
    (tonight, browsing, catalogue): (Res<Tonight>, Res<Browsing>, Res<Catalogue>),
) -> Widget {
    let (games, cabinet) = (&catalogue.games, &catalogue.games[browsing.0].cabinet);
    let picker = carousel([t!("previous-game"), t!("next-game")], &(cabinet.title)(), |by| {
        let place = (browsing.0 + games.len()).saturating_add_signed(by) % games.len();
        let title = games[place].cabinet.title;
        Callback::new(move |world| {
            world.insert_resource(Browsing(place));
            world.write_message(Announce::new(title()));
        })
    });
    let top = tonight.board(cabinet.id).map_or(&[][..], |board| &board.top);
    let rows = match top {
        [] => vec![chrome.cat(sprites::CAT_ASLEEP, 4), text(t!("porch-board-empty"))],
        _ => top.iter().take(ROWS).map(|row| entry(row, false, &chrome)).collect(),
    };
    let picture = (chrome.theme.ems_across() >= 40.)
        .then(|| sprite(cabinet.sprite).frame(chrome.clock.every(1)));
    let body =
        row().gap(6.).full_width().child(picture).child(column().gap(1.).grow().children(rows));
    chrome.page(t!("porch-board"), 44., [picker.full_width(), list([body])], [])
}

pub fn entry(row: &Row, is_own: bool, chrome: &Chrome) -> Widget {
    let name = row.name.as_str();
    let score = words(row.score.to_string(), TextStyle::Heading).ink(Ink::Blue).one_line();
    line(is_own)
        .key(row.rank)
        .pad(4., 1.)
        .says(t!("porch-row", rank = row.rank, name = name, score = row.score))
        .children([
            rank_mark(row.rank, &chrome.theme),
            chrome.faces.of(row.player).small(),
            text(name).ink(if is_own { Ink::Yellow } else { Ink::Bone }).left().grow(),
            score,
        ])
}
