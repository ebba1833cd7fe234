//! Sorting the table around a cell.

use super::page::Page;
use crate::formula::{Address, Area};
use crate::grid::Scalar;
use crate::session::SortOrder;
use crate::text::{Message, msg};
use crate::ui::state::Cx;

/// Sorts by the cell's column.
pub(super) fn by(cx: &mut Cx<'_>, page: &Page<'_>, cell: Address, order: SortOrder) {
    let Some(area) = sorted_area(page, cell) else {
        return;
    };
    match keys(page, area, cell.column) {
        Ok(keys) => {
            cx.view.sheet.forget_marked_cells();
            cx.edit(|session| session.sort_by_keys(page.sheet.id, area, &keys, order));
        }
        Err(why) => cx.complain(why),
    }
}

/// Whole rows, but on a workbook's sheet, where other tables may stand beside this one.
fn sorted_area(page: &Page<'_>, cell: Address) -> Option<Area> {
    let sheet = page.sheet;
    let mut rows = page.table_rows(cell.row);
    let mut columns = Area::SHEET.columns();
    if let Some(head) = sheet.table_at(cell) {
        let table = sheet.table_under(head.area);
        rows.start = rows.start.max(head.area.last.row + 1);
        if page.is_of_workbook {
            rows.end = table.last.row + 1;
            columns = sheet.columns_around(table);
        }
    }
    // A row of totals stays under what it totals.
    if sheet.is_row_of_totals(rows.end - 1) {
        rows.end -= 1;
    }
    (!rows.is_empty()).then(|| Area {
        first: Address::new(rows.start, *columns.start()),
        last: Address::new(rows.end - 1, *columns.end()),
    })
}

fn keys(page: &Page<'_>, area: Area, column: u32) -> Result<Vec<Scalar>, Message> {
    if let Some(merge) = page
        .sheet
        .layout
        .merges
        .iter()
        .find(|merge| merge.overlaps(area))
    {
        return Err(msg!("sort-across-merge", cells = merge.to_string()));
    }
    let cells = area.rows().map(|row| Address::new(row, column));
    page.check_calculated(cells.clone())?;
    Ok(cells.map(|at| page.values.get(at).clone()).collect())
}
