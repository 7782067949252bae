//! Running queries. A row that holds nonsense is left out and counted, so that it cannot hide the rest.

use std::cell::Cell;

use rusqlite::{Connection, Params, Result, Row};

pub struct Reading<'a> {
    db: &'a Connection,
    left_out: Cell<usize>,
}

impl<'a> Reading<'a> {
    pub fn new(db: &'a Connection) -> Self {
        Self { db, left_out: Cell::new(0) }
    }

    pub fn has_left_out_rows(&self) -> bool {
        self.left_out.get() > 0
    }

    pub fn rows<T, C: FromIterator<T>>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<C> {
        let mut statement = self.db.prepare_cached(sql)?;
        let read =
            |row: &Row| Ok(read(row).inspect_err(|_| self.left_out.update(|count| count + 1)).ok());
        statement.query_map(params, read)?.filter_map(Result::transpose).collect()
    }

    /// Returns the first of [`Self::rows`].
    pub fn row<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.rows::<T, Vec<T>>(sql, params, read)?.into_iter().next())
    }
}
