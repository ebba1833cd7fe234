//! The hidden sheet, which has a row for each panel and in it a cell for each input.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Book;
use crate::evaluate::compile::FormulaError;
use crate::evaluate::excel::{Place, Range};
use crate::evaluate::functions::Packing;
use crate::formula::Area;
use crate::grid::{ErrorCode, Scalar};
use crate::model::{ColumnChoices, InputKind, Model, TableShape, Value};
use crate::session::{Id, Panel, Session, Setting};
use crate::text::msg;

#[derive(Clone, PartialEq)]
pub(super) enum HiddenCell {
    Constant(Scalar),
    /// Without a packing it may spill, which only the scratch cell does.
    Formula {
        text: Arc<str>,
        packing: Option<Packing>,
    },
    /// The input's setting cannot be put there.
    Refused(FormulaError),
}

impl Book {
    pub(super) fn hidden_cell(&self, place: Place) -> Option<&HiddenCell> {
        self.hidden
            .get(place.at.row as usize)?
            .get(place.at.column as usize)
    }

    /// Brings the hidden sheet in line with the session's panels, and notes what differs.
    pub(super) fn update_hidden(&mut self, before: &Session) {
        let session = &self.sheets.session;
        let mut sheets = before.sheets.iter().zip(&session.sheets);
        let has_same_sheets = sheets.all(|(old, new)| Arc::ptr_eq(old, new));
        let mut have_calls_changed = before.panels.len() != session.panels.len();

        let mut rows = std::mem::take(&mut self.hidden);
        rows.resize(rows.len().max(session.panels.len()), Vec::new());
        for (row, cells) in rows.iter_mut().enumerate() {
            let panel = session.panels.get(row);
            if let (Some(old), Some(new)) = (before.panels.get(row), panel) {
                if Arc::ptr_eq(old, new) && (has_same_sheets || !finds_cells_by_content(new)) {
                    continue;
                }
                have_calls_changed |= signature(before, old) != signature(session, new);
            }
            let new = panel.map_or_else(Vec::new, |panel| self.hidden_row(panel));
            let old = std::mem::replace(cells, new);
            for column in 0..old.len().max(cells.len()) {
                if old.get(column) != cells.get(column) {
                    self.unset.push_back(self.hidden_place(row, column));
                }
            }
        }
        rows.truncate(session.panels.len());
        self.hidden = rows;
        let ids = |session: &Session| Vec::from_iter(session.panels.iter().map(|panel| panel.id));
        if ids(before) != ids(session) {
            self.panel_rows = ids(session).into_iter().zip(0..).collect();
        }
        if have_calls_changed {
            self.unset.extend(&self.needing_panels);
        }
    }

    fn hidden_row(&self, panel: &Panel) -> Vec<HiddenCell> {
        let cells = (0..panel.settings.len()).map(|index| self.cell_for_input(panel, index));
        cells
            .map(|cell| cell.unwrap_or_else(HiddenCell::Refused))
            .collect()
    }

    fn cell_for_input(&self, panel: &Panel, index: usize) -> Result<HiddenCell, FormulaError> {
        let session = self.session();
        let input = &panel.model.inputs()[index];
        let text = match &panel.settings[index] {
            Setting::Value(value) => {
                let value = input.with_fraction_read(value.clone());
                return Ok(HiddenCell::Constant(Scalar::from(&value)));
            }
            Setting::Picked(names) => {
                let total = match input.picker {
                    Some(picker) => picker.total(names),
                    None => Err(msg!("pick-none")),
                };
                let total = total.map_err(|why| ErrorCode::Value.because(why))?;
                return Ok(HiddenCell::Constant(Scalar::from(&Value::Number(total))));
            }
            // The cell of a plain range stays empty, since that is read where it lies.
            Setting::Formula(text)
                if input.as_table().is_some() && session.locate(text).is_some() =>
            {
                return Ok(HiddenCell::Constant(Scalar::Empty));
            }
            Setting::Formula(text) => text.clone(),
            Setting::Roster(pick) => {
                let (sheet, at) = session
                    .locate_pick(pick)
                    .map_err(|why| ErrorCode::Reference.because(why))?;
                sheet.formula_for(at).into()
            }
        };
        let packing = match input.kind {
            InputKind::Dice { .. } => Packing::Dice,
            InputKind::List(_) => Packing::List,
            InputKind::Table(_) => Packing::Table {
                headers: self.headers_of_table(panel, index),
            },
            _ => Packing::One,
        };
        let packing = Some(packing);
        Ok(HiddenCell::Formula { text, packing })
    }

    fn headers_of_table(&self, panel: &Panel, index: usize) -> Option<Range> {
        let (sheet, head) = self.session().table_head(panel, index)?;
        Some(Range {
            sheet: self.values().position(sheet.id)? as u32,
            area: head.area,
        })
    }
}

/// Whether an edit of a sheet may change which cells the panel reads.
fn finds_cells_by_content(panel: &Panel) -> bool {
    let mut inputs = panel.model.inputs().iter().zip(&panel.settings);
    inputs
        .any(|(input, setting)| input.as_table().is_some() || matches!(setting, Setting::Roster(_)))
}

/// What a call to a panel is compiled from.
#[derive(PartialEq)]
struct PanelSignature<'a> {
    name: &'a str,
    model: &'a Model,
    /// By input, for those that are tables on a sheet.
    tables: Vec<Option<TableSignature>>,
    columns: &'a BTreeMap<String, ColumnChoices>,
}

#[derive(PartialEq)]
struct TableSignature {
    sheet: Id,
    area: Area,
    shape: Option<TableShape>,
}

fn signature<'a>(session: &Session, panel: &'a Panel) -> PanelSignature<'a> {
    let tables = (0..panel.settings.len()).map(|index| {
        let table = session.input_table(panel, index)?;
        Some(TableSignature {
            sheet: table.sheet.id,
            area: table.area,
            shape: table.shape(),
        })
    });
    PanelSignature {
        name: &panel.name,
        model: &panel.model,
        tables: tables.collect(),
        columns: &panel.columns,
    }
}
