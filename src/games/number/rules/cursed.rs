//! The party mode: take turns at guessing, and do not name the cursed number.

use std::ops::RangeInclusive;

use crate::round::{
    Dice, Live, Millis, Outcome, Rules, Seed,
    party::{Claim, Contest, Feat, Lineup, PartyMode, SEATS, Seat, Seated, Strength, contest_of},
};

pub const TOP: u8 = 50;
const THINKS: Millis = 1300;
/// How long a curse stays on show before the next number is hidden.
const GLOAT: Millis = 2800;

pub static MODE: PartyMode = PartyMode {
    id: "number:cursed",
    code: 3,
    timed: false,
    versions: &[|seed, lineup| Live::boxed(Cursed::new(seed, lineup))],
    contest: contest_of::<Cursed>,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Guess(u8),
    Pass,
}

impl From<Choice> for u16 {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Guess(guess) => guess.into(),
            Choice::Pass => 0,
        }
    }
}

impl TryFrom<u16> for Choice {
    type Error = std::num::TryFromIntError;

    fn try_from(number: u16) -> Result<Self, Self::Error> {
        if number == 0 { Ok(Self::Pass) } else { number.try_into().map(Self::Guess) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Hidden,
    TooLow(Seat, u8),
    TooHigh(Seat, u8),
    Passed(Seat),
    Cursed(Seat, u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NotNow,
    OutOfRange,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Guesser {
    points: i32,
    has_pass: bool,
    safe_guesses: i32,
    /// The fewest numbers from which it has picked a safe one.
    narrowest: Option<i32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cursed {
    lineup: Lineup,
    /// Those who have yet to open a secret. The next is last.
    openers: Vec<Seat>,
    secret: u8,
    low: u8,
    high: u8,
    turn: Seat,
    news: Event,
    guessers: [Guesser; SEATS],
    secrets: Dice,
    /// Apart from the secrets', so that a computer player changes none.
    whims: Dice,
    now: Millis,
    waiting_since: Millis,
    is_over: bool,
}

impl Cursed {
    pub(super) fn new(seed: Seed, lineup: Lineup) -> Self {
        let mut secrets = Dice::new(seed);
        let mut openers: Vec<_> = lineup.taken().collect();
        secrets.shuffle(&mut openers);
        Self {
            lineup,
            openers,
            secret: 0,
            low: 1,
            high: TOP,
            turn: 0,
            news: Event::Hidden,
            guessers: Default::default(),
            secrets,
            whims: Dice::stream(seed, 1),
            now: 0,
            waiting_since: 0,
            is_over: false,
        }
    }

    /// The numbers that may be guessed.
    pub fn range(&self) -> RangeInclusive<u8> {
        self.low..=self.high
    }

    /// The last thing that happened.
    pub fn news(&self) -> Event {
        self.news
    }

    /// Who is to guess, unless the cursed number has been named.
    pub fn turn(&self) -> Option<Seat> {
        (!self.is_over && !matches!(self.news, Event::Cursed(..))).then_some(self.turn)
    }

    pub fn can_pass(&self, seat: Seat) -> bool {
        self.guessers[seat].has_pass
    }

    fn hide_next(&mut self, events: &mut Vec<Event>) {
        let Some(opener) = self.openers.pop() else { return self.is_over = true };
        (self.secret, self.low, self.high) = (self.secrets.pick(1..=TOP), 1, TOP);
        for seat in self.lineup.taken() {
            self.guessers[seat].has_pass = self.lineup.is_helped(seat);
        }
        self.turn = opener;
        self.tell(Event::Hidden, events);
    }

    fn tell(&mut self, news: Event, events: &mut Vec<Event>) {
        (self.news, self.waiting_since) = (news, self.now);
        events.push(news);
    }

    fn guess(&mut self, guess: u8, events: &mut Vec<Event>) {
        let (seat, numbers) = (self.turn, self.range().len() as i32);
        if guess == self.secret {
            for other in self.lineup.taken().filter(|&other| other != seat) {
                self.guessers[other].points += 1;
            }
            (self.low, self.high) = (guess, guess);
            return self.tell(Event::Cursed(seat, guess), events);
        }
        let guesser = &mut self.guessers[seat];
        guesser.safe_guesses += 1;
        guesser.narrowest = Some(guesser.narrowest.map_or(numbers, |least| least.min(numbers)));
        if guess < self.secret {
            self.low = guess + 1;
            self.tell(Event::TooLow(seat, guess), events);
        } else {
            self.high = guess - 1;
            self.tell(Event::TooHigh(seat, guess), events);
        }
        self.pass_turn();
    }

    fn pass_turn(&mut self) {
        let after = self.lineup.taken().find(|&seat| seat > self.turn);
        self.turn = after.or(self.lineup.taken().next()).unwrap_or(self.turn);
    }

    fn think(&mut self, strength: Strength) -> u8 {
        let is_careful = match strength {
            Strength::Weak => false,
            Strength::Middling => self.whims.one_in(2),
            Strength::Strong => true,
        };
        match is_careful {
            true => {
                let places = safest_places(self.range().len(), self.lineup.taken().count());
                self.low + self.whims.pick(places) as u8
            }
            false => self.whims.pick(self.range()),
        }
    }

    fn due(&self) -> Option<Millis> {
        let wait = match self.turn() {
            _ if self.is_over => return None,
            None => GLOAT,
            Some(seat) => self.lineup.computer(seat).map(|_| THINKS)?,
        };
        Some(self.waiting_since.saturating_add(wait).max(self.now))
    }
}

/// The places among `numbers`, from 0, that least often end in the guesser's curse, if everyone
/// who follows is as careful.
fn safest_places(numbers: usize, seats: usize) -> Vec<usize> {
    const CERTAIN: usize = 100_000;
    // By how many numbers are left, the risk to each seat from the guesser on.
    let mut risks = vec![[0; SEATS]];
    let mut safest = Vec::new();
    for left in 1..=numbers {
        let risk = |place: usize, seat: usize| {
            let next = (seat + seats - 1) % seats;
            let [below, above] = [place, left - 1 - place].map(|side| side * risks[side][next]);
            (usize::from(seat == 0) * CERTAIN + below + above) / left
        };
        let least = (0..left).map(|place| risk(place, 0)).min();
        safest = (0..left).filter(|&place| Some(risk(place, 0)) == least).collect();
        let row = std::array::from_fn(|seat| risk(safest[0], seat));
        risks.push(row);
    }
    safest
}

impl Rules for Cursed {
    type Move = Seated<Choice>;
    type Refusal = Refusal;
    type Event = Event;

    fn begin(&mut self, events: &mut Vec<Event>) {
        self.hide_next(events);
    }

    fn advance(&mut self, now: Millis, events: &mut Vec<Event>) {
        while let Some(due) = self.due().filter(|&due| due <= now) {
            self.now = due;
            match self.turn().and_then(|seat| self.lineup.computer(seat)) {
                Some(strength) => {
                    let guess = self.think(strength);
                    self.guess(guess, events);
                }
                None => self.hide_next(events),
            }
        }
        if !self.is_over {
            self.now = now;
        }
    }

    fn apply(&mut self, play: Seated<Choice>, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match play {
            Seated::Leaves(seat) if self.lineup.seats[seat].is_some() => {
                self.lineup.seats[seat] = None;
                self.openers.retain(|&opener| opener != seat);
                if self.turn == seat {
                    self.pass_turn();
                }
                self.is_over = self.lineup.taken().count() < 2;
            }
            Seated::Plays(seat, choice)
                if self.waits_for(seat) && self.lineup.computer(seat).is_none() =>
            {
                match choice {
                    Choice::Guess(guess) if self.range().contains(&guess) => {
                        self.guess(guess, events)
                    }
                    Choice::Guess(_) => return Err(Refusal::OutOfRange),
                    Choice::Pass if self.can_pass(seat) => {
                        self.guessers[seat].has_pass = false;
                        self.tell(Event::Passed(seat), events);
                        self.pass_turn();
                    }
                    Choice::Pass => return Err(Refusal::NotNow),
                }
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn stop(&mut self, _events: &mut Vec<Event>) {
        self.is_over = true;
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn is_ticking(&self) -> bool {
        self.due().is_some()
    }

    fn score(&self) -> i32 {
        0
    }

    fn outcome(&self) -> Outcome {
        Outcome::default()
    }
}

impl Contest for Cursed {
    fn points(&self, seat: Seat) -> i32 {
        self.guessers[seat].points
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.turn() == Some(seat)
    }

    fn feats(&self, seat: Seat) -> Vec<Feat> {
        let guesser = self.guessers[seat];
        let feats = [
            Feat::of("narrowest-escape", Claim::Lowest, guesser.narrowest),
            Feat::of("curse-dodger", Claim::Anyone, Some(guesser.safe_guesses)),
        ];
        feats.into_iter().flatten().collect()
    }
}
