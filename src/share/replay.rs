//! Replay files. A [`Replay`] has always been played back, so it is known to give its score.

use std::{fmt, fs::File, io::Read, path::Path};

use serde::{Deserialize, Serialize};

use crate::{
    round::{Millis, PlaybackError, Rulebook, Ruleset, Seed, Step},
    store::{Name, RoundRecord},
    text::t,
};

const FORMAT: &str = "black-cat-arcade replay";
const VERSION: u64 = 1;
pub const MOST_BYTES: usize = 1024 * 1024;
pub const MOST_MOVES: usize = 50_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Replay {
    pub rules: Ruleset,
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

#[derive(Debug)]
pub enum ReplayError {
    Unreadable(std::io::Error),
    NotAReplay,
    Damaged(String),
    Newer,
    TooLarge,
    TooManyMoves,
    Unplayable(PlaybackError),
    WrongScore { claimed: i32, actual: i32 },
}

impl fmt::Display for ReplayError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Unreadable(ref error) if error.kind() == std::io::ErrorKind::NotFound => {
                t!("no-such-file")
            }
            Self::Unreadable(ref error) => return error.kind().fmt(formatter),
            Self::NotAReplay => t!("replay-other-file"),
            Self::Damaged(ref cause) => t!("replay-damaged", cause = cause.as_str()),
            Self::Newer => t!("replay-newer"),
            Self::TooLarge => t!("replay-too-large"),
            Self::TooManyMoves => t!("replay-too-long", most = MOST_MOVES),
            Self::Unplayable(PlaybackError::OutOfOrder(step)) => {
                t!("replay-out-of-order", step = step)
            }
            Self::Unplayable(PlaybackError::Refused(step)) => {
                t!("replay-against-rules", step = step)
            }
            Self::WrongScore { claimed, actual } => {
                t!("replay-wrong-score", claimed = claimed, actual = actual)
            }
        }
        .fmt(formatter)
    }
}

impl From<std::io::Error> for ReplayError {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable(error)
    }
}

fn damaged(cause: impl ToString) -> ReplayError {
    // The cause may quote the file, which may hold anything.
    ReplayError::Damaged(cause.to_string().chars().filter(|c| !c.is_control()).take(120).collect())
}

impl Replay {
    pub const EXTENSION: &str = "replay";

    pub fn of(
        record: RoundRecord,
        player: &Name,
        rulebook: &Rulebook,
    ) -> Result<Self, ReplayError> {
        let RoundRecord { mode, rules_version, seed, speed, clock, steps, outcome, .. } = record;
        let (format, player, score) = (FORMAT.into(), player.as_str().into(), outcome.score);
        Stored {
            format,
            version: VERSION,
            mode: mode.into(),
            rules_version,
            player,
            seed,
            speed,
            score,
            clock,
            steps,
        }
        .verify(rulebook)
    }

    pub fn read(path: &Path, rulebook: &Rulebook) -> Result<Self, ReplayError> {
        // Opening a pipe could wait for ever.
        if !path.metadata()?.is_file() {
            return Err(ReplayError::NotAReplay);
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::parse(&bytes, rulebook)
    }

    pub fn parse(bytes: &[u8], rulebook: &Rulebook) -> Result<Self, ReplayError> {
        if bytes.len() > MOST_BYTES {
            return Err(ReplayError::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        match serde_json::from_str(&text).map_err(damaged)? {
            Header { format, .. } if format != FORMAT => Err(ReplayError::NotAReplay),
            Header { version, .. } if version > VERSION => Err(ReplayError::Newer),
            _ => serde_json::from_str::<Stored>(&text).map_err(damaged)?.verify(rulebook),
        }
    }

    pub fn to_json(&self) -> String {
        let Self { rules, seed, speed, score, clock, .. } = *self;
        let stored = Stored {
            format: FORMAT.into(),
            version: VERSION,
            mode: rules.mode.id.into(),
            rules_version: rules.version(),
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
        format!("{}-{}-{}", self.rules.mode.id.to_string().replace(':', "-"), self.score, self.seed)
    }
}

impl Stored {
    fn verify(self, rulebook: &Rulebook) -> Result<Replay, ReplayError> {
        let Self { seed, speed, score, clock, steps, .. } = self;
        if steps.len() > MOST_MOVES {
            return Err(ReplayError::TooManyMoves);
        }
        let mode = self.mode.parse().ok().and_then(|id| rulebook.mode(id));
        let mode = mode.ok_or_else(|| damaged(t!("replay-no-mode", mode = self.mode.as_str())))?;
        if self.rules_version > mode.latest().version() {
            return Err(ReplayError::Newer);
        }
        let rules = mode.version(self.rules_version).filter(|_| self.version == VERSION);
        let rules = rules.ok_or_else(|| damaged(t!("replay-no-version")))?;
        if !(50..=100).contains(&speed) {
            return Err(damaged(t!("replay-speed", speed = speed)));
        }
        let round =
            rulebook.play_back(rules, seed, &steps, clock).map_err(ReplayError::Unplayable)?;
        let actual = round.outcome().score;
        if !round.is_over() {
            Err(damaged(t!("replay-endless")))
        } else if actual != score {
            Err(ReplayError::WrongScore { claimed: score, actual })
        } else {
            Ok(Replay {
                rules,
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
