//! All that corrects the formula engine, so that it gives Excel's answers.
//!
//! There are two ways in. [`register`] replaces built-in functions and adds helpers, and
//! [`correct`] rewrites a parsed formula so that it calls those helpers.

mod arithmetic;
mod digits;
mod elementwise;
mod ranges;
mod sharing;

use formualizer_parse::parser::ASTNode;
use formualizer_workbook::Workbook;

pub(super) use sharing::keep_apart;

pub(super) fn register(workbook: &mut Workbook) {
    arithmetic::register(workbook);
    digits::register(workbook);
    ranges::register(workbook);
    sharing::register(workbook);
}

/// Rewrites one node of a formula, whose operands or arguments are corrected already.
pub(super) fn correct(node: &mut ASTNode) {
    digits::round_operands(node);
    ranges::spread(node);
}
