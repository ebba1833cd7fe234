//! Inputs that are linked to cells.

use std::sync::Arc;

use super::Setting;
use crate::formula::{Address, Area};
use crate::grid::Scalar;
use crate::model::Value;
use crate::session::{Id, Session, Sheet};

/// A cell that holds a constant, and from which an input takes its value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LinkedCell<'a> {
    pub sheet: Id,
    pub at: Address,
    pub value: &'a Scalar,
}

impl Session {
    /// The cells that a setting is a plain reference to.
    pub(crate) fn linked_area(&self, setting: &Setting) -> Option<(&Arc<Sheet>, Area)> {
        match setting {
            Setting::Formula(text) => self.locate(text),
            Setting::Roster(pick) => {
                let (sheet, at) = self.locate_pick(pick).ok()?;
                Some((sheet, at.into()))
            }
            Setting::Value(_) | Setting::Picked(_) => None,
        }
    }

    /// The constant cell that a setting is a plain reference to, which its slider then edits.
    pub(crate) fn linked_cell(&self, setting: &Setting) -> Option<LinkedCell<'_>> {
        let (sheet, area) = self.linked_area(setting)?;
        if !area.is_single() {
            return None;
        }
        Some(LinkedCell {
            sheet: sheet.id,
            at: area.first,
            value: sheet.cells.get(area.first).constant()?,
        })
    }

    /// Whether a setting's value comes out of a formula, and so has no number behind it to change.
    pub(crate) fn is_computed(&self, setting: &Setting) -> bool {
        matches!(setting, Setting::Formula(_) | Setting::Roster(_))
            && self.linked_cell(setting).is_none()
    }

    /// Gives an input a value: in the cell that it is linked to, or else in the panel.
    pub(crate) fn set_input(&mut self, panel: Id, index: usize, value: Value) {
        let linked = self
            .panel(panel)
            .and_then(|panel| self.linked_cell(&panel.settings[index]));
        match linked {
            Some(LinkedCell { sheet, at, .. }) => {
                self.set_constant(sheet, at, Scalar::from(&value))
            }
            None => self.edit_panel(panel, |panel| panel.settings[index] = Setting::Value(value)),
        }
    }
}
