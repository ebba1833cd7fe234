//! What the selected cells come to on a board.

use std::sync::Arc;

use crate::evaluate::SheetValues;
use crate::formula::{Address, Area};
use crate::session::{ChartKind, ColumnsChart, SheetChart, Subject};
use crate::text::{Message, msg};
use crate::ui::state::Cx;

/// More named rows than this are drawn as a line.
const MOST_BARS: u32 = 100;

/// A headline for each single cell, and a range for each larger area.
pub(super) fn as_tiles(cx: &Cx<'_>) -> Result<Vec<Subject>, Message> {
    let sheet = cx.sheet_in_view().ok_or_else(Message::default)?;
    let subject = |area: Area| {
        let of = sheet.formula_for(area).into();
        if area.is_single() {
            Subject::Headline { of }
        } else {
            Subject::Range { of }
        }
    };
    Ok(cx.view.selected_areas().into_iter().map(subject).collect())
}

/// The selected columns against the first of them, or a single one against its table's names.
/// One cell stands for its column of the table.
pub(super) fn as_chart(cx: &Cx<'_>) -> Result<Vec<Subject>, Message> {
    let sheet = cx.sheet_in_view().ok_or_else(Message::default)?;
    let values = cx.outcomes.values.of(sheet);
    let areas = cx.view.selected_areas();
    let first = *areas.first().ok_or_else(Message::default)?;
    let table = sheet.table_at(values.used(first).first);

    let rows = match &table {
        Some(head) if first.height() == 1 => sheet.table_under(head.area).rows(),
        _ => first.rows(),
    };
    let column_area = |column| {
        let top = Address::new(*rows.start(), column);
        Area::between(top, Address::new(*rows.end(), column))
    };

    let columns = areas.iter().flat_map(|area| values.used(*area).columns());
    let names = table.map_or(sheet.name_column(), |head| head.name_column());
    let SheetChart { x, mut ys, .. } = SheetChart::of_columns(ChartKind::Line, columns, names);
    ys.retain(|y| has_numbers(values, column_area(*y)));
    if ys.is_empty() {
        return Err(msg!("board-chart-needs-numbers"));
    }

    let has_many_rows = values.used(column_area(ys[0])).height() > MOST_BARS;
    let kind = if has_many_rows || x.is_none_or(|x| has_numbers(values, column_area(x))) {
        ChartKind::Line
    } else {
        ChartKind::Bar
    };
    let column = |column| Arc::from(sheet.formula_for(column_area(column)));
    Ok(vec![Subject::Columns(ColumnsChart {
        kind,
        x: x.map(column),
        ys: ys.into_iter().map(column).collect(),
        log_x: false,
        log_y: false,
    })])
}

fn has_numbers(values: SheetValues<'_>, area: Area) -> bool {
    let mut cells = values.used(area).cells();
    cells.any(|at| values.get(at).number().is_some())
}
