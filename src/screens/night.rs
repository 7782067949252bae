//! The Witching Hour: one night's rounds, and how everyone did.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{
    chrome::{Chrome, rank_mark, section},
    watch,
};
use crate::{
    errands::Errand,
    games::NIGHTLY,
    keeper::{Keeper, Preferences, Profile, Zone},
    navigation::{self, Navigator, Screen},
    session::{FULL_SPEED, Flow, continue_round},
    share::night::{Leg, TITLE, Try},
    store::{Origin, Player, RoundId, RoundRecord},
    ui::{AddPage, Deed, Ink, Voice, Widget, kit::*, run_with},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Night>()
        .add_page(Screen::Night, night)
        .add_systems(OnEnter(Screen::Night), fetch);
}

/// The night on show, and everyone's rounds of it.
#[derive(Resource, Default)]
pub struct Night {
    pub date: Date,
    rounds: Vec<(Player, RoundRecord)>,
}

impl Night {
    pub fn of(date: Date) -> Self {
        Self { date, rounds: Vec::new() }
    }
}

fn unfinished_round(profile: &Profile, date: Date) -> Option<RoundId> {
    let of_that_night = |round: &&RoundRecord| round.origin == Origin::Night { date, scored: true };
    profile.records.unfinished.iter().find(of_that_night).map(|round| round.id)
}

/// Whether a try at that night has been begun and not finished.
pub fn is_under_way(profile: &Profile, date: Date) -> bool {
    let so_far = Try::of(date, &profile.records.nights);
    !so_far.is_finished() && (so_far.is_begun() || unfinished_round(profile, date).is_some())
}

pub fn open(mut night: ResMut<Night>, zone: Res<Zone>, mut navigator: Navigator) {
    *night = Night::of(zone.today());
    navigator.open(Screen::Night);
}

fn fetch(night: Res<Night>, keeper: Res<Keeper>) {
    let date = night.date;
    keeper.ask(
        move |files| files.store.night_rounds(date),
        move |rounds, world| {
            let mut night = world.resource_mut::<Night>();
            if night.date == date {
                night.rounds = rounds;
            }
        },
    );
}

fn play(In((leg, origin)): In<(&'static Leg, Origin)>, mut flow: Flow) {
    if let Origin::Night { date, .. } = origin {
        flow.offer_seeded(leg.listing(), leg.seed(date), origin);
    }
}

/// From the result of one of a night's rounds. The date comes from that round, not from the clock.
pub fn go_on(mut flow: Flow, mut night: ResMut<Night>, mut commands: Commands) {
    let ticket = flow.session.ticket;
    let Origin::Night { date, .. } = ticket.origin else { return };
    match Leg::find(ticket.listing.mode.id).and_then(|(_, next)| next) {
        Some(next) => commands.run_system_cached_with(play, (next, ticket.origin)),
        None => {
            *night = Night::of(date);
            flow.leave_for(Screen::Night);
        }
    }
}

fn night(
    chrome: Chrome,
    night: Res<Night>,
    profile: Res<Profile>,
    settings: Res<Preferences>,
    zone: Res<Zone>,
) -> Widget {
    let date = night.date;
    let own = Try::of(date, &profile.records.nights);
    let legs = own.legs.iter().map(|(leg, round)| {
        let (listing, points) = (leg.listing(), round.map(|round| leg.points_for(&round.outcome)));
        let result = match points {
            Some(points) => heading(points.to_string()).ink(Ink::Blue),
            None => text(listing.mode.title).ink(Ink::Orange),
        };
        let picture = row()
            .size(56., 60.)
            .style(|node| node.overflow = Overflow::clip())
            .child(chrome.ambience.looping(leg.picture, 2.));
        let spoken = points.map_or("not played".into(), |points| format!("{points} points"));
        framed("row")
            .pad(2., 3.)
            .gap(1.)
            .grow()
            .style(|node| node.flex_direction = FlexDirection::Column)
            .children([picture, note(listing.game.title), result])
            .says(format!("{}: {spoken}", listing.title()))
    });
    let about = match own.is_finished() {
        true => heading(format!("Your night {}", own.total())),
        false => {
            text("Three short rounds, the same for everyone tonight. You have one scored try.")
        }
    };
    let mut rows = vec![
        row()
            .key("legs")
            .gap(2.)
            .full_width()
            .style(|node| node.align_items = AlignItems::Stretch)
            .children(legs),
        about,
    ];
    rows.extend(standings(
        &chrome,
        &night,
        &own,
        &profile,
        own.speed().unwrap_or(settings.game_speed),
    ));

    let lead = match (unfinished_round(&profile, date), own.next_leg()) {
        (Some(id), _) => primary("Continue", continue_round(id)),
        (None, Some(leg)) => {
            let deed = run_with(play, (leg, Origin::Night { date, scored: true }));
            primary(if own.is_begun() { "Continue" } else { "Play" }, deed)
        }
        (None, None) => primary("Copy result", Errand::Copy(own.to_share()).deed()),
    };
    let practice = run_with(play, (&NIGHTLY[0], Origin::Night { date, scored: false }));
    // A try that midnight cut in two is still that night's.
    let last_night =
        zone.today().yesterday().ok().filter(|last| *last != date && is_under_way(&profile, *last));
    let buttons = [
        Some(lead.key("lead")),
        own.is_finished().then(|| button("Practice", practice)),
        last_night.map(|last| button("Last night", show(last))),
        Some(button("Calendar", navigation::open(Screen::Calendar))),
    ];
    let parts = [note(date.strftime("%A %-d %B %Y").to_string()), list(rows)];
    chrome.page(TITLE, 44., parts, buttons.into_iter().flatten()).key(date)
}

pub fn show(date: Date) -> Deed {
    let show = |In(date): In<Date>,
                mut night: ResMut<Night>,
                mut navigator: Navigator,
                mut commands: Commands| {
        *night = Night::of(date);
        navigator.jump(Screen::Night);
        commands.run_system_cached(fetch);
    };
    run_with(show, date)
}

/// The finished tries at this speed, best first.
fn standings(
    chrome: &Chrome,
    night: &Night,
    own: &Try,
    profile: &Profile,
    speed: u8,
) -> Vec<Widget> {
    let last_leg = NIGHTLY[NIGHTLY.len() - 1].mode;
    let finishers =
        night.rounds.iter().filter(|(_, round)| round.mode == last_leg).map(|(player, _)| player);
    let rounds = night.rounds.iter().map(|(_, round)| round);
    let mut tries: Vec<_> = finishers
        .map(|player| {
            (player, Try::of(night.date, rounds.clone().filter(|round| round.player == player.id)))
        })
        .filter(|(_, theirs)| theirs.is_finished() && theirs.speed() == Some(speed))
        .collect();
    // Stable, so that of two equal tries the earlier leads.
    tries.sort_by_key(|(_, theirs)| -theirs.total());
    let title = if speed == FULL_SPEED {
        "Leaderboard".into()
    } else {
        format!("Leaderboard at {speed}% speed")
    };
    let rows = (1..).zip(&tries).map(|(rank, (player, theirs))| {
        let name = player.name.as_str();
        let replays =
            theirs.legs.iter().filter(|_| own.is_finished()).filter_map(|(leg, round)| {
                let (title, deed) = (
                    leg.listing().game.title,
                    watch::stored_round((*round)?.id, player.name.clone()),
                );
                Some(icon_button("icon-play", format!("Watch {name} in {title}"), deed))
            });
        let parts = [
            rank_mark(rank, &chrome.theme),
            text(name).left().grow(),
            words(theirs.total().to_string(), Voice::Figure).ink(Ink::Blue).one_line(),
        ];
        let entry = passage(
            format!("rank {rank}"),
            format!("{rank}. {name}, {}", theirs.total()),
            player.id == profile.player.id,
        );
        row().gap(2.).full_width().child(entry.children(parts).grow()).children(replays)
    });
    (!tries.is_empty()).then(|| section(&title)).into_iter().chain(rows).collect()
}
