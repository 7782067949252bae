//! The kinds of evening that the lobby offers, and the moves that set each one up.

use serde::{Deserialize, Serialize};

use super::rules::Move;
use crate::{
    catalogue::Catalogue,
    round::party::{PartyKind, PartyMode},
};

/// The names that these are stored by are permanent.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Programme {
    #[default]
    #[serde(rename = "eachonce")]
    Short,
    #[serde(rename = "eachtwice")]
    Long,
    Together,
    /// The evening is one round of the party game that has this code.
    Only(u8),
}

impl Programme {
    pub fn games(self, catalogue: &Catalogue) -> impl Iterator<Item = &'static PartyMode> + Clone {
        catalogue.parties().map(|info| info.mode).filter(move |mode| match self {
            Self::Short | Self::Long => true,
            Self::Together => mode.kind == PartyKind::Together,
            Self::Only(code) => mode.code == code,
        })
    }

    pub fn most_rounds(self) -> u8 {
        match self {
            Self::Short | Self::Together => 4,
            Self::Long => 8,
            Self::Only(_) => 1,
        }
    }

    /// Returns the moves that plan an evening. `last_time` has the codes of the games played last.
    pub fn moves(self, last_time: &[u8], catalogue: &Catalogue) -> Vec<Move> {
        let games = self.games(catalogue);
        let plans = games.clone().map(|it| Move::Plan { code: it.code, version: it.versions });
        let stale =
            games.filter(|it| last_time.contains(&it.code)).map(|it| Move::Stale { code: it.code });
        plans.chain(stale).chain([Move::Draw { rounds: self.most_rounds() }]).collect()
    }
}
