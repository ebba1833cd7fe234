//! Which column of a table input feeds which stat.

use std::collections::BTreeMap;

use super::{ColumnFinder, Grouping, Input, InputTable, Inputs, Number, TableKind, Value, stat};
use crate::grid::Scalar;
use crate::text::Message;

/// The header that the designer has chosen for each of some stats. An empty one means no column.
/// The other stats find their columns by name.
pub(crate) type ColumnChoices = BTreeMap<String, String>;

/// The stat of the column that names the rows. Every table has it.
pub(crate) const NAME: &str = "name";

/// Something that a model reads from each row of a table.
#[derive(Clone, Debug)]
pub(crate) struct Stat {
    /// What a choice of its column goes by.
    pub name: String,
    pub label: Message,
    /// What it takes, if that is a number.
    pub number: Option<Number>,
    pub fallback: Fallback,
    /// The answer says little about the table without it.
    pub is_main: bool,
}

/// What stands in for a column that is missing, or for a blank cell.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fallback {
    /// The inputs of these names: one for each side.
    Inputs(Vec<String>),
    Value(Value),
    Nothing,
}

/// A stat's column.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Placement {
    /// Its header names the stat, or the designer has chosen it.
    Column(usize),
    /// Its header may mean the stat, or something else.
    Doubtful(usize),
    /// No header names the stat.
    NotFound,
    /// The designer has said that there is none.
    Declined,
    /// The designer has chosen this header, which the table no longer has.
    Gone(String),
}

impl Placement {
    pub(crate) fn column(&self) -> Option<usize> {
        match *self {
            Self::Column(column) | Self::Doubtful(column) => Some(column),
            _ => None,
        }
    }
}

/// A stat, and where a table has it.
#[derive(Clone, Debug)]
pub(crate) struct PlacedStat {
    pub stat: Stat,
    pub placement: Placement,
}

/// What a model makes of the columns of one of its tables.
pub(crate) struct ColumnMap {
    pub finder: ColumnFinder,
    /// The names come first.
    pub stats: Vec<PlacedStat>,
    /// The headers of the columns that hold something, and that nothing reads.
    pub unused: Vec<String>,
    pub(super) grouping: Option<Grouping>,
}

impl Inputs {
    /// The map of the table input at this index. `None` unless it has been given a table.
    pub(crate) fn column_map(&self, index: usize) -> Option<ColumnMap> {
        let input = &self.model.inputs()[index];
        let (Some(kind), Value::Table(table)) = (input.as_table(), &self.values()[index]) else {
            return None;
        };
        let finder = ColumnFinder::of_kind(table.clone(), kind);

        let mut stats = Vec::new();
        if kind.has_names {
            stats.push(PlacedStat {
                stat: Stat::plain(NAME),
                placement: finder.place_names(),
            });
        }
        match self.model.compute().stats(self, &input.name, &finder) {
            Some(own) => stats.extend(own),
            None => stats.extend(
                kind.columns
                    .iter()
                    .map(|column| self.declared_stat(column, &finder)),
            ),
        }
        excuse_hp_with_bonus(&mut stats);
        // A table of one group has no need of the columns that tell groups apart.
        for placed in &mut stats {
            placed.stat.is_main &= !kind.is_shared(&placed.stat.name);
        }

        let unused = unused_headers(kind, table, &stats);
        Some(ColumnMap {
            finder,
            stats,
            unused,
            grouping: kind.grouping,
        })
    }

    /// A column that the model declares. An input of the same name stands in for it.
    pub(crate) fn declared_stat(&self, column: &Input, finder: &ColumnFinder) -> PlacedStat {
        let stand_in = self
            .find(&column.name)
            .filter(|(input, _)| input.only_when.is_none());
        let fallback = match (stand_in, column.default()) {
            (Some(_), _) => Fallback::Inputs(vec![column.name.clone()]),
            (None, Value::Unset) => Fallback::Nothing,
            (None, default) => Fallback::Value(default),
        };
        PlacedStat {
            placement: finder.place(&column.name, &[]),
            stat: Stat {
                number: column.as_number().copied(),
                is_main: stand_in.is_some(),
                fallback,
                ..Stat::plain(&column.name)
            },
        }
    }
}

impl Stat {
    pub(crate) fn plain(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            label: stat::label(name),
            number: None,
            fallback: Fallback::Nothing,
            is_main: false,
        }
    }
}

impl ColumnMap {
    pub(crate) fn header(&self, column: usize) -> &str {
        self.finder
            .table
            .headers
            .get(column)
            .map_or("", String::as_str)
    }

    pub(crate) fn column_of(&self, stat: &str) -> Option<usize> {
        let placed = self.stats.iter().find(|placed| placed.stat.name == stat)?;
        placed.placement.column()
    }

    /// The stat for which an input stands in.
    pub(crate) fn stat_for_input(&self, input: &str) -> Option<&PlacedStat> {
        self.stats
            .iter()
            .find(|placed| match &placed.stat.fallback {
                Fallback::Inputs(inputs) => inputs.iter().any(|name| name == input),
                _ => false,
            })
    }

    /// The main stats that have no column, although the designer has not said so.
    pub(crate) fn defaulted(&self) -> impl Iterator<Item = &Stat> {
        let is_defaulted =
            |placed: &&PlacedStat| placed.stat.is_main && placed.placement == Placement::NotFound;
        self.stats
            .iter()
            .filter(is_defaulted)
            .map(|placed| &placed.stat)
    }
}

/// A table with a column `hp_bonus` means to add that to the input.
fn excuse_hp_with_bonus(stats: &mut [PlacedStat]) {
    let is_bonus =
        |placed: &PlacedStat| placed.stat.name == "hp_bonus" && placed.placement.column().is_some();
    if stats.iter().any(is_bonus) {
        for placed in stats.iter_mut().filter(|placed| placed.stat.name == "hp") {
            placed.stat.is_main = false;
        }
    }
}

fn unused_headers(kind: &TableKind, table: &InputTable, stats: &[PlacedStat]) -> Vec<String> {
    // A table that declares no columns, such as one of payoffs, is read whole.
    if kind.columns.is_empty() {
        return Vec::new();
    }
    let mut unused = Vec::new();
    for (column, header) in table.headers.iter().enumerate() {
        let is_used = stats
            .iter()
            .any(|placed| placed.placement.column() == Some(column));
        if !is_used
            && !header.is_empty()
            && table.cells_of(column).any(|cell| *cell != Scalar::Empty)
        {
            unused.push(header.clone());
        }
    }
    unused
}
