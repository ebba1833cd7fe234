//! What one row of a file looks like, taken by itself.
//!
//! Some tools for game data, such as Luban, keep the first column for *markers*: a `#` there says
//! that the row is a header or a comment, and not data.

use crate::grid::{Cell, Scalar};

/// The words that a row of types gives its columns.
const TYPE_NAMES: [&str; 18] = [
    "int", "integer", "uint", "long", "short", "byte", "float", "double", "number", "decimal",
    "bool", "boolean", "string", "str", "text", "list", "array", "enum",
];

pub(super) fn text_at(row: &[Cell], column: usize) -> String {
    let value = row.get(column).and_then(Cell::constant);
    value.map(Scalar::plain).unwrap_or_default()
}

pub(super) fn first_text(row: &[Cell]) -> String {
    text_at(row, 0)
}

fn filled_cells(row: &[Cell]) -> impl Iterator<Item = &Cell> {
    row.iter().filter(|cell| !cell.is_empty())
}

pub(super) fn is_blank(row: &[Cell]) -> bool {
    row.iter().all(Cell::is_empty)
}

/// Whether all that the row holds is text, which is true of a blank row too.
pub(crate) fn is_all_text(row: &[Cell]) -> bool {
    filled_cells(row).all(|cell| matches!(cell.constant(), Some(Scalar::Text(_))))
}

/// Whether the row starts with `#`, be that a marker or the start of a comment.
pub(super) fn starts_with_hash(row: &[Cell]) -> bool {
    first_text(row).starts_with('#')
}

/// Whether the first cell marks the row and says nothing else: `#`, `##`, or Luban's `##var` and
/// its like.
pub(crate) fn has_marker(row: &[Cell]) -> bool {
    let is_tag_sign = |sign: char| sign.is_ascii_alphabetic() || "#+".contains(sign);
    let text = first_text(row);
    match text.strip_prefix("##") {
        Some(tag) => tag.chars().all(is_tag_sign),
        None => text == "#",
    }
}

/// Whether the row's marker has this among its tags, as `##column#var` has `var`.
pub(super) fn has_tag(row: &[Cell], tag: &str) -> bool {
    has_marker(row) && first_text(row).split('#').any(|own| own == tag)
}

/// Whether it is the line of backticks that stands around a table copied from a chat.
pub(super) fn is_code_fence(row: &[Cell]) -> bool {
    filled_cells(row).count() == 1 && first_text(row).starts_with("```")
}

/// How many columns the row would name, were it the header.
pub(super) fn count_names(row: &[Cell]) -> usize {
    filled_cells(row).count() - usize::from(has_marker(row))
}

/// Whether the row gives the columns' types: by its marker, or because at least two thirds of it
/// are types.
pub(crate) fn is_type_row(row: &[Cell]) -> bool {
    if matches!(first_text(row).as_str(), "##type" | "##group") {
        return true;
    }
    let is_type = |column: &usize| is_type_name(&text_at(row, *column));
    let types = (0..row.len()).filter(is_type).count();
    is_all_text(row) && types >= 2 && types * 3 >= count_names(row) * 2
}

/// Only the first word counts, so that `int[]` and `(list#sep=,),int` are types too.
fn is_type_name(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text
        .trim_start_matches('(')
        .split(|sign: char| !sign.is_ascii_alphabetic());
    words.next().is_some_and(|word| TYPE_NAMES.contains(&word))
}
