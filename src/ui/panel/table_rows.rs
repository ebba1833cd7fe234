//! The rows of a table input, each with a slider that edits its cell in the sheet.

use egui::{Align, RichText, Sense, Stroke, Ui};

use super::input_row::{GAP, InputRow, LABEL_WIDTH, PICKER_WIDTH, SYMBOL_WIDTH};
use super::number_input::{self, BOX_WIDTH};
use crate::formula::{Address, Area};
use crate::grid::Scalar;
use crate::model::{Number, TableKind, Value, stat};
use crate::session::Sheet;
use crate::text::msg;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Field};
use crate::ui::state::Cx;

/// A longer table shows this many rows around the one selected in the sheet.
const MOST_ROWS: u32 = 12;

/// A row of the table at this address, on its way to another place in it.
struct Dragged(Address, u32);

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, input: &InputRow<'_>, kind: &TableKind) {
    let Some((sheet, area)) = cx.session.table_range(input.panel, input.index) else {
        return;
    };
    let headers = sheet.headers_of(area);
    let column_of = |name: &str| {
        stat::column_of(name, &headers).map(|offset| area.first.column + offset as u32)
    };
    let tunable: Vec<_> = kind
        .columns
        .iter()
        .filter_map(|column| Some((column_of(&column.name)?, column.as_number()?)))
        .collect();
    let id = input.id().with("column");
    let mut chosen = ui
        .data(|data| data.get_temp::<usize>(id))
        .filter(|chosen| *chosen < tunable.len())
        .unwrap_or(0);
    ui.horizontal_wrapped(|ui| {
        (
            ui.spacing_mut().item_spacing,
            ui.spacing_mut().button_padding.x,
        ) = (egui::vec2(1.0, 0.0), 4.0);
        for (index, (column, _)) in tunable.iter().enumerate() {
            ui.selectable_value(
                &mut chosen,
                index,
                RichText::new(sheet.label(Address {
                    column: *column,
                    ..area.first
                }))
                .small(),
            );
        }
        if ui
            .add(widgets::quiet_button(
                RichText::new(cx.text("table-edit")).small(),
                cx.palette.accent,
            ))
            .clicked()
        {
            cx.view.show_sheet(sheet.id, Some(area));
        }
    });
    ui.data_mut(|data| data.insert_temp(id, chosen));

    let Some(&(column, number)) = tunable.get(chosen) else {
        return;
    };
    let selected = if cx.view.place.sheet == Some(sheet.id) {
        cx.view.place.selection.active.row
    } else {
        0
    };
    let first = selected
        .saturating_sub(MOST_ROWS / 2)
        .min(area.last.row.saturating_sub(MOST_ROWS - 1))
        .max(area.first.row + 1);
    for row in (first..=area.last.row).take(MOST_ROWS as usize) {
        let name = cx
            .outcomes
            .values
            .of(sheet)
            .get(Address::new(
                row,
                column_of("name").unwrap_or(area.first.column),
            ))
            .plain();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            let label = widgets::fixed_label(
                ui,
                SYMBOL_WIDTH + GAP + LABEL_WIDTH,
                RichText::new(format!("  {name}")).weak(),
            );
            if kind.is_ordered {
                reorder(ui, cx, &label.interact(Sense::DRAG), (sheet, area), row);
            }
            let title = format!(
                "{name} · {}",
                sheet.label(Address {
                    column,
                    ..area.first
                })
            );
            cell(ui, cx, (sheet, Address::new(row, column)), number, &title);
        });
    }
    if area.height() > MOST_ROWS + 1 {
        ui.label(
            RichText::new(cx.say(&msg!("table-more-rows", rows = area.height() as usize - 1)))
                .small()
                .weak(),
        );
    }
    if kind.is_ordered {
        add_unit(ui, cx, input, (sheet, area));
    }
    ui.add_space(4.0);
}

fn cell(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    (sheet, at): (&Sheet, Address),
    number: &Number,
    title: &str,
) {
    let (id, value) = (
        egui::Id::unique(("table cell", sheet.id, at)),
        cx.outcomes.values.of(sheet).get(at),
    );
    let before = value
        .number()
        .or(number.default)
        .unwrap_or(number.slider.from);
    let kept = ui
        .data(|data| data.get_temp(id))
        .filter(|_| ui.input(|input| input.pointer.any_down()));
    let range = kept.unwrap_or(number.range_around(before));
    ui.data_mut(|data| data.insert_temp(id, range));
    let set = |cx: &mut Cx<'_>, value: Value, gesture| {
        cx.edit_during(gesture, |session| {
            session.set_constant(sheet.id, at, Scalar::from(&value))
        });
    };
    ui.add_enabled_ui(sheet.cells.get(at).formula().is_none(), |ui| {
        let (slider, moved) = number_input::slider(
            ui,
            cx,
            id,
            (before, range, number.step),
            ui.available_width() - BOX_WIDTH - PICKER_WIDTH - 2.0 * GAP,
        );
        let slider = slider.accessible_name(cx.say(&msg!("slider-of", input = title)));
        if let Some(moved) = &moved {
            set(cx, Value::Number(*moved), Some(slider.id));
        }
        let text = value.number().map_or_else(
            || value.plain(),
            |value| {
                number
                    .unit
                    .typed(crate::text::number::round_to_digits(value, 6))
            },
        );
        let width = BOX_WIDTH.max(
            widgets::text_width(ui, &text, egui::FontId::proportional(theme::BODY_SIZE)) + 12.0,
        );
        let (_, typed) = Field {
            align: Align::Max,
            ..Field::new(id.with("box"), title, &text, width)
        }
        .show(ui);
        if let Some(typed) = &typed {
            set(cx, number_input::read(number, typed.trim()), None);
        }
    });
}

fn reorder(
    ui: &Ui,
    cx: &mut Cx<'_>,
    label: &egui::Response,
    (sheet, area): (&Sheet, Area),
    row: u32,
) {
    label
        .clone()
        .on_hover_cursor(egui::CursorIcon::Grab)
        .dnd_set_drag_payload(Dragged(area.first, row));
    if let Some(dragged) = label
        .dnd_hover_payload::<Dragged>()
        .filter(|dragged| dragged.0 == area.first)
    {
        let edge = if dragged.1 < row {
            label.rect.bottom()
        } else {
            label.rect.top()
        };
        ui.painter().hline(
            ui.max_rect().x_range(),
            edge,
            Stroke::new(2.0, cx.palette.accent),
        );
    }
    if let Some(dragged) = label
        .dnd_release_payload::<Dragged>()
        .filter(|dragged| dragged.0 == area.first && area.rows().contains(&dragged.1))
    {
        let mut order: Vec<usize> = (0..area.height() as usize - 1).collect();
        let moved = order.remove((dragged.1 - area.first.row - 1) as usize);
        order.insert((row - area.first.row - 1) as usize, moved);
        cx.edit(|session| session.reorder_table((sheet, area), &order));
    }
}

/// Adds a row whose stats refer to a unit of another sheet.
fn add_unit(ui: &mut Ui, cx: &mut Cx<'_>, input: &InputRow<'_>, (sheet, area): (&Sheet, Area)) {
    let button = ui.add(widgets::quiet_button(
        RichText::new(cx.text("table-add-unit")).small(),
        cx.palette.accent,
    ));
    egui::Popup::menu(&button.accessible_name(cx.say(&msg!(
        "labelled",
        label = &input.title,
        text = msg!("table-add-unit")
    ))))
    .show(|ui| {
        widgets::tall_list(ui).show(ui, |ui| {
            for roster in cx.session.sheets.iter().filter(|roster| {
                roster.id != sheet.id && stat::column_of("name", &roster.headers()).is_some()
            }) {
                widgets::section(ui, roster.name.clone(), cx.palette.weak_text);
                for row in 1..roster.cells.height().min(500) {
                    let name = roster.label(Address::new(row, roster.name_column()));
                    if !name.is_empty() && ui.button(name).clicked() {
                        cx.edit(|session| session.append_unit((sheet, area), roster, row));
                    }
                }
            }
        });
    });
}
