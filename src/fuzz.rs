//! What must hold of any input to our own parsers. `fuzz/` searches for one that breaks it.

use crate::Session;
use crate::files::{Imported, ReadOptions, clipboard};
use crate::formula::Address;
use crate::grid::{Cell, Scalar, field};
use crate::odds::Dice;
use crate::progress::Progress;
use crate::sync::patch::{CellEdit, RowChange, patch};
use crate::text::parse::DecimalMark;

/// Dice are refused, or their chances sum to 1.
pub fn dice(text: &str) {
    if let Ok(roll) = Dice::parse(text).and_then(|dice| dice.roll()) {
        let mass: f64 = roll.runs().iter().map(|run| run.mass()).sum();
        assert!((mass - 1.0).abs() < 1e-9, "the chances sum to {mass}");
    }
}

/// Entering a cell again keeps it, a number to the 15 digits that are shown. Text stays text through a file.
pub fn cell(text: &str) {
    let cell = Cell::from_typed(text);
    assert!(cell.number().is_none_or(f64::is_finite));
    let again = Cell::from_typed(&cell.typed());
    match cell.number().zip(again.number()) {
        Some((number, again)) => assert!(
            (again - number).abs() <= 1e-14 * number.abs(),
            "{number} became {again}"
        ),
        None => assert_eq!(again.content, cell.content),
    }
    for mark in [DecimalMark::Point, DecimalMark::Comma] {
        assert!(field::read(text, mark).formula().is_none());
    }
    assert_eq!(
        field::read(&field::guarded(text.trim()), DecimalMark::Point),
        Cell::text(text.trim())
    );
    _ = clipboard::Pasted::read(text);
}

/// A table holds no formula that its file did not, and takes edits to its first row and a new last one.
pub fn table(bytes: &[u8]) {
    // A workbook is parsed by other crates.
    let read = (!bytes.starts_with(b"PK"))
        .then(|| Imported::from_bytes(bytes, &ReadOptions::default(), &Progress::default()));
    let Some(Ok(table)) = read else { return };
    assert!(table.formulas.is_empty());
    let write = |changes| {
        patch(bytes, &table.understood, &table.values, changes).map(|patched| patched.bytes)
    };
    assert_eq!(write(Vec::new()), Ok(bytes.to_vec()));
    if !table.values.get(Address::new(1, 0)).is_empty() {
        let edit = RowChange::Edited {
            row: 1,
            edits: vec![CellEdit {
                column: 0,
                value: Scalar::Number(7.5),
            }],
        };
        _ = write(vec![
            edit,
            RowChange::Added {
                values: vec![Scalar::Text("=a,\"b".into())],
            },
        ]);
    }
}

/// What opens saves, and what is saved opens as the same.
pub fn session(text: &str) {
    if let Ok(saved) = Session::from_ron(text).map(|session| session.to_ron()) {
        assert_eq!(
            Session::from_ron(&saved).map(|session| session.to_ron()),
            Ok(saved)
        );
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn short_jumbles_break_nothing(text in r#"[0-9dkh!.,;:%'"=+\-()\[\]{} \t\n剑]{0,10}"#) {
            super::dice(&text.replace(|c: char| c > '2' && c <= '9', "d"));
            super::cell(&text);
            super::table(text.as_bytes());
            super::session(&format!("(version: 1, sheets: [(name: \"S\", rows: [[{text:?}]])])"));
        }
    }
}
