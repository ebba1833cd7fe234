//! The rows of a table input, each with a slider for the one column that is being tuned.

use egui::{Button, CursorIcon, Response, RichText, Sense, Stroke, Ui, vec2};

use super::columns::Disclosure;
use super::force;
use super::input_row::InputRow;
use super::table_cell::TableCell;
use crate::formula::{Address, Area};
use crate::model::{ColumnMap, Group, NAME, Number, TableKind};
use crate::session::{PlacedTable, Sheet};
use crate::text::{msg, same_name};
use crate::ui::kit::widgets;
use crate::ui::state::Cx;

/// A longer table shows this many rows around the one selected in the sheet.
const MOST_ROWS: usize = 12;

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

    if column.is_shared {
        table.group_rows(ui, cx, column);
    } else {
        table.rows(ui, cx, column);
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
    /// It holds one number for a whole group of rows.
    is_shared: bool,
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
            if self.follows_roster(index) {
                continue;
            }
            if !columns
                .iter()
                .any(|known: &NumberColumn<'_>| known.index == index)
            {
                columns.push(NumberColumn {
                    index,
                    number,
                    is_shared: self.kind.is_shared(&placed.stat.name),
                });
            }
        }
        columns
    }

    /// Whether this is a force, and formulas give the column its stats. There is then nothing to
    /// tune in it.
    fn follows_roster(&self, column: u32) -> bool {
        let rows = self.area.rows().skip(1);
        let mut cells = rows.map(|row| self.sheet.cells.get(Address::new(row, column)));
        self.kind.fights_with.is_some()
            && cells.clone().any(|cell| cell.formula().is_some())
            && !cells.any(|cell| cell.number().is_some())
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

    /// The rows of the sheet that a group takes.
    fn rows_of(&self, group: &Group<'_>) -> Vec<u32> {
        let first = self.area.first.row + 1;
        let rows = group.rows.iter();
        rows.map(|row| first + row.index as u32).collect()
    }

    /// The rows of the group that the panel is set to show, if it is set to one.
    fn chosen_rows(&self, cx: &Cx<'_>) -> Option<Vec<u32>> {
        let inputs = cx.inputs_of(self.input.panel)?;
        let mut declared = inputs.model.inputs().iter();
        let chooser = declared.find(|input| input.is_group_of(&self.input.input.name))?;
        let chosen = inputs.optional_text(&chooser.name).ok()??;
        let rows = inputs.rows(&self.input.input.name).ok()?;
        let groups = rows.groups().ok()?;
        let group = groups.iter().find(|group| same_name(&group.name, chosen))?;
        Some(self.rows_of(group))
    }

    fn rows(&self, ui: &mut Ui, cx: &mut Cx<'_>, column: NumberColumn<'_>) {
        let all = || self.area.rows().skip(1).collect();
        let rows: Vec<u32> = self.chosen_rows(cx).unwrap_or_else(all);
        for &row in self.in_view(cx, &rows, |row| *row) {
            self.row(ui, cx, row, column);
        }
        more_rows_note(ui, cx, rows.len());
    }

    /// A row for each group, whose slider sets all the cells that hold the group's number.
    fn group_rows(&self, ui: &mut Ui, cx: &mut Cx<'_>, column: NumberColumn<'_>) {
        let inputs = cx.inputs_of(self.input.panel);
        let Some(rows) = inputs.and_then(|inputs| inputs.rows(&self.input.input.name).ok()) else {
            return;
        };
        let groups = rows.groups().unwrap_or_default();
        for group in self.in_view(cx, &groups, |group| self.rows_of(group)[0]) {
            let rows = self.rows_of(group);
            let cells = rows.iter().map(|row| Address::new(*row, column.index));
            let mut filled = cells.filter(|at| !self.sheet.cells.get(*at).is_empty());
            let at = filled.next().unwrap_or(Address::new(rows[0], column.index));
            let is_typed = |at: &Address| self.sheet.cells.get(*at).constant().is_some();
            let twins: Vec<Address> = filled.filter(is_typed).collect();

            let cell = TableCell {
                sheet: self.sheet,
                at,
                twins: &twins,
                number: column.number,
                title: format!("{} · {}", group.name, self.header(column)),
            };
            let label =
                |ui: &mut Ui, _: &mut Cx<'_>, width| drop(row_label(ui, &group.name, width));
            cell.show(ui, cx, label, |_, _| {});
        }
        more_rows_note(ui, cx, groups.len());
    }

    /// Those of the lines that lie around the row selected in the sheet.
    fn in_view<'l, T>(&self, cx: &Cx<'_>, lines: &'l [T], row_of: impl Fn(&T) -> u32) -> &'l [T] {
        let place = cx.view.place;
        let is_sheet_in_view = place.sheet == Some(self.sheet.id);
        let selected = if is_sheet_in_view {
            lines.partition_point(|line| row_of(line) < place.selection.active.row)
        } else {
            0
        };
        let latest = lines.len().saturating_sub(MOST_ROWS);
        let first = selected.saturating_sub(MOST_ROWS / 2).min(latest);
        &lines[first..lines.len().min(first + MOST_ROWS)]
    }

    fn row(&self, ui: &mut Ui, cx: &mut Cx<'_>, row: u32, column: NumberColumn<'_>) {
        let name_column = self.column_of(NAME).unwrap_or(self.area.first.column);
        let values = cx.outcomes.values.of(self.sheet);
        let name = values.get(Address::new(row, name_column)).plain();

        let label = |ui: &mut Ui, cx: &mut Cx<'_>, width| {
            let label = row_label(ui, &name, width);
            if self.kind.is_ordered {
                self.drag_and_drop(ui, cx, label, row);
            }
        };
        let cell = TableCell {
            sheet: self.sheet,
            at: Address::new(row, column.index),
            twins: &[],
            number: column.number,
            title: format!("{name} · {}", self.header(column)),
        };
        cell.show(ui, cx, label, |ui, cx| {
            if self.kind.fights_with.is_some() {
                force::remove_button(ui, cx, self.input, self.placed, row, &name);
            }
        });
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
}

fn row_label(ui: &mut Ui, name: &str, width: f32) -> Response {
    widgets::fixed_label(ui, width, RichText::new(format!("  {name}")).weak())
}

fn more_rows_note(ui: &mut Ui, cx: &Cx<'_>, rows: usize) {
    if rows > MOST_ROWS {
        let note = msg!("table-more-rows", rows = rows);
        ui.label(RichText::new(cx.say(&note)).small().weak());
    }
}

fn small_button(cx: &Cx<'_>, text: &'static str) -> Button<'static> {
    widgets::quiet_button(RichText::new(cx.text(text)).small(), cx.palette.accent)
}
