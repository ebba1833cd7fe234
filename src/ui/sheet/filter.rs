//! The buttons in the header row, and the list that filters a column.

use std::collections::BTreeSet;

use egui::{Popup, PopupCloseBehavior, Rect, ScrollArea, Sense, TextEdit, Ui};

use super::geometry::Geometry;
use super::page::Page;
use super::{commands, editor};
use crate::formula::{Address, column_name};
use crate::session::Filter;
use crate::text::msg;
use crate::ui::kit::widgets;
use crate::ui::state::{Cx, SheetCommand};

/// A filtered column always has its button, and any other while the pointer is on its heading.
pub(super) fn buttons(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>, geometry: &Geometry) {
    for column in geometry
        .columns()
        .into_iter()
        .flat_map(|(columns, _)| columns)
        .filter(|column| *column < page.values.width())
    {
        let cell = geometry.rect_of(page, Address::new(0, column).into());
        let heading =
            Rect::from_x_y_ranges(cell.x_range(), geometry.rect.top()..=geometry.origin.y);
        let (is_filtered, was_open) = (
            page.sheet.filters.contains_key(&column),
            cx.view.sheet.filter_open == Some(column),
        );
        if heading.width() < 40.0 || !(is_filtered || was_open || ui.rect_contains_pointer(heading))
        {
            continue;
        }
        let rect = heading
            .with_min_x(heading.right() - 24.0)
            .shrink2([5.0, 3.0].into());
        let button = ui.interact(rect, egui::Id::unique(("filter", column)), Sense::CLICK);
        let button =
            button.accessible_name(cx.say(&msg!("filter-of", column = column_name(column))));
        if is_filtered {
            ui.painter().rect_filled(rect, 3, cx.palette.accent);
        }
        widgets::chevron(
            ui,
            rect.center(),
            if is_filtered {
                cx.palette.page
            } else {
                cx.palette.text
            },
        );
        let mut is_open = was_open != button.clicked();
        let closes = if was_open && !button.clicked() {
            PopupCloseBehavior::CloseOnClickOutside
        } else {
            PopupCloseBehavior::IgnoreClicks
        };
        Popup::menu(&button)
            .open_bool(&mut is_open)
            .close_behavior(closes)
            .show(|ui| list(ui, cx, page, column));
        if is_open != was_open {
            cx.view.sheet.filter_open = is_open.then_some(column);
        }
    }
}

fn list(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>, column: u32) {
    const MOST_LISTED: usize = 200;
    for is_descending in [false, true] {
        if ui
            .button(cx.say(&SheetCommand::Sort { is_descending }.label()))
            .clicked()
        {
            commands::sort(cx, page, Address::new(0, column), is_descending);
            ui.close();
        }
    }
    ui.separator();
    let before = page.sheet.filters.get(&column).cloned().unwrap_or_default();
    let mut filter = before.clone();
    let edit = TextEdit::singleline(&mut filter.condition)
        .hint_text(cx.text("filter-hint"))
        .desired_width(190.0);
    let field = ui.add(edit).accessible_name(cx.text("filter-condition"));
    if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
        ui.close();
    } else if ui.memory(|memory| memory.focused().is_none_or(|id| id == editor::cell_id())) {
        field.request_focus();
    }

    let mut seen = BTreeSet::new();
    let column_values =
        (1..page.values.height().min(20_000)).map(|row| page.values.get(Address::new(row, column)));
    let mut values: Vec<_> = column_values
        .filter(|value| seen.insert(value.plain()))
        .take(MOST_LISTED + 1)
        .collect();
    values.sort_by(|a, b| a.order(b));
    ScrollArea::vertical()
        .max_height(200.0)
        .min_scrolled_height(200.0)
        .show(ui, |ui| {
            // With more values than can be ticked, the condition is the way.
            for value in values
                .iter()
                .filter(|_| values.len() <= MOST_LISTED)
                .map(|value| value.plain())
            {
                let mut is_shown = !filter.hidden.contains(&value);
                if ui
                    .checkbox(
                        &mut is_shown,
                        if value.is_empty() {
                            cx.text("filter-blanks")
                        } else {
                            value.clone()
                        },
                    )
                    .changed()
                {
                    if is_shown {
                        filter.hidden.retain(|hidden| *hidden != value)
                    } else {
                        filter.hidden.push(value)
                    }
                }
            }
        });
    if ui
        .add_enabled(
            before != Filter::default(),
            egui::Button::new(cx.text("filter-clear")),
        )
        .clicked()
    {
        filter = Filter::default();
        ui.close();
    }
    if filter != before {
        cx.view.sheet.typed_row = None;
        cx.edit_during(field.changed().then_some(field.id), |session| {
            session.edit_sheet(page.sheet.id, |sheet| {
                _ = if filter == Filter::default() {
                    sheet.filters.remove(&column)
                } else {
                    sheet.filters.insert(column, filter)
                }
            });
        });
    }
}
