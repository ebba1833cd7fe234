//! Rules against plain enumeration, the built-in models and worked answers.

mod built_in;
mod enumeration;
mod estimates;
mod language;
mod limits;
mod mistakes;
mod previews;
mod random;
mod solving;
mod starters;
mod trace;

use super::Rules;
use crate::model::Answer;

fn ask(text: &str, given: &[(&str, &str)]) -> Result<Answer, String> {
    let answer = Rules::new("test", text)
        .model()
        .calculate(given.iter().copied());
    answer.map_err(|why| why.to_string())
}

fn answer(text: &str) -> Answer {
    ask(text, &[]).unwrap_or_else(|why| panic!("{why}"))
}

fn refusal(text: &str) -> String {
    ask(text, &[]).unwrap_err()
}

/// The result `x`.
fn x_of(text: &str) -> f64 {
    answer(text).result("x").unwrap()
}

fn warnings(answer: &Answer) -> String {
    answer
        .warnings
        .iter()
        .map(|warning| format!("{warning}\n"))
        .collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() <= 1e-9 * expected.abs(),
        "{found}, but {expected}"
    );
}
