//! Tables in JSON, with or without comments, and in JSON Lines.

mod document;
mod read;
mod search;
mod tables;
mod write;

pub(crate) use document::{Dialect, parse};
pub(crate) use read::{Column, JsonFile};
pub(super) use read::{layout, read};
pub(crate) use tables::{Container, JsonTable, Record};
pub(crate) use write::write;
