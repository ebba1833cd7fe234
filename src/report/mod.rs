//! Outcomes as text for people and as JSON for programs.

pub(crate) mod export;
pub(crate) mod json;
pub(crate) mod plain;
