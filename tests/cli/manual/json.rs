//! The manual names every field of the JSON that the program prints.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use super::{in_checkout, with_examples};

/// Between them, these print every field: exact, bounded, estimated and failed answers.
const COMMANDS: [&str; 7] = [
    "calc duel",
    "calc kill --damage 1000d1000 --hp 3599476",
    "calc saves/rules/pity.rules --method estimated --estimate-runs 100",
    "run mistaken.ron",
    "table units.csv",
    "solve duel --for attack --goal win>=80%",
    "solve saves/rules/risk.rules --for a_armies --goal win>=50% --method estimated --estimate-runs 100",
];

/// The keys of these are a model's own names, which its page gives.
const KEYED_BY_NAME: [&str; 6] = [
    "inputs",
    "results",
    "margins",
    "bounds",
    "distributions",
    "tables",
];

#[test]
fn every_field_is_in_the_manual() {
    let shell = with_examples();
    shell.write("units.csv", "name,hp\nImp,3\n");
    let mistaken = r#"(version: 1, panels: [(name: "A", model: "duel", inputs: {"attack": -1})])"#;
    shell.write("mistaken.ron", mistaken);

    let mut fields = BTreeSet::new();
    for line in COMMANDS {
        let output = shell.command(line).arg("--json").output().unwrap();
        let printed = serde_json::from_slice(&output.stdout);
        add_fields(&printed.expect(line), &mut fields);
    }
    for rare in ["approximate", "error", "bounds", "margins", "margin", "p95"] {
        assert!(fields.contains(rare), "no command printed {rare}");
    }

    for page in ["docs/command-line.md", "docs/zh-CN/command-line.md"] {
        let text = fs::read_to_string(in_checkout(page)).unwrap();
        for field in &fields {
            assert!(text.contains(&format!("`{field}`")), "{page}: {field}");
        }
    }
}

fn add_fields(value: &Value, fields: &mut BTreeSet<String>) {
    for item in value.as_array().into_iter().flatten() {
        add_fields(item, fields);
    }
    for (field, inner) in value.as_object().into_iter().flatten() {
        fields.insert(field.clone());
        if field == "summaries" {
            for summary in inner.as_object().unwrap().values() {
                add_fields(summary, fields);
            }
        } else if !KEYED_BY_NAME.contains(&field.as_str()) {
            add_fields(inner, fields);
        }
    }
}
