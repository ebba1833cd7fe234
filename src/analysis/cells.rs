//! What variables and metrics both need to know about cells.

use crate::evaluate::{SheetValues, Values};
use crate::formula::{Address, Area, Reference};
use crate::grid::Scalar;
use crate::session::{Id, Session};
use crate::text::Message;
use crate::text::number::Unit;

/// The filled cells of an area, less the header of a whole column. A single cell counts whatever
/// it holds.
pub(super) fn filled(values: SheetValues<'_>, area: Area) -> impl Iterator<Item = Address> + '_ {
    let is_header = move |at: Address| at.row == 0 && matches!(values.get(at), Scalar::Text(_));
    let is_filled = move |at: Address| {
        !values.sheet.cells.get(at).is_empty() || *values.get(at) != Scalar::Empty
    };
    let counts = move |at: &Address| area.is_single() || (is_filled(*at) && !is_header(*at));
    values.used(area).cells().filter(counts)
}

pub(super) fn number(session: &Session, values: &Values, sheet: Id, at: Address) -> Option<f64> {
    values.of(session.sheet(sheet)?).get(at).number()
}

/// "Swordsman · attack" where the sheet names the row and the column, and else the address.
pub(super) fn title(session: &Session, sheet: Id, at: Address) -> Message {
    let Some(sheet) = session.sheet(sheet) else {
        return at.to_string().into();
    };
    // A cell is not named after itself.
    let label_at = |place: Address| {
        let label = sheet.label(place);
        (place != at && !label.is_empty()).then_some(label)
    };
    let row_name = label_at(Address::new(at.row, sheet.name_column()));
    let header = label_at(Address::new(0, at.column));

    let title = match (row_name, header) {
        (Some(row_name), Some(header)) => format!("{row_name} · {header}"),
        _ => Reference::new(Some(&sheet.name), at.into()).to_string(),
    };
    title.into()
}

pub(super) fn unit(session: &Session, sheet: Id, at: Address) -> Unit {
    match session.sheet(sheet) {
        Some(sheet) if sheet.cells.get(at).format.is_percent() => Unit::Percent,
        _ => Unit::Plain,
    }
}
