//! What an editor knows of rules while they are being written: their colours, how far to indent a
//! line, and what a word could become. None of it needs the text to be free of mistakes.

mod colours;
mod completion;
mod draft;
mod indent;
#[cfg(test)]
mod tests;

pub(crate) use colours::{Colour, colours};
pub(crate) use completion::{Completions, Offer};
pub(crate) use draft::Draft;
