//! Turns `PANEL("Boss", …)` into a call of that panel's model.
//!
//! The engine's functions see only values, so panels live in a hidden sheet, one row each, and the
//! call reads its inputs from that row. Cells and panels thus share one dependency graph.

use std::collections::BTreeMap;

use super::{Compiler, FormulaError};
use crate::evaluate::functions::{PANEL_CALL, PanelTables};
use crate::formula::{self, Address, Reference, Token, TokenKind};
use crate::grid::ErrorCode;
use crate::text::{self, msg};

/// The question mark is not allowed in a user's sheet name.
pub(in crate::evaluate) const HIDDEN_SHEET: &str = "Panels?";

impl Compiler<'_> {
    /// The start of the call that stands for `PANEL("name"`. The user's other arguments follow it.
    pub(super) fn panel_call(&self, name: &str) -> Result<String, FormulaError> {
        let row = self.panel_row(name)?;
        let panel = &self.session.panels[row];

        let mut inputs = Vec::new();
        let mut tables = PanelTables {
            columns: panel.columns.clone(),
            shapes: BTreeMap::new(),
        };
        for index in 0..panel.settings.len() {
            inputs.push(match self.session.input_table(panel, index) {
                Some(table) => {
                    tables
                        .shapes
                        .extend(table.shape().map(|shape| (index, shape)));
                    self.reference(&Reference::new(Some(&table.sheet.name), table.area))?
                }
                None => {
                    let at = Address::new(row as u32, index as u32);
                    Reference::new(Some(HIDDEN_SHEET), at.into()).to_string()
                }
            });
        }
        let model = formula::quoted(panel.model.name());
        let tables = formula::quoted(&serde_json::json!(tables).to_string());
        let arguments = [vec![model, tables], inputs].concat();
        Ok(format!("{PANEL_CALL}({}", arguments.join(",")))
    }

    fn panel_row(&self, name: &str) -> Result<usize, FormulaError> {
        let session = self.session;
        let panel = session.panel_named(name);
        let row = panel.and_then(|panel| session.panel_position(panel.id));
        row.ok_or_else(|| {
            let known = session.panels.iter().map(|panel| panel.name.as_str());
            let remedy = text::remedy(name, known);
            ErrorCode::Reference.because(msg!("panel-unknown", name = name, remedy = remedy))
        })
    }
}

/// Takes `("name"` from the tokens after `PANEL`, and leaves them at the comma that must follow.
pub(super) fn take_panel_name<'a>(tokens: &mut &'a [Token<'_>]) -> Result<&'a str, FormulaError> {
    let all = *tokens;
    let mut without_spaces = all
        .iter()
        .map(|token| &token.kind)
        .enumerate()
        .filter(|(_, kind)| **kind != TokenKind::Space);
    let _bracket = without_spaces.next();
    if let Some((_, TokenKind::Text(name))) = without_spaces.next()
        && let Some((comma, TokenKind::Symbol(','))) = without_spaces.next()
    {
        *tokens = &all[comma..];
        Ok(name)
    } else {
        Err(ErrorCode::Value.because(msg!("formula-panel-arguments")))
    }
}
