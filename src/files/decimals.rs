//! Whether 1,5 is one and a half, and whether 1.234 is more than a thousand.

use std::collections::HashSet;

use super::delimited::Record;
use crate::grid::field;
use crate::text::parse::DecimalMark::{self, Comma, Point};
use crate::text::{Message, msg};

/// A field, and the index of its record.
type Example<'a> = Option<(usize, &'a str)>;

#[derive(Clone, Copy, Default)]
struct Evidence<'a> {
    only_with_point: Example<'a>,
    only_with_comma: Example<'a>,
    either_way: Example<'a>,
    /// A field such as `1,2,3`, which shows that the column's commas make lists.
    has_list: bool,
}

/// The columns where a field such as `7,8,9` shows that `100,200` is a list too, and no number.
pub(super) fn list_columns(records: &[Record]) -> HashSet<usize> {
    let is_list = |text: &str| {
        text.contains(',')
            && text
                .split(',')
                .all(|item| item.trim().parse::<u64>().is_ok())
            && [Point, Comma]
                .iter()
                .all(|mark| field::number(text.trim(), *mark).is_none())
    };
    let fields = records
        .iter()
        .flat_map(|record| record.fields.iter().enumerate());
    fields
        .filter(|(_, field)| is_list(&field.text))
        .map(|(column, _)| column)
        .collect()
}

/// The decimal mark of the records, with a warning where it is a guess. With semicolons, where either mark is
/// common, a number that reads both ways with nothing to decide it is refused.
pub(super) fn detect(
    records: &[Record],
    separator: char,
) -> Result<(DecimalMark, Option<Message>), Message> {
    let mut columns = vec![
        Evidence::default();
        records
            .iter()
            .map(|record| record.fields.len())
            .max()
            .unwrap_or(0)
    ];
    for (index, record) in records.iter().enumerate() {
        for (evidence, field) in columns
            .iter_mut()
            .zip(&record.fields)
            .filter(|(_, field)| field.text.contains([',', '.']))
        {
            let (text, read) = (field.text.trim(), |mark| {
                field::number(field.text.trim(), mark).map(|number| number.value)
            });
            match (read(Point), read(Comma)) {
                (Some(_), None) => _ = evidence.only_with_point.get_or_insert((index, text)),
                (None, Some(_)) => _ = evidence.only_with_comma.get_or_insert((index, text)),
                (Some(a), Some(b)) if a != b => {
                    _ = evidence.either_way.get_or_insert((index, text))
                }
                _ => {
                    evidence.has_list |= text
                        .split(',')
                        .all(|item| item.trim().parse::<f64>().is_ok())
                }
            }
        }
    }
    let first = |of: for<'a> fn(&Evidence<'a>) -> Example<'a>| {
        columns
            .iter()
            .filter(|column| !column.has_list)
            .filter_map(of)
            .min()
    };
    let about = |id: &'static str, (index, text): (usize, &str)| {
        msg!(id, line = records[index].line, text = text)
    };
    Ok(
        match (
            first(|e| e.only_with_point),
            first(|e| e.only_with_comma),
            first(|e| e.either_way),
        ) {
            (Some(_), Some(comma), _) => (Point, Some(about("decimals-mixed", comma))),
            (None, Some(comma), _) => (
                Comma,
                (separator != ';').then(|| about("decimals-comma", comma)),
            ),
            (None, None, Some(either)) if separator == ';' => {
                return Err(about("decimals-ambiguous", either));
            }
            (None, None, Some(either)) if separator != ',' => {
                (Point, Some(about("decimals-guessed", either)))
            }
            _ => (Point, None),
        },
    )
}
