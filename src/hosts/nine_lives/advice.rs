//! Works out the doors' forecasts and the charms' earnings. Both play many rooms, so they run on
//! another thread and never delay a frame.

use super::{
    rules::{Earning, Forecast, Hand, RunStage, earnings, forecast},
    run_of,
};
use crate::{prelude::*, profile::Replies, store::RoundId};

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>().add_systems(Present, ask.in_set(PresentSystems::Prepare));
}

/// Each list is empty until its answer has come.
#[derive(Resource, Default)]
pub struct Advice {
    asked_at: Option<Moment>,
    /// Holds a forecast for each door.
    pub forecasts: Vec<Forecast>,
    /// Holds what each place in a full hand has earned.
    pub earnings: Vec<Earning>,
}

/// Advice holds for as long as none of this changes.
#[derive(Clone, PartialEq)]
struct Moment {
    round: RoundId,
    visits: usize,
    is_at_doors: bool,
    hand: Hand,
}

fn ask(
    (session, phase): (Res<Session>, Option<Res<State<Phase>>>),
    mut advice: ResMut<Advice>,
    replies: Res<Replies>,
) {
    let is_in_lobby = phase.is_some_and(|phase| **phase == Phase::Ready);
    let Some(run) = run_of(&session).filter(|_| !is_in_lobby) else { return };
    let is_at_doors = match run.stage() {
        RunStage::Doors(_) => true,
        RunStage::Offer(_) if run.hand().0.len() == run.climb().hand_size() => false,
        _ => return,
    };
    let (round, visits, hand) = (session.id(), run.visits(), run.hand().clone());
    let asked_at = Some(Moment { round, visits, is_at_doors, hand });
    if advice.asked_at == asked_at {
        return;
    }
    *advice = Advice { asked_at: asked_at.clone(), ..default() };
    let run = run.clone();
    let work = move || match run.stage() {
        RunStage::Doors(doors) => {
            let forecasts = doors.iter().map(|&door| forecast(&run, door, run.hand())).collect();
            Advice { asked_at, forecasts, ..default() }
        }
        _ => Advice { asked_at, earnings: earnings(&run), ..default() },
    };
    replies.in_background(work, |answer, world| {
        let mut advice = world.resource_mut::<Advice>();
        if advice.asked_at == answer.asked_at {
            *advice = answer;
        }
    });
}
