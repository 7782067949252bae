//! A round in play. People, resumed rounds, replays and simulated players all go through
//! [`Round::advance`] and [`Round::act`].

use std::any::Any;

use super::{Act, Millis, Outcome, Part, Rules, Step};

/// A round of any game, as the shell sees it. See [`Rules`] for the methods that it passes on.
pub trait Round: Any + std::fmt::Debug + Send + Sync {
    /// Does nothing if `now` is not later, or the round is over.
    fn advance(&mut self, now: Millis);
    /// Takes and records a step at the current time. False if the rules refuse it.
    fn act(&mut self, act: Act) -> bool;
    fn now(&self) -> Millis;
    fn steps(&self) -> &[Step];
    fn forget_events(&mut self);
    fn is_over(&self) -> bool;
    fn is_ticking(&self) -> bool;
    fn time_left(&self) -> Option<Millis>;
    fn time_allowed(&self) -> Option<Millis>;
    fn next_part(&self) -> Option<Act>;
    fn part(&self) -> Option<&Part>;
    fn part_mut(&mut self) -> Option<&mut Part>;
    fn score(&self) -> i32;
    fn duplicate(&self) -> Box<dyn Round>;
    fn stands_as(&self, other: &dyn Round) -> bool;

    /// What would be recorded if the round were stopped now.
    fn outcome(&self) -> Outcome;
}

#[derive(Debug, Clone)]
pub struct Live<R: Rules> {
    rules: R,
    now: Millis,
    steps: Vec<Step>,
    events: Vec<R::Event>,
}

impl<R: Rules> Live<R> {
    pub fn new(mut rules: R) -> Self {
        let mut events = Vec::new();
        rules.begin(&mut events);
        Self { rules, now: 0, steps: Vec::new(), events }
    }

    pub fn boxed(rules: R) -> Box<dyn Round> {
        Box::new(Self::new(rules))
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// Takes and records a move at the current time. The error is `None` once the round is over.
    pub fn play(&mut self, play: R::Move) -> Result<(), Option<R::Refusal>> {
        if self.rules.is_over() {
            return Err(None);
        }
        self.rules.apply(play, &mut self.events)?;
        self.steps.push(Step { at: self.now, act: Act::Play(play.into()) });
        Ok(())
    }

    /// Why this move would not be taken now.
    pub fn refusal(&self, play: R::Move) -> Option<R::Refusal> {
        let is_on = !self.rules.is_over();
        is_on.then(|| self.rules.clone().apply(play, &mut Vec::new()).err())?
    }

    /// Those that nobody has taken yet.
    pub fn events(&self) -> &[R::Event] {
        &self.events
    }

    pub fn take_events(&mut self) -> Vec<R::Event> {
        std::mem::take(&mut self.events)
    }
}

impl dyn Round {
    /// The game's own view of the round, or of its part, if that is a round of that game.
    pub fn of<R: Rules>(&self) -> Option<&Live<R>> {
        (self as &dyn Any).downcast_ref().or_else(|| self.part()?.round.of())
    }

    pub fn of_mut<R: Rules>(&mut self) -> Option<&mut Live<R>> {
        match (self as &dyn Any).is::<Live<R>>() {
            true => (self as &mut dyn Any).downcast_mut(),
            false => self.part_mut()?.round.of_mut(),
        }
    }
}

impl<R: Rules> Round for Live<R> {
    fn advance(&mut self, now: Millis) {
        if now > self.now && !self.rules.is_over() {
            self.now = now;
            self.rules.advance(now, &mut self.events);
        }
    }

    fn act(&mut self, act: Act) -> bool {
        match act {
            Act::Play(number) => {
                return R::Move::try_from(number).is_ok_and(|play| self.play(play).is_ok());
            }
            _ if self.rules.is_over() => return false,
            Act::Pause => self.rules.pause(&mut self.events),
            Act::Stop => self.rules.stop(&mut self.events),
        }
        self.steps.push(Step { at: self.now, act });
        true
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn forget_events(&mut self) {
        self.events.clear();
        if let Some(part) = self.rules.part_mut() {
            part.round.forget_events();
        }
    }

    fn is_over(&self) -> bool {
        self.rules.is_over()
    }

    fn is_ticking(&self) -> bool {
        !self.rules.is_over() && self.rules.is_ticking()
    }

    fn time_left(&self) -> Option<Millis> {
        self.rules.time_left()
    }

    fn time_allowed(&self) -> Option<Millis> {
        self.rules.time_allowed()
    }

    fn next_part(&self) -> Option<Act> {
        self.rules.next_part().map(|play| Act::Play(play.into()))
    }

    fn part(&self) -> Option<&Part> {
        self.rules.part()
    }

    fn part_mut(&mut self) -> Option<&mut Part> {
        self.rules.part_mut()
    }

    fn score(&self) -> i32 {
        self.rules.score()
    }

    fn duplicate(&self) -> Box<dyn Round> {
        Box::new(self.clone())
    }

    fn stands_as(&self, other: &dyn Round) -> bool {
        other.of::<R>().is_some_and(|other| other.rules == self.rules)
    }

    fn outcome(&self) -> Outcome {
        let mut rules = self.rules.clone();
        if !rules.is_over() {
            rules.stop(&mut Vec::new());
        }
        rules.outcome()
    }
}
