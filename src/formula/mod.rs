//! Cell addresses, and the references in a user's formula text. Evaluates nothing.

mod address;
mod arguments;
mod call;
mod flaws;
mod function_lists;
mod intersection;
mod lexer;
mod mention;
mod panel;
mod reference;
mod respacing;
mod rewrite;
mod span;
mod splice;
mod stored;
mod table_reference;
#[cfg(test)]
mod tests;
mod typing;
mod variables;

pub(crate) use address::{Address, Area, MOST_COLUMNS, MOST_ROWS, column_index, column_name};
pub(crate) use arguments::{Parameters, with_arguments_moved};
pub(crate) use call::{Call, call_at};
pub(crate) use flaws::flaw_for_excel;
pub(crate) use function_lists::{TAKE_FUNCTIONS, is_among};
pub(crate) use intersection::{runs_over_ranges, with_intersections_marked};
pub(crate) use lexer::{Token, TokenKind, quoted, sole_token, tokens};
pub(crate) use mention::{Mention, Owner, mentions, with_mentions_changed};
pub(crate) use panel::{PanelCall, with_panel_renamed};
pub(crate) use reference::{Reference, reads_as_r1c1};
pub(crate) use respacing::{Relayout, Respacing};
pub(crate) use rewrite::{as_operand, copied, map_references, qualified, rewrite};
pub(crate) use splice::{Direction, Splice};
pub(crate) use stored::{from_stored, is_same_formula, to_stored};
pub(crate) use table_reference::{TableReference, TableRows};
pub(crate) use typing::{closed, from_typed};
pub(crate) use variables::{parameters_of_lambda, variables};

/// What stands in a formula in place of a reference whose cells are gone.
pub(crate) const BROKEN_REFERENCE: &str = "#REF!";
