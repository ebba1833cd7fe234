//! What patch notes call each row of a table.

use std::collections::{HashMap, HashSet};

use super::sheet_tables::SheetTable;
use super::values::{is_blank, one_line};
use crate::grid::Scalar;
use crate::model::{NAME, stat};
use crate::text::{Message, msg};

/// So many rows are enough to tell what a column holds.
const SAMPLE_ROWS: usize = 200;

/// The column that says which unit a row is: one of names, or else of ids, or else the first that
/// holds a number, such as a level.
pub(super) fn column(table: &SheetTable<'_>) -> usize {
    let has_numbers = |column: &usize| sample(table, *column).any(|value| value.number().is_some());
    column_of_words(table)
        .or_else(|| stat::column_of(NAME, &table.headers))
        .or_else(|| stat::column_of("id", &table.headers))
        .or_else(|| (0..table.headers.len()).find(has_numbers))
        .unwrap_or(0)
}

/// The column that names the rows in words. A header such as `Unit` or `武器名称` says which, or
/// else it is the first in which most rows have words of their own.
pub(super) fn column_of_words(table: &SheetTable<'_>) -> Option<usize> {
    let columns = 0..table.headers.len();
    let ends_as_name = |column: &usize| {
        let header = table.headers[*column].to_lowercase();
        ["name", "名称", "名字", "名"]
            .iter()
            .any(|end| header.ends_with(end))
    };
    let has_words = |column: &usize| sample(table, *column).any(is_words);
    let has_own_words = |column: &usize| {
        let words = sample(table, *column).filter(|value| is_words(value));
        let distinct: HashSet<String> = words.map(Scalar::plain).collect();
        2 * distinct.len() > sample(table, *column).count()
    };

    stat::column_of(NAME, &table.headers)
        .filter(has_words)
        .or_else(|| columns.clone().filter(ends_as_name).find(has_words))
        .or_else(|| columns.clone().find(has_own_words))
}

fn sample<'a>(table: &SheetTable<'a>, column: usize) -> impl Iterator<Item = &'a Scalar> {
    let rows = table.rows.iter().take(SAMPLE_ROWS);
    rows.map(move |row| table.get(*row, column))
}

/// Dice and lists of numbers are text too, but start with no letter.
fn is_words(value: &Scalar) -> bool {
    matches!(value, Scalar::Text(text) if text.trim_start().starts_with(char::is_alphabetic))
}

/// By row of the sheet. Rows of one name are told apart, as in `Orc (level 3)`. A row with no name
/// continues the unit right above it.
pub(super) fn all(table: &SheetTable<'_>, column: usize) -> HashMap<u32, Message> {
    let mut namesakes = HashMap::<String, Vec<u32>>::new();
    let mut name = String::new();
    for &row in &table.rows {
        if !is_blank(table.get(row, column)) {
            name = label(table, row, column);
        } else if table.rows.binary_search(&(row - 1)).is_err() {
            name.clear();
        }
        namesakes.entry(name.clone()).or_default().push(row);
    }

    let may_tell = columns_that_may_tell(table, column);
    let mut names = HashMap::new();
    for (name, rows) in namesakes {
        let name = match name.as_str() {
            "" => msg!("changes-unnamed"),
            name => name.into(),
        };
        if let [only] = rows[..] {
            names.insert(only, name);
            continue;
        }
        let mut columns = may_tell.iter().copied();
        let telling = columns.find(|column| all_differ(table, &rows, *column));
        for (place, row) in (1_usize..).zip(rows) {
            let aside = telling.map_or(place.into(), |telling| {
                Message::from(label(table, row, telling))
            });
            names.insert(row, msg!("with-aside", text = name.clone(), aside = aside));
        }
    }
    names
}

/// Words speak for themselves, and a number needs its header.
fn label(table: &SheetTable<'_>, row: u32, column: usize) -> String {
    match table.get(row, column) {
        Scalar::Text(text) => one_line(text),
        other => one_line(&format!("{} {}", table.headers[column], other.plain())),
    }
}

/// The columns that could tell namesakes apart, such as a level. Ids mean least to a player, so
/// they come last.
fn columns_that_may_tell(table: &SheetTable<'_>, names: usize) -> Vec<usize> {
    /// What tells units apart stands near the start of their rows.
    const MOST_TRIED: usize = 9;
    /// These are what a patch changes.
    const STATS: [&str; 6] = ["attack", "defense", "hp", "damage", "dps", "cost"];

    let column_of = |stat| stat::column_of(stat, &table.headers);
    let ids = column_of("id").filter(|ids| *ids != names);
    let stats: Vec<usize> = STATS.into_iter().filter_map(column_of).collect();

    let mut columns: Vec<usize> = (0..table.headers.len().min(MOST_TRIED)).collect();
    columns.retain(|column| *column != names && Some(*column) != ids && !stats.contains(column));
    columns.extend(ids);
    columns
}

fn all_differ(table: &SheetTable<'_>, rows: &[u32], column: usize) -> bool {
    let mut seen = HashSet::new();
    let mut values = rows.iter().map(|row| table.get(*row, column));
    values.all(|value| !is_blank(value) && seen.insert(value.plain()))
}
