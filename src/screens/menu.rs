//! The pier: the cabinets, tonight's challenge, and one quiet row.

use bevy::prelude::*;

use super::{
    chrome::{Chrome, centred},
    leaderboard, night,
};
use crate::{
    catalogue::{Game, Listing},
    games,
    input::action::CONFIRM,
    keeper::{Preferences, Profile, Zone},
    navigation::{Screen, open},
    session::{Flow, Ticket, continue_round},
    share::night::{TITLE, Try},
    ui::{
        AddPage, Attention, Cue, Deed, Front, Ink, Places, Skin, Voice, Widget, kit::*, run,
        run_with, sprites,
    },
};

const CAT: &str = "the cat";
/// The plate on a cabinet's front, measured from its top, and its height.
const PLATE: (f32, f32) = (88., 16.);

pub fn plugin(app: &mut App) {
    app.add_page(Screen::Menu, menu);
}

fn menu(
    chrome: Chrome,
    (profile, settings, zone): (Res<Profile>, Res<Preferences>, Res<Zone>),
    gaze: Gaze,
) -> Widget {
    let unfinished = profile.records.unfinished.first();
    let cabinets = games::ALL.iter().enumerate().map(|(place, &game)| {
        let listing = profile.last_mode(game);
        let best = profile.records.best(listing, Ticket::speed_for(listing, &settings));
        let plate =
            best.filter(|best| *best > 0).map_or("Play!".into(), |best| format!("Best {best}"));
        let offer =
            run_with(|In(listing): In<Listing>, mut flow: Flow| flow.offer(listing), listing);
        cabinet(game.cabinet, game.title, &plate, offer, &chrome, &gaze)
            .first(place == 0 && unfinished.is_none())
            .child(is_perch(game).then(|| cat(&chrome, &profile, &gaze)))
    });
    let tonight = Try::of(zone.today(), &profile.records.nights);
    let plate = if tonight.is_finished() { tonight.total().to_string() } else { "Tonight".into() };
    let clock = cabinet("cabinet-night", TITLE, &plate, run(night::open), &chrome, &gaze);
    let spread = ((chrome.theme.canvas.x - 320.) / 12.).clamp(2., 6.).floor();
    let arcade = row().key("cabinets").gap(spread).wrapping().children(cabinets).child(clock);

    let resume = unfinished.map(|round| {
        let title = Listing::find(&round.mode).map_or(round.mode.clone(), Listing::title);
        let deed = continue_round(round.id);
        button(format!("Continue {title}"), deed)
            .named("Continue")
            .detail(title)
            .skin(Skin::Primary)
            .first(true)
    });
    let family = chrome.prompts.device.family();
    let prompt = match family {
        Some(_) => [Cue::Do(&CONFIRM), Cue::Say("to play")],
        None => [Cue::Point, Cue::Say("a cabinet to play")],
    };
    let lead = resume.unwrap_or_else(|| {
        framed("row")
            .tint(Color::srgb(0.4, 0.4, 0.5))
            .pad(5., 2.)
            .child(chrome.prompts.line(&prompt, family))
    });
    let player =
        labelled_icon_button("icon-player", profile.player.name.as_str(), open(Screen::Players))
            .named("Players")
            .detail(format!("Playing as {}", profile.player.name.as_str()));

    let logo = sprite("logo")
        .frame(usize::from(chrome.ambience.beat(2.) % 6 == 5))
        .says("Black Cat Arcade");
    // A notice takes the sky.
    let clear_sky = chrome.notices.foremost().is_none();
    let content = list(clear_sky.then_some(logo).into_iter().chain([
        arcade.style(|node| node.margin.top = px(25)),
        row().key("lead").wrapping().children([lead, player]),
        quiet_row(&chrome),
    ]));
    let bats = (0..4).filter(|_| clear_sky).map(|bat| flying_bat(bat, &chrome));
    let sky =
        Widget::default().key("sky").covering().style(|node| node.overflow = Overflow::clip());
    chrome.window().pad(1., 0.).child(sky.children(bats)).child(centred(content))
}

fn is_perch(game: &Game) -> bool {
    games::ALL[games::ALL.len() / 2].id == game.id
}

fn cabinet(
    art: &'static str,
    title: &str,
    plate: &str,
    deed: Deed,
    chrome: &Chrome,
    gaze: &Gaze,
) -> Widget {
    let lit = gaze.attention.is_on(title);
    let size = sprites::size(art);
    let shade = if lit { 1. } else { 0.85 };
    let lettering =
        words(plate, Voice::Stamp).ink(if lit { Ink::Yellow } else { Ink::Orange }).one_line();
    let front = chrome.ambience.looping(art, 3.).tint(Color::srgb(shade, shade, shade));
    let front = front.child(row().size(size.x, PLATE.1).at(0., PLATE.0).child(lettering));
    let sink = f32::from(u8::from(gaze.attention.hand.is_pressing(title)));
    Widget::default().child(front.nudge(0., sink)).pressable(title, deed).detail(plate)
}

#[derive(bevy::ecs::system::SystemParam)]
struct Gaze<'w, 's> {
    attention: Attention<'w>,
    front: Res<'w, Front>,
    places: Places<'w, 's>,
}

impl Gaze<'_, '_> {
    /// Which of nine ways the cat looks: at the pointer, or else at the focus.
    fn direction(&self, scale: f32) -> Option<usize> {
        const EYES: Vec2 = Vec2::new(17., 16.);
        const STRAIGHT_AHEAD: f32 = 22.;
        let place = |key| self.front.entity(key).map(|entity| self.places.whole(entity));
        let target = self
            .attention
            .hand
            .cursor
            .or(place(self.attention.key()).map(|place| place.center()))?;
        let offset = (target - place(CAT)?.min) / scale - EYES;
        let third = |offset: f32| ((offset / STRAIGHT_AHEAD).clamp(-1., 1.) as isize + 1) as usize;
        Some(third(offset.y) * 3 + third(offset.x))
    }
}

fn cat(chrome: &Chrome, profile: &Profile, gaze: &Gaze) -> Widget {
    let beat = chrome.ambience.beat(3.);
    let cat = if chrome.ambience.is_drowsy() {
        profile.dress_cat("cat-asleep", beat / 3)
    } else if beat % 16 == 12 {
        profile.dress_cat("cat-lounge-blink", 0)
    } else {
        let pupils = sprite("cat-pupils").frame(gaze.direction(chrome.theme.scale).unwrap_or(4));
        profile.dress_cat("cat-lounge", beat).child(pupils.at(0., 0.))
    };
    cat.key(CAT).at(12., -29.)
}

fn flying_bat(bat: usize, chrome: &Chrome) -> Widget {
    let (canvas, bat_f) = (chrome.theme.canvas, bat as f32);
    let time = chrome.ambience.seconds() + bat_f * 7.3;
    let x = (time * (16. + 5. * bat_f)) % (canvas.x + 32.) - 16.;
    let y = canvas.y / 2. - 112. + 15. * bat_f + 7. * (time * 1.7).sin();
    sprite("bat").frame(chrome.ambience.beat(8.) + bat).at(0., 0.).nudge(x, y)
}

fn quiet_row(chrome: &Chrome) -> Widget {
    let quit = Deed::new(|world| _ = world.write_message(AppExit::Success));
    let buttons = [
        ("icon-trophy", "Leaderboard", run(leaderboard::open)),
        ("icon-hat", "Wardrobe", open(Screen::Wardrobe)),
        ("icon-gear", "Settings", open(Screen::Settings)),
        ("icon-more", "More", open(Screen::More)),
        ("icon-door", "Quit", quit),
    ];
    let roomy = chrome.theme.ems_across() >= 48.;
    row().key("quiet row").wrapping().children(buttons.map(|(icon, label, deed)| {
        if roomy { labelled_icon_button(icon, label, deed) } else { button(label, deed) }
    }))
}
