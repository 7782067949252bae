//! Above a room: the target as it fills, and the charms as they fire.

use std::f32::consts::PI;

use super::{
    ID,
    rules::{Event, Payment, Run, Visit},
    run_of, stairs,
    words::{self, Entry},
};
use crate::{
    board::ScoreDisplay,
    prelude::*,
    screens::host_views::{AddHostView, HostView},
    text,
};

const SECONDS_PER_FIRING: f32 = 0.09;
/// A charm's jump lasts as long as this many firings.
const JUMP_LENGTH: f32 = 2.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Volley>()
        .add_host_view(ID, HostView::Hud, hud)
        .add_systems(Update, fire_charms)
        .add_systems(Present, answer_events.in_set(RoundSystems::Show));
}

/// The charms of the last payment, firing one by one. The next payment cuts it short.
#[derive(Resource, Default)]
struct Volley {
    places: Vec<usize>,
    /// Counts the firings so far, with the fraction of the next.
    progress: f32,
}

impl Volley {
    fn fired(&self) -> usize {
        self.progress as usize
    }

    fn jump(&self, place: usize) -> f32 {
        let Some(turn) = self.places.iter().position(|&it| it == place) else { return 0. };
        (((self.progress - turn as f32 - 1.) / JUMP_LENGTH).clamp(0., 1.) * PI).sin()
    }
}

fn fire_charms(
    mut volley: ResMut<Volley>,
    (time, mut activity): (Res<Time>, ResMut<Activity>),
    mut feedback: Feedback,
) {
    if volley.places.is_empty() {
        return;
    }
    activity.wake();
    let before = volley.fired();
    volley.progress += time.delta_secs() / SECONDS_PER_FIRING;
    if before < volley.fired().min(volley.places.len()) {
        feedback.play(Sound { rate: 1. + before as f64 / 5., ..Sound::new(sounds::CHARM) });
    }
    if volley.progress > volley.places.len() as f32 + JUMP_LENGTH {
        *volley = default();
    }
}

fn answer_events(
    mut events: MessageReader<Happened<Event>>,
    (mut volley, session): (ResMut<Volley>, Res<Session>),
    mut feedback: Feedback,
) {
    for event in events.read() {
        let Some(visit) = run_of(&session).and_then(Run::visit) else { continue };
        match &**event {
            Event::Paid(payment) => {
                let places = payment.firings.iter().map(|firing| firing.place).collect();
                *volley = Volley { places, progress: 0. };
                // Against the clock, speech must keep to where the cats are.
                if !visit.door.rooms.timed {
                    feedback.say(text::sentences([&sum(payment, visit), &*so_far(visit)]));
                }
            }
            &Event::Forgiven(place) => {
                *volley = Volley { places: vec![place], progress: 0. };
                feedback.say(t!("lives-forgiven"));
            }
            Event::TargetMet => _ = feedback.sound(sounds::TARGET).say(t!("lives-target-met")),
            Event::Left => {
                _ = feedback.sound(if visit.is_passed() { sounds::WIN } else { sounds::LIFE })
            }
            Event::Entered => *volley = default(),
        }
    }
}

fn so_far(visit: &Visit) -> text::Phrase {
    t!("lives-so-far", sweets = visit.purse.sweets, target = visit.door.target)
}

/// Says a payment in words, with the charms that fired.
fn sum(payment: &Payment, visit: &Visit) -> String {
    let Payment { sweets, multiplier, .. } = *payment;
    let names =
        payment.firings.iter().map(|it| Entry::charm(visit.hand.0[it.place].charm.id).name());
    let sum = t!("lives-sum", sweets = sweets, multiplier = multiplier, total = payment.total());
    text::list(names.chain([sum.text]))
}

fn hud(session: Res<Session>, volley: Res<Volley>, theme: Res<Theme>) -> Widget {
    let in_room = run_of(&session).filter(|_| session.round().part().is_some());
    let Some((run, visit)) = in_room.zip(in_room.and_then(Run::visit)) else { return row() };
    let (sweets, target) = (visit.purse.sweets, visit.door.target);
    let ink = if visit.is_passed() { Ink::Green } else { Ink::Bone };
    let count = t!("lives-count", sweets = sweets, target = target);
    let mark = match (visit.is_passed(), visit.door.is_boss) {
        (true, _) => sprite(sprites::ICON_CHECK),
        (_, true) => Entry::of(visit.door).small_picture(),
        _ => sprite(sprites::ICON_TARGET),
    };
    let gauge = column().gap(2.).children([
        words(count, TextStyle::Figure).ink(ink).one_line(),
        bar(56., sweets as f32 / target as f32, false),
    ]);
    let gauge = row().key("target").children([mark, gauge]).says(so_far(visit)).with(ScoreDisplay);

    let payment = visit.purse.last_payment.as_ref();
    let fired = if volley.places.is_empty() { usize::MAX } else { volley.fired() };
    let charms = visit.hand.0.iter().enumerate().map(|(place, held)| {
        let mut firings = payment.iter().flat_map(|payment| payment.firings.iter().take(fired));
        let gain = firings.find(|firing| firing.place == place).map(|it| words::gain(it.gain));
        let (gain, ink) = gain.map_or(("\u{a0}".into(), Ink::Bone), |(gain, ink)| (gain.text, ink));
        let lift = if theme.reduced_motion { 0. } else { 4. * volley.jump(place) };
        let entry = Entry::charm(held.charm.id);
        column().gap(0.).style(|node| node.min_width = px(20)).says(entry.in_full()).children([
            entry.picture().nudge(0., -lift),
            words(gain, TextStyle::Stamp).ink(ink).one_line(),
        ])
    });
    let charms = (!visit.hand.0.is_empty()).then(|| plaque().pad(2., 1.).gap(0.).children(charms));
    let tile = plaque().key("sum").pad(4., 2.).gap(1.).style(|node| {
        node.flex_direction = FlexDirection::Column;
        (node.min_width, node.min_height) = (px(48), px(19));
    });
    let tile = match payment {
        Some(payment) => tile.children(adding_up(payment, fired)).says(sum(payment, visit)),
        None => tile.child(sprite(sprites::SWEET)).silent(),
    };
    let state = plaque().pad(4., 2.).gap(5.).children([gauge, stairs::lives(run)]);
    row().gap(2.).wrapping().child(state).child(charms).child(tile)
}

/// Shows the sweets times the multiplier, as they stand once so many charms have `fired`.
fn adding_up(payment: &Payment, fired: usize) -> [Widget; 2] {
    let so_far @ Payment { sweets, multiplier, .. } = payment.after(fired);
    let figure = |value: String, ink| words(value, TextStyle::Figure).ink(ink).one_line();
    let product = row().gap(2.).children([
        figure(sweets.to_string(), Ink::Blue),
        figure(t!("lives-gain-times", times = multiplier).into(), Ink::Red),
    ]);
    [product, figure(t!("lives-total", total = so_far.total()).into(), Ink::Yellow)]
}
