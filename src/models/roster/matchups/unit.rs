//! A row of the roster, read as what it brings to either side of a fight.

use crate::model::{Input, InputError, Inputs, Model, Row, Rows, Sides, Value, stat};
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
    columns: Vec<Option<usize>>,
}

impl<'a> UnitReader<'a> {
    pub(super) fn new(rows: &'a Rows<'a>, base: &'a Inputs) -> Self {
        let headers = &rows.table.headers;
        let column = |input: &Input| {
            stat::column_of(&input.name, headers).or_else(|| stat::column_of(&input.stat, headers))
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
        let is_separator =
            |character: char| character.is_whitespace() || ",;|，、".contains(character);
        let tags = row.text("tags")?.to_lowercase();
        Ok(Unit {
            name: row.name.clone(),
            tags: tags.split(is_separator).map(str::to_owned).collect(),
            // A bad cost matters only where costs are used, and is reported then.
            cost: row.optional_number("cost").unwrap_or_default(),
            stats,
        })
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
            && !row.cell(column).is_blank()
        {
            return accept(row.cell(column), column);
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

    /// Warnings about where the panel's own value stands in for a main stat.
    pub(super) fn warnings(&self) -> Vec<Message> {
        let mut warnings = Vec::new();
        let units = self.units_with_blank_stats();
        if !units.is_empty() {
            warnings.push(msg!("matchups-blank-cells", list = Message::list(units)));
        }
        let headers = self.headers_that_may_be_misnamed();
        if !headers.is_empty() {
            warnings.push(msg!(
                "matchups-unused-columns",
                list = Message::list(headers)
            ));
        }
        warnings
    }

    fn main_columns(&self) -> &[Option<usize>] {
        &self.columns[..self.fight().main_inputs().len()]
    }

    fn units_with_blank_stats(&self) -> Vec<Message> {
        let has_blank = |row: &Row<'_>| {
            let mut columns = self.main_columns().iter().flatten();
            columns.any(|&column| row.cell(column).is_blank())
        };
        self.rows
            .iter()
            .filter(has_blank)
            .map(|row| row.name.into())
            .collect()
    }

    /// The columns of numbers that nothing reads, if a main stat has no column.
    fn headers_that_may_be_misnamed(&self) -> Vec<Message> {
        if !self.main_columns().contains(&None) {
            return Vec::new();
        }
        let headers = &self.rows.table.headers;
        let hp_bonus = stat::column_of("hp_bonus", headers);
        let mut misnamed = Vec::new();
        for (column, header) in headers.iter().enumerate() {
            let is_used = self.columns.contains(&Some(column)) || hp_bonus == Some(column);
            if is_used || stat::named_by(header).is_some() {
                continue;
            }
            if self
                .rows
                .iter()
                .any(|row| row.cell(column).number().is_some())
            {
                misnamed.push(header.into());
            }
        }
        misnamed
    }
}
