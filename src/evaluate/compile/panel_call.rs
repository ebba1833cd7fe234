//! Turns `PANEL("Boss", …)` into a call of that panel's model.
//!
//! Panels live in a hidden sheet, one row each, and the call reads its inputs from that row. Cells
//! and panels thus share one dependency graph.

use std::collections::BTreeMap;

use super::parser::{Parsed, Parser};
use crate::evaluate::excel::{Expression, Place, Range};
use crate::evaluate::functions::{PanelCall, PanelTables};
use crate::formula::{Address, TokenKind};
use crate::grid::ErrorCode;
use crate::text::{self, msg};

impl Parser<'_> {
    /// From after the opening bracket. The panel's inputs go before the user's other arguments.
    pub(super) fn panel_call(&mut self) -> Parsed {
        let session = self.compiler.session;
        let row = self.panel_row()?;
        let panel = &session.panels[row];

        let mut arguments = Vec::new();
        let mut tables = PanelTables {
            columns: panel.columns.clone(),
            shapes: BTreeMap::new(),
        };
        for index in 0..panel.settings.len() {
            let cells = match session.input_table(panel, index) {
                Some(table) => {
                    if let Some(shape) = table.shape() {
                        tables.shapes.insert(index, shape);
                    }
                    let sheet = self.sheet_named(&table.sheet.name);
                    Range {
                        sheet: sheet.map_err(|why| ErrorCode::Reference.because(why))?,
                        area: table.area,
                    }
                }
                None => {
                    Place::new(session.sheets.len(), Address::new(row as u32, index as u32)).into()
                }
            };
            arguments.push(cells.into());
        }
        arguments.extend(self.arguments()?);

        let call = PanelCall {
            caller: self.model_caller(),
            model: panel.model.clone(),
            tables,
        };
        Ok(Expression::External(Box::new(call), arguments))
    }

    /// Takes the panel's name and the comma after it.
    fn panel_row(&mut self) -> Parsed<usize> {
        let name = match self.peek(0).map(|token| &token.kind) {
            Some(TokenKind::Text(name)) if self.is_at(1, ",") => name.clone(),
            _ => return Err(ErrorCode::Value.because(msg!("formula-panel-arguments"))),
        };
        self.skip(2);
        if let Some(row) = self.compiler.directory.panel_position(&name) {
            return Ok(row);
        }
        let panels = self.compiler.session.panels.iter();
        let remedy = text::remedy(&name, panels.map(|panel| panel.name.as_str()));
        Err(ErrorCode::Reference.because(msg!("panel-unknown", name = name, remedy = remedy)))
    }
}
