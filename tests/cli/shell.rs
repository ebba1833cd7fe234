//! Runs the program in a temporary folder, and checks what it prints.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_oddsmith");

/// The exit codes.
pub const SUCCESS: i32 = 0;
pub const MISSED: i32 = 1;
pub const BAD_INPUT: i32 = 2;

/// A folder in which to run the program.
pub struct Shell {
    folder: TempDir,
}

/// What a command printed.
pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

impl Shell {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
        }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// Replaces the first `old` in a text file. In a session, that is in the sheet's own rows,
    /// which come before the copy of what was imported.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{text}");
        self.write(name, text.replacen(old, new, 1));
    }

    /// The arguments are the line's words.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .current_dir(self.folder())
            .arg("--lang=en")
            .args(line.split_whitespace());
        command
    }

    /// Runs a command that must exit with this code.
    #[track_caller]
    pub fn run_expecting(&self, code: i32, line: &str) -> Printed {
        let output = self.command(line).output().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(code), "{stdout}{stderr}");
        Printed { stdout, stderr }
    }

    /// Runs a command that must succeed.
    #[track_caller]
    pub fn run(&self, line: &str) -> Printed {
        self.run_expecting(SUCCESS, line)
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json")).stdout).unwrap()
    }

    #[track_caller]
    pub fn assert_prints(&self, line: &str, words: &str) {
        assert_contains(&self.run(line).stdout, words);
    }

    #[track_caller]
    pub fn assert_refuses(&self, line: &str, words: &str) {
        assert_contains(&self.run_expecting(BAD_INPUT, line).stderr, words);
    }
}

impl Printed {
    /// Both streams, as a terminal shows them.
    pub fn all(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }
}

#[track_caller]
pub fn assert_contains(text: &str, words: &str) {
    assert!(text.contains(words), "{words} is not in:\n{text}");
}

#[track_caller]
pub fn assert_near(value: &Value, expected: f64) {
    let difference = (value.as_f64().unwrap() - expected).abs();
    assert!(
        difference <= 1e-9 * expected.abs(),
        "{value} is not {expected}"
    );
}
