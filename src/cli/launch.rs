//! Opening the window from a program that is also a command.
//!
//! On Windows it has to be a console program, or PowerShell would not wait for the exit code of
//! `check`. From Windows 11 24H2 on, its manifest keeps a double click from opening a console. If
//! it does have a console, as on older versions or from a terminal, it restarts itself without one.

use std::path::PathBuf;

use crate::text::{Language, Message};

pub(super) fn window(session: Option<PathBuf>, language: Option<Language>) -> Result<(), Message> {
    #[cfg(windows)]
    if restarted_without_console() {
        return Ok(());
    }
    crate::ui::run(session, language).inspect_err(|why| {
        // After a double click there is no terminal to read the error in. On Linux, a message box
        // would need the very display that is missing.
        if cfg!(any(windows, target_os = "macos")) {
            let why = language.unwrap_or_else(Language::of_system).say(why);
            rfd::MessageDialog::new()
                .set_title("Oddsmith")
                .set_description(why)
                .show();
        }
    })
}

#[cfg(windows)]
fn restarted_without_console() -> bool {
    use std::io::IsTerminal;
    use std::os::windows::process::CommandExt;
    use std::process::{Command, Stdio};

    const DETACHED_PROCESS: u32 = 8;
    let restart = |program| {
        let mut command = Command::new(program);
        command
            .args(std::env::args_os().skip(1))
            .creation_flags(DETACHED_PROCESS);
        command
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    };
    std::io::stdout().is_terminal() && std::env::current_exe().and_then(restart).is_ok()
}
