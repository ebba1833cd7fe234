//! Draws a computed table, which may have more rows than could ever be made at once.

use egui::{
    Align, CursorIcon, FontId, Id, Response, Sense, Stroke, Ui, UiBuilder, WidgetInfo, vec2,
};
use egui_table::{CellInfo, HeaderCellInfo, HeaderRow, TableDelegate};
use unicode_width::UnicodeWidthStr;

use super::sorting::Sorting;
use crate::chart::{Datum, Table};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

/// Widths are measured on every frame, so only these first rows and columns are looked at.
const MEASURED_ROWS: usize = 12;
const MEASURED_COLUMNS: usize = 24;
/// Between a cell's edge and its text.
const MARGIN: f32 = 8.0;
const WIDEST: f32 = 320.0;
const UNMEASURED_WIDTH: f32 = 110.0;

/// Shows the table in the space that is left. Only the cells in view are made.
pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, table: &Table, owner: Id) {
    let sorting = Sorting::of(cx, table, owner);
    let table = &sorting.applied_to(ui, cx, table);
    let mut painter = Painter { cx, table, sorting };
    let widths = painter.widths(ui);
    let fixed_column = |width: f32| {
        egui_table::Column::new(width)
            .range(width..=width)
            .resizable(false)
    };
    let columns: Vec<_> = widths.into_iter().map(fixed_column).collect();
    // The bar that scrolls sideways belongs under the last row, where it is seen.
    let mut rect = ui.available_rect_before_wrap();
    rect.set_height(rect.height().min(height(table)));
    let mut inside = ui.new_child(UiBuilder::new().max_rect(rect));
    egui_table::Table::new()
        .num_rows(table.rows as u64)
        .columns(columns)
        .num_sticky_cols(1)
        .headers([HeaderRow::new(theme::ROW_HEIGHT)])
        .show(&mut inside, &mut painter);
}

/// The height at which all rows show, with the headings and a scroll bar.
pub(super) fn height(table: &Table) -> f32 {
    (table.rows + 1) as f32 * theme::ROW_HEIGHT + 12.0
}

fn heading_font() -> FontId {
    theme::bold(theme::BODY_SIZE - 0.5)
}

/// A cell's width for so many letters. It holds still while a drag changes a number's digits.
fn width_of_letters(letters: usize) -> f32 {
    letters as f32 * 7.4 + 3.0 * MARGIN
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
        let font = heading_font();
        let order = self.sorting.order(ui);
        let arrow = match order.filter(|order| order.column == column) {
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
    fn widths(&self, ui: &Ui) -> Vec<f32> {
        let room = ui.available_width() - ui.spacing().scroll.bar_width;
        let mut widths = self.widths_by(|column| self.roomy_width(column));
        if widths.iter().sum::<f32>() > room {
            widths = self.widths_by(|column| self.tight_width(ui, column));
        }
        if let Some((last, others)) = widths.split_last_mut()
            && self.align(others.len()) == Align::Min
        {
            let room_left = room - others.iter().sum::<f32>();
            *last = last.max(room_left);
        }
        widths
    }

    fn widths_by(&self, measure: impl Fn(usize) -> f32) -> Vec<f32> {
        let count = self.table.columns.len();
        let measured = (0..count.min(MEASURED_COLUMNS)).map(measure);
        let mut widths: Vec<f32> = measured.map(|width| width.min(WIDEST)).collect();
        widths.resize(count, UNMEASURED_WIDTH);
        widths
    }

    /// Wide enough for the first rows, and for the heading with the arrow of a sort.
    fn roomy_width(&self, column: usize) -> f32 {
        const NARROWEST: f32 = 64.0;
        const LETTERS_OF_ARROW: usize = 2;

        let heading = self.heading(column).width() + LETTERS_OF_ARROW;
        let texts = self.first_texts(column);
        let letters = texts.map(|text| text.width()).fold(heading, usize::max);
        width_of_letters(letters).max(NARROWEST)
    }

    /// For a table that would otherwise scroll sideways. Words get just the room that they take.
    fn tight_width(&self, ui: &Ui, column: usize) -> f32 {
        const WIDEST_HEADING: f32 = 200.0;

        let measured = |text: &str, font| widgets::text_width(ui, text, font) + 2.0 * MARGIN + 1.0;
        let has_words = self.table.has_words_in(column);
        let width = |text: String| {
            if has_words {
                measured(&text, theme::body_font())
            } else {
                width_of_letters(text.width())
            }
        };
        let heading = measured(&self.heading(column), heading_font()).min(WIDEST_HEADING);
        self.first_texts(column).map(width).fold(heading, f32::max)
    }

    fn first_texts(&self, column: usize) -> impl Iterator<Item = String> {
        (0..self.table.rows.min(MEASURED_ROWS)).map(move |row| self.text(row, column))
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
        let room = rect.shrink2(vec2(MARGIN, 0.0));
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
