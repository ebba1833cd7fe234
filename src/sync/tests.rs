//! What write-back puts into a file, and what it leaves out.

use serde_json::{Value, json};

use super::changes::SheetChanges;
use super::patch::{CellEdit, RowChange, patch};
use crate::evaluate::Evaluator;
use crate::files::{Imported, ReadOptions};
use crate::grid::Scalar;
use crate::progress::Progress;
use crate::session::Session;

#[test]
fn a_row_of_totals_is_not_written_back() {
    let session = Session::from_ron(
        r#"(version: 1, sheets: [(
            name: "S",
            rows: [["name", "hp"], ["A", 1], ["B", 2], ["Total", "=SUM(B2:B3)"]],
            source: (path: "u.csv", imported: [["name", "hp"], ["A", 1], ["B", 2]]),
        )])"#,
    )
    .unwrap();
    let evaluator = Evaluator::of(&session);
    let sheet = &session.sheets[0];
    let base = &sheet.source.as_ref().unwrap().base;

    let changes = SheetChanges::find(evaluator.values().of(sheet), base).rows;

    assert!(changes.is_empty(), "{changes:?}");
}

#[test]
fn a_number_that_json_held_as_a_string_goes_back_as_one() {
    let file = br#"[{"hp": "6", "cost": 1}]"#;
    let options = ReadOptions::default();
    let table = Imported::from_bytes(file, &options, &Progress::default()).unwrap();
    let set = |column, number| CellEdit {
        column,
        value: Scalar::Number(number),
    };
    let change = RowChange::Edited {
        row: 1,
        edits: vec![set(0, 7.0), set(1, 2.0)],
    };

    let patched = patch(file, &options, &table.values, vec![change]).unwrap();

    let written: Value = serde_json::from_slice(&patched.bytes).unwrap();
    assert_eq!(written, json!([{"hp": "7", "cost": 2}]));
}
