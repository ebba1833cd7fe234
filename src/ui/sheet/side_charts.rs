//! The charts of a sheet's own columns, beside its grid.

use egui::{Frame, Margin, Panel, ScrollArea, Ui, UiBuilder};

use super::page::Page;
use crate::formula::{Address, column_name};
use crate::session::ChartKind;
use crate::ui::charts;
use crate::ui::kit::widgets;
use crate::ui::state::{Cx, SheetCommand};

const LEAST_HEIGHT: f32 = 170.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    let Some(drawn) = page
        .outcome
        .map(|outcome| &outcome.charts)
        .filter(|charts| !charts.is_empty())
    else {
        return;
    };
    let width = ui.available_width();
    let panel = Panel::right("sheet charts")
        .frame(Frame::new().inner_margin(Margin::symmetric(10, 4)))
        .default_size(width * 0.4);
    panel
        .size_range(220.0..=(width - 200.0).max(220.0))
        .show(ui, |ui| {
            let whole = ui.available_height();
            let height = (whole / drawn.len() as f32 - 6.0).max(LEAST_HEIGHT.min(whole));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                for (index, chart) in drawn.iter().enumerate() {
                    let rect = ui.allocate_space([ui.available_width(), height].into()).1;
                    charts::show(
                        &mut ui.new_child(UiBuilder::new().id_salt(index).max_rect(rect)),
                        cx,
                        chart,
                        |ui, cx| options(ui, cx, page, index),
                    );
                }
            });
        });
}

fn options(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>, index: usize) {
    let Some(mut chart) = page.sheet.charts.get(index).cloned() else {
        return;
    };
    let title = |column: u32| {
        format!(
            "{}  {}",
            column_name(column),
            page.shown_text(Address::new(0, column))
        )
    };
    ui.separator();
    for kind in [ChartKind::Line, ChartKind::Bar, ChartKind::Scatter] {
        ui.radio_value(
            &mut chart.kind,
            kind,
            cx.say(&SheetCommand::AddChart(kind).label()),
        );
    }
    ui.checkbox(&mut chart.log_y, cx.text("chart-log-y"));
    ui.checkbox(&mut chart.log_x, cx.text("chart-log-x"));
    ui.menu_button(cx.text("chart-x-column"), |ui| {
        widgets::tall_list(ui).show(ui, |ui| {
            (0..page.values.width())
                .for_each(|column| _ = ui.radio_value(&mut chart.x, Some(column), title(column)))
        });
    });
    ui.menu_button(cx.text("chart-y-columns"), |ui| {
        widgets::tall_list(ui).show(ui, |ui| {
            for column in 0..page.values.width() {
                let mut is_drawn = chart.ys.contains(&column);
                if ui.checkbox(&mut is_drawn, title(column)).changed() {
                    if is_drawn {
                        chart.ys.push(column)
                    } else {
                        chart.ys.retain(|y| *y != column)
                    }
                }
            }
        });
    });
    ui.separator();
    if ui.button(cx.text("chart-delete")).clicked() || chart.ys.is_empty() {
        cx.edit_sheet(page.sheet.id, |sheet| _ = sheet.charts.remove(index));
    } else if chart != page.sheet.charts[index] {
        cx.edit_sheet(page.sheet.id, |sheet| sheet.charts[index] = chart);
    }
}
