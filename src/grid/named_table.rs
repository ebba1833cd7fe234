//! What Excel calls a table: a range with a name, whose columns a formula can ask for by header.

use super::{Cell, Grid, Scalar};
use crate::formula::{Address, Area, TableReference, TableRows};
use crate::text::{self, Message, msg, same_name};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedTable {
    pub name: String,
    /// With its headers, and its totals if it has any.
    pub area: Area,
    pub has_totals: bool,
}

impl NamedTable {
    pub(crate) fn headers(&self, cells: &Grid<Cell>) -> Vec<String> {
        let header = |column| {
            let cell = cells.get(Address::new(self.area.first.row, column));
            cell.constant().map(Scalar::plain).unwrap_or_default()
        };
        self.area.columns().map(header).collect()
    }

    /// The cells that a reference to this table means, in a formula that stands in `own_row`.
    pub(crate) fn resolve(
        &self,
        reference: &TableReference,
        cells: &Grid<Cell>,
        own_row: Option<u32>,
    ) -> Result<Area, Message> {
        let mut area = self.area;
        if let Some([first, last]) = &reference.columns {
            let headers = self.headers(cells);
            area.first.column = self.column(first, &headers)?;
            area.last.column = self.column(last, &headers)?;
        }

        let header = self.area.first.row;
        let bottom = self.area.last.row;
        let data = header + 1..=bottom.saturating_sub(self.has_totals.into());
        let rows = match reference.rows {
            TableRows::All => Some(header..=bottom),
            TableRows::Headers => Some(header..=header),
            TableRows::HeadersAndData => Some(header..=*data.end()),
            TableRows::Data => Some(data),
            TableRows::DataAndTotals => Some(header + 1..=bottom),
            TableRows::Totals => self.has_totals.then_some(bottom..=bottom),
            TableRows::ThisRow => own_row
                .filter(|row| data.contains(row))
                .map(|row| row..=row),
        };
        let Some(rows) = rows.filter(|rows| !rows.is_empty()) else {
            return Err(msg!("formula-table-no-rows", table = &self.name));
        };
        (area.first.row, area.last.row) = rows.into_inner();
        Ok(Area::between(area.first, area.last))
    }

    fn column(&self, wanted: &str, headers: &[String]) -> Result<u32, Message> {
        match headers.iter().position(|header| same_name(header, wanted)) {
            Some(offset) => Ok(self.area.first.column + offset as u32),
            None => {
                let remedy = text::remedy(wanted, headers.iter().map(String::as_str));
                Err(msg!("table-no-such-column", name = wanted, remedy = remedy))
            }
        }
    }
}
