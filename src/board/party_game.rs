//! How a party game joins the arcade, and the parts that its board shares with the others.
//!
//! A board is a view of its rules. Its buttons only name choices: Party Night works out whose
//! choice a press is, and draws the paws.

use bevy::{
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
};

use super::{AddBoard, Feedback, Playing, Rumble, Seats};
use crate::{
    audio::sounds,
    catalogue::{Catalogue, PartyInfo},
    input::{Action, Control::Place, Device, action::CONFIRM},
    round::{
        Board,
        party::{Contest, MOST_STARS, PartyRules, SeatIndex},
    },
    session::{Register, RoundSystems},
    text::{Phrase, t},
    ui::{
        Callback, Effects, Ink, LETTER_WAYS, Page, Present, PromptPart, TextStyle, Widget, kit::*,
    },
};

pub trait AddPartyGame {
    /// Lists a party game in the [`Catalogue`]. `board` draws it, and `answer` gives its events
    /// their sounds, words and effects.
    fn add_party_game<R: PartyRules, M, N>(
        &mut self,
        info: &'static PartyInfo,
        board: impl IntoSystem<(), Widget, M>,
        answer: impl IntoScheduleConfigs<ScheduleSystem, N>,
    ) -> &mut Self;
}

impl AddPartyGame for App {
    fn add_party_game<R: PartyRules, M, N>(
        &mut self,
        info: &'static PartyInfo,
        board: impl IntoSystem<(), Widget, M>,
        answer: impl IntoScheduleConfigs<ScheduleSystem, N>,
    ) -> &mut Self {
        let playing = Playing::On(Board::Party(R::ID));
        self.world_mut().get_resource_or_init::<Catalogue>().party_games.push(info);
        self.register_rules::<R>()
            .add_board(playing, board)
            .add_systems(Present, answer.in_set(RoundSystems::Show).run_if(in_state(playing)))
    }
}

/// Reports that the button of the choice with this number was pressed.
#[derive(Message, Clone, Copy)]
pub struct Chose(pub u16);

const CHOICE: &str = "choice ";

pub fn choice_key(choice: impl Into<u16>) -> String {
    format!("{CHOICE}{}", choice.into())
}

pub fn is_choice_key(key: &str) -> bool {
    key.starts_with(CHOICE)
}

impl Widget {
    /// Makes a button stand for a choice in a party game.
    pub fn choosing(self, choice: impl Into<u16>) -> Self {
        let choice = choice.into();
        self.key(choice_key(choice)).game_move().on_press(Callback::write(Chose(choice)))
    }
}

/// The ways in which a party game answers its events.
#[derive(SystemParam, Deref, DerefMut)]
pub struct PartyFeedback<'w, 's> {
    #[deref]
    feedback: Feedback<'w>,
    pub effects: Effects<'w, 's>,
    pub seats: Seats<'w>,
    page: Res<'w, Page>,
}

impl PartyFeedback<'_, '_> {
    /// Returns the middle of a choice's button, on the canvas.
    pub fn place_of(&self, choice: impl Into<u16>) -> Vec2 {
        let button = self.page.entity(&choice_key(choice));
        button.map_or(self.effects.middle(), |button| self.effects.place_of(button))
    }

    /// Shakes a seat's pad, if it has one of its own.
    pub fn shake(&mut self, seat: SeatIndex, rumble: Rumble) {
        if let device @ Some(_) = self.seats.devices[seat] {
            self.feedback.rumble_in(device, rumble);
        }
    }

    /// Tells a screen reader what a seat has done.
    pub fn say_of(&mut self, seat: SeatIndex, news: Phrase) {
        let name = self.seats.title(seat);
        self.feedback.say(t!("cards-seat-news", name = name, news = news.text));
    }

    /// Tells a screen reader whose turn it is, where the people pass one device round.
    pub fn say_whose_turn(&mut self, contest: &dyn Contest) {
        if let Some(seat) = self.seats.awaited(contest).filter(|_| self.seats.line_up.shares_device)
        {
            self.feedback.say(t!("party-turn", seat = self.seats.title(seat)));
        }
    }

    pub fn celebrate_star(&mut self) {
        self.feedback.sound(sounds::STAR).say(t!("party-star-won"));
        self.effects.shower();
    }
}

/// Returns the column that fills a board, with its parts spread evenly down it.
pub fn party_board(parts: impl IntoIterator<Item = Widget>) -> Widget {
    let board = column().full_width().grow().gap(1.).children(parts);
    board.style(|node| node.justify_content = JustifyContent::SpaceEvenly)
}

/// Returns a small sign with a count on it, such as the cats that are left.
pub fn count_sign(count: Phrase) -> Widget {
    let id = count.id;
    plaque().key(id).pad(4., 1.).child(words(count, TextStyle::Stamp).ink(Ink::Yellow).one_line())
}

/// Returns the sign that says what is happening, beside the face of the seat that it is about.
pub fn news_sign(news: Phrase, ink: Ink, about: Option<SeatIndex>, seats: &Seats) -> Widget {
    let sign =
        about.map_or(plaque(), |seat| seats.card(seat, true).child(seats.face(seat).small()));
    let news = text(news).ink(ink).style(|node| node.flex_shrink = 1.);
    sign.key("news").pad(5., 4.).child(news).style(|node| {
        (node.max_width, node.min_height, node.flex_shrink) = (percent(100), px(22), 1.);
    })
}

/// Returns the stars of a game that is played all together.
pub fn stars(won: i32) -> Widget {
    let stars = (0..MOST_STARS).map(|star| sprite(sprites::PARTY_STAR).frame((star < won).into()));
    row().key("stars").gap(1.).children(stars).says(t!("party-stars", stars = won))
}

/// Whoever has the letter keys confirms with the space bar, since Enter lies in the other half.
static SPACE: Action =
    Action { id: "seat_confirm", label: CONFIRM.label, defaults: &[Place(KeyCode::Space)] };

/// Returns the controls of a game that has one button.
pub fn one_button(device: Device) -> Vec<PromptPart> {
    match device {
        Device::Keyboard => vec![PromptPart::Do(&SPACE)],
        Device::Pad(_) | Device::Keypad => vec![PromptPart::Do(&CONFIRM)],
        _ => vec![PromptPart::Point],
    }
}

/// Returns the controls of a game in which each paw steps from button to button.
pub fn step_and_press(device: Device) -> Vec<PromptPart> {
    let steps = match device {
        Device::Keyboard => LETTER_WAYS.iter().map(|(way, _)| PromptPart::Do(way)).collect(),
        Device::Keypad => vec![PromptPart::Show(sprites::ICON_ARROWS, t!("party-arrow-keys"))],
        Device::Pad(_) => vec![PromptPart::Show(sprites::PAD_DPAD, t!("number-hint-dpad"))],
        _ => Vec::new(),
    };
    [steps, one_button(device)].concat()
}
