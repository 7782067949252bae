//! Replay files. A [`Replay`] has always been played back, so it is known to give its score.

use std::{fs::File, io::Read, path::Path};

use serde::{Deserialize, Serialize};

use crate::{
    catalogue::Listing,
    round::{Millis, PlaybackError, Seed, Step},
    store::{Name, RoundRecord},
};

const FORMAT: &str = "black-cat-arcade replay";
const VERSION: u64 = 1;
pub const MOST_BYTES: usize = 1024 * 1024;
pub const MOST_MOVES: usize = 50_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Replay {
    pub listing: Listing,
    pub player: Name,
    pub seed: Seed,
    pub speed: u8,
    pub score: i32,
    pub steps: Vec<Step>,
    clock: Millis,
}

/// The part that every version has.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u64,
    mode: String,
    rules_version: u8,
    player: String,
    seed: Seed,
    speed: u8,
    score: i32,
    clock: Millis,
    steps: Vec<Step>,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("{}", .0.kind())]
    Unreadable(#[from] std::io::Error),
    #[error("it is not a Black Cat Arcade replay")]
    NotAReplay,
    #[error("it is damaged, or not a replay ({0})")]
    Damaged(String),
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is larger than the limit of 1 MiB")]
    TooLarge,
    #[error("it has more than the limit of {MOST_MOVES} moves")]
    TooManyMoves,
    #[error("it is damaged: {0}")]
    Unplayable(#[from] PlaybackError),
    #[error("it claims a score of {claimed}, but its moves give {actual}")]
    WrongScore { claimed: i32, actual: i32 },
}

fn damaged(cause: impl ToString) -> ReplayError {
    // The cause may quote the file, which may hold anything.
    ReplayError::Damaged(cause.to_string().chars().filter(|c| !c.is_control()).take(120).collect())
}

impl Replay {
    pub fn of(record: RoundRecord, player: &Name) -> Result<Self, ReplayError> {
        let RoundRecord { mode, rules_version, seed, speed, clock, steps, outcome, .. } = record;
        let (format, player, score) = (FORMAT.into(), player.as_str().into(), outcome.score);
        Stored {
            format,
            version: VERSION,
            mode,
            rules_version,
            player,
            seed,
            speed,
            score,
            clock,
            steps,
        }
        .verify()
    }

    pub fn read(path: &Path) -> Result<Self, ReplayError> {
        // Opening a pipe could wait for ever.
        if !path.metadata()?.is_file() {
            return Err(ReplayError::NotAReplay);
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::parse(&bytes)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > MOST_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let (text, _) = crate::store::decode_text(bytes);
        match serde_json::from_str(&text).map_err(damaged)? {
            Header { format, .. } if format != FORMAT => Err(ReplayError::NotAReplay),
            Header { version, .. } if version > VERSION => Err(ReplayError::Newer),
            _ => serde_json::from_str::<Stored>(&text).map_err(damaged)?.verify(),
        }
    }

    pub fn to_json(&self) -> String {
        let Self { listing, seed, speed, score, clock, .. } = *self;
        let stored = Stored {
            format: FORMAT.into(),
            version: VERSION,
            mode: listing.mode.id.into(),
            rules_version: listing.mode.rules_version,
            player: self.player.as_str().into(),
            seed,
            speed,
            score,
            clock,
            steps: self.steps.clone(),
        };
        serde_json::to_string(&stored).unwrap_or_default() + "\n"
    }

    /// Made of nothing that a player wrote.
    pub fn file_stem(&self) -> String {
        format!("{}-{}-{}", self.listing.mode.id.replace(':', "-"), self.score, self.seed)
    }
}

impl Stored {
    fn verify(self) -> Result<Replay, ReplayError> {
        let Self { seed, speed, score, clock, steps, .. } = self;
        if steps.len() > MOST_MOVES {
            return Err(ReplayError::TooManyMoves);
        }
        let listing = Listing::find(&self.mode)
            .ok_or_else(|| damaged(format!("this version has no mode {}", self.mode)))?;
        if self.rules_version > listing.mode.rules_version {
            return Err(ReplayError::Newer);
        }
        if self.version != VERSION || self.rules_version != listing.mode.rules_version {
            return Err(damaged("there has been no such version"));
        }
        if !(50..=100).contains(&speed) {
            return Err(damaged(format!("a speed of {speed} is not from 50 to 100")));
        }
        let round = listing.mode.play_back(seed, &steps, clock)?;
        let actual = round.outcome().score;
        if !round.is_over() {
            Err(damaged("its round never ends"))
        } else if actual != score {
            Err(ReplayError::WrongScore { claimed: score, actual })
        } else {
            Ok(Replay {
                listing,
                player: Name::parse(&self.player).map_err(damaged)?,
                seed,
                speed,
                score,
                steps,
                clock,
            })
        }
    }
}
