//! An evening, from its line-up to its podium.

use super::{Award, Move, awards};
use crate::round::{
    Act, Dice, Events, HostRules, Outcome, Part, Seed, Tallies,
    party::{Contest, Feat, LineUp, PartyMode, PartyMove, SEATS, SeatIndex},
};

/// A round pays this many sweets for each place. Seats that tie share the better place.
const SWEETS: [i32; SEATS] = [5, 3, 2, 1];
const MOST_ROUNDS: usize = 24;

#[derive(Debug, Clone, PartialEq)]
pub enum EveningStage {
    /// The seats and the programme are still being chosen.
    Lobby,
    /// The next round is being explained. This holds who has said that they are ready.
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
    modes: Vec<&'static PartyMode>,
    dice: Dice,
    line_up: LineUp,
    /// Lists each round's mode, with the version of its rules.
    programme: Vec<(&'static PartyMode, u8)>,
    stage: EveningStage,
    hauls: Vec<[Haul; SEATS]>,
    feats: Vec<(SeatIndex, Feat)>,
}

impl Evening {
    /// Makes an evening whose programme may hold any of `modes`.
    pub fn new(seed: Seed, modes: &[&'static PartyMode]) -> Self {
        Self {
            modes: modes.into(),
            dice: Dice::new(seed),
            line_up: LineUp::default(),
            programme: Vec::new(),
            stage: EveningStage::Lobby,
            hauls: Vec::new(),
            feats: Vec::new(),
        }
    }

    pub fn line_up(&self) -> LineUp {
        self.line_up
    }

    pub fn stage(&self) -> &EveningStage {
        &self.stage
    }

    pub fn has_begun(&self) -> bool {
        self.stage != EveningStage::Lobby
    }

    /// Returns how many rounds are over, and how many are planned.
    pub fn progress(&self) -> (usize, usize) {
        (self.hauls.len(), self.programme.len())
    }

    /// Returns the mode of the round that is on, or is next.
    pub fn mode(&self) -> Option<&'static PartyMode> {
        self.programme.get(self.hauls.len()).map(|&(mode, _)| mode)
    }

    /// Says whether the round that is on, or is next, is the last of several.
    pub fn counts_double(&self) -> bool {
        !self.hauls.is_empty() && self.hauls.len() + 1 == self.programme.len()
    }

    pub fn contest(&self) -> Option<&dyn Contest> {
        (self.mode()?.contest)(&*self.part()?.round)
    }

    /// Says whether this seat's move is wanted, in a game or before one.
    pub fn waits_for(&self, seat: SeatIndex) -> bool {
        match &self.stage {
            EveningStage::Briefing(ready) => {
                self.line_up.people().any(|it| it == seat && !ready[seat])
            }
            _ => self.contest().is_some_and(|contest| contest.waits_for(seat)),
        }
    }

    pub fn last_haul(&self, seat: SeatIndex) -> Haul {
        self.hauls.last().map_or(Haul::default(), |hauls| hauls[seat])
    }

    pub fn sweets(&self, seat: SeatIndex) -> i32 {
        self.hauls.iter().map(|hauls| hauls[seat].sweets).sum()
    }

    /// Returns a seat's place in the standings, counted from 0.
    pub fn place(&self, seat: SeatIndex) -> usize {
        self.line_up.taken().filter(|&other| self.sweets(other) > self.sweets(seat)).count()
    }

    /// Returns the seats in first place. There are none unless every round was played.
    pub fn winners(&self) -> impl Iterator<Item = SeatIndex> {
        let is_played_out = !self.hauls.is_empty() && self.mode().is_none();
        self.line_up.taken().filter(move |&seat| is_played_out && self.place(seat) == 0)
    }

    pub fn awards(&self) -> [Award; SEATS] {
        awards::share_out(&self.feats, self.hauls.len())
    }

    fn is_a_party(&self) -> bool {
        self.line_up.taken().count() >= 2 && self.line_up.people().next().is_some()
    }

    fn deal_if_ready(&mut self, events: &mut Events) {
        let is_briefing = matches!(self.stage, EveningStage::Briefing(_));
        if is_briefing && !self.line_up.people().any(|seat| self.waits_for(seat)) {
            let (mode, version) = self.programme[self.hauls.len()];
            let round = (mode.deal)(self.dice.seed(), self.line_up, version);
            self.stage = EveningStage::Playing(Part::open(self.hauls.len(), round, events));
        }
    }

    fn settle_round(&mut self) {
        let Some(contest) = self.contest() else { return };
        let (mut hauls, mut feats) = ([Haul::default(); SEATS], Vec::new());
        for seat in self.line_up.taken() {
            let points = contest.points(seat);
            let place =
                self.line_up.taken().filter(|&other| contest.points(other) > points).count();
            let sweets = SWEETS[place] * if self.counts_double() { 2 } else { 1 };
            hauls[seat] = Haul { points, sweets };
            feats.extend(contest.feats(seat).into_iter().map(|feat| (seat, feat)));
        }
        self.hauls.push(hauls);
        self.feats.append(&mut feats);
        self.stage =
            if self.mode().is_some() { EveningStage::Standings } else { EveningStage::Podium };
    }

    fn dismiss(&mut self, seat: SeatIndex, events: &mut Events) {
        self.line_up.seats[seat] = None;
        if let Some(part) = self.part_mut() {
            let leave = Act::Play(PartyMove::<u16>::Leave(seat).into());
            events.append(part.round.act(leave).unwrap_or_default());
        }
        if self.is_a_party() {
            self.deal_if_ready(events)
        } else {
            self.stage = EveningStage::Podium
        }
    }
}

impl HostRules for Evening {
    type Move = Move;

    const LEAVE_PART: Move = Move::GoOn;

    fn apply(&mut self, play: Move, events: &mut Events) -> Result<(), ()> {
        let can_open = self.is_a_party() && !self.programme.is_empty();
        match (play, &mut self.stage) {
            (Move::Sit(seat, taken), EveningStage::Lobby) => self.line_up.seats[seat] = Some(taken),
            (Move::Plan { code, version }, EveningStage::Lobby)
                if self.programme.len() < MOST_ROUNDS =>
            {
                let is_it =
                    |it: &&&PartyMode| it.code == code && (1..=it.versions).contains(&version);
                self.programme.push((self.modes.iter().find(is_it).ok_or(())?, version));
            }
            (Move::ShareDevice(shares_device), _) => self.line_up.shares_device = shares_device,
            (Move::Ready(seat), EveningStage::Briefing(ready))
                if self.line_up.people().any(|it| it == seat) && !ready[seat] =>
            {
                ready[seat] = true;
                self.deal_if_ready(events);
            }
            (Move::Leave(seat), stage)
                if *stage != EveningStage::Lobby && self.line_up.seats[seat].is_some() =>
            {
                self.dismiss(seat, events)
            }
            (Move::GoOn, EveningStage::Lobby | EveningStage::Standings) if can_open => {
                self.stage = EveningStage::Briefing([false; SEATS])
            }
            (Move::GoOn, EveningStage::Playing(part)) if part.round.is_over() => {
                self.settle_round()
            }
            _ => return Err(()),
        }
        Ok(())
    }

    /// Only the evening may take a seat away.
    fn allows_in_part(&self, number: u16) -> bool {
        !matches!(PartyMove::<u16>::try_from(number), Ok(PartyMove::Leave(_)))
    }

    fn stop(&mut self) {
        if self.part().is_some_and(|part| part.round.is_over()) {
            self.settle_round();
        }
        self.stage = EveningStage::Podium;
    }

    fn is_over(&self) -> bool {
        self.stage == EveningStage::Podium
    }

    fn part(&self) -> Option<&Part> {
        if let EveningStage::Playing(part) = &self.stage { Some(part) } else { None }
    }

    fn part_mut(&mut self) -> Option<&mut Part> {
        if let EveningStage::Playing(part) = &mut self.stage { Some(part) } else { None }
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
