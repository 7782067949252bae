//! A host's round, which is made of the games' rounds. Each of those is a part.

use std::{any::Any, fmt::Debug};

use super::{Act, Board, Events, Millis, Outcome, Refusal, Round, Step};

/// A host's own moves are numbered from here. Lower numbers are moves of its part.
pub const HOST_MOVES: u16 = 0x1000;

/// A host's rules, which say what happens between parts. [`Hosted`] passes the clock, pauses and
/// the game's moves down to the part. The rules are as pure as a game's [`super::Rules`].
pub trait HostRules: Clone + PartialEq + Debug + Send + Sync + 'static {
    type Move: Copy + Into<u16> + TryFrom<u16>;

    /// This move is made for the player once a part is over.
    const LEAVE_PART: Self::Move;

    /// Takes one of the host's own moves. A refused move changes nothing.
    fn apply(&mut self, play: Self::Move, events: &mut Events) -> Result<(), ()>;

    /// Says whether a player may make this move in the part.
    fn allows_in_part(&self, _number: u16) -> bool {
        true
    }

    /// Responds to the events that the part has just reported, and may add its own.
    fn follow_part(&mut self, _events: &mut Events) {}

    fn part(&self) -> Option<&Part>;
    fn part_mut(&mut self) -> Option<&mut Part>;
    /// Ends the round now, keeping what has been earned.
    fn stop(&mut self);
    fn is_over(&self) -> bool;
    fn score(&self) -> i32;
    fn outcome(&self) -> Outcome;
}

#[derive(Debug)]
pub struct Part {
    /// The part's place among the host's parts, counted from 0.
    pub number: usize,
    pub round: Box<dyn Round>,
}

impl Part {
    /// Makes a part of a round that has just been dealt, and reports its opening.
    pub fn open(number: usize, round: Box<dyn Round>, events: &mut Events) -> Self {
        events.append(round.opening());
        Self { number, round }
    }
}

impl Clone for Part {
    fn clone(&self) -> Self {
        Self { number: self.number, round: self.round.duplicate() }
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number && self.round.has_same_state(&*other.round)
    }
}

#[derive(Debug, Clone)]
pub struct Hosted<H> {
    rules: H,
    now: Millis,
    steps: Vec<Step>,
}

impl<H: HostRules> Hosted<H> {
    pub fn new(rules: H) -> Self {
        Self { rules, now: 0, steps: Vec::new() }
    }

    fn in_part(&mut self, act: Act) -> Result<Events, Refusal> {
        let mut events = self.rules.part_mut().ok_or(Refusal(None))?.round.act(act)?;
        self.rules.follow_part(&mut events);
        Ok(events)
    }

    fn part_round(&self) -> Option<&dyn Round> {
        Some(&*self.rules.part()?.round)
    }
}

#[cfg(test)]
impl<H: HostRules> Hosted<H> {
    pub fn rules(&self) -> &H {
        &self.rules
    }

    pub fn play(&mut self, play: impl Into<u16>) -> Result<Events, Refusal> {
        self.act(Act::Play(play.into()))
    }
}

impl<H: HostRules> Round for Hosted<H> {
    fn advance(&mut self, now: Millis) -> Events {
        if now <= self.now || self.rules.is_over() {
            return Events::default();
        }
        let elapsed = now - std::mem::replace(&mut self.now, now);
        let Some(Part { round, .. }) = self.rules.part_mut() else { return Events::default() };
        let mut events = round.advance(round.now() + elapsed);
        self.rules.follow_part(&mut events);
        events
    }

    fn act(&mut self, act: Act) -> Result<Events, Refusal> {
        let mut events = Events::default();
        match act {
            _ if self.rules.is_over() => return Err(Refusal(None)),
            Act::Play(number @ ..HOST_MOVES) if self.rules.allows_in_part(number) => {
                events = self.in_part(act)?
            }
            Act::Play(number) => {
                let play = H::Move::try_from(number).map_err(|_| Refusal(None))?;
                self.rules.apply(play, &mut events).map_err(|()| Refusal(None))?;
            }
            Act::Pause => events = self.in_part(act).unwrap_or_default(),
            Act::Stop => self.rules.stop(),
        }
        self.steps.push(Step { at: self.now, act });
        Ok(events)
    }

    fn opening(&self) -> Events {
        Events::default()
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn board(&self) -> Option<Board> {
        self.part_round()?.board()
    }

    fn part(&self) -> Option<&Part> {
        self.rules.part()
    }

    fn is_over(&self) -> bool {
        self.rules.is_over()
    }

    fn is_ticking(&self) -> bool {
        self.part_round().is_some_and(Round::is_ticking)
    }

    fn is_race(&self) -> bool {
        self.part_round().is_some_and(Round::is_race)
    }

    fn time_left(&self) -> Option<Millis> {
        self.part_round()?.time_left()
    }

    fn time_allowed(&self) -> Option<Millis> {
        self.part_round()?.time_allowed()
    }

    fn onward_move(&self) -> Option<Act> {
        self.part_round()?.is_over().then(|| Act::Play(H::LEAVE_PART.into()))
    }

    fn score(&self) -> i32 {
        self.rules.score()
    }

    fn outcome(&self) -> Outcome {
        let mut stopped = self.clone();
        stopped.act(Act::Stop).ok();
        stopped.rules.outcome()
    }

    fn duplicate(&self) -> Box<dyn Round> {
        Box::new(self.clone())
    }

    fn state(&self) -> &dyn Any {
        &self.rules
    }

    fn has_same_state(&self, other: &dyn Round) -> bool {
        other.of() == Some(&self.rules)
    }
}
