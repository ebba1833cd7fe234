//! Another program that does the same work, and must give the same numbers.

use std::process::{Command, Stdio};

use crate::markdown::{milliseconds, print_row, verdict};

/// A piece of work as a script in this folder did it.
pub struct Peer {
    /// How it was done, in the table's words.
    pub method: &'static str,
    pub seconds: f64,
    pub numbers: Vec<f64>,
}

impl Peer {
    pub fn run(script: &str, method: &'static str, arguments: &[&str]) -> Self {
        const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/speed");
        const NEEDS: &str = "the peers need python3 with numpy, scipy, stormpy and icepool";

        let output = Command::new("python3")
            .args(["-B", &format!("{FOLDER}/{script}")])
            .args(arguments)
            .stderr(Stdio::inherit())
            .output()
            .expect(NEEDS);
        let (seconds, numbers) = serde_json::from_slice(&output.stdout).expect(NEEDS);
        Self {
            method,
            seconds,
            numbers,
        }
    }

    /// To 1e-9 of each number, plus `noise`. Either list may leave out zeros at its end.
    pub fn assert_agrees(&self, our_numbers: &[f64], noise: f64) {
        for index in 0..our_numbers.len().max(self.numbers.len()) {
            let ours = our_numbers.get(index).copied().unwrap_or(0.0);
            let theirs = self.numbers.get(index).copied().unwrap_or(0.0);
            assert!(
                (ours - theirs).abs() <= 1e-9 * theirs.abs() + noise,
                "number {index}: {ours}, but {theirs}"
            );
        }
    }

    /// `goal` is how many times faster than the peer we mean to be.
    pub fn report(&self, work: &str, our_seconds: f64, goal: Option<f64>) {
        let ratio = self.seconds / our_seconds;
        let goal = match goal {
            Some(goal) => verdict(&format!("{goal}×"), ratio >= goal),
            None => "none".to_owned(),
        };
        print_row(&[
            work,
            &milliseconds(our_seconds),
            &format!("{}, {}", self.method, milliseconds(self.seconds)),
            &format!("{ratio:.1}×"),
            &goal,
        ]);
    }
}
