//! Leaderboards and personal records. Only finished, ranked rounds appear in them.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::{Connection, Result};

use super::reading::Reading;
use super::record::Time;
use super::{Fault, Name, Player, PlayerId, RoundId, RoundRecord, Store};
use crate::round::{ModeId, Ruleset};

pub const TOP: usize = 10;
const RECENT: usize = 20;
/// Spelled as in the partial indexes, so that SQLite uses them.
const RANKED: &str = "ranked AND finished_at IS NOT NULL";
const BEST_FIRST: &str = "score DESC, tie_break_1, tie_break_2, finished_at, number";

/// Each speed of each version of a mode's rules has its own leaderboard.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LeaderboardKey {
    pub mode: ModeId,
    pub rules_version: u8,
    pub speed: u8,
}

impl LeaderboardKey {
    pub fn of(rules: Ruleset, speed: u8) -> Self {
        Self { mode: rules.mode.id, rules_version: rules.version(), speed }
    }

    pub(super) fn of_round(&RoundRecord { mode, rules_version, speed, .. }: &RoundRecord) -> Self {
        Self { mode, rules_version, speed }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// From 1.
    pub rank: u32,
    pub player: PlayerId,
    pub name: Name,
    pub score: i32,
    pub tie_breaks: [i32; 2],
    pub finished_at: Timestamp,
    pub round: RoundId,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Leaderboard {
    /// The ten best players, each by their best round.
    pub top: Vec<Row>,
    /// The asking player's row, whether or not it is in `top`.
    pub own: Option<Row>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Personal {
    /// The player's ten best rounds.
    pub best: Vec<Row>,
    pub played: u32,
    /// The last twenty scores, oldest first.
    pub recent: Vec<i32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placing {
    /// Among the player's own rounds, from 1.
    pub own_rank: u32,
    /// The rank that this round has, or would have, among the other players' bests.
    pub rank: u32,
    /// How many players are on the board, this one included.
    pub players: u32,
    /// Also true of a player's first round.
    pub personal_best: bool,
}

impl Store {
    pub fn leaderboard(
        &mut self,
        key: &LeaderboardKey,
        player: PlayerId,
    ) -> Result<Leaderboard, Fault> {
        let mut top = self.read(|db| standings(db, key))?;
        let own = top.iter().find(|row| row.player == player).cloned();
        top.truncate(TOP);
        Ok(Leaderboard { top, own })
    }

    /// Ranks the players by the most of a tally in one round, which takes the place of the score.
    pub fn leaders_by_tally(
        &mut self,
        key: &LeaderboardKey,
        tally: &str,
    ) -> Result<Vec<Row>, Fault> {
        // SQLite takes the other columns from the row that has the maximum.
        let sql = format!(
            "SELECT max(tallies ->> ?) AS score, player, name, 0 AS tie_break_1, 0 AS tie_break_2,
                    finished_at, rounds.id
             FROM players CROSS JOIN rounds ON players.id = player
             WHERE mode = ? AND rules_version = ? AND speed = ? AND {RANKED}
             GROUP BY player HAVING max(tallies ->> ?1) > 0 ORDER BY 1 DESC, finished_at LIMIT {TOP}"
        );
        self.read(|db| ranked_rows(db, &sql, (tally, key.mode, key.rules_version, key.speed)))
    }

    /// Every player's best round on every leaderboard, best first.
    pub fn all_bests(&mut self) -> Result<Vec<(LeaderboardKey, PlayerId, i32)>, Fault> {
        let sql = format!(
            "SELECT b.mode, b.rules_version, b.speed, b.player, score
             FROM bests b JOIN rounds ON number = round ORDER BY {BEST_FIRST}"
        );
        self.read(|db| {
            db.rows(&sql, [], |row| {
                let (mode, rules_version, speed, player, score) = row.try_into()?;
                Ok((LeaderboardKey { mode, rules_version, speed }, player, score))
            })
        })
    }

    pub fn personal(&mut self, key: &LeaderboardKey, player: PlayerId) -> Result<Personal, Fault> {
        let mine = "player = ? AND mode = ? AND rules_version = ? AND speed = ?";
        let best = format!(
            "SELECT rounds.*, name FROM rounds JOIN players ON players.id = player
             WHERE {mine} AND {RANKED} ORDER BY {BEST_FIRST} LIMIT {TOP}"
        );
        let played = format!("SELECT played FROM bests WHERE {mine}");
        let recent = format!(
            "SELECT score FROM rounds WHERE {mine} AND {RANKED}
             ORDER BY finished_at DESC, number DESC LIMIT {RECENT}"
        );
        let params = (player, &key.mode, key.rules_version, key.speed);
        self.read(|db| {
            let mut recent: Vec<_> = db.rows(&recent, params, |row| row.get(0))?;
            recent.reverse();
            let played = db.row(&played, params, |row| row.get(0))?.unwrap_or(0);
            Ok(Personal { best: ranked_rows(db, &best, params)?, played, recent })
        })
    }

    /// `None` for a round that is unranked or unfinished.
    pub fn placing(&mut self, id: RoundId) -> Result<Option<Placing>, Fault> {
        // The first test says nothing new, but lets the count stop partway down the index.
        let ahead = "r.score >= this.score
            AND (-r.score, r.tie_break_1, r.tie_break_2, r.finished_at, r.number)
              < (-this.score, this.tie_break_1, this.tie_break_2, this.finished_at, this.number)";
        let board =
            "(b.mode, b.rules_version, b.speed) = (this.mode, this.rules_version, this.speed)";
        let sql = format!(
            "SELECT (SELECT count(*) + 1 FROM rounds r WHERE player = this.player
                     AND mode = this.mode AND rules_version = this.rules_version
                     AND speed = this.speed AND {RANKED} AND {ahead}),
                    (SELECT count(*) + 1 FROM bests b JOIN rounds r ON r.number = b.round
                     WHERE {board} AND b.player != this.player AND {ahead}),
                    (SELECT count(*) FROM bests b WHERE {board})
             FROM rounds this WHERE id = ? AND {RANKED}"
        );
        self.read(|db| {
            db.row(&sql, [id], |row| {
                let (own_rank, rank, players) = row.try_into()?;
                Ok(Placing { own_rank, rank, players, personal_best: own_rank == 1 })
            })
        })
    }

    /// Returns who held the record until this round took it, unless that was the round's own player.
    pub fn record_taken_by(&mut self, id: RoundId) -> Result<Option<Player>, Fault> {
        let Some(round) = self.round(id)? else { return Ok(None) };
        let key = LeaderboardKey::of_round(&round);
        let top = self.leaderboard(&key, round.player)?.top;
        let [first, second, ..] = &top[..] else { return Ok(None) };
        let order = |row: &Row| (-i64::from(row.score), row.tie_breaks, row.finished_at);
        let own_last_best = self.personal(&key, round.player)?.best.get(1).map(order);
        let was_ahead = own_last_best.is_none_or(|own| order(second) < own);
        let is_taken = first.round == id && second.score > 0 && was_ahead;
        Ok(is_taken.then(|| Player { id: second.player, name: second.name.clone() }))
    }

    pub fn bests(&mut self, player: PlayerId) -> Result<BTreeMap<LeaderboardKey, i32>, Fault> {
        let sql = "SELECT b.mode, b.rules_version, b.speed, score
                   FROM bests b JOIN rounds ON number = round WHERE b.player = ?";
        self.read(|db| {
            db.rows(sql, [player], |row| {
                let (mode, rules_version, speed, score) = row.try_into()?;
                Ok((LeaderboardKey { mode, rules_version, speed }, score))
            })
        })
    }
}

/// Every player's best round, best first.
pub fn standings(db: &Reading, key: &LeaderboardKey) -> Result<Vec<Row>> {
    let sql = format!(
        "SELECT rounds.*, name FROM bests JOIN rounds ON number = round
         JOIN players ON players.id = bests.player
         WHERE bests.mode = ? AND bests.rules_version = ? AND bests.speed = ? ORDER BY {BEST_FIRST}"
    );
    ranked_rows(db, &sql, (&key.mode, key.rules_version, key.speed))
}

/// Adds `played` ranked rounds that have just been finished.
pub fn count(
    db: &Connection,
    player: PlayerId,
    LeaderboardKey { mode, rules_version, speed }: LeaderboardKey,
    played: i64,
) -> Result<()> {
    let sql = format!(
        "INSERT INTO bests SELECT mode, rules_version, speed, player, number, ?4 FROM rounds
         WHERE player = ?1 AND mode = ?2 AND rules_version = ?5 AND speed = ?3 AND {RANKED}
         ORDER BY {BEST_FIRST} LIMIT 1
         ON CONFLICT DO UPDATE SET round = excluded.round, played = played + ?4"
    );
    db.prepare_cached(&sql)?.execute((player, mode, speed, played, rules_version)).map(drop)
}

fn ranked_rows(db: &Reading, sql: &str, params: impl rusqlite::Params) -> Result<Vec<Row>> {
    let unranked: Vec<_> = db.rows(sql, params, |row| {
        Ok(Row {
            rank: 0,
            player: row.get("player")?,
            name: row.get("name")?,
            score: row.get("score")?,
            tie_breaks: [row.get("tie_break_1")?, row.get("tie_break_2")?],
            finished_at: row.get::<_, Time>("finished_at")?.0,
            round: row.get("id")?,
        })
    })?;
    Ok((1..).zip(unranked).map(|(rank, row)| Row { rank, ..row }).collect())
}
