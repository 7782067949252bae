//! A round as it is stored, and how it maps to a row.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use rusqlite::{Error, Result, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::PlayerId;
use crate::round::{Act, Millis, ModeId, Outcome, Seed, Step, party::SEATS};

/// A round's id is random, so that copies need not agree on one and it exists before it is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoundId(pub(super) i64);

impl RoundId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoundRecord {
    pub id: RoundId,
    pub player: PlayerId,
    /// In a round for several people, these are the seats that this computer's players have.
    pub seats: [Option<PlayerId>; SEATS],
    pub mode: ModeId,
    pub rules_version: u8,
    pub seed: Seed,
    pub steps: Vec<Step>,
    pub clock: Millis,
    /// The real time for which the round was running in front of the player.
    pub played: Millis,
    /// The clock ran at this percentage of real time.
    pub speed: u8,
    pub origin: Origin,
    pub ranked: bool,
    /// For an unfinished round, this is what stopping now would give.
    pub outcome: Outcome,
    /// A night's scored round gets its points just after it is finished.
    pub points: Option<i32>,
    pub started_at: Timestamp,
    pub finished_at: Option<Timestamp>,
}

/// Where a round's seed came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Fresh,
    Seeded,
    Challenge { to_beat: i32 },
    Night { date: Date, scored: bool },
}

/// The places of `rounds.*` in a row. Finding them by name would slow a large import.
pub enum Column {
    Id = 1,
    Player,
    Mode,
    RulesVersion,
    Seed,
    Clock,
    Speed,
    Origin,
    ToBeat,
    Night,
    Ranked,
    Score,
    TieBreak1,
    TieBreak2,
    StartedAt,
    FinishedAt,
    Tallies,
    Steps,
    Seat2,
    Seat1,
    Seat3,
    Seat4,
    Played,
    Points,
}

impl Column {
    pub fn read<T: FromSql>(self, row: &Row) -> Result<T> {
        row.get(self as usize)
    }
}

impl Origin {
    pub fn is_scored_night(self) -> bool {
        matches!(self, Self::Night { scored: true, .. })
    }

    /// Returns the `origin`, `to_beat` and `night` columns.
    pub(super) fn columns(self) -> (&'static str, Option<i32>, Option<String>) {
        match self {
            Self::Fresh => ("fresh", None, None),
            Self::Seeded => ("seeded", None, None),
            Self::Challenge { to_beat } => ("challenge", Some(to_beat), None),
            Self::Night { date, scored: true } => ("night", None, Some(date.to_string())),
            Self::Night { date, scored: false } => ("practice", None, Some(date.to_string())),
        }
    }

    fn from_row(row: &Row) -> Result<Self> {
        let night = |scored| {
            let date = Column::Night.read::<String>(row)?.parse().map_err(FromSqlError::other)?;
            Ok(Self::Night { date, scored })
        };
        match Column::Origin.read::<String>(row)?.as_str() {
            "fresh" => Ok(Self::Fresh),
            "seeded" => Ok(Self::Seeded),
            "challenge" => Ok(Self::Challenge { to_beat: Column::ToBeat.read(row)? }),
            "night" => night(true),
            "practice" => night(false),
            _ => Err(FromSqlError::InvalidType.into()),
        }
    }
}

impl RoundRecord {
    /// Adds the step that ends an unfinished round.
    pub fn stopped(mut self) -> Self {
        self.steps.push(Step { at: self.clock, act: Act::Stop });
        self
    }

    pub(super) fn from_row(row: &Row) -> Result<Self> {
        Ok(Self { steps: Column::Steps.read::<Json<_>>(row)?.0, ..Self::without_steps(row)? })
    }

    pub(super) fn without_steps(row: &Row) -> Result<Self> {
        Ok(Self {
            id: Column::Id.read(row)?,
            player: Column::Player.read(row)?,
            seats: [
                Column::Seat1.read(row)?,
                Column::Seat2.read(row)?,
                Column::Seat3.read(row)?,
                Column::Seat4.read(row)?,
            ],
            mode: Column::Mode.read(row)?,
            rules_version: Column::RulesVersion.read(row)?,
            seed: Column::Seed.read(row)?,
            steps: Vec::new(),
            clock: Column::Clock.read(row)?,
            played: Column::Played.read(row)?,
            points: Column::Points.read(row)?,
            speed: Column::Speed.read(row)?,
            origin: Origin::from_row(row)?,
            ranked: Column::Ranked.read(row)?,
            outcome: Outcome {
                score: Column::Score.read(row)?,
                tie_breaks: [Column::TieBreak1.read(row)?, Column::TieBreak2.read(row)?],
                tallies: Column::Tallies.read::<Json<_>>(row)?.0,
            },
            started_at: Column::StartedAt.read::<Time>(row)?.0,
            finished_at: Column::FinishedAt.read::<Option<Time>>(row)?.map(|time| time.0),
        })
    }
}

/// A column of nanoseconds since 1970. A clock set beyond the year 2262 stops there.
pub struct Time(pub Timestamp);

impl ToSql for Time {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok((self.0.as_nanosecond().clamp(i64::MIN.into(), i64::MAX.into()) as i64).into())
    }
}

impl FromSql for Time {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Timestamp::from_nanosecond(value.as_i64()?.into()).map(Self).map_err(FromSqlError::other)
    }
}

/// A column of JSON text.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        let text = serde_json::to_string(&self.0);
        text.map(Into::into).map_err(|error| Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_slice(value.as_bytes()?).map(Self).map_err(FromSqlError::other)
    }
}

impl fmt::Display for RoundId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl ToSql for RoundId {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for RoundId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}

impl ToSql for ModeId {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(self.to_string().into())
    }
}

impl FromSql for ModeId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_str()?.parse().map_err(FromSqlError::other)
    }
}
