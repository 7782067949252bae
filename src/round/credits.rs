//! What each player did in the parts of a host's round, so that it counts toward their goals.

use std::sync::Arc;

use super::{GameId, ModeId, Tallies, party::SeatIndex};

const SUM: &str = "sum";
const BEST: &str = "best";
const OWNER: &str = "own";

/// Gathers the tallies of a host's parts. The host adds them to its outcome, where they are named
/// `sum:SEAT:GAME:TALLY` and `best:SEAT:GAME:TALLY`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Credits(Arc<Tallies>);

/// What one of a game's tallies came to for one player, over all the parts.
#[derive(Debug, PartialEq, Eq)]
pub struct Credit<'a> {
    /// This is `None` for the player whose round it is.
    pub seat: Option<SeatIndex>,
    /// This is `GAME:hosted`, since a part is none of its game's own modes.
    pub mode: ModeId,
    pub tally: &'a str,
    pub sum: i64,
    /// The highest in any one part.
    pub best: i64,
}

impl Credits {
    /// Counts one part for one seat, or with `None` for the player whose round it is.
    pub fn add(&mut self, seat: Option<SeatIndex>, game: GameId, tallies: &Tallies) {
        let all = Arc::make_mut(&mut self.0);
        let seat = seat.map_or(OWNER.into(), |seat| seat.to_string());
        for (tally, &count) in tallies.iter().filter(|(_, count)| **count > 0) {
            let sum = all.entry(format!("{SUM}:{seat}:{game}:{tally}")).or_default();
            *sum = sum.saturating_add(count);
            let best = all.entry(format!("{BEST}:{seat}:{game}:{tally}")).or_default();
            *best = count.max(*best);
        }
    }

    pub fn tallies(&self) -> Tallies {
        (*self.0).clone()
    }

    /// Says whether a tally with this name is a credit, and not one of the round's own.
    pub fn includes(name: &str) -> bool {
        matches!(name.split_once(':'), Some((SUM | BEST, _)))
    }

    /// Reads the credits back from an outcome's tallies.
    pub fn read(tallies: &Tallies) -> impl Iterator<Item = Credit<'_>> {
        tallies.iter().filter_map(|(name, &sum)| {
            let (SUM, subject) = name.split_once(':')? else { return None };
            let (seat, rest) = subject.split_once(':')?;
            let (game, tally) = rest.split_once(':')?;
            Some(Credit {
                seat: if seat == OWNER { None } else { Some(seat.parse().ok()?) },
                mode: format!("{game}:hosted").parse().ok()?,
                tally,
                sum,
                best: *tallies.get(&format!("{BEST}:{subject}"))?,
            })
        })
    }
}
