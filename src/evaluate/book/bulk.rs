//! Gives the engine all of a session's ordinary formulas at once, which is several times as fast as
//! one by one. A formula that is filled down is then also compiled only at its top.

use std::collections::HashMap;

use formualizer_eval::engine::{FormulaFamilyGrouper, FormulaIngestBatch, FormulaIngestRecord};

use super::{Book, CellPlace, formula_cells};
use crate::evaluate::functions::calls_model;
use crate::formula::{self, Address};
use crate::grid::Content;
use crate::progress::{Cancelled, Progress};
use crate::session::Sheet;

/// The last formula of a column, which the engine has found to be a copy of the one before it.
struct LastCopy<'a> {
    at: Address,
    text: &'a str,
    record: FormulaIngestRecord,
}

impl Book {
    /// Gives the formulas that are left to be set one by one, or `None` if the engine has refused
    /// the lot, and is of no more use.
    pub(super) fn load_formulas_in_bulk(
        &mut self,
        progress: &Progress,
    ) -> Result<Option<Vec<CellPlace>>, Cancelled> {
        let mut batches = Vec::new();
        let mut left = Vec::new();
        for (index, sheet) in self.session.sheets.clone().iter().enumerate() {
            let records = self.stage_sheet(index, sheet, &mut left, progress)?;
            if !records.is_empty() {
                batches.push(FormulaIngestBatch::new(sheet.name.clone(), records));
            }
        }
        progress.check()?;
        let engine = self.workbook.engine_mut();
        // The engine then indexes the formulas once at the end, and keeps a run of copies as one.
        engine.set_first_load_assume_new(true);
        let ingested = engine.ingest_formula_batches(batches);
        engine.set_first_load_assume_new(false);
        Ok(ingested.ok().map(|_| left))
    }

    fn stage_sheet(
        &mut self,
        index: usize,
        sheet: &Sheet,
        left: &mut Vec<CellPlace>,
        progress: &Progress,
    ) -> Result<Vec<FormulaIngestRecord>, Cancelled> {
        let height = sheet.cells.height() as usize;
        let mut grouper = FormulaFamilyGrouper::new();
        let mut last_copies: HashMap<u32, LastCopy<'_>> = HashMap::new();
        let mut records = Vec::new();
        for (at, cell) in formula_cells(sheet) {
            progress.report(at.row as usize, height)?;
            let place = CellPlace::on_sheet(index, at);
            let Content::Formula(text) = &cell.content else {
                left.push(place);
                continue;
            };

            let record = match last_copies.remove(&at.column) {
                Some(LastCopy {
                    mut record,
                    at: above,
                    text: model,
                }) if is_filled_down(model, above, text, at) => {
                    record.row += 1;
                    Some(record)
                }
                _ => self.stage(place, text, &mut grouper),
            };
            let Some(record) = record else {
                left.push(place);
                continue;
            };
            if record.is_family_member() {
                let record = record.clone();
                last_copies.insert(at.column, LastCopy { at, text, record });
            }
            records.push(record);
            self.read_later(place);
        }
        Ok(records)
    }

    /// `None` for one that runs a model, or cannot run at all.
    fn stage(
        &mut self,
        place: CellPlace,
        text: &str,
        grouper: &mut FormulaFamilyGrouper,
    ) -> Option<FormulaIngestRecord> {
        if calls_model(&self.session.catalog, text) {
            return None;
        }
        let tree = self.compiler(place).compile(text).ok()?;
        let Address { row, column } = place.at;
        let engine = self.workbook.engine_mut();
        Some(engine.stage_formula_ast(grouper, row + 1, column + 1, &tree, None))
    }
}

/// Whether the formula at `at` is the one right above it, and will compile as that did.
fn is_filled_down(model: &str, above: Address, text: &str, at: Address) -> bool {
    // The ends of a range such as `A$5:A4` change places on the way down.
    fn signs(text: &str) -> impl Iterator<Item = u8> {
        text.bytes().filter(|sign| !sign.is_ascii_digit())
    }
    // A table's own row is not there under its last.
    above.row + 1 == at.row
        && signs(model).eq(signs(text))
        && !text.contains(['[', '#'])
        && formula::copied(model, above, at)
            .as_deref()
            .unwrap_or(model)
            == text
}
