//! The charts of a sheet's own columns, beside its grid.

use egui::{Frame, Margin, Panel, ScrollArea, Ui, UiBuilder, vec2};

use super::page::Page;
use crate::chart::Chart;
use crate::formula::{Address, column_name};
use crate::session::SheetChart;
use crate::ui::charts;
use crate::ui::kit::{popups, widgets};
use crate::ui::state::Cx;

const LEAST_HEIGHT: f32 = 170.0;
const LEAST_WIDTH: f32 = 220.0;
/// What the charts leave for the grid, if they can.
const LEAST_GRID_WIDTH: f32 = 200.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    let Some(outcome) = page.outcome else {
        return;
    };
    // Flatter than this, a chart would only mislead, and the grid can use the width.
    let has_room = ui.available_height() >= LEAST_HEIGHT / 1.5;
    if outcome.charts.is_empty() || !has_room {
        return;
    }

    let width = ui.available_width();
    let most_width = (width - LEAST_GRID_WIDTH).max(LEAST_WIDTH);
    Panel::right("sheet charts")
        .frame(Frame::new().inner_margin(Margin::symmetric(10, 4)))
        .default_size(width * 0.4)
        .size_range(LEAST_WIDTH..=most_width)
        .show(ui, |ui| stack(ui, cx, page, &outcome.charts));
}

/// One chart under another. They share the height, and scroll if that leaves each too little.
fn stack(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>, drawn: &[Chart]) {
    let whole_height = ui.available_height();
    let share = whole_height / drawn.len() as f32 - 6.0;
    let height = share.max(LEAST_HEIGHT.min(whole_height));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (index, chart) in drawn.iter().enumerate() {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            let mut child = ui.new_child(UiBuilder::new().id_salt(index).max_rect(rect));
            charts::show(&mut child, cx, chart, |ui, cx| options(ui, cx, page, index));
        }
    });
}

/// What a sheet adds to the menu of its chart at `index`.
fn options(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>, index: usize) {
    let Some(before) = page.sheet.charts.get(index) else {
        return;
    };
    let mut chart = before.clone();

    ui.separator();
    charts::column_options(ui, cx, &mut chart.kind, &mut chart.log_x, &mut chart.log_y);
    popups::menu(ui, cx.text("chart-x-column"), |ui| {
        widgets::tall_list(ui).show(ui, |ui| choose_x(ui, page, &mut chart));
    });
    popups::menu(ui, cx.text("chart-y-columns"), |ui| {
        widgets::tall_list(ui).show(ui, |ui| choose_ys(ui, page, &mut chart));
    });
    ui.separator();

    if ui.button(cx.text("chart-delete")).clicked() || chart.ys.is_empty() {
        cx.edit_sheet(page.sheet.id, |sheet| {
            sheet.charts.remove(index);
        });
    } else if chart != *before {
        cx.edit_sheet(page.sheet.id, |sheet| sheet.charts[index] = chart);
    }
}

fn choose_x(ui: &mut Ui, page: &Page<'_>, chart: &mut SheetChart) {
    for column in 0..page.values.width() {
        ui.radio_value(&mut chart.x, Some(column), column_title(page, column));
    }
}

fn choose_ys(ui: &mut Ui, page: &Page<'_>, chart: &mut SheetChart) {
    for column in 0..page.values.width() {
        let title = column_title(page, column);
        let mut is_drawn = chart.ys.contains(&column);
        if ui.checkbox(&mut is_drawn, title).changed() {
            if is_drawn {
                chart.ys.push(column);
            } else {
                chart.ys.retain(|y| *y != column);
            }
        }
    }
}

/// The column's letter and its header.
fn column_title(page: &Page<'_>, column: u32) -> String {
    let header = page.shown_text(Address::new(0, column));
    format!("{}  {header}", column_name(column))
}
