//! Draws charts and computed tables, each under a header with its title and buttons.

mod paint;
mod plot;
mod sorting;
mod table;

use egui::{Align, Button, Id, Label, Layout, RichText, Ui, UiBuilder, vec2};

use self::sorting::Sorting;
use crate::chart::{Chart, Square, Table};
use crate::files::clipboard;
use crate::session::ChartKind;
use crate::text::{Message, msg};
use crate::ui::kit::{popups, widgets};
use crate::ui::state::{Command, Cx, FileCommand, SheetCommand};

const HEADER_HEIGHT: f32 = 28.0;

/// Where a chart was clicked.
#[derive(Clone, Copy)]
pub(super) enum Click {
    /// At this place along the x axis of a chart of series.
    AtX(f64),
    /// On this square of a heat map.
    Square(Square),
}

/// Fills the space with the chart, or with the numbers behind it. `more_items` go into its menu.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    chart: &Chart,
    more_items: impl FnOnce(&mut Ui, &mut Cx<'_>),
) -> Option<Click> {
    let id = ui.make_persistent_id("chart");
    header(ui, cx, &chart.title, |ui, cx| {
        let name = cx.say(&msg!("chart-menu", title = chart.title.clone()));
        let button = widgets::drop_button(ui, cx.palette, name);
        popups::menu_under(&button, |ui| {
            menu_items(ui, cx, chart, id);
            more_items(ui, cx);
        });
    });
    body(ui, cx, chart, id)
}

/// The chart with no header. Its zoom and what is chosen in its menu are kept under `id`.
pub(super) fn body(ui: &mut Ui, cx: &mut Cx<'_>, chart: &Chart, id: Id) -> Option<Click> {
    if shows_numbers(ui, id) {
        table::show(ui, cx, &chart.table(), id);
        return None;
    }
    plot::show(ui, cx, chart, id)
}

fn shows_numbers(ui: &Ui, id: Id) -> bool {
    ui.data(|data| data.get_temp(id)).unwrap_or(false)
}

/// What a chart's menu offers. `id` is that of its [`body`].
pub(super) fn menu_items(ui: &mut Ui, cx: &mut Cx<'_>, chart: &Chart, id: Id) {
    let mut is_ticked = shows_numbers(ui, id);
    ui.checkbox(&mut is_ticked, cx.text("chart-show-numbers"));
    ui.data_mut(|data| data.insert_temp(id, is_ticked));
    if ui.button(cx.text("chart-copy-numbers")).clicked() {
        copy(ui, cx, &chart.table());
    }
    if ui.button(cx.text("chart-save-picture")).clicked() {
        cx.view.picture = Some(chart.pictured_as(cx.view.reading));
        cx.commands.push(Command::File(FileCommand::SavePicture));
    }

    ui.separator();
    let is_zoomed = plot::zoom_of(ui, id, chart).is_some();
    let reset = Button::new(cx.text("chart-reset-zoom"));
    if ui.add_enabled(is_zoomed, reset).clicked() {
        plot::set_zoom(ui, id, chart, None);
    }
    // A menu would spread the words of each line to its full width.
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.set_max_width(220.0);
        let help = RichText::new(cx.text("chart-zoom-help")).small().weak();
        ui.add(Label::new(help).wrap());
    });
}

pub(super) fn titled_table(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    title: &Message,
    table: &Table,
    height: f32,
) {
    let owner = Id::unique(("tables of", cx.view.place.panel));
    header(ui, cx, title, |ui, cx| {
        let button = widgets::quiet_button(cx.text("button-copy"), cx.palette.accent);
        if ui.add(button).clicked() {
            let sorted = Sorting::of(cx, table, owner).applied_to(ui, cx, table);
            copy(ui, cx, &sorted);
        }
    });
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height - HEADER_HEIGHT));
    let mut inside = ui.new_child(UiBuilder::new().max_rect(rect));
    table::show(&mut inside, cx, table, owner);
}

/// The menu's choices for a chart of a sheet's columns.
pub(super) fn column_options(
    ui: &mut Ui,
    cx: &Cx<'_>,
    kind: &mut ChartKind,
    log_x: &mut bool,
    log_y: &mut bool,
) {
    for offered in [ChartKind::Line, ChartKind::Bar, ChartKind::Scatter] {
        let label = cx.say(&SheetCommand::AddChart(offered).label());
        ui.radio_value(kind, offered, label);
    }
    ui.checkbox(log_y, cx.text("chart-log-y"));
    ui.checkbox(log_x, cx.text("chart-log-x"));
}

/// Fills the space with the table, under no header.
pub(super) fn table_body(ui: &mut Ui, cx: &Cx<'_>, table: &Table, id: Id) {
    table::show(ui, cx, table, id);
}

/// The height at which all of a titled table shows.
pub(super) fn table_height(table: &Table) -> f32 {
    HEADER_HEIGHT + table::height(table)
}

/// A title, with buttons at its right.
fn header(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    title: &Message,
    buttons: impl FnOnce(&mut Ui, &mut Cx<'_>),
) {
    let size = vec2(ui.available_width(), 22.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        buttons(ui, cx);
        let title = Label::new(RichText::new(cx.say(title)).weak()).truncate();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
    });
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
