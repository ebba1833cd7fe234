//! A save that is cut short leaves a whole file.

use std::process::{Command, Stdio};

use crate::Shell;

fn table(hp: u32) -> String {
    (0..300).fold("name,hp\n".to_owned(), |text, row| {
        text + &format!("unit {row},{hp}\n")
    })
}

#[test]
fn a_process_killed_at_any_moment_leaves_the_old_session_or_the_new() {
    const KILLS: u32 = 200;
    let shell = Shell::new().with("u.csv", table(1));
    let session = || std::fs::read(shell.path("s.ron")).unwrap();
    shell.text("import u.csv --into s.ron");
    let old = session();
    std::fs::write(shell.path("u.csv"), table(2)).unwrap();
    let start = std::time::Instant::now();
    shell.text("import u.csv --into s.ron");
    let (whole_run, new) = (start.elapsed(), session());
    assert_ne!(old, new);
    for kill in 0..KILLS {
        std::fs::write(shell.path("s.ron"), &old).unwrap();
        let mut child = shell
            .command("import u.csv --into s.ron")
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        // The save comes last, so the kills are spread around the end of a run.
        std::thread::sleep(whole_run.mul_f64(0.4 + 0.8 * f64::from(kill) / f64::from(KILLS)));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!([&old, &new].contains(&&session()), "kill {kill}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named_as_the_cause() {
    let why = oddsmith::Session::default().save("/dev/full").unwrap_err();
    assert!(
        oddsmith::Language::English.say(&why).contains("full."),
        "{why}"
    );
}

#[test]
#[cfg(unix)]
fn a_save_that_runs_out_of_room_halfway_leaves_the_old_session() {
    let shell = Shell::new().with("u.csv", table(1));
    shell.text("import u.csv --into s.ron");
    let old = std::fs::read(shell.path("s.ron")).unwrap();
    let shell = shell.with("u.csv", table(2));
    let limited = "trap '' XFSZ; ulimit -f 2; exec \"$0\" import u.csv --into s.ron";
    let mut command = Command::new("sh");
    let output = command
        .args(["-c", limited, env!("CARGO_BIN_EXE_oddsmith")])
        .current_dir(shell.path(""))
        .output();
    assert_eq!(output.unwrap().status.code(), Some(2));
    assert_eq!(std::fs::read(shell.path("s.ron")).unwrap(), old);
}

#[test]
#[cfg(unix)]
fn a_read_only_folder_is_named_as_the_cause() {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65534;

    let shell = Shell::new().with("u.csv", table(1));
    let (folder, mut command) = (shell.path(""), shell.command("import u.csv --into s.ron"));
    // Root may write anywhere, so another user runs a copy that it can reach.
    if folder.metadata().unwrap().uid() == 0 {
        assert!(
            Command::new("cp")
                .arg(command.get_program())
                .arg(shell.path("copy"))
                .status()
                .unwrap()
                .success()
        );
        let mut copy = Command::new(shell.path("copy"));
        copy.args(command.get_args())
            .current_dir(&folder)
            .uid(NOBODY);
        command = copy;
    }
    set_permissions(&folder, Permissions::from_mode(0o555)).unwrap();
    let output = command.output().unwrap();
    set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("read-only")
    );
}
