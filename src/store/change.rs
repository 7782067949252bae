//! A write as a value, so that it can wait until the disk takes it.

use rusqlite::Connection;

use super::players::{self, Roster};
use super::{Name, Payment, Player, PlayerId, RoundId, RoundRecord, nights, payments, rounds};

#[derive(Debug)]
pub enum Change {
    Add(Player),
    Rename(PlayerId, Name),
    Use(PlayerId),
    Remove(PlayerId),
    Prefer { player: PlayerId, key: String, value: String },
    Round(RoundRecord),
    Discard(RoundId),
    Pay(Vec<Payment>),
    Points(RoundId, i32),
}

impl Change {
    /// Writes the change. None fails for what another copy did meanwhile, which would block the queue.
    pub fn apply(&self, db: &Connection, roster: &Roster) -> rusqlite::Result<()> {
        match self {
            Self::Add(player) => players::insert(db, player.id, &player.name),
            Self::Rename(id, name) => players::rename(db, *id, name),
            Self::Use(id) => roster.bring_back(db, *id).and_then(|_| players::mark_used(db, *id)),
            Self::Remove(id) => players::delete(db, *id),
            Self::Prefer { player, key, value } => players::prefer(db, *player, key, value),
            Self::Round(round) if roster.bring_back(db, round.player)? => rounds::save(db, round),
            Self::Round(_) => Ok(()),
            Self::Discard(id) => rounds::delete_unfinished(db, *id),
            Self::Pay(all) => all.iter().try_for_each(|payment| payments::write(db, payment)),
            Self::Points(id, points) => nights::write_points(db, *id, *points),
        }
    }

    pub fn is_progress(&self) -> bool {
        matches!(self, Self::Round(round) if round.finished_at.is_none())
    }

    /// Says whether this saves a round that is finished or has a move, which someone would miss.
    pub fn holds_a_move(&self) -> bool {
        matches!(self, Self::Round(round) if round.finished_at.is_some() || !round.steps.is_empty())
    }

    pub fn ended_round(&self) -> Option<RoundId> {
        match self {
            Self::Round(round) if round.finished_at.is_some() => Some(round.id),
            Self::Discard(id) => Some(*id),
            _ => None,
        }
    }

    /// Says whether this makes `earlier` needless, which keeps the queue from growing with each move.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Round(RoundRecord { id, .. }) | Self::Discard(id), Self::Round(round)) => {
                *id == round.id && earlier.is_progress()
            }
            _ => false,
        }
    }
}
