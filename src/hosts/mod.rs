//! The hosts. Each is a long sitting made of the games' rounds, with rules and pages of its own.

pub mod nine_lives;
pub mod party;
