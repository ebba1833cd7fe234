use proptest::prelude::*;

use crate::model::{Model, Value};
use crate::session::{EXAMPLES, Session, Setting};

fn refusal(text: &str) -> String {
    Session::from_ron(text).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn any_text_and_number_come_back_the_same(note: String, number in prop::num::f64::NORMAL, typed in 0..100_000u32) {
        let mut session = Session::default();
        let id = session.add_panel(Model::named("duel").unwrap(), "名 \"quoted\"\\\n");
        session.edit_panel(id, |panel| {
            panel.note = note;
            panel.settings[0] = Setting::Value(Value::Number(number));
            panel.settings[1] = Setting::Value(Value::Number(f64::from(typed) / 1000.0));
        });
        let read = Session::from_ron(&session.to_ron()).unwrap();
        let (before, after) = (&session.panels[0], &read.panels[0]);
        assert_eq!((&before.name, &before.note, &before.settings), (&after.name, &after.note, &after.settings));
    }
}

#[test]
fn one_changed_value_changes_one_line() {
    let mut session = EXAMPLES[0].session();
    let before = session.to_ron();
    session.edit_panel(session.panels[0].id, |panel| {
        panel.settings[6] = Setting::Value(Value::Number(2.0))
    });
    let after = session.to_ron();
    let changed: Vec<_> = before
        .lines()
        .zip(after.lines())
        .filter(|(a, b)| a != b)
        .map(|(_, line)| line.trim())
        .collect();
    assert_eq!(
        (changed, before.lines().count()),
        (vec!["\"attacker_firepower\": 2,"], after.lines().count())
    );
}

#[test]
fn a_broken_file_is_refused_with_its_place() {
    let with_panel = |panel: &str| {
        refusal(&format!(
            "(\n  version: 1,\n  panels: [\n    ({panel}),\n  ],\n)"
        ))
    };
    for (panel, words) in [
        (r#"name: "A" model: "duel""#, "line 4"),
        (
            r#"name: "A", model: "duel", nots: "x""#,
            "Did you mean note?",
        ),
        (r#"name: "A", model: "dual""#, "line 4, column 24"),
        (
            r#"name: "A", model: "duel", inputs: {"atack": 3}"#,
            "line 4, column 41",
        ),
        (
            r#"name: "A", model: "duel", inputs: {"attack": 3, "attack": 4}"#,
            "column 54",
        ),
        (
            r#"name: "A", model: "duel", inputs: {"attack": NaN}"#,
            "line 4",
        ),
    ] {
        assert!(with_panel(panel).contains(words), "{}", with_panel(panel));
    }
    assert!(refusal("(\n<<<<<<< HEAD\nversion: 1\n=======\n>>>>>>> main\n)").contains("Git"));
}

#[test]
fn a_newer_file_is_refused_as_such_whatever_it_holds() {
    assert!(refusal("Oddsmith(version: 99, holograms: [(size: 3)])").contains("newer"));
    assert!(refusal("Oddsmith(version: 99)").contains("newer"));
}
