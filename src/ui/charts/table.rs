use egui::{Align, FontId, Sense, Stroke, Ui, WidgetInfo, vec2};
use egui_table::{CellInfo, HeaderCellInfo, HeaderRow, TableDelegate};

use crate::chart::{Datum, Table};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

struct Painter<'a, 'b> {
    cx: &'a Cx<'b>,
    table: &'a Table,
}

impl Painter<'_, '_> {
    fn text(&self, row: usize, column: usize) -> String {
        self.cx.say(
            &self
                .table
                .cell(row, column)
                .precise(self.table.columns[column].unit),
        )
    }

    /// Words are set left and numbers right, as the first row decides.
    fn align(&self, column: usize) -> Align {
        if self.table.rows > 0 && matches!(self.table.cell(0, column), Datum::Text(_)) {
            Align::Min
        } else {
            Align::Max
        }
    }

    /// Wide enough for the heading and the first rows.
    fn width(&self, column: usize) -> f32 {
        let texts = (0..self.table.rows.min(12))
            .map(|row| self.text(row, column))
            .chain([self.cx.say(&self.table.columns[column].title)]);
        let letters = texts
            .map(|text| unicode_width::UnicodeWidthStr::width(text.as_str()))
            .max()
            .unwrap_or(0);
        (letters as f32 * 7.4 + 22.0).clamp(64.0, 320.0)
    }

    fn paint(&self, ui: &mut Ui, text: &str, font: FontId, column: usize, why: Option<String>) {
        let rect = ui.max_rect();
        ui.painter().hline(
            rect.x_range(),
            rect.bottom() - 0.5,
            Stroke::new(1.0, self.cx.palette.faint_line),
        );
        let is_cut = widgets::paint_line(
            ui,
            rect.shrink2(vec2(8.0, 0.0)),
            text,
            font,
            self.cx.palette.text,
            self.align(column),
        );
        let response = ui.allocate_rect(rect, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, text));
        if let Some(more) = why.or(is_cut.then(|| text.to_owned())) {
            response.on_hover_text(more);
        }
    }
}

impl TableDelegate for Painter<'_, '_> {
    fn header_cell_ui(&mut self, ui: &mut Ui, cell: &HeaderCellInfo) {
        ui.painter()
            .rect_filled(ui.max_rect(), 0, self.cx.palette.chrome);
        let title = self.cx.say(&self.table.columns[cell.col_range.start].title);
        self.paint(
            ui,
            &title,
            theme::bold(theme::BODY_SIZE - 0.5),
            cell.col_range.start,
            None,
        );
    }

    fn cell_ui(&mut self, ui: &mut Ui, cell: &CellInfo) {
        let (row, column) = (cell.row_nr as usize, cell.col_nr);
        let why = if let Datum::Undefined(why) = self.table.cell(row, column) {
            Some(self.cx.say(&why))
        } else {
            None
        };
        self.paint(
            ui,
            &self.text(row, column),
            FontId::proportional(theme::BODY_SIZE),
            column,
            why,
        );
    }

    fn default_row_height(&self) -> f32 {
        theme::ROW_HEIGHT
    }
}

/// Fills the space with the table. Only the cells in view are made.
pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, table: &Table) {
    const MOST_MEASURED: usize = 24;
    let mut painter = Painter { cx, table };
    let width = |column| {
        if column < MOST_MEASURED {
            painter.width(column)
        } else {
            110.0
        }
    };
    let columns = (0..table.columns.len()).map(width).map(|width| {
        egui_table::Column::new(width)
            .range(width..=width)
            .resizable(false)
    });
    let widget = egui_table::Table::new()
        .num_rows(table.rows as u64)
        .columns(columns.collect::<Vec<_>>())
        .num_sticky_cols(1);
    widget
        .headers([HeaderRow::new(theme::ROW_HEIGHT)])
        .show(ui, &mut painter);
}
