//! CSV, TSV and other text with a separator between its values.

mod decimals;
mod read;
mod separator;
mod split;
mod write;

pub(crate) use read::DelimitedFile;
pub(super) use read::{Fields, read};

pub(crate) use split::{Field, Record};
pub(super) use write::line;
pub(crate) use write::{csv, csv_line, quoted_if_needed};
