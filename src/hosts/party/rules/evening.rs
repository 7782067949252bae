//! An evening, from its line-up to its podium.

use super::{
    Award, Move, awards,
    programme::{Planned, Programme},
};
use crate::round::{
    Act, Credits, Dice, Events, HostRules, Outcome, Part, Seed, Tallies,
    party::{Contest, Feat, LineUp, PartyKind, PartyMode, PartyMove, SEATS, SeatIndex, Side},
};

/// A round pays this many sweets for each place. Seats that tie share the better place.
pub const SWEETS: [i32; SEATS] = [5, 3, 2, 1];
/// The seats take these sides, from first place down, so that the standings even out.
const SIDES: [Side; SEATS] = [Side::Left, Side::Right, Side::Right, Side::Left];

#[derive(Debug, Clone, PartialEq)]
pub enum EveningStage {
    /// The seats and the programme are still being chosen.
    Lobby,
    /// The next round is being explained. This holds who has said that they are ready.
    Briefing([bool; SEATS]),
    Playing(Part),
    /// This holds the seat that picks the next game, if there is a choice.
    Standings(Option<SeatIndex>),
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
    seeds: Dice,
    /// Games, sides and pickers are drawn with dice of their own, so that they change no deal.
    draws: Dice,
    line_up: LineUp,
    programme: Programme,
    rounds: usize,
    /// The first of these is the game that is on, or is next. A second is the other one on offer.
    next: Vec<Planned>,
    stage: EveningStage,
    hauls: Vec<[Haul; SEATS]>,
    feats: Vec<(SeatIndex, Feat)>,
    credits: Credits,
}

impl Evening {
    /// Makes an evening whose programme may hold any of `modes`.
    pub fn new(seed: Seed, modes: &[&'static PartyMode]) -> Self {
        Self {
            modes: modes.into(),
            seeds: Dice::new(seed),
            draws: Dice::stream(seed, 1),
            line_up: LineUp::default(),
            programme: Programme::default(),
            rounds: 0,
            next: Vec::new(),
            stage: EveningStage::Lobby,
            hauls: Vec::new(),
            feats: Vec::new(),
            credits: Credits::default(),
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
        (self.hauls.len(), self.rounds)
    }

    /// Returns the game of the round that is on, or is next.
    pub fn mode(&self) -> Option<&'static PartyMode> {
        self.offered().next()
    }

    /// Lists the one or two games that can come next.
    pub fn offered(&self) -> impl Iterator<Item = &'static PartyMode> {
        self.next.iter().map(|game| game.mode)
    }

    pub fn played(&self) -> impl DoubleEndedIterator<Item = &'static PartyMode> {
        self.programme.played().iter().map(|game| game.mode)
    }

    /// In an evening of only playing together, sweets are stars and nobody is placed.
    pub fn is_for_stars(&self) -> bool {
        self.programme.is_all_together()
    }

    /// Says whether the round that is on, or is next, counts double.
    pub fn counts_double(&self) -> bool {
        let is_last = !self.hauls.is_empty() && self.hauls.len() + 1 == self.rounds;
        is_last && self.next.first().is_some_and(|&game| self.programme.may_count_double(game))
    }

    pub fn contest(&self) -> Option<&dyn Contest> {
        (self.mode()?.contest)(&*self.part()?.round)
    }

    /// Says whether this seat's move is wanted, in a game or between games.
    pub fn waits_for(&self, seat: SeatIndex) -> bool {
        match &self.stage {
            EveningStage::Briefing(ready) => self.line_up.is_person(seat) && !ready[seat],
            EveningStage::Standings(picker) => *picker == Some(seat) && self.line_up.is_taken(seat),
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
        let is_decided = !self.hauls.is_empty() && self.next.is_empty() && !self.is_for_stars();
        self.line_up.taken().filter(move |&seat| is_decided && self.place(seat) == 0)
    }

    pub fn awards(&self) -> [Award; SEATS] {
        awards::share_out(&self.feats, self.hauls.len())
    }

    fn is_a_party(&self) -> bool {
        self.line_up.taken().count() >= 2 && self.line_up.people().next().is_some()
    }

    /// Lists the seats from first place down. Chance settles the order of those that are level.
    fn ranking(&mut self) -> Vec<SeatIndex> {
        let mut seats: Vec<_> = self.line_up.taken().collect();
        self.draws.shuffle(&mut seats);
        seats.sort_by_key(|&seat| self.place(seat));
        seats
    }

    fn draw_games(&mut self) {
        self.next = self.programme.draw(self.line_up, &mut self.draws);
        self.rounds = self.programme.rounds(self.line_up);
    }

    /// Last place picks the next game. A computer player takes the first that is offered.
    fn show_standings(&mut self) {
        let last = self.ranking().pop().filter(|&seat| self.line_up.is_person(seat));
        let picker = last.filter(|_| self.next.len() > 1);
        self.next.truncate(if picker.is_some() { 2 } else { 1 });
        self.stage = if self.next.is_empty() {
            EveningStage::Podium
        } else {
            EveningStage::Standings(picker)
        };
    }

    fn brief(&mut self, pick: usize) {
        self.next = vec![self.next[pick]];
        for (seat, side) in self.ranking().into_iter().zip(SIDES) {
            self.line_up.sides[seat] = side;
        }
        self.stage = EveningStage::Briefing([false; SEATS]);
    }

    /// A coming game that cannot be played on a shared device gives way to one that can. If none
    /// is left, an evening that has had a round is played out.
    fn share_device(&mut self, shares_device: bool) {
        self.line_up.shares_device = shares_device;
        let is_unsuited = self.offered().any(|mode| !mode.suits(self.line_up));
        if self.part().is_some() || !is_unsuited || self.programme.rounds(self.line_up) == 0 {
            return;
        }
        self.draw_games();
        match self.stage {
            EveningStage::Briefing(_) if !self.next.is_empty() => self.brief(0),
            _ => self.show_standings(),
        }
    }

    fn deal_if_ready(&mut self, events: &mut Events) {
        let is_briefing = matches!(self.stage, EveningStage::Briefing(_));
        if is_briefing && !self.line_up.people().any(|seat| self.waits_for(seat)) {
            let Planned { mode, version, .. } = self.next[0];
            let round = (mode.deal)(self.seeds.seed(), self.line_up, version);
            self.stage = EveningStage::Playing(Part::open(self.hauls.len(), round, events));
        }
    }

    /// Counts what a person has done in the round that is on toward their goals.
    fn credit(&mut self, seat: SeatIndex) {
        let Some((contest, mode)) = self.contest().zip(self.mode()) else { return };
        let tallies = contest.tallies(seat).into_iter().map(|(name, it)| (name.into(), it.into()));
        if self.line_up.is_person(seat) {
            self.credits.add(Some(seat), mode.id.game(), &tallies.collect());
        }
    }

    fn settle_round(&mut self) {
        self.line_up.taken().for_each(|seat| self.credit(seat));
        let Some((contest, &game)) = self.contest().zip(self.next.first()) else { return };
        let (mut hauls, mut feats) = ([Haul::default(); SEATS], Vec::new());
        for seat in self.line_up.taken() {
            let points = contest.points(seat);
            let place =
                self.line_up.taken().filter(|&other| contest.points(other) > points).count();
            let sweets = match game.mode.kind {
                PartyKind::Together => points,
                _ => SWEETS[place] * if self.counts_double() { 2 } else { 1 },
            };
            hauls[seat] = Haul { points, sweets };
            feats.extend(contest.feats(seat).into_iter().map(|feat| (seat, feat)));
        }
        self.hauls.push(hauls);
        self.feats.append(&mut feats);
        self.programme.mark_played(game);
        // A round that was played as the last stays so, even if more games have come to suit.
        if self.hauls.len() == self.rounds {
            self.next.clear()
        } else {
            self.draw_games()
        }
        self.show_standings();
    }

    fn dismiss(&mut self, seat: SeatIndex, events: &mut Events) {
        self.credit(seat);
        self.line_up.seats[seat] = None;
        if let Some(part) = self.part_mut() {
            let leave = Act::Play(PartyMove::<u16>::Leave(seat).into());
            events.append(part.round.act(leave).unwrap_or_default());
        }
        let is_one_sided = Side::BOTH.iter().any(|&side| self.line_up.on(side).next().is_none());
        match self.stage {
            _ if !self.is_a_party() => self.end_early(),
            EveningStage::Briefing(_) if is_one_sided && self.has_teams() => self.brief(0),
            _ => self.deal_if_ready(events),
        }
    }

    fn end_early(&mut self) {
        self.line_up.taken().for_each(|seat| self.credit(seat));
        self.stage = EveningStage::Podium;
    }

    pub fn has_teams(&self) -> bool {
        self.mode().is_some_and(|mode| mode.kind == PartyKind::Teams)
    }

    /// Takes a move that sets the evening up.
    fn arrange(&mut self, play: Move) -> Result<(), ()> {
        match play {
            Move::Sit(seat, taken) => self.line_up.sit(seat, taken),
            Move::Plan { code, version } => {
                let is_it =
                    |it: &&PartyMode| it.code == code && (1..=it.versions).contains(&version);
                let mode = self.modes.iter().copied().find(is_it).ok_or(())?;
                self.programme.add(Planned { mode, version, is_stale: false })?
            }
            Move::Stale { code } => self.programme.mark_stale(code)?,
            Move::Draw { rounds } => self.programme.set_length(rounds.into()),
            Move::GoOn if self.is_a_party() && self.programme.rounds(self.line_up) > 0 => {
                self.draw_games();
                self.brief(0);
            }
            _ => return Err(()),
        }
        Ok(())
    }
}

impl HostRules for Evening {
    type Move = Move;

    const LEAVE_PART: Move = Move::GoOn;

    fn apply(&mut self, play: Move, events: &mut Events) -> Result<(), ()> {
        match (play, &mut self.stage) {
            (Move::ShareDevice(shares_device), _) => self.share_device(shares_device),
            (_, EveningStage::Lobby) => self.arrange(play)?,
            (Move::Ready(seat), EveningStage::Briefing(ready))
                if self.line_up.is_person(seat) && !ready[seat] =>
            {
                ready[seat] = true;
                self.deal_if_ready(events);
            }
            (Move::Leave(seat), _) if self.line_up.is_taken(seat) => self.dismiss(seat, events),
            (Move::GoOn, EveningStage::Standings(_)) => self.brief(0),
            (Move::PickSecond, EveningStage::Standings(_)) if self.next.len() > 1 => self.brief(1),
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
        self.end_early();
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
        tallies.extend(self.credits.tallies());
        if !self.hauls.is_empty() {
            tallies.insert(Outcome::WINNERS.into(), self.winners().map(|seat| 1 << seat).sum());
        }
        Outcome { score: self.score(), tie_breaks: [0, 0], tallies }
    }
}
