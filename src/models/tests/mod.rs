//! Each model against a plain brute force written from its rules, and against published figures.

mod budgets;
mod civ3;
mod declarations;
mod fights;
mod kill;
mod rosters;

use std::collections::BTreeMap;

use crate::model::{Answer, Model};
use crate::seeded;

/// The answer for inputs written as `name=value name=value`.
fn try_ask(model: &str, inputs: &str) -> Result<Answer, String> {
    ask_with(model, inputs, &[])
}

/// With table inputs given as CSV text.
fn ask_with(model: &str, inputs: &str, tables: &[(&str, &str)]) -> Result<Answer, String> {
    let folder = tempfile::tempdir().unwrap();
    let paths: Vec<_> = tables
        .iter()
        .map(|(name, text)| (*name, folder.path().join(name), text))
        .collect();
    paths
        .iter()
        .for_each(|(_, path, text)| std::fs::write(path, text).unwrap());
    let pairs = inputs
        .split_whitespace()
        .map(|pair| pair.split_once('=').unwrap());
    let files = paths
        .iter()
        .map(|(name, path, _)| (*name, path.to_str().unwrap()));
    Model::named(model)
        .unwrap()
        .calculate(pairs.chain(files))
        .map_err(|refusal| refusal.to_string())
}

#[track_caller]
fn cell(answer: &Answer, table: &str, row: &str, column: &str) -> f64 {
    answer
        .table(table)
        .unwrap()
        .look_up(row, column)
        .unwrap()
        .number()
        .unwrap()
}

#[track_caller]
fn ask(model: &str, inputs: &str) -> Answer {
    try_ask(model, inputs).unwrap()
}

#[track_caller]
fn assert_refused(model: &str, inputs: &str, words: &str) {
    let refusal = try_ask(model, inputs).unwrap_err();
    assert!(refusal.contains(words), "{refusal}");
}

#[track_caller]
fn assert_result(answer: &Answer, name: &str, expected: f64) {
    let result = answer.result(name).unwrap();
    assert!(
        (result - expected).abs() <= 1e-9 * expected.abs(),
        "{name} is {result:e}, not {expected:e}"
    );
}

/// Chances by whole value.
#[derive(Clone, Debug, Default)]
struct Tally(BTreeMap<i64, f64>);

impl Tally {
    fn add(&mut self, value: i64, chance: f64) {
        if chance > 0.0 {
            *self.0.entry(value).or_default() += chance;
        }
    }

    fn mean(&self) -> f64 {
        self.0
            .iter()
            .map(|(value, chance)| *value as f64 * chance)
            .sum()
    }

    /// The distribution has these chances and no other possible value.
    #[track_caller]
    fn assert_is(&self, answer: &Answer, name: &str) {
        let outcomes: Vec<_> = answer.distribution(name).unwrap().outcomes().collect();
        assert!(
            outcomes
                .iter()
                .map(|(value, _)| *value as i64)
                .eq(self.0.keys().copied()),
            "{name}: {outcomes:?} {self:?}"
        );
        for ((value, chance), expected) in outcomes.iter().zip(self.0.values()) {
            assert!(
                (chance - expected).abs() < 1e-12,
                "{name} at {value} is {chance}, not {expected}"
            );
        }
    }
}
