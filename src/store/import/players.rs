//! Works out which of another computer's players are the ones here.

use std::collections::BTreeMap;

use rusqlite::{Connection, Row};

use super::{Failure, owner_of, theirs};
use crate::store::reading::Reading;
use crate::store::record::if_present;
use crate::store::{Name, PlayerId, RoundId, players};

/// One of the other computer's players.
pub struct Arrival {
    there: PlayerId,
    here: Option<PlayerId>,
    name: Name,
    changed_at: i64,
    pub is_new: bool,
    pub is_renamed: bool,
}

fn arrival(row: &Row) -> rusqlite::Result<Arrival> {
    let name: Name = row.get("name")?;
    Ok(Arrival {
        there: row.get("id")?,
        here: None,
        // One that was edited in the file may be of any length.
        name: Name::parse(name.as_str()).unwrap_or_else(|_| name.numbered(1)),
        changed_at: if_present(row, "changed_at")?,
        is_new: false,
        is_renamed: false,
    })
}

/// A round in common shows the same person under any name. Failing that, the same name does.
///
/// Ids cannot: each computer's first player has the same one, whoever it has been renamed to.
pub fn identify(db: &Connection, ours: &Connection) -> Result<Vec<Arrival>, Failure> {
    let all = || {
        db.prepare("SELECT * FROM players ORDER BY last_used DESC")?
            .query_map([], arrival)?
            .collect()
    };
    let arrivals: rusqlite::Result<Vec<_>> = all();
    let mut arrivals = arrivals.map_err(theirs)?;
    let mut rounds = db.prepare("SELECT id, player FROM rounds NOT INDEXED").map_err(theirs)?;
    for round in rounds.query_map([], |row| row.try_into()).map_err(theirs)? {
        let (id, player): (RoundId, PlayerId) = round.map_err(theirs)?;
        if let Some(arrival) =
            arrivals.iter_mut().find(|it| it.there == player && it.here.is_none())
            && let Some(here) = owner_of(ours, id)?
        {
            arrival.here = Some(here);
            arrival.is_renamed = has_newer_name(arrival, here, ours)?;
        }
    }
    let mut taken: Vec<_> = arrivals.iter().filter_map(|arrival| arrival.here).collect();
    let renamed: Vec<_> =
        arrivals.iter().filter(|it| it.is_renamed).filter_map(|it| it.here).collect();
    for arrival in arrivals.iter_mut().filter(|arrival| arrival.here.is_none()) {
        let namesake = players::called(&Reading::new(ours), &arrival.name)?.map(|player| player.id);
        let mut id = arrival.there;
        match namesake.filter(|id| !renamed.contains(id)) {
            Some(namesake) => {
                id = namesake;
                arrival.is_renamed = has_newer_name(arrival, id, ours)?;
            }
            None => {
                while taken.contains(&id) || players::exists(ours, id)? {
                    id = id.next();
                }
                arrival.is_new = true;
            }
        }
        taken.push(id);
        arrival.here = Some(id);
    }
    Ok(arrivals)
}

/// Not one that somebody else has here.
fn has_newer_name(arrival: &Arrival, here: PlayerId, ours: &Connection) -> rusqlite::Result<bool> {
    let sql = "SELECT 1 FROM players WHERE id = ?1 AND (changed_at, name) < (?2, ?3)
               AND NOT EXISTS (SELECT 1 FROM players WHERE folded = ?4 AND id != ?1)";
    let name = &arrival.name;
    ours.prepare_cached(sql)?.exists((here, arrival.changed_at, name.as_str(), name.folded()))
}

/// From the ids there to the ids here.
pub fn ids_here(arrivals: &[Arrival]) -> BTreeMap<PlayerId, PlayerId> {
    arrivals.iter().filter_map(|arrival| Some((arrival.there, arrival.here?))).collect()
}

/// New players come after those here in the order of last use, so the next start is as it was.
pub fn admit(arrivals: &[Arrival], ours: &Connection) -> rusqlite::Result<()> {
    for Arrival { here, name, changed_at, .. } in arrivals.iter().filter(|it| it.is_renamed) {
        let sql = "UPDATE OR IGNORE players SET name = ?, folded = ?, changed_at = ? WHERE id = ?";
        ours.execute(sql, (name.as_str(), name.folded(), changed_at, here))?;
    }
    for (place, arrival) in (1_i64..).zip(arrivals).filter(|(_, it)| it.is_new) {
        let Some(id) = arrival.here else { continue };
        players::insert(ours, id, &arrival.name)?;
        let sql = "UPDATE players SET last_used = ?, changed_at = ? WHERE id = ?";
        ours.execute(sql, (-place, arrival.changed_at, id))?;
    }
    Ok(())
}
