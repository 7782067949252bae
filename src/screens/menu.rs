//! Draws the main menu: the games' cabinets, tonight's challenge, and a row of lesser buttons.

use super::{
    cabinets::{CATS_BAND, Gaze, cabinet, cat, signboard},
    chrome::{Chrome, centred},
    leaderboard, night, quit,
};
use crate::{
    catalogue::{Cabinet, Host},
    input::action::CONFIRM,
    prelude::*,
    profile::LocalZone,
    session::RoundSetup,
    share::night::Try,
    store::Origin,
    ui::{ShowsMenu, fit_to_window},
};

/// A letter on the plate is this wide. A best score whose words would not fit stands alone.
const PLATE_LETTER: f32 = 8.;
/// In a window this wide the hosts' cabinets fit beside the others, and in one this tall, beneath.
const ROOM_FOR_HOSTS: Vec2 = Vec2::new(420., 380.);

/// An enlarged menu this wide or this tall has room for every cabinet.
const ROOM_WHEN_ENLARGED: Vec2 = Vec2::new(252., 420.);
/// Without that room, the clock and the hosts are buttons of this size beside the last game.
const SIDE_BUTTON: Vec2 = Vec2::new(88., 35.);

pub fn plugin(app: &mut App) {
    let note_menu = |screen: Res<State<Screen>>, mut shows_menu: ResMut<ShowsMenu>| {
        shows_menu.0 = *screen == Screen::Menu;
    };
    app.add_page(Screen::Menu, page)
        .add_systems(Present, note_menu.in_set(PresentSystems::Prepare).before(fit_to_window));
}

fn page(
    chrome: Chrome,
    (records, player, aids, zone): (Res<Records>, Res<CurrentPlayer>, Res<Aids>, Res<LocalZone>),
    (catalogue, session, activity): (Res<Catalogue>, Res<Session>, Res<Activity>),
    gaze: Gaze,
) -> Widget {
    let (games, unfinished) = (&catalogue.games, records.unfinished.first());
    // A phone-shaped window draws the menu at twice the size, on a narrow canvas.
    let is_enlarged = chrome.theme.is_narrow();
    let room = if is_enlarged { ROOM_WHEN_ENLARGED } else { ROOM_FOR_HOSTS };
    let has_room = chrome.theme.canvas.cmpge(room).any();
    // The focus comes back to the cabinet that was played last.
    let was_night = matches!(session.setup.origin, Origin::Night { .. });
    let offer =
        |it: &'static Cabinet| RoundRequest::fresh(it.last_listing(&chrome.preferences)).on_press();
    let was_last = |it: &Cabinet| {
        it.id == session.setup.listing.cabinet.id && !was_night && unfinished.is_none()
    };
    let door = |it: &'static Cabinet, on_top| {
        let mode = it.last_listing(&chrome.preferences).mode;
        let best = records
            .best(mode.latest(), RoundSetup::speed_for(mode, &aids))
            .filter(|best| *best > 0);
        let plate = best.map_or(t!("menu-play"), |best| t!("menu-best", score = best));
        let letters = (it.sprite.size().x / PLATE_LETTER) as usize;
        let figure = best.filter(|_| plate.chars().count() > letters).map(|best| best.to_string());
        let shown = figure.as_ref().unwrap_or(&plate.text);
        cabinet(it.sprite, (it.title)(), shown, on_top, &chrome, &gaze)
            .detail(plate)
            .on_press(offer(it))
            .first(was_last(it))
    };
    let host_button = catalogue
        .hosts
        .first()
        .filter(|_| !has_room && !is_enlarged)
        .map(|it| (it.cabinet.title)().id);
    let cabinets = games.iter().enumerate().map(|(place, game)| {
        let cat = (place == games.len() / 2).then(|| {
            // The cat moves over when large text makes the button beside it reach that far.
            let taken = host_button.and_then(|key| gaze.reach(key, (game.cabinet.title)().id));
            let x = taken.map_or(0., |it| (it / chrome.theme.scale).ceil()).max(12.);
            cat(&chrome, activity.is_drowsy(), &gaze).at(x, -29.)
        });
        door(&game.cabinet, cat)
    });
    let hosts = catalogue.hosts.iter().map(|&host @ Host { cabinet, .. }| match has_room {
        true => door(cabinet, Some(signboard(host))),
        false if is_enlarged => {
            side_button(host.icon, (cabinet.title)(), offer(cabinet)).first(was_last(cabinet))
        }
        false => labelled_icon_button(host.icon, (cabinet.title)(), offer(cabinet))
            .first(was_last(cabinet)),
    });
    let tonight = Try::of(&catalogue.night_legs(), zone.today(), &records.nights);
    let plate =
        if tonight.is_finished() { tonight.total().to_string() } else { t!("tonight").into() };
    let clock = match is_enlarged && !has_room {
        true => side_button(sprites::ICON_MOON, t!("night-title"), run(night::open)).detail(plate),
        false => cabinet(sprites::CABINET_NIGHT, t!("night-title"), &plate, None, &chrome, &gaze)
            .on_press(run(night::open)),
    };
    let clock = clock.first(was_night && unfinished.is_none());
    let needed = if chrome.theme.canvas.x >= ROOM_FOR_HOSTS.x { ROOM_FOR_HOSTS.x } else { 320. };
    let spread = ((chrome.theme.canvas.x - needed) / 12.).clamp(2., 6.).floor();
    let arcade = row().key("cabinets").gap(spread).wrapping().children(cabinets);
    let under_the_cat = |arcade: Widget| arcade.style(|node| node.margin.top = px(CATS_BAND));
    let arcade = match has_room {
        true => under_the_cat(arcade.child(clock).children(hosts)),
        false if is_enlarged => {
            under_the_cat(arcade.child(column().gap(2.).child(clock).children(hosts)))
        }
        // The hosts are buttons on each side of the cat.
        false => {
            let band = row().full_width().children(hosts).style(|node| {
                (node.min_height, node.justify_content) =
                    (px(CATS_BAND), JustifyContent::SpaceBetween)
            });
            column()
                .gap(0.)
                .children([band, arcade.child(clock)])
                .style(|node| node.max_width = percent(100))
        }
    };

    let resume = unfinished.map(|round| {
        let title = catalogue.title_of(round.mode);
        let label = text(t!("menu-continue", round = title.as_str()));
        blank_button("continue", t!("continue"))
            .on_press(RoundRequest::waiting(round.id).on_press())
            .children([sprite(sprites::ICON_PLAY), label.style(|node| node.flex_shrink = 1.)])
            .style(|node| (node.max_width, node.flex_shrink) = (percent(100), 1.))
            .detail(title)
            .skin(Skin::Primary)
            .first(true)
    });
    let family = chrome.prompts.device.family();
    let prompt = match family {
        Some(_) => [PromptPart::Do(&CONFIRM), PromptPart::Say(t!("menu-to-play"))],
        None => [PromptPart::Point, PromptPart::Say(t!("menu-pick"))],
    };
    let prompt = framed(sprites::ROW)
        .tint(Color::srgb(0.4, 0.4, 0.5))
        .pad(5., 2.)
        .children([chrome.prompts.line(&prompt, family), sprite(sprites::ICON_PLAY)]);
    let name = (!is_enlarged || resume.is_none()).then(|| text(player.name.as_str()).one_line());
    let player = blank_button("players", t!("players"))
        .on_press(open(Screen::Players))
        .detail(t!("menu-playing-as", name = player.name.as_str()))
        .child(chrome.faces.of(player.id).small())
        .child(name);
    let lead = match is_enlarged {
        true => row().full_width().child(resume),
        false => row().wrapping().child(resume.unwrap_or(prompt)),
    };

    let logo = match is_enlarged {
        // The logo is too wide, so its words stand beside the cat.
        true => row().size(84., CATS_BAND).at(4., 2.).child(
            words(t!("arcade-title"), TextStyle::Painted)
                .ink(Ink::Yellow)
                .style(|node| node.flex_shrink = 1.),
        ),
        false => sprite(sprites::LOGO).frame(usize::from(chrome.clock.every(2) % 6 == 5)),
    };
    let logo = logo.says(t!("arcade-title")).introduces();
    // A notice takes the place of the logo and the bats.
    let clear_sky = chrome.notices.is_empty();
    let content = list(clear_sky.then_some(logo).into_iter().chain([
        arcade,
        lead.key("lead").child(player),
        quiet_row(&chrome),
    ]));
    let bats = (0..4).filter(|_| clear_sky).map(|bat| flying_bat(bat, &chrome));
    let sky =
        Widget::default().key("sky").covering().style(|node| node.overflow = Overflow::clip());
    chrome.window().pad(1., 0.).child(sky.children(bats)).child(centred(content))
}

fn side_button(icon: SpriteId, title: Phrase, on_press: Callback) -> Widget {
    blank_button(title.id, &*title)
        .on_press(on_press)
        .size(SIDE_BUTTON.x, SIDE_BUTTON.y)
        .style(|node| (node.padding.left, node.padding.right) = (px(4), px(4)))
        .children([sprite(icon), text(title).grow()])
}

fn flying_bat(bat: usize, chrome: &Chrome) -> Widget {
    let (canvas, bat_f) = (chrome.theme.canvas, bat as f32);
    let time =
        (chrome.clock.every(1) % 14_400) as f32 * SceneryClock::STEP.as_secs_f32() + bat_f * 7.3;
    let x = (time * (16. + 5. * bat_f)) % (canvas.x + 32.) - 16.;
    let y = canvas.y / 2. - 112. + 15. * bat_f + 7. * (time * 1.7).sin();
    sprite(sprites::BAT).frame(chrome.clock.every(1) + bat).at(0., 0.).nudge(x, y)
}

fn quiet_row(chrome: &Chrome) -> Widget {
    let buttons = [
        (
            sprites::ICON_TROPHY,
            t!("leaderboard"),
            run_with(leaderboard::open, leaderboard::Tab::Household),
        ),
        (sprites::ICON_WARDROBE, t!("wardrobe"), open(Screen::Wardrobe)),
        (sprites::ICON_GEAR, t!("settings"), open(Screen::Settings)),
        (sprites::ICON_MORE, t!("more"), open(Screen::More)),
        (sprites::ICON_DOOR, t!("quit"), run(quit::quit)),
    ];
    let roomy = chrome.theme.ems_across() >= 48.;
    row().key("quiet row").wrapping().children(buttons.map(|(icon, label, on_press)| {
        match () {
            () if chrome.theme.is_narrow() => icon_button(icon, label, on_press),
            // The way to the prizes keeps its picture, for a player who cannot read.
            () if roomy || icon == sprites::ICON_WARDROBE => {
                labelled_icon_button(icon, label, on_press)
            }
            () => button(label, on_press),
        }
    }))
}
