//! Moving a workbook's formulas from the file's addresses to the table's.
//!
//! The table leaves out titles, blank rows and unused columns, so its cells are not where the file
//! has them.

use super::{Layout, RawTable};
use crate::formula::{self, Address, Area, Reference};

/// A formula of a workbook.
/// Its place and its references are in the table's addresses, not the file's.
#[derive(Clone, Debug)]
pub(crate) struct ImportedFormula {
    pub at: Address,
    pub(super) text: String,
}

/// What became of the formulas in a table's data.
#[derive(Default)]
pub(super) struct Relocated {
    /// In the order of their cells.
    pub kept: Vec<ImportedFormula>,
    /// The places of those that read something which the table leaves out.
    pub dropped: Vec<Address>,
}

pub(super) fn relocate(raw: &RawTable, layout: &Layout) -> Relocated {
    let mut relocated = Relocated::default();
    for (in_file, text) in &raw.formulas {
        let Some(at) = layout.place(*in_file) else {
            continue;
        };
        // A header is only a name, so nothing is lost with its formula.
        if at.row == 0 {
            continue;
        }
        match relocate_formula(text, layout, &raw.understood.sheet) {
            // A formula would not mean the same with its rows and columns exchanged.
            Some(text) if !raw.is_vertical => relocated.kept.push(ImportedFormula { at, text }),
            _ => relocated.dropped.push(at),
        }
    }
    relocated.kept.sort_by_key(|formula| formula.at);
    relocated
}

/// `None` if the formula reads something outside the table.
fn relocate_formula(text: &str, layout: &Layout, sheet: &str) -> Option<String> {
    let mut reads_outside = false;
    let changed_text = formula::map_references(text, |reference| {
        let relocated = relocate_reference(reference, layout, sheet);
        reads_outside |= relocated.is_none();
        relocated
    });
    if reads_outside {
        return None;
    }
    Some(changed_text.unwrap_or_else(|| text.to_owned()))
}

/// `None` if the reference is to another sheet, or has a corner outside the table.
fn relocate_reference(mut reference: Reference, layout: &Layout, sheet: &str) -> Option<Reference> {
    // The sheet may get another name in the session, so the reference must do without it.
    let named_sheet = reference.sheet.take();
    if named_sheet.is_some_and(|name| name != sheet) {
        return None;
    }

    let mut area = reference.area();
    if !reference.is_bounded() {
        // A range such as `B:B` reaches past the table, so it is placed by its headers.
        area.first.row = layout.header_row as u32;
        area.last.row = layout.header_row as u32;
    }
    let first = layout.place(area.first)?;
    let last = layout.place(area.last)?;
    Some(reference.over(Area::between(first, last)))
}
