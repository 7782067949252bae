//! Shows a failure to a player who has no terminal to read it in.

use std::io::{self, IsTerminal, Write};

use crate::text::t;

/// Prints the failure, and also shows it in a box unless someone is reading what is printed.
pub fn tell_of_failure(message: &str) {
    writeln!(io::stderr(), "black-cat-arcade: {message}").ok();
    if !io::stderr().is_terminal() && !is_stderr_read() && super::display::is_present() {
        show(&t!("arcade-title").text, &t!("failure-box", cause = message).text);
    }
}

/// Linux desktops give what they launch a pipe to a log, so a pipe does not mean a reader there.
#[cfg(target_os = "linux")]
fn is_stderr_read() -> bool {
    false
}

/// Returns whether stderr is a pipe, whose reader would wait for ever for a box to be closed.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_stderr_read() -> bool {
    use std::os::{fd::AsFd, unix::fs::FileTypeExt};

    let file = io::stderr().as_fd().try_clone_to_owned().map(std::fs::File::from);
    file.and_then(|file| file.metadata()).is_ok_and(|it| it.file_type().is_fifo())
}

/// Returns whether stderr is a pipe, whose reader would wait for ever for a box to be closed.
#[cfg(windows)]
fn is_stderr_read() -> bool {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_PIPE, GetFileType};

    // SAFETY: the call only inspects the handle, and accepts a null or closed one.
    unsafe { GetFileType(io::stderr().as_raw_handle()) == FILE_TYPE_PIPE }
}

#[cfg(not(target_os = "linux"))]
fn show(title: &str, text: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(title).set_description(text).show();
}

/// Uses the first way that this desktop has. `rfd` knows only zenity, and hides that it is missing.
#[cfg(target_os = "linux")]
fn show(title: &str, text: &str) {
    use std::process::{Command, Stdio};

    // The status says only which button closed the box.
    let run = |program: &str, args: &[&str]| {
        Command::new(program).args(args).stderr(Stdio::null()).status().is_ok()
    };
    let open_as_file = || {
        crate::store::write_new(&std::env::temp_dir(), "black-cat-arcade-failure", "txt", text)
            .is_ok_and(|path| open::that(path).is_ok())
    };
    let wrapped = "*message.wrap: word";
    _ = run("zenity", &["--no-markup", "--error", "--title", title, "--text", text])
        || run("kdialog", &["--title", title, "--error", text])
        || open_as_file()
        || run("xmessage", &["-center", "-geometry", "480x160", "-xrm", wrapped, text]);
}
