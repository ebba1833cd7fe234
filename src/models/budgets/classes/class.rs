//! One class as its row gives it.

use crate::model::{InputError, Row};

pub(super) struct Class {
    pub name: String,
    /// The damage offset α that it is meant to have. Its HP offset is meant to be 1 / α.
    pub intended: f64,
    pub physical_share: f64,
    pub physical_reduction: f64,
}

impl Class {
    pub(super) fn read(row: &Row<'_>) -> Result<Self, InputError> {
        Ok(Self {
            physical_share: row.number("physical_share")?,
            physical_reduction: row.number("physical_reduction")?,
            intended: row.number("offset")?,
            name: row.name.clone(),
        })
    }
}

/// A factor on damage and one on HP.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Offsets {
    pub damage: f64,
    pub hp: f64,
}

impl Offsets {
    pub(super) fn both(factor: f64) -> Self {
        Self {
            damage: factor,
            hp: factor,
        }
    }
}
