//! Excel workbooks.

mod cell;
mod read;
mod write;

pub(super) use read::read;
pub(crate) use write::write;
