//! Putting something into one cell.

use crate::formula::{self, Address, Area, TokenKind};
use crate::grid::{Cell, Content, Format, NamedTable, Scalar, SharedStyle};
use crate::model::Figure;
use crate::session::{Id, Session, Sheet};
use crate::text::number::Unit;

impl Session {
    /// Types into a cell, as the user does.
    pub(crate) fn type_into(&mut self, id: Id, at: Address, typed: &str) {
        let Some(before) = self.sheet(id).cloned() else {
            return;
        };
        let style = match self.link(id) {
            Some(_) if !typed.is_empty() => before.style_continued_at(at),
            _ => before.cells.get(at).style.clone(),
        };
        let mut cell = read_typed(typed, &style.format);
        if style.format == Format::General
            && cell.formula().is_some_and(|text| self.gives_percent(text))
        {
            cell = cell.with_format(&Format::CHANCE);
        }
        let session_before = self.clone();
        self.edit_sheet(id, |sheet| {
            sheet.cells.edit(at, |old| {
                old.style = style;
                old.overwrite(cell);
            });
            sheet.grow_named_tables(at.into());
            sheet.follow_retyped_header(&before, at);
        });
        self.follow_renaming(&session_before, id, at);
        self.follow_chosen_header(&before, at);
    }

    /// Puts a number in a cell, and leaves its format.
    pub(crate) fn set_number(&mut self, sheet: Id, at: Address, number: f64) {
        self.set_constant(sheet, at, Scalar::Number(number));
    }

    /// Puts a value in a cell, and leaves its format.
    pub(crate) fn set_constant(&mut self, sheet: Id, at: Address, value: Scalar) {
        self.edit_sheet(sheet, |sheet| {
            sheet.set_content(at, Content::Constant(value))
        });
    }

    /// Whether the formula is one call that asks a model or a panel for a chance.
    fn gives_percent(&self, text: &str) -> bool {
        self.figure_asked_for(text)
            .is_some_and(|figure| figure.unit == Unit::Percent)
            && is_one_call(text)
    }

    /// The figure of a panel or of a model that the call at the start of a formula asks for.
    fn figure_asked_for(&self, text: &str) -> Option<Figure> {
        if let Some((_, figure)) = self.panel_figure(text) {
            return Some(figure);
        }
        let tokens: Vec<_> = tokens_without_spaces(text).collect();
        let function = self.catalog.function(tokens.get(1)?.text)?;
        let take = tokens
            .array_windows()
            .find_map(|[name, _comma, take]| match &take.kind {
                TokenKind::Text(take) if name.text.eq_ignore_ascii_case("\"take\"") => Some(take),
                _ => None,
            });
        let take = take.map(|take| &take[..]);
        function.model.figure(function.output, take).ok()
    }
}

impl Sheet {
    /// A blank cell under a list takes on the style of the two above it, as in Excel.
    fn style_continued_at(&self, at: Address) -> SharedStyle {
        let cell = self.cells.get(at);
        let above = |rows: u32| {
            let row = at.row.checked_sub(rows)?;
            Some(self.cells.get(Address::new(row, at.column)))
        };
        match (above(1), above(2)) {
            (Some(last), Some(before))
                if *cell == Cell::default() && !last.is_empty() && last.style == before.style =>
            {
                last.style.clone()
            }
            _ => cell.style.clone(),
        }
    }

    /// A named table takes in the rows that are filled right under it.
    pub(crate) fn grow_named_tables(&mut self, filled: Area) {
        for index in 0..self.named_tables.len() {
            let NamedTable {
                area, has_totals, ..
            } = self.named_tables[index];
            let row_below = Address::new(area.last.row + 1, area.first.column);
            let reach = area.union(row_below.into());
            if !has_totals && filled.last.row > area.last.row && filled.overlaps(reach) {
                let mut grown = area;
                grown.last.row = self.end_of_rows(area).min(filled.last.row);
                let is_in_the_way = |other: Area| other != area && other.overlaps(grown);
                if !self.merges_and_tables().any(is_in_the_way) {
                    self.named_tables[index].area = grown;
                }
            }
        }
    }

    /// Excel lets neither a table nor an array formula lie over these.
    pub(crate) fn merges_and_tables(&self) -> impl Iterator<Item = Area> {
        let tables = self.named_tables.iter().map(|table| table.area);
        self.layout.merges.iter().copied().chain(tables)
    }
}

/// In a cell that shows percentages, a bare number is a percentage. One that is formatted as text
/// keeps all but a formula as text.
fn read_typed(typed: &str, format: &Format) -> Cell {
    if format.is_text() && !typed.starts_with(['=', '\'']) {
        return Cell::text(typed);
    }
    if format.is_percent() {
        let as_percent = Cell::from_typed(&format!("{typed}%"));
        if as_percent.number().is_some() {
            return as_percent;
        }
    }
    Cell::from_typed(typed)
}

/// Whether the call that a formula starts with lasts to its end.
fn is_one_call(text: &str) -> bool {
    /// The equals sign, the function's name and the opening bracket.
    const OPENING_TOKENS: usize = 3;

    text.ends_with(')')
        && tokens_without_spaces(text)
            .skip(OPENING_TOKENS)
            .all(|token| formula::call_at(&text[..token.start]).is_some())
}

fn tokens_without_spaces(text: &str) -> impl Iterator<Item = formula::Token<'_>> {
    formula::tokens(text).filter(|token| token.kind != TokenKind::Space)
}
