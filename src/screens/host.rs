//! The places on the shell's pages that a host fills with views of its own.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    navigation::{Phase, Screen},
    session::Session,
    ui::{Present, PresentSystems, Widget},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Slots>()
        .configure_sets(
            Present,
            FillSlots.after(PresentSystems::Prepare).before(PresentSystems::Views),
        )
        .add_systems(
            Present,
            (|mut slots: ResMut<Slots>| slots.0.clear()).in_set(PresentSystems::Prepare),
        );
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    /// The whole page.
    Lobby,
    /// Above a part's board, beside Pause.
    Hud,
    /// In the board's place while no part is on. A new key makes it a new page.
    Between,
    /// The whole page.
    Pause,
    /// The whole page.
    Result,
    /// Further lines for the usual pause and result.
    Aside,
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
struct FillSlots;

#[derive(Resource, Default)]
pub struct Slots(HashMap<Slot, Widget>);

impl Slots {
    pub(super) fn take(&mut self, slot: Slot) -> Option<Widget> {
        self.0.remove(&slot)
    }
}

impl Slot {
    fn is_on_show(self, session: &Session, screen: Screen, phase: Option<Phase>) -> bool {
        let is_at_the_board = screen == Screen::Watch
            || matches!(phase, Some(Phase::CountIn | Phase::Running | Phase::Ending));
        match self {
            Self::Lobby => phase == Some(Phase::Ready),
            Self::Hud => {
                !session.is_between_parts() && (is_at_the_board || phase == Some(Phase::Paused))
            }
            Self::Between => session.is_between_parts() && is_at_the_board,
            Self::Pause => phase == Some(Phase::Paused),
            Self::Result => phase == Some(Phase::Result),
            Self::Aside => matches!(phase, Some(Phase::Paused | Phase::Result)),
        }
    }
}

pub trait FillSlot {
    /// Shows `view` there in rounds of the game `host`. Where it gives nothing, the page is as usual.
    fn fill_slot<W: Into<Option<Widget>> + 'static, M>(
        &mut self,
        host: &'static str,
        slot: Slot,
        view: impl IntoSystem<(), W, M>,
    ) -> &mut Self;
}

impl FillSlot for App {
    fn fill_slot<W: Into<Option<Widget>> + 'static, M>(
        &mut self,
        host: &'static str,
        slot: Slot,
        view: impl IntoSystem<(), W, M>,
    ) -> &mut Self {
        let is_wanted = move |session: Res<Session>,
                              screen: Res<State<Screen>>,
                              phase: Option<Res<State<Phase>>>| {
            session.setup.listing.game.id == host
                && slot.is_on_show(&session, **screen, phase.map(|phase| **phase))
        };
        let fill = move |In(widget): In<W>, mut slots: ResMut<Slots>| {
            slots.0.extend(widget.into().map(|widget| (slot, widget)));
        };
        self.add_systems(Present, view.pipe(fill).run_if(is_wanted).in_set(FillSlots))
    }
}
