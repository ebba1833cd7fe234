//! The list of what a write-back changes in a workbook.

use super::{CellTitles, cell_name};
use crate::evaluate::SheetValues;
use crate::files::xlsx::CellPatch;
use crate::formula::Address;
use crate::grid::Scalar;
use crate::sync::listing::{Listing, as_entered, listed, shown};
use crate::text::{Message, msg};

/// What there is to tell of all the sheets' patches.
#[derive(Default)]
pub(super) struct Findings {
    pub edits: Listing,
    /// The formulas that stay, and get a new stored value.
    dependants: Listing,
    restyled: usize,
    new_errors: Vec<Message>,
}

impl Findings {
    pub(super) fn record(
        &mut self,
        at: Address,
        patch: &CellPatch,
        old: SheetValues<'_>,
        new: SheetValues<'_>,
        titles: &CellTitles<'_>,
    ) {
        let old_cell = old.sheet.cells.get(at);
        let new_cell = new.sheet.cells.get(at);
        let title = || titles.of(at);
        let is_edited = old_cell.content != new_cell.content;
        let is_restyled = old_cell.style != new_cell.style && !is_edited;
        self.restyled += usize::from(is_restyled);

        if is_edited {
            self.edits.add(|| {
                msg!(
                    "write-back-edit",
                    cell = title(),
                    old = as_entered(old_cell),
                    new = as_entered(new_cell)
                )
            });
        } else if patch.value.is_some() {
            self.dependants.add(|| {
                msg!(
                    "write-back-follows",
                    cell = title(),
                    old = shown(old.get(at)),
                    new = shown(new.get(at))
                )
            });
        }
        if matches!(patch.value, Some(Scalar::Error(_))) {
            self.new_errors.push(cell_name(new.sheet, at));
        }
    }

    pub(super) fn notes(&self) -> Vec<Message> {
        let note = listed(msg!("write-back-new-errors"), self.new_errors.clone());
        Vec::from_iter(note)
    }

    pub(super) fn into_listing(mut self) -> Listing {
        if self.restyled > 0 {
            self.edits
                .add(|| msg!("write-back-restyled", count = self.restyled));
        }
        self.edits.followed_by(self.dependants)
    }
}
