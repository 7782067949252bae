//! The page that takes the menu's place: the cabinets, tonight's board and the gate.

use super::{
    OfferedHosts,
    gate::Hold,
    on_the_porch,
    tonight::{Browsing, Tonight},
    visitor::Chosen,
};
use crate::{
    catalogue::Cabinet,
    input::action::CONFIRM,
    prelude::*,
    screens::{
        cabinets::{self, Gaze},
        chrome::{Chrome, centred, open_with},
    },
    ui::AmendPages,
};

pub fn plugin(app: &mut App) {
    app.replace_page(on_the_porch.and_then(in_state(Screen::Menu)), page);
}

fn page(
    (chrome, gaze): (Chrome, Gaze),
    (catalogue, offered, tonight): (Res<Catalogue>, Res<OfferedHosts>, Res<Tonight>),
    (hold, activity): (Res<Hold>, Res<Activity>),
) -> Widget {
    let door = |cabinet: &'static Cabinet, on_top| {
        let leader = tonight.leader(cabinet.id);
        let plate = leader.map_or(t!("menu-play"), |row| t!("menu-best", score = row.score));
        cabinets::cabinet(cabinet.sprite, (cabinet.title)(), &plate, on_top, &chrome, &gaze)
            .on_press(open_with(Screen::Visitor, Chosen(cabinet.default_listing())))
    };
    let games = catalogue.games.iter().enumerate().map(|(place, game)| {
        let cat = (place == catalogue.games.len() / 2)
            .then(|| cabinets::cat(&chrome, activity.is_drowsy(), &gaze).at(12., -29.));
        door(&game.cabinet, cat)
    });
    let hosts = catalogue.hosts.iter().filter(|host| offered.0.contains(&host.cabinet.id));
    let hosts = hosts.map(|&host| door(&host.cabinet, Some(cabinets::signboard(host))));
    let cabinets = row().key("cabinets").gap(4.).wrapping().children(games).children(hosts);
    let cabinets = cabinets.style(|node| node.margin.top = px(cabinets::CATS_BAND));

    let family = chrome.prompts.device.family();
    let prompt = match family {
        Some(_) => [PromptPart::Do(&CONFIRM), PromptPart::Say(t!("menu-to-play"))],
        None => [PromptPart::Point, PromptPart::Say(t!("menu-pick"))],
    };
    let prompt = chrome.status().unwrap_or_else(|| chrome.prompts.line(&prompt, family));
    let is_narrow = chrome.theme.is_narrow();
    let logo = match is_narrow {
        true => words(t!("arcade-title"), TextStyle::Painted).ink(Ink::Yellow),
        false => sprite(sprites::LOGO).says(t!("arcade-title")),
    };
    let logo = chrome.notices.is_empty().then(|| logo.introduces());
    let body = list(logo.into_iter().chain([cabinets, plaque().key("prompt").child(prompt)]));

    let board = if is_narrow { icon_button } else { labelled_icon_button };
    let board =
        board(sprites::ICON_TROPHY, t!("porch-board"), open_with(Screen::Tonight, Browsing(0)));
    let corners = row()
        .key("corners")
        .full_width()
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
        .children([board, hold.button()]);
    chrome.window().gap(0.).children([centred(body), corners])
}
