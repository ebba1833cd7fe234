//! Writing an edit back into any table file, and finding it there again.

use crate::files::{ReadOptions, TableFile};
use crate::grid::{Scalar, field};
use crate::progress::Progress;
use crate::sync::{Cause, CellEdit, OpenedTable, RowChange};
use crate::text::parse::DecimalMark;

/// Goes into the first cell of the first data row. It needs the file's decimal mark.
const EDITED_NUMBER: f64 = 7.5;

/// Goes into the first cell of a new last row. It needs a guard, and in most files quotes too.
const ADDED_TEXT: &str = "=a,\"b";

/// How far an input got, so that a test can tell that it reached the check that it was made for.
#[derive(Debug, PartialEq)]
pub(super) enum Reached {
    NoTable,
    NoCellToEdit,
    Refused,
    ReadBack,
}

pub(super) fn check(bytes: &[u8]) -> Reached {
    let file = TableFile::new("table", bytes);
    // A workbook is parsed by other crates.
    if file.is_workbook() {
        return Reached::NoTable;
    }
    let progress = Progress::default();
    let Ok(opened) = OpenedTable::read(file, ReadOptions::default(), &progress) else {
        return Reached::NoTable;
    };
    assert!(opened.table.formulas.is_empty());
    let unchanged = opened.rewrite(&[], &progress);
    assert_eq!(unchanged.map(|file| file.bytes), Ok(bytes.to_vec()));

    let mut expected: Vec<Vec<Scalar>> = opened.table.rows().collect();
    if expected
        .get(1)
        .is_none_or(|first| first[0] == Scalar::Empty)
    {
        return Reached::NoCellToEdit;
    }
    let mut added = vec![Scalar::Empty; expected[0].len()];
    added[0] = Scalar::Text(ADDED_TEXT.into());
    let edit = CellEdit {
        cause: Cause::Typed,
        column: 0,
        value: Scalar::Number(EDITED_NUMBER),
    };
    expected[1][0] = edit.value.clone();
    let changes = [
        RowChange::Edited {
            row: 1,
            edits: vec![edit],
        },
        RowChange::Added {
            after: expected.len() as u32 - 1,
            values: added.clone(),
            in_sheet: 0,
        },
    ];
    expected.push(added);

    let Ok(rewritten) = opened.rewrite(&changes, &progress) else {
        return Reached::Refused;
    };
    let found: Vec<Vec<Scalar>> = rewritten.table.rows().collect();
    let text = String::from_utf8_lossy(&rewritten.bytes);
    assert_eq!(found.len(), expected.len(), "wrote {text:?}");
    for (found, expected) in found.iter().flatten().zip(expected.iter().flatten()) {
        assert!(
            is_alike(found, expected),
            "{found:?} is not {expected:?}; wrote {text:?}"
        );
    }
    Reached::ReadBack
}

/// Whether `"12"` is read as a number depends on the rest of its column, which the edit changes. A
/// blank in a column of lists is an empty list.
fn is_alike(one: &Scalar, other: &Scalar) -> bool {
    match (one, other) {
        (Scalar::Text(text), Scalar::Number(number))
        | (Scalar::Number(number), Scalar::Text(text)) => {
            let mut marks = [DecimalMark::Point, DecimalMark::Comma].into_iter();
            marks.any(|mark| field::read(text, mark).number() == Some(*number))
        }
        (Scalar::Text(text), Scalar::Empty) => &**text == "[]",
        _ => one == other,
    }
}
