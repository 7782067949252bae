//! Draws each seat's paw on the button that it is at, on any party game's board or ready page.

use std::time::Duration;

use bevy::ecs::system::SystemParam;

use super::{
    evening,
    rules::{Evening, EveningStage},
};
use crate::{
    board::{choice_key, is_choice_key},
    input::{Aims, LastDevice},
    prelude::*,
    round::party::{Paw, SEATS, SeatIndex},
    ui::{Focus, MultiplayerInput, Page, Places, Pointers, SeatFocus, Stirred},
};

/// A paw shows a press for this long.
const SLAP: Duration = Duration::from_millis(220);
/// A button that is at least this high has room for whole paws. A lower one shows only faces.
const ROOMY: f32 = 50.;
const DAZED: Color = Color::srgb(0.4, 0.35, 0.5);

pub fn plugin(app: &mut App) {
    app.init_resource::<Presses>().add_systems(
        Present,
        (
            note_presses.in_set(PresentSystems::Prepare),
            (send_paws_home, show_paws).chain().after(PresentSystems::Finish),
        ),
    );
}

/// Holds when each seat's device was last pressed.
#[derive(Resource, Default)]
pub struct Presses([Option<Duration>; SEATS]);

impl Presses {
    pub fn is_recent(&self, seat: SeatIndex, now: Duration) -> bool {
        self.0[seat].is_some_and(|then| now < then + SLAP)
    }
}

fn note_presses(
    mut stirrings: MessageReader<Stirred>,
    (mut presses, seats, time): (ResMut<Presses>, Seats, Res<Time<Real>>),
) {
    for seat in stirrings.read().filter_map(|stirred| seats.owner(stirred.device)) {
        presses.0[seat] = Some(time.elapsed());
    }
}

/// Returns where the rules have a seat's paw. On the ready page it starts on the middle button.
fn paw_of(seat: SeatIndex, evening: &Evening, page: &Page) -> Paw {
    match (evening.contest(), evening.stage()) {
        _ if !evening.line_up().is_taken(seat) => Paw::Hidden,
        (Some(contest), _) => contest.paw(seat),
        (None, EveningStage::Briefing(_)) if evening.line_up().is_person(seat) => {
            let choices: Vec<_> = page.buttons().filter(|(it, _)| is_choice_key(&it.key)).collect();
            let middle = choices.get(choices.len().saturating_sub(1) / 2);
            let number = middle.and_then(|(it, _)| it.key.split(' ').next_back()?.parse().ok());
            number.map_or(Paw::Hidden, Paw::Free)
        }
        _ => Paw::Hidden,
    }
}

/// Whenever the rules give a paw a new place to set out from, its seat's focus goes there.
fn send_paws_home(
    (session, page, multiplayer): (Res<Session>, Res<Page>, Res<MultiplayerInput>),
    (mut focus, mut seat_focus): (ResMut<Focus>, ResMut<SeatFocus>),
    mut homes: Local<[Option<(String, u16)>; SEATS]>,
) {
    let Some(evening) = evening(&session) else { return };
    for seat in 0..SEATS {
        let Paw::Free(home) = paw_of(seat, evening, &page) else {
            homes[seat] = None;
            continue;
        };
        let (key, now) = (choice_key(home), Some((page.key.clone(), home)));
        if std::mem::replace(&mut homes[seat], now.clone()) != now {
            let is_stepped_to = page.button(&key).is_some_and(|(_, button)| button.aim.is_none());
            let is_the_one_focus = !multiplayer.at_once && evening.line_up().is_person(seat);
            if is_stepped_to && is_the_one_focus && evening.contest().is_some() {
                focus.move_to(&key);
            }
            seat_focus[seat] = key;
        }
    }
}

/// Finds the button that a person is pointing their paw at.
#[derive(SystemParam)]
struct Pointing<'w> {
    seats: Seats<'w>,
    page: Res<'w, Page>,
    aims: Res<'w, Aims>,
    last_device: Res<'w, LastDevice>,
    pointers: Res<'w, Pointers>,
    focus: Res<'w, Focus>,
    seat_focus: Res<'w, SeatFocus>,
    multiplayer: Res<'w, MultiplayerInput>,
}

impl Pointing<'_> {
    fn key(&self, seat: SeatIndex) -> &str {
        let own = self.seats.devices[seat].filter(|_| !self.seats.is_shared());
        let device = own.unwrap_or(self.last_device.0);
        let (aim, is_pad) = (self.aims.of(device), matches!(device, Device::Pad(_)));
        let mut buttons = self.page.buttons().map(|(item, button)| (item.key.as_str(), button));
        let pointed = match (device, self.multiplayer.at_once) {
            _ if !self.seats.line_up.is_person(seat) => None,
            (Device::Mouse | Device::Touch, _) => {
                buttons.find(|(key, _)| self.pointers.is_over(key))
            }
            (_, true) => {
                buttons.find(|(_, it)| it.aim == Some(aim) && (is_pad || aim != IVec2::ZERO))
            }
            // A hole has a key of its own, which does not move the focus.
            (_, false) => {
                buttons.find(|(key, it)| self.focus.is_on(key) && (is_pad || it.aim.is_none()))
            }
        };
        let pointed = pointed.map(|(key, _)| key);
        pointed.filter(|key| is_choice_key(key)).unwrap_or(&self.seat_focus[seat])
    }
}

/// Marks a seat's paw, and holds all that its picture was made from.
#[derive(Component, Clone, Copy, PartialEq)]
struct ShownPaw {
    seat: SeatIndex,
    button: Entity,
    paw: Paw,
    is_down: bool,
    is_roomy: bool,
    /// This is the paw's place among those on its button, and how many those are.
    crowd: (usize, usize),
}

fn show_paws(
    (session, pointing, places, theme): (Res<Session>, Pointing, Places, Res<Theme>),
    (presses, time): (Res<Presses>, Res<Time<Real>>),
    shown: Query<(Entity, &ShownPaw)>,
    mut commands: Commands,
) {
    let Some(evening) = evening(&session) else { return };
    let at = |seat| {
        let paw = paw_of(seat, evening, &pointing.page);
        let button = match paw {
            Paw::Hidden => None,
            Paw::Free(_) => pointing.page.entity(pointing.key(seat)),
            Paw::Placed(place) | Paw::Dazed(place) => pointing.page.entity(&choice_key(place)),
        };
        Some((seat, paw, button?))
    };
    let all: Vec<_> = (0..SEATS).filter_map(at).collect();
    let mut wanted: Vec<_> = (all.iter())
        .map(|&(seat, paw, button)| {
            let beside = all.iter().filter(|it| it.2 == button);
            ShownPaw {
                seat,
                button,
                paw,
                is_down: presses.is_recent(seat, time.elapsed()) || matches!(paw, Paw::Placed(_)),
                is_roomy: places.whole(button).size().min_element() / theme.scale >= ROOMY,
                crowd: (beside.clone().filter(|it| it.0 < seat).count(), beside.count()),
            }
        })
        .collect();
    for (entity, paw) in &shown {
        match wanted.iter().position(|it| it == paw) {
            Some(place) => _ = wanted.remove(place),
            None => commands.entity(entity).despawn(),
        }
    }
    for paw in wanted {
        let picture = draw(paw, &pointing.seats).silent().with((paw, GlobalZIndex(1)));
        commands.queue(picture.spawn_under(paw.button));
    }
}

fn draw(ShownPaw { seat, paw, is_down, is_roomy, crowd, .. }: ShownPaw, seats: &Seats) -> Widget {
    let face = seats.face(seat);
    if is_roomy {
        // Each paw has a corner of its own, where it hides neither the cat nor another paw.
        let is_left = seat % 2 == 0;
        let tint = if matches!(paw, Paw::Dazed(_)) { DAZED } else { face.colour.tint };
        let picture = sprite(seats.outfit(seat).paw).frame(is_down.into()).tint(tint);
        return picture.child(face.small().at(if is_left { -6. } else { 12. }, 11.)).style(
            |node| {
                (node.position_type, node.top) = (PositionType::Absolute, px(seat / 2 * 25 + 2));
                *(if is_left { &mut node.left } else { &mut node.right }) = px(1);
            },
        );
    }
    let lock = matches!(paw, Paw::Placed(_)).then(|| sprite(sprites::ICON_LOCK).at(8., -3.));
    let aside = (crowd.0 as f32 - (crowd.1 - 1) as f32 / 2.) * 12.;
    let marker = face.small().child(lock).at(0., if is_down { -1. } else { -4. });
    marker.nudge(aside - 7., 0.).style(|node| node.left = percent(50))
}
