//! The encoding in which to read a file that has been imported before.

use encoding_rs::UTF_8;

use crate::files::encoding::{self, ENCODINGS};
use crate::files::{ReadOptions, TableFile};
use crate::grid::Scalar;
use crate::session::Source;

/// How many words of the last import are looked for in the file.
const SAMPLE_WORDS: usize = 50;

/// The options, with the encoding under which the file holds most of what was last imported.
///
/// A guess from the bytes alone can change with an edit to a small file, and then every name in it
/// would look changed. And version 1 guessed in another way, but did not save what.
pub(super) fn fitted(options: &ReadOptions, file: &TableFile, source: &Source) -> ReadOptions {
    let mut fitted = options.clone();
    if !options.encoding.is_empty() || file.is_workbook() || file.bytes.is_ascii() {
        return fitted;
    }

    let words = words_beyond_ascii(source);
    let known = ENCODINGS.iter().map(|encoding| encoding.name());
    // UTF-8 comes first, since its `°` is still a `°` when it is misread as `Â°`. An empty label
    // leaves it to the guess.
    let labels = [UTF_8.name(), &source.assumed_encoding, ""]
        .into_iter()
        .chain(known);
    let mut most_found = 0;
    for label in labels {
        if most_found == words.len() {
            break;
        }
        let Ok(decoded) = encoding::decode(&file.bytes, label) else {
            continue;
        };
        let found = words
            .iter()
            .filter(|word| decoded.text.contains(*word))
            .count();
        if found > most_found {
            most_found = found;
            fitted.encoding = decoded.encoding.name().to_owned();
        }
    }
    fitted
}

fn words_beyond_ascii(source: &Source) -> Vec<&str> {
    let texts = source
        .base
        .cells()
        .filter_map(|(_, cell)| match cell.constant() {
            Some(Scalar::Text(text)) => Some(text),
            _ => None,
        });
    let words = texts.flat_map(|text| text.split(|sign: char| sign.is_ascii()));
    words
        .filter(|word| !word.is_empty())
        .take(SAMPLE_WORDS)
        .collect()
}

/// What a source remembers of an encoding that was found, and not `chosen`.
pub(super) fn assumed(chosen: &ReadOptions, understood: &ReadOptions) -> String {
    let is_unicode = understood.encoding.starts_with("UTF-");
    if chosen.encoding.is_empty() && !is_unicode {
        understood.encoding.clone()
    } else {
        String::new()
    }
}
