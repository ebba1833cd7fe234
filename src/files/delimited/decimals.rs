//! Whether 1,5 is one and a half, and whether 1.234 is more than a thousand.

use std::collections::HashSet;

use super::Record;
use crate::files::ReadOptions;
use crate::grid::field;
use crate::text::parse::DecimalMark::{self, Comma, Point};
use crate::text::{Message, msg};

pub(super) struct DetectedMark {
    pub mark: DecimalMark,
    /// Given where the mark may be the wrong one.
    pub warnings: Vec<Message>,
}

/// The decimal mark that the records are written with.
///
/// With semicolons either mark is common, so there a number that reads both ways, with nothing to
/// decide it, is refused.
pub(super) fn detect(
    records: &[Record],
    separator: char,
    options: &ReadOptions,
) -> Result<DetectedMark, Message> {
    let evidence = Evidence::of_file(records, options);
    let mut mark = Point;
    let mut warnings = Vec::new();

    match (evidence.only_with_point, evidence.only_with_comma) {
        (Some(_), None) => {}
        // Where the file has both, the point wins.
        (Some(_), Some(comma)) => {
            warnings.push(comma.cited_in("decimals-mixed"));
            warnings.extend(
                evidence
                    .either_way
                    .map(|either| either.cited_in("decimals-guessed")),
            );
        }
        (None, Some(comma)) => {
            mark = Comma;
            // Decimal commas usually come with semicolons, so there they are no surprise.
            if separator != ';' {
                warnings.push(comma.cited_in("decimals-comma"));
            }
        }
        (None, None) => match evidence.either_way {
            Some(either) if separator == ';' => return Err(either.cited_in("decimals-ambiguous")),
            Some(either) if separator != ',' => warnings.push(either.cited_in("decimals-guessed")),
            _ => {}
        },
    }
    Ok(DetectedMark { mark, warnings })
}

/// The columns where a field such as `7,8,9` shows that `100,200` is a list too, and no number.
pub(super) fn list_columns(records: &[Record]) -> HashSet<usize> {
    let mut columns = HashSet::new();
    for record in records {
        for (column, field) in record.fields.iter().enumerate() {
            if is_plainly_a_list(&field.text) {
                columns.insert(column);
            }
        }
    }
    columns
}

/// Whether the text is whole numbers between commas, and is not one number with either mark.
fn is_plainly_a_list(text: &str) -> bool {
    let is_whole_number = |item: &str| item.trim().parse::<u64>().is_ok();
    text.contains(',')
        && text.split(',').all(is_whole_number)
        && number(text.trim(), Point).is_none()
        && number(text.trim(), Comma).is_none()
}

fn number(text: &str, mark: DecimalMark) -> Option<f64> {
    field::number(text, mark).map(|written| written.value)
}

/// A field to show the user. The lesser of two is the one on the earlier line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Example<'a> {
    line: usize,
    text: &'a str,
}

impl Example<'_> {
    fn cited_in(self, id: &'static str) -> Message {
        msg!(id, line = self.line, text = self.text)
    }
}

/// The first field of each sort that says something about the decimal mark.
#[derive(Clone, Copy, Default)]
struct Evidence<'a> {
    /// Such as `1.5`.
    only_with_point: Option<Example<'a>>,
    /// Such as `1,5`.
    only_with_comma: Option<Example<'a>>,
    /// Such as `1.064`, which is a different number with each mark.
    either_way: Option<Example<'a>>,
}

#[derive(Clone, Copy, Default)]
struct ColumnEvidence<'a> {
    evidence: Evidence<'a>,
    /// Whether a field such as `1,2,3` shows that the column's commas make lists.
    has_list: bool,
}

impl<'a> Evidence<'a> {
    /// Leaves out the columns of lists, where `1,2` says nothing about decimals.
    fn of_file(records: &'a [Record], options: &ReadOptions) -> Self {
        let width = records.iter().map(|record| record.fields.len()).max();
        let mut columns = vec![ColumnEvidence::default(); width.unwrap_or(0)];
        for record in records {
            for (column, field) in columns.iter_mut().zip(&record.fields) {
                if field.text.contains([',', '.']) && !options.keeps_as_text(&field.text) {
                    column.weigh(Example {
                        line: record.line,
                        text: field.text.trim(),
                    });
                }
            }
        }

        columns.retain(|column| !column.has_list);
        let all = || columns.iter().map(|column| column.evidence);
        Self {
            only_with_point: all().filter_map(|found| found.only_with_point).min(),
            only_with_comma: all().filter_map(|found| found.only_with_comma).min(),
            either_way: all().filter_map(|found| found.either_way).min(),
        }
    }
}

impl<'a> ColumnEvidence<'a> {
    fn weigh(&mut self, field: Example<'a>) {
        let evidence = &mut self.evidence;
        match (number(field.text, Point), number(field.text, Comma)) {
            (Some(_), None) => {
                evidence.only_with_point.get_or_insert(field);
            }
            (None, Some(_)) => {
                evidence.only_with_comma.get_or_insert(field);
            }
            (Some(with_point), Some(with_comma)) if with_point != with_comma => {
                evidence.either_way.get_or_insert(field);
            }
            // It is no number with either mark, or the same with both.
            _ => {
                let is_number = |item: &str| item.trim().parse::<f64>().is_ok();
                self.has_list |= field.text.split(',').all(is_number);
            }
        }
    }
}
