//! The tickets that have been paid and spent. `progress` decides how many a round is worth.

use std::collections::BTreeMap;

use jiff::civil::Date;
use rusqlite::{Connection, Result};

use super::change::Change;
use super::{Fault, PATIENCE, PlayerId, Preference, RoundId, RoundRecord, Store, players};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payment {
    pub player: PlayerId,
    pub reason: Reason,
    pub tickets: i64,
}

/// What a payment is for. A player is paid once for each reason.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Round(RoundId),
    Night(Date),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Purchase {
    Made,
    /// The player has this many tickets too few.
    ShortBy(i64),
}

impl Reason {
    fn text(self) -> String {
        match self {
            Self::Round(id) => format!("round {}", id.0),
            Self::Night(date) => format!("night {date}"),
        }
    }
}

impl Store {
    /// Returns every ticket that the player has won, spent or not.
    pub fn tickets_won(&mut self, player: PlayerId) -> Result<i64, Fault> {
        let sql = "SELECT CAST(total(tickets) AS INTEGER) FROM payments WHERE player = ?";
        Ok(self.read(|db| db.row(sql, [player], |row| row.get(0)))?.unwrap_or(0))
    }

    pub fn night_prizes(&mut self, player: PlayerId) -> Result<BTreeMap<Date, i64>, Fault> {
        let sql = "SELECT substr(reason, 7), tickets FROM payments
                   WHERE player = ? AND reason GLOB 'night *'";
        let rows: Vec<(String, i64)> =
            self.read(|db| db.rows(sql, [player], |row| row.try_into()))?;
        Ok(rows.iter().filter_map(|(date, tickets)| Some((date.parse().ok()?, *tickets))).collect())
    }

    /// Lists the finished rounds that have no payment, as a kill can leave one.
    pub fn unpaid_rounds(&mut self) -> Result<Vec<RoundId>, Fault> {
        let sql = "SELECT id FROM rounds INDEXED BY rounds_by_deal
                   WHERE finished_at IS NOT NULL AND NOT EXISTS (SELECT 1 FROM payments
                       WHERE payments.player = rounds.player AND reason = 'round ' || id)";
        self.read(|db| db.rows(sql, [], |row| row.get(0)))
    }

    /// Says whether the player had already finished this deal of this game, in any mode.
    pub fn is_repeat(&mut self, round: &RoundRecord) -> Result<bool, Fault> {
        let sql = "SELECT 1 FROM rounds this JOIN rounds earlier USING (player, seed)
                   WHERE this.id = ? AND earlier.mode GLOB ? || ':*' AND earlier.number != this.number
                     AND (earlier.finished_at <= this.finished_at OR earlier.number < this.number)
                     AND earlier.finished_at IS NOT NULL";
        let params = (round.id, round.mode.game().to_string());
        Ok(self.read(|db| db.row(sql, params.clone(), |_| Ok(())))?.is_some())
    }

    pub fn pay(&mut self, payments: Vec<Payment>) {
        if !payments.is_empty() {
            self.write(Change::Pay(payments));
        }
    }

    /// Counts the tickets and spends them in one transaction, so that two copies cannot both spend
    /// them. For the same reason it fails, and does not wait in memory, while saving fails.
    pub fn buy(&mut self, player: PlayerId, look: &str, price: i64) -> Result<Purchase, Fault> {
        // The price is stored, so that neither a new price nor a removed pack changes what was spent.
        let key = Preference::Bought(look.into()).key();
        let sql = "SELECT CAST((SELECT total(tickets) FROM payments WHERE player = ?1)
                   - (SELECT total(value) FROM preferences
                      WHERE player = ?1 AND key GLOB 'bought:*' AND key != ?2) AS INTEGER)";
        let mut purchase = Purchase::Made;
        self.disk()?.transact(PATIENCE, true, |db| {
            let in_hand: i64 = db.query_row(sql, (player, &key), |row| row.get(0))?;
            match price - in_hand.max(0) {
                short_by @ 1.. => purchase = Purchase::ShortBy(short_by),
                _ => players::prefer(db, player, &key, &price.to_string())?,
            }
            Ok(())
        })?;
        Ok(purchase)
    }
}

pub fn write(db: &Connection, payment: &Payment) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO payments SELECT id, ?, ? FROM players WHERE id = ?";
    let Payment { player, reason, tickets } = payment;
    db.prepare_cached(sql)?.execute((reason.text(), tickets, player)).map(drop)
}
