//! Has simulated people play a round or a whole evening.

use super::{
    habits::{Habits, Moment, play_part},
    people::Person,
    *,
};
use crate::round::{
    Act, Dice, Millis, Rules,
    party::{SeatIndex, Side},
    testing::seated,
};

#[derive(Debug, Clone, Copy)]
pub struct Sofa<'a> {
    pub people: &'a [Person],
    pub shares_device: bool,
}

/// What came of one round.
#[derive(Debug, Clone, Default)]
pub struct Played {
    pub line_up: LineUp,
    pub points: Vec<i32>,
    pub length: Millis,
    /// This is the longest that any person had no move to make.
    pub longest_idle: Millis,
}

pub fn sofa(people: &[Person]) -> Sofa<'_> {
    Sofa { people, shares_device: false }
}

impl Sofa<'_> {
    fn line_up(self) -> LineUp {
        let seats: Vec<_> = self.people.iter().map(|person| person.seat).collect();
        LineUp { shares_device: self.shares_device, ..seated(&seats) }
    }

    /// Plays one round, with sides drawn by chance.
    pub fn round(self, mode: &PartyMode, seed: Seed) -> Played {
        let (mut line_up, mut dice) = (self.line_up(), Dice::stream(seed, 100));
        line_up.sides = [Side::Left, Side::Right, Side::Right, Side::Left];
        dice.shuffle(&mut line_up.sides[..self.people.len()]);
        play_part(mode, &mut *(mode.deal)(seed, line_up, mode.versions), self.people, &mut dice)
    }

    /// Plays an evening in which last place picks either game, and returns each seat's sweets.
    pub fn evening(self, rounds: u8, seed: Seed) -> Vec<i32> {
        let mut party = gathered(seed, self.line_up(), drawn(rounds));
        let mut dice = Dice::stream(seed, 100);
        while !party.is_over() {
            if is_at_standings(&party) {
                let has_picked = dice.one_in(2) && party.play(Move::PickSecond).is_ok();
                assert!(has_picked || party.play(Move::GoOn).is_ok());
            }
            get_ready(&mut party);
            play_part(party.rules().mode().unwrap(), &mut party, self.people, &mut dice);
            party.play(Move::GoOn).unwrap();
        }
        (0..self.people.len()).map(|seat| party.rules().sweets(seat)).collect()
    }
}

/// Plays a round of `R` to its end. A swipe is aimed before it lands, so it can come too late. Any
/// other move is chosen as it is made.
pub fn play<R: Habits>(round: &mut dyn Round, people: &[Person], dice: &mut Dice) -> Played {
    let mut plans: [Option<(Millis, Option<R::Choice>)>; SEATS] = [None; SEATS];
    let (mut busy_until, mut longest_idle) = ([0; SEATS], 0);
    let mut looked_at = [None; SEATS];
    let mut seats: Vec<SeatIndex> = round.of::<R>().unwrap().party().line_up.people().collect();
    dice.shuffle(&mut seats);
    loop {
        let rules = round.of::<R>().unwrap();
        let (now, due) = (rules.party().now, rules.due());
        if Rules::is_over(rules) {
            let longest_idle = seats
                .iter()
                .map(|&it| now.saturating_sub(busy_until[it]))
                .fold(longest_idle, Millis::max);
            let points = (0..people.len()).map(|seat| rules.points(seat)).collect();
            return Played { line_up: rules.party().line_up, points, length: now, longest_idle };
        }
        let mut next = due.map(|due| (due, None));
        for &seat in &seats {
            let (who, last_look) = (people[seat], looked_at[seat]);
            if !rules.waits_for(seat) {
                plans[seat] = None;
            } else if plans[seat].is_none() {
                plans[seat] = if R::IS_RACE && due.is_some() {
                    let aim = rules.aim(Moment { seat, who, dice }, &mut looked_at[seat]);
                    aim.map(|(delay, choice)| (now + delay, Some(choice)))
                } else {
                    Some((now + who.pace, None))
                };
            }
            let lands = plans[seat].map(|(at, _)| at);
            // Judging a card is something to do, even if the card is left alone.
            if let Some(until) = lands.or((looked_at[seat] != last_look).then_some(now)) {
                longest_idle = longest_idle.max(now.saturating_sub(busy_until[seat]));
                busy_until[seat] = until;
            }
            if let Some(at) = lands.filter(|&at| next.is_none_or(|(soonest, _)| at < soonest)) {
                next = Some((at, Some(seat)));
            }
        }
        let (at, mover) = next.expect("the round waits for someone or something");
        round.advance(round.now() + at - now);
        let Some(seat) = mover else { continue };
        let (rules, who) = (round.of::<R>().unwrap(), people[seat]);
        let aimed = plans[seat].take().and_then(|(_, choice)| choice);
        let choice = aimed.or_else(|| rules.decide(Moment { seat, who, dice })).unwrap();
        let is_taken = round.act(Act::Play(PartyMove::Choose(seat, choice).into())).is_ok();
        assert!(is_taken || aimed.is_some(), "{} refused a fair move", R::ID);
    }
}
