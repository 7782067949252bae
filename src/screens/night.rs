//! The Witching Hour: one night's rounds, and how everyone did.

use jiff::civil::Date;

use super::{
    chrome::{Chrome, open_with, points},
    dates, night_standings, night_streak,
    pick_player::{PickPlayer, hand_over},
};
use crate::{
    navigation,
    prelude::*,
    profile::LocalZone,
    session::{FULL_SPEED, RoundControl},
    share::night::{Leg, PERFECT, Try},
    store::{Origin, Player, RoundId, RoundRecord},
    system_request::SystemRequest,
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

fn unfinished_round(records: &Records, date: Date) -> Option<RoundId> {
    let of_that_night = |round: &&RoundRecord| round.origin == Origin::Night { date, scored: true };
    records.unfinished.iter().find(of_that_night).map(|round| round.id)
}

/// Says whether a try at that night has been begun and not finished.
pub fn is_under_way(records: &Records, legs: &[&'static Leg], date: Date) -> bool {
    let so_far = Try::of(legs, date, &records.nights);
    !so_far.is_finished() && (so_far.is_begun() || unfinished_round(records, date).is_some())
}

pub fn open(mut night: ResMut<Night>, zone: Res<LocalZone>, mut navigator: Navigator) {
    *night = Night::of(zone.today());
    navigator.open(Screen::Night);
}

fn fetch(night: Res<Night>, disk: Res<DiskThread>) {
    let date = night.date;
    disk.ask(
        move |storage| storage.store.night_rounds(date),
        move |rounds, world| match rounds {
            Ok(rounds) if world.resource::<Night>().date == date => {
                world.insert_resource(Night { date, rounds })
            }
            Ok(_) => {}
            Err(fault) => world.resource_mut::<Notices>().post_unreadable(&fault),
        },
    );
}

fn play(leg: &Leg, date: Date, scored: bool) -> Callback {
    RoundRequest::dealt(leg.rules(), leg.seed(date), Origin::Night { date, scored }).on_press()
}

/// Returns the buttons that lead on from the result of one of a night's rounds.
pub fn onward_buttons(
    session: &Session,
    date: Date,
    scored: bool,
    catalogue: &Catalogue,
) -> (Widget, Option<Widget>) {
    let legs = catalogue.night_legs();
    let onward = |label, on_press| primary(label, on_press).icon(sprites::ICON_PLAY);
    match legs.into_iter().skip_while(|leg| leg.mode != session.setup.listing.mode).nth(1) {
        Some(next) => (onward(t!("night-next"), play(next, date, scored)), None),
        None => (onward(t!("night-see"), run(see_the_night)), scored.then(next_player_button)),
    }
}

/// Returns the button that brings another player to tonight's page.
fn next_player_button() -> Widget {
    let on_pick = |player| {
        hand_over(player, |_, world| show(world.resource::<LocalZone>().today()).call(world))
    };
    let label = t!("night-next-player");
    let pick = PickPlayer { title: label.clone(), about: t!("night-next-player-about"), on_pick };
    labelled_icon_button(sprites::ICON_PLAYER, label, open_with(Screen::PickPlayer, pick))
}

fn see_the_night(mut control: RoundControl, mut night: ResMut<Night>) {
    if let Origin::Night { date, .. } = control.session.setup.origin {
        *night = Night::of(date);
    }
    control.leave_for(Screen::Night);
}

/// Says how a try went, and nothing of the holes, the cards or the secret.
fn to_share(own: &Try, catalogue: &Catalogue) -> String {
    const MARKS: usize = 5;
    let (date, total) = (own.date.to_string(), own.total());
    let head = match own.speed().filter(|speed| *speed < FULL_SPEED) {
        None => t!("night-shared", date = date, total = total),
        Some(speed) => t!("night-shared-slowed", date = date, total = total, speed = speed),
    };
    let lines = own.played().map(|(leg, round)| {
        let points = round.points.unwrap_or(0);
        let lit = (points.clamp(0, PERFECT) as usize * MARKS).div_ceil(PERFECT as usize);
        let title = (catalogue.listing_of(leg).cabinet.title)();
        format!("\n{}{} {title} {points}", "🎃".repeat(lit), "⬛".repeat(MARKS - lit))
    });
    head.text + &lines.collect::<String>()
}

fn night(
    chrome: Chrome,
    night: Res<Night>,
    records: Res<Records>,
    catalogue: Res<Catalogue>,
    aids: Res<Aids>,
    zone: Res<LocalZone>,
) -> Widget {
    let (date, all_legs) = (night.date, catalogue.night_legs());
    let own = Try::of(&all_legs, date, &records.nights);
    let legs = own.legs.iter().map(|(leg, round)| {
        let (listing, earned) = (catalogue.listing_of(leg), round.and_then(|round| round.points));
        let night_info = catalogue.game(listing.cabinet.id).and_then(|game| game.night.as_ref());
        let result = match earned {
            Some(points) => heading(points.to_string()).ink(Ink::Blue),
            None => text((listing.info.title)()).ink(Ink::Orange),
        };
        let picture = row()
            .size(56., 60.)
            .style(|node| node.overflow = Overflow::clip())
            .child(night_info.map(|it| sprite(it.picture).frame(chrome.clock.every(2))));
        let spoken = earned.map_or(t!("night-unplayed"), points);
        framed(sprites::ROW)
            .pad(2., 3.)
            .gap(1.)
            .grow()
            .style(|node| node.flex_direction = FlexDirection::Column)
            .children([picture, note((listing.cabinet.title)()), result])
            .says(t!("night-leg", round = listing.title().text, points = spoken.text))
    });
    let is_missed =
        date < zone.today() && !own.is_finished() && !is_under_way(&records, &all_legs, date);
    let about = match own.is_finished() {
        true => heading(t!("night-total", points = own.total())),
        false if is_missed => text(t!("night-missed")),
        false => text(t!("night-about")),
    };
    let mut rows = vec![
        row()
            .key("legs")
            .gap(2.)
            .full_width()
            .style(|node| node.align_items = AlignItems::Stretch)
            .children(legs),
        about.introduces(),
    ];
    rows.extend(night_streak::lines(&own, &all_legs, &records, &zone));
    let speed = own.speed().unwrap_or(aids.game_speed);
    rows.extend(night_standings::lines(&chrome, &night.rounds, &own, &catalogue, speed));

    let lead = match (unfinished_round(&records, date), own.next_leg()) {
        (Some(id), _) => primary(t!("continue"), RoundRequest::waiting(id).on_press()),
        (None, Some(leg)) if is_missed => primary(t!("practice"), play(leg, date, false)),
        (None, Some(leg)) => {
            let on_press = play(leg, date, true);
            primary(if own.is_begun() { t!("continue") } else { t!("night-play") }, on_press)
        }
        (None, None) => next_player_button().skin(Skin::Primary).first(true),
    };
    let copy = own.is_finished().then(|| {
        button(t!("night-copy"), Callback::write(SystemRequest::Copy(to_share(&own, &catalogue))))
    });
    let practice = all_legs.first().map(|&leg| play(leg, date, false));
    // A try that midnight cut in two is still that night's.
    let last_night = zone
        .today()
        .yesterday()
        .ok()
        .filter(|last| *last != date && is_under_way(&records, &all_legs, *last));
    let buttons = [
        Some(lead.key("lead")),
        copy,
        practice.filter(|_| own.is_finished()).map(|practice| button(t!("practice"), practice)),
        last_night.map(|last| button(t!("night-last"), show(last))),
        Some(button(t!("calendar"), navigation::open(Screen::Calendar))),
    ];
    let parts = [note(dates::long(date)), list(rows)];
    chrome.page(t!("night-title"), 50., parts, buttons.into_iter().flatten()).key(date)
}

pub fn show(date: Date) -> Callback {
    run_with(turn_to, date)
}

fn turn_to(In(date): In<Date>, mut navigator: Navigator, mut commands: Commands) {
    commands.insert_resource(Night::of(date));
    navigator.jump(Screen::Night);
    commands.run_system_cached(fetch);
}
