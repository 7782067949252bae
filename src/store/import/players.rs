//! Works out which of another computer's players are the ones here.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{Connection, OptionalExtension, Row};

use super::{Failure, theirs};
use crate::store::reading::Reading;
use crate::store::{Name, PlayerId, RoundId, players};

/// One of the other computer's players.
pub struct Arrival {
    there: PlayerId,
    /// They have no id here if they are left behind.
    here: Option<PlayerId>,
    changed_at: i64,
    pub name: Name,
    pub identity: Identity,
    /// Their name there is newer, and replaces their name here.
    pub is_renamed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Identity {
    /// They have a round in common with a player here.
    Known,
    /// They are taken for the player here who has the same name.
    Namesake,
    New,
    /// Somebody else here has their name, so they come as a new player with this one.
    KeptApart(Name),
    /// Somebody else here has their name, and they have no round to bring.
    LeftBehind,
}

/// The owner of a round and the players in its seats.
type Seating = [Option<PlayerId>; 5];
const SEATING: &str = "player, seat_1, seat_2, seat_3, seat_4";

fn seating(row: &Row) -> rusqlite::Result<Seating> {
    Ok([row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?])
}

fn arrival(row: &Row) -> rusqlite::Result<Arrival> {
    let name: Name = row.get("name")?;
    Ok(Arrival {
        there: row.get("id")?,
        here: None,
        changed_at: row.get("changed_at")?,
        // A name that was edited in the file may be of any length.
        name: Name::parse(name.as_str()).unwrap_or_else(|_| name.numbered(1)),
        identity: Identity::Known,
        is_renamed: false,
    })
}

/// Decides who each of the other computer's players is. A round in common shows the same person
/// under any name. Failing that, the same name does, unless it is a default name or is one to
/// `keep_apart`.
///
/// Ids show nothing: each computer's first player has the same one, whoever that has become.
pub fn identify(
    db: &Connection,
    ours: &Connection,
    keep_apart: &[Name],
) -> Result<Vec<Arrival>, Failure> {
    let sql = "SELECT * FROM players ORDER BY last_used DESC";
    let arrivals = db.prepare(sql).and_then(|mut all| all.query_map([], arrival)?.collect());
    let mut arrivals: Vec<Arrival> = arrivals.map_err(theirs)?;
    let have_played = match_by_rounds(&mut arrivals, db, ours)?;

    let mut ids: Vec<_> = arrivals.iter().filter_map(|arrival| arrival.here).collect();
    let mut names: Vec<_> = arrivals.iter().map(|arrival| arrival.name.folded()).collect();
    let renamed: Vec<_> =
        arrivals.iter().filter(|it| it.is_renamed).filter_map(|it| it.here).collect();
    let called =
        |name: &Name| players::called(&Reading::new(ours), name).map(|it| it.map(|it| it.id));
    for arrival in arrivals.iter_mut().filter(|arrival| arrival.here.is_none()) {
        let is_declined = keep_apart.iter().any(|name| name.folded() == arrival.name.folded());
        arrival.identity = match called(&arrival.name)?.filter(|id| !renamed.contains(id)) {
            None => Identity::New,
            Some(id) if !is_declined && !arrival.name.is_default() && !ids.contains(&id) => {
                arrival.here = Some(id);
                arrival.is_renamed = has_newer_name(arrival, id, ours)?;
                Identity::Namesake
            }
            Some(_) if !have_played.contains(&arrival.there) => Identity::LeftBehind,
            Some(_) => {
                let is_taken =
                    |name: &Name| Ok(names.contains(&name.folded()) || called(name)?.is_some());
                let name = arrival.name.first_free::<rusqlite::Error>(is_taken)?;
                names.push(name.folded());
                Identity::KeptApart(name)
            }
        };
        if arrival.is_new() {
            let mut id = arrival.there;
            while ids.contains(&id) || players::exists(ours, id)? {
                id = id.next();
            }
            arrival.here = Some(id);
        }
        ids.extend(arrival.here);
    }
    Ok(arrivals)
}

/// Matches the arrivals who share a round with a player here. Returns everyone who has a finished
/// round there, as its owner or in a seat.
fn match_by_rounds(
    arrivals: &mut [Arrival],
    db: &Connection,
    ours: &Connection,
) -> Result<BTreeSet<PlayerId>, Failure> {
    let sql = format!("SELECT {SEATING}, id, finished_at IS NOT NULL FROM rounds NOT INDEXED");
    let mut rounds = db.prepare(&sql).map_err(theirs)?;
    let mut same_round = ours.prepare(&format!("SELECT {SEATING} FROM rounds WHERE id = ?"))?;
    let mut have_played = BTreeSet::new();
    let read = |row: &Row| Ok((seating(row)?, row.get(5)?, row.get(6)?));
    for round in rounds.query_map([], read).map_err(theirs)? {
        let (there, id, is_finished): (Seating, RoundId, bool) = round.map_err(theirs)?;
        have_played.extend(there.iter().flatten().filter(|_| is_finished));
        for arrival in arrivals.iter_mut().filter(|arrival| arrival.here.is_none()) {
            if let Some(place) = there.iter().position(|it| *it == Some(arrival.there))
                && let Some(here) = same_round.query_row([id], seating).optional()?
                && let Some(here) = here[place]
            {
                arrival.here = Some(here);
                arrival.is_renamed = has_newer_name(arrival, here, ours)?;
            }
        }
    }
    Ok(have_played)
}

impl Arrival {
    pub fn is_new(&self) -> bool {
        matches!(self.identity, Identity::New | Identity::KeptApart(_))
    }
}

/// Says whether their name there is newer. A name that somebody else has here does not count.
fn has_newer_name(arrival: &Arrival, here: PlayerId, ours: &Connection) -> rusqlite::Result<bool> {
    let sql = "SELECT 1 FROM players WHERE id = ?1 AND (changed_at, name) < (?2, ?3)
               AND NOT EXISTS (SELECT 1 FROM players WHERE folded = ?4 AND id != ?1)";
    let name = &arrival.name;
    ours.prepare_cached(sql)?.exists((here, arrival.changed_at, name.as_str(), name.folded()))
}

/// Maps the players' ids there to their ids here.
pub type IdMap = BTreeMap<PlayerId, PlayerId>;

pub fn ids_here(arrivals: &[Arrival]) -> IdMap {
    arrivals.iter().filter_map(|arrival| Some((arrival.there, arrival.here?))).collect()
}

/// Writes the new names and players. New players count as the least recently used, so that the next
/// start picks the same player as before.
pub fn admit(arrivals: &[Arrival], ours: &Connection) -> rusqlite::Result<()> {
    for Arrival { here, name, changed_at, .. } in arrivals.iter().filter(|it| it.is_renamed) {
        let sql = "UPDATE OR IGNORE players SET name = ?, folded = ?, changed_at = ? WHERE id = ?";
        ours.execute(sql, (name.as_str(), name.folded(), changed_at, here))?;
    }
    for (place, arrival) in (1_i64..).zip(arrivals).filter(|(_, it)| it.is_new()) {
        let Some(id) = arrival.here else { continue };
        let (name, changed_at) = match &arrival.identity {
            // Nobody chose this name, so it must not replace theirs when it is imported back.
            Identity::KeptApart(name) => (name, -1),
            _ => (&arrival.name, arrival.changed_at),
        };
        players::insert(ours, id, name)?;
        let sql = "UPDATE players SET last_used = ?, changed_at = ? WHERE id = ?";
        ours.execute(sql, (-place, changed_at, id))?;
    }
    Ok(())
}
