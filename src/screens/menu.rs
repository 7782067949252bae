//! The pier: the cabinets, tonight's challenge, and one quiet row.

use bevy::prelude::*;

use super::{
    chrome::{Chrome, centred},
    leaderboard, night, quit,
};
use crate::{
    activity::Activity,
    input::action::CONFIRM,
    navigation::{Screen, open},
    profile::{CurrentPlayer, LocalZone, Records},
    session::{Catalogue, Game, Listing, RoundControl, RoundSetup, Session, continue_round},
    settings::Aids,
    share::night::Try,
    stage::{SceneryClock, sprites},
    store::Origin,
    text::{LazyPhrase, Phrase, t},
    ui::{
        AddPage, Highlight, Ink, Page, Places, PromptPart, Skin, TextStyle, Widget, kit::*, run,
        run_with,
    },
};

const CAT: &str = "the cat";
/// The plate on a cabinet's front, measured from its top, and its height.
const PLATE: (f32, f32) = (88., 16.);
/// A best score whose words would not fit the plate, at this much a letter, stands alone.
const PLATE_LETTER: f32 = 8.;
/// The height above the cabinets in which the cat lies.
const CATS_BAND: f32 = 25.;
/// In a window this wide the hosts' cabinets fit beside the others, and in one this tall, beneath.
const ROOM_FOR_HOSTS: Vec2 = Vec2::new(420., 380.);

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Menu, menu);
}

fn menu(
    chrome: Chrome,
    (records, player, aids, zone): (Res<Records>, Res<CurrentPlayer>, Res<Aids>, Res<LocalZone>),
    (catalogue, session, activity): (Res<Catalogue>, Res<Session>, Res<Activity>),
    gaze: Gaze,
) -> Widget {
    let (games, unfinished) = (catalogue.games(), records.unfinished.first());
    let has_room = chrome.theme.canvas.cmpge(ROOM_FOR_HOSTS).any();
    // The focus comes back to the cabinet that was played last.
    let was_night = matches!(session.setup.origin, Origin::Night { .. });
    let host_button = catalogue
        .all()
        .iter()
        .find(|game| game.host.is_some() && !has_room)
        .map(|it| (it.title)().id);
    let door = |game: &'static Game| {
        let listing = game.last_listing(&chrome.preferences);
        let best = records
            .best(listing.mode, RoundSetup::speed_for(listing.mode, &aids))
            .filter(|best| *best > 0);
        let plate = best.map_or(t!("menu-play"), |best| t!("menu-best", score = best));
        let letters = (sprites::size(game.cabinet).x / PLATE_LETTER) as usize;
        let figure = best.filter(|_| plate.chars().count() > letters).map(|best| best.to_string());
        let offer = run_with(
            |In(listing): In<Listing>, mut control: RoundControl| control.offer(listing),
            listing,
        );
        let on_top = match &game.host {
            Some(host) => Some(signboard(host.signboard)),
            None => (game.id == games[games.len() / 2].id).then(|| {
                // The cat moves over when large text makes the button beside it reach that far.
                let taken = host_button.and_then(|key| gaze.reach(key, (game.title)().id));
                let x = taken.map_or(0., |it| (it / chrome.theme.scale).ceil()).max(12.);
                cat(&chrome, activity.is_drowsy(), &gaze).at(x, -29.)
            }),
        };
        match game.host.as_ref().filter(|_| !has_room) {
            Some(host) => labelled_icon_button(host.icon, (game.title)(), offer),
            None => cabinet(
                game.cabinet,
                (game.title)(),
                figure.as_ref().unwrap_or(&plate.text),
                on_top,
                &chrome,
                &gaze,
            )
            .detail(plate)
            .on_press(offer),
        }
        .first(game.id == session.setup.listing.game.id && !was_night && unfinished.is_none())
    };
    let cabinets = games.iter().copied().map(door);
    let hosts = catalogue.all().iter().copied().filter(|game| game.host.is_some()).map(door);
    let tonight = Try::of(&catalogue.night_legs(), zone.today(), &records.nights);
    let plate =
        if tonight.is_finished() { tonight.total().to_string() } else { t!("tonight").into() };
    let clock = cabinet("cabinet-night", t!("night-title"), &plate, None, &chrome, &gaze)
        .on_press(run(night::open))
        .first(was_night && unfinished.is_none());
    let needed = if chrome.theme.canvas.x >= ROOM_FOR_HOSTS.x { ROOM_FOR_HOSTS.x } else { 320. };
    let spread = ((chrome.theme.canvas.x - needed) / 12.).clamp(2., 6.).floor();
    let arcade = row().key("cabinets").gap(spread).wrapping().children(cabinets).child(clock);
    let arcade = match has_room {
        true => arcade.children(hosts).style(|node| node.margin.top = px(CATS_BAND)),
        // On each side of the cat.
        false => {
            let band = row().full_width().children(hosts).style(|node| {
                (node.min_height, node.justify_content) =
                    (px(CATS_BAND), JustifyContent::SpaceBetween)
            });
            column().gap(0.).children([band, arcade]).style(|node| node.max_width = percent(100))
        }
    };

    let resume = unfinished.map(|round| {
        let title = catalogue
            .listing(&round.mode)
            .map_or(round.mode.clone(), |listing| listing.title().text);
        blank_button("continue", t!("continue"))
            .on_press(continue_round(round.id))
            .child(
                text(t!("menu-continue", round = title.as_str()))
                    .style(|node| node.flex_shrink = 1.),
            )
            .style(|node| node.max_width = percent(100))
            .detail(title)
            .skin(Skin::Primary)
            .first(true)
    });
    let family = chrome.prompts.device.family();
    let prompt = match family {
        Some(_) => [PromptPart::Do(&CONFIRM), PromptPart::Say(t!("menu-to-play"))],
        None => [PromptPart::Point, PromptPart::Say(t!("menu-pick"))],
    };
    let lead = resume.unwrap_or_else(|| {
        framed("row")
            .tint(Color::srgb(0.4, 0.4, 0.5))
            .pad(5., 2.)
            .child(chrome.prompts.line(&prompt, family))
    });
    let player = blank_button("players", t!("players"))
        .on_press(open(Screen::Players))
        .detail(t!("menu-playing-as", name = player.name.as_str()))
        .children([chrome.faces.of(player.id).small(), text(player.name.as_str()).one_line()]);

    let logo = sprite("logo")
        .frame(usize::from(chrome.clock.every(2) % 6 == 5))
        .says(t!("arcade-title"))
        .introduces();
    // A notice takes the sky.
    let clear_sky = chrome.notices.is_empty();
    let content = list(clear_sky.then_some(logo).into_iter().chain([
        arcade,
        row().key("lead").wrapping().children([lead, player]),
        quiet_row(&chrome),
    ]));
    let bats = (0..4).filter(|_| clear_sky).map(|bat| flying_bat(bat, &chrome));
    let sky =
        Widget::default().key("sky").covering().style(|node| node.overflow = Overflow::clip());
    chrome.window().pad(1., 0.).child(sky.children(bats)).child(centred(content))
}

fn cabinet(
    art: &'static str,
    title: Phrase,
    plate: &str,
    on_top: Option<Widget>,
    chrome: &Chrome,
    gaze: &Gaze,
) -> Widget {
    let lit = gaze.highlight.is_on(title.id);
    let size = sprites::size(art);
    let shade = if lit { 1.1 } else { 0.9 };
    let lettering =
        words(plate, TextStyle::Stamp).ink(if lit { Ink::Yellow } else { Ink::Orange }).one_line();
    let front = sprite(art).frame(chrome.clock.every(1)).tint(Color::srgb(shade, shade, shade));
    let front = front.child(row().size(size.x, PLATE.1).at(0., PLATE.0).child(lettering));
    let sink =
        if gaze.highlight.pointers.is_pressing(title.id) { 1. } else { -2. * f32::from(lit) };
    Widget::default()
        .child(front.child(on_top).nudge(0., sink))
        .pressable(title.id, title)
        .detail(plate)
}

fn signboard((top, title): (f32, LazyPhrase)) -> Widget {
    let title = title().replace('/', "\n");
    row().size(48., 21.).at(0., top).child(words(title, TextStyle::Painted).ink(Ink::Yellow))
}

#[derive(bevy::ecs::system::SystemParam)]
struct Gaze<'w, 's> {
    highlight: Highlight<'w>,
    page: Res<'w, Page>,
    places: Places<'w, 's>,
}

impl Gaze<'_, '_> {
    /// Returns how many device pixels one widget reaches past the left edge of another.
    fn reach(&self, widget: &str, other: &str) -> Option<f32> {
        let place = |key| self.page.entity(key).map(|entity| self.places.whole(entity));
        Some(place(widget)?.max.x - place(other)?.min.x)
    }

    /// Which of nine ways the cat looks: at the pointer, or else at the focus.
    fn direction(&self, scale: f32) -> Option<usize> {
        const EYES: Vec2 = Vec2::new(17., 16.);
        const STRAIGHT_AHEAD: f32 = 22.;
        let place = |key| self.page.entity(key).map(|entity| self.places.whole(entity));
        let target = self
            .highlight
            .pointers
            .cursor
            .or(place(self.highlight.key()).map(|place| place.center()))?;
        let offset = (target - place(CAT)?.min) / scale - EYES;
        let third = |offset: f32| ((offset / STRAIGHT_AHEAD).clamp(-1., 1.) as isize + 1) as usize;
        Some(third(offset.y) * 3 + third(offset.x))
    }
}

fn cat(chrome: &Chrome, is_drowsy: bool, gaze: &Gaze) -> Widget {
    let beat = chrome.clock.every(1);
    let cat = if is_drowsy {
        chrome.preferences.dress_cat("cat-asleep", beat / 3)
    } else if beat % 16 == 12 {
        chrome.preferences.dress_cat("cat-lounge-blink", 0)
    } else {
        let pupils = sprite("cat-pupils").frame(gaze.direction(chrome.theme.scale).unwrap_or(4));
        chrome.preferences.dress_cat("cat-lounge", beat).child(pupils.at(0., 0.))
    };
    cat.key(CAT)
}

fn flying_bat(bat: usize, chrome: &Chrome) -> Widget {
    let (canvas, bat_f) = (chrome.theme.canvas, bat as f32);
    let time =
        (chrome.clock.every(1) % 14_400) as f32 * SceneryClock::STEP.as_secs_f32() + bat_f * 7.3;
    let x = (time * (16. + 5. * bat_f)) % (canvas.x + 32.) - 16.;
    let y = canvas.y / 2. - 112. + 15. * bat_f + 7. * (time * 1.7).sin();
    sprite("bat").frame(chrome.clock.every(1) + bat).at(0., 0.).nudge(x, y)
}

fn quiet_row(chrome: &Chrome) -> Widget {
    let buttons = [
        ("icon-trophy", t!("leaderboard"), run(leaderboard::open)),
        ("icon-hat", t!("wardrobe"), open(Screen::Wardrobe)),
        ("icon-gear", t!("settings"), open(Screen::Settings)),
        ("icon-more", t!("more"), open(Screen::More)),
        ("icon-door", t!("quit"), run(quit::quit)),
    ];
    let roomy = chrome.theme.ems_across() >= 48.;
    row().key("quiet row").wrapping().children(buttons.map(|(icon, label, on_press)| {
        if roomy { labelled_icon_button(icon, label, on_press) } else { button(label, on_press) }
    }))
}
