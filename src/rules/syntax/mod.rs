//! From the text of rules to its tree, or to its first mistake.

mod blocks;
mod expressions;
mod inputs;
mod lexer;
mod mistake;
mod outline;
mod parser;
mod statements;
mod token;
pub(super) mod tree;

pub(super) use lexer::{is_name, scan};
pub(super) use mistake::{Mistake, Source, Span};
pub(super) use outline::parse;
pub(super) use token::{Keyword, Kind, Token};
