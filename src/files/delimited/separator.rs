//! Detecting which character separates a file's values.

use super::split::Splitter;

/// In the order in which they win a tie.
/// Commas come late, as they are the likeliest to be part of the values.
const SEPARATORS: [char; 5] = ['\t', ';', ',', '|', '，'];

/// How many records each separator is tried on.
const SAMPLE_RECORDS: usize = 100;

/// The separator that a `sep=` line names, or else the one that splits the most lines alike.
pub(super) fn detect(text: &str) -> char {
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
    best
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
