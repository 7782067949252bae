//! The whole arcade with no window, played through real input events and read as a screen reader
//! reads it. These live in the crate so that its public surface can stay one function.

mod access;
mod arcade;
mod cards;
mod cat;
mod contract;
mod crash;
mod devices;
mod hands;
mod layout;
mod looks;
mod monkey;
mod night;
mod number;
mod presses;
mod records;
mod sharing;
mod soak;
mod tour;

use bevy::prelude::*;

use crate::navigation::{Phase, Screen};
use arcade::{Arcade, Setup};
use hands::Using;
