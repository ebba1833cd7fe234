//! The rows of a table input, each with a slider for the one column that is being tuned.

use egui::{Button, CursorIcon, Popup, Response, RichText, Sense, Stroke, Ui, vec2};

use super::columns::Disclosure;
use super::input_row::{GAP, InputRow, LABEL_WIDTH, PICKER_WIDTH, SYMBOL_WIDTH};
use super::table_cell::TableCell;
use crate::formula::{Address, Area};
use crate::model::{ColumnMap, NAME, Number, TableKind, stat};
use crate::session::{PlacedTable, Roster, Sheet};
use crate::text::msg;
use crate::ui::kit::widgets;
use crate::ui::state::Cx;

/// A longer table shows this many rows around the one selected in the sheet.
const MOST_ROWS: u32 = 12;
/// The most rows of one roster that are offered for adding.
const MOST_OFFERED: usize = 500;

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    input: &InputRow<'_>,
    kind: &TableKind,
    map: &ColumnMap,
    disclosure: Disclosure,
) {
    let Some(placed) = cx.session.input_table(input.panel, input.index) else {
        // A formula's rows have no cells to tune.
        if !disclosure.is_open {
            disclosure.button(ui, cx, input);
        }
        return;
    };
    let area = placed.area;
    let table = TableRows {
        input,
        kind,
        sheet: placed.sheet,
        area,
        placed: &placed,
        map,
        disclosure,
    };
    let Some(column) = table.choose_column(ui, cx) else {
        return;
    };

    for row in table.rows_in_view(cx) {
        ui.horizontal(|ui| table.row(ui, cx, row, column));
    }
    let rows = area.height() - 1;
    if rows > MOST_ROWS {
        let note = msg!("table-more-rows", rows = rows as usize);
        ui.label(RichText::new(cx.say(&note)).small().weak());
    }
    if kind.is_ordered {
        table.add_unit_button(ui, cx);
    }
    ui.add_space(4.0);
}

/// A table input, and the cells that it reads.
struct TableRows<'a> {
    input: &'a InputRow<'a>,
    kind: &'a TableKind,
    sheet: &'a Sheet,
    /// Its first row holds the headers.
    area: Area,
    placed: &'a PlacedTable<'a>,
    map: &'a ColumnMap,
    disclosure: Disclosure,
}

/// A column of the sheet that the model reads as numbers.
#[derive(Clone, Copy)]
struct NumberColumn<'a> {
    index: u32,
    number: &'a Number,
}

/// A row on its way to another place in its table.
struct DraggedRow {
    /// The table's first cell, which tells the tables of one panel apart.
    table: Address,
    row: u32,
}

impl<'a> TableRows<'a> {
    /// The sheet's column for a stat.
    fn column_of(&self, stat: &str) -> Option<u32> {
        let offset = self.map.column_of(stat)?;
        Some(self.area.first.column + offset as u32)
    }

    fn header(&self, column: NumberColumn<'_>) -> String {
        let header = self.placed.head.header(column.index);
        header.unwrap_or_default().to_owned()
    }

    fn number_columns(&self) -> Vec<NumberColumn<'a>> {
        let mut columns = Vec::new();
        for placed in &self.map.stats {
            let (Some(number), Some(offset)) = (&placed.stat.number, placed.placement.column())
            else {
                continue;
            };
            // The slider would write a fraction among the percentages.
            if self.map.finder.holds_percent_points(offset, Some(number)) {
                continue;
            }
            let index = self.area.first.column + offset as u32;
            if !columns
                .iter()
                .any(|known: &NumberColumn<'_>| known.index == index)
            {
                columns.push(NumberColumn { index, number });
            }
        }
        columns
    }

    /// Shows a tab for each column of numbers and a way to the sheet. Gives the open tab's column.
    fn choose_column(&self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<NumberColumn<'a>> {
        let columns = self.number_columns();
        let id = self.input.id().with("column");
        let kept = ui.data(|data| data.get_temp::<usize>(id));
        let mut chosen = kept.filter(|kept| *kept < columns.len()).unwrap_or(0);

        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(1.0, 0.0);
            ui.spacing_mut().button_padding.x = 4.0;
            for (position, column) in columns.iter().enumerate() {
                let header = RichText::new(self.header(*column)).small();
                ui.selectable_value(&mut chosen, position, header);
            }
            if ui.add(small_button(cx, "table-edit")).clicked() {
                cx.view.show_sheet(self.sheet.id, Some(self.area));
            }
            if !self.disclosure.is_open {
                self.disclosure.button(ui, cx, self.input);
            }
        });
        ui.data_mut(|data| data.insert_temp(id, chosen));
        columns.get(chosen).copied()
    }

    fn rows_in_view(&self, cx: &Cx<'_>) -> impl Iterator<Item = u32> + use<> {
        let place = cx.view.place;
        let is_sheet_in_view = place.sheet == Some(self.sheet.id);
        let selected = if is_sheet_in_view {
            place.selection.active.row
        } else {
            0
        };

        let earliest = self.area.first.row + 1;
        let latest = self.area.last.row.saturating_sub(MOST_ROWS - 1);
        let first = selected
            .saturating_sub(MOST_ROWS / 2)
            .min(latest)
            .max(earliest);
        (first..=self.area.last.row).take(MOST_ROWS as usize)
    }

    fn row(&self, ui: &mut Ui, cx: &mut Cx<'_>, row: u32, column: NumberColumn<'_>) {
        let name_column = self.column_of(NAME).unwrap_or(self.area.first.column);
        let values = cx.outcomes.values.of(self.sheet);
        let name = values.get(Address::new(row, name_column)).plain();

        ui.spacing_mut().item_spacing.x = GAP;
        let text = RichText::new(format!("  {name}")).weak();
        let label = widgets::fixed_label(ui, SYMBOL_WIDTH + GAP + LABEL_WIDTH, text);
        if self.kind.is_ordered {
            self.drag_and_drop(ui, cx, label, row);
        }

        let cell = TableCell {
            sheet: self.sheet,
            at: Address::new(row, column.index),
            number: column.number,
            title: format!("{name} · {}", self.header(column)),
        };
        cell.show(ui, cx, PICKER_WIDTH + GAP);
    }

    /// Lets this row be dragged by its label, and another be dropped on it.
    fn drag_and_drop(&self, ui: &Ui, cx: &mut Cx<'_>, label: Response, row: u32) {
        let table = self.area.first;
        let label = label
            .interact(Sense::DRAG)
            .on_hover_cursor(CursorIcon::Grab);
        label.dnd_set_drag_payload(DraggedRow { table, row });

        if let Some(dragged) = label.dnd_hover_payload::<DraggedRow>()
            && dragged.table == table
        {
            let lands_below = dragged.row < row;
            let edge = if lands_below {
                label.rect.bottom()
            } else {
                label.rect.top()
            };
            let line = Stroke::new(2.0, cx.palette.accent);
            ui.painter().hline(ui.max_rect().x_range(), edge, line);
        }

        if let Some(dragged) = label.dnd_release_payload::<DraggedRow>()
            && dragged.table == table
            && self.area.rows().contains(&dragged.row)
        {
            self.move_row(cx, dragged.row, row);
        }
    }

    fn move_row(&self, cx: &mut Cx<'_>, from: u32, to: u32) {
        let position = |row: u32| (row - self.area.first.row - 1) as usize;
        let mut order: Vec<usize> = (0..self.area.height() as usize - 1).collect();
        let moved = order.remove(position(from));
        order.insert(position(to), moved);
        cx.edit(|session| session.reorder_table_rows(self.sheet, self.area, &order));
    }

    /// Adds a row whose stats refer to a unit of another sheet.
    fn add_unit_button(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let name = msg!(
            "labelled",
            label = &self.input.title,
            text = msg!("table-add-unit")
        );
        let button = ui.add(small_button(cx, "table-add-unit"));
        Popup::menu(&button.accessible_name(cx.say(&name))).show(|ui| {
            widgets::tall_list(ui).show(ui, |ui| {
                let others = cx
                    .session
                    .sheets
                    .iter()
                    .filter(|sheet| sheet.id != self.sheet.id);
                for roster in others.flat_map(|sheet| sheet.rosters()) {
                    if stat::column_of(NAME, &roster.head.headers).is_some() {
                        self.offer_units(ui, cx, &roster);
                    }
                }
            });
        });
    }

    fn offer_units(&self, ui: &mut Ui, cx: &mut Cx<'_>, roster: &Roster<'_>) {
        widgets::section(ui, roster.sheet.name.clone(), cx.palette.weak_text);
        for (row, name) in roster.units().take(MOST_OFFERED) {
            if ui.button(name).clicked() {
                cx.edit(|session| session.append_unit_row(self.placed, roster, row));
            }
        }
    }
}

fn small_button(cx: &Cx<'_>, text: &'static str) -> Button<'static> {
    widgets::quiet_button(RichText::new(cx.text(text)).small(), cx.palette.accent)
}
