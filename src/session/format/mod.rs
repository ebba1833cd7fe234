//! The RON file format, which `docs/file-format.md` describes.

mod board;
mod error;
mod literal;
mod read;
mod read_sheet;
mod read_source;
mod read_style;
mod workbook;
mod write;
mod write_looks;
mod write_sheet;
mod writer;

#[cfg(test)]
mod tests;

/// The version that is written, and the newest that is read.
const VERSION: u64 = 2;
