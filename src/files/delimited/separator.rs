//! Detecting which character separates a file's values.

use super::Record;
use super::split::Splitter;
use crate::files::ReadOptions;
use crate::grid::field;
use crate::text::parse::DecimalMark;

/// In the order in which they win a tie.
/// Commas come late, as they are the likeliest to be part of the values.
const SEPARATORS: [char; 5] = ['\t', ';', ',', '|', '，'];

/// How many records each separator is tried on.
const SAMPLE_RECORDS: usize = 100;

/// The separator that a `sep=` line names, or else the one that splits the most lines alike.
pub(super) fn detect(text: &str, options: &ReadOptions) -> char {
    if let Some(named) = named_in_first_line(text) {
        return named;
    }

    let mut best = ',';
    let mut best_count = 0;
    for separator in SEPARATORS {
        let count = count_records_split_alike(text, separator);
        if count > best_count {
            best = separator;
            best_count = count;
        }
    }
    if best_count > 0 && !options.as_version_1 && is_one_column(text, best) {
        // Had there been tabs, they would have won.
        return '\t';
    }
    best
}

/// Whether the separator is only a part of some values, as in a list of names or of decimals.
fn is_one_column(text: &str, separator: char) -> bool {
    let sample = Splitter::new(text, separator).take(SAMPLE_RECORDS);
    let line_of = |record: &Record| text[record.span.clone()].trim();
    let records: Vec<Record> = sample
        .filter(|record| !line_of(record).is_empty())
        .collect();
    let is_split = |record: &Record| record.fields.len() > 1;

    // A first line that is split is a header. One that is not may be a title.
    let Some(first_split @ 1..) = records.iter().position(is_split) else {
        return false;
    };
    let rest = &records[first_split..];
    let split: Vec<&str> = rest
        .iter()
        .filter(|record| is_split(record))
        .map(line_of)
        .collect();

    let is_number = |line: &&str| {
        let mut marks = [DecimalMark::Point, DecimalMark::Comma].into_iter();
        marks.any(|mark| field::number(line, mark).is_some())
    };
    let is_prose = |line: &&str| {
        line.split(separator)
            .skip(1)
            .all(|part| part.starts_with(' '))
    };
    let are_few = split.len() * 2 < records.len();
    split.iter().all(is_number) || (are_few && split.iter().all(is_prose))
}

fn named_in_first_line(text: &str) -> Option<char> {
    let line = text.lines().next()?.trim_matches('"');
    line.strip_prefix("sep=")?.chars().next()
}

/// The most records that this separator splits into the same number of fields, two or more.
fn count_records_split_alike(text: &str, separator: char) -> usize {
    let sample = Splitter::new(text, separator).take(SAMPLE_RECORDS);
    let mut widths: Vec<usize> = sample.map(|record| record.fields.len()).collect();
    widths.retain(|width| *width > 1);
    widths.sort_unstable();

    let equal_runs = widths.chunk_by(|width, next| width == next);
    equal_runs.map(|run| run.len()).max().unwrap_or(0)
}
