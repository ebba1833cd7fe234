//! A row of the roster, read as what it brings to either side of a fight.

use super::columns;
use crate::model::{Column, Input, InputError, Inputs, Model, Row, Rows, Sides, Value};
use crate::text::{Message, msg};

pub(super) struct Unit {
    pub name: String,
    /// In lower case.
    pub tags: Vec<String>,
    pub cost: Option<f64>,
    /// What it sets among the fight's inputs, as the first side and as the second.
    pub stats: Sides<Vec<Stat>>,
}

/// A unit's value for one of the fight's inputs.
pub(super) struct Stat {
    pub input: usize,
    pub value: Value,
}

/// Reads the units of a roster for one fight.
pub(super) struct UnitReader<'a> {
    rows: &'a Rows<'a>,
    /// The fight's inputs before any unit is put in.
    base: &'a Inputs,
    /// For each input of the fight, the roster's column that gives it.
    columns: Vec<Option<Column>>,
}

impl<'a> UnitReader<'a> {
    pub(super) fn new(rows: &'a Rows<'a>, base: &'a Inputs) -> Self {
        let column = |input: &Input| {
            base.model.side_of(input)?;
            let placement = columns::place(&rows.finder, &base.model, input);
            Column::new(&rows.finder, &placement, input)
        };
        Self {
            rows,
            base,
            columns: base.model.inputs().iter().map(column).collect(),
        }
    }

    fn fight(&self) -> &Model {
        &self.base.model
    }

    pub(super) fn read(&self, row: &Row<'_>) -> Result<Unit, InputError> {
        if self.is_no_unit(row) {
            return Err(row.refuse_at(self.rows.name_column, msg!("matchups-no-unit")));
        }
        let mut stats = Sides::<Vec<Stat>>::default();
        for (index, input) in self.fight().inputs().iter().enumerate() {
            let Some(side) = self.fight().side_of(input) else {
                continue;
            };
            if let Some(value) = self.value_for(row, index, input)? {
                stats[side].push(Stat {
                    input: index,
                    value,
                });
            }
        }
        // JSON has its tags as a list of strings.
        let is_separator =
            |character: char| character.is_whitespace() || ",;|，、；[]\"".contains(character);
        let tags = row.text("tags")?.to_lowercase();
        Ok(Unit {
            name: name_of(row),
            tags: tags.split(is_separator).map(str::to_owned).collect(),
            // A bad cost matters only where costs are used, and is reported then.
            cost: row.optional_number("cost").unwrap_or_default(),
            stats,
        })
    }

    /// A row with neither a name nor a stat only continues the unit above it, or holds a note.
    fn is_no_unit(&self, row: &Row<'_>) -> bool {
        let mut columns = self.columns.iter().flatten();
        row.name.is_empty() && columns.all(|column| row.stat(*column).is_none())
    }

    /// The unit's own value for an input, or `None` where the panel's stands in.
    fn value_for(
        &self,
        row: &Row<'_>,
        index: usize,
        input: &Input,
    ) -> Result<Option<Value>, InputError> {
        let accept = |value: Value, column: usize| match input.accept(value) {
            Ok(value) => Ok(Some(value)),
            Err(cause) => Err(row.refuse_at(column, cause)),
        };
        if let Some(column) = self.columns[index]
            && let Some(value) = row.stat(column)
        {
            return accept(value, column.position);
        }
        if let Value::Number(usual_hp) = self.base.values()[index]
            && input.stat == "hp"
            && self.rows.has("hp_bonus")
        {
            let hp = usual_hp + row.number("hp_bonus")?;
            return accept(Value::Number(hp), self.rows.name_column);
        }
        Ok(None)
    }

    /// A warning of the units for which the panel's own value stands in for a main stat.
    pub(super) fn warnings(&self) -> Vec<Message> {
        let mut units = Vec::new();
        for row in self.rows.iter().filter(|row| !self.is_no_unit(row)) {
            let mut stats = Vec::new();
            for (input, column) in self.fight().main_inputs().iter().zip(&self.columns) {
                let is_blank = column.is_some_and(|column| row.stat(column).is_none());
                if is_blank && !stats.contains(&input.label) {
                    stats.push(input.label.clone());
                }
            }
            if !stats.is_empty() {
                units.push(msg!(
                    "with-aside",
                    text = name_of(&row),
                    aside = Message::list(stats)
                ));
            }
        }
        if units.is_empty() {
            return Vec::new();
        }
        vec![msg!("matchups-blank-cells", list = Message::list(units))]
    }
}

/// A row with no name goes by its number in the table, where the headers are row 1.
pub(super) fn name_of(row: &Row<'_>) -> String {
    if row.name.is_empty() {
        format!("#{}", row.index + 2)
    } else {
        row.name.clone()
    }
}
