//! The selected cells of a sheet.

use crate::formula::{Address, Area};

/// The rectangle of cells between two corners.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) struct Selection {
    /// The cell where typing goes.
    pub active: Address,
    /// The opposite corner, which Shift and dragging move.
    pub corner: Address,
}

impl Selection {
    pub(in crate::ui) fn area(self) -> Area {
        Area::between(self.active, self.corner)
    }
}

impl From<Area> for Selection {
    fn from(area: Area) -> Self {
        Self {
            active: area.first,
            corner: area.last,
        }
    }
}

impl From<Address> for Selection {
    fn from(at: Address) -> Self {
        Self {
            active: at,
            corner: at,
        }
    }
}
