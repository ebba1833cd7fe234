//! Tables as JSON arrays of records.

mod read;
mod write;

pub(crate) use read::{JsonFile, records_in};
pub(super) use read::{is_json, layout, read};
pub(crate) use write::{value, write};
