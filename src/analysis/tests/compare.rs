//! A comparison finds what changed, wherever it has moved to.

use super::{are_met, session};
use crate::analysis::compare::Comparison;
use crate::progress::Progress;
use crate::session::Session;
use crate::text::Language;

fn compare(old: &Session, new: &Session) -> Comparison {
    Comparison::new(old, new, &Progress::default()).unwrap()
}

fn matchups(rows: &str, attacker_hp: u32) -> Session {
    let inputs = format!(r#"{{"units": "=S!A:C", "attacker_hp": {attacker_hp}}}"#);
    session(&format!(
        r#"panels: [(name: "All", model: "matchups", inputs: {inputs})],
           sheets: [(name: "S", rows: {rows})]"#
    ))
}

#[test]
fn a_comparison_matches_rows_by_key_and_columns_by_header() {
    let old = r#"[["name", "attack", "defense"], ["Axe", 2, 1], ["Bow", 1, 1], ["Club", 1, 1]]"#;
    let new = r#"[["name", "defense", "attack"], ["Dart", 1, 1], ["Bow", 1, 1], ["Axe", 1, 3]]"#;
    let text = compare(&matchups(old, 3), &matchups(new, 4)).text(Language::English);

    let inputs = "- Added: S · Dart\n\
                  - Removed: S · Club\n\
                  - S · Axe · attack: 2 → 3\n\
                  - All · Attacker · Hit points: 3 → 4\n\n";
    assert!(text.contains(inputs), "{text}");
    let result = "- All · Axe · Bow: 79.0123% → 96.2402%";
    assert!(text.contains(result), "{text}");
}

#[test]
fn spilled_cells_count_in_targets_and_in_changes() {
    let counting_by = |step: u8| {
        session(&format!(
            r#"targets: [(name: "t", of: "=S!A:A", most: 5)],
               sheets: [(name: "S", rows: [["n"], ["=SEQUENCE(5, 1, 1, {step})"]])]"#
        ))
    };
    assert_eq!(are_met(&counting_by(1)), [true]);
    assert_eq!(are_met(&counting_by(2)), [false]);

    let changes = compare(&counting_by(1), &counting_by(2));
    assert_eq!(changes.edits.len(), 0);
    assert_eq!(changes.effects.len(), 4);
}

#[test]
fn a_name_and_targets_that_are_spelt_alike_are_told_apart() {
    let with = |formula: &str, least: u8| {
        session(&format!(
            r#"names: {{"hp": "{formula}"}},
               targets: [(name: "hp", of: "=1", least: {least}), (name: "hp", of: "=2", most: 9)]"#
        ))
    };
    let text = compare(&with("=3", 0), &with("=4", 1)).text(Language::English);
    assert_eq!(
        text,
        "Changed\n- hp: =3 → =4\n- Target · hp: =1 0.. → =1 1..\n"
    );
}
