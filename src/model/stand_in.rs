//! What is left to do for an input that stands in for a column.

use std::collections::HashMap;

use super::{ColumnMap, Input, Value};
use crate::grid::Scalar;
use crate::text::name_key;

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
            if leaves_blanks(map, &placed.stat.name, column) {
                stand_in = Some(Self::ForBlanks(header));
            } else {
                stand_in.get_or_insert(Self::Overridden(header));
            }
        }
        stand_in
    }
}

/// Whether some row gets no value from the column. One cell may serve a whole group of rows.
fn leaves_blanks(map: &ColumnMap, stat: &str, column: usize) -> bool {
    let table = &map.finder.table;
    let is_blank = |cell: &Scalar| Value::from(cell).is_blank();
    let grouping = map
        .grouping
        .filter(|grouping| grouping.shared.contains(&stat));
    let Some(grouping) = grouping else {
        return table.cells_of(column).any(is_blank);
    };
    let Some(groups) = map.column_of(grouping.column) else {
        return table.cells_of(column).all(is_blank);
    };

    let mut is_given: HashMap<String, bool> = HashMap::new();
    let mut group = String::new();
    for (name, cell) in table.cells_of(groups).zip(table.cells_of(column)) {
        if !is_blank(name) {
            group = name_key(&name.plain());
        }
        *is_given.entry(group.clone()).or_default() |= !is_blank(cell);
    }
    is_given.values().any(|is_given| !is_given)
}
