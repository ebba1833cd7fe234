//! The selected cells of a sheet.

use crate::formula::{Address, Area};

/// The selected cells: from the active one, where typing goes, to the corner that Shift and dragging move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) struct Selection {
    pub active: Address,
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
