mod balance;
mod contract;
mod evening;
mod golden;
mod habits;
mod people;
mod programme;
mod sofa;

use super::{Evening, EveningStage, Move};
use crate::{
    games::{
        cards::party::{
            broom_tug::rules as broom_tug, coven::rules as coven, staircase::rules as staircase,
        },
        cat::party::{
            hide_and_seek::rules as hide_and_seek, night_watch::rules as night_watch,
            scramble::rules as scramble,
        },
        number::party::{
            bat_count::rules as bat_count, cursed::rules as cursed, ghost_hunt::rules as ghost_hunt,
        },
    },
    round::{
        Hosted, Round, Seed,
        party::{LineUp, PartyMode, PartyMove, SEATS},
    },
};

const SHORT: u8 = 4;
const LONG: u8 = 8;

static MODES: [&PartyMode; 9] = [
    &scramble::MODE,
    &coven::MODE,
    &cursed::MODE,
    &hide_and_seek::MODE,
    &night_watch::MODE,
    &broom_tug::MODE,
    &staircase::MODE,
    &bat_count::MODE,
    &ghost_hunt::MODE,
];

type Party = Hosted<Evening>;

/// Seats the line-up, makes the `plans` and goes on to the first game's ready page.
fn gathered(seed: Seed, line_up: LineUp, plans: impl IntoIterator<Item = Move>) -> Party {
    let mut party = Hosted::new(Evening::new(seed, &MODES));
    let seats = (0..SEATS).filter_map(|seat| Some(Move::Sit(seat, line_up.seats[seat]?)));
    for play in seats.chain(plans).chain([Move::ShareDevice(line_up.shares_device), Move::GoOn]) {
        party.play(play).unwrap();
    }
    party
}

fn plan(mode: &PartyMode) -> Move {
    Move::Plan { code: mode.code, version: mode.versions }
}

/// Plans an evening whose rounds are drawn from all the games.
fn drawn(rounds: u8) -> impl Iterator<Item = Move> {
    MODES.into_iter().map(plan).chain([Move::Draw { rounds }])
}

fn get_ready(party: &mut Party) {
    for seat in party.rules().line_up().people() {
        party.play(Move::Ready(seat)).unwrap();
    }
}

/// Plays the game that is on with every person passed over, and goes on to the standings.
fn sit_through(party: &mut Party) {
    while party.onward_move().is_none() {
        (0..SEATS).for_each(|seat| _ = party.play(PartyMove::<u16>::PassOver(seat)));
        party.advance(party.now() + 60_000);
    }
    party.play(Move::GoOn).unwrap();
}

fn is_at_standings(party: &Party) -> bool {
    matches!(party.rules().stage(), EveningStage::Standings(_))
}
