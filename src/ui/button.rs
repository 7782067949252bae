//! What makes a widget something to focus and press, by any device.

use std::sync::Arc;

use bevy::prelude::*;

use super::Widget;
use crate::input::Action;

#[derive(Clone)]
pub struct Button {
    /// What a screen reader calls it.
    pub name: String,
    /// What a screen reader adds after the name.
    pub detail: Option<String>,
    pub kind: Kind,
    pub enabled: bool,
    pub(super) deed: Option<Deed>,
    pub(super) skin: Option<Skin>,
    pub shortcuts: Vec<&'static Action>,
    pub is_move: bool,
    pub(super) first: bool,
    pub aim: Option<IVec2>,
    pub(super) typing: Option<Typing>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    Command,
    Switch(bool),
    /// One of several, and whether it is the chosen one.
    Choice(bool),
    Field(String),
    /// Text that takes the focus only so that a long list can be walked.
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

/// What a press does.
#[derive(Clone)]
pub struct Deed(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Deed {
    pub fn new(deed: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(deed))
    }

    pub fn perform(&self, world: &mut World) {
        (self.0)(world);
    }
}

pub fn run<M>(system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static) -> Deed {
    Deed::new(move |world| world.run_system_cached(system).unwrap_or_else(|error| warn!("{error}")))
}

pub fn run_with<T: Clone + Send + Sync + 'static, M>(
    system: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
    input: T,
) -> Deed {
    Deed::new(move |world| {
        world
            .run_system_cached_with(system, input.clone())
            .unwrap_or_else(|error| warn!("{error}"));
    })
}

#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    Insert(String),
    Erase,
}

/// How a field takes what is typed anywhere on its page.
#[derive(Clone, Copy)]
pub struct Typing {
    pub edit: fn(Edit) -> Deed,
    /// A field for numbers leaves other keys to whatever they are bound to.
    pub for_numbers: bool,
}

impl Widget {
    /// Makes any widget a button, under a name that is unique on its page unless it has a key.
    pub fn pressable(mut self, name: impl Into<String>, deed: impl Into<Option<Deed>>) -> Self {
        let name = name.into();
        if self.key.is_empty() {
            self.key.clone_from(&name);
        }
        self.button = Some(Button {
            name,
            detail: None,
            kind: Kind::Command,
            enabled: true,
            deed: deed.into(),
            skin: None,
            shortcuts: Vec::new(),
            is_move: false,
            first: false,
            aim: None,
            typing: None,
        });
        self
    }

    pub fn skin(self, skin: Skin) -> Self {
        self.button(|button| button.skin = Some(skin))
    }

    pub fn kind(self, kind: Kind) -> Self {
        self.button(|button| button.kind = kind)
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        let name = name.into();
        self.key(&name).button(|button| button.name = name)
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        self.button(|button| button.detail = Some(detail.into()))
    }

    pub fn enabled(self, enabled: bool) -> Self {
        self.button(|button| button.enabled = enabled)
    }

    /// The action presses this button wherever the focus is, and wins over moving the focus.
    pub fn shortcut(self, action: &'static Action) -> Self {
        self.button(|button| button.shortcuts.push(action))
    }

    /// A move in a game counts on the way down, and leaves its sound to the game.
    pub fn game_move(self) -> Self {
        self.button(|button| button.is_move = true)
    }

    /// Has the focus when its page opens. The earliest such button wins.
    pub fn first(self, first: bool) -> Self {
        self.button(|button| button.first = first)
    }

    /// Has the focus while a pad is held in this direction.
    pub fn aimed_at(self, direction: IVec2) -> Self {
        self.button(|button| button.aim = Some(direction))
    }

    pub fn typing(self, typing: Typing) -> Self {
        self.button(|button| button.typing = Some(typing))
    }

    fn button(mut self, change: impl FnOnce(&mut Button)) -> Self {
        if let Some(button) = &mut self.button {
            change(button);
        }
        self
    }
}
