//! The page between rounds, where the faces climb a track and last place picks the next game.

use std::time::Duration;

use super::{
    evening,
    hud::{bell, spoken},
    info_of,
    nudges::Waits,
    ready::{kind_of, round_number},
    rules::{Evening, EveningStage, Move, SWEETS},
};
use crate::{
    catalogue::PartyInfo,
    prelude::*,
    round::party::{MOST_STARS, SeatIndex},
    screens::chrome::{Chrome, footer},
    session::host_move,
    ui::LastPresser,
};

/// The faces wait for the page to be taken in, and then climb for as long.
const CLIMB: Duration = Duration::from_millis(600);

pub fn page(
    chrome: Chrome,
    (session, seats, catalogue, waits): (Res<Session>, Seats, Res<Catalogue>, Res<Waits>),
    (time, mut activity): (Res<Time<Real>>, ResMut<Activity>),
    mut opened: Local<(String, Duration)>,
) -> Option<Widget> {
    let evening =
        evening(&session).filter(|it| !matches!(it.stage(), EveningStage::Briefing(_)))?;
    let key = format!("standings {} {}", session.id(), evening.progress().0);
    if opened.0 != key {
        *opened = (key.clone(), time.elapsed());
    }
    let climbed = (time.elapsed() - opened.1).div_duration_f32(CLIMB) - 1.;
    let climbed = if chrome.theme.reduced_motion { 1. } else { climbed.clamp(0., 1.) };
    if climbed < 1. {
        activity.wake();
    }
    let tracks = match evening.is_for_stars() {
        true => vec![star_count(evening, &seats)],
        false => by_place(evening)
            .into_iter()
            .map(|it| track(it, evening, climbed, &seats, &chrome))
            .collect(),
    };
    let next = match *evening.stage() {
        EveningStage::Standings(picker) => offer(picker, evening, &seats, &waits, &catalogue),
        _ => Vec::new(),
    };
    let pass_over = footer(waits.pass_over(evening, &seats, &chrome.prompts));
    let parts =
        [chrome.title(&t!("party-standings")), list(tracks.into_iter().chain(next)), pass_over];
    Some(chrome.panel(44.).gap(1.).children(parts).key(key))
}

pub fn by_place(evening: &Evening) -> Vec<SeatIndex> {
    let mut seats: Vec<_> = evening.line_up().taken().collect();
    seats.sort_by_key(|&seat| evening.place(seat));
    seats
}

pub fn place_name(evening: &Evening, seat: SeatIndex) -> Phrase {
    t!("ordinal", number = evening.place(seat) + 1)
}

/// Returns everyone's faces over the stars of an evening of playing together.
pub fn star_count(evening: &Evening, seats: &Seats) -> Widget {
    let won = seats.line_up.taken().map(|seat| evening.sweets(seat)).max().unwrap_or(0);
    let all = MOST_STARS * evening.progress().1 as i32;
    let stars = (0..all).map(|star| sprite(sprites::PARTY_STAR).frame((star < won).into()));
    let faces =
        row().wrapping().pad(0., 4.).children(seats.line_up.taken().map(|it| seats.portrait(it)));
    let count = column()
        .key("stars")
        .full_width()
        .children([faces, row().gap(1.).wrapping().children(stars)]);
    count.says(t!("party-stars-of", stars = won, all = all)).introduces()
}

/// Returns a seat's line of the standings. `climbed` is how much of its last haul it has climbed.
fn track(
    seat: SeatIndex,
    evening: &Evening,
    climbed: f32,
    seats: &Seats,
    chrome: &Chrome,
) -> Widget {
    let (haul, sweets) = (evening.last_haul(seat), evening.sweets(seat));
    // The flag stands at the most that an evening can pay, with its last round doubled.
    let most = (SWEETS[0] * (evening.progress().1 as i32 + 1)) as f32;
    let reached = (sweets as f32 - haul.sweets as f32 * (1. - climbed)) / most;
    let name_width = chrome.theme.em * 7.;
    // The flag, the padding and the figures take this much, and the gain grows with the text.
    let beside = 80. + chrome.theme.em * 2.5;
    let length = (chrome.theme.measure(44.) - name_width - beside).max(40.).floor();
    let stones = (length / 9.) as usize;
    let stone = |place| {
        let is_reached = (place as f32) < reached * stones as f32;
        sprite(sprites::TRACK_STEP).frame(is_reached.into()).at(place as f32 * 9., 9.)
    };
    let hop = (climbed * 3. * std::f32::consts::PI).sin().abs() * 3.;
    let track =
        Widget::default().size(length + 12., 14.).children((0..stones).map(stone)).children([
            sprite(sprites::TRACK_FLAG).frame(chrome.clock.every(1)).at(length, -2.),
            seats.face(seat).small().at(0., 0.).nudge(reached * (length - 8.), -hop),
        ]);
    let total = words(sweets.to_string(), TextStyle::Heading).ink(Ink::Yellow).one_line();
    let gain = text(t!("points-won", points = haul.sweets)).ink(Ink::Green).one_line();
    let total = row().gap(2.).children([gain, sprite(sprites::SWEET), cell(22., total)]);
    let name = text(seats.name(seat)).one_line();
    let name = cell(name_width, name).style(|node| node.justify_content = JustifyContent::Start);
    let earned = t!("party-haul", points = haul.points, sweets = haul.sweets);
    let facts = [place_name(evening, seat), earned, t!("party-sweets", sweets = sweets)];
    let line =
        seats.card(seat, evening.place(seat) == 0).key(seat).pad(5., 2.).full_width().wrapping();
    let line = line.style(|node| node.justify_content = JustifyContent::SpaceBetween);
    line.children([name, track, total]).says(spoken(seat, seats, facts)).introduces()
}

/// Returns who picks the next game, and a button for each game on offer.
fn offer(
    picker: Option<SeatIndex>,
    evening: &Evening,
    seats: &Seats,
    waits: &Waits,
    catalogue: &Catalogue,
) -> Vec<Widget> {
    let picker = picker.filter(|&seat| evening.waits_for(seat));
    let whose = picker.map(|seat| {
        let ask = text(t!("party-pick", name = seats.name(seat))).style(|it| it.flex_shrink = 1.);
        let face = seats.face(seat).small().child(bell(seat, waits).map(|it| it.at(8., -4.)));
        row().style(|node| node.max_width = percent(100)).children([face, ask.introduces()])
    });
    let round = text(round_number(evening)).ink(Ink::Orange).introduces();
    let games = evening.offered().filter_map(|mode| info_of(mode, catalogue));
    let buttons = games.zip([Move::GoOn, Move::PickSecond]).map(|(info, play)| {
        game_button(info, run_with(pick, (picker, play))).first(play == Move::GoOn)
    });
    vec![
        row().gap(6.).wrapping().child(round).child(whose),
        row().key("games").wrapping().children(buttons),
    ]
}

/// Returns a button with a game's picture, name and kind.
pub fn game_button(info: &PartyInfo, on_press: Callback) -> Widget {
    let (title, (icon, kind)) = ((info.title)(), kind_of(info));
    let words = column().gap(0.).children([text(&*title).one_line(), sprite(icon)]);
    let button = blank_button(title.id, title).on_press(on_press).detail(kind).pad(4., 3.);
    button.children([sprite(info.picture), words])
}

fn pick(
    In((picker, play)): In<(Option<SeatIndex>, Move)>,
    (seats, presser): (Seats, Res<LastPresser>),
    mut feedback: Feedback,
    mut commands: Commands,
) {
    if picker.is_none_or(|seat| seats.is_shared() || seats.can_use(seat, **presser)) {
        commands.queue(move |world: &mut World| host_move(play).call(world));
    } else {
        feedback.sound(sounds::REFUSE).say(t!("not-your-turn"));
    }
}
