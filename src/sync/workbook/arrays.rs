//! Keeping a file's array formulas over just the cells that they fill.

use std::collections::HashSet;

use super::cell_name;
use super::portable::flaw_of_spill;
use super::sheet_patch::SheetRevision;
use crate::files::xlsx::{FormulaPatch, SheetPatch};
use crate::formula::Address;
use crate::text::{Message, msg};

impl SheetRevision<'_> {
    /// An array formula that stays may fill other cells now. One that we cannot compute must not.
    pub(super) fn follow_arrays(&self, patch: &mut SheetPatch) -> Result<(), Message> {
        for &array in &self.stored.arrays {
            let Some(at) = self.relayout.address(array.first) else {
                continue;
            };
            if patch
                .cells
                .get(&at)
                .is_some_and(|cell| cell.formula.is_some())
            {
                continue;
            }
            let moved = self.relayout.area(array).unwrap_or(at.into());
            if self.new.cells.get(at).stored_value().is_some() {
                let is_resized = array.height() != moved.height() || array.width() != moved.width();
                if is_resized || patch.has_new_values_in(moved) {
                    return Err(msg!(
                        "write-back-part-of-array",
                        cell = cell_name(self.new, at)
                    ));
                }
                continue;
            }

            let area = self.evaluator.filled_by(self.new.id, at);
            if area != moved && (moved != array || patch.has_new_values_in(moved.union(area))) {
                if let Some(flaw) = flaw_of_spill(self.new, area) {
                    return Err(self.refusal(at, flaw));
                }
                patch.cells.entry(at).or_default().formula = Some(FormulaPatch::Resize(area));
            }
        }
        Ok(())
    }

    /// In Excel, a file's plain formula never spills. Here it does, once it has several values.
    pub(super) fn check_spills_are_arrays(&self, patch: &SheetPatch) -> Result<(), Message> {
        if !patch
            .cells
            .keys()
            .any(|at| self.new.cells.get(*at).is_empty())
        {
            return Ok(());
        }
        let arrays = self.stored.arrays.iter();
        let anchors: HashSet<Address> = arrays
            .filter_map(|array| self.relayout.address(array.first))
            .collect();
        let unedited = self.new.cells.cells().filter(|(at, cell)| {
            cell.formula().is_some() && cell.content == self.moved.cells.get(*at).content
        });
        for (at, _) in unedited.filter(|(at, _)| !anchors.contains(at)) {
            let spill = self.evaluator.spill_of(self.new.id, at);
            if spill.is_some_and(|spill| patch.has_new_values_in(spill)) {
                return Err(msg!(
                    "write-back-starts-to-spill",
                    cell = cell_name(self.new, at)
                ));
            }
        }
        Ok(())
    }
}
