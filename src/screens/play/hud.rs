//! The mode and the live figures, along the top of a board.

use bevy::ecs::system::SystemParam;

use crate::{
    board::ScoreDisplay,
    prelude::*,
    screens::{
        chrome::figure,
        host_views::{HostView, HostViews},
    },
    session::{Countdown, FULL_SPEED, Score, Watching},
    store::Origin,
};

#[derive(SystemParam)]
pub struct Hud<'w> {
    pub session: Res<'w, Session>,
    pub countdown: Res<'w, Countdown>,
    score: Res<'w, Score>,
    theme: Res<'w, Theme>,
    watching: Option<Res<'w, Watching>>,
    pub views: ResMut<'w, HostViews>,
}

impl Hud<'_> {
    pub fn view(&mut self, corner: Option<Widget>) -> Widget {
        if let Some(own) = self.views.take(HostView::Hud) {
            return row().key("hud").gap(2.).full_width().child(corner).child(own.grow());
        }
        let session = &self.session;
        // Where the board needs every row, the figures are no taller than their captions.
        let style = if self.theme.is_narrow() { TextStyle::Figure } else { TextStyle::Heading };
        let tile = |name: Phrase, value: String, ink| {
            let least = if self.theme.is_narrow() { 26 } else { 34 };
            plaque()
                .pad(4., 2.)
                .style(|node| node.min_width = px(least))
                .child(figure(&name, value, style, ink))
        };
        let score = tile(t!("score"), self.score.points.to_string(), Ink::Blue)
            .key("score tile")
            .with(ScoreDisplay);
        let is_live = self.watching.is_none();
        let best = is_live.then(|| tile(t!("best"), session.live_best().to_string(), Ink::Yellow));
        let goal = match session.setup.origin {
            Origin::Challenge { to_beat } => {
                Some(tile(t!("to-beat"), to_beat.to_string(), Ink::Green))
            }
            _ => None,
        };
        let time = self.countdown.seconds_left().map(|seconds| match self.countdown.is_pulsing() {
            true => tile(t!("time"), seconds.to_string(), Ink::Bone)
                .nudge(0., if self.theme.reduced_motion { 0. } else { 1. }),
            false => tile(t!("time"), seconds.to_string(), Ink::Red),
        });
        let others = session
            .figures()
            .into_iter()
            .map(|figure| tile(figure.name, figure.value, Ink::Orange));
        let figures = row()
            .key("figures")
            .gap(2.)
            .wrapping()
            .child(score)
            .child(best)
            .child(goal)
            .child(time)
            .children(others);

        // A tall window has the height for two lines, but not the width for one.
        let stacked =
            self.theme.ems_across() < 45. && self.theme.canvas.x < self.theme.canvas.y * 1.2;
        let lead = row().gap(2.).child(corner).child(self.mode());
        let bar = if stacked { column() } else { row().wrapping() };
        bar.key("hud")
            .gap(2.)
            .full_width()
            .children([lead, figures])
            .style(|node| node.justify_content = JustifyContent::SpaceBetween)
    }

    fn mode(&self) -> Widget {
        let setup = self.session.setup;
        let caption = match setup.origin {
            _ if self.watching.is_some() => t!("hud-replay"),
            Origin::Night { scored: false, .. } => t!("practice"),
            _ if setup.speed != FULL_SPEED => t!("hud-slowed", speed = setup.speed),
            Origin::Fresh => t!("hud-mode"),
            Origin::Seeded => t!("hud-seeded"),
            Origin::Challenge { .. } => t!("hud-challenge"),
            Origin::Night { .. } => t!("tonight"),
        };
        let mode = figure(&caption, (setup.listing.info.title)(), TextStyle::Figure, Ink::Orange);
        let mode = mode.style(|node| {
            if self.theme.is_narrow() {
                (node.flex_direction, node.column_gap) = (FlexDirection::Row, px(4));
            }
        });
        plaque().pad(6., 3.).child(mode)
    }
}
