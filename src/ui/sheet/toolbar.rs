//! The row over the grid: the name box, the formula bar, and menus.

use std::time::Duration;

use egui::{Align, Id, Label, Layout, RichText, Ui, vec2};

use super::page::Page;
use super::text_box::TextBox;
use super::{menus, name_box, references};
use crate::ui::kit::{popups, widgets};
use crate::ui::state::Cx;

const LEAST_BAR_HEIGHT: f32 = 22.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        name_box::show(ui, cx, page);
        ui.label(RichText::new("fx").italics().weak());

        // From the right, so that the formula bar can take the room that is left.
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            menu(ui, cx, "menu-chart", menus::chart_items);
            menu(ui, cx, "menu-data", menus::data_items);
            menu(ui, cx, "menu-format", menus::format_items);
            explanation(ui, cx, page);

            let mut rest = ui.available_rect_before_wrap();
            rest.set_height(bar_height(ui, cx, page, rest.width()));
            TextBox::Bar.show(ui, cx, page, rest);
            rest
        })
    });
    ui.expand_to_include_y(row.inner.inner.bottom());
}

/// The bar grows to show a long formula. The grid moves with it, so it does not shrink again on
/// this sheet, and it waits while a click might become a drag or a double click.
fn bar_height(ui: &Ui, cx: &Cx<'_>, page: &Page<'_>, width: f32) -> f32 {
    const MOST_HEIGHT: f32 = 72.0;
    const MOST_SHARE_OF_SHEET: f32 = 0.25;
    const DOUBLE_CLICK: Duration = Duration::from_millis(400);

    let id = Id::unique(("bar height", page.sheet.id));
    let mut height = ui
        .data(|data| data.get_temp(id))
        .unwrap_or(LEAST_BAR_HEIGHT);
    let text = TextBox::Bar.shown_text(cx, page).unwrap_or_default();
    let mut job = references::highlighted(&text, cx.palette);
    job.wrap.max_width = width - 10.0;
    let needed = (ui.painter().layout_job(job).size().y + 6.0).min(MOST_HEIGHT);

    let is_clicking = ui.input(|input| {
        input.pointer.any_down()
            || input.pointer.time_since_last_click() < DOUBLE_CLICK.as_secs_f32()
    });
    if needed > height + 2.0 && is_clicking {
        ui.ctx().request_repaint_after(DOUBLE_CLICK);
    } else if needed > height + 2.0 {
        height = needed;
        ui.data_mut(|data| data.insert_temp(id, height));
    }
    let room = cx.view.sheet.rect.map_or(0.0, |sheets| sheets.height());
    height.min(room * MOST_SHARE_OF_SHEET).max(LEAST_BAR_HEIGHT)
}

fn menu(ui: &mut Ui, cx: &mut Cx<'_>, title: &'static str, items: fn(&mut Ui, &mut Cx<'_>)) {
    let button = ui.add(widgets::quiet_button(cx.text(title), cx.palette.weak_text));
    popups::menu_under(&button, |ui| items(ui, cx));
}

/// Why the active cell shows an error or ≈, or is not computed. It shares the bar's row, so that
/// the grid does not jump.
fn explanation(ui: &mut Ui, cx: &Cx<'_>, page: &Page<'_>) {
    if cx.view.sheet.editing.is_some() {
        return;
    }
    let active = cx.view.place.selection.active;
    let Some(why) = page.outcome.and_then(|outcome| outcome.explanation(active)) else {
        return;
    };

    let is_error = page.sheet.cells.get(active).stored_value().is_none()
        && page.values.margin(active).is_none();
    let colour = if is_error {
        cx.palette.error
    } else {
        cx.palette.warning
    };
    let label = Label::new(RichText::new(cx.say(why)).size(12.0).color(colour)).truncate();
    let size = vec2(
        ui.available_rect_before_wrap().width() * 0.6,
        LEAST_BAR_HEIGHT,
    );
    let layout = Layout::right_to_left(Align::Center);
    ui.allocate_ui_with_layout(size, layout, |ui| ui.add(label));
}
