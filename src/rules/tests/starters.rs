//! The starting points, against answers that were worked out without Oddsmith.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::assert_near;
use crate::rules::{BLANK, STARTERS};
use crate::text::Language;

#[derive(Deserialize)]
struct Expected {
    /// In the order of the rules, under their English names.
    results: serde_json::Map<String, serde_json::Value>,
}

#[test]
fn each_is_exact_and_right_in_each_language() {
    let answers = include_str!("../../../tests/starters.json");
    let answers: BTreeMap<String, Expected> = serde_json::from_str(answers).unwrap();
    for starter in &STARTERS {
        let expected = &answers[starter.id].results;
        for language in Language::ALL {
            let rules = starter.rules(language);
            println!("{}", rules.name());
            let answer = rules.model().calculate([]).unwrap();
            assert!(answer.approximate_outputs().is_empty() && answer.warnings.is_empty());

            // The last result is `never`.
            assert_eq!(answer.results.len(), expected.len() + 1);
            for ((_, found), expected) in answer.results.iter().zip(expected.values()) {
                assert_near(found.number().unwrap(), expected.as_f64().unwrap());
            }
        }
    }
}

#[test]
fn the_blank_one_has_an_answer() {
    // The mean number of d6 that reach each total, from the last roll backwards.
    let mut hits = vec![0.0; 6];
    for _ in 0..20 {
        hits.push(1.0 + hits[hits.len() - 6..].iter().sum::<f64>() / 6.0);
    }
    for language in Language::ALL {
        let answer = BLANK.rules(language).model().calculate([]).unwrap();
        assert_near(answer.results[0].1.number().unwrap(), hits[25]);
    }
}
