//! The rules that every party game shares: whose moves count, leaving, computer players' turns and
//! the passing of time.

use std::fmt::Debug;

use super::{Contest, LineUp, PartyKind, PartyMove, SeatIndex, Strength};
use crate::round::{Board, Millis, ModeId, Outcome, Rules, Seed};

/// A computer player takes this long over a turn, so that people can follow it.
const THINKS: Millis = 900;

/// The state that every party game keeps.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PartyState {
    pub line_up: LineUp,
    /// The round is played by this version of its game's rules.
    pub version: u8,
    pub now: Millis,
    /// Computer players and pauses for effect are timed from this moment.
    pub waiting_since: Millis,
    pub is_over: bool,
}

impl PartyState {
    pub fn start_waiting(&mut self) {
        self.waiting_since = self.now;
    }

    /// Returns the time at which a wait of this length ends.
    pub fn after(&self, wait: Millis) -> Millis {
        self.waiting_since.saturating_add(wait)
    }

    /// Returns how long the present wait has lasted.
    pub fn waited(&self) -> Millis {
        self.now - self.waiting_since
    }
}

/// One party game's own rules. Implementing this gives it [`Rules`].
pub trait PartyRules: Contest + Clone + PartialEq + Debug + Send + Sync + 'static {
    /// What a seat can choose. Choices are numbered below 254.
    type Choice: Copy + Into<u16> + TryFrom<u16> + Send + Sync;
    type Event: Clone + Debug + Send + Sync + 'static;

    const ID: ModeId;
    const KIND: PartyKind;
    const VERSIONS: u8 = 1;
    /// The seats are up against the clock for as long as something is due.
    const IS_RACE: bool = false;
    /// A game that is mostly luck is never the round that counts double.
    const IS_LUCK: bool = false;
    /// A game that cannot be played by passing one device round is left out of such an evening.
    const NEEDS_OWN_DEVICES: bool = false;

    fn deal(seed: Seed, party: PartyState) -> Self;
    fn party(&self) -> &PartyState;
    fn party_mut(&mut self) -> &mut PartyState;
    fn open(&mut self, events: &mut Vec<Self::Event>);

    /// Takes the choice of a seat that the round is waiting for. A refused choice changes nothing.
    fn choose(
        &mut self,
        seat: SeatIndex,
        choice: Self::Choice,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), ()>;

    /// Returns a choice that would be taken from this awaited seat, for a computer player or for a
    /// person who is passed over. A race has none, because it waits for nobody.
    fn think(&mut self, _seat: SeatIndex, _strength: Strength) -> Option<Self::Choice> {
        None
    }

    /// Carries on without a seat that has just been taken out of the line-up.
    fn carry_on_without(&mut self, seat: SeatIndex, events: &mut Vec<Self::Event>);

    /// Returns when something next happens by itself, such as a computer player's move.
    fn due(&self) -> Option<Millis>;

    /// Does the thing that is due now.
    fn do_what_is_due(&mut self, events: &mut Vec<Self::Event>);

    /// Takes away whatever a seat could gain by pausing.
    fn cancel_gain_from_pause(&mut self, _events: &mut Vec<Self::Event>) {}

    /// Returns the first computer player that the round is waiting for.
    fn awaited_computer(&self) -> Option<(SeatIndex, Strength)> {
        let line_up = self.party().line_up;
        let mut awaited = line_up.taken().filter(|&seat| self.waits_for(seat));
        awaited.find_map(|seat| Some((seat, line_up.computer(seat)?)))
    }

    /// Returns when an awaited computer player will take its turn.
    fn computer_due(&self) -> Option<Millis> {
        self.awaited_computer().map(|_| self.party().after(THINKS))
    }

    fn take_computers_turn(&mut self, events: &mut Vec<Self::Event>) {
        if let Some((seat, strength)) = self.awaited_computer() {
            self.choose_for(seat, strength, events)
                .expect("a computer player chooses by the rules");
        }
    }

    fn choose_for(
        &mut self,
        seat: SeatIndex,
        strength: Strength,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), ()> {
        let choice = self.think(seat, strength).ok_or(())?;
        self.choose(seat, choice, events)
    }
}

impl<R: PartyRules> Rules for R {
    type Move = PartyMove<R::Choice>;
    type Refusal = ();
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

    fn apply(&mut self, play: Self::Move, events: &mut Vec<Self::Event>) -> Result<(), ()> {
        let line_up = self.party().line_up;
        let is_awaited = |seat| line_up.is_person(seat) && self.waits_for(seat);
        match play {
            PartyMove::Leave(seat) if line_up.is_taken(seat) => {
                self.party_mut().line_up.seats[seat] = None;
                self.carry_on_without(seat, events);
                Ok(())
            }
            PartyMove::Choose(seat, choice) if is_awaited(seat) => {
                self.choose(seat, choice, events)
            }
            PartyMove::PassOver(seat) if is_awaited(seat) => {
                self.choose_for(seat, Strength::Weak, events)
            }
            _ => Err(()),
        }
    }

    fn pause(&mut self, events: &mut Vec<Self::Event>) {
        self.cancel_gain_from_pause(events);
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

/// Returns the middle one of a seat's times, which is its usual speed.
pub fn median(times: impl Iterator<Item = Millis>) -> Option<Millis> {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    Some(times.get(times.len() / 2)?.midpoint(times[(times.len() - 1) / 2]))
}
