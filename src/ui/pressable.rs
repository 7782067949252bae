//! What makes an entity something to focus and press, by any device.

use bevy::prelude::*;

use super::{Callback, Widget};
use crate::input::Action;

/// Makes an entity a button. A press sends [`super::Pressed`], and calls the callback if any.
#[derive(Component, Clone, Default)]
#[require(Node)]
pub struct Pressable {
    /// A screen reader calls it by this name.
    pub name: String,
    /// A screen reader adds this after the name.
    pub detail: Option<String>,
    pub kind: Kind,
    pub enabled: bool,
    pub(super) on_press: Option<Callback>,
    pub(super) skin: Option<Skin>,
    pub shortcuts: Vec<&'static Action>,
    pub(super) pad_shortcut: Option<&'static Action>,
    pub is_move: bool,
    pub(super) first: bool,
    pub(super) chosen_by_arrows: bool,
    pub aim: Option<IVec2>,
    pub(super) typing: Option<Typing>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Kind {
    #[default]
    Command,
    Switch(bool),
    /// One of several, and whether it is the chosen one.
    Choice(bool),
    Field(String),
    /// Text that takes the focus only so that it can be read.
    Passage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skin {
    Plain,
    Primary,
    Green,
    Blue,
    Chosen,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    Insert(String),
    Erase,
}

/// What a field takes of all that is typed on its page, as [`super::Typed`].
#[derive(Clone, Copy, PartialEq)]
pub enum Typing {
    Text,
    /// The field takes digits, and leaves other keys to whatever they are bound to.
    Numbers,
}

impl Widget {
    /// Makes any widget a button. Its key is unique on its page, and the same in every language.
    pub fn pressable(mut self, key: impl ToString, name: impl Into<String>) -> Self {
        self.pressable = Some(Pressable { name: name.into(), enabled: true, ..default() });
        self.key(key)
    }

    pub fn on_press(self, callback: Callback) -> Self {
        self.button(|button| button.on_press = Some(callback))
    }

    pub fn skin(self, skin: Skin) -> Self {
        self.button(|button| button.skin = Some(skin))
    }

    pub fn kind(self, kind: Kind) -> Self {
        self.button(|button| button.kind = kind)
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        self.button(|button| button.detail = Some(detail.into()))
    }

    pub fn enabled(self, enabled: bool) -> Self {
        self.button(|button| button.enabled = enabled)
    }

    /// Makes the action press this button wherever the focus is. That wins over moving the focus.
    pub fn shortcut(self, action: &'static Action) -> Self {
        self.button(|button| button.shortcuts.push(action))
    }

    /// Makes only the action's pad button a shortcut, for where its key has another job.
    pub fn pad_shortcut(self, action: &'static Action) -> Self {
        self.button(|button| button.pad_shortcut = Some(action))
    }

    /// Makes this a move in a game, which counts on the way down and leaves its sound to the game.
    pub fn game_move(self) -> Self {
        self.button(|button| button.is_move = true)
    }

    /// Gives it the focus when its page opens. The earliest such button wins.
    pub fn first(self, first: bool) -> Self {
        self.button(|button| button.first = first)
    }

    /// Presses it when the focus moves sideways onto it, so that what is lit is what is chosen.
    pub fn chosen_by_arrows(self) -> Self {
        self.button(|button| button.chosen_by_arrows = true)
    }

    /// Gives it the focus while a pad is held in this direction.
    pub fn aimed_at(self, direction: IVec2) -> Self {
        self.button(|button| button.aim = Some(direction))
    }

    pub fn typing(self, typing: Typing) -> Self {
        self.button(|button| button.typing = Some(typing))
    }

    fn button(mut self, change: impl FnOnce(&mut Pressable)) -> Self {
        if let Some(button) = &mut self.pressable {
            change(button);
        }
        self
    }
}
