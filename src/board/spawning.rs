//! Decides whose board is on show, and spawns it in the place that the page keeps for it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    audio::ExtraVoices,
    navigation::Phase,
    round::Board,
    session::{RoundControl, RoundSystems, Session},
    stage::{on_canvas, sprites},
    store::RoundId,
    text::t,
    ui::{Present, PresentSystems, Theme, Widget, apply_state_changes, kit, run},
};

pub fn plugin(app: &mut App) {
    app.init_state::<Playing>()
        .add_systems(
            Present,
            enter_board.in_set(PresentSystems::Scenes).before(RoundSystems::Spawn),
        )
        .add_systems(OnEnter(Playing::Nothing), |mut voices: ResMut<ExtraVoices>| voices.0 = 0);
}

/// Says whose board is on show. A game spawns its scene on entering this, which happens again for each
/// round, and whenever the window or the text changes size.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Playing {
    #[default]
    Nothing,
    On(Board),
}

/// Marks the place that a page keeps for the board.
#[derive(Component)]
pub struct BoardArea;

fn enter_board(
    world: &mut World,
    slots: &mut QueryState<Entity, With<BoardArea>>,
    mut spawned_for: Local<Option<(Entity, RoundId, Option<usize>, Theme)>>,
) {
    let (session, theme) = (world.resource::<Session>(), world.resource::<Theme>());
    let (part, board) = (session.round().part().map(|part| part.number), session.round().board());
    let wanted = slots.single(world).ok().map(|slot| (slot, session.id(), part, theme.clone()));
    if *spawned_for != wanted {
        let playing = board.filter(|_| wanted.is_some()).map_or(Playing::Nothing, Playing::On);
        world.resource_mut::<NextState<Playing>>().set(playing);
        *spawned_for = wanted;
        apply_state_changes(world);
    }
}

#[derive(SystemParam)]
pub struct BoardSpawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub theme: Res<'w, Theme>,
    slot: Single<'w, 's, Entity, With<BoardArea>>,
    playing: Res<'w, State<Playing>>,
    phase: Option<Res<'w, State<Phase>>>,
}

impl BoardSpawner<'_, '_> {
    /// Spawns a board. `layout` holds its buttons and words, and a node for each group of its
    /// sprites.
    pub fn spawn(&mut self, layout: Widget) {
        let scope = (Name::new(format!("{:?}", **self.playing)), DespawnOnExit(**self.playing));
        self.commands.queue(layout.with(scope).spawn_under(*self.slot));
    }

    pub fn is_replay(&self) -> bool {
        self.phase.is_none()
    }
}

pub trait AddBoard {
    /// Adds a board that is more words than motion, and keeps it in step with `view` as a page is.
    fn add_board<M>(&mut self, playing: Playing, view: impl IntoSystem<(), Widget, M>)
    -> &mut Self;
}

#[derive(Component)]
struct BoardHolder;

impl AddBoard for App {
    fn add_board<M>(
        &mut self,
        playing: Playing,
        view: impl IntoSystem<(), Widget, M>,
    ) -> &mut Self {
        let make_room = |mut board: BoardSpawner| {
            board.spawn(kit::column().full_width().grow().with(BoardHolder))
        };
        let show = |In(board): In<Widget>,
                    holders: Query<Entity, With<BoardHolder>>,
                    mut commands: Commands| {
            if let Ok(holder) = holders.single() {
                commands.queue(board.keep_under(holder));
            }
        };
        self.add_systems(OnEnter(playing), make_room).add_systems(
            Present,
            view.pipe(show).in_set(RoundSystems::Spawn).run_if(in_state(playing)),
        )
    }
}

/// During the count-in a board shows nothing that would give the player a head start.
#[derive(SystemParam)]
pub struct CountIn<'w>(Option<Res<'w, State<Phase>>>);

impl CountIn<'_> {
    pub fn is_on(&self) -> bool {
        self.0.as_ref().is_some_and(|phase| ***phase == Phase::CountIn)
    }
}

/// Takes a part of a board out of its layout, or puts it back.
pub fn display(node: &mut Mut<Node>, shown: bool) {
    let wanted = if shown { Display::Flex } else { Display::None };
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(wanted);
}

/// Returns the button that finishes a round which has no end of its own.
pub fn finish_button() -> Widget {
    kit::labelled_icon_button(
        sprites::ICON_FLAG,
        t!("finish"),
        run(|mut control: RoundControl| control.stop()),
    )
}

/// Returns an empty node of this size, which keeps the room for a group of sprites on the canvas.
pub fn sprite_area(size: Vec2, sprites: impl Bundle) -> Widget {
    Widget::default().size(size.x, size.y).with(on_canvas(sprites))
}
