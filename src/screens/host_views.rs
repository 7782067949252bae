//! The places on the shell's pages that a host fills with views of its own.

use bevy::platform::collections::HashMap;

use crate::{prelude::*, round::GameId};

pub fn plugin(app: &mut App) {
    let clear = |mut views: ResMut<HostViews>| views.0.clear();
    app.init_resource::<HostViews>()
        .configure_sets(
            Present,
            DrawViews.after(PresentSystems::Prepare).before(PresentSystems::Views),
        )
        .add_systems(Present, clear.in_set(PresentSystems::Prepare));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum HostView {
    /// Replaces the whole lobby.
    Lobby,
    /// Replaces the figures above the board.
    Hud,
    /// Replaces the hint below the board.
    Hint,
    /// Takes the board's place between parts. A new key makes it a new page.
    Between,
    /// Replaces the whole pause page.
    Pause,
    /// Replaces the whole result page.
    Result,
    /// Adds lines to the usual pause page.
    Aside,
    /// Replaces the paragraphs of the rules page.
    Rules,
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
struct DrawViews;

/// Holds what the host of the round in play has drawn for the page on show.
#[derive(Resource, Default)]
pub struct HostViews(HashMap<HostView, Widget>);

impl HostViews {
    pub(super) fn take(&mut self, view: HostView) -> Option<Widget> {
        self.0.remove(&view)
    }
}

impl HostView {
    fn is_on_show(self, session: &Session, screen: Screen, phase: Option<Phase>) -> bool {
        let is_at_the_board = screen == Screen::Watch
            || matches!(phase, Some(Phase::CountIn | Phase::Running | Phase::Ending));
        match self {
            Self::Lobby => phase == Some(Phase::Ready),
            Self::Hud => is_at_the_board || phase == Some(Phase::Paused),
            Self::Hint => is_at_the_board && screen != Screen::Watch,
            Self::Between => is_at_the_board && session.round().board().is_none(),
            Self::Pause | Self::Aside => phase == Some(Phase::Paused),
            Self::Result => phase == Some(Phase::Result),

            Self::Rules => screen == Screen::Rules,
        }
    }
}

pub trait AddHostView {
    /// Shows what `draw` returns in that place, in rounds of `host`. If that is `None`, the page
    /// looks as usual.
    fn add_host_view<W: Into<Option<Widget>> + 'static, M>(
        &mut self,
        host: GameId,
        view: HostView,
        draw: impl IntoSystem<(), W, M>,
    ) -> &mut Self;
}

impl AddHostView for App {
    fn add_host_view<W: Into<Option<Widget>> + 'static, M>(
        &mut self,
        host: GameId,
        view: HostView,
        draw: impl IntoSystem<(), W, M>,
    ) -> &mut Self {
        let is_wanted = move |session: Res<Session>,
                              screen: Res<State<Screen>>,
                              phase: Option<Res<State<Phase>>>| {
            session.setup.listing.cabinet.id == host
                && view.is_on_show(&session, **screen, phase.map(|phase| **phase))
        };
        let keep = move |In(widget): In<W>, mut views: ResMut<HostViews>| {
            views.0.extend(widget.into().map(|widget| (view, widget)));
        };
        self.add_systems(Present, draw.pipe(keep).run_if(is_wanted).in_set(DrawViews))
    }
}
