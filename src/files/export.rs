//! Tables on their way to other programs, and the formats to write them in.
//! Text stays text in all of them.

use std::collections::BTreeMap;

pub(crate) use super::delimited::{csv, csv_line};
pub(crate) use super::json::write as json;
pub(crate) use super::xlsx::write as workbook;
use crate::grid::{Format, Grid, Scalar};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ExportedCell {
    pub value: Scalar,
    /// Given only if Excel can run it.
    pub formula: Option<String>,
    pub format: Format,
}

#[derive(Default)]
pub(crate) struct ExportedSheet {
    pub name: String,
    pub cells: Grid<ExportedCell>,
    /// In pixels, by column.
    pub widths: BTreeMap<u32, u16>,
    /// How many rows stay in view at the top.
    pub frozen_rows: u32,
    /// How many columns stay in view at the left.
    pub frozen_columns: u16,
}

/// A name that the user has given to a cell or a range.
pub(crate) struct ExportedName {
    pub name: String,
    /// The reference, such as `=Units!$B$2`.
    pub formula: String,
}
