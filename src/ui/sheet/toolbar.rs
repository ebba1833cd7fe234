//! The row over the grid: the name box, the formula bar, the find box, and menus.

use egui::{Align, Label, Layout, Popup, RichText, Ui, vec2};

use super::page::Page;
use super::text_box::TextBox;
use super::{find, menus, name_box};
use crate::ui::kit::widgets;
use crate::ui::state::Cx;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        name_box::show(ui, cx, page);
        ui.label(RichText::new("fx").italics().weak());

        // From the right, so that the formula bar can take the room that is left.
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            menu(ui, cx, "menu-chart", menus::chart_items);
            menu(ui, cx, "menu-data", menus::data_items);
            menu(ui, cx, "menu-format", menus::format_items);
            find::show(ui, cx, page);
            explanation(ui, cx, page);

            let rest = ui.available_rect_before_wrap();
            TextBox::Bar.show(ui, cx, page, rest);
        });
    });
}

fn menu(ui: &mut Ui, cx: &mut Cx<'_>, title: &'static str, items: fn(&mut Ui, &mut Cx<'_>)) {
    let button = ui.add(widgets::quiet_button(cx.text(title), cx.palette.weak_text));
    Popup::menu(&button).show(|ui| items(ui, cx));
}

/// Why the active cell shows an error. It shares the bar's row, so that the grid does not jump.
fn explanation(ui: &mut Ui, cx: &Cx<'_>, page: &Page<'_>) {
    if cx.view.sheet.editing.is_some() {
        return;
    }
    let active = cx.view.place.selection.active;
    let Some(why) = page.outcome.and_then(|outcome| outcome.explanation(active)) else {
        return;
    };

    let text = RichText::new(cx.say(why)).size(12.0);
    let label = Label::new(text.color(cx.palette.error)).truncate();
    let size = vec2(ui.available_rect_before_wrap().width() * 0.6, 22.0);
    let layout = Layout::right_to_left(Align::Center);
    ui.allocate_ui_with_layout(size, layout, |ui| ui.add(label));
}
