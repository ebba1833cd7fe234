//! What variables and metrics both need to know about cells.

use crate::evaluate::{SheetValues, Values};
use crate::files::is_all_text;
use crate::formula::{Address, Area};
use crate::grid::Scalar;
use crate::session::{Id, Session, Sheet, TableHead};
use crate::text::number::Unit;
use crate::text::{Message, same_name};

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

pub(super) fn formula(session: &Session, sheet: Id, at: Address) -> Option<String> {
    Some(session.sheet(sheet)?.formula_for(at))
}

pub(super) fn number(session: &Session, values: &Values, sheet: Id, at: Address) -> Option<f64> {
    values.of(session.sheet(sheet)?).get(at).number()
}

/// "Swordsman · attack" in a table, the words to its left elsewhere, and else the address.
pub(super) fn title(session: &Session, sheet: Id, at: Address) -> Message {
    let Some(sheet) = session.sheet(sheet) else {
        return at.to_string().into();
    };
    // Under a first row of headers, a table may go on past blank rows.
    let has_headers = is_all_text(sheet.cells.row(0));
    let head = sheet
        .table_at(at)
        .or_else(|| has_headers.then(|| sheet.first_row_as_head()));
    let is_of_settings = |head: &TableHead| head.header(at.column).is_some_and(says_nothing);
    let head = head.filter(|head| !is_of_settings(head));
    let in_table = head.and_then(|head| title_in_table(sheet, &head, at));
    let title = in_table.or_else(|| sheet.words_left_of(at).map(str::to_owned));
    let address = || sheet.reference(at).to_string();
    title.unwrap_or_else(address).into()
}

/// A row that is only numbered says what its number counts, as in "level 3 · hp".
fn title_in_table(sheet: &Sheet, head: &TableHead, at: Address) -> Option<String> {
    let title = head.title_of(sheet, at)?;
    let name = sheet.cells.get(Address::new(at.row, head.name_column()));
    match head
        .header(head.name_column())
        .filter(|_| name.number().is_some())
    {
        Some(counted) if !counted.is_empty() => Some(format!("{counted} {title}")),
        _ => Some(title),
    }
}

/// Whether it is the header over a list of settings, which adds nothing to their names.
fn says_nothing(header: &str) -> bool {
    let headers = ["value", "值", "数值", "取值"];
    headers.iter().any(|plain| same_name(plain, header))
}

pub(super) fn unit(session: &Session, sheet: Id, at: Address) -> Unit {
    match session.sheet(sheet) {
        Some(sheet) if sheet.cells.get(at).format().is_percent() => Unit::Percent,
        _ => Unit::Plain,
    }
}
