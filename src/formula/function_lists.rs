//! Lists of functions, each written as one text of names with spaces between them.

/// The functions that take the bare name of another in the place of a `LAMBDA`.
pub(crate) const TAKE_FUNCTIONS: &str = "MAP REDUCE SCAN BYROW BYCOL GROUPBY PIVOTBY";

pub(crate) fn is_among(function: &str, list: &str) -> bool {
    // The search is much the quicker, and mostly says no.
    list.contains(function) && list.split_whitespace().any(|listed| listed == function)
}
