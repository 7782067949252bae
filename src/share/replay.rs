//! Replay files. A [`Replay`] has always been played back, so it is known to give its score.
//!
//! Every error here is the cause of a refusal, in words for the player.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{
    round::{Millis, PlaybackError, Rulebook, Ruleset, Seed, Step},
    store::{Name, RoundRecord},
    text::{Phrase, t},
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

/// The fields that every version of the file has.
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

fn unreadable(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => t!("no-such-file").into(),
        kind => kind.to_string(),
    }
}

fn damaged(cause: impl ToString) -> String {
    // The cause may quote the file, which may hold anything.
    let cause: String = cause.to_string().chars().filter(|c| !c.is_control()).take(120).collect();
    t!("replay-damaged", cause = cause).into()
}

fn unplayable(error: PlaybackError) -> Phrase {
    match error {
        PlaybackError::OutOfOrder(step) => t!("replay-out-of-order", step = step),
        PlaybackError::Refused(step) => t!("replay-against-rules", step = step),
    }
}

impl Replay {
    pub const EXTENSION: &str = "replay";

    pub fn of(record: RoundRecord, player: &Name, rulebook: &Rulebook) -> Result<Self, String> {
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

    pub fn read(path: &Path, rulebook: &Rulebook) -> Result<Self, String> {
        // Opening a pipe could wait for ever.
        if !path.metadata().map_err(unreadable)?.is_file() {
            return Err(t!("replay-other-file").into());
        }
        let mut bytes = Vec::new();
        let file = File::open(path).map_err(unreadable)?;
        file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        Self::parse(&bytes, rulebook)
    }

    pub fn parse(bytes: &[u8], rulebook: &Rulebook) -> Result<Self, String> {
        if bytes.len() > MOST_BYTES {
            return Err(t!("replay-too-large").into());
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        match serde_json::from_str(&text).map_err(damaged)? {
            Header { format, .. } if format != FORMAT => Err(t!("replay-other-file").into()),
            Header { version, .. } if version > VERSION => Err(t!("replay-newer").into()),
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

    /// Returns a name for the file. It holds nothing that a player wrote, so it is safe in a path.
    pub fn file_stem(&self) -> String {
        format!("{}-{}-{}", self.rules.mode.id.to_string().replace(':', "-"), self.score, self.seed)
    }
}

impl Stored {
    fn verify(self, rulebook: &Rulebook) -> Result<Replay, String> {
        let Self { seed, speed, score, clock, steps, .. } = self;
        if steps.len() > MOST_MOVES {
            return Err(t!("replay-too-long", most = MOST_MOVES).into());
        }
        let mode = self.mode.parse().ok().and_then(|id| rulebook.mode(id));
        let mode = mode.ok_or_else(|| damaged(t!("replay-no-mode", mode = self.mode.as_str())))?;
        if self.rules_version > mode.latest().version() {
            return Err(t!("replay-newer").into());
        }
        let rules = mode.version(self.rules_version).filter(|_| self.version == VERSION);
        let rules = rules.ok_or_else(|| damaged(t!("replay-no-version")))?;
        if !(50..=100).contains(&speed) {
            return Err(damaged(t!("replay-speed", speed = speed)));
        }
        let round = rulebook.play_back(rules, seed, &steps, clock).map_err(unplayable)?;
        let actual = round.outcome().score;
        if !round.is_over() {
            Err(damaged(t!("replay-endless")))
        } else if actual != score {
            Err(t!("replay-wrong-score", claimed = score, actual = actual).into())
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
