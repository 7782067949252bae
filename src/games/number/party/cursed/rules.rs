//! Cursed's rules: take turns at guessing, and do not name the cursed number.

use std::ops::RangeInclusive;

use crate::round::{
    Dice, Millis, ModeId, Seed,
    party::{
        Claim, Contest, Feat, PartyKind, PartyMode, PartyRules, PartyState, Paw, SEATS, SeatIndex,
        Strength,
    },
};

pub const TOP: u8 = 50;
/// An escape is worth an award only among this few candles.
const NARROW: i32 = 5;
/// There is a secret for each seat, but two seats get this many so that they cannot draw.
const FEWEST_SECRETS: usize = 3;
const THINKS: Millis = 1300;
/// A curse stays on show for this long before the next number is hidden.
const GLOAT: Millis = 2800;

pub static MODE: PartyMode = PartyMode::of::<Cursed>(3);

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
    TooLow(SeatIndex, u8),
    TooHigh(SeatIndex, u8),
    Passed(SeatIndex),
    Cursed(SeatIndex, u8),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Guesser {
    points: i32,
    has_pass: bool,
    safe_guesses: i32,
    /// This is the fewest numbers from which it has picked a safe one.
    narrowest: Option<i32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cursed {
    party: PartyState,
    /// This lists a seat for each secret to come, with the next last. In the first rules, that seat
    /// guesses first.
    openers: Vec<SeatIndex>,
    secret: u8,
    low: u8,
    high: u8,
    turn: SeatIndex,
    news: Event,
    guessers: [Guesser; SEATS],
    secrets: Dice,
    /// Computer players have dice of their own, so that they change no secret.
    whims: Dice,
}

impl Cursed {
    /// Returns the numbers that may be guessed.
    pub fn range(&self) -> RangeInclusive<u8> {
        self.low..=self.high
    }

    /// Returns the last thing that happened.
    pub fn news(&self) -> Event {
        self.news
    }

    /// Returns who is to guess, unless the cursed number has been named.
    pub fn turn(&self) -> Option<SeatIndex> {
        (!self.party.is_over && !matches!(self.news, Event::Cursed(..))).then_some(self.turn)
    }

    pub fn can_pass(&self, seat: SeatIndex) -> bool {
        self.guessers[seat].has_pass
    }

    fn hide_next(&mut self, events: &mut Vec<Event>) {
        let Some(opener) = self.openers.pop() else { return self.party.is_over = true };
        (self.secret, self.low, self.high) = (self.secrets.pick(1..=TOP), 1, TOP);
        let (line_up, has_first_rules) = (self.party.line_up, self.party.version == 1);
        for seat in line_up.taken() {
            let is_behind = line_up.taken().any(|other| self.points(other) > self.points(seat));
            self.guessers[seat].has_pass =
                line_up.is_helped(seat) && (has_first_rules || is_behind);
        }
        // The turn goes on round the table after a curse, so that nobody is skipped.
        self.turn = match self.news {
            Event::Cursed(cursed, _) if !has_first_rules => line_up.after(cursed),
            _ => opener,
        };
        self.tell(Event::Hidden, events);
    }

    fn tell(&mut self, news: Event, events: &mut Vec<Event>) {
        self.news = news;
        self.party.start_waiting();
        events.push(news);
    }

    fn guess(&mut self, guess: u8, events: &mut Vec<Event>) {
        let (seat, numbers) = (self.turn, self.range().len() as i32);
        if guess == self.secret {
            for other in self.party.line_up.taken().filter(|&other| other != seat) {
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
        self.turn = self.party.line_up.after(self.turn);
    }

    /// Says whether the seat's pass is about to be used for it, which the first rules did not do.
    fn must_pass(&self, seat: SeatIndex) -> bool {
        self.party.version > 1 && self.range().len() == 1 && self.can_pass(seat)
    }

    fn pick_guess(&mut self, strength: Strength) -> u8 {
        let is_careful = match strength {
            Strength::Weak => false,
            Strength::Middling => self.whims.one_in(2),
            Strength::Strong => true,
        };
        if !is_careful {
            return self.whims.pick(self.range());
        }
        let places = safest_places(self.range().len(), self.party.line_up.taken().count());
        self.low + self.whims.pick(places) as u8
    }
}

/// Returns the places among `numbers`, from 0, that least often end in the guesser's curse, if everyone
/// who follows is as careful.
fn safest_places(numbers: usize, seats: usize) -> Vec<usize> {
    const CERTAIN: usize = 100_000;
    // `risks[n]` is each seat's risk with `n` numbers left, starting with the guesser's.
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

impl PartyRules for Cursed {
    type Choice = Choice;
    type Event = Event;

    const ID: ModeId = ModeId::new("number:cursed");
    const KIND: PartyKind = PartyKind::Alone;
    const VERSIONS: u8 = 2;
    const IS_LUCK: bool = true;

    fn deal(seed: Seed, party: PartyState) -> Self {
        let mut secrets = Dice::new(seed);
        let mut openers: Vec<_> = party.line_up.taken().collect();
        secrets.shuffle(&mut openers);
        if party.version > 1 && openers.len() < FEWEST_SECRETS {
            openers.extend(openers.first().copied());
        }
        Self {
            party,
            openers,
            secret: 0,
            low: 1,
            high: TOP,
            turn: 0,
            news: Event::Hidden,
            guessers: Default::default(),
            secrets,
            whims: Dice::stream(seed, 1),
        }
    }

    fn party(&self) -> &PartyState {
        &self.party
    }

    fn party_mut(&mut self) -> &mut PartyState {
        &mut self.party
    }

    fn open(&mut self, events: &mut Vec<Event>) {
        self.hide_next(events);
    }

    fn choose(
        &mut self,
        seat: SeatIndex,
        choice: Choice,
        events: &mut Vec<Event>,
    ) -> Result<(), ()> {
        match choice {
            Choice::Guess(guess) if self.range().contains(&guess) => self.guess(guess, events),

            Choice::Pass if self.can_pass(seat) => {
                self.guessers[seat].has_pass = false;
                self.tell(Event::Passed(seat), events);
                self.pass_turn();
            }
            _ => return Err(()),
        }
        Ok(())
    }

    fn think(&mut self, seat: SeatIndex, strength: Strength) -> Option<Choice> {
        Some(if self.must_pass(seat) {
            Choice::Pass
        } else {
            Choice::Guess(self.pick_guess(strength))
        })
    }

    fn carry_on_without(&mut self, seat: SeatIndex, _events: &mut Vec<Event>) {
        self.openers.retain(|&opener| opener != seat);
        if self.turn == seat {
            self.pass_turn();
        }
        self.party.is_over = self.party.line_up.taken().count() < 2;
    }

    fn due(&self) -> Option<Millis> {
        let Some(seat) = self.turn() else { return Some(self.party.after(GLOAT)) };
        let moves_by_itself = self.must_pass(seat) || !self.party.line_up.is_person(seat);
        moves_by_itself.then(|| self.party.after(THINKS))
    }

    fn do_what_is_due(&mut self, events: &mut Vec<Event>) {
        match self.turn() {
            Some(seat) if self.must_pass(seat) => _ = self.choose(seat, Choice::Pass, events),
            Some(_) => self.take_computers_turn(events),
            None => self.hide_next(events),
        }
    }
}

impl Contest for Cursed {
    fn points(&self, seat: SeatIndex) -> i32 {
        self.guessers[seat].points
    }

    fn waits_for(&self, seat: SeatIndex) -> bool {
        self.turn() == Some(seat) && !self.must_pass(seat)
    }

    fn feats(&self, seat: SeatIndex) -> Vec<Feat> {
        let guesser = self.guessers[seat];
        Feat::done([
            ("narrowest-escape", Claim::Lowest, guesser.narrowest.filter(|&it| it <= NARROW)),
            ("curse-dodger", Claim::Anyone, Some(guesser.safe_guesses)),
        ])
    }

    fn tallies(&self, seat: SeatIndex) -> Vec<(&'static str, i32)> {
        vec![("guesses", self.guessers[seat].safe_guesses)]
    }

    fn paw(&self, seat: SeatIndex) -> Paw {
        let middle = self.low.midpoint(self.high).into();
        match self.news {
            Event::Cursed(cursed, number) if cursed == seat => Paw::Placed(number.into()),
            _ if self.waits_for(seat) => Paw::Free(middle),
            _ => Paw::Hidden,
        }
    }
}
