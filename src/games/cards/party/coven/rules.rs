//! Coven's rules: one row of cards, and everyone's secret calls.

use super::super::super::rules::{Call, Card, Deck, Move, Odds, Supply};
use crate::round::{
    Dice, Millis, ModeId, Seed,
    party::{
        Claim, Contest, Feat, PartyKind, PartyMode, PartyRules, PartyState, SEATS, SeatIndex,
        Strength,
    },
};

const ROWS: usize = 8;
/// Calls take longer on one device, so a round has fewer rows, as it always had in the first rules.
const FEWER_ROWS: usize = 5;
/// A row ends after this many cards, and every pot that is left is banked.
pub const ROW_LENGTH: usize = 6;
/// The only right call among several is worth this many times as much.
const LONE_BONUS: i32 = 3;
/// A computer player waits this long before its move. It takes longer when people are watching it.
const THINKS: Millis = 500;
const THINKS_ALOUD: Millis = 1100;

pub static MODE: PartyMode = PartyMode::of::<Coven>(2);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// A seat has chosen. Its choice is told only if calls are open.
    Chose(SeatIndex, Option<Move>),
    Turned(Card),
    /// This follows a turned card, once for each seat that was in the row.
    Settled(SeatIndex, Fate),
    /// Rows are counted from 1.
    RowBegan(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Right {
        call: Call,
        points: i32,
        is_alone: bool,
    },
    Wrong {
        call: Call,
        lost: i32,
    },
    Forgiven {
        call: Call,
    },
    Banked {
        points: i32,
    },
    /// A helped seat has called wrong, and half of its pot was banked for it.
    Rescued {
        call: Call,
        points: i32,
    },
    /// A seat that is out of the row has called, for one point.
    Aside {
        call: Call,
        is_right: bool,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Caller {
    pub pot: i32,
    pub is_in: bool,
    /// Says what the last card did to this seat.
    pub fate: Option<Fate>,
    /// In the first rules, a helped seat's first wrong call in a row counts as right.
    has_pardon: bool,
    choice: Option<Move>,
    banked: i32,
    pub(super) right_in_row: i32,
    right_calls: i32,
    best_bank: i32,
    /// This is the lowest chance, in percent, of any call that it got right.
    longest_odds: Option<i32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Coven {
    party: PartyState,
    deck: Deck,
    face: Card,
    row: usize,
    cards_in_row: usize,
    callers: [Caller; SEATS],
    /// Open calls are made in this order.
    order: Vec<SeatIndex>,
    dice: Dice,
}

impl Coven {
    pub fn face(&self) -> Card {
        self.face
    }

    pub fn row(&self) -> usize {
        self.row
    }

    /// Counts the cards that have been turned in this row.
    pub fn cards_in_row(&self) -> usize {
        self.cards_in_row
    }

    /// In the first rules a row has no end, and a seat that is out of it makes no calls.
    pub fn has_first_rules(&self) -> bool {
        self.party.version == 1
    }

    pub fn rows(&self) -> usize {
        if self.is_open() || self.has_first_rules() { FEWER_ROWS } else { ROWS }
    }

    pub fn caller(&self, seat: SeatIndex) -> Caller {
        self.callers[seat]
    }

    pub fn is_open(&self) -> bool {
        self.party.line_up.shares_device
    }

    pub fn is_ready(&self, seat: SeatIndex) -> bool {
        self.callers[seat].choice.is_some()
    }

    /// Returns what a seat has chosen, if everyone may know.
    pub fn open_choice(&self, seat: SeatIndex) -> Option<Move> {
        self.callers[seat].choice.filter(|_| self.is_open())
    }

    pub(super) fn odds(&self) -> Odds {
        Odds::count(self.face.rank, self.deck.ranks(), true)
    }

    fn undecided(&self) -> impl Iterator<Item = SeatIndex> {
        let may_call = |seat: SeatIndex| self.callers[seat].is_in || !self.has_first_rules();
        self.order.iter().copied().filter(move |&seat| may_call(seat) && !self.is_ready(seat))
    }

    fn thinker(&self) -> Option<(SeatIndex, Strength)> {
        let mut awaited = self.undecided().filter(|&seat| self.waits_for(seat));
        awaited.find_map(|seat| Some((seat, self.party.line_up.computer(seat)?)))
    }

    fn pick_move(&mut self, seat: SeatIndex, strength: Strength) -> Move {
        let (caller, odds) = (self.callers[seat], self.odds());
        let (call, would_bank) = match strength {
            Strength::Weak => {
                let guess = self.dice.pick([Call::Higher, Call::Lower]);
                let call = if self.dice.below(10) < 3 { guess } else { odds.likelier() };
                (call, self.dice.below(10) < 3)
            }
            Strength::Middling => {
                (if self.face.rank <= 7 { Call::Higher } else { Call::Lower }, caller.pot >= 3)
            }
            Strength::Strong => {
                let (wins, cards) = (odds.cards_for(odds.likelier()) as i32, odds.out_of as i32);
                let if_right = caller.pot + caller.right_in_row + 1;
                (odds.likelier(), !caller.has_pardon && wins * if_right < cards * caller.pot)
            }
        };
        if would_bank && caller.pot > 0 { Move::Bank } else { Move::Call(call) }
    }

    fn commit(&mut self, seat: SeatIndex, choice: Move, events: &mut Vec<Event>) {
        self.callers[seat].choice = Some(choice);
        if self.is_open() {
            self.party.start_waiting();
        }
        events.push(Event::Chose(seat, self.open_choice(seat)));
        self.go_on(events);
    }

    /// Turns the card once all have chosen, and begins a row once nobody is left in one.
    fn go_on(&mut self, events: &mut Vec<Event>) {
        if self.callers.iter().any(|caller| caller.is_in) {
            if self.undecided().next().is_some() {
                return;
            }
            self.turn_card(events);
        }
        if !self.callers.iter().any(|caller| caller.is_in) {
            self.party.is_over =
                self.row == self.rows() || self.party.line_up.taken().next().is_none();
            if self.party.is_over {
                return;
            }
            (self.row, self.cards_in_row) = (self.row + 1, 0);
            for seat in self.party.line_up.taken() {
                let caller = &mut self.callers[seat];
                (caller.is_in, caller.right_in_row, caller.choice) = (true, 0, None);
                caller.has_pardon = self.party.version == 1 && self.party.line_up.is_helped(seat);
            }
            events.push(Event::RowBegan(self.row));
        }
        // The leader goes first, and chance settles which of equals that is.
        let mut order: Vec<_> = self.party.line_up.taken().collect();
        self.dice.shuffle(&mut order);
        order.sort_by_key(|&seat| -self.callers[seat].banked - self.callers[seat].pot);
        self.order = order;
        self.party.start_waiting();
    }

    fn turn_card(&mut self, events: &mut Vec<Event>) {
        let (before, odds, card) = (self.face, self.odds(), self.deck.draw());
        self.face = card;
        if self.deck.is_empty() {
            self.deck.reshuffle(card);
        }
        events.push(Event::Turned(card));
        let is_right = |call: Call| call.is_right(before.rank, card.rank, true);
        let calls = self.callers.map(|caller| match caller.choice {
            Some(Move::Call(call)) if caller.is_in => Some(is_right(call) || caller.has_pardon),
            _ => None,
        });
        let count = |verdict| calls.iter().filter(|it| **it == Some(verdict)).count();
        let is_alone = count(true) == 1 && count(false) > 0;
        self.cards_in_row += 1;
        let has_first_rules = self.has_first_rules();
        let is_row_over = self.cards_in_row == ROW_LENGTH && !has_first_rules;
        for (seat, caller) in self.callers.iter_mut().enumerate() {
            let is_rescued = self.party.line_up.is_helped(seat) && !has_first_rules;
            caller.fate = caller.choice.take().map(|choice| match choice {
                Move::Call(call) if !caller.is_in => caller.call_aside(call, is_right(call)),
                Move::Call(call) if is_right(call) => caller.win(call, odds, is_alone),
                Move::Call(call) if is_rescued && caller.pot > 0 => {
                    caller.pot -= caller.pot / 2;
                    Fate::Rescued { call, points: caller.bank() }
                }
                Move::Call(call) => caller.lose(call),
                Move::Bank => Fate::Banked { points: caller.bank() },
            });
            events.extend(caller.fate.map(|fate| Event::Settled(seat, fate)));
            if is_row_over && caller.is_in {
                caller.fate = Some(Fate::Banked { points: caller.bank() });
                events.extend(caller.fate.map(|fate| Event::Settled(seat, fate)));
            }
        }
    }
}

impl Caller {
    fn win(&mut self, call: Call, odds: Odds, is_alone: bool) -> Fate {
        self.right_in_row += 1;
        self.right_calls += 1;
        let chance = odds.percent(call) as i32;
        self.longest_odds = Some(self.longest_odds.map_or(chance, |odds| odds.min(chance)));
        let points = self.right_in_row * if is_alone { LONE_BONUS } else { 1 };
        self.pot = self.pot.saturating_add(points);
        Fate::Right { call, points, is_alone }
    }

    fn lose(&mut self, call: Call) -> Fate {
        if std::mem::take(&mut self.has_pardon) {
            self.right_in_row += 1;
            self.pot = self.pot.saturating_add(self.right_in_row);
            return Fate::Forgiven { call };
        }
        self.is_in = false;
        Fate::Wrong { call, lost: std::mem::take(&mut self.pot) }
    }

    fn call_aside(&mut self, call: Call, is_right: bool) -> Fate {
        self.banked += i32::from(is_right);
        self.right_calls += i32::from(is_right);
        Fate::Aside { call, is_right }
    }

    /// Leaves the row with the pot, and returns how much that was.
    fn bank(&mut self) -> i32 {
        let points = std::mem::take(&mut self.pot);
        (self.banked, self.best_bank) = (self.banked + points, self.best_bank.max(points));
        self.is_in = false;
        points
    }
}

impl PartyRules for Coven {
    type Choice = Move;
    type Event = Event;

    const ID: ModeId = ModeId::new("cards:coven");
    const KIND: PartyKind = PartyKind::Alone;
    const VERSIONS: u8 = 2;

    fn deal(seed: Seed, party: PartyState) -> Self {
        let mut deck = Deck::new(Supply::Endless, seed);
        Self {
            party,
            face: deck.draw(),
            deck,
            row: 0,
            cards_in_row: 0,
            callers: Default::default(),
            order: Vec::new(),
            dice: Dice::stream(seed, 1),
        }
    }

    fn party(&self) -> &PartyState {
        &self.party
    }

    fn party_mut(&mut self) -> &mut PartyState {
        &mut self.party
    }

    fn open(&mut self, events: &mut Vec<Event>) {
        events.push(Event::Turned(self.face));
        self.go_on(events);
    }

    fn choose(&mut self, seat: SeatIndex, choice: Move, events: &mut Vec<Event>) -> Result<(), ()> {
        if choice == Move::Bank && self.callers[seat].pot == 0 {
            return Err(());
        }
        self.commit(seat, choice, events);
        Ok(())
    }

    fn think(&mut self, seat: SeatIndex, strength: Strength) -> Option<Move> {
        Some(self.pick_move(seat, strength))
    }

    fn carry_on_without(&mut self, seat: SeatIndex, events: &mut Vec<Event>) {
        self.order.retain(|&other| other != seat);
        (self.callers[seat].is_in, self.callers[seat].choice) = (false, None);
        self.go_on(events);
    }

    fn due(&self) -> Option<Millis> {
        let are_people_out = self.party.line_up.people().all(|seat| !self.callers[seat].is_in);
        let is_watched = self.is_open() || (are_people_out && self.has_first_rules());
        self.thinker().map(|_| self.party.after(if is_watched { THINKS_ALOUD } else { THINKS }))
    }

    fn do_what_is_due(&mut self, events: &mut Vec<Event>) {
        if let Some((seat, strength)) = self.thinker() {
            let choice = self.pick_move(seat, strength);
            self.commit(seat, choice, events);
        }
    }
}

impl Contest for Coven {
    fn points(&self, seat: SeatIndex) -> i32 {
        self.callers[seat].banked
    }

    fn waits_for(&self, seat: SeatIndex) -> bool {
        let at_once = if self.is_open() { 1 } else { SEATS };
        !self.party.is_over && self.undecided().take(at_once).any(|other| other == seat)
    }

    fn feats(&self, seat: SeatIndex) -> Vec<Feat> {
        let caller = self.callers[seat];
        Feat::done([
            ("boldest-call", Claim::Lowest, caller.longest_odds.filter(|&odds| odds < 50)),
            ("biggest-pot", Claim::Highest, Some(caller.best_bank)),
            ("card-reader", Claim::Anyone, Some(caller.right_calls)),
        ])
    }

    fn tallies(&self, seat: SeatIndex) -> Vec<(&'static str, i32)> {
        let caller = self.callers[seat];
        vec![("right_calls", caller.right_calls), ("banked", caller.banked)]
    }
}
