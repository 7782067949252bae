//! An evening, from its line-up to its podium.

use super::{Award, Move, awards};
use crate::round::{
    Act, Dice, Millis, Outcome, Part, Rules, Seed, Tallies,
    party::{Contest, Feat, Lineup, PartyMode, SEATS, Seat, Seated},
};

/// By place. Seats that tie share the better place.
const SWEETS: [i32; SEATS] = [5, 3, 2, 1];
const MOST_ROUNDS: usize = 24;

#[derive(Debug, Clone, PartialEq)]
pub enum Stage {
    Gathering,
    /// How to play the next round, and who has said that they are ready.
    Briefing([bool; SEATS]),
    Playing(Part),
    Standings,
    Podium,
}

/// One seat's share of a round that is over.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Haul {
    pub points: i32,
    pub sweets: i32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Evening {
    modes: &'static [&'static PartyMode],
    dice: Dice,
    lineup: Lineup,
    /// Each round's mode, and its place in that mode's versions.
    programme: Vec<(&'static PartyMode, usize)>,
    stage: Stage,
    hauls: Vec<[Haul; SEATS]>,
    feats: Vec<(Seat, Feat)>,
    now: Millis,
}

impl Evening {
    /// `modes` are those that may be planned.
    pub fn new(seed: Seed, modes: &'static [&'static PartyMode]) -> Self {
        Self {
            modes,
            dice: Dice::new(seed),
            lineup: Lineup::default(),
            programme: Vec::new(),
            stage: Stage::Gathering,
            hauls: Vec::new(),
            feats: Vec::new(),
            now: 0,
        }
    }

    pub fn lineup(&self) -> Lineup {
        self.lineup
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// How many rounds are over, and how many are planned.
    pub fn progress(&self) -> (usize, usize) {
        (self.hauls.len(), self.programme.len())
    }

    /// Of the round that is on, or is next.
    pub fn mode(&self) -> Option<&'static PartyMode> {
        self.programme.get(self.hauls.len()).map(|&(mode, _)| mode)
    }

    /// Of the round that is on, or is next.
    pub fn counts_double(&self) -> bool {
        !self.hauls.is_empty() && self.hauls.len() + 1 == self.programme.len()
    }

    pub fn contest(&self) -> Option<&dyn Contest> {
        (self.mode()?.contest)(&*self.part()?.round)
    }

    /// Whether this seat's move is wanted, in a game or before one.
    pub fn waits_for(&self, seat: Seat) -> bool {
        match &self.stage {
            Stage::Briefing(ready) => self.lineup.people().any(|it| it == seat && !ready[seat]),
            _ => self.contest().is_some_and(|contest| contest.waits_for(seat)),
        }
    }

    pub fn last_haul(&self, seat: Seat) -> Haul {
        self.hauls.last().map_or(Haul::default(), |hauls| hauls[seat])
    }

    pub fn sweets(&self, seat: Seat) -> i32 {
        self.hauls.iter().map(|hauls| hauls[seat].sweets).sum()
    }

    /// From 0.
    pub fn place(&self, seat: Seat) -> usize {
        self.lineup.taken().filter(|&other| self.sweets(other) > self.sweets(seat)).count()
    }

    /// Nobody, unless every round was played.
    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        let is_played_out = !self.hauls.is_empty() && self.mode().is_none();
        self.lineup.taken().filter(move |&seat| is_played_out && self.place(seat) == 0)
    }

    pub fn awards(&self) -> [Award; SEATS] {
        awards::share_out(&self.feats, self.hauls.len())
    }

    fn is_a_party(&self) -> bool {
        self.lineup.taken().count() >= 2 && self.lineup.people().next().is_some()
    }

    fn deal_if_ready(&mut self) {
        let is_briefing = matches!(self.stage, Stage::Briefing(_));
        if is_briefing && !self.lineup.people().any(|seat| self.waits_for(seat)) {
            let (mode, version) = self.programme[self.hauls.len()];
            let round = mode.versions[version](self.dice.seed(), self.lineup);
            self.stage =
                Stage::Playing(Part::new(self.hauls.len(), mode.id, round, mode.timed, self.now));
        }
    }

    fn settle_round(&mut self) {
        let Some(contest) = self.contest() else { return };
        let (mut hauls, mut feats) = ([Haul::default(); SEATS], Vec::new());
        for seat in self.lineup.taken() {
            let points = contest.points(seat);
            let place = self.lineup.taken().filter(|&other| contest.points(other) > points).count();
            let sweets = SWEETS[place] * if self.counts_double() { 2 } else { 1 };
            hauls[seat] = Haul { points, sweets };
            feats.extend(contest.feats(seat).into_iter().map(|feat| (seat, feat)));
        }
        self.hauls.push(hauls);
        self.feats.append(&mut feats);
        self.stage = if self.mode().is_some() { Stage::Standings } else { Stage::Podium };
    }

    fn dismiss(&mut self, seat: Seat) {
        self.lineup.seats[seat] = None;
        if let Some(part) = self.part_mut() {
            part.round.act(Act::Play(Seated::<u16>::Leaves(seat).into()));
        }
        if self.is_a_party() { self.deal_if_ready() } else { self.stage = Stage::Podium }
    }
}

impl Rules for Evening {
    type Move = Move;
    type Refusal = ();
    type Event = std::convert::Infallible;

    fn begin(&mut self, _events: &mut Vec<Self::Event>) {}

    fn advance(&mut self, now: Millis, _events: &mut Vec<Self::Event>) {
        self.now = now;
        if let Some(part) = self.part_mut() {
            part.advance(now);
        }
    }

    fn apply(&mut self, play: Move, _events: &mut Vec<Self::Event>) -> Result<(), ()> {
        let can_open = self.is_a_party() && !self.programme.is_empty();
        match (play, &mut self.stage) {
            (Move::InGame(number), Stage::Playing(part)) => {
                // Only the evening may take a seat away.
                let leaves = matches!(Seated::<u16>::try_from(number), Ok(Seated::Leaves(_)));
                return (!leaves && part.round.act(Act::Play(number))).then_some(()).ok_or(());
            }
            (Move::Sit(seat, sitter), Stage::Gathering) => self.lineup.seats[seat] = Some(sitter),
            (Move::Plan { code, version }, Stage::Gathering)
                if self.programme.len() < MOST_ROUNDS =>
            {
                let mode = self.modes.iter().find(|mode| mode.code == code).ok_or(())?;
                let version = usize::from(version).checked_sub(1);
                self.programme
                    .push((mode, version.filter(|it| *it < mode.versions.len()).ok_or(())?));
            }
            (Move::Pass(is_passed), _) => self.lineup.is_passed = is_passed,
            (Move::Ready(seat), Stage::Briefing(ready))
                if self.lineup.people().any(|it| it == seat) && !ready[seat] =>
            {
                ready[seat] = true;
                self.deal_if_ready();
            }
            (Move::Leave(seat), stage)
                if *stage != Stage::Gathering && self.lineup.seats[seat].is_some() =>
            {
                self.dismiss(seat)
            }
            (Move::GoOn, Stage::Gathering | Stage::Standings) if can_open => {
                self.stage = Stage::Briefing([false; SEATS])
            }
            (Move::GoOn, Stage::Playing(part)) if part.round.is_over() => self.settle_round(),
            _ => return Err(()),
        }
        Ok(())
    }

    fn pause(&mut self, _events: &mut Vec<Self::Event>) {
        if let Some(part) = self.part_mut() {
            part.round.act(Act::Pause);
        }
    }

    fn stop(&mut self, _events: &mut Vec<Self::Event>) {
        if self.next_part().is_some() {
            self.settle_round();
        }
        self.stage = Stage::Podium;
    }

    fn is_over(&self) -> bool {
        self.stage == Stage::Podium
    }

    fn is_ticking(&self) -> bool {
        self.part().is_some_and(|part| part.round.is_ticking())
    }

    fn next_part(&self) -> Option<Move> {
        self.part().filter(|part| part.round.is_over()).map(|_| Move::GoOn)
    }

    fn part(&self) -> Option<&Part> {
        if let Stage::Playing(part) = &self.stage { Some(part) } else { None }
    }

    fn part_mut(&mut self) -> Option<&mut Part> {
        if let Stage::Playing(part) = &mut self.stage { Some(part) } else { None }
    }

    fn score(&self) -> i32 {
        (0..SEATS).map(|seat| self.sweets(seat)).max().unwrap_or(0)
    }

    fn outcome(&self) -> Outcome {
        let mut tallies = Tallies::from([(Outcome::PARTS.into(), self.hauls.len() as i64)]);
        if !self.hauls.is_empty() {
            tallies.insert(Outcome::WINNERS.into(), self.winners().map(|seat| 1 << seat).sum());
        }
        Outcome { score: self.score(), tie_breaks: [0, 0], tallies }
    }
}
