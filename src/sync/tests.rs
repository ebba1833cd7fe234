use super::{RowChange, patch};
use crate::files::{Imported, ReadOptions};
use crate::grid::Scalar;
use crate::progress::Progress;
use crate::session::Session;

#[test]
fn a_row_of_totals_is_not_written_back() {
    let source = r#"(path: "u.csv", imported: [["name", "hp"], ["A", 1], ["B", 2]])"#;
    let rows = r#"[["name", "hp"], ["A", 1], ["B", 2], ["Total", "=SUM(B2:B3)"]]"#;
    let session = Session::from_ron(&format!(
        r#"(version: 1, sheets: [(name: "S", rows: {rows}, source: {source})])"#
    ));
    let (session, values) = session
        .map(|session| (session.clone(), crate::evaluate::Evaluator::of(&session)))
        .unwrap();
    let sheet = &session.sheets[0];
    let changes = sheet.changes_to(sheet.source.as_ref().unwrap(), |at| {
        values.values().of(sheet).get(at).clone()
    });
    assert!(changes.is_empty(), "{changes:?}");
}

#[test]
fn a_number_that_json_held_as_a_string_goes_back_as_one() {
    let file = br#"[{"hp": "6", "cost": 1}]"#;
    let edit = RowChange::Edited(1, vec![(0, Scalar::Number(7.0)), (1, Scalar::Number(2.0))]);
    let (written, _) = patch(
        file,
        &ReadOptions::default(),
        &Imported::from_bytes(file, &ReadOptions::default(), &Progress::default())
            .unwrap()
            .values,
        vec![edit],
    )
    .unwrap();
    let written: serde_json::Value = serde_json::from_slice(&written).unwrap();
    assert_eq!(written, serde_json::json!([{"hp": "7", "cost": 2}]));
}
