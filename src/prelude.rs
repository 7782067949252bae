//! What nearly every board and page needs, along with Bevy's own prelude. Games, screens and hosts
//! import this, and the modules beneath them name each import.

pub(crate) use bevy::prelude::*;

pub(crate) use crate::{
    activity::Activity,
    audio::{Sound, sounds},
    board::{BoardSpawner, Feedback, Playing, Seats, display},
    catalogue::{Catalogue, Listing},
    input::{Device, Family},
    navigation::{Navigator, Phase, Question, Screen, go_back, open, set_status},
    profile::{CurrentPlayer, DiskThread, Notices, Outfit, Preferences, Records},
    session::{Current, Happened, Moves, Refused, Register, RoundRequest, RoundSystems, Session},
    settings::{ActiveSettings, Aids},
    stage::{Art, SceneryClock, SpriteId, Tween, on_canvas},
    text::{Phrase, t},
    ui::{
        AddPage, Callback, Caption, Effects, Highlight, Ink, Present, PresentSystems, Pressed,
        PromptPart, Respond, Skin, TextStyle, Theme, Widget, kit::*, run, run_with,
    },
};
