//! How each held charm stands: whether it can fire, and what it has counted.

use super::{
    Door, Held, Run, Visit,
    charm::{Effect, When},
};
use crate::round::{HostRules, room::Mark};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    /// The charm can do nothing in this room.
    Idle,
    /// A boss has put the charm to sleep.
    Asleep,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Status {
    pub readiness: Readiness,
    /// Only a charm that counts something has a count.
    pub count: Option<i64>,
}

impl Run {
    /// Returns the status of each place in the hand. In a room it is for the phase in play, and
    /// between rooms every charm is ready.
    pub fn statuses(&self) -> Vec<Status> {
        if let (Some(part), Some(visit)) = (self.part(), self.visit()) {
            let counts = (visit.door.rooms.prospect)(&*part.round).counts;
            return statuses(visit, &[visit.door], &counts);
        }
        let mut visit = self.visit_behind(self.boss(), self.hand());
        (visit.hand, visit.purse.occasion.fish) = (self.hand().clone(), self.fish());
        let statuses = statuses(&visit, &[], &[]).into_iter();
        statuses.map(|status| Status { readiness: Readiness::Ready, ..status }).collect()
    }

    /// Returns the status that each place in the hand would have behind this door.
    pub fn statuses_behind(&self, door: Door) -> Vec<Status> {
        let visit = self.visit_behind(door, self.hand());
        statuses(&visit, &visit.phases, &[])
    }
}

fn statuses(visit: &Visit, phases: &[Door], counts: &[(Mark, i32)]) -> Vec<Status> {
    let status = |(place, own): (usize, &Held)| {
        let held = visit.hand.acts_as(place);
        let is_ready =
            held.is_some_and(|held| phases.iter().any(|door| can_act(held, visit, door)));
        let readiness = match (own.is_asleep, is_ready) {
            (true, _) => Readiness::Asleep,
            (_, true) => Readiness::Ready,
            _ => Readiness::Idle,
        };
        Status { readiness, count: held.and_then(|held| count(place, held, visit, counts)) }
    };
    visit.hand.0.iter().enumerate().map(status).collect()
}

fn can_act(Held { charm, grown, .. }: Held, visit: &Visit, door: &Door) -> bool {
    let occasion = visit.purse.occasion;
    match charm.when() {
        Some(When::AgainstBoss) => door.is_boss,
        Some(When::AfterTravel) => occasion.has_travelled_to(door),
        Some(When::Flawless) => visit.purse.mistakes == 0,
        Some(When::Grown(_)) => grown > 0,
        Some(When::PerLifeLost) => occasion.lives_lost > 0,
        Some(When::PerFish { .. }) => occasion.fish > 0,
        Some(When::Fed) => occasion.has_eaten,
        _ => charm.needs().is_empty() || charm.concerns(door.rooms),
    }
}

fn count(place: usize, held: Held, visit: &Visit, counts: &[(Mark, i32)]) -> Option<i64> {
    let purse = &visit.purse;
    Some(match (held.charm.when(), held.charm.effect) {
        (Some(When::Marked(mark)), _) => counts.iter().find(|it| it.0 == mark)?.1.into(),
        (Some(When::Nth(nth)), _) => purse.streak % nth,
        (Some(When::Streak { .. }), _) => purse.streak,
        (Some(When::Grown(_)), _) => held.grown,
        (Some(When::PerLifeLost), _) => purse.occasion.lives_lost,
        (Some(When::PerFish { most }), _) => purse.occasion.fish.min(most).into(),
        (_, Some(Effect::Forgives(_))) => {
            visit.hand.pardons().skip(purse.forgiven).filter(|&it| it == place).count() as i64
        }
        (_, Some(Effect::Carries { mark, per, by, .. })) => {
            visit.carried.get(&mark).map_or(0, |amount| amount / per * by).into()
        }
        _ => return None,
    })
}
