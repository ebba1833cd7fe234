//! The hidden sheet, which has a row for each panel and in it a cell for each input.

use super::{Book, CellPlace};
use crate::evaluate::compile::{Compiler, FormulaError};
use crate::evaluate::functions::{DICE_LIST, ENTRIES, ONE_VALUE, PACKED_TABLE};
use crate::formula::Reference;
use crate::grid::{Content, ErrorCode, Scalar};
use crate::model::{Input, InputKind, Value};
use crate::session::{Panel, Session, Setting};
use crate::text::msg;

/// What the hidden sheet holds for an input, or why its setting cannot be put there.
pub(super) type HiddenCell = Result<Content, FormulaError>;

impl Book {
    /// Brings the hidden sheet in line with the session's panels, and sets only what differs.
    pub(super) fn update_hidden(&mut self) {
        let panels = self.session.panels.iter();
        let rows = panels
            .map(|panel| hidden_row(&self.session, panel))
            .collect();
        let before = std::mem::replace(&mut self.hidden, rows);

        for row in 0..before.len().max(self.hidden.len()) {
            let old = row_or_empty(&before, row);
            let width = old.len().max(row_or_empty(&self.hidden, row).len());
            for column in 0..width {
                if old.get(column) != row_or_empty(&self.hidden, row).get(column) {
                    self.set_again(CellPlace::hidden(row, column));
                }
            }
        }
    }
}

fn row_or_empty(rows: &[Vec<HiddenCell>], row: usize) -> &[HiddenCell] {
    rows.get(row).map_or(&[], Vec::as_slice)
}

fn hidden_row(session: &Session, panel: &Panel) -> Vec<HiddenCell> {
    (0..panel.settings.len())
        .map(|index| hidden_cell(session, panel, index))
        .collect()
}

fn hidden_cell(session: &Session, panel: &Panel, index: usize) -> HiddenCell {
    let input = &panel.model.inputs()[index];
    match &panel.settings[index] {
        Setting::Value(value) => Ok(Content::Constant(
            (&input.with_fraction_read(value.clone())).into(),
        )),
        Setting::Picked(names) => {
            let total = match input.picker {
                Some(picker) => picker.total(names),
                None => Err(msg!("pick-none")),
            };
            let total = total.map_err(|why| ErrorCode::Value.because(why))?;
            Ok(Content::Constant(Scalar::from(&Value::Number(total))))
        }
        Setting::Formula(text) if input.as_table().is_some() => {
            Compiler::outside_sheets(session).check_outside(text)?;
            // The cell of a plain range stays empty, since that is read where it lies.
            if session.locate(text).is_some() {
                return Ok(Content::default());
            }
            let mut arguments = text[1..].to_owned();
            if let Some((sheet, head)) = session.table_head(panel, index) {
                arguments += &format!(",{}", Reference::new(Some(&sheet.name), head.area));
            }
            Ok(Content::Formula(
                format!("={PACKED_TABLE}({arguments})").into(),
            ))
        }
        Setting::Formula(text) => {
            // Checked before it is wrapped, so that an error is described in the user's own text.
            Compiler::outside_sheets(session).check_outside(text)?;
            let expression = &text[1..];
            Ok(as_one_value(input, expression))
        }
        Setting::Roster(pick) => {
            let (sheet, at) = session
                .locate_pick(pick)
                .map_err(|why| ErrorCode::Reference.because(why))?;
            let cell = Reference::new(Some(&sheet.name), at.into());
            Ok(as_one_value(input, &cell.to_string()))
        }
    }
}

/// A formula for the expression that cannot spill over the next input.
fn as_one_value(input: &Input, expression: &str) -> Content {
    let wrapper = match input.kind {
        InputKind::Dice { .. } => DICE_LIST,
        InputKind::List(_) => ENTRIES,
        _ => ONE_VALUE,
    };
    Content::Formula(format!("={wrapper}({expression})").into())
}
