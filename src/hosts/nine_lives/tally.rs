//! Animates each payment where it was won, a charm at a time. The next move never waits for that.

use std::f32::consts::PI;

use super::{
    rules::{Event, Gain, Payment, Run, Visit},
    run_of,
    words::{self, Entry},
};
use crate::{board::TallySpot, prelude::*, session::Watching, text};

const SECONDS_PER_STEP: f32 = 0.11;
/// A charm's jump lasts as long as this many steps.
const JUMP_LENGTH: f32 = 2.5;
/// The total stays for this many seconds. Against the clock it goes sooner, to clear its hole.
const TOTAL_STAYS: [f32; 2] = [1.1, 0.5];

pub fn plugin(app: &mut App) {
    app.init_resource::<Tally>()
        .add_systems(Update, advance)
        .add_systems(Respond, note_press.before(RoundSystems::Input))
        .add_systems(Present, (begin, show_step).chain().in_set(RoundSystems::Show));
}

/// The animation of the last payment. Step 0 is the bare success, each firing is one more step, and
/// the total is the last.
#[derive(Resource, Default)]
pub struct Tally {
    /// The payment that is being added up, which is `None` once its total is on show.
    payment: Option<Payment>,
    /// The charms in these places jump, one to a step.
    places: Vec<usize>,
    /// Counts the steps so far, with the fraction of the next.
    progress: f32,
    step_on_show: Option<usize>,
    sign: Option<Entity>,
    /// This is the place of the last press on the canvas. A replay has none.
    pressed_at: Option<Vec2>,
}

/// Marks the sign that shows a step of the tally.
#[derive(Component)]
pub struct TallySign;

impl Tally {
    fn step(&self) -> usize {
        self.progress as usize
    }

    /// Returns the height of a charm's jump, from 0 to 1.
    pub fn jump(&self, place: usize) -> f32 {
        let Some(turn) = self.places.iter().position(|&it| it == place) else { return 0. };
        (((self.progress - turn as f32 - 1.) / JUMP_LENGTH).clamp(0., 1.) * PI).sin()
    }

    /// Returns what the charm in this place gave to the last payment, once the count has reached it.
    pub fn gain_at(&self, place: usize, visit: &Visit) -> Option<Gain> {
        let fired = if self.payment.is_some() { self.step() } else { usize::MAX };
        let mut firings = visit.purse.last_payment.as_ref()?.firings.iter().take(fired);
        firings.find(|firing| firing.place == place).map(|firing| firing.gain)
    }

    /// Returns the room's sweets, without a payment that is still being counted.
    pub fn sweets_shown(&self, visit: &Visit) -> i64 {
        (visit.purse.sweets - self.payment.as_ref().map_or(0, Payment::total)).max(0)
    }
}

fn note_press(mut presses: MessageReader<Pressed>, mut tally: ResMut<Tally>, effects: Effects) {
    if let Some(press) = presses.read().last() {
        tally.pressed_at = Some(effects.place_of(press.entity));
    }
}

fn advance(mut tally: ResMut<Tally>, time: Res<Time>, mut activity: ResMut<Activity>) {
    if tally.payment.is_some() || !tally.places.is_empty() {
        activity.wake();
        tally.progress += time.delta_secs() / SECONDS_PER_STEP;
        if tally.progress > tally.places.len() as f32 + 1. + JUMP_LENGTH {
            tally.places.clear();
        }
    }
}

fn begin(
    mut events: MessageReader<Happened<Event>>,
    (mut tally, session): (ResMut<Tally>, Res<Session>),
    mut feedback: Feedback,
) {
    for event in events.read() {
        let Some(visit) = run_of(&session).and_then(Run::visit) else { continue };
        (tally.payment, tally.places) = match &**event {
            Event::Paid(payment) => {
                // Against the clock, speech must keep to where the cats are.
                if !visit.door.rooms.timed {
                    feedback.say(text::sentences([in_words(payment, visit), so_far(visit).text]));
                }
                (Some(payment.clone()), payment.firings.iter().map(|it| it.place).collect())
            }
            &Event::Forgiven(place) => (None, vec![place]),
            Event::Entered | Event::Left => (None, Vec::new()),
            _ => continue,
        };
        (tally.progress, tally.step_on_show) = (0., None);
    }
}

fn show_step(
    (mut tally, session): (ResMut<Tally>, Res<Session>),
    (spots, watching): (Query<Entity, With<TallySpot>>, Option<Res<Watching>>),
    (mut effects, mut feedback): (Effects, Feedback),
    mut commands: Commands,
) {
    let Some(visit) = run_of(&session).and_then(Run::visit) else { return };
    let Some(payment) = tally.payment.clone() else { return };
    // With no charm there is nothing to add up.
    let step = if payment.firings.is_empty() { 1 } else { tally.step() };
    if tally.step_on_show.replace(step) == Some(step) {
        return;
    }
    let is_timed = visit.door.rooms.timed;
    let pressed_at = tally.pressed_at.filter(|_| watching.is_none());
    // Against the clock the sign keeps to its own hole, where no cat can be next.
    let above = pressed_at.map(|place| place + Vec2::Y * if is_timed { 0. } else { 24. });
    let spot = spots.iter().next().map(|spot| effects.place_of(spot));
    let at = spot.or(above).unwrap_or(effects.middle());
    let is_total = step > payment.firings.len();
    let sign = if is_total {
        tally.payment = None;
        total(&payment, visit.door.target, at, &mut effects, &mut feedback)
    } else {
        if step > 0 {
            feedback.play(Sound { rate: 0.8 + step as f64 / 5., ..Sound::new(sounds::CHARM) });
        }
        product(&payment.after(step))
    };
    let sign = effects.sign(at, sign.with(TallySign), TOTAL_STAYS[usize::from(is_timed)]);
    if let Some(last) = tally.sign.replace(sign) {
        commands.entity(last).try_despawn();
    }
}

fn product(payment: &Payment) -> Widget {
    let figure = |value: String, ink| words(value, TextStyle::Heading).ink(ink).one_line();
    let times = t!("lives-gain-times", times = words::short(payment.multiplier));
    plaque()
        .pad(4., 2.)
        .children([figure(words::short(payment.sweets), Ink::Blue), figure(times.into(), Ink::Red)])
}

/// Returns a payment's sign. The nearer it comes to the target, the larger it looks and sounds.
fn total(
    payment: &Payment,
    target: i64,
    at: Vec2,
    effects: &mut Effects,
    feedback: &mut Feedback,
) -> Widget {
    let quarters = (4 * payment.total() / target).min(4) as u32;
    effects.sparks(at, 5 * quarters);
    let style = if quarters == 4 { TextStyle::Huge } else { TextStyle::Heading };
    if quarters >= 2 {
        feedback.sound(sounds::JACKPOT);
    }
    let total = t!("points-won", points = words::short(payment.total()));
    let ink = if payment.is_capped() { Ink::Orange } else { Ink::Yellow };
    plaque().pad(4., 2.).child(words(total, style).ink(ink).one_line())
}

pub fn so_far(visit: &Visit) -> Phrase {
    t!("lives-so-far", sweets = visit.purse.sweets, target = visit.door.target)
}

/// Says a payment in words, with the charms that fired.
pub fn in_words(payment: &Payment, visit: &Visit) -> String {
    let (sweets, multiplier, total) = (payment.sweets, payment.multiplier, payment.total());
    let names =
        payment.firings.iter().map(|it| Entry::charm(visit.hand.0[it.place].charm.id).name());
    let sum = match payment.is_capped() {
        true => t!("lives-sum-capped", sweets = sweets, multiplier = multiplier, total = total),
        false => t!("lives-sum", sweets = sweets, multiplier = multiplier, total = total),
    };
    text::list(names.chain([sum.text]))
}
