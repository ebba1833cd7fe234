//! Tables that models take as input: how one is declared, and the cells that it is given.

use super::{ColumnChoices, Grouping, Input, Inputs};
use crate::formula::Address;
use crate::grid::{Cell, Grid, Scalar, field};
use crate::text::parse::DecimalMark;
use crate::text::{Language, Message};

/// The most rows of a table input, unless its model says otherwise.
const USUAL_MOST_ROWS: usize = 2000;

/// What a table input takes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableKind {
    /// Its columns beside `name`. One with a default may be left out or blank.
    pub columns: Vec<Input>,
    /// Comma-separated lines, the header first. It fills a new panel, and stands in for a table
    /// that is not given.
    pub example: &'static str,
    pub most_rows: usize,
    pub is_required: bool,
    /// Whether each row has a name.
    pub has_names: bool,
    /// The order of its rows matters, so the panel lets them be dragged.
    pub is_ordered: bool,
    pub grouping: Option<Grouping>,
    /// For a force, whose units the panel adds from rosters and removes: the stat that they fight
    /// with.
    pub fights_with: Option<&'static str>,
}

impl TableKind {
    pub(crate) fn new(columns: Vec<Input>, example: &'static str) -> Self {
        Self {
            columns,
            example,
            most_rows: USUAL_MOST_ROWS,
            is_required: true,
            has_names: true,
            is_ordered: false,
            grouping: None,
            fights_with: None,
        }
    }

    /// Whether the column holds one number for a whole group of rows.
    pub(crate) fn is_shared(&self, column: &str) -> bool {
        self.grouping
            .is_some_and(|grouping| grouping.shared.contains(&column))
    }

    pub(crate) fn example_cells(&self, language: Language) -> Grid<Cell> {
        let line = |line: &str| {
            let fields: Vec<String> = line
                .split(',')
                .map(|field| example_word(field, language))
                .collect();
            fields.join(",") + "\n"
        };
        cells_of_example(&self.example.lines().map(line).collect::<String>())
    }

    /// What stands in for a table that is not given: the example, or only its header if the table
    /// is optional.
    pub(super) fn default_table(&self) -> InputTable {
        let example = cells_of_example(self.example);
        let rows = example
            .rows()
            .map(|cells| cells.iter().filter_map(Cell::constant).cloned().collect());
        let mut table = InputTable::new(rows, None);
        if !self.is_required {
            table.rows.clear();
        }
        table
    }
}

impl Inputs {
    /// The cells from which to start the table input at this index.
    pub(crate) fn template(&self, index: usize) -> Option<Grid<Cell>> {
        let input = &self.model.inputs()[index];
        let own = self.model.compute().template(self, &input.name);
        Some(cells_of_example(
            own.as_deref().unwrap_or(input.as_table()?.example),
        ))
    }
}

/// A word of an example table in this language. One that has no translation stays as it is.
pub(crate) fn example_word(word: &str, language: Language) -> String {
    match Message::if_known(format!("sample-{word}")) {
        Some(translated) => language.say(&translated),
        None => word.to_owned(),
    }
}

fn cells_of_example(example: &str) -> Grid<Cell> {
    let cells = |line: &str| -> Vec<Cell> {
        line.split(',')
            .map(|text| field::read(text, DecimalMark::Point))
            .collect()
    };
    example.lines().map(cells).collect()
}

/// The cells that a table input was given.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct InputTable {
    pub headers: Vec<String>,
    pub rows: Vec<Vec<Scalar>>,
    pub choices: ColumnChoices,
    /// What was assumed in getting the cells.
    pub warnings: Vec<Message>,
    /// Where it lies, if that is known, so that an error can name a cell.
    pub(super) origin: Option<TableOrigin>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableOrigin {
    pub sheet: String,
    pub first_header: Address,
}

/// How to read the cells of a table that has several header rows, or comments among its data.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableShape {
    pub headers: Vec<String>,
    /// By their places under the header.
    pub comment_rows: Vec<usize>,
}

impl InputTable {
    /// The first row holds the headers.
    pub(crate) fn new(
        mut rows: impl Iterator<Item = Vec<Scalar>>,
        origin: Option<TableOrigin>,
    ) -> Self {
        let header_row = rows.next().unwrap_or_default();
        let mut rows: Vec<Vec<Scalar>> = rows.collect();
        // A formula gives `""` to look blank.
        for cell in rows.iter_mut().flatten() {
            if matches!(cell, Scalar::Text(text) if text.is_empty()) {
                *cell = Scalar::Empty;
            }
        }
        Self {
            headers: header_row.iter().map(Scalar::plain).collect(),
            rows,
            choices: ColumnChoices::new(),
            warnings: Vec::new(),
            origin,
        }
    }

    pub(crate) fn reshape(&mut self, shape: TableShape) {
        self.headers = shape.headers;
        for place in shape.comment_rows {
            if let Some(cells) = self.rows.get_mut(place) {
                cells.fill(Scalar::Empty);
            }
        }
    }

    /// The rows that hold something, each with its place under the header.
    pub(crate) fn filled_rows(&self) -> impl DoubleEndedIterator<Item = (usize, &Vec<Scalar>)> {
        let rows = self.rows.iter().enumerate();
        rows.filter(|(_, cells)| cells.iter().any(|cell| *cell != Scalar::Empty))
    }

    /// A column's cell in each row that holds something.
    pub(crate) fn cells_of(&self, column: usize) -> impl Iterator<Item = &Scalar> {
        let rows = self.filled_rows();
        rows.map(move |(_, cells)| cells.get(column).unwrap_or(&Scalar::Empty))
    }
}
