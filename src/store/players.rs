//! The people who play.

use std::collections::BTreeMap;

use crc::{CRC_64_XZ, Crc};
use jiff::Timestamp;
use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use rusqlite::{Connection, Result};
use serde::{Deserialize, Serialize};

use super::change::Change;
use super::reading::Reading;
use super::record::Time;
use super::{Fault, Name, Store};
use crate::text::t;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(i64);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
}

impl PlayerId {
    /// Returns an index below `count` that is always the same for this player.
    pub fn pick(self, count: usize) -> usize {
        (self.0.cast_unsigned() % count as u64) as usize
    }

    pub(super) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }

    /// Derives an id from the name, so that two copies which each make "Ann" make the same Ann,
    /// even when neither can see the file.
    fn first_for(name: &Name) -> Self {
        Self(Crc::<u64>::new(&CRC_64_XZ).checksum(name.folded().as_bytes()) as i64)
    }
}

impl Store {
    /// Lists the players in alphabetical order.
    pub fn players(&mut self) -> Result<Vec<Player>, Fault> {
        let sql = "SELECT id, name FROM players ORDER BY folded";
        let players: Vec<_> = self.read(|db| db.rows(sql, [], player))?;
        self.roster.names.extend(players.iter().map(|player| (player.id, player.name.clone())));
        Ok(players)
    }

    /// Picks or creates the player of that name. Without a name, picks the last one used, or
    /// "Player 1".
    pub fn sign_in(&mut self, name: Option<&Name>) -> Player {
        let last_used = "SELECT id, name FROM players ORDER BY last_used DESC, folded LIMIT 1";
        let found = match name {
            Some(name) => self.read(|db| called(db, name)),
            None => self.read(|db| db.row(last_used, [], player)),
        };
        let name = name.cloned().unwrap_or_default();
        let player = found.and_then(|found| found.map_or_else(|| self.create(name.clone()), Ok));
        // Play must start. A player's id follows from their name, so their rounds still find them.
        let player = player.unwrap_or_else(|fault| {
            self.notices.push(players_unreadable(fault));
            Player { id: PlayerId::first_for(&name), name }
        });
        self.roster.names.insert(player.id, player.name.clone());
        self.switch_to(player.id);
        player
    }

    /// Adds a player, without switching to them.
    pub fn add_player(&mut self, name: &Name) -> Result<Player, String> {
        self.check_name_is_free(name, None)?;
        self.create(name.clone()).map_err(players_unreadable)
    }

    pub fn rename_player(&mut self, id: PlayerId, name: &Name) -> Result<(), String> {
        self.check_name_is_free(name, Some(id))?;
        self.roster.names.insert(id, name.clone());
        self.write(Change::Rename(id, name.clone()));
        Ok(())
    }

    /// Makes this the player that the next start picks.
    pub fn switch_to(&mut self, id: PlayerId) {
        self.roster.current = Some(id);
        self.write(Change::Use(id));
    }

    /// Deletes the player with all their rounds and preferences.
    pub fn remove_player(&mut self, id: PlayerId) -> Result<(), String> {
        // One by one, so that their lock files go too.
        for round in self.unfinished(id).map_err(players_unreadable)? {
            self.discard(round.id);
        }
        self.roster.names.remove(&id);
        self.write(Change::Remove(id));
        Ok(())
    }

    /// Fails if any player but `owner` has this name.
    fn check_name_is_free(&mut self, name: &Name, owner: Option<PlayerId>) -> Result<(), String> {
        match self.read(|db| called(db, name)).map_err(players_unreadable)? {
            Some(other) if Some(other.id) != owner => {
                Err(t!("name-taken", name = other.name.as_str()).into())
            }
            _ => Ok(()),
        }
    }

    /// Adds a player under the id for their name, or the next one if a renamed player still has that.
    fn create(&mut self, name: Name) -> Result<Player, Fault> {
        let folded = name.folded();
        let mut id = PlayerId::first_for(&name);
        let players = self.players()?;
        while players.iter().any(|other| other.id == id && other.name.folded() != folded) {
            id = id.next();
        }
        let player = Player { id, name };
        self.roster.names.insert(id, player.name.clone());
        self.write(Change::Add(player.clone()));
        Ok(player)
    }
}

/// The players this copy has met. One can vanish from the file in mid-round, when a backup is
/// restored or another copy removes them, and the round must still be kept.
#[derive(Default)]
pub struct Roster {
    names: BTreeMap<PlayerId, Name>,
    current: Option<PlayerId>,
}

impl Roster {
    pub fn current(&self) -> Option<PlayerId> {
        self.current
    }

    /// Adds the player again if need be, and says whether they are now in the database.
    pub fn bring_back(&self, db: &Connection, id: PlayerId) -> Result<bool> {
        match self.names.get(&id) {
            Some(name) => insert(db, id, name).map(|()| true),
            None => exists(db, id),
        }
    }
}

pub fn insert(db: &Connection, id: PlayerId, name: &Name) -> Result<()> {
    if !exists(db, id)? {
        let name = free_name(db, id, name)?;
        let sql = "INSERT INTO players (id, name, folded) VALUES (?, ?, ?)";
        db.execute(sql, (id, name.as_str(), name.folded()))?;
    }
    Ok(())
}

pub fn rename(db: &Connection, id: PlayerId, name: &Name) -> Result<()> {
    let name = free_name(db, id, name)?;
    let sql = "UPDATE players SET name = ?, folded = ?, changed_at = max(?, changed_at + 1)
               WHERE id = ?";
    db.execute(sql, (name.as_str(), name.folded(), Time(Timestamp::now()), id)).map(drop)
}

/// Marks the player as the last used. It stores a count, since a clock can be set back.
pub fn mark_used(db: &Connection, id: PlayerId) -> Result<()> {
    let sql =
        "UPDATE players SET last_used = (SELECT max(last_used) + 1 FROM players) WHERE id = ?";
    db.execute(sql, [id]).map(drop)
}

pub fn delete(db: &Connection, id: PlayerId) -> Result<()> {
    db.execute("DELETE FROM players WHERE id = ?", [id]).map(drop)
}

pub fn prefer(db: &Connection, id: PlayerId, key: &str, value: &str) -> Result<()> {
    // Later than the choice that it replaces, even if that came from a computer whose clock is fast.
    let sql = "INSERT INTO preferences SELECT id, ?1, ?2, ?3 FROM players WHERE id = ?4
               ON CONFLICT DO UPDATE SET value = ?2, changed_at = max(?3, changed_at + 1)";
    db.execute(sql, (key, value, Time(Timestamp::now()), id)).map(drop)
}

/// Returns `wanted`, with a number if another copy gave it to someone else while this change waited.
fn free_name(db: &Connection, id: PlayerId, wanted: &Name) -> Result<Name> {
    wanted.first_free(|name| Ok(called(&Reading::new(db), name)?.is_some_and(|it| it.id != id)))
}

pub fn exists(db: &Connection, id: PlayerId) -> Result<bool> {
    db.prepare_cached("SELECT 1 FROM players WHERE id = ?")?.exists([id])
}

pub fn called(db: &Reading, name: &Name) -> Result<Option<Player>> {
    db.row("SELECT id, name FROM players WHERE folded = ?", [name.folded()], player)
}

fn player(row: &rusqlite::Row) -> Result<Player> {
    Ok(Player { id: row.get("id")?, name: row.get("name")? })
}

fn players_unreadable(fault: Fault) -> String {
    t!("players-unreadable", cause = fault.to_string()).into()
}

impl ToSql for PlayerId {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for PlayerId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}
