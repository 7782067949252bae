//! Finds out which display server the window will open on.

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Returns whether the window library will choose Wayland, which it prefers to X11.
pub fn is_wayland() -> bool {
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Returns whether there is a display to open a window on.
pub fn is_present() -> bool {
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_wayland()
}
