//! How the round went, at a glance, and one clear next step. The figures are in `details`.

use std::cmp::Ordering;

use super::{menu_button, standing, turns};
use crate::{
    catalogue::{Mood, Summary},
    prelude::*,
    progress::{Earnings, Medal},
    screens::{
        chrome::{Chrome, figure, spoken_medal},
        host_views::{HostView, HostViews},
        night,
    },
    store::{Name, Origin, Player, PlayerId, Preference},
    ui::InputGuard,
};

/// The last move stays on show for this long.
const LAST_LOOK: std::time::Duration = std::time::Duration::from_millis(900);
const COUNT_UP_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownFor>()
        .init_resource::<OffersFace>()
        .add_page(Phase::Result, result)
        .add_systems(
            OnTransition { exited: Phase::Ending, entered: Phase::Result },
            (|mut shown: ResMut<ShownFor>| shown.0 = None, offer_face_once),
        )
        .add_systems(Update, show_result.after(RoundSystems::Clock).run_if(in_state(Phase::Ending)))
        .add_systems(Update, count_up.run_if(in_state(Phase::Result)))
        .add_systems(
            Present,
            celebrate.after(PresentSystems::Finish).run_if(in_state(Phase::Result)),
        );
}

/// The result waits until the round is stored and paid for.
fn show_result(
    (session, earnings): (Res<Session>, Res<Earnings>),
    mut phase: ResMut<NextState<Phase>>,
    mut commands: Commands,
) {
    if earnings.round == Some(session.id()) && session.since_last_event() >= LAST_LOOK {
        phase.set(Phase::Result);
        commands.run_system_cached(InputGuard::raise);
    }
}

/// Counts the seconds since the result was celebrated.
#[derive(Resource, Default)]
struct ShownFor(Option<f32>);

#[derive(Resource, Default)]
struct OffersFace(bool);

fn offer_face_once(
    mut offers: ResMut<OffersFace>,
    mut preferences: ResMut<Preferences>,
    disk: Res<DiskThread>,
) {
    offers.0 = preferences.get(Preference::OfferedFace).is_none() && !preferences.has_chosen_face();
    preferences.set(&disk, Preference::OfferedFace, "yes");
}

fn count_up(mut shown: ResMut<ShownFor>, mut activity: ResMut<Activity>, time: Res<Time>) {
    if let Some(seconds) = shown.0.as_mut().filter(|seconds| **seconds < COUNT_UP_SECONDS) {
        *seconds += time.delta_secs();
        activity.wake();
    }
}

fn celebrate(
    session: Res<Session>,
    earnings: Res<Earnings>,
    mut shown: ResMut<ShownFor>,
    mut feedback: Feedback,
    mut effects: Effects,
) {
    if shown.0.is_some() {
        return;
    }
    shown.0 = Some(0.);
    let mood = session.summary().mood;
    if session.is_new_best() && mood != Mood::Defeated {
        feedback.sound(sounds::NEW_BEST);
        effects.shower();
    } else if !earnings.goals_reached.is_empty() || earnings.record_taken_from.is_some() {
        feedback.sound(sounds::UNLOCK);
    } else {
        feedback.sound(if matches!(mood, Mood::Lost | Mood::Defeated) {
            sounds::LOSE
        } else {
            sounds::WIN
        });
    }
}

fn result(
    chrome: Chrome,
    (session, earnings): (Res<Session>, Res<Earnings>),
    (player, catalogue): (Res<CurrentPlayer>, Res<Catalogue>),
    (shown, offers_face): (Res<ShownFor>, Res<OffersFace>),
    mut views: ResMut<HostViews>,
) -> Widget {
    if let Some(page) = views.take(HostView::Result) {
        return page;
    }
    let (summary, score) = (session.summary(), session.round().outcome().score);
    let counted = if chrome.theme.reduced_motion {
        1.
    } else {
        (shown.0.unwrap_or(0.) / COUNT_UP_SECONDS).min(1.)
    };
    let huge = |name: &Phrase, value: i32, ink| {
        figure(name, (value as f32 * counted).round(), TextStyle::Huge, ink)
            .says(named_value(name, &value.to_string()))
            .introduces()
    };
    let pose = match summary.mood {
        Mood::Defeated => sprites::CAT_SULK,
        _ if session.is_new_best() => sprites::CAT_CHEER,
        Mood::Won => sprites::CAT_CHEER,
        Mood::Even => sprites::CAT_SMUG,
        Mood::Lost => sprites::CAT_SULK,
    };
    let (headline, sides) = contest(&session, &player, &summary);
    let (face, name) = (chrome.faces.of(player.id), text(player.name.as_str()).ink(Ink::Orange));
    // Two sides have large faces of their own.
    let is_crowded = sides.iter().any(|side| side.player.is_some());
    let face = if is_crowded { face.small() } else { face.large() };
    let is_offering = offers_face.0 && !chrome.preferences.has_chosen_face();
    let name = row().key("player").gap(5.).wrapping().children([face, name.introduces()]).child(
        is_offering.then(|| {
            let label = if player.name == Name::default() { t!("face-offer") } else { t!("face") };
            labelled_icon_button(sprites::ICON_PLAYER, label, open(Screen::Face))
        }),
    );
    let most = sides.iter().map(|side| side.points).max();
    let mut scores: Vec<_> = (sides.iter())
        .map(|Side { name, points, player }| {
            let ink = if most == Some(*points) { Ink::Yellow } else { Ink::Blue };
            let face = player.map(|player| chrome.faces.of(player).large());
            column().gap(1.).child(face).child(huge(name, *points, ink))
        })
        .collect();
    if sides.is_empty() {
        scores.push(huge(&t!("score"), score, Ink::Blue));
    }
    // The medal is spoken as the page opens, and is seen once the score has counted up.
    let medal = session.setup.is_ranked().then(|| spoken_medal(session.kept_medal()));
    let medal = medal.map(|it| if counted < 1. { it.frame(Medal::ALL.len()) } else { it });
    let scores = row()
        .key("scores")
        .gap((chrome.theme.em * 2.).round())
        .wrapping()
        .style(|node| node.row_gap = px(2))
        .child(chrome.cat(pose, 1))
        .children(scores)
        .child(medal);
    // In a match the figures above are each side's, and the score is the lead.
    let lead = summary.sides.is_some().then(|| {
        note(t!("result-lead", points = score)).says(named_value(&t!("score"), &score.to_string()))
    });
    let handed_score = session.handed_by.as_ref().map(|_| {
        let unseen = Widget::default().style(|node| node.position_type = PositionType::Absolute);
        unseen.says(named_value(&t!("score"), &score.to_string()))
    });
    let body = [name, scores]
        .into_iter()
        .chain(handed_score.or(lead.filter(|_| score > 0)))
        .chain(standing::lines(&session, &earnings, &catalogue, &chrome))
        .chain(standing::unlocks(&earnings, &chrome));

    let (onward, next_player) = match session.setup.origin {
        Origin::Night { date, scored } => night::onward_buttons(&session, date, scored, &catalogue),
        _ => {
            let again = primary(t!("play-again"), RoundRequest::again().started().on_press());
            (again.icon(sprites::ICON_AGAIN), turns::your_turn_button(&session))
        }
    };
    let onward = onward
        .style(|node| (node.min_width, node.min_height) = (px(90), px(chrome.theme.thumb_sized())));
    // A little one has no use for the figures, and has tickets to spend.
    let details = match chrome.preferences.is_little_one() {
        true => {
            labelled_icon_button(sprites::ICON_WARDROBE, t!("wardrobe"), open(Screen::Wardrobe))
        }
        false => labelled_icon_button(sprites::ICON_CHART, t!("details"), open(Screen::Details)),
    };
    let footer = row()
        .key("footer")
        .wrapping()
        .child(onward)
        .child(next_player)
        .children([details, menu_button(&chrome)]);
    let panel = chrome.panel(50.).gap(2.).children([chrome.title(&headline), list(body)]);
    chrome.window().child(chrome.within_reach(panel.child(chrome.status()).child(footer)))
}

struct Side {
    name: Phrase,
    points: i32,
    player: Option<PlayerId>,
}

/// Returns the headline, and the two sides of a match or of a deal that was handed over.
fn contest(session: &Session, player: &Player, summary: &Summary) -> (String, Vec<Side>) {
    let (Some(first), Origin::Challenge { to_beat }) = (&session.handed_by, &session.setup.origin)
    else {
        let sides = summary.sides.iter().flatten().cloned().zip(session.setup.seats);
        let sides = sides.map(|((name, points), player)| Side { name, points, player });
        return (summary.headline.clone(), sides.collect());
    };
    let score = session.round().outcome().score;
    let headline = match score.cmp(to_beat) {
        Ordering::Greater => t!("your-turn-winner", name = player.name.short()),
        Ordering::Equal => t!("your-turn-draw"),
        Ordering::Less => t!("your-turn-winner", name = first.name.short()),
    };
    let sides = [(first, *to_beat), (player, score)].map(|(player, points)| Side {
        name: Phrase { id: "player", text: player.name.short() },
        points,
        player: Some(player.id),
    });
    (headline.into(), sides.into())
}
