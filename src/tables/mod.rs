//! Reading and writing tables as files and clipboard text. Knows no model.

pub(crate) mod clipboard;
pub(crate) mod file;
