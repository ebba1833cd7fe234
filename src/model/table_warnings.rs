//! What was assumed, ignored or defaulted in reading a model's tables.

use super::{ColumnFinder, ColumnMap, Fallback, Input, Inputs, PlacedStat, Placement, Stat, Value};
use crate::text::{Message, msg};

/// Whether to name the columns that nothing reads, even where no stat lacks a column.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum UnusedColumns {
    Named,
    /// The panel shows them beside the table.
    ShownElsewhere,
}

impl Inputs {
    pub(crate) fn table_warnings(&self, unused: UnusedColumns) -> Vec<Message> {
        let mut all = Vec::new();
        for (index, input) in self.model.inputs().iter().enumerate() {
            let Some(kind) = input.as_table() else {
                continue;
            };
            let warnings = match self.column_map(index) {
                Some(map) => self.warnings_of(&map, unused),
                None if kind.is_required => vec![msg!("columns-example")],
                None => Vec::new(),
            };
            all.extend(
                warnings
                    .into_iter()
                    .map(|warning| self.about_table(input, warning)),
            );
        }
        all
    }

    /// Names the table, where the model has been given several.
    fn about_table(&self, input: &Input, warning: Message) -> Message {
        let inputs = self.model.inputs().iter().zip(self.values());
        let mut others = inputs.filter(|(other, _)| other.name != input.name);
        let is_in_use = |(other, value): (&Input, &Value)| {
            other
                .as_table()
                .is_some_and(|kind| kind.is_required || *value != Value::Unset)
        };
        if others.any(is_in_use) {
            msg!("labelled", label = input.label.clone(), text = warning)
        } else {
            warning
        }
    }

    fn warnings_of(&self, map: &ColumnMap, unused: UnusedColumns) -> Vec<Message> {
        let mut warnings = map.finder.table.warnings.clone();

        let defaulted: Vec<Message> = map
            .defaulted()
            .map(|stat| self.with_fallback(stat))
            .collect();
        let lacks_stats = !defaulted.is_empty();
        if lacks_stats {
            warnings.push(msg!("columns-defaulted", list = Message::list(defaulted)));
        }
        if !map.unused.is_empty() && (lacks_stats || unused == UnusedColumns::Named) {
            let list = Message::full_list(map.unused.iter().map(Message::from));
            warnings.push(msg!("columns-unused", list = list));
        }

        for placed in &map.stats {
            warnings.extend(doubts_about(placed, map));
        }
        warnings.extend(left_out_totals(&map.finder));
        warnings
    }

    /// Such as `attack = 3`, or `hp = 40 / 50` where the sides differ.
    fn with_fallback(&self, stat: &Stat) -> Message {
        let mut values = Vec::new();
        if let Fallback::Inputs(names) = &stat.fallback {
            let stand_ins = names.iter().filter_map(|name| self.find(name));
            values.extend(stand_ins.map(|(_, value)| value.typed()));
        }
        values.dedup();
        let label = stat.label.clone();
        msg!(
            "columns-stat-value",
            label = label,
            name = &stat.name,
            value = values.join(" / ")
        )
    }
}

/// Where a stat's column, or the scale of its numbers, had to be guessed.
fn doubts_about(placed: &PlacedStat, map: &ColumnMap) -> Vec<Message> {
    let Some(column) = placed.placement.column() else {
        return Vec::new();
    };
    let header = map.header(column);
    let mut doubts = Vec::new();
    if matches!(placed.placement, Placement::Doubtful(_)) {
        let stat = &placed.stat.name;
        doubts.push(msg!("columns-doubtful", header = header, stat = stat));
    }
    let number = placed.stat.number.as_ref();
    if map.finder.holds_percent_points(column, number) {
        doubts.push(msg!("columns-percent-points", header = header));
    } else if map.finder.may_hold_percent_points(column, number) {
        doubts.push(msg!("columns-fractions", header = header));
    }
    doubts
}

/// Names the rows that were taken for totals, if any were.
fn left_out_totals(finder: &ColumnFinder) -> Option<Message> {
    let totals = finder.rows_of_totals();
    if totals.is_empty() {
        return None;
    }
    let name_column = finder.name_column();
    let name = |row: &usize| match finder.table.rows[*row][name_column].plain() {
        name if name.is_empty() => msg!("columns-last-row"),
        name => name.into(),
    };
    let list = Message::list(totals.iter().map(name));
    Some(msg!("columns-total-rows", list = list))
}
