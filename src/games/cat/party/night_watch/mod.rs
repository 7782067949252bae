//! Night Watch: everyone guards the patch together.

pub mod rules;
#[cfg(test)]
mod tests;

use super::{
    super::{
        report,
        rules::{Kind, Move},
        sound,
    },
    patch::{self, Patch},
};
use crate::{
    audio::ExtraVoices,
    board::{AddPartyGame, PartyFeedback, Rumble},
    catalogue::PartyInfo,
    prelude::*,
    round::party::{Contest, PartyRules},
};
use rules::{Breed, Event, NightWatch, Prowler};

static INFO: PartyInfo = PartyInfo {
    mode: &rules::MODE,
    title: || t!("watch-party-title"),
    blurb: || t!("watch-party-blurb"),
    diagram: sprites::HOW_NIGHT_WATCH,
    help: || t!("watch-party-help"),
    picture: sprites::MODE_PARTY_NIGHT_WATCH,
    controls: patch::controls,
    practice: patch::practice,
    is_at_once: true,
};

const GAUGE: f32 = 150.;

pub fn plugin(app: &mut App) {
    app.add_party_game::<NightWatch, _, _>(&INFO, board, answer);
}

fn board(watch: Res<Current<NightWatch>>, patch: Patch) -> Widget {
    patch.grid(gauge(&watch), |hole| {
        let prowler = watch.prowlers().iter().find(|it| it.visitor.hole == hole);
        Some(match prowler.filter(|_| !patch.count_in.is_on()) {
            None => patch.hole(hole, None),
            Some(prowler) => (patch.hole(hole, Some(cat(prowler, &watch, &patch))))
                .detail(name(prowler.breed, &patch.seats)),
        })
    })
}

fn cat(prowler: &Prowler, watch: &NightWatch, patch: &Patch) -> Widget {
    let dress = if prowler.breed == Breed::Fat { fatten } else { |pose| pose };
    let mark = match (prowler.breed, prowler.held_by) {
        _ if !prowler.visitor.is_up() => None,
        (Breed::Collared(seat), _) => Some(patch.collar(seat)),
        (Breed::Fat, held_by) => {
            // Two paw prints say that it takes two, and the first seat's face fills one.
            let print = || plaque().pad(1., 1.).child(sprite(sprites::ICON_HELPING));
            let first = held_by.map_or_else(print, |seat| patch.seats.face(seat).small());
            Some(row().gap(1.).at(8., 29.).children([first, print()]))
        }
        (Breed::Stray, _) => None,
    };
    patch.cat(&prowler.visitor, watch.party().now, dress).child(mark)
}

fn fatten(pose: SpriteId) -> SpriteId {
    match pose {
        sprites::CAT_TAUNT => sprites::FAT_TAUNT,
        sprites::CAT_CAUGHT => sprites::FAT_CAUGHT,
        _ => sprites::FAT_UP,
    }
}

/// Shows the cats caught as a bar, with each star at the count that wins it.
fn gauge(watch: &NightWatch) -> Widget {
    let (caught, all) = watch.caught();
    let star = |count: usize| {
        let star = sprite(sprites::PARTY_STAR).frame((caught >= count).into());
        star.at(GAUGE * count as f32 / all as f32 - 9., -7.)
    };
    let bar = bar(GAUGE, caught as f32 / all as f32, false);
    let bar = Widget::default().child(bar).children(watch.star_counts().map(star));
    let news = t!("watch-party-caught", caught = caught, cats = all);
    let news = crate::text::list([news, t!("party-stars", stars = watch.points(0))]);
    row().pad(0., 5.).child(bar).says(news)
}

fn name(breed: Breed, seats: &Seats) -> Phrase {
    match breed {
        Breed::Stray => report::name(Kind::Cat),
        Breed::Collared(seat) => t!("watch-party-collared", name = seats.title(seat)),
        Breed::Fat => t!("watch-party-fat"),
    }
}

fn answer(
    mut events: MessageReader<Happened<Event>>,
    (watch, mut voices): (Res<Current<NightWatch>>, ResMut<ExtraVoices>),
    mut feedback: PartyFeedback,
) {
    voices.0 = watch.points(0) as usize;
    for event in events.read() {
        match **event {
            Event::Appeared(hole, breed) => {
                let call = if breed == Breed::Fat { sounds::PURR } else { sounds::APPEAR };
                let whose = (breed != Breed::Stray).then(|| name(breed, &feedback.seats));
                let words = crate::text::list([report::place(hole)].into_iter().chain(whose));
                feedback.play(sound::call_from(hole, call)).call_out(words);
                if let Breed::Collared(seat) = breed {
                    feedback.shake(seat, Rumble::Tap);
                }
            }
            Event::Held(_, hole) => _ = feedback.play(sound::from(hole, sounds::POUNCE)),
            Event::Caught(seat, hole, breed) => {
                patch::answer_hit(seat, hole, &mut feedback);
                if breed == Breed::Fat {
                    let at = feedback.place_of(Move(hole));
                    feedback.effects.sparks(at, 16);
                    feedback.play(sound::from(hole, sounds::GOLD));
                }
            }
            Event::Missed(_, hole) => patch::answer_miss(hole, &mut feedback),
            Event::Escaped(hole) => _ = feedback.play(sound::from(hole, sounds::ESCAPE)),
            // A shower of sweets would hide the cats, so a star is only heard and lit.
            Event::StarWon => _ = feedback.sound(sounds::STAR),
        }
    }
}
