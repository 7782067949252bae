//! The mode and the live figures, along the top of a board.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    screens::chrome::figure,
    session::{Countdown, FULL_SPEED, ScoreChanged, Session, Watching},
    store::Origin,
    ui::{Ink, Theme, Voice, Widget, kit::*},
};

const PULSE_FROM_SECONDS: u32 = 5;
const HOP_SECONDS: f32 = 0.15;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hop>()
        .add_systems(Update, hop.after(crate::session::SessionSystems::Relay));
}

/// Seconds left of the score's little jump.
#[derive(Resource, Default)]
struct Hop(f32);

fn hop(mut changes: MessageReader<ScoreChanged>, mut hop: ResMut<Hop>, time: Res<Time>) {
    let gained = changes.read().filter(|change| change.by > 0).count() > 0;
    hop.0 = if gained { HOP_SECONDS } else { (hop.0 - time.delta_secs()).max(0.) };
}

#[derive(SystemParam)]
pub struct Hud<'w> {
    pub session: Res<'w, Session>,
    pub countdown: Res<'w, Countdown>,
    theme: Res<'w, Theme>,
    hop: Res<'w, Hop>,
    watching: Option<Res<'w, Watching>>,
}

impl Hud<'_> {
    pub fn view(&self, corner: Option<Widget>) -> Widget {
        let (session, still) = (&self.session, self.theme.reduced_motion);
        let tile = |name: &str, value: String, ink, lift: f32| {
            let figure =
                figure(name, value, Voice::Heading, ink).nudge(0., if still { 0. } else { -lift });
            plaque()
                .pad(4., 2.)
                .key(format!("{name} tile"))
                .style(|node| node.min_width = px(34))
                .child(figure)
        };
        let score = tile(
            "Score",
            session.round.score().to_string(),
            Ink::Blue,
            self.hop.0 / HOP_SECONDS * 2.,
        );
        let best = self
            .watching
            .is_none()
            .then(|| tile("Best", session.live_best().to_string(), Ink::Yellow, 0.));
        let goal = match session.ticket.origin {
            Origin::Challenge { to_beat } => {
                Some(tile("To beat", to_beat.to_string(), Ink::Green, 0.))
            }
            _ => None,
        };
        let time =
            self.countdown.time_left.zip(self.countdown.seconds_left()).map(|(left, seconds)| {
                let pulse = seconds <= PULSE_FROM_SECONDS && left % 1000 > 750;
                tile(
                    "Time",
                    seconds.to_string(),
                    if pulse { Ink::Bone } else { Ink::Red },
                    if pulse { 2. } else { 0. },
                )
            });
        let others = session
            .round
            .figures()
            .into_iter()
            .map(|figure| tile(figure.name, figure.value, Ink::Orange, 0.));
        let figures = row()
            .key("figures")
            .gap(2.)
            .wrapping()
            .child(score)
            .child(best)
            .child(goal)
            .child(time)
            .children(others);

        // A tall window has the room for two lines, and not for one.
        let stacked =
            self.theme.ems_across() < 45. && self.theme.canvas.x < self.theme.canvas.y * 1.2;
        let lead = row().gap(2.).child(corner).child(self.mode());
        let bar = if stacked { column() } else { row().wrapping() };
        bar.key("hud").gap(2.).full_width().children([lead, figures]).style(|node| {
            node.justify_content = JustifyContent::SpaceBetween;
        })
    }

    fn mode(&self) -> Widget {
        let ticket = self.session.ticket;
        let caption = match ticket.origin {
            _ if self.watching.is_some() => "Replay".into(),
            _ if ticket.speed != FULL_SPEED => format!("{}% speed", ticket.speed),
            Origin::Fresh => "Mode".into(),
            Origin::Seeded => "Seeded".into(),
            Origin::Challenge { .. } => "Challenge".into(),
            Origin::Night { scored: true, .. } => "Tonight".into(),
            Origin::Night { scored: false, .. } => "Practice".into(),
        };
        plaque().pad(6., 3.).child(figure(
            &caption,
            ticket.listing.mode.title,
            Voice::Figure,
            Ink::Orange,
        ))
    }
}
