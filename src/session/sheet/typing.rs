//! Putting something into one cell.

use crate::formula::{self, Address, TokenKind};
use crate::grid::{Cell, Content, Format, Scalar};
use crate::model::Figure;
use crate::session::{Id, Session};
use crate::text::number::Unit;

impl Session {
    /// Types into a cell, as the user does.
    pub(crate) fn type_into(&mut self, id: Id, at: Address, typed: &str) {
        let Some(before) = self.sheet(id).cloned() else {
            return;
        };
        let format = before.cells.get(at).format;
        let mut cell = read_typed(typed, format);
        if format == Format::default()
            && cell.formula().is_some_and(|text| self.gives_percent(text))
        {
            cell.format = Format::CHANCE;
        }
        self.edit_sheet(id, |sheet| {
            sheet.cells.edit(at, |old| old.overwrite(cell));
            sheet.follow_retyped_header(&before, at);
        });
        self.follow_renaming(&before, at);
        self.follow_chosen_header(&before, at);
    }

    /// Puts a number in a cell, and leaves its format.
    pub(crate) fn set_number(&mut self, sheet: Id, at: Address, number: f64) {
        self.set_constant(sheet, at, Scalar::Number(number));
    }

    /// Puts a value in a cell, and leaves its format.
    pub(crate) fn set_constant(&mut self, sheet: Id, at: Address, value: Scalar) {
        let content = Content::Constant(value);
        self.edit_sheet(sheet, |sheet| {
            sheet.cells.edit(at, |cell| cell.content = content);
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

/// In a cell that shows percentages, a bare number is a percentage.
fn read_typed(typed: &str, format: Format) -> Cell {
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
