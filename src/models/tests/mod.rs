//! Each model against a plain brute force written from its rules, and against published figures.

mod blow;
mod budgets;
mod civ3;
mod class_modules;
mod class_skills;
mod declarations;
mod equilibrium;
mod exchange;
mod kill;
mod kill_blows;
mod large;
mod rosters;
mod simulation;

use std::collections::BTreeMap;

use crate::model::{Answer, Model};
use crate::seeded;

/// The answer for inputs written as `name=value name=value`.
#[track_caller]
fn ask(model: &str, inputs: &str) -> Answer {
    try_ask(model, inputs).unwrap()
}

/// As [`ask`], or the words with which the inputs are refused.
fn try_ask(model: &str, inputs: &str) -> Result<Answer, String> {
    ask_with(model, inputs, &[])
}

/// As [`try_ask`], with table inputs, each given by its name and its CSV text.
fn ask_with(model: &str, inputs: &str, tables: &[(&str, &str)]) -> Result<Answer, String> {
    let folder = tempfile::tempdir().unwrap();
    let mut paths = Vec::new();
    for (name, text) in tables {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        paths.push((*name, path));
    }

    let typed = inputs
        .split_whitespace()
        .map(|pair| pair.split_once('=').unwrap());
    let files = paths
        .iter()
        .map(|(name, path)| (*name, path.to_str().unwrap()));
    let answer = Model::named(model).unwrap().calculate(typed.chain(files));
    answer.map_err(|refusal| refusal.to_string())
}

#[track_caller]
fn cell(answer: &Answer, table: &str, row: &str, column: &str) -> f64 {
    let datum = answer.table(table).unwrap().look_up(row, column).unwrap();
    datum.number().unwrap()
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
    fn certain(value: i64) -> Self {
        Self([(value, 1.0)].into())
    }

    fn add(&mut self, value: i64, chance: f64) {
        if chance > 0.0 {
            *self.0.entry(value).or_default() += chance;
        }
    }

    /// Each possible value with its chance, from the least.
    fn outcomes(&self) -> impl Iterator<Item = (i64, f64)> {
        self.0.iter().map(|(value, chance)| (*value, *chance))
    }

    fn at_least(&self, least: i64) -> f64 {
        self.0.range(least..).map(|(_, chance)| chance).sum()
    }

    fn mean(&self) -> f64 {
        self.outcomes()
            .map(|(value, chance)| value as f64 * chance)
            .sum()
    }

    /// The distribution has these chances and no other possible value.
    #[track_caller]
    fn assert_is(&self, answer: &Answer, name: &str) {
        let outcomes: Vec<_> = answer.distribution(name).unwrap().outcomes().collect();
        let values = outcomes.iter().map(|(value, _)| *value as i64);
        let expected_values = self.outcomes().map(|(value, _)| value);
        assert!(values.eq(expected_values), "{name}: {outcomes:?} {self:?}");

        for ((value, chance), (_, expected)) in outcomes.iter().zip(self.outcomes()) {
            assert!(
                (chance - expected).abs() < 1e-12,
                "{name} at {value} is {chance}, not {expected}"
            );
        }
    }
}
