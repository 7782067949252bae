//! How the round went, where it placed, and what to do next.

use bevy::prelude::*;

use super::menu_button;
use crate::{
    keeper::Profile,
    navigation::{Phase, Screen, open},
    round::Mood,
    screens::{
        chrome::{Chrome, centred, figure, ordinal},
        leaderboard, night, watch,
    },
    session::{FULL_SPEED, Feedback, Flow, Session, Standing},
    share::night::{Leg, Try},
    store::{Origin, Placing},
    ui::{AddPage, Flourish, Ink, Voice, Widget, kit::*, run},
};

const COUNT_UP_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownFor>()
        .add_page(Phase::Result, result)
        .add_systems(OnTransition { exited: Phase::Ending, entered: Phase::Result }, celebrate)
        .add_systems(Update, |mut shown: ResMut<ShownFor>, time: Res<Time>| {
            shown.0 += time.delta_secs()
        });
}

#[derive(Resource, Default)]
struct ShownFor(f32);

fn is_new_best(session: &Session) -> bool {
    session.round.is_over() && session.is_new_best()
}

fn celebrate(
    session: Res<Session>,
    standing: Res<Standing>,
    mut shown: ResMut<ShownFor>,
    mut feedback: Feedback,
) {
    shown.0 = 0.;
    let summary = session.round.summary(&session.usual);
    feedback.say(format!("{} Score {}", summary.headline, session.round.outcome().score));
    if is_new_best(&session) {
        feedback.sound("new-best").say("New best!").show(Flourish::Sweets.at("panel"));
    } else if !standing.goals_reached.is_empty() {
        feedback.sound("unlock");
    } else {
        feedback.sound(if summary.mood == Mood::Lost { "lose" } else { "win" });
    }
    for goal in &standing.goals_reached {
        feedback.say(format!("Unlocked: {}", goal.reward.name));
    }
}

fn result(
    chrome: Chrome,
    session: Res<Session>,
    standing: Res<Standing>,
    profile: Res<Profile>,
    shown: Res<ShownFor>,
) -> Widget {
    let summary = session.round.summary(&session.usual);
    let (score, new_best) = (session.round.outcome().score, is_new_best(&session));
    let counted =
        if chrome.theme.reduced_motion { 1. } else { (shown.0 / COUNT_UP_SECONDS).min(1.) };
    let pose = match summary.mood {
        _ if new_best => "cat-cheer",
        Mood::Won => "cat-cheer",
        Mood::Even => "cat-smug",
        Mood::Lost => "cat-sulk",
    };
    let best = match session.ticket.origin {
        Origin::Challenge { to_beat } => figure("To beat", to_beat, Voice::Heading, Ink::Green),
        _ if new_best => {
            let ribbon = framed("button-primary")
                .frame(2)
                .pad(6., 4.)
                .child(words("New best!", Voice::Figure).ink(Ink::Night).one_line());
            column().child(sprite("icon-trophy")).child(ribbon).says(format!("Best {score}"))
        }
        _ => figure("Best", session.live_best(), Voice::Heading, Ink::Yellow),
    };
    let scores = row().key("scores").gap((chrome.theme.em * 2.).round()).wrapping().children([
        profile.dress_cat(pose, chrome.ambience.beat(3.)),
        figure("Score", (score as f32 * counted).round(), Voice::Huge, Ink::Blue)
            .says(format!("Score {score}")),
        best,
    ]);
    let figures =
        summary.figures.iter().map(|it| figure(it.name, &it.value, Voice::Figure, Ink::Orange));
    let figures = line(false)
        .gap(chrome.theme.em.round() + 1.)
        .wrapping()
        .style(|node| (node.row_gap, node.justify_content) = (px(2), JustifyContent::SpaceEvenly))
        .children(figures);
    let figures = (!summary.figures.is_empty()).then_some(figures);
    let unlocked = standing.goals_reached.iter().map(|goal| {
        let words = text(format!("Unlocked: {}", goal.reward.name)).ink(Ink::Yellow).one_line();
        line(true)
            .pad(4., 1.)
            .style(|node| node.width = Val::Auto)
            .children([goal.reward.thumbnail(), words])
    });
    let unlocked = (!standing.goals_reached.is_empty())
        .then(|| row().key("unlocked").wrapping().children(unlocked));
    let placing = text(placing(&session, standing.placing)).ink(if score > 0 {
        Ink::Green
    } else {
        Ink::Quiet
    });
    let lines = column()
        .key("lines")
        .gap(0.)
        .full_width()
        .child(placing)
        .children(summary.insights.iter().map(note));
    let title = column()
        .gap(2.)
        .children([chrome.title(&summary.headline), note(session.ticket.listing.title())]);
    let panel = chrome
        .panel(44.)
        .gap(1.)
        .child(title)
        .child(list([scores].into_iter().chain(unlocked).chain(figures).chain([lines])));
    chrome
        .window()
        .child(centred(panel.child(chrome.status()).child(choices(&chrome, &session, &profile))))
}

fn placing(session: &Session, placing: Option<Placing>) -> String {
    let (ticket, outcome) = (session.ticket, session.round.outcome());
    let slowed = if ticket.speed == FULL_SPEED {
        String::new()
    } else {
        format!(" at {}% speed", ticket.speed)
    };
    match (placing, ticket.origin) {
        _ if !session.round.is_over() => "Your run is not over. Play again to carry it on!".into(),
        (Some(Placing { players: 1, own_rank, .. }), _) => {
            format!(
                "{} of your own rounds. Yours is the only name on the leaderboard{slowed}.",
                ordinal(own_rank)
            )
        }
        (Some(Placing { rank, players, own_rank, .. }), _) => {
            format!(
                "{} of {players} on the leaderboard{slowed}, and {} of your own rounds.",
                ordinal(rank),
                ordinal(own_rank)
            )
        }
        (None, Origin::Challenge { to_beat }) => match outcome.score.cmp(&to_beat) {
            std::cmp::Ordering::Greater => format!("You beat the challenge{slowed}!"),
            std::cmp::Ordering::Equal => format!("You matched the challenge{slowed}."),
            std::cmp::Ordering::Less => {
                format!("{} short of the challenge{slowed}.", to_beat - outcome.score)
            }
        },
        (None, Origin::Night { scored, .. }) => {
            let points =
                Leg::find(ticket.listing.mode.id).map_or(0, |(leg, _)| leg.points_for(&outcome));
            format!(
                "{points} points{slowed} {}.",
                if scored { "for the night" } else { "in practice" }
            )
        }
        (None, Origin::Seeded) => "Kept, but not ranked: its seed was chosen.".into(),
        (None, Origin::Fresh) => "Kept, but not ranked.".into(),
    }
}

fn choices(chrome: &Chrome, session: &Session, profile: &Profile) -> Widget {
    let night = match session.ticket.origin {
        Origin::Night { date, .. } => Some(Try::of(date, &profile.records.nights)),
        _ => None,
    };
    let last_leg = Leg::find(session.ticket.listing.mode.id).is_none_or(|(_, next)| next.is_none());
    let onward = match &night {
        None => primary("Play again", run(|mut flow: Flow| flow.play_again())),
        Some(_) => {
            primary(if last_leg { "See the night" } else { "Next round" }, run(night::go_on))
        }
    };
    let can_leave = night.is_none() && session.round.is_over();
    let modes = run(|mut flow: Flow| flow.offer(flow.session.ticket.listing));
    // A replay or a code would give tonight's rounds away.
    let can_share = night.is_none_or(|night| night.is_finished());
    row()
        .key("footer")
        .gap(2.)
        .wrapping()
        .child(onward)
        .child(can_leave.then(|| button("Modes", modes)))
        .child(can_leave.then(|| icon_button("icon-trophy", "Leaderboard", run(leaderboard::open))))
        .child(can_share.then(|| button("Watch", run(watch::this_round))))
        .child(can_share.then(|| button("Share", open(Screen::Share))))
        .child(menu_button(chrome))
}
