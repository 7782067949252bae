//! Works out the doors' forecasts, and what giving up each charm would cost. Both play many rooms, so
//! they run on another thread and never delay a frame.

use super::{
    landing::Picking,
    rules::{Earning, Forecast, Outlook, RunStage, earnings, forecast, setbacks},
    run_of,
};
use crate::{prelude::*, profile::Replies, store::RoundId};

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>().add_systems(Present, ask.in_set(PresentSystems::Prepare));
}

/// Each list is empty until its answer has come.
#[derive(Resource, Default)]
pub struct Advice {
    /// The advice is for this round, after this many steps, and for this page of an offer.
    asked_at: Option<(RoundId, usize, Picking)>,
    /// Holds a forecast for each door.
    pub forecasts: Vec<Forecast>,
    /// Holds what each place in a full hand has earned.
    pub earnings: Vec<Earning>,
    /// Holds the outlook against the boss, for each place whose loss would make that worse.
    pub setbacks: Vec<Option<Outlook>>,
}

fn ask(
    (session, phase): (Res<Session>, Option<Res<State<Phase>>>),
    (mut advice, picking): (ResMut<Advice>, Res<Picking>),
    replies: Res<Replies>,
) {
    let is_in_lobby = phase.is_some_and(|phase| **phase == Phase::Ready);
    let Some(run) = run_of(&session).filter(|_| !is_in_lobby) else { return };
    let offer = match (run.stage(), *picking) {
        (RunStage::Doors(_), _) => None,
        (RunStage::Offer(_), Picking::CharmToGiveUp(offer)) => Some(offer),
        _ => return,
    };
    let asked_at = Some((session.id(), session.round().steps().len(), *picking));
    if advice.asked_at == asked_at {
        return;
    }
    *advice = Advice { asked_at, ..default() };
    let (run, mut answer) = (run.clone(), Advice { asked_at, ..default() });
    let work = move || {
        if let Some(offer) = offer {
            (answer.earnings, answer.setbacks) = (earnings(&run), setbacks(&run, offer));
        } else {
            let doors = run.next_doors().into_iter();
            answer.forecasts = doors.map(|door| forecast(&run, door, run.hand())).collect();
        }
        answer
    };
    replies.in_background(work, |answer, world| {
        let mut advice = world.resource_mut::<Advice>();
        if advice.asked_at == answer.asked_at {
            *advice = answer;
        }
    });
}
