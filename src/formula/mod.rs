//! Cell addresses, and the references in a user's formula text. Evaluates nothing.

mod address;
mod arguments;
mod call;
mod lexer;
mod mention;
mod panel;
mod reference;
mod respacing;
mod rewrite;
mod span;
mod splice;
#[cfg(test)]
mod tests;
mod typing;

pub(crate) use address::{Address, Area, MOST_COLUMNS, MOST_ROWS, column_index, column_name};
pub(crate) use arguments::{Parameters, with_arguments_moved};
pub(crate) use call::{Call, call_at};
pub(crate) use lexer::{Token, TokenKind, quoted, sole_token, tokens};
pub(crate) use mention::{Mention, Owner, mentions, with_mentions_changed};
pub(crate) use panel::{PanelCall, with_panel_renamed};
pub(crate) use reference::Reference;
pub(crate) use respacing::Respacing;
pub(crate) use rewrite::{copied, map_references, qualified, rewrite};
pub(crate) use splice::{Direction, Splice};
pub(crate) use typing::{closed, from_typed};

/// What stands in a formula in place of a reference whose cells are gone.
pub(crate) const BROKEN_REFERENCE: &str = "#REF!";
