//! The Book's leaderboard of the highest climbs on the chosen moon.

use crate::{
    prelude::*,
    screens::{
        chrome::{Chrome, rank_mark, section},
        watch,
    },
    store::{Fault, LeaderboardKey, Row},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Ready), close);
}

/// While this exists, the Book shows these rows. A row's score is the number of rooms passed.
#[derive(Resource)]
pub struct Heights(Result<Vec<Row>, Fault>);

pub fn close(mut commands: Commands) {
    commands.remove_resource::<Heights>();
}

pub fn fetch(session: Res<Session>, disk: Res<DiskThread>) {
    let key = LeaderboardKey::of(session.setup.listing.mode.latest(), session.setup.speed);
    disk.ask(
        move |storage| storage.store.leaders_by_tally(&key, "height"),
        |rows, world| world.insert_resource(Heights(rows)),
    );
}

impl Heights {
    pub fn table(&self, session: &Session, chrome: &Chrome) -> Widget {
        let entry = |row: &Row| {
            let name = row.name.as_str();
            let spoken = t!("lives-height-row", rank = row.rank, name = name, rooms = row.score);
            line(false)
                .pressable(format!("height {}", row.rank), spoken)
                .detail(t!("leaderboard-watch"))
                .on_press(watch::stored_round(row.round, row.name.clone()))
                .children([
                    rank_mark(row.rank, &chrome.theme),
                    chrome.faces.of(row.player).small(),
                    text(name).left().grow(),
                    words(row.score.to_string(), TextStyle::Heading).ink(Ink::Blue).one_line(),
                    sprite(sprites::ICON_PLAY),
                ])
        };
        let rows = match &self.0 {
            Ok(rows) if rows.is_empty() => vec![text(t!("leaderboard-empty"))],
            Ok(rows) => rows.iter().map(entry).collect(),
            Err(fault) => {
                vec![text(t!("leaderboard-unreadable", cause = fault.to_string())).ink(Ink::Red)]
            }
        };
        let lead = [section((session.setup.listing.info.title)()), note(t!("lives-heights-about"))];
        list(lead.into_iter().chain(rows))
    }
}
