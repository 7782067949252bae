//! What a report says of the program that wrote it.

use std::env::consts::{ARCH, OS};

pub fn version_and_system() -> String {
    format!("Version: {}\nSystem: {OS} {ARCH}", env!("CARGO_PKG_VERSION"))
}
