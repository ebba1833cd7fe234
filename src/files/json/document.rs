//! Telling JSON from other text, and parsing it so that each value keeps its place.

use jsonc_parser::ast::Value;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ScannerOptions};

use crate::files::{ReadOptions, TableFile};
use crate::text::{Message, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// One document, or else it is taken for JSON Lines after all.
    Json,
    /// A record to a line, even if there is only one.
    Lines,
}

impl Dialect {
    /// `None` unless the file is meant to be JSON, valid or not.
    pub(in crate::files) fn of(
        file: &TableFile,
        text: &str,
        options: &ReadOptions,
    ) -> Option<Self> {
        if !options.as_version_1 {
            if file.has_extension(&["jsonl", "ndjson"]) {
                return Some(Self::Lines);
            }
            if file.has_extension(&["json", "jsonc", "json5", "cdb"]) || opens_with_json(text) {
                return Some(Self::Json);
            }
        }
        (starts_like_records(text) || is_under_preamble(text)).then_some(Self::Json)
    }
}

fn starts_like_records(text: &str) -> bool {
    let mut signs = text.chars().filter(|sign| !sign.is_whitespace());
    matches!(
        (signs.next(), signs.next()),
        (Some('['), Some('{' | ']' | '[')) | (Some('{'), Some('"' | '}'))
    )
}

/// JSON under a Markdown fence is not valid, but is better refused than read as CSV.
fn is_under_preamble(text: &str) -> bool {
    const MOST_PREAMBLE_LINES: usize = 5;
    let mut next_lines = text.lines().skip(1).take(MOST_PREAMBLE_LINES);
    text.starts_with(['/', '`']) && next_lines.any(|line| line.starts_with(['[', '{']))
}

/// Whether the first two tokens, after any comments, open a list or an object.
fn opens_with_json(text: &str) -> bool {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let tokens = std::iter::from_fn(|| scanner.scan().ok()?);
    let mut tokens =
        tokens.filter(|token| !matches!(token, Token::CommentLine(_) | Token::CommentBlock(_)));
    matches!(
        (tokens.next(), tokens.next()),
        (
            Some(Token::OpenBracket),
            Some(Token::OpenBrace | Token::Null)
        ) | (Some(Token::OpenBrace), Some(Token::String(_)))
    )
}

/// One value at the top of a text. JSON Lines has many.
pub(crate) struct Document<'a> {
    pub value: Value<'a>,
    /// Where in the text the places of its values count from.
    pub offset: usize,
}

/// Takes what game engines' own readers take: comments, trailing commas and bare keys.
pub(crate) fn parse(text: &str) -> Result<Vec<Document<'_>>, Message> {
    if text.starts_with("```") {
        return Err(msg!("table-fenced-json"));
    }
    let mut documents = Vec::new();
    let mut offset = 0;
    while offset < text.len() {
        let mut end = text.len();
        let mut parsed = parse_one(&text[offset..]);
        // The parser reads only one document, but says where the next one starts.
        if let Err(error) = &parsed
            && matches!(error.kind(), ParseErrorKind::MultipleRootJsonValues)
        {
            end = offset + error.range().start;
            parsed = parse_one(&text[offset..end]);
        }

        let value = parsed.map_err(|error| {
            let line = line_at(text, offset + error.range().start);
            msg!(
                "table-bad-json",
                line = line,
                error = error.kind().to_string()
            )
        })?;
        documents.extend(value.map(|value| Document { value, offset }));
        offset = end;
    }
    Ok(documents)
}

fn parse_one(text: &str) -> Result<Option<Value<'_>>, ParseError> {
    let options = ParseOptions {
        allow_missing_commas: false,
        ..ParseOptions::default()
    };
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options)?;
    Ok(parsed.value)
}

/// The number of the line, counted from 1 and written without commas.
pub(super) fn line_at(text: &str, offset: usize) -> String {
    let before = text.bytes().take(offset);
    (before.filter(|byte| *byte == b'\n').count() + 1).to_string()
}
