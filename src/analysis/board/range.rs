//! The tile that shows cells as their sheet does.

use super::version::{CalculatedSheet, Compared};
use super::{Earlier, Picture, TileOutcome, Version};
use crate::analysis::compare::{self, ChangedCell};
use crate::chart::{Column, Datum, Table};
use crate::evaluate::SheetValues;
use crate::formula::{Address, Area};
use crate::grid::Scalar;
use crate::text::number::Unit;
use crate::text::{Message, msg};

#[derive(Clone, PartialEq)]
pub(super) struct RangeWork {
    sheet: CalculatedSheet,
    area: Area,
    compared: Option<Compared<CalculatedSheet>>,
}

impl RangeWork {
    pub(super) fn prepare(
        formula: &str,
        now: &Version<'_>,
        earlier: Option<&Earlier<'_>>,
    ) -> Result<Self, Message> {
        let Some((sheet, area)) = now.session.locate(formula) else {
            return Err(msg!("tile-cells-gone", formula = formula));
        };
        Ok(Self {
            sheet: now.calculated(sheet),
            area,
            compared: earlier.and_then(|earlier| Some(earlier.named(earlier.sheet(sheet)?))),
        })
    }

    pub(super) fn run(&self) -> TileOutcome {
        let values = self.sheet.values();
        let area = values.used(self.area);
        let first_row = first_row_of_data(values, area);
        let heading = |column| {
            let title = match values.get(Address::new(area.first.row, column)) {
                Scalar::Text(header) if first_row > area.first.row => (**header).into(),
                _ => values.heading(Address::new(first_row, column)),
            };
            Column::new(title, Unit::Plain)
        };
        let columns = area.columns().map(heading).collect();
        let rows = (first_row..=area.last.row).count();

        let changed = self.changed_cells(area);
        let caption = match &self.compared {
            Some(compared) if !changed.is_empty() => {
                let name = compared.name.clone();
                msg!("tile-cells-changed", count = changed.len(), name = name)
            }
            _ => msg!("tile-from-sheet", sheet = &values.sheet.name),
        };
        let work = self.clone();
        let table = Table::new(columns, rows, move |row, column| {
            let at = Address::new(first_row + row as u32, area.first.column + column as u32);
            work.cell(at, &changed)
        });
        TileOutcome {
            caption,
            ..Picture::Table(table).into()
        }
    }

    fn changed_cells(&self, area: Area) -> Vec<ChangedCell> {
        let Some(compared) = &self.compared else {
            return Vec::new();
        };
        let mut changed = compare::changed_cells(compared.earlier.values(), self.sheet.values());
        changed.retain(|cell| area.contains(cell.at));
        changed
    }

    fn cell(&self, at: Address, changed: &[ChangedCell]) -> Datum {
        let values = self.sheet.values();
        let shown = values.shown(at);
        if let Ok(index) = changed.binary_search_by_key(&at, |cell| cell.at)
            && let Some(compared) = &self.compared
        {
            let old_at = changed[index].old_at;
            let was = old_at.map_or("–".into(), |old_at| {
                compared.earlier.values().shown(old_at)
            });
            if was != shown {
                return msg!("tile-cell-was", was = was, now = shown).into();
            }
        }
        shown.into()
    }
}

/// The row under the first, if that holds only words and has rows under it.
fn first_row_of_data(values: SheetValues<'_>, area: Area) -> u32 {
    let top = area.first.row;
    let is_words = |column| {
        let value = values.get(Address::new(top, column));
        matches!(value, Scalar::Text(_) | Scalar::Empty)
    };
    let is_header = area.height() > 1 && area.columns().all(is_words);
    top + u32::from(is_header)
}
