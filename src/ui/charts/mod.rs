//! Draws charts and computed tables.

mod bars;
mod frame;
mod heat;
mod table;
mod xy;

use egui::{Align, Label, Layout, RichText, Ui};

use crate::chart::{Body, Chart, Table};
use crate::files::clipboard;
use crate::text::{Message, msg};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::{Command, Cx, FileCommand};

const HEADER_HEIGHT: f32 = 28.0;

/// A title, with buttons at its right.
fn header(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    title: &Message,
    buttons: impl FnOnce(&mut Ui, &mut Cx<'_>),
) {
    ui.allocate_ui_with_layout(
        [ui.available_width(), 22.0].into(),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            buttons(ui, cx);
            let title = Label::new(RichText::new(cx.say(title)).weak()).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
        },
    );
}

fn copy(ui: &Ui, cx: &mut Cx<'_>, table: &Table) {
    match clipboard::write_table(table, cx.language) {
        Ok(text) => {
            ui.ctx().copy_text(text);
            cx.tell(msg!("copied-rows", rows = table.rows));
        }
        Err(why) => cx.complain(why),
    }
}

/// The height at which all of a titled table shows.
pub(super) fn table_height(table: &Table) -> f32 {
    HEADER_HEIGHT + (table.rows + 1) as f32 * theme::ROW_HEIGHT + 12.0
}

pub(super) fn titled_table(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    title: &Message,
    table: &Table,
    height: f32,
) {
    header(ui, cx, title, |ui, cx| {
        if ui
            .add(widgets::quiet_button(
                cx.text("button-copy"),
                cx.palette.accent,
            ))
            .clicked()
        {
            copy(ui, cx, table);
        }
    });
    let rect = ui
        .allocate_space([ui.available_width(), height - HEADER_HEIGHT].into())
        .1;
    table::show(
        &mut ui.new_child(egui::UiBuilder::new().max_rect(rect)),
        cx,
        table,
    );
}

/// Fills the space with the chart, or with the numbers behind it. Gives a click's place: on a heat map its column and row.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    chart: &Chart,
    more_menu: impl FnOnce(&mut Ui, &mut Cx<'_>),
) -> Option<[f64; 2]> {
    let id = ui.make_persistent_id("shows numbers");
    let mut shows_numbers = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    header(ui, cx, &chart.title, |ui, cx| {
        let button = widgets::drop_button(
            ui,
            cx.palette,
            cx.say(&msg!("chart-menu", title = chart.title.clone())),
        );
        egui::Popup::menu(&button).show(|ui| {
            ui.checkbox(&mut shows_numbers, cx.text("chart-show-numbers"));
            if ui.button(cx.text("chart-copy-numbers")).clicked() {
                copy(ui, cx, &chart.table());
            }
            if ui.button(cx.text("chart-save-picture")).clicked() {
                cx.view.picture = Some(chart.clone());
                cx.commands.push(Command::File(FileCommand::SavePicture));
            }
            more_menu(ui, cx);
        });
    });
    ui.data_mut(|data| data.insert_temp(id, shows_numbers));
    match &chart.body {
        _ if shows_numbers => table::show(ui, cx, &chart.table()),
        Body::Bars(bars) => bars::show(ui, cx, chart, bars),
        Body::Xy(xy) => return xy::show(ui, cx, chart, xy),
        Body::Heat(heat) => return heat::show(ui, cx, chart, heat),
    }
    None
}
