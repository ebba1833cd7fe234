//! Filling cells from their neighbours, by the handle or by a command.

use super::page::{Page, Step};
use crate::formula::{Address, Area, Direction};
use crate::session::{Block, Filling, Sheet};
use crate::ui::state::Cx;

/// The handle: carries `source` on over the rest of `whole`, and selects it all.
pub(super) fn by_handle(
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    source: Area,
    whole: Area,
    filling: Filling,
) {
    let fill = Fill {
        source,
        whole,
        filling,
    };
    if fill.apply(cx, page) {
        cx.view.place.selection = whole.into();
    }
}

/// Ctrl+D and Ctrl+R: copies the selection's first row or column over the rest of it.
///
/// A selection of only one row or column is filled from the one before it.
pub(super) fn selection(cx: &mut Cx<'_>, page: &Page<'_>, direction: Direction) {
    let block = page.block(cx.view.place.selection.area());
    // A filter may hide all that is selected.
    if block.rows.is_empty() {
        return;
    }

    let area = block.area();
    let first = match direction {
        Direction::Rows if area.height() == 1 => page.stepped(area.first, Step::UP),
        Direction::Columns if area.width() == 1 => page.stepped(area.first, Step::LEFT),
        Direction::Rows | Direction::Columns => area.first,
    };
    let last = match direction {
        Direction::Rows => Address::new(first.row, area.last.column),
        Direction::Columns => Address::new(area.last.row, first.column),
    };
    let fill = Fill {
        source: Area::between(first, last),
        whole: area.union(first.into()),
        filling: Filling::Copies,
    };
    fill.apply(cx, page);
}

/// Fills the rest of `whole` from `source`, which lies along one of its edges.
struct Fill {
    source: Area,
    whole: Area,
    filling: Filling,
}

impl Fill {
    /// Tells whether it was done.
    fn apply(&self, cx: &mut Cx<'_>, page: &Page<'_>) -> bool {
        if self.source == self.whole {
            return false;
        }
        let block = page.block(self.whole);
        let done = cx.try_edit(|session| {
            block.check_size()?;
            session.edit_sheet(page.sheet.id, |sheet| self.fill_block(sheet, &block));
            Ok(())
        });
        done.is_some()
    }

    fn fill_block(&self, sheet: &mut Sheet, block: &Block) {
        let is_vertical = self.source.height() != self.whole.height();
        if is_vertical {
            for column in block.columns.clone() {
                let cells = block.rows.iter().map(|row| Address::new(*row, column));
                self.fill_cells(sheet, cells.collect());
            }
        } else {
            for &row in &block.rows {
                self.fill_cells(sheet, block.row(row).collect());
            }
        }
    }

    /// Fills one row or one column, from the end at which the source lies.
    fn fill_cells(&self, sheet: &mut Sheet, mut cells: Vec<Address>) {
        if self.source.first != self.whole.first {
            cells.reverse();
        }
        let in_source = cells.iter().take_while(|at| self.source.contains(**at));
        let (from, to) = cells.split_at(in_source.count());
        sheet.fill(from, to, self.filling);
    }
}
