//! The choices that reading a table file takes.

use crate::text::parse::DecimalMark;

/// What the user has said about a file. Whatever is empty is detected.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ReadOptions {
    /// A label such as `utf-8` or `gbk`.
    pub encoding: String,
    pub separator: Option<char>,
    pub decimal: Option<DecimalMark>,
    /// Counted from 1.
    pub header_row: Option<usize>,
    /// Which sheet of a workbook.
    pub sheet: String,
}
