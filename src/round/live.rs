//! A game's round: its rules, its clock and the steps taken so far.

use std::any::Any;

use super::{Act, Board, Events, Millis, Outcome, Part, Refusal, Round, Rules, Step};

#[derive(Debug, Clone)]
pub struct Live<R: Rules> {
    rules: R,
    now: Millis,
    steps: Vec<Step>,
    opening: Vec<R::Event>,
}

impl<R: Rules> Live<R> {
    pub fn new(mut rules: R) -> Self {
        let mut opening = Vec::new();
        rules.begin(&mut opening);
        Self { rules, now: 0, steps: Vec::new(), opening }
    }

    pub fn boxed(rules: R) -> Box<dyn Round> {
        Box::new(Self::new(rules))
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// Takes and records a move at the current time. The error is `None` once the round is over.
    pub fn play(&mut self, play: R::Move) -> Result<Vec<R::Event>, Option<R::Refusal>> {
        if self.rules.is_over() {
            return Err(None);
        }
        let mut events = Vec::new();
        self.rules.apply(play, &mut events)?;
        self.steps.push(Step { at: self.now, act: Act::Play(play.into()) });
        Ok(events)
    }
}

impl<R: Rules> Round for Live<R> {
    fn advance(&mut self, now: Millis) -> Events {
        let mut events = Vec::new();
        if now > self.now && !self.rules.is_over() {
            self.now = now;
            self.rules.advance(now, &mut events);
        }
        events.into()
    }

    fn act(&mut self, act: Act) -> Result<Events, Refusal> {
        let mut events = Vec::new();
        match act {
            Act::Play(number) => {
                let play = R::Move::try_from(number).map_err(|_| Refusal(None))?;
                let refusal = |reason: Option<_>| Refusal(reason.map(|it| Box::new(it) as _));
                return self.play(play).map(Events::from).map_err(refusal);
            }
            _ if self.rules.is_over() => return Err(Refusal(None)),
            Act::Pause => self.rules.pause(&mut events),
            Act::Stop => self.rules.stop(&mut events),
        }
        self.steps.push(Step { at: self.now, act });
        Ok(events.into())
    }

    fn opening(&self) -> Events {
        self.opening.clone().into()
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn board(&self) -> Option<Board> {
        Some(R::BOARD)
    }

    fn part(&self) -> Option<&Part> {
        None
    }

    fn is_over(&self) -> bool {
        self.rules.is_over()
    }

    fn is_ticking(&self) -> bool {
        !self.rules.is_over() && self.rules.is_ticking()
    }

    fn is_race(&self) -> bool {
        !self.rules.is_over() && self.rules.is_race()
    }

    fn time_left(&self) -> Option<Millis> {
        self.rules.time_left()
    }

    fn time_allowed(&self) -> Option<Millis> {
        self.rules.time_allowed()
    }

    fn onward_move(&self) -> Option<Act> {
        self.rules.onward_move().map(|play| Act::Play(play.into()))
    }

    fn score(&self) -> i32 {
        self.rules.score()
    }

    fn outcome(&self) -> Outcome {
        let mut rules = self.rules.clone();
        if !rules.is_over() {
            rules.stop(&mut Vec::new());
        }
        rules.outcome()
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
