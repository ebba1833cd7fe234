//! Outcomes as text, JSON, pictures, a web page and table files.

pub(crate) mod export;
pub(crate) mod html;
pub(crate) mod json;
mod markup;
pub(crate) mod plain;
pub(crate) mod svg;
pub(crate) mod terminal;
