//! Works out how many tickets play earns. A payment is stored, so a change here affects only rounds
//! that are yet to come.

use crate::{
    catalogue::Catalogue,
    profile::{Preferences, Records},
    round::{Act, Millis, Outcome},
    share::streak::KeptNight,
    store::{Fault, Origin, Payment, PlayerId, Reason, RoundId, RoundRecord, Store},
};

/// Tickets are paid by time and not by round, so that short rounds are no way to riches.
const TIME_PER_TICKET: Millis = 3000;
const MOST_TIME_PER_MOVE: Millis = 6000;
const MOST_TIME_PER_ROUND: Millis = 180_000;
/// A host's round may count for this much longer for each of its parts.
const MOST_TIME_PER_PART: Millis = 90_000;
const MOST_PARTS: i64 = 24;
/// A real try has this many moves, and either lasts this long or ends by itself.
const REAL_TRY: (usize, Millis) = (3, 10_000);

/// Returns the tickets that the player can spend. Two computers can spend the same tickets before
/// they are merged. That debt is paid off unseen.
pub fn in_hand(records: &Records, preferences: &Preferences) -> i64 {
    records.tickets_won.saturating_sub(preferences.tickets_spent()).max(0)
}

fn worth(round: &RoundRecord, is_repeat: bool, catalogue: &Catalogue) -> i64 {
    let medal = catalogue
        .listing(round.mode)
        .and_then(|it| it.medal_for(round.outcome.score, round.rules_version));
    let moves = round.steps.iter().filter(|step| matches!(step.act, Act::Play(_))).count();
    let was_stopped = round.steps.last().is_some_and(|step| step.act == Act::Stop);
    let is_real_try = moves >= REAL_TRY.0 && (round.played >= REAL_TRY.1 || !was_stopped);
    let parts =
        round.outcome.tallies.get(Outcome::PARTS).map_or(0, |it| *it.clamp(&0, &MOST_PARTS));
    let time = (round.played.max(1))
        .min(MOST_TIME_PER_MOVE.saturating_mul(moves as Millis))
        .min(MOST_TIME_PER_ROUND + MOST_TIME_PER_PART * parts as Millis);
    let by_time = i64::from(time.div_ceil(TIME_PER_TICKET));
    match medal {
        _ if is_repeat => is_real_try.into(),
        // However brief it was, a round that earns a medal was a real try.
        Some(medal) => by_time * (2 + medal as i64),
        None => by_time * i64::from(is_real_try),
    }
}

/// Pays each round's owner and everyone in its seats alike, and returns what the rounds are worth.
pub fn pay_rounds(store: &mut Store, ids: &[RoundId], catalogue: &Catalogue) -> Result<i64, Fault> {
    let (mut payments, mut total) = (Vec::new(), 0);
    for &id in ids {
        let Some(round) = store.round(id)?.filter(|it| it.finished_at.is_some()) else { continue };
        let tickets = worth(&round, store.is_repeat(&round)?, catalogue);
        let players = round.seats.into_iter().flatten().chain([round.player]);
        payments.extend(players.map(|player| Payment {
            player,
            reason: Reason::Round(id),
            tickets,
        }));
        total += tickets;
    }
    store.pay(payments);
    Ok(total)
}

/// Gives a player's night rounds the points that they lack, and pays each finished night's prize
/// once. Returns the tickets that it paid.
pub fn pay_nights(
    store: &mut Store,
    player: PlayerId,
    catalogue: &Catalogue,
) -> Result<i64, Fault> {
    let (legs, mut rounds) = (catalogue.night_legs(), store.nights_of(player)?);
    for round in rounds.iter_mut().filter(|round| round.points.is_none()) {
        let leg = legs.iter().find(|leg| leg.mode.id == round.mode);
        if let (Some(leg), Origin::Night { date, .. }) = (leg, round.origin) {
            let points = leg.points_for(date, &round.outcome);
            store.set_points(round.id, *round.points.insert(points));
        }
    }
    let paid = store.night_prizes(player)?;
    let prizes: Vec<_> = (KeptNight::all(&legs, &rounds).into_iter())
        .filter(|night| !paid.contains_key(&night.date))
        .map(|night| Payment {
            player,
            reason: Reason::Night(night.date),
            tickets: night.tickets(),
        })
        .collect();
    let total = prizes.iter().map(|prize| prize.tickets).sum();
    store.pay(prizes);
    Ok(total)
}
