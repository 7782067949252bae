//! Draws the lobby of an evening, with its four seats and its programme.

use super::{
    hud::{device_icon, helping_paw},
    joining::Joining,
    line_up::{self, Lobby},
    paws::Presses,
    programme::Programme,
    seat::Editing,
    standings::game_button,
};
use crate::{
    board::one_button,
    input::action::{LEFT, RIGHT},
    prelude::*,
    round::party::{SEATS, SeatIndex},
    screens::{
        chrome::{Chrome, footer, open_with},
        play::lobby::{pictured, rules_and_menu, start_buttons},
    },
    text,
    ui::LETTER_WAYS,
};

pub fn page(
    chrome: Chrome,
    (lobby, joining, seats, session): (Res<Lobby>, Res<Joining>, Seats, Res<Session>),
    (catalogue, records): (Res<Catalogue>, Res<Records>),
    (presses, time): (Res<Presses>, Res<Time<Real>>),
) -> Widget {
    if lobby.shows_games {
        return games(&chrome, &lobby, &seats, &catalogue);
    }
    let cards = (0..SEATS).map(|seat| {
        let is_waving = presses.is_recent(seat, time.elapsed());
        card(seat, joining.is_picking(seat, &seats), is_waving, &seats, &chrome)
    });
    let cards = row().key("seats").gap(2.).wrapping().children(cards);
    let can_start = seats.can_play(lobby.programme, &catalogue);
    let advice = match (seats.line_up.people().count(), seats.line_up.taken().count()) {
        (0, _) => t!("party-advice-nobody"),
        _ if !can_start => t!("party-advice-needs-devices"),
        _ if joining.devices(&seats).next().is_some() => t!("party-advice-pick"),
        (_, 1) => t!("party-advice-alone"),
        _ if seats.line_up.shares_device => t!("party-advice-pass"),
        (SEATS, _) => t!("party-advice-full"),
        _ => t!("party-advice-join"),
    };
    let body = list([
        cards.style(|node| node.align_items = AlignItems::Stretch),
        text(advice).ink(Ink::Orange).key("advice").introduces(),
        programmes(&lobby, &seats, &catalogue),
    ]);
    let start = can_start.then(|| line_up::begin(RoundRequest::offered()));
    let buttons = footer(start_buttons(&session.setup, &records, start));
    let parts = [chrome.title(&t!("party-title")), body, buttons.children(rules_and_menu(&chrome))];
    chrome.dialog(chrome.panel(46.).gap(1.).children(parts))
}

/// Returns a callback that chooses a programme, and leaves the grid of single games.
fn choose(programme: Programme) -> Callback {
    Callback::new(move |world| {
        let mut lobby = world.resource_mut::<Lobby>();
        (lobby.programme, lobby.shows_games) = (programme, false);
    })
}

fn programmes(lobby: &Lobby, seats: &Seats, catalogue: &Catalogue) -> Widget {
    let rounds = |programme: Programme| {
        let games = programme.games(catalogue).filter(|game| game.suits(seats.line_up));
        t!("party-rounds", rounds = games.count().min(programme.most_rounds().into()))
    };
    let evenings = [
        ("short evening", Programme::Short, rounds(Programme::Short), sprites::MODE_PARTY_SHORT),
        ("long evening", Programme::Long, rounds(Programme::Long), sprites::MODE_PARTY_LONG),
        (
            "evening together",
            Programme::Together,
            t!("party-kind-together"),
            sprites::MODE_PARTY_TOGETHER,
        ),
    ];
    let evenings = evenings.map(|(key, programme, title, picture)| {
        let button = pictured(key, &title, sprite(picture), choose(programme));
        button.chosen(lobby.programme == programme)
    });
    let only = catalogue.parties().find(|info| lobby.programme == Programme::Only(info.mode.code));
    let show_games = Callback::new(|world| world.resource_mut::<Lobby>().shows_games = true);
    let title = only.map_or(t!("party-one-game"), |info| (info.title)());
    let picture = only.map_or(sprites::MODE_PARTY_SINGLE, |info| info.picture);
    // This button opens a page, so moving onto it must not press it.
    let single = blank_button("one game", t!("party-one-game"))
        .on_press(show_games)
        .detail(only.map(|_| title.text.clone()).unwrap_or_default())
        .skin(if only.is_some() { Skin::Chosen } else { Skin::Plain })
        .gap(0.)
        .style(|node| node.padding = UiRect::all(px(3)).with_bottom(px(4)))
        .style(|node| (node.flex_direction, node.min_width) = (FlexDirection::Column, px(50)))
        .children([sprite(picture), text(title).one_line()]);
    row().key("programmes").gap(2.).wrapping().children(evenings).child(single)
}

fn games(chrome: &Chrome, lobby: &Lobby, seats: &Seats, catalogue: &Catalogue) -> Widget {
    let buttons = catalogue.parties().map(|info| {
        let only = Programme::Only(info.mode.code);
        let button = game_button(info, choose(only)).enabled(info.mode.suits(seats.line_up));
        button.first(lobby.programme == only).style(|node| {
            (node.min_width, node.justify_content) =
                (px(chrome.theme.measure(15.5)), JustifyContent::Start);
        })
    });
    let note = seats.line_up.shares_device.then(|| note(t!("party-some-need-devices")));
    let body = list([row().gap(2.).wrapping().children(buttons)].into_iter().chain(note));
    let back = chrome.way_out(t!("back"), choose(lobby.programme));
    let parts = [chrome.title(&t!("party-one-game")), body, footer([back])];
    chrome.dialog(chrome.panel(52.).gap(1.).children(parts)).key("games")
}

fn card(
    seat: SeatIndex,
    is_picking: bool,
    is_waving: bool,
    seats: &Seats,
    chrome: &Chrome,
) -> Widget {
    let is_taken = seats.line_up.is_taken(seat);
    let name = if is_taken { seats.title(seat) } else { t!("party-empty").into() };
    let card = seats.card(seat, is_taken && !is_picking).gap(1.).style(|node| {
        (node.flex_direction, node.min_width) =
            (FlexDirection::Column, px(chrome.theme.measure(9.5)));
    });
    let card = card
        .pressable(format!("seat {seat}"), name)
        .on_press(open_with(Screen::Seat, Editing(seat)));
    let place = |picture: Widget| picture.key("picture").style(|node| node.margin.top = px(9));
    if !is_taken {
        let plus = row().size(32., 32.).child(sprite(sprites::ICON_PLUS));
        return card.children([place(plus), note(t!("party-empty")).one_line()]);
    }
    let passes = seats.line_up.is_person(seat) && seats.line_up.shares_device;
    let passes = passes.then(|| (sprites::ICON_PASS, t!("party-passes")));
    let (icon, device) = passes.or(seats.devices[seat].map(device_icon)).unzip();
    let marks = match seats.devices[seat].filter(|_| is_picking) {
        Some(device) => chrome.prompts.line(&picking_controls(device), device.family()).gap(1.),
        None => row().gap(2.).child(icon.map(sprite)).child(helping_paw(seat, seats)),
    };
    let paw = sprite(seats.outfit(seat).paw).frame(1).key("wave").at(24., 8.);
    let portrait = seats.portrait(seat).child(is_waving.then_some(paw));
    let helped = seats.line_up.is_helped(seat).then(|| t!("party-helping"));
    card.detail(text::list(helped.into_iter().chain(device))).children([
        place(portrait).nudge(0., if is_waving && !chrome.theme.reduced_motion { -3. } else { 0. }),
        text(seats.name(seat)).one_line(),
        marks.key("marks").style(|node| node.min_height = px(11)),
    ])
}

fn picking_controls(device: Device) -> Vec<PromptPart> {
    let [left, right] = match device {
        Device::Keyboard => [&LETTER_WAYS[1].0, &LETTER_WAYS[3].0],
        _ => [&LEFT, &RIGHT],
    };
    [vec![PromptPart::Do(left), PromptPart::Do(right)], one_button(device)].concat()
}
