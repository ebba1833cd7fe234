//! Which panel, sheet or cell of an old session stands for one of the new, and whether it differs.

use super::CellMatch;
use crate::evaluate::SheetValues;
use crate::formula::Address;
use crate::grid::Scalar;
use crate::session::{Directory, Panel, Sheet};

/// The same panel, or else one of its name, provided that it is of the same model.
pub(crate) fn matching_panel<'a>(old: &Directory<'a>, panel: &Panel) -> Option<&'a Panel> {
    let position = old
        .position_of(panel.id)
        .or_else(|| old.panel_position(&panel.name))?;
    let found: &Panel = &old.session.panels[position];
    // A designer's rules may have been renamed since.
    let are_own = !found.model.is_built_in() && !panel.model.is_built_in();
    let is_same_model =
        found.model.name() == panel.model.name() || (are_own && found.id == panel.id);
    is_same_model.then_some(found)
}

/// The same sheet, or else one of its name.
pub(crate) fn matching_sheet<'a>(old: &Directory<'a>, sheet: &Sheet) -> Option<&'a Sheet> {
    let position = old
        .position_of(sheet.id)
        .or_else(|| old.sheet_position(&sheet.name))?;
    Some(&old.session.sheets[position])
}

pub(crate) struct ChangedCell {
    pub at: Address,
    /// Its place in the old sheet, unless its row or its column is new.
    pub old_at: Option<Address>,
}

/// Each cell of `new` that holds another value than it did, in order.
pub(crate) fn changed_cells(old: SheetValues<'_>, new: SheetValues<'_>) -> Vec<ChangedCell> {
    if is_untouched(old, new) {
        return Vec::new();
    }
    let matched = CellMatch::new(old.sheet, new.sheet);
    let mut changed = Vec::new();
    for row in 0..old.height().max(new.height()) {
        for column in 0..old.width().max(new.width()) {
            let at = Address::new(row, column);
            let old_at = matched.old_address(at);
            let old_value = old_at.map_or(&Scalar::Empty, |old_at| old.get(old_at));
            if values_differ(old_value, new.get(at)) {
                changed.push(ChangedCell { at, old_at });
            }
        }
    }
    changed
}

/// Whether two versions of a sheet have the very same cells and values.
pub(super) fn is_untouched(old: SheetValues<'_>, new: SheetValues<'_>) -> bool {
    old.sheet.cells == new.sheet.cells && old.computed == new.computed
}

pub(super) fn values_differ(old: &Scalar, new: &Scalar) -> bool {
    match (old, new) {
        (Scalar::Number(old), Scalar::Number(new)) => numbers_differ(*old, *new),
        _ => old != new,
    }
}

/// Whether they differ by more than rounding would explain.
pub(super) fn numbers_differ(old: f64, new: f64) -> bool {
    (new - old).abs() > 1e-12 * old.abs().max(new.abs())
}
