//! The buttons on the columns' headings, and the menu that sorts or filters by a column.

use std::collections::BTreeSet;

use egui::{
    Button, Checkbox, Id, Key, Popup, PopupCloseBehavior, Rect, Response, ScrollArea, Sense,
    TextEdit, Ui, vec2,
};

use super::geometry::Geometry;
use super::page::Page;
use super::sort;
use super::text_box::TextBox;
use crate::formula::{Address, column_name};
use crate::grid::Scalar;
use crate::session::{Filter, SortOrder};
use crate::text::msg;
use crate::ui::kit::widgets;
use crate::ui::state::{Cx, SheetCommand};

/// A narrower heading has no room for a button.
const LEAST_HEADING_WIDTH: f32 = 40.0;
/// The most values that are listed to be ticked.
const MOST_LISTED: usize = 200;
/// The most rows that are read for values to list.
const MOST_ROWS_READ: usize = 20_000;

/// A filtered column always has its button, and any other while the pointer is on its heading.
pub(super) fn buttons(ui: &Ui, cx: &mut Cx<'_>, page: &Page<'_>, geometry: &Geometry) {
    for band in geometry.column_bands() {
        for column in band
            .range
            .clone()
            .filter(|column| *column < page.values.width())
        {
            let across = geometry.x(column).intersection(band.clip);
            let heading = Rect::from_x_y_ranges(across, geometry.rect.top()..=geometry.origin.y);
            if heading.width() < LEAST_HEADING_WIDTH {
                continue;
            }

            let is_filtered = page.sheet.filters.contains_key(&column);
            let is_open = cx.view.sheet.filter_open == Some(column);
            if is_filtered || is_open || ui.rect_contains_pointer(heading) {
                let button = button(ui, cx, column, heading, is_filtered);
                popup(&button, cx, page, column);
            }
        }
    }
}

fn button(ui: &Ui, cx: &Cx<'_>, column: u32, heading: Rect, is_filtered: bool) -> Response {
    let right_end = heading.with_min_x(heading.right() - 24.0);
    let rect = right_end.shrink2(vec2(5.0, 3.0));
    let button = ui
        .interact(rect, Id::unique(("filter", column)), Sense::CLICK)
        .accessible_name(cx.say(&msg!("filter-of", column = column_name(column))));

    if is_filtered {
        ui.painter().rect_filled(rect, 3, cx.palette.accent);
        widgets::chevron(ui, rect.center(), cx.palette.page);
    } else {
        widgets::chevron(ui, rect.center(), cx.palette.text);
    }
    button
}

/// Opens or closes the column's menu at a click of its button, and shows it while it is open.
fn popup(button: &Response, cx: &mut Cx<'_>, page: &Page<'_>, column: u32) {
    let was_open = cx.view.sheet.filter_open == Some(column);
    let mut is_open = was_open;
    // The click that opens the menu is outside it, and must not close it again.
    let close_behavior = if was_open && !button.clicked() {
        PopupCloseBehavior::CloseOnClickOutside
    } else {
        PopupCloseBehavior::IgnoreClicks
    };
    if button.clicked() {
        is_open = !is_open;
    }

    Popup::menu(button)
        .open_bool(&mut is_open)
        .close_behavior(close_behavior)
        .show(|ui| menu(ui, cx, page, column));
    if is_open != was_open {
        cx.view.sheet.filter_open = is_open.then_some(column);
        // The menu's box has only borrowed the keyboard.
        cx.view.sheet.has_keyboard = true;
    }
}

fn menu(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>, column: u32) {
    for order in [SortOrder::Ascending, SortOrder::Descending] {
        let label = cx.say(&SheetCommand::Sort(order).label());
        if ui.button(label).clicked() {
            let header = page.sheet.rows_to_filter(column).start() - 1;
            sort::by(cx, page, Address::new(header, column), order);
            ui.close();
        }
    }
    ui.separator();

    let before = page.sheet.filters.get(&column).cloned().unwrap_or_default();
    let mut filter = before.clone();
    let condition = condition_box(ui, cx, &mut filter.condition);

    let values = listed_values(page, column);
    if !values.is_empty() {
        select_all_checkbox(ui, cx, &mut filter, &values);
    }
    ScrollArea::vertical()
        .max_height(200.0)
        .min_scrolled_height(200.0)
        .show(ui, |ui| {
            for value in values {
                value_checkbox(ui, cx, &mut filter, value.plain());
            }
        });

    let can_clear = before != Filter::default();
    let clear = Button::new(cx.text("filter-clear"));
    if ui.add_enabled(can_clear, clear).clicked() {
        filter = Filter::default();
        ui.close();
    }

    if filter != before {
        let typed_in = condition.changed().then_some(condition.id);
        set_filter(cx, page, column, filter, typed_in);
    }
}

/// The box takes the focus unless something other than the grid has it. Enter and Esc close the
/// menu.
fn condition_box(ui: &mut Ui, cx: &Cx<'_>, condition: &mut String) -> Response {
    let edit = TextEdit::singleline(condition)
        .hint_text(cx.text("filter-hint"))
        .desired_width(190.0);
    let field = ui.add(edit).accessible_name(cx.text("filter-condition"));

    let focused = ui.memory(|memory| memory.focused());
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if is_entered || ui.input(|input| input.key_pressed(Key::Escape)) {
        ui.close();
    } else if focused.is_none_or(|id| id == TextBox::InCell.id()) {
        field.request_focus();
    }
    field
}

/// The different values under the column's header, in order.
///
/// With more than can be ticked, none are listed, and the condition is the way to filter.
fn listed_values<'a>(page: &Page<'a>, column: u32) -> Vec<&'a Scalar> {
    let mut seen = BTreeSet::new();
    let mut values = Vec::new();
    for row in page.sheet.rows_to_filter(column).take(MOST_ROWS_READ) {
        let value = page.values.get(Address::new(row, column));
        if seen.insert(value.plain()) {
            values.push(value);
        }
        if values.len() > MOST_LISTED {
            return Vec::new();
        }
    }
    values.sort_by(|a, b| a.order(b));
    values
}

fn select_all_checkbox(ui: &mut Ui, cx: &Cx<'_>, filter: &mut Filter, values: &[&Scalar]) {
    let all: Vec<String> = values.iter().map(|value| value.plain()).collect();
    let unticked = all
        .iter()
        .filter(|value| filter.hidden.contains(value))
        .count();
    let mut are_all_shown = unticked == 0;
    let checkbox = Checkbox::new(&mut are_all_shown, cx.text("filter-all"));
    if ui
        .add(checkbox.indeterminate(unticked > 0 && unticked < all.len()))
        .changed()
    {
        filter.hidden = if are_all_shown { Vec::new() } else { all };
    }
}

fn value_checkbox(ui: &mut Ui, cx: &Cx<'_>, filter: &mut Filter, value: String) {
    let label = if value.is_empty() {
        cx.text("filter-blanks")
    } else {
        value.clone()
    };
    let mut is_shown = !filter.hidden.contains(&value);
    if ui.checkbox(&mut is_shown, label).changed() {
        if is_shown {
            filter.hidden.retain(|hidden| *hidden != value);
        } else {
            filter.hidden.push(value);
        }
    }
}

/// The changes made while one box is `typed_in` make one undo step.
fn set_filter(cx: &mut Cx<'_>, page: &Page<'_>, column: u32, filter: Filter, typed_in: Option<Id>) {
    cx.view.sheet.typed_row = None;
    cx.edit_during(typed_in, |session| {
        session.edit_sheet(page.sheet.id, |sheet| {
            if filter == Filter::default() {
                sheet.filters.remove(&column);
            } else {
                sheet.filters.insert(column, filter);
            }
        });
    });
}
