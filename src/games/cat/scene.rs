//! The pumpkin patch, and the cats that come and go in it.

use bevy::sprite::Anchor;

use super::{
    input, report,
    rules::{Hole, Kind, LIVES, Patch, Visitor},
};
use crate::{
    board::{CountIn, meter, sprite_area, time_bar},
    input::KeyLabels,
    prelude::*,
    round::Millis,
    stage::BackdropOrigin,
    ui::{Pressable, Prompts},
};

pub const CELL: Vec2 = Vec2::new(68., 56.);
/// A hole's middle is this far above the middle of its cell. A cat is hidden below `GROUND_Y`.
const HOLE_Y: f32 = -13.;
pub const GROUND_Y: f32 = -19.;
/// Cats are in front of anything that is thrown about, which must never hide one.
const CAT_DEPTH: f32 = 500.;
/// A visitor that was hit stays in its hole for this long, if it does not tumble out.
const REELS_FOR: Millis = 330;

/// Marks the button that covers a hole.
#[derive(Component)]
pub struct Burrow(pub Hole);

/// Marks the sprite of a hole. Its cats are its children.
#[derive(Component)]
pub struct Glow(pub Hole);

/// Marks the near rim of a hole, which is drawn in front of its cat.
#[derive(Component)]
pub struct Lip;

/// Marks anything that pops out of a hole: a cat, or a decoy pumpkin.
#[derive(Component)]
pub struct Cat(pub Visitor);

#[derive(Component)]
pub struct Hat;

#[derive(Component)]
pub struct Moon;

#[derive(Component)]
pub struct Lives;

#[derive(Component)]
pub struct Keycap;

/// Marks the eyes that show in the hole that the next cat will come from.
#[derive(Component)]
pub struct Omen(pub Hole);

#[derive(Component)]
pub struct Fog;

pub fn spawn_patch(mut board: BoardSpawner, patch: Res<Current<Patch>>) {
    // The time or the lives go above the holes, where the eye already is.
    let gauge = match patch.lives() {
        None => time_bar(CELL.x * 2.),
        Some(_) => meter(sprites::ICON_HEART, LIVES).with(Lives),
    };
    let has_fog = patch.level().room().is_some_and(|room| room.has_fog);
    let holes = holes(gauge, has_fog, &board.theme);
    board.spawn(holes);
}

/// Returns the nine holes, under a gauge.
pub fn holes(gauge: Widget, has_fog: bool, theme: &Theme) -> Widget {
    let (gap, is_tall) = (gap(theme), theme.is_narrow());
    // In a tall window the holes fill the width, and spread down toward the thumbs.
    let width = if is_tall { (theme.canvas.x / 3.).floor().min(CELL.x + 12.) } else { CELL.x };
    let spread = if is_tall { ((theme.canvas.y - 270.) / 4.).floor().min(24.) } else { 0. };
    let cell = |&hole: &Hole| {
        let lip = (Lip, Art::new(sprites::HOLE_LIP).at(0., 0., CAT_DEPTH + 5.));
        let fog = if has_fog && hole.row() == 1 { Art::new(sprites::FOG_BANK) } else { Art::NONE };
        let sprites = children![
            (Glow(hole), Art::new(sprites::HOLE).at(0., HOLE_Y, 0.), children![lip]),
            (Omen(hole), Art::NONE.at(0., HOLE_Y + 1., 1.)),
            (Fog, fog.at(0., -6., CAT_DEPTH + 10.)),
        ];
        input::swipeable(sprite_area(CELL.with_x(width), sprites), hole).with(Burrow(hole))
    };
    let holes = Hole::ALL
        .chunks(3)
        .map(|holes| row().gap(if is_tall { 0. } else { gap }).children(holes.iter().map(cell)));
    column().gap(spread).child(gauge).children(holes)
}

pub fn raise_moon(
    backdrop: Single<Entity, With<BackdropOrigin>>,
    playing: Res<State<Playing>>,
    mut commands: Commands,
) {
    let corner = sprites::PATCH_MOON.anchor(0).unwrap_or_default();
    let moon = Art::new(sprites::PATCH_MOON).anchor(Anchor::TOP_LEFT).at(corner.x, -corner.y, 1.);
    commands.spawn((Moon, moon, ChildOf(*backdrop), DespawnOnExit(**playing)));
}

/// Returns the gap between holes. It grows with the text, so that large keycaps hide no cat.
fn gap(theme: &Theme) -> f32 {
    (theme.em - 7.).max(0.).round()
}

/// Keeps one [`Cat`] for each visitor that the rules' `SpawnTimer` has brought out.
pub fn spawn_cats(
    (patch, count_in, theme): (Res<Current<Patch>>, CountIn, Res<Theme>),
    holes: Query<(Entity, &Glow)>,
    mut cats: Query<(Entity, &mut Cat)>,
    mut buttons: Query<(&Burrow, &mut Pressable)>,
    mut commands: Commands,
) {
    let is_in_its_hole = |visitor: &Visitor| {
        let stays = theme.reduced_motion || visitor.kind == Kind::Decoy;
        !count_in.is_on() && visitor.caught.is_none_or(|at| stays && patch.now() < at + REELS_FOR)
    };
    let mut unspawned: Vec<_> = patch.visitors().iter().copied().filter(is_in_its_hole).collect();
    for (burrow, mut button) in &mut buttons {
        let up = unspawned.iter().find(|visitor| visitor.hole == burrow.0 && visitor.is_up());
        button.detail = up.map(|visitor| report::name(visitor.kind).into());
    }
    for (entity, mut cat) in &mut cats {
        let is_same = |it: &Visitor| (it.hole, it.appeared) == (cat.0.hole, cat.0.appeared);
        match unspawned.iter().position(is_same) {
            Some(place) => cat.0 = unspawned.remove(place),
            None => commands.entity(entity).despawn(),
        }
    }
    for (hole, glow) in &holes {
        for &visitor in unspawned.iter().filter(|visitor| visitor.hole == glow.0) {
            let standing = Art::NONE.at(0., GROUND_Y - HOLE_Y, CAT_DEPTH);
            commands.spawn((Cat(visitor), standing, ChildOf(hole), children![(Hat, Art::NONE)]));
        }
    }
}

/// While the keyboard is in use, each hole shows its key.
pub fn label_holes(
    (prompts, labels, mut board): (Prompts, Res<KeyLabels>, BoardSpawner),

    burrows: Query<(Entity, Ref<Burrow>)>,
    keycaps: Query<Entity, With<Keycap>>,
) {
    let is_new = burrows.iter().any(|(_, burrow)| burrow.is_added());
    if !(is_new || prompts.device.is_changed() || labels.is_changed()) {
        return;
    }
    keycaps.iter().for_each(|keycap| board.commands.entity(keycap).despawn());
    let on_keys = prompts.device.family() == Some(Family::Keys);
    let (on_keys, left) = (on_keys && !board.is_replay(), px(2. - gap(&board.theme)));
    for (entity, burrow) in burrows.iter().filter(|_| on_keys) {
        let key = prompts.line(&[PromptPart::Do(input::action(burrow.0))], Some(Family::Keys));
        let key = key.silent().with(Keycap).style(|node| {
            (node.position_type, node.left, node.bottom) = (PositionType::Absolute, left, px(2))
        });
        board.commands.queue(key.spawn_under(entity));
    }
}

pub fn burrow_of(hole: Hole, burrows: &Query<(Entity, &Burrow)>) -> Option<Entity> {
    burrows.iter().find(|(_, burrow)| burrow.0 == hole).map(|(entity, _)| entity)
}
