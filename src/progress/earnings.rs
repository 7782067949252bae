//! Pays tickets for each finished round, and gathers what the result page has to tell.

use bevy::prelude::*;

use super::{Goal, WARDROBE, tickets};
use crate::{
    catalogue::Catalogue,
    profile::{DiskThread, Records},
    session::{RoundFinished, Session},
    store::{Fault, Placing, Player, RoundId, Store},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Earnings>().add_systems(Startup, settle_all).add_observer(settle_round);
}

/// What the round in the session has earned. It arrives a moment after the round is stored.
#[derive(Resource, Default)]
pub struct Earnings {
    pub round: Option<RoundId>,
    pub placing: Option<Placing>,
    pub goals_reached: Vec<&'static Goal>,
    pub tickets: i64,
    /// This player held the household's record until this round.
    pub record_taken_from: Option<Player>,
}

/// Pays for any rounds that a killed process, an upgrade or an import has left unpaid.
pub fn settle_all(disk: Res<DiskThread>, catalogue: Res<Catalogue>, records: Res<Records>) {
    let (catalogue, player) = (catalogue.clone(), records.player());
    let settle = move |store: &mut Store| {
        let rounds = store.unpaid_rounds()?;
        tickets::pay_rounds(store, &rounds, &catalogue)?;
        for player in store.players()? {
            tickets::pay_nights(store, player.id, &catalogue)?;
        }
        Records::load(store, player)
    };
    disk.ask(move |storage| settle(&mut storage.store), Records::accept);
}

fn settle_round(
    finished: On<RoundFinished>,
    (disk, catalogue, records): (Res<DiskThread>, Res<Catalogue>, Res<Records>),
) {
    let (id, catalogue, player) = (finished.0, catalogue.clone(), records.player());
    let goals_ahead = WARDROBE.goals.iter().filter(|goal| !goal.is_reached(&records));
    let mut goals_reached: Vec<_> = goals_ahead.collect();
    let settle = move |store: &mut Store| {
        let tickets = tickets::pay_rounds(store, &[id], &catalogue)?
            + tickets::pay_nights(store, player, &catalogue)?;
        let records = Records::load(store, player)?;
        goals_reached.retain(|goal| goal.is_reached(&records));
        let (placing, record_taken_from) = (store.placing(id)?, store.record_taken_by(id)?);
        Ok((Earnings { round: None, placing, goals_reached, tickets, record_taken_from }, records))
    };
    disk.ask(
        move |storage| settle(&mut storage.store),
        move |answer: Result<_, Fault>, world| {
            let (earnings, records) = match answer {
                Ok((earnings, records)) => (earnings, Ok(records)),
                Err(fault) => (default(), Err(fault)),
            };
            // Keep the earnings of the round on show. A round that was ended to make way for it has
            // no result page.
            if world.resource::<Earnings>().round != Some(world.resource::<Session>().id()) {
                world.insert_resource(Earnings { round: Some(id), ..earnings });
            }
            Records::accept(records, world);
        },
    );
}
