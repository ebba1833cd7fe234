//! Table files and clipboard text: from bytes to grids, and back. Knows no model.
//!
//! A file is read in three steps. The module of its format turns its bytes into a [`RawTable`],
//! a [`Layout`] says where the table lies among those rows, and [`Imported`] is that table alone.

pub(crate) mod clipboard;
pub(crate) mod delimited;
pub(crate) mod disk;
pub(crate) mod encoding;
pub(crate) mod export;
mod formulas;
mod import;
pub(crate) mod json;
mod layout;
mod options;
mod raw;
mod text_numbers;
pub(crate) mod xlsx;

#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use import::Imported;
pub(crate) use layout::{
    Layout, has_marker, is_all_text, is_named_total, is_type_row, mentions_total,
};
pub(crate) use options::ReadOptions;
pub(crate) use raw::{FileFormat, Original, RawTable, TableFile};

/// The extensions of the files that are taken for tables.
pub(crate) const EXTENSIONS: &[&str] = &[
    "csv", "tsv", "txt", "xlsx", "xlsm", "xls", "json", "jsonc", "json5", "jsonl", "ndjson", "cdb",
];

/// The format that a file's name promises. `.txt` and its like promise none.
pub(crate) fn format_by_name(path: &Path) -> Option<FileFormat> {
    match path.extension()?.to_str()?.to_lowercase().as_str() {
        "csv" | "tsv" => Some(FileFormat::Delimited),
        "json" | "jsonc" | "json5" | "jsonl" | "ndjson" | "cdb" => Some(FileFormat::Json),
        "xlsx" | "xlsm" | "xls" => Some(FileFormat::Workbook),
        _ => None,
    }
}

pub(crate) fn is_table_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether its name says that it is a workbook.
pub(crate) fn is_workbook_file(path: &Path) -> bool {
    format_by_name(path) == Some(FileFormat::Workbook)
}
