//! Table files and clipboard text: from bytes to grids, and back. Knows no model.

pub(crate) mod clipboard;
mod decimals;
pub(crate) mod delimited;
pub(crate) mod disk;
mod encoding;
pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod json;
pub(crate) mod layout;
mod xlsx;

#[cfg(test)]
mod tests;

pub(crate) use encoding::ENCODINGS;
pub(crate) use import::{Imported, ReadOptions, import};
pub(crate) use layout::is_named_total;

pub(crate) const EXTENSIONS: &[&str] =
    &["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "json", "jsonl"];

pub(crate) fn is_table_file(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|extension| {
        EXTENSIONS
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    })
}
