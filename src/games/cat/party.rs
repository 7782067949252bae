//! The scramble's board: the same patch, with a paw for each seat.

use super::{
    animation, input, report,
    rules::{
        Hole, Visitor,
        scramble::{Choice, Event, MODE, Scramble},
    },
    scene::{self, Burrow, HasVisitors, burrow_of},
    sound,
};
use crate::{
    board::Rumble,
    catalogue::PartyInfo,
    input::{Aims, action::CONFIRM},
    prelude::*,
    round::{
        Board, Millis,
        party::{PartyMove, SeatIndex},
    },
    stage::Particle,
    ui::{InputGuard, MultiplayerInput, Picture, PromptPart::*},
};

pub const INFO: PartyInfo = PartyInfo {
    mode: &MODE,
    title: || t!("scramble-title"),
    blurb: || t!("scramble-blurb"),
    diagram: sprites::HOW_SCRAMBLE,
    help: || t!("scramble-help"),
    picture: sprites::MODE_PARTY_SCRAMBLE,
    controls,
    is_at_once: true,
};

const PLAYING: Playing = Playing::On(Board::Party(MODE.id));
const DAZED: Color = Color::srgb(0.4, 0.35, 0.5);

pub fn plugin(app: &mut App) {
    let spawn = (scene::spawn_cats::<Scramble>, scene::label_holes);
    let show = (animation::pose_cats::<Scramble>, (answer_swipes, place_paws).chain(), show_heat);
    app.register_rules::<Scramble>()
        .add_systems(OnEnter(PLAYING), (spawn_patch, scene::raise_moon))
        .add_systems(Respond, swipe.in_set(RoundSystems::Input).run_if(in_state(PLAYING)))
        .add_systems(
            Present,
            (spawn.in_set(RoundSystems::Spawn), show.in_set(RoundSystems::Show))
                .run_if(in_state(PLAYING)),
        );
}

impl HasVisitors for Scramble {
    fn clock(&self) -> Millis {
        self.now()
    }

    fn visitors_now(&self) -> Vec<Visitor> {
        self.cat().into_iter().collect()
    }
}

#[derive(Component)]
struct Paw {
    seat: SeatIndex,
    swiped: Hole,
}

#[derive(Component)]
struct CatsLeft;

/// Asks the next person to take the device.
#[derive(Component)]
struct Handover;

#[derive(Component)]
struct NextUp;

#[derive(Component)]
struct GoButton;

fn controls(device: Device) -> Vec<PromptPart> {
    match device {
        Device::Pad(_) => {
            vec![Show(sprites::PAD_STICK, t!("scramble-aim")), Say(t!("party-and")), Do(&CONFIRM)]
        }
        Device::Keyboard => [0, 1, 2].map(|hole| Do(input::ACTIONS[hole])).into(),
        Device::Keypad => vec![Say(t!("scramble-keypad"))],
        _ => vec![Point],
    }
}

fn spawn_patch(mut board: BoardSpawner, seats: Seats) {
    let count = words("", TextStyle::Stamp).ink(Ink::Yellow).one_line().with(CatsLeft);
    let go = blank_button("go", t!("scramble-go"))
        .skin(Skin::Primary)
        .shortcut(&CONFIRM)
        .with(GoButton)
        .style(|node| (node.min_width, node.min_height) = (px(72), px(board.theme.thumb_sized())))
        .child(text(t!("scramble-go")).one_line());
    let handover = panel().children([text("").ink(Ink::Yellow).with(NextUp), go]);
    let handover = row().covering().with((Handover, ZIndex(1))).child(handover);
    // Each paw has a corner of its own, where it hides neither the cat nor another paw.
    let paws = seats.line_up.taken().map(|seat| {
        let badge = badge(seat).at(if seat % 2 == 0 { -5. } else { 10. }, 9.);
        let paw = sprite(seats.outfit(seat).paw).child(badge).silent().style(|node| {
            (node.position_type, node.top) = (PositionType::Absolute, px(seat / 2 * 21));
            *(if seat % 2 == 0 { &mut node.left } else { &mut node.right }) = px(3);
        });
        paw.with(Paw { seat, swiped: Hole::ALL[Hole::ALL.len() / 2] })
    });
    let holes = scene::holes(plaque().pad(4., 1.).child(count), false, &board.theme);
    // The handover comes first, since a pointer presses the first button that it is over.
    board.spawn(column().gap(0.).child(handover).child(holes).children(paws));
}

fn swipe(
    mut presses: MessageReader<Pressed>,
    (burrows, go): (Query<&Burrow>, Query<(), With<GoButton>>),
    (scramble, seats): (Res<Current<Scramble>>, Seats),
    mut moves: Moves<Scramble>,
) {
    for &press @ Pressed { entity, device } in presses.read() {
        let swipe = burrows.get(entity).ok().map(|burrow| Choice::Swipe(burrow.0));
        let choice = swipe.or(go.contains(entity).then_some(Choice::Go));
        if let Some((seat, choice)) = seats.mover(device, &**scramble).zip(choice) {
            moves.make(PartyMove::Choose(seat, choice), press);
        }
    }
}

fn answer_swipes(
    mut events: MessageReader<Happened<Event>>,
    (burrows, mut paws): (Query<(Entity, &Burrow)>, Query<&mut Paw>),
    seats: Seats,
    (mut feedback, mut effects): (Feedback, Effects),
    mut commands: Commands,
) {
    for event in events.read() {
        if let Event::Tagged(seat, hole) | Event::Missed(seat, hole) = **event {
            paws.iter_mut().filter(|paw| paw.seat == seat).for_each(|mut paw| paw.swiped = hole);
        }
        let place = |hole| burrow_of(hole, &burrows).map_or(Vec2::ZERO, |it| effects.place_of(it));
        match **event {
            Event::Appeared(hole) => {
                feedback.play(sound::call_from(hole, sounds::APPEAR)).call_out(report::place(hole));
            }
            Event::Tagged(seat, hole) => {
                let at = place(hole);
                effects.puff(at, sprites::SWIPE);
                effects.sparks(at, 4);
                // Each seat has a note of its own.
                let note =
                    Sound { rate: 1. + seat as f64 / 8., ..sound::from(hole, sounds::CATCH) };
                feedback.play(note).rumble_in(seats.devices[seat], Rumble::Tap);
            }
            Event::Missed(_, hole) => {
                effects.puff(place(hole), sprites::DUST);
                feedback.play(sound::from(hole, sounds::MISS));
            }
            Event::Quickest(seat, hole) => {
                let rise =
                    Particle { from: place(hole), velocity: Vec2::Y * 40., life: 0.7, ..default() };
                let star = children![Art::new(sprites::ICON_STAR).at(13., 0., 0.)];
                effects.throw(rise, (Art::new(sprites::SEAT_BADGE).frame(seat), star));
            }
            Event::Passed(seat) => {
                feedback.sound(sounds::READY).say(t!("party-turn", seat = seats.title(seat).text));
                // The last player's swipes must not start the next player's turn.
                commands.run_system_cached(InputGuard::raise);
            }
        }
    }
}

/// A paw is where its owner is aiming, or else where it last swiped.
fn place_paws(
    mut paws: Query<(Entity, &Paw, &ChildOf, &mut Picture, &mut Node)>,
    burrows: Query<(Entity, &Burrow)>,
    (scramble, seats): (Res<Current<Scramble>>, Seats),
    (aims, multiplayer): (Res<Aims>, Res<MultiplayerInput>),
    mut commands: Commands,
) {
    for (entity, paw, on, mut picture, mut node) in &mut paws {
        let aim = seats.devices[paw.seat].filter(|_| multiplayer.at_once).and_then(|device| {
            let aim = aims.of(device);
            (matches!(device, Device::Pad(_)) || aim != IVec2::ZERO).then_some(aim)
        });
        let aimed = Hole::ALL.into_iter().find(|&hole| Some(input::direction(hole)) == aim);
        let burrow = burrow_of(aimed.unwrap_or(paw.swiped), &burrows);
        if let Some(burrow) = burrow.filter(|&burrow| burrow != on.parent()) {
            commands.entity(entity).insert(ChildOf(burrow));
        }
        display(&mut node, scramble.heat().contains(&paw.seat));
        picture.frame = scramble.tagged_by().any(|seat| seat == paw.seat).into();
        picture.tint = if scramble.is_dazed(paw.seat) { DAZED } else { Color::WHITE };
    }
}

fn show_heat(
    mut count: Single<&mut Caption, With<CatsLeft>>,
    mut next_up: Single<&mut Caption, (With<NextUp>, Without<CatsLeft>)>,
    mut handover: Single<&mut Node, With<Handover>>,
    (scramble, seats): (Res<Current<Scramble>>, Seats),
) {
    let left = if scramble.heat().is_empty() { 0 } else { scramble.cats_left() };
    count.text = t!("scramble-cats-left", count = left).into();
    display(&mut handover, scramble.awaited().is_some());
    if let Some(seat) = scramble.awaited() {
        next_up.text = t!("scramble-handover", name = seats.name(seat)).into();
    }
}
