//! What is left to do for an input that stands in for a column.

use super::{ColumnMap, Input, Value};
use crate::grid::Scalar;

/// What a table leaves for an input that stands in for one of its columns.
#[derive(Clone, PartialEq)]
pub(crate) enum StandIn {
    /// Nothing: the column with this header has a value in every row.
    Overridden(String),
    /// The blank cells of the column with this header.
    ForBlanks(String),
    /// A main stat that has no column.
    ForMainStat,
}

impl StandIn {
    /// An input that several tables use counts as overridden only if all override it.
    pub(crate) fn of<'a>(
        maps: impl IntoIterator<Item = &'a ColumnMap>,
        input: &Input,
    ) -> Option<Self> {
        let mut stand_in = None;
        for map in maps {
            let Some(placed) = map.stat_for_input(&input.name) else {
                continue;
            };
            let Some(column) = placed.placement.column() else {
                return placed.stat.is_main.then_some(Self::ForMainStat);
            };
            let header = map.header(column).to_owned();
            let is_blank = |cell: &Scalar| Value::from(cell).is_blank();
            if map.finder.table.cells_of(column).any(is_blank) {
                stand_in = Some(Self::ForBlanks(header));
            } else {
                stand_in.get_or_insert(Self::Overridden(header));
            }
        }
        stand_in
    }
}
