//! Telling a formula that sums up a table from one that belongs to a row of it.

use super::Sheet;
use crate::formula::{self, Address, Area, Token, TokenKind};

impl Sheet {
    /// Whether a formula in the row reads several rows that end just above it.
    pub(crate) fn is_row_of_totals(&self, row: u32) -> bool {
        let mut columns = 0..self.cells.row(row).len() as u32;
        columns.any(|column| self.reads_rows_above(Address::new(row, column)))
    }

    pub(super) fn reads_rows_above(&self, at: Address) -> bool {
        let text = self.cells.get(at).formula();
        text.is_some_and(|text| areas_on_own_sheet(text).any(|area| ends_above(area, at.row)))
    }

    /// Whether the cell is nothing but one function of the rows above it, as `=SUM(B2:B9)` is in
    /// B10. `=MAX(A2:A9)+1` is the next row's id.
    pub(super) fn only_sums_up(&self, at: Address) -> bool {
        let Some(text) = self.cells.get(at).formula() else {
            return false;
        };
        let is_space = |token: &Token<'_>| token.kind == TokenKind::Space;
        let tokens: Vec<TokenKind> = formula::tokens(text)
            .filter(|token| !is_space(token))
            .map(|token| token.kind)
            .collect();
        match &tokens[..] {
            [_, TokenKind::Function, _, TokenKind::Reference(rows), _] => {
                rows.sheet.is_none() && ends_above(rows.area(), at.row) && !self.has_copy_beside(at)
            }
            _ => false,
        }
    }

    /// Whether the cell is a formula about its own row, and not one that only happens to stand
    /// beside it.
    pub(crate) fn is_formula_of_row(&self, at: Address) -> bool {
        let Some(text) = self.cells.get(at).formula() else {
            return false;
        };
        let is_in_own_row = |area: Area| area.rows() == (at.row..=at.row);
        areas_on_own_sheet(text).any(is_in_own_row) || self.has_copy_beside(at)
    }

    /// Whether the cell above or the one below is this one filled up or down.
    fn has_copy_beside(&self, at: Address) -> bool {
        let rows = at.row.checked_sub(1).into_iter().chain([at.row + 1]);
        let mut neighbours = rows.map(|row| Address { row, ..at });
        neighbours.any(|other| {
            self.cells.get(at).copied(at, other).content == self.cells.get(other).content
        })
    }
}

fn areas_on_own_sheet(text: &str) -> impl Iterator<Item = Area> {
    formula::tokens(text).filter_map(|token| match token.kind {
        TokenKind::Reference(cells) if cells.sheet.is_none() => Some(cells.area()),
        _ => None,
    })
}

fn ends_above(area: Area, row: u32) -> bool {
    area.height() > 1 && area.last.row + 1 == row
}
