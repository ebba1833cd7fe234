//! The command line, run as a program.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod balance;
mod calc;
mod saving;
mod tables;

use std::path::PathBuf;
use std::process::{Command, Output};

/// A folder in which to run the program.
struct Shell(tempfile::TempDir);

impl Shell {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    /// The arguments are the line's words.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
        command
            .current_dir(self.0.path())
            .arg("--lang=en")
            .args(line.split_whitespace());
        command
    }

    #[track_caller]
    fn exits(&self, line: &str, code: i32) -> (String, String) {
        let Output {
            status,
            stdout,
            stderr,
        } = self.command(line).output().unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(status.code(), Some(code), "{stdout}{stderr}");
        (stdout, stderr)
    }

    #[track_caller]
    fn text(&self, line: &str) -> String {
        self.exits(line, 0).0
    }

    #[track_caller]
    fn json(&self, line: &str) -> serde_json::Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    #[track_caller]
    fn assert_refuses(&self, line: &str, words: &str) {
        let (_, why) = self.exits(line, 2);
        assert!(why.contains(words), "{why}");
    }
}

#[track_caller]
fn assert_near(value: &serde_json::Value, expected: f64) {
    assert!(
        (value.as_f64().unwrap() - expected).abs() <= 1e-9 * expected.abs(),
        "{value} is not {expected}"
    );
}
