//! Draws a computed table, which may have more rows than could ever be made at once.

use egui::{Align, CursorIcon, FontId, Id, Response, Sense, Stroke, Ui, WidgetInfo, vec2};
use egui_table::{CellInfo, HeaderCellInfo, HeaderRow, TableDelegate};
use unicode_width::UnicodeWidthStr;

use super::sorting::Sorting;
use crate::chart::{Datum, Table};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

/// Widths are measured on every frame, so only these first rows and columns are looked at.
const MEASURED_ROWS: usize = 12;
const MEASURED_COLUMNS: usize = 24;
const PADDING: f32 = 24.0;
const UNMEASURED_WIDTH: f32 = 110.0;

/// How much room a column gets.
#[derive(Clone, Copy)]
struct Fit {
    /// For the arrow of a sort.
    letters_for_arrow: usize,
    most_letters_of_heading: usize,
    least_width: f32,
}

const ROOMY: Fit = Fit {
    letters_for_arrow: 2,
    most_letters_of_heading: usize::MAX,
    least_width: 64.0,
};

/// For a table that would otherwise scroll sideways.
const TIGHT: Fit = Fit {
    letters_for_arrow: 0,
    most_letters_of_heading: 24,
    least_width: 36.0,
};

/// Fills the space with the table. Only the cells in view are made.
pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, table: &Table, owner: Id) {
    let sorting = Sorting::of(cx, table, owner);
    let table = &sorting.applied_to(ui, cx, table);
    let mut painter = Painter { cx, table, sorting };
    let widths = painter.widths(ui.available_width() - ui.spacing().scroll.bar_width);
    let fixed_column = |width: f32| {
        egui_table::Column::new(width)
            .range(width..=width)
            .resizable(false)
    };
    let columns: Vec<_> = widths.into_iter().map(fixed_column).collect();
    egui_table::Table::new()
        .num_rows(table.rows as u64)
        .columns(columns)
        .num_sticky_cols(1)
        .headers([HeaderRow::new(theme::ROW_HEIGHT)])
        .show(ui, &mut painter);
}

/// Paints the cells that egui_table asks for.
struct Painter<'a, 'b> {
    cx: &'a Cx<'b>,
    table: &'a Table,
    sorting: Sorting,
}

impl TableDelegate for Painter<'_, '_> {
    fn header_cell_ui(&mut self, ui: &mut Ui, cell: &HeaderCellInfo) {
        let column = cell.col_range.start;
        ui.painter()
            .rect_filled(ui.max_rect(), 0, self.cx.palette.chrome);
        let font = theme::bold(theme::BODY_SIZE - 0.5);
        let arrow = match self
            .sorting
            .order(ui)
            .filter(|order| order.column == column)
        {
            Some(order) if order.is_descending => " ↓",
            Some(_) => " ↑",
            None => "",
        };
        let response = self.paint(ui, &(self.heading(column) + arrow), font, column, None);
        if self.sorting.is_offered() {
            let heading = response
                .interact(Sense::CLICK)
                .on_hover_cursor(CursorIcon::PointingHand);
            if heading.clicked() {
                self.sorting.click(ui, column);
            }
        }
    }

    fn cell_ui(&mut self, ui: &mut Ui, cell: &CellInfo) {
        let row = cell.row_nr as usize;
        let column = cell.col_nr;
        let why_undefined = match self.table.cell(row, column) {
            Datum::Undefined(why) => Some(self.cx.say(&why)),
            _ => None,
        };
        let text = self.text(row, column);
        self.paint(ui, &text, theme::body_font(), column, why_undefined);
    }

    fn default_row_height(&self) -> f32 {
        theme::ROW_HEIGHT
    }
}

impl Painter<'_, '_> {
    fn heading(&self, column: usize) -> String {
        self.cx.say(&self.table.columns[column].title)
    }

    fn text(&self, row: usize, column: usize) -> String {
        let unit = self.table.columns[column].unit;
        self.cx.say(&self.table.cell(row, column).precise(unit))
    }

    /// Words are set left and numbers right.
    fn align(&self, column: usize) -> Align {
        if self.table.has_words_in(column) {
            Align::Min
        } else {
            Align::Max
        }
    }

    /// Words in the last column take the room that is left, since later rows may be longer.
    fn widths(&self, room: f32) -> Vec<f32> {
        let columns = 0..self.table.columns.len();
        let mut widths: Vec<f32> = columns
            .clone()
            .map(|column| self.width(column, ROOMY))
            .collect();
        if widths.iter().sum::<f32>() > room {
            widths = columns.map(|column| self.width(column, TIGHT)).collect();
        }
        if let Some((last, others)) = widths.split_last_mut()
            && self.align(others.len()) == Align::Min
        {
            let room_left = room - others.iter().sum::<f32>();
            *last = last.max(room_left);
        }
        widths
    }

    /// Wide enough for the heading and the first rows.
    fn width(&self, column: usize, fit: Fit) -> f32 {
        if column >= MEASURED_COLUMNS {
            return UNMEASURED_WIDTH;
        }
        let heading = self.heading(column).width() + fit.letters_for_arrow;
        let mut most_letters = heading.min(fit.most_letters_of_heading);
        for row in 0..self.table.rows.min(MEASURED_ROWS) {
            most_letters = most_letters.max(self.text(row, column).width());
        }
        (most_letters as f32 * 7.4 + PADDING).clamp(fit.least_width, 320.0)
    }

    /// Pointing at the cell shows `tooltip`, or else the whole of a text that was cut short.
    fn paint(
        &self,
        ui: &mut Ui,
        text: &str,
        font: FontId,
        column: usize,
        tooltip: Option<String>,
    ) -> Response {
        let palette = self.cx.palette;
        let rect = ui.max_rect();
        let rule = Stroke::new(1.0, palette.faint_line);
        ui.painter()
            .hline(rect.x_range(), rect.bottom() - 0.5, rule);
        let room = rect.shrink2(vec2(8.0, 0.0));
        let align = self.align(column);
        // Kept to what shows, a number ends in dots where the table's edge would cut 240 to 24.
        let visible = room.with_max_x(room.right().min(ui.clip_rect().right()));
        let is_cut = widgets::paint_line(ui, visible, text, font, palette.text, align);

        let response = ui.allocate_rect(rect, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Label, true, text));
        match tooltip.or_else(|| is_cut.then(|| text.to_owned())) {
            Some(tooltip) => response.on_hover_text(tooltip),
            None => response,
        }
    }
}
