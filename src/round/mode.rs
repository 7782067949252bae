//! A way to play, each version of its rules, and playing a round back from its record.

use super::{Millis, ModeId, Round, Seed, Step, party::PartyMode, room::Rooms};

pub struct Mode {
    pub id: ModeId,
    /// Stands for the mode in challenge codes. It is permanent, below 64 and unique.
    pub code: u8,
    /// A timed mode can be slowed down, and each speed has its own leaderboard.
    pub timed: bool,
    pub ranked: bool,
    /// A round of this mode waits to be continued when it is left. Any other ends there.
    pub waits: bool,
    /// A waiting round of this mode can be continued by any player, and not only by its owner.
    pub is_for_household: bool,
    /// Counts the versions of the rules. Raise it when the same seed and steps would give another
    /// result, and keep dealing the old versions, which saved rounds and codes need.
    pub versions: u8,
    deal: fn(Deal) -> Box<dyn Round>,
}

/// All that a mode needs in order to deal a round.
pub struct Deal<'a> {
    pub rules: Ruleset,
    pub seed: Seed,
    pub rulebook: &'a Rulebook,
}

/// The rules of everything in the arcade. Hosts find their parts here, so they name no game.
#[derive(Clone, Default)]
pub struct Rulebook {
    pub modes: Vec<&'static Mode>,
    pub party_modes: Vec<&'static PartyMode>,
    pub rooms: Vec<&'static Rooms>,
}

/// One version of one mode's rules.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ruleset {
    pub mode: &'static Mode,
    version: u8,
}

/// Each holds the number of the step, counted from 1.
#[derive(Debug, PartialEq, Eq)]
pub enum PlaybackError {
    OutOfOrder(usize),
    Refused(usize),
}

impl Mode {
    /// Makes a ranked, untimed mode with one version of its rules.
    pub const fn new(id: &str, code: u8, deal: fn(Deal) -> Box<dyn Round>) -> Self {
        let id = ModeId::new(id);
        let (timed, waits, is_for_household) = (false, false, false);
        Self { id, code, timed, ranked: true, waits, is_for_household, versions: 1, deal }
    }

    pub const fn timed(self, timed: bool) -> Self {
        Self { timed, ..self }
    }

    pub const fn unranked(self) -> Self {
        Self { ranked: false, ..self }
    }

    pub const fn waiting(self) -> Self {
        Self { waits: true, ..self }
    }

    pub const fn for_household(self) -> Self {
        Self { is_for_household: true, ..self }
    }

    pub const fn versions(self, versions: u8) -> Self {
        Self { versions, ..self }
    }

    /// Returns the rules that a new round is played by.
    pub fn latest(&'static self) -> Ruleset {
        Ruleset { mode: self, version: self.versions }
    }

    pub fn first(&'static self) -> Ruleset {
        Ruleset { mode: self, version: 1 }
    }

    pub fn version(&'static self, version: u8) -> Option<Ruleset> {
        (1..=self.versions).contains(&version).then_some(Ruleset { mode: self, version })
    }
}

impl Ruleset {
    pub fn version(self) -> u8 {
        self.version
    }
}

impl Rulebook {
    pub fn mode(&self, id: ModeId) -> Option<&'static Mode> {
        self.modes.iter().copied().find(|mode| mode.id == id)
    }

    pub fn deal(&self, rules: Ruleset, seed: Seed) -> Box<dyn Round> {
        (rules.mode.deal)(Deal { rules, seed, rulebook: self })
    }

    /// Plays `steps` on a new deal, and then runs the clock on to `clock`.
    pub fn play_back(
        &self,
        rules: Ruleset,
        seed: Seed,
        steps: &[Step],
        clock: Millis,
    ) -> Result<Box<dyn Round>, PlaybackError> {
        let mut round = self.deal(rules, seed);
        for (number, step) in (1..).zip(steps) {
            if step.at < round.now() {
                return Err(PlaybackError::OutOfOrder(number));
            }
            round.advance(step.at);
            round.act(step.act).map_err(|_| PlaybackError::Refused(number))?;
        }
        round.advance(clock);
        Ok(round)
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Mode {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}", self.id)
    }
}
