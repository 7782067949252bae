//! Hide and Seek: one seat is the cat, and the others look for it.

pub mod rules;
#[cfg(test)]
mod tests;

use super::{
    super::{
        report,
        rules::{Hole, Move},
        sound,
    },
    patch::{self, Patch},
};
use crate::{
    board::{AddPartyGame, Party, PartyFeedback, Rumble, count_sign, news_sign},
    catalogue::PartyInfo,
    input::action::CONFIRM,
    prelude::*,
    round::party::{Contest, PartyRules},
    ui::LastPresser,
};
use rules::{Event, FINDERS_SWEETS, HideAndSeek, Stage};

static INFO: PartyInfo = PartyInfo {
    mode: &rules::MODE,
    title: || t!("hide-title"),
    blurb: || t!("hide-blurb"),
    diagram: sprites::HOW_HIDE_AND_SEEK,
    help: || t!("hide-help"),
    picture: sprites::MODE_PARTY_HIDE_AND_SEEK,
    controls: patch::controls,
    practice: patch::practice,
    is_at_once: true,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<PickedHole>()
        .add_systems(OnEnter(Playing::Nothing), |mut picked: ResMut<PickedHole>| picked.0 = None)
        .add_party_game::<HideAndSeek, _, _>(&INFO, board, answer);
}

/// Holds the hole that a hider has picked while the others' eyes are closed. One more press hides
/// the cat there, which also takes the pointer or the focus off the hole.
#[derive(Resource, Default)]
struct PickedHole(Option<Hole>);

/// Says whether the others would see the hider's pick, by its pointer or on a shared device.
fn is_in_plain_sight(game: &HideAndSeek, party: &Party) -> bool {
    let (hider, line_up) = (game.hider(), party.line_up);
    let is_watched = line_up.is_person(hider) && line_up.people().count() > 1;
    let shows = party.is_shared() || party.devices[hider] == Some(Device::Mouse);
    game.stage() == Stage::Hiding && is_watched && shows
}

fn board(game: Res<Current<HideAndSeek>>, picked: Res<PickedHole>, patch: Patch) -> Widget {
    let needs_closed_eyes = is_in_plain_sight(&game, &patch.seats);
    let (news, ink, about) = news(&game, &patch.seats, needs_closed_eyes);
    let eyes = needs_closed_eyes.then(|| sprite(sprites::EYES_CLOSED).frame(patch.clock.every(2)));
    let turns = count_sign(t!("hide-turns-left", count = game.turns_left()));
    let sign = row().child(eyes).child(news_sign(news, ink, about, &patch.seats));
    let sign = sign.key("sign").style(|node| node.max_width = px(patch.theme.canvas.x - 6.));
    if let Some(hole) = picked.0.filter(|_| needs_closed_eyes) {
        let done = blank_button("hidden", t!("hide-done")).skin(Skin::Primary).shortcut(&CONFIRM);
        let done = done
            .choosing(Move(hole))
            .key("hidden")
            .first(true)
            .pad(10., 8.)
            .child(text(t!("hide-done")));
        return column().gap(8.).children([sign, done]);
    }
    let top = row().wrapping().child(sign).child((!patch.theme.is_narrow()).then_some(turns));
    patch.grid(top, |hole| {
        let sweets = game.sweets_at(hole)?;
        let shown = (0..sweets).map(|_| sprite(sprites::SWEET));
        let shown = plaque().key("sweets").pad(3., 2.).gap(1.).children(shown);
        let is_out = game.stage() == Stage::Out(hole);
        let cat = is_out.then(|| {
            let pose = game.finders().next().map_or(sprites::CAT_TAUNT, |_| sprites::CAT_CAUGHT);
            patch.standing(pose, patch.clock.every(1)).child(patch.collar(game.hider()))
        });
        // Every hole trembles in the suspense, so that none gives the cat away.
        let is_trembling = game.stage() == Stage::Suspense && !patch.theme.reduced_motion;
        let tremble = (game.party().waited() as usize / 70 + hole.index()) % 2;
        let button = (patch.hole(hole, cat))
            .child((!is_out).then(|| row().covering().nudge(0., 2.).child(shown)))
            .nudge(if is_trembling { tremble as f32 } else { 0. }, 0.)
            .detail(t!("party-sweets", sweets = sweets));
        Some(if needs_closed_eyes { button.on_press(run_with(pick_hole, hole)) } else { button })
    })
}

fn pick_hole(
    In(hole): In<Hole>,
    mut picked: ResMut<PickedHole>,
    (party, presser): (Res<Party>, Res<LastPresser>),
    mut feedback: Feedback,
) {
    if party.is_shared() || presser.seated() == Device::Mouse {
        picked.0 = Some(hole);
        feedback.sound(sounds::READY);
    }
}

/// Returns what is happening, its ink, and the seat that it is about.
fn news(
    game: &HideAndSeek,
    seats: &Seats,
    needs_closed_eyes: bool,
) -> (Phrase, Ink, Option<usize>) {
    let (hider, name) = (Some(game.hider()), seats.name(game.hider()));
    let seeker = seats.awaited(game).filter(|_| seats.line_up.shares_device);
    match (game.stage(), game.finders().next()) {
        (Stage::Hiding, _) if needs_closed_eyes => {
            (t!("hide-close-eyes", name = name), Ink::Yellow, hider)
        }
        (Stage::Hiding, _) => (t!("hide-hiding", name = name), Ink::Bone, hider),
        (Stage::Seeking | Stage::Suspense, _) => {
            (t!("hide-seek", name = name), Ink::Orange, seeker)
        }
        (Stage::Out(_), finder @ Some(_)) => (t!("hide-found", name = name), Ink::Green, finder),
        (Stage::Out(_), None) => (t!("hide-unfound", name = name), Ink::Yellow, hider),
    }
}

fn answer(
    mut events: MessageReader<Happened<Event>>,
    (game, mut picked): (Res<Current<HideAndSeek>>, ResMut<PickedHole>),
    mut feedback: PartyFeedback,
) {
    for event in events.read() {
        let (news, ..) = news(&game, &feedback.seats, is_in_plain_sight(&game, &feedback.seats));
        match **event {
            Event::Began(seat) => {
                feedback.sound(sounds::READY).say(news);
                feedback.shake(seat, Rumble::Tap);
            }
            Event::Hid => {
                picked.0 = None;
                feedback.sound(sounds::SNEAK).say(news);
                feedback.say_whose_turn(&**game);
            }
            Event::Covered(seat, hole) => {
                feedback.play(sound::from(hole, sounds::POUNCE));
                feedback.say_of(seat, report::place(hole));
                feedback.say_whose_turn(&**game);
            }
            Event::AllCovered => _ = feedback.sound(sounds::DRUMROLL),
            Event::CameOut { hole, is_found } => {
                let (call, sweets) = match is_found {
                    true => (sounds::FOUND, FINDERS_SWEETS),
                    false => (sounds::UNFOUND, game.hiders_haul()),
                };
                let at = feedback.place_of(Move(hole));
                feedback.effects.sparks(at, 14);
                feedback.effects.popup(
                    at + Vec2::Y * 12.,
                    t!("points-won", points = sweets),
                    Ink::Yellow,
                );
                feedback.play(sound::from(hole, call)).say(report::place(hole)).say(news);
                feedback.shake(game.hider(), if is_found { Rumble::Thud } else { Rumble::Tap });
                for seat in game.finders().chain([game.hider()]) {
                    feedback.say_of(seat, t!("points", points = game.points(seat)));
                }
            }
        }
    }
}
