//! Above a room: the target as it fills, the charms as they fire, and the way out.

use super::{
    ID, hand,
    lessons::Lessons,
    rules::{Event, Move, Purchase, Run, RunStage, Visit},
    run_of, stairs,
    tally::{self, Tally},
    words::{self, Entry},
};
use crate::{
    input::action::LEAVE,
    prelude::*,
    screens::host_views::{AddHostView, HostView},
    session::host_move,
    ui::{InputGuard, Prompts},
};

pub fn plugin(app: &mut App) {
    app.add_host_view(ID, HostView::Hud, hud)
        .add_systems(Present, answer_events.in_set(RoundSystems::Show));
}

fn answer_events(
    mut events: MessageReader<Happened<Event>>,
    (session, lessons): (Res<Session>, Lessons),
    mut feedback: Feedback,
    mut commands: Commands,
) {
    for event in events.read() {
        let Some((run, visit)) = run_of(&session).and_then(|run| Some((run, run.visit()?))) else {
            continue;
        };
        match &**event {
            Event::Forgiven(_) => _ = feedback.say(t!("lives-forgiven")),
            Event::TargetMet => _ = feedback.sound(sounds::TARGET).say(t!("lives-target-met")),
            Event::FishEarned if lessons.shows_fish(run) => {
                feedback.sound(sounds::FISH);
                // Against the clock, speech must keep to where the cats are.
                if !visit.door.rooms.timed {
                    feedback.say(t!("lives-fish-earned"));
                }
            }
            Event::PhaseBegun => _ = feedback.sound(sounds::BOSS).say(phase(visit)),
            Event::Left => {
                feedback.sound(match (run.stage(), visit.is_passed()) {
                    (RunStage::Lamp, _) => sounds::LAMP,
                    (_, true) => sounds::WIN,
                    (_, false) => sounds::LIFE,
                });
                commands.run_system_cached(InputGuard::raise);
            }
            Event::Bought(Purchase::Gilding(_)) => _ = feedback.sound(sounds::GILD),
            Event::Bought(Purchase::Life) => {
                let lives = named_value(&t!("lives"), &run.lives().to_string());
                feedback.sound(sounds::FISH).say(lives);
            }
            Event::Bought(Purchase::NewOffer) => {
                let RunStage::Offer(charms) = run.stage() else { continue };
                let names = charms.iter().map(|charm| Entry::charm(charm.id).name());
                feedback.sound(sounds::FISH).say(crate::text::list(names));
            }
            Event::Entered | Event::Paid(_) | Event::FishEarned => {}
        }
    }
}

fn phase(visit: &Visit) -> Phrase {
    let (phase, phases) = visit.phase();
    t!("lives-phase", phase = phase, phases = phases)
}

fn hud(
    (session, tally, lessons): (Res<Session>, Res<Tally>, Lessons),
    (theme, prompts): (Res<Theme>, Prompts),
    screen_phase: Option<Res<State<Phase>>>,
) -> Widget {
    let in_room = run_of(&session).filter(|_| session.round().part().is_some());
    let Some((run, visit)) = in_room.zip(in_room.and_then(Run::visit)) else { return row() };
    let shows_fish = lessons.shows_fish(run);
    let counts =
        column().gap(0.).child(stairs::lives(run)).child(shows_fish.then(|| stairs::fish(run)));
    let state = plaque().pad(4., 1.).gap(5.).children([gauge(visit, &tally, shows_fish), counts]);

    let charms =
        visit.hand.0.iter().zip(run.statuses()).enumerate().map(|(place, (&held, status))| {
            let gain = tally.gain_at(place, visit).map(words::gain);
            let (gain, ink) =
                gain.map_or(("\u{a0}".into(), Ink::Bone), |(gain, ink)| (gain.text, ink));
            let lift = if theme.reduced_motion { 0. } else { 4. * tally.jump(place) };
            column()
                .gap(0.)
                .style(|node| node.min_width = px(20))
                .says(hand::in_full(held, status))
                .children([
                    hand::picture(held, Some(status)).nudge(0., -lift),
                    words(gain, TextStyle::Stamp).ink(ink).one_line(),
                ])
        });
    let charms = (!visit.hand.0.is_empty()).then(|| plaque().pad(2., 1.).gap(0.).children(charms));
    let last_payment = visit.purse.last_payment.as_ref().map(|payment| {
        let unseen = Widget::default().style(|node| node.position_type = PositionType::Absolute);
        unseen.key("sum").says(tally::in_words(payment, visit))
    });
    let is_running = screen_phase.is_some_and(|phase| **phase == Phase::Running);
    let leave = run
        .climb()
        .has_fish()
        .then(|| leave_button(is_running && run.can_leave_now(), visit, &prompts));
    row().gap(2.).wrapping().child(state).child(charms).child(last_payment).child(leave)
}

/// Returns the room's bar, which fills up to the target, and then again for each fish.
fn gauge(visit: &Visit, tally: &Tally, shows_fish: bool) -> Widget {
    let (sweets, target) = (tally.sweets_shown(visit), visit.door.target);
    let steps: Vec<_> =
        [0, target].into_iter().chain(visit.fish_thresholds().filter(|_| shows_fish)).collect();
    let next = steps.iter().position(|&step| step > sweets).unwrap_or(steps.len() - 1);
    let (from, to) = (steps[next - 1], steps[next]);
    let is_fishing = next > 1 && sweets < to;
    let mark = match (sweets >= target, visit.door.is_boss) {
        _ if is_fishing => sprite(sprites::ICON_FISH),
        (true, _) => sprite(sprites::ICON_CHECK),
        (_, true) => Entry::of(visit.door).small_picture(),
        _ => sprite(sprites::ICON_TARGET),
    };
    let phases = visit.door.has_phases().then(|| {
        let (phase, phases) = visit.phase();
        words(t!("lives-count", sweets = phase, target = phases), TextStyle::Stamp).one_line()
    });
    let count = t!("lives-count", sweets = words::short(sweets), target = words::short(to));
    let ink = if sweets >= target { Ink::Green } else { Ink::Bone };
    let level = column().gap(2.).children([
        words(count, TextStyle::Figure).ink(ink).one_line(),
        bar(56., (sweets - from) as f32 / (to - from) as f32, false),
    ]);
    let next_fish = visit.next_fish_at().filter(|_| shows_fish && visit.is_passed());
    let said = [
        Some(tally::so_far(visit)),
        next_fish.map(|sweets| t!("lives-next-fish", sweets = sweets)),
        visit.door.has_phases().then(|| phase(visit)),
    ];
    let mark = column().gap(0.).child(mark).child(phases);
    row().key("target").children([mark, level]).says(crate::text::list(said.into_iter().flatten()))
}

/// Returns Leave now. It keeps its space while it cannot be pressed, so that the board never moves.
fn leave_button(can_leave: bool, visit: &Visit, prompts: &Prompts) -> Widget {
    let label = t!("lives-leave-now");
    let face = [
        prompts.glyph_in_hand(&LEAVE).unwrap_or(sprite(sprites::ICON_LEAVE)),
        text(&*label).one_line(),
    ];
    let button = match can_leave {
        true => framed(sprites::BUTTON)
            .pressable(label.id, label)
            .skin(if visit.is_passed() { Skin::Primary } else { Skin::Plain })
            .detail(t!("lives-leave-cost", lives = visit.cost()))
            .shortcut(&LEAVE)
            .on_press(host_move(Move::LeaveNow)),
        false => row().key("room to leave").with(Visibility::Hidden).silent(),
    };
    let cost = (can_leave && visit.cost() > 0).then(|| {
        row()
            .gap(1.)
            .children([text(format!("-{}", visit.cost())).one_line(), sprite(sprites::ICON_HEART)])
    });
    button.pad(5., 3.).children(face).child(cost)
}
