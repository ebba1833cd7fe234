//! A sheet's sizes, merges and frozen panes, in the window's measures.

use std::ops::RangeInclusive;

use crate::files::xlsx::xml::Element;
use crate::formula::{Area, MOST_COLUMNS};
use crate::grid::SheetLayout;

/// A file gives widths in digits of its usual font, of which ours is a little wider.
const POINTS_PER_DIGIT: f32 = 8.4;
/// What Excel pads a column with, in digits.
const PADDING: f32 = 0.71;
const USUAL_DIGITS: f32 = 8.43;

/// A row of up to this many of Excel's points is of the usual height.
const MOST_USUAL_HEIGHT: f32 = 18.0;
/// A line of text is 15 of Excel's points.
const POINTS_PER_EXCEL_POINT: f32 = 1.4;

pub(super) fn read_row(layout: &mut SheetLayout, row: u32, element: &Element<'_>) {
    let height = element.number::<f32>("ht");
    if element.flag("hidden") || height == Some(0.0) {
        layout.hidden_rows.set(row..=row, Some(()));
    }
    if let Some(height) = height.filter(|height| *height > MOST_USUAL_HEIGHT) {
        layout.set_height(row..=row, (height * POINTS_PER_EXCEL_POINT) as u16 + 2);
    }
}

/// Sizes and hiding that run on to the sheet's far edge are kept only for the `used` area.
pub(super) fn read_sheet(layout: &mut SheetLayout, sheet: &Element<'_>, used: Area) {
    /// Columns past the data that may still be laid out for what is to come.
    const SPARE_COLUMNS: u32 = 30;

    let defaults = sheet.child("sheetFormatPr");
    let default = |name| defaults.and_then(|defaults| defaults.number::<f32>(name));
    let base = default("baseColWidth").unwrap_or(0.0).max(USUAL_DIGITS) + PADDING;
    let default_digits = default("defaultColWidth").filter(|digits| *digits > 0.0);
    layout.set_default_width(points(default_digits.unwrap_or(base)));

    for (columns, element) in column_groups(sheet) {
        let digits = element.number::<f32>("width");
        let is_hidden = element.flag("hidden") || digits == Some(0.0);
        for column in columns.take_while(|column| *column <= used.last.column + SPARE_COLUMNS) {
            if let Some(digits) = digits.filter(|digits| *digits > 0.0) {
                layout.set_width(column, points(digits));
            }
            if is_hidden && column <= used.last.column {
                layout.hidden_columns.set(column..=column, Some(()));
            }
        }
    }
    let past_the_data = used.last.row + 1..=u32::MAX - 1;
    layout.hidden_rows.set(past_the_data.clone(), None);
    layout.heights.set(past_the_data, None);

    let view = sheet.list("sheetViews").first();
    if let Some(pane) = view.and_then(|view| view.child("pane"))
        && pane
            .attribute("state")
            .is_some_and(|state| state.starts_with("frozen"))
    {
        let frozen = |name| u32::from(pane.number::<f32>(name).unwrap_or(0.0) as u16);
        layout.frozen_rows = frozen("ySplit");
        layout.frozen_columns = frozen("xSplit");
    }

    let merges = sheet.list("mergeCells").iter().filter_map(Element::area);
    layout.merges = merges.filter(|area| !area.is_single()).collect();
}

fn points(digits: f32) -> u16 {
    (digits * POINTS_PER_DIGIT).round() as u16
}

/// Each `<col>`, with the columns that it is for.
pub(in crate::files::xlsx) fn column_groups<'a, 'b>(
    sheet: &'a Element<'b>,
) -> impl Iterator<Item = (RangeInclusive<u32>, &'a Element<'b>)> {
    let groups = sheet.children_named("cols").flat_map(|list| &list.children);
    groups.take(MOST_COLUMNS as usize).filter_map(|group| {
        let index = |name| group.number::<u32>(name)?.min(MOST_COLUMNS).checked_sub(1);
        Some((index("min")?..=index("max")?, group))
    })
}
