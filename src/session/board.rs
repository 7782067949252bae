//! When a game's board is on show, and the parts that any board may use.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Countdown, RoundControl, RoundSystems, Session};
use crate::{
    audio::ExtraVoices,
    navigation::Phase,
    store::RoundId,
    text::t,
    ui::{Picture, Present, PresentSystems, Theme, Widget, apply_state_changes, kit, run},
};

pub fn plugin(app: &mut App) {
    app.init_state::<Playing>()
        .add_systems(
            Present,
            enter_board.in_set(PresentSystems::Scenes).before(RoundSystems::Spawn),
        )
        .add_systems(OnEnter(Playing::Nothing), |mut voices: ResMut<ExtraVoices>| voices.0 = 0)
        .add_systems(Present, drain_time_bars.in_set(RoundSystems::Show))
        .add_systems(
            Present,
            light_meters.in_set(PresentSystems::Scenes).after(RoundSystems::Show),
        );
}

/// Whose board is on show. A game spawns its scene on entering this, which happens again for each
/// round, and whenever the window or the text changes size.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Playing {
    #[default]
    Nothing,
    Game(&'static str),
}

/// The place that a page keeps for the board.
#[derive(Component)]
pub struct BoardSlot;

fn enter_board(
    world: &mut World,
    slots: &mut QueryState<Entity, With<BoardSlot>>,
    mut spawned_for: Local<Option<(Entity, RoundId, Option<usize>, Theme)>>,
) {
    let (session, theme) = (world.resource::<Session>(), world.resource::<Theme>());
    let part = session.round.part();
    let number = part.map(|part| part.number);
    let wanted = slots.single(world).ok().map(|slot| (slot, session.id, number, theme.clone()));
    if *spawned_for != wanted {
        let game = Playing::Game(part.map_or(session.setup.listing.game.id, |part| part.board));
        world.resource_mut::<NextState<Playing>>().set(if wanted.is_some() {
            game
        } else {
            Playing::Nothing
        });
        *spawned_for = wanted;
        apply_state_changes(world);
    }
}

#[derive(SystemParam)]
pub struct BoardSpawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub theme: Res<'w, Theme>,
    slot: Single<'w, 's, Entity, With<BoardSlot>>,
    playing: Res<'w, State<Playing>>,
    phase: Option<Res<'w, State<Phase>>>,
}

impl BoardSpawner<'_, '_> {
    /// `layout` holds the board's buttons and words, and a node for each group of its sprites.
    pub fn spawn(&mut self, layout: Widget) {
        self.commands.queue(layout.with(DespawnOnExit(**self.playing)).spawn_under(*self.slot));
    }

    pub fn is_replay(&self) -> bool {
        self.phase.is_none()
    }
}

pub trait AddBoard {
    /// For a board that is more words than motion: it is kept in step with `view`, as a page is.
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
pub struct Veil<'w>(Option<Res<'w, State<Phase>>>);

impl Veil<'_> {
    pub fn is_drawn(&self) -> bool {
        self.0.as_ref().is_some_and(|phase| ***phase == Phase::CountIn)
    }
}

/// Takes a part of a board out of its layout, or puts it back.
pub fn display(node: &mut Mut<Node>, shown: bool) {
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(if shown {
        Display::Flex
    } else {
        Display::None
    });
}

/// Ends a round that has no end of its own, and it counts.
pub fn finish_button() -> Widget {
    kit::labelled_icon_button(
        "icon-flag",
        t!("finish"),
        run(|mut control: RoundControl| control.stop()),
    )
}

/// How many of a row of two-frame sprites, such as hearts, are lit.
#[derive(Component, PartialEq)]
pub struct Meter(pub u32);

pub fn meter(sprite: &'static str, length: u32) -> Widget {
    kit::row().gap(1.).children((0..length).map(|_| kit::sprite(sprite))).with(Meter(length))
}

fn light_meters(
    meters: Query<(&Meter, &Children), Changed<Meter>>,
    mut pictures: Query<&mut Picture>,
) {
    for (meter, children) in &meters {
        for (place, &child) in (0..).zip(children) {
            if let Ok(mut picture) = pictures.get_mut(child) {
                picture.frame = usize::from(place >= meter.0);
            }
        }
    }
}

/// Its full width.
#[derive(Component)]
struct TimeBar(f32);

/// Follows the [`Countdown`].
pub fn time_bar(width: f32) -> Widget {
    kit::bar(width, 0., false)
        .child(kit::framed("bar").size(width, kit::BAR_HEIGHT).at(0., 0.).with(TimeBar(width)))
}

fn drain_time_bars(
    mut bars: Query<(&TimeBar, &mut Node, &mut Picture)>,
    countdown: Res<Countdown>,
) {
    for (bar, mut node, mut picture) in &mut bars {
        let part = countdown.part_left();
        display(&mut node, part > 0.);
        node.map_unchanged(|node| &mut node.width)
            .set_if_neq(px((bar.0 * part).round().max(kit::BAR_HEIGHT)));
        picture.frame = 1 + usize::from(countdown.is_nearly_out());
    }
}
