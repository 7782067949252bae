//! How moves change a run.

use std::sync::Arc;

use super::{
    super::{Door, Move, Prize, ROOMS, ROOMS_A_FLOOR, charm::Growth, offers::Terms},
    Event, Run, RunStage, Stair, Win,
};
use crate::round::{Events, HostRules, Outcome, Part};

impl Run {
    fn enter(&mut self, door: Door, events: &mut Events) {
        let mut visit = self.visit_behind(door, &self.hand);
        // A prospect tells nothing of the deal, so any seed will do.
        let prospect =
            |phase: &Door| (phase.rooms.prospect)(&*(phase.rooms.deal)(0, &visit.modifiers(phase)));
        visit.prospects = visit.phases.iter().map(prospect).collect();
        self.fish = visit.purse.occasion.fish;
        self.visit = Some(visit);
        self.counts.visits += 1;
        self.picked.extend((!door.is_boss).then_some(door.rooms));
        self.begin_phase(events);
    }

    fn has_another_phase(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.attempts.len() < visit.phases.len())
    }

    fn begin_phase(&mut self, events: &mut Events) {
        let Some(visit) = &mut self.visit else { return };
        let phase = visit.attempts.len();
        visit.door = visit.phases[phase];
        visit.attempts.push(Vec::new());
        let seed = self.climb.room_seed(self.room, self.retries, phase);
        let round = (visit.door.rooms.deal)(seed, &visit.modifiers(&visit.door));
        self.stage = RunStage::Room(Part::open(self.counts.parts, round, events));
        self.counts.parts += 1;
    }

    /// Takes the lives that the room cost, gives what it won, and moves up unless a boss still bars the way.
    fn settle_room(&mut self) {
        let Some(visit) = &mut self.visit else { return };
        let (door, is_passed) = (visit.door, visit.is_passed());
        visit.lives_lost = visit.cost().min(self.lives);
        self.lives -= visit.lives_lost;
        self.carried.extend(&visit.purse.marks);
        if visit.purse.mistakes == 0 {
            self.hand.grow(Growth::FlawlessRoom);
        }
        if door.is_boss && is_passed {
            self.hand.grow(Growth::Boss);
        }
        self.terms = Terms { room: self.room, retries: self.retries, ..Terms::default() };
        if is_passed {
            self.award(door);
        }
        let is_behind = is_passed || (!door.is_boss && self.lives > 0);
        (self.room, self.retries) =
            if is_behind { (self.room + 1, 0) } else { (self.room, self.retries + 1) };
        // Only the last try at a boss counts, so that losing to one is no way to a higher score.
        if is_behind || self.lives == 0 {
            self.keep_sweets();
            self.stairs.push(if is_passed { Stair::Passed } else { Stair::FellShort });
        }
        if self.room == ROOMS && !self.is_won() {
            self.win = Some(Win {
                sweets: self.counts.sweets,
                lives: self.lives,
                hand: self.hand.clone(),
            });
        }
    }

    fn award(&mut self, door: Door) {
        match door.prize {
            Some(Prize::Fish) => self.earn_fish(1),
            Some(Prize::Life) => self.lives += u32::from(self.can_regain_a_life()),
            Some(Prize::ExtraCharm) => self.terms.has_extra_charm = true,
            None => {}
        }
        self.terms.is_gilded = door.is_haunted;
        self.counts.haunted += i64::from(door.is_haunted);
    }

    fn keep_sweets(&mut self) {
        let Some(visit) = &self.visit else { return };
        self.counts.sweets += visit.purse.sweets;
        for (held, &earned) in visit.hand.0.iter().zip(&visit.purse.earned) {
            match self.earned.iter_mut().find(|(charm, _)| charm.id == held.charm.id) {
                Some((_, so_far)) => *so_far += earned,
                None => self.earned.push((held.charm, earned)),
            }
        }
        self.history.push(Arc::new(visit.clone()));
    }

    fn leave_room(&mut self) {
        self.settle_room();
        let differences = self.climb.differences;
        match self.room {
            _ if self.lives == 0 => self.stage = RunStage::Over,
            ROOMS if differences.is_endless => self.stage = RunStage::Lamp,
            ROOMS => self.stage = RunStage::Over,
            _ if self.retries > differences.consolations => self.show_doors(),
            _ => self.show_landing(),
        }
    }

    /// Shows the first offer after a room, and on a new floor its boss.
    fn show_landing(&mut self) {
        self.show_offer();
        if self.room.is_multiple_of(ROOMS_A_FLOOR) {
            self.boss = self.climb.boss(self.room / ROOMS_A_FLOOR, &self.picked);
            self.announce_bosses();
        }
    }

    pub(super) fn show_offer(&mut self) {
        let last = if let RunStage::Offer(charms) = &self.stage { &charms[..] } else { &[] };
        let offer = self.climb.offer(self.terms, &self.hand, last);
        self.met.extend(offer.iter().map(|charm| charm.id));
        self.stage = RunStage::Offer(offer);
    }

    fn show_doors(&mut self) {
        self.stage = RunStage::Doors(self.next_doors());
    }
}

impl HostRules for Run {
    type Move = Move;

    const LEAVE_PART: Move = Move::Leave;

    fn apply(&mut self, play: Move, events: &mut Events) -> Result<(), ()> {
        let is_part_over = self.part().is_some_and(|part| part.round.is_over());
        match (play, &self.stage) {
            (Move::Enter(door), RunStage::Doors(doors)) => {
                self.enter(*doors.get(door).ok_or(())?, events);
                events.push(Event::Entered);
            }
            (Move::Leave, _) if is_part_over && self.has_another_phase() => {
                self.credit_part();
                self.begin_phase(events);
                events.push(Event::PhaseBegun);
            }
            (Move::Leave, _) if is_part_over => {
                self.credit_part();
                self.leave_room();
                events.push(Event::Left);
            }
            (Move::LeaveNow, _) if self.can_leave_now() => {
                self.credit_part();
                self.leave_room();
                events.push(Event::Left);
            }
            (Move::Take { offer, place }, _) => {
                self.hand = self.hand_after_taking(offer, place).ok_or(())?;
                self.counts.gilded += i64::from(self.terms.is_gilded);
                self.show_doors();
            }
            (Move::TakeNone, RunStage::Offer(_)) => {
                self.lives += u32::from(self.gives_a_life_back());
                self.show_doors();
            }
            (Move::Swap(place), RunStage::Doors(_) | RunStage::Offer(_))
                if place + 1 < self.hand.0.len() =>
            {
                self.hand.0.swap(place, place + 1)
            }
            (Move::Buy(purchase), _) if self.can_buy(purchase) => {
                self.buy(purchase);
                events.push(Event::Bought(purchase));
            }
            (Move::ClimbOn, RunStage::Lamp) => self.show_landing(),
            _ => return Err(()),
        }
        Ok(())
    }

    /// Pays for each success in the room.
    fn follow_part(&mut self, events: &mut Events) {
        let (RunStage::Room(part), Some(visit)) = (&self.stage, &mut self.visit) else { return };
        let (successes, fish) = (visit.purse.successes, visit.fish);
        for attempt in (visit.door.rooms.attempts)(&*part.round, events) {
            visit.follow(attempt, events);
            let paid = visit.purse.last_payment.as_ref().map_or(0, |payment| payment.total());
            self.counts.best_payment = self.counts.best_payment.max(paid);
        }
        self.counts.successes += visit.purse.successes - successes;
        let fish = visit.fish - fish;
        self.earn_fish(fish);
    }

    /// A room that is finished still counts, and so does one that could have been left with its target met.
    fn stop(&mut self) {
        self.credit_part();
        if let (Some(part), Some(visit)) = (self.part(), &self.visit) {
            let is_finished = part.round.is_over() && !self.has_another_phase();
            match self.climb.differences.can_leave_now {
                true if is_finished || visit.is_passed() => self.settle_room(),
                false if is_finished => self.leave_room(),
                _ => self.keep_sweets(),
            }
        }
        self.stage = RunStage::Over;
    }

    fn is_over(&self) -> bool {
        self.stage == RunStage::Over
    }

    fn part(&self) -> Option<&Part> {
        if let RunStage::Room(part) = &self.stage { Some(part) } else { None }
    }

    fn part_mut(&mut self) -> Option<&mut Part> {
        if let RunStage::Room(part) = &mut self.stage { Some(part) } else { None }
    }

    fn score(&self) -> i32 {
        self.sweets()
    }

    fn outcome(&self) -> Outcome {
        self.record()
    }
}
