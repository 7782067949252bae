//! How the round went, at a glance, and one clear next step. The figures are in `details`.

use bevy::prelude::*;

use super::menu_button;
use crate::{
    activity::Activity,
    navigation::{Phase, Screen, open},
    profile::{CurrentPlayer, wardrobe::Goal},
    screens::{
        chrome::{Chrome, figure, medal_sprite},
        night, wardrobe,
    },
    session::{Catalogue, Feedback, Medal, Mood, RoundControl, SavedResult, Session},
    store::Origin,
    text::{Phrase, t},
    ui::{
        AddPage, Effects, Ink, Present, PresentSystems, TextStyle, Widget, kit::*, run, run_with,
    },
};

const COUNT_UP_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownFor>()
        .add_page(Phase::Result, result)
        .add_systems(
            OnTransition { exited: Phase::Ending, entered: Phase::Result },
            |mut shown: ResMut<ShownFor>| shown.0 = None,
        )
        .add_systems(Update, count_up.run_if(in_state(Phase::Result)))
        .add_systems(
            Present,
            celebrate.after(PresentSystems::Finish).run_if(in_state(Phase::Result)),
        );
}

/// In seconds, once the result has been celebrated.
#[derive(Resource, Default)]
struct ShownFor(Option<f32>);

fn count_up(mut shown: ResMut<ShownFor>, mut activity: ResMut<Activity>, time: Res<Time>) {
    if let Some(seconds) = shown.0.as_mut().filter(|seconds| **seconds < COUNT_UP_SECONDS) {
        *seconds += time.delta_secs();
        activity.wake();
    }
}

fn medal(session: &Session) -> Option<Medal> {
    session.setup.listing.info.medals?.earned_by(session.round.outcome().score)
}

fn unlocked(goal: &Goal) -> Phrase {
    t!("result-unlocked", reward = goal.reward.name())
}

fn celebrate(
    session: Res<Session>,
    saved: Res<SavedResult>,
    mut shown: ResMut<ShownFor>,
    mut feedback: Feedback,
    mut effects: Effects,
) {
    if shown.0.is_some() {
        return;
    }
    shown.0 = Some(0.);
    if session.is_new_best() {
        feedback.sound("new-best");
        effects.shower();
    } else if !saved.goals_reached.is_empty() {
        feedback.sound("unlock");
    } else {
        feedback.sound(if session.summary().mood == Mood::Lost { "lose" } else { "win" });
    }
}

fn result(
    chrome: Chrome,
    (session, saved): (Res<Session>, Res<SavedResult>),
    (player, catalogue): (Res<CurrentPlayer>, Res<Catalogue>),
    shown: Res<ShownFor>,
) -> Widget {
    let (summary, score) = (session.summary(), session.round.outcome().score);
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
        _ if session.is_new_best() => "cat-cheer",
        Mood::Won => "cat-cheer",
        Mood::Even => "cat-smug",
        Mood::Lost => "cat-sulk",
    };
    let name = text(player.name.as_str()).ink(Ink::Orange).introduces();
    let scores = match &summary.sides {
        None => vec![huge(&t!("score"), score, Ink::Blue)],
        Some(sides) => {
            let most = sides.iter().map(|(_, points)| *points).max();
            sides
                .iter()
                .map(|(name, points)| {
                    huge(name, *points, if most == Some(*points) { Ink::Yellow } else { Ink::Blue })
                })
                .collect()
        }
    };
    let medal = session.setup.listing.info.medals.map(|_| medal(&session)).map(|medal| {
        let picture = medal_sprite("medal-large", medal.filter(|_| counted == 1.)).key("medal");
        medal.into_iter().fold(picture, |picture, medal| picture.says(medal.name()).introduces())
    });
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
    let body = [name, scores]
        .into_iter()
        .chain(lead.filter(|_| score > 0))
        .chain(standing(&session, &catalogue))
        .chain(saved.goals_reached.iter().map(|goal| unlock(goal, &chrome)));

    let onward = match session.setup.origin {
        Origin::Night { .. } => night::onward_button(&session, &catalogue),
        _ => primary(t!("play-again"), run(|mut control: RoundControl| control.play_again())),
    };
    let onward = onward
        .style(|node| (node.min_width, node.min_height) = (px(90), px(chrome.theme.thumb_sized())));
    let details = labelled_icon_button("icon-chart", t!("details"), open(Screen::Details));
    let footer = row().key("footer").wrapping().children([onward, details, menu_button(&chrome)]);
    let panel = chrome.panel(40.).gap(2.).children([chrome.title(&summary.headline), list(body)]);
    chrome.window().child(chrome.within_reach(panel.child(chrome.status()).child(footer)))
}

/// What the score was up against, and how far off the next medal is.
fn standing(session: &Session, catalogue: &Catalogue) -> Vec<Widget> {
    let (setup, outcome) = (session.setup, session.round.outcome());
    let score = outcome.score;
    let against = match setup.origin {
        Origin::Challenge { to_beat } => Some(text(match score.cmp(&to_beat) {
            std::cmp::Ordering::Greater => t!("result-challenge-won", score = to_beat),
            std::cmp::Ordering::Equal => t!("result-challenge-tied", score = to_beat),
            std::cmp::Ordering::Less => t!("result-challenge-lost", score = to_beat),
        })),
        Origin::Night { scored, .. } => {
            let leg = catalogue.night_legs().into_iter().find(|leg| leg.mode == setup.listing.mode);
            let points = leg.map_or(0, |leg| leg.points_for(&outcome));
            Some(text(match scored {
                true => t!("result-night", points = points),
                false => t!("result-practice", points = points),
            }))
        }
        _ if session.is_new_best() => {
            let ribbon = words(t!("result-new-best"), TextStyle::Figure).ink(Ink::Night).one_line();
            Some(
                framed("button-primary")
                    .frame(2)
                    .pad(6., 4.)
                    .children([sprite("icon-trophy"), ribbon])
                    .says(t!("result-new-best")),
            )
        }
        _ => session.best.map(|best| text(t!("result-best", score = best))),
    };
    let next = setup.listing.info.medals.and_then(|scores| {
        let medal = scores.next_after(score)?;
        let words = match (session.summary().sides, medal) {
            (Some(_), Medal::Bronze) => t!("result-win-for-medal"),
            _ => t!("result-next-medal", more = scores.of(medal) - score),
        };
        Some(
            row()
                .children([
                    medal_sprite("medal-small", Some(medal)),
                    text(&*words).ink(Ink::Green).style(|node| node.flex_shrink = 1.),
                ])
                .says(words)
                .style(|node| node.max_width = percent(100)),
        )
    });
    against.into_iter().chain(next).map(Widget::introduces).collect()
}

fn unlock(goal: &'static Goal, chrome: &Chrome) -> Widget {
    let (reward, news) = (&goal.reward, unlocked(goal));
    let is_worn = chrome.preferences.wears(&reward.slot) == reward.sprite;
    let wear = choice(
        if is_worn { t!("wardrobe-worn") } else { t!("result-wear") },
        is_worn,
        run_with(wardrobe::wear, goal),
    );
    let parts = [
        reward.thumbnail(),
        text(news).ink(Ink::Yellow).left().grow().introduces(),
        wear.key(&reward.sprite).detail(reward.name()),
    ];
    line(true).pad(4., 1.).children(parts)
}
