//! The rules that every party mode shares: whose moves count, leaving, and the passing of time.

use std::fmt::Debug;

use super::{Feat, LineUp, SEATS, SeatIndex};
use crate::round::{Board, Millis, ModeId, Outcome, Rules, Seed};

/// What an evening can see of a party mode's round.
pub trait Contest {
    fn points(&self, seat: SeatIndex) -> i32;

    /// Says whether this seat may move now.
    fn waits_for(&self, seat: SeatIndex) -> bool;

    fn feats(&self, seat: SeatIndex) -> Vec<Feat>;
}

/// The state that every party mode keeps.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PartyState {
    pub line_up: LineUp,
    /// The round is played by this version of its mode's rules.
    pub version: u8,
    pub now: Millis,
    /// Computer players and pauses for effect are timed from this moment.
    pub waiting_since: Millis,
    pub is_over: bool,
}

impl PartyState {
    pub fn new(line_up: LineUp) -> Self {
        Self { line_up, version: 1, ..Self::default() }
    }

    pub fn start_waiting(&mut self) {
        self.waiting_since = self.now;
    }

    /// Returns the time at which a wait of this length ends.
    pub fn after(&self, wait: Millis) -> Millis {
        self.waiting_since.saturating_add(wait)
    }
}

/// One party mode's own rules. Implementing this gives it [`Rules`].
pub trait PartyRules: Contest + Clone + PartialEq + Debug + Send + Sync + 'static {
    /// What a seat can choose. Choices are numbered below 255.
    type Choice: Copy + Into<u16> + TryFrom<u16> + Send + Sync;
    /// The default is the refusal of a move that is out of turn.
    type Refusal: Default + Debug + Send + Sync + 'static;
    type Event: Clone + Debug + Send + Sync + 'static;

    const ID: ModeId;
    const VERSIONS: u8 = 1;
    /// The seats are up against the clock for as long as something is due.
    const IS_RACE: bool = false;

    fn deal(seed: Seed, line_up: LineUp) -> Self;
    fn party(&self) -> &PartyState;
    fn party_mut(&mut self) -> &mut PartyState;
    fn open(&mut self, events: &mut Vec<Self::Event>);

    /// Takes the choice of a person whom the round is waiting for.
    fn choose(
        &mut self,
        seat: SeatIndex,
        choice: Self::Choice,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// Carries on without a seat that has just been taken out of the line-up.
    fn carry_on_without(&mut self, seat: SeatIndex, events: &mut Vec<Self::Event>);

    /// Returns when something next happens by itself, such as a computer player's move.
    fn due(&self) -> Option<Millis>;

    /// Does the thing that is due now.
    fn do_what_is_due(&mut self, events: &mut Vec<Self::Event>);

    /// Takes away whatever a seat could gain by pausing.
    fn foil_pause(&mut self, _events: &mut Vec<Self::Event>) {}
}

impl<R: PartyRules> Rules for R {
    type Move = PartyMove<R::Choice>;
    type Refusal = <R as PartyRules>::Refusal;
    type Event = <R as PartyRules>::Event;

    const BOARD: Board = Board::Party(R::ID);

    fn begin(&mut self, events: &mut Vec<Self::Event>) {
        self.open(events);
    }

    fn advance(&mut self, now: Millis, events: &mut Vec<Self::Event>) {
        while let Some(due) = self.due().filter(|&due| due <= now && !self.is_over()) {
            self.party_mut().now = due.max(self.party().now);
            self.do_what_is_due(events);
        }
        if !self.is_over() {
            self.party_mut().now = now;
        }
    }

    fn apply(
        &mut self,
        play: Self::Move,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal> {
        let line_up = self.party().line_up;
        match play {
            PartyMove::Leave(seat) if line_up.is_taken(seat) => {
                self.party_mut().line_up.seats[seat] = None;
                self.carry_on_without(seat, events);
                Ok(())
            }
            PartyMove::Choose(seat, choice) if line_up.is_person(seat) && self.waits_for(seat) => {
                self.choose(seat, choice, events)
            }
            _ => Err(Default::default()),
        }
    }

    fn pause(&mut self, events: &mut Vec<Self::Event>) {
        self.foil_pause(events);
    }

    fn stop(&mut self, _events: &mut Vec<Self::Event>) {
        self.party_mut().is_over = true;
    }

    fn is_over(&self) -> bool {
        self.party().is_over
    }

    fn is_ticking(&self) -> bool {
        self.due().is_some()
    }

    fn is_race(&self) -> bool {
        R::IS_RACE && self.is_ticking()
    }

    fn score(&self) -> i32 {
        self.party().line_up.taken().map(|seat| self.points(seat)).max().unwrap_or(0)
    }

    fn outcome(&self) -> Outcome {
        Outcome { score: self.score(), ..Outcome::default() }
    }
}

/// A seat's move in any party mode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PartyMove<C> {
    Choose(SeatIndex, C),
    /// The seat leaves the evening for good.
    Leave(SeatIndex),
}

const LEAVE: u16 = 0xff;

impl<C: Into<u16>> From<PartyMove<C>> for u16 {
    fn from(play: PartyMove<C>) -> Self {
        match play {
            PartyMove::Choose(seat, choice) => (seat as u16) << 8 | choice.into(),
            PartyMove::Leave(seat) => (seat as u16) << 8 | LEAVE,
        }
    }
}

impl<C: TryFrom<u16>> TryFrom<u16> for PartyMove<C> {
    type Error = ();

    fn try_from(number: u16) -> Result<Self, ()> {
        match (usize::from(number >> 8), number & 0xff) {
            (SEATS.., _) => Err(()),
            (seat, LEAVE) => Ok(Self::Leave(seat)),
            (seat, choice) => C::try_from(choice).map(|it| Self::Choose(seat, it)).map_err(drop),
        }
    }
}
