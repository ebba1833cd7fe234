//! A save that is cut short leaves a whole file, and one that fails names the cause.

use std::process::Stdio;
use std::thread;
use std::time::Instant;

use crate::shell::Shell;

const IMPORT: &str = "import u.csv --into s.ron";

/// A table of 300 units that all have these hit points.
fn table(hp: u32) -> String {
    let rows: String = (0..300).map(|row| format!("unit {row},{hp}\n")).collect();
    format!("name,hp\n{rows}")
}

/// A folder with a session whose table has changed since, so that [`IMPORT`] will save it anew.
fn shell_with_a_changed_table() -> Shell {
    let shell = Shell::new();
    shell.write("u.csv", table(1));
    shell.run(IMPORT);
    shell.write("u.csv", table(2));
    shell
}

#[test]
fn a_process_killed_at_any_moment_leaves_the_old_session_or_the_new() {
    const KILLS: u32 = 200;

    let shell = shell_with_a_changed_table();
    let old = shell.bytes("s.ron");
    let start = Instant::now();
    shell.run(IMPORT);
    let whole_run = start.elapsed();
    let new = shell.bytes("s.ron");
    assert_ne!(old, new);

    for kill in 0..KILLS {
        shell.write("s.ron", &old);
        let mut child = shell.command(IMPORT).stdout(Stdio::null()).spawn().unwrap();
        // The save comes last, so the kills are spread around the end of a run.
        let share_of_run = 0.4 + 0.8 * f64::from(kill) / f64::from(KILLS);
        thread::sleep(whole_run.mul_f64(share_of_run));
        child.kill().unwrap();
        child.wait().unwrap();

        let left = shell.bytes("s.ron");
        assert!(left == old || left == new, "kill {kill}");
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use oddsmith::{Language, Session};

    use crate::shell::assert_contains;

    #[test]
    fn a_full_disk_is_named_as_the_cause() {
        let error = Session::default().save("/dev/full").unwrap_err();
        assert_contains(&Language::English.say(&error), "full.");
    }
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::{IMPORT, shell_with_a_changed_table, table};
    use crate::shell::{BAD_INPUT, PROGRAM, Shell, assert_contains};

    #[test]
    fn a_save_that_runs_out_of_room_halfway_leaves_the_old_session() {
        let shell = shell_with_a_changed_table();
        let old = shell.bytes("s.ron");

        // With its signal ignored, a write past the limit of two blocks fails as on a full disk.
        let script = format!("trap '' XFSZ; ulimit -f 2; exec \"$0\" {IMPORT}");
        let output = Command::new("sh")
            .args(["-c", &script, PROGRAM])
            .current_dir(shell.folder())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(BAD_INPUT));
        assert_eq!(shell.bytes("s.ron"), old);
    }

    #[test]
    fn a_read_only_folder_is_named_as_the_cause() {
        let shell = Shell::new();
        shell.write("u.csv", table(1));
        let mut command = unprivileged_command(&shell, IMPORT);

        fs::set_permissions(shell.folder(), Permissions::from_mode(0o555)).unwrap();
        let output = command.output().unwrap();
        fs::set_permissions(shell.folder(), Permissions::from_mode(0o755)).unwrap();

        assert_eq!(output.status.code(), Some(BAD_INPUT));
        assert_contains(&String::from_utf8(output.stderr).unwrap(), "read-only");
    }

    /// Root may write anywhere, so in its place another user runs a copy that it can reach.
    fn unprivileged_command(shell: &Shell, line: &str) -> Command {
        const ROOT: u32 = 0;
        const NOBODY: u32 = 65534;

        let command = shell.command(line);
        if shell.folder().metadata().unwrap().uid() != ROOT {
            return command;
        }

        // Were the copy written from here, another test's child could inherit it while it is open,
        // and it would be too busy to run.
        let copy = shell.path("copy");
        let copied = Command::new("cp").arg(PROGRAM).arg(&copy).status().unwrap();
        assert!(copied.success());

        let mut as_nobody = Command::new(copy);
        as_nobody
            .args(command.get_args())
            .current_dir(shell.folder())
            .uid(NOBODY);
        as_nobody
    }
}
