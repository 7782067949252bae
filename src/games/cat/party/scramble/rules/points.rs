//! What a tag is worth in Scramble, and how each seat stands.

use super::{Event, Hole, Move, Scramble};
use crate::round::{
    Millis,
    party::{Claim, Contest, Feat, Paw, SEATS, SeatIndex, median},
};

/// A helped seat that is behind gets this many more points for a tag.
const HELPED_BONUS: i32 = 2;
/// Nobody can aim in less time than this, so a quicker tag wins no award.
const QUICKEST_AIM: Millis = 150;

impl Scramble {
    /// Counts a tag that took `time`.
    pub(super) fn tag(
        &mut self,
        seat: SeatIndex,
        hole: Hole,
        time: Millis,
        events: &mut Vec<Event>,
    ) {
        events.push(Event::Tagged(seat, hole));
        self.paws[seat].times.push((time, true));
        // A paw that finds more empty holes than cats is mashing, and is not helped to catch up.
        let is_aimed = self.paws[seat].empty_swipes <= self.paws[seat].tags();
        if self.helps_alone(seat) && is_aimed && self.is_behind(seat) {
            self.paws[seat].points += HELPED_BONUS;
            events.push(Event::Quickest(seat, hole));
        }
        self.paws[seat].points += 1;
    }

    /// Says whether a tag alone would leave this seat behind one without help. A seat that has had
    /// its heat counts with the points that it had after as many cats.
    fn is_behind(&self, seat: SeatIndex) -> bool {
        let later =
            self.tags[self.number + 1..].iter().chain(self.bonuses.iter().skip(self.number));
        let later_points = |other| later.clone().filter(|it| it.contains(&other)).count() as i32;
        let mut rivals = self.party.line_up.taken().filter(|&other| !self.helps_alone(other));
        rivals.any(|other| self.points(other) - later_points(other) > self.points(seat) + 1)
    }

    /// Gives the quickest a second point for the cat that is leaving, once every racing seat has met it.
    pub(super) fn reward_quickest(&mut self, hole: Hole, events: &mut Vec<Event>) {
        let mut yet_to_play = self.heats[1..].iter().flatten();
        let is_last_race = match self.party.version {
            ..=2 => self.heats.len() == 1,
            _ => yet_to_play.all(|&seat| self.helps_alone(seat)),
        };
        if is_last_race && self.number >= self.bonuses.len() {
            let quickest = self.quickest();
            self.bonuses.resize(self.number, Vec::new());
            self.bonuses.push(quickest.clone());
            for seat in quickest {
                self.paws[seat].points += 1;
                events.push(Event::Quickest(seat, hole));
            }
        }
    }

    /// Returns every seat with the best time, since the order within one frame only shows which
    /// device was read first. A paw cannot race its usual speed until it has one.
    fn quickest(&self) -> Vec<SeatIndex> {
        let line_up = self.party.line_up;
        let is_relative = line_up.taken().any(|it| line_up.is_helped(it) && !self.helps_alone(it));
        let measure = |seat: SeatIndex| {
            let (&(time, _), earlier) = self.paws[seat].times[..=self.number].split_last()?;
            let tags = earlier.iter().filter(|(_, tagged)| *tagged).map(|&(time, _)| time);
            Some(if is_relative { 10_000 * time / median(tags)?.max(1) } else { time })
        };
        let tagged = self.tags[self.number].iter();
        let present = tagged.filter(|&&it| line_up.is_taken(it) && !self.helps_alone(it));
        let measured = present.filter_map(|&seat| Some((seat, measure(seat)?)));
        let best = measured.clone().map(|(_, measure)| measure).min();
        let equals = measured.filter(|&(_, measure)| Some(measure) == best).map(|(seat, _)| seat);
        // In the first rules, only the first of them counted.
        equals.take(if self.party.version == 1 { 1 } else { SEATS }).collect()
    }
}

impl Contest for Scramble {
    fn points(&self, seat: SeatIndex) -> i32 {
        self.paws[seat].points
    }

    fn waits_for(&self, seat: SeatIndex) -> bool {
        self.awaited().map_or(self.heat().contains(&seat), |awaited| awaited == seat)
    }

    fn feats(&self, seat: SeatIndex) -> Vec<Feat> {
        let paw = &self.paws[seat];
        let times = paw.times.iter().filter(|(_, tagged)| *tagged).map(|&(time, _)| time);
        let quickest = times.filter(|&time| time >= QUICKEST_AIM).min();
        Feat::done([
            ("quickest-paw", Claim::Lowest, quickest.map(|time| time as i32)),
            ("surest-paw", Claim::Highest, (paw.empty_swipes == 0).then(|| paw.tags())),
            ("cat-tagger", Claim::Anyone, Some(paw.tags())),
        ])
    }

    fn tallies(&self, seat: SeatIndex) -> Vec<(&'static str, i32)> {
        vec![("caught", self.paws[seat].tags())]
    }

    fn paw(&self, seat: SeatIndex) -> Paw {
        let place = Move(self.paws[seat].swiped.unwrap_or(Hole::CENTRE)).into();
        match self.heat().contains(&seat) {
            true if self.is_dazed(seat) => Paw::Dazed(place),
            true => Paw::Free(place),
            false => Paw::Hidden,
        }
    }
}
