//! Messages and their translation; how numbers are read and worded; names that the user types.

mod comparison;
mod language;
mod message;
mod names;
pub(crate) mod number;
pub(crate) mod parse;

pub(crate) use comparison::Comparison;
pub use language::Language;
pub use message::Message;
pub(crate) use message::msg;
pub(crate) use names::{has_words, name_key, nearest, remedy, same_name, unused_name};
