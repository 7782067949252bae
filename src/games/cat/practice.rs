//! The practice cats of the ready page. Each waits while the ghostly paw shows how to catch it.

use super::{
    input,
    push::Pushed,
    report,
    rules::{Hole, Kind},
    sound,
};
use crate::{
    board::GhostPaw,
    input::{
        Bindings, InputEvent, InputQueue,
        action::{CONFIRM, DIRECTIONS},
    },
    prelude::*,
    ui::Page,
};

/// No button lies to the left of Start or below it, so aiming at these leaves the focus there.
const HOLES: [Hole; 3] = [Hole::ALL[3], Hole::ALL[7], Hole::ALL[6]];
const CELL: Vec2 = Vec2::new(32., 19.);
const PATCH: &str = "practice cat";

/// Counts the practice cats that have been caught since the page opened.
#[derive(Resource, Default)]
pub struct Practice(usize);

impl Practice {
    fn waiting(&self) -> Option<Hole> {
        HOLES.get(self.0).copied()
    }
}

pub fn start_afresh(mut practice: ResMut<Practice>) {
    practice.0 = 0;
}

pub fn demo(practice: Res<Practice>, paw: GhostPaw, aids: Res<Aids>) -> Option<Widget> {
    let cat = practice.waiting()?;
    let corner = |hole: Hole| Vec2::new(hole.column() as f32, hole.row() as f32) * CELL;
    let on = |hole, picture: SpriteId, y: f32| {
        let corner = corner(hole) + Vec2::new((CELL.x - picture.size().x) / 2., y);
        sprite(picture).at(corner.x.floor(), corner.y)
    };
    let pointing = paw.family().is_none().then(|| paw.pressing(corner(cat) + Vec2::new(24., 12.)));
    let patch = Widget::default()
        .size(CELL.x * 3., CELL.y * 3.)
        .children(Hole::ALL.map(|hole| on(hole, sprites::DEMO_HOLE, 8.)))
        .children(HOLES[..practice.0].iter().map(|&hole| on(hole, sprites::ICON_STAR, 3.)))
        .child(on(cat, sprites::DEMO_CAT, -1.))
        .child(pointing)
        .pressable(PATCH, t!("cat-practice", place = report::place(cat).text))
        .detail(report::name(Kind::Cat))
        .game_move()
        .shortcut(input::action(cat))
        .on_press(run(catch));
    let actions = match paw.family() {
        Some(Family::Pad) => {
            let ways = DIRECTIONS.iter().filter(|(_, way)| way.dot(input::direction(cat)) > 0);
            let confirm = (!aids.swipes_by_pushing()).then_some(&CONFIRM);
            ways.map(|(action, _)| *action).chain(confirm).collect()
        }
        _ => vec![input::action(cat)],
    };
    let device = paw.playing(actions.into_iter().filter_map(|action| paw.control(action)));
    Some(row().gap(14.).children([patch, device]))
}

/// Catches the practice cat as a pad does on the board. That press must not also press Start.
pub fn catch_by_pad(
    (practice, page): (Res<Practice>, Res<Page>),
    (aids, settings): (Res<Aids>, Res<ActiveSettings>),
    (mut pushes, mut inputs): (MessageReader<Pushed>, ResMut<InputQueue>),
    mut commands: Commands,
) {
    let Some(cat) = practice.waiting().filter(|_| page.button(PATCH).is_some()) else { return };
    let is_pushed = pushes.read().any(|push| push.hole == cat) && aids.swipes_by_pushing();
    let (bindings, before) = (Bindings(&settings), inputs.len());
    inputs.retain(|input| match (input.device, &input.event) {
        (Device::Pad(_), InputEvent::Press(press)) => {
            let is_confirm =
                bindings.of(&CONFIRM, Family::Pad).contains(&bindings.swapped(press.control));
            !(is_confirm && press.aim == Some(input::direction(cat)))
        }
        _ => true,
    });
    if is_pushed || inputs.len() < before {
        commands.run_system_cached(catch);
    }
}

fn catch(mut practice: ResMut<Practice>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(practice.waiting().map(|hole| sound::from(hole, sounds::CATCH)));
    practice.0 = HOLES.len().min(practice.0 + 1);
}
