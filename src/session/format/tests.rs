//! Tests of reading and writing session files.

use proptest::prelude::*;

use crate::model::{Model, Value};
use crate::session::{EXAMPLES, Session, Setting};

fn refusal(text: &str) -> String {
    Session::from_ron(text).unwrap_err().to_string()
}

fn set_number(session: &mut Session, input: usize, number: f64) {
    session.edit_panel(session.panels[0].id, |panel| {
        panel.settings[input] = Setting::Value(Value::Number(number));
    });
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn any_text_and_number_come_back_the_same(
        note: String,
        number in prop::num::f64::NORMAL,
        thousandths in 0..100_000u32,
    ) {
        let mut session = Session::default();
        let id = session.add_panel(Model::named("duel").unwrap(), "名 \"quoted\"\\\n");
        session.edit_panel(id, |panel| panel.note = note);
        set_number(&mut session, 0, number);
        set_number(&mut session, 1, f64::from(thousandths) / 1000.0);

        let read = Session::from_ron(&session.to_ron()).unwrap();
        let before = &session.panels[0];
        let after = &read.panels[0];
        assert_eq!(before.name, after.name);
        assert_eq!(before.note, after.note);
        assert_eq!(before.settings, after.settings);
    }
}

#[test]
fn one_changed_value_changes_one_line() {
    let mut session = EXAMPLES[0].session(crate::text::Language::English);
    let before = session.to_ron();
    let model = &session.panels[0].model;
    let firepower = model.input_index("attacker_firepower").unwrap();
    set_number(&mut session, firepower, 2.0);
    let after = session.to_ron();

    let changed: Vec<_> = before
        .lines()
        .zip(after.lines())
        .filter(|(old, new)| old != new)
        .map(|(_, new)| new.trim())
        .collect();
    assert_eq!(changed, ["\"attacker_firepower\": 2,"]);
    assert_eq!(before.lines().count(), after.lines().count());
}

#[test]
fn a_broken_file_is_refused_with_its_place() {
    let assert_refused = |panel: &str, words: &str| {
        let text = format!("(\n  version: 1,\n  panels: [\n    ({panel}),\n  ],\n)");
        let refusal = refusal(&text);
        assert!(refusal.contains(words), "{refusal}");
    };
    assert_refused(r#"name: "A" model: "duel""#, "line 4");
    assert_refused(
        r#"name: "A", model: "duel", nots: "x""#,
        "Did you mean note?",
    );
    assert_refused(r#"name: "A", model: "dual""#, "line 4, column 24");

    let duel = |inputs: &str| format!(r#"name: "A", model: "duel", inputs: {inputs}"#);
    assert_refused(&duel(r#"{"atack": 3}"#), "line 4, column 41");
    assert_refused(&duel(r#"{"attack": 3, "attack": 4}"#), "column 54");
    assert_refused(&duel(r#"{"attack": NaN}"#), "line 4");

    assert!(refusal("(\n<<<<<<< HEAD\nversion: 1\n=======\n>>>>>>> main\n)").contains("Git"));
}

#[test]
fn a_newer_file_is_refused_as_such_whatever_it_holds() {
    assert!(refusal("Oddsmith(version: 99, holograms: [(size: 3)])").contains("newer"));
    assert!(refusal("Oddsmith(version: 99)").contains("newer"));
}

#[test]
fn an_error_is_placed_at_its_own_word_and_not_at_one_like_it() {
    let line_of = |text: &str| refusal(text).split(',').next().unwrap().to_owned();
    let panels = "(version: 1, panels: [\n(name: \"B\", model: \"duel\", note: \"dual\"),\n";
    assert_eq!(
        line_of(&format!(
            "{panels}// \"dual\"\n(model: \"dual\",\nname: \"B2\")])"
        )),
        "at line 4"
    );
    assert_eq!(
        line_of(&format!(
            "{panels}], sheets: [(name: \"B\"),\n(name: \"\\u{{42}}\")])"
        )),
        "at line 4"
    );
    assert_eq!(
        line_of(&format!(
            "{panels}],\ntargets: [(name: \"B\", of: \"=1\")])"
        )),
        "at line 4"
    );
    assert_eq!(
        line_of(&format!(
            "{panels}],\nsheets: [(name: \"S\", widths: {{\"dual\": 9}})])"
        )),
        "at line 4"
    );
}
