//! Which games an evening may play, and the drawing of the next ones.

use crate::round::{
    Dice,
    party::{LineUp, PartyKind, PartyMode},
};

const MOST_GAMES: usize = 24;

/// A party game, with the version of its rules.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Planned {
    pub mode: &'static PartyMode,
    pub version: u8,
    /// The last evening played this game, so this one takes another if it can.
    pub is_stale: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Programme {
    /// These games have not been played yet.
    unplayed: Vec<Planned>,
    played: Vec<Planned>,
    /// This many rounds are drawn from the games. In the first rules there is no such number, and
    /// every game is played, in order.
    length: Option<usize>,
}

/// Returns the kind as an evening counts it, where both ways of taking sides are one.
fn kind_of(game: &Planned) -> PartyKind {
    match game.mode.kind {
        PartyKind::OneAgainstTheRest => PartyKind::Teams,
        kind => kind,
    }
}

impl Programme {
    pub fn add(&mut self, game: Planned) -> Result<(), ()> {
        (self.unplayed.len() < MOST_GAMES).then(|| self.unplayed.push(game)).ok_or(())
    }

    pub fn mark_stale(&mut self, code: u8) -> Result<(), ()> {
        let game = self.unplayed.iter_mut().find(|game| game.mode.code == code).ok_or(())?;
        game.is_stale = true;
        Ok(())
    }

    pub fn set_length(&mut self, rounds: usize) {
        self.length = Some(rounds);
    }

    pub fn played(&self) -> &[Planned] {
        &self.played
    }

    pub fn mark_played(&mut self, game: Planned) {
        if let Some(place) = self.unplayed.iter().position(|it| *it == game) {
            self.played.push(self.unplayed.remove(place));
        }
    }

    /// Says whether every game is played all together, so that nobody wins or loses.
    pub fn is_all_together(&self) -> bool {
        self.played.iter().chain(&self.unplayed).all(|it| it.mode.kind == PartyKind::Together)
    }

    /// Says whether this game counts double if it is the last of several.
    pub fn may_count_double(&self, game: Planned) -> bool {
        game.mode.kind != PartyKind::Together && (self.length.is_none() || !game.mode.is_luck)
    }

    /// Counts the rounds, which are fewer if too few games suit the line-up.
    pub fn rounds(&self, line_up: LineUp) -> usize {
        let most = self.played.len() + self.playable(line_up).len();
        self.length.map_or(most, |length| length.min(most))
    }

    /// Returns one or two games that could come next, or none if the evening is played out.
    pub fn draw(&self, line_up: LineUp, dice: &mut Dice) -> Vec<Planned> {
        let (mut games, left) = (self.playable(line_up), self.rounds(line_up) - self.played.len());
        if self.length.is_none() || left == 0 {
            games.truncate(left.min(1));
            return games;
        }
        dice.shuffle(&mut games);
        let fresh: Vec<_> = games.iter().copied().filter(|game| !game.is_stale).collect();
        // Stale games are drawn only when the fresh ones cannot fill the evening.
        let mut drawn = [&fresh, &games].into_iter().map(|from| self.openers(from, &games, left));
        let mut next = drawn.find(|next| !next.is_empty()).unwrap_or(games.clone());
        next.sort_by_key(|game| game.is_stale);
        next.truncate(2);
        next
    }

    fn playable(&self, line_up: LineUp) -> Vec<Planned> {
        self.unplayed.iter().copied().filter(|game| game.mode.suits(line_up)).collect()
    }

    /// Returns the games in `from` after which the rest of `from` can fill the `left` rounds, with
    /// every kind in `all` played and a last round that may count double.
    fn openers(&self, from: &[Planned], all: &[Planned], left: usize) -> Vec<Planned> {
        let is_missing = |kind: PartyKind, also: [Planned; 2]| {
            all.iter().any(|it| kind_of(it) == kind)
                && !self.played.iter().chain(&also).any(|it| kind_of(it) == kind)
        };
        let can_fill = |first: Planned, last: Planned| {
            let kinds = [PartyKind::Alone, PartyKind::Teams, PartyKind::Together].into_iter();
            let mut missing = kinds.filter(|&kind| is_missing(kind, [first, last]));
            self.may_count_double(last)
                && (first == last) == (left == 1)
                && missing.clone().count() <= left.saturating_sub(2)
                && missing.all(|kind| from.iter().any(|it| kind_of(it) == kind))
        };
        let opens = |first: &Planned| from.iter().any(|&last| can_fill(*first, last));
        from.iter().copied().filter(|first| from.len() >= left && opens(first)).collect()
    }
}
