//! Runs the commands of each folder in `cases/`, and expects the answers that were released.
//!
//! To add a case, add a folder that holds:
//!
//! - `case.json`: the `commands` to run and, optionally, what the last one `prints`;
//! - `given/`, optionally: the files that they start with, besides those of `tests/formats/`;
//! - `written/`, optionally: files as they must be afterwards, to the byte.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::frozen::{case_folders, entries, file_name, format_samples};

/// How far a number may be from the released one, as a share of that one.
const TOLERANCE: f64 = 1e-9;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    /// The arguments of each command. All must succeed.
    commands: Vec<Vec<String>>,
    /// A part of the last command's JSON. Later releases may add fields to any object.
    prints: Option<Value>,
}

#[test]
fn every_case_gives_its_released_answer() {
    let folders = case_folders();
    assert!(!folders.is_empty(), "no cases were found");

    let mut errors = Vec::new();
    for folder in &folders {
        if let Err(error) = check(folder) {
            errors.push(format!("{}: {error}", file_name(folder)));
        }
    }
    assert!(errors.is_empty(), "{}", errors.join("\n"));
}

fn check(folder: &Path) -> Result<(), String> {
    let text = fs::read_to_string(folder.join("case.json"))
        .map_err(|error| format!("case.json: {error}"))?;
    let case: Case = serde_json::from_str(&text).map_err(|error| format!("case.json: {error}"))?;
    let written = entries(&folder.join("written"));
    if case.prints.is_none() && written.is_empty() {
        return Err("the case expects nothing".to_owned());
    }

    let scratch = tempfile::tempdir().unwrap();
    let given = [format_samples(), entries(&folder.join("given"))].concat();
    for file in &given {
        // `fs::copy` would carry over the permissions of a read-only checkout.
        let bytes = fs::read(file).unwrap();
        fs::write(scratch.path().join(file_name(file)), bytes).unwrap();
    }

    let mut printed = String::new();
    for arguments in &case.commands {
        printed = run(arguments, scratch.path())?;
    }

    for expected in &written {
        compare_files(expected, &scratch.path().join(file_name(expected)))?;
    }
    if let Some(expected) = &case.prints {
        let actual = serde_json::from_str(&printed).map_err(|_| format!("no JSON in {printed}"))?;
        compare_json(expected, &actual, "prints")?;
    }
    Ok(())
}

/// Runs the program, and gives what it printed.
fn run(arguments: &[String], folder: &Path) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_oddsmith"))
        .args(arguments)
        .current_dir(folder)
        .output()
        .unwrap();
    if !output.status.success() {
        let error = String::from_utf8_lossy(&output.stderr);
        return Err(format!("`{}` failed: {error}", arguments.join(" ")));
    }
    Ok(String::from_utf8(output.stdout).unwrap())
}

fn compare_files(expected: &Path, actual: &Path) -> Result<(), String> {
    let name = file_name(expected);
    let bytes = fs::read(actual).map_err(|error| format!("{name}: {error}"))?;
    if bytes != fs::read(expected).unwrap() {
        let text = String::from_utf8_lossy(&bytes);
        return Err(format!("{name} was written as {text:?}"));
    }
    Ok(())
}

/// Fails at the first difference. `place` says where in the whole output these values lie.
fn compare_json(expected: &Value, actual: &Value, place: &str) -> Result<(), String> {
    match (expected, actual) {
        (Value::Object(expected), Value::Object(actual)) => {
            for (key, expected) in expected {
                let place = format!("{place}.{key}");
                let Some(actual) = actual.get(key) else {
                    return Err(format!("{place} is missing"));
                };
                compare_json(expected, actual, &place)?;
            }
            Ok(())
        }
        (Value::Array(expected), Value::Array(actual)) if expected.len() == actual.len() => {
            for (index, expected) in expected.iter().enumerate() {
                compare_json(expected, &actual[index], &format!("{place}[{index}]"))?;
            }
            Ok(())
        }
        _ if expected == actual || is_near(expected, actual) => Ok(()),
        _ => Err(format!("{place} is {actual}, not {expected}")),
    }
}

fn is_near(expected: &Value, actual: &Value) -> bool {
    let (Some(expected), Some(actual)) = (expected.as_f64(), actual.as_f64()) else {
        return false;
    };
    (actual - expected).abs() <= TOLERANCE * expected.abs()
}

#[test]
fn only_new_fields_and_rounding_pass_for_the_same_answer() {
    let expected = json!({"rare": [1e-60], "never": null});
    let passes = |actual| compare_json(&expected, &actual, "prints").is_ok();

    assert!(passes(json!({"rare": [1e-60], "never": null, "new": 1})));
    assert!(passes(json!({"rare": [1.0000000001e-60], "never": null})));
    assert!(!passes(json!({"rare": [1.00000001e-60], "never": null})));
    assert!(!passes(json!({"rare": [1e-60, 0], "never": null})));
    assert!(!passes(json!({"rare": [1e-60], "never": 0})));
    assert!(!passes(json!({"rare": [1e-60]})));
}
