//! Splits any text into tokens, even a formula that is half typed or wrong, and loses no character.

use std::iter;

use super::Reference;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// Its byte offset.
    pub start: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TokenKind {
    Reference(Reference),
    /// A name that an opening bracket follows.
    Function,
    Name,
    /// A part of a table, such as `Units[attack]`.
    Table,
    /// Cells that no sheet of ours can hold: another workbook's, or several sheets' at once.
    Foreign,
    /// A quoted string, with its quotes taken off.
    Text(String),
    /// A number, or an error such as `#N/A`.
    Literal,
    Space,
    Symbol(char),
}

impl Token<'_> {
    /// The byte offset just after it.
    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut start = 0;
    iter::from_fn(move || {
        let rest = &text[start..];
        let Read { value: kind, len } = read_token(rest)?;
        let token = Token {
            kind,
            text: &rest[..len],
            start,
        };
        start = token.end();
        Some(token)
    })
}

pub(super) fn tokens_without_spaces(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens(text).filter(|token| token.kind != TokenKind::Space)
}

/// The one token that a formula consists of, such as the reference of `=Units!C5`.
pub(crate) fn sole_token(text: &str) -> Option<Token<'_>> {
    let after_equals = text.strip_prefix('=')?;
    let mut tokens = tokens_without_spaces(after_equals);
    let first = tokens.next()?;
    tokens.next().is_none().then_some(first)
}

/// The text as a formula writes a string.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Something that was read from the start of a text, and how many bytes it took.
struct Read<T> {
    value: T,
    len: usize,
}

impl<T> Read<T> {
    fn new(value: T, len: usize) -> Self {
        Self { value, len }
    }
}

/// `None` at the end of the text.
fn read_token(text: &str) -> Option<Read<TokenKind>> {
    let first = text.chars().next()?;
    let token = match first {
        '"' => {
            let string = read_quoted(text, '"');
            Read::new(TokenKind::Text(string.value), string.len)
        }
        '\'' => {
            let name = read_quoted(text, '\'');
            read_named(text, Read::new(&name.value, name.len))
        }
        '[' => read_bracketed(text, 0),
        '#' if text[1..].starts_with(char::is_alphabetic) => {
            Read::new(TokenKind::Literal, leading(text, is_in_error).len())
        }
        _ if first.is_whitespace() => {
            Read::new(TokenKind::Space, leading(text, char::is_whitespace).len())
        }
        _ if is_in_word(first) => {
            let word = leading(text, is_in_word);
            read_named(text, Read::new(word, word.len()))
        }
        _ => Read::new(TokenKind::Symbol(first), first.len_utf8()),
    };
    Some(token)
}

/// The token at the start of `text`, which begins with the word or quoted name `name`.
fn read_named(text: &str, name: Read<&str>) -> Read<TokenKind> {
    let after_name = &text[name.len..];
    if after_name.starts_with('[') {
        return read_bracketed(text, name.len);
    }
    if let Some(after_colon) = after_name.strip_prefix(':')
        && Reference::of_cell(name.value).is_none()
        && let Some(len) = length_of_sheet_and_cells(after_colon)
    {
        return Read::new(TokenKind::Foreign, name.len + ":".len() + len);
    }
    if let Some(after_sheet) = after_name.strip_prefix('!')
        && let Some(cells) = read_cells(after_sheet)
    {
        let len = name.len + "!".len() + cells.len;
        if name.value.contains(['[', ':']) {
            return Read::new(TokenKind::Foreign, len);
        }
        let reference = cells.value.or_on(name.value);
        return Read::new(TokenKind::Reference(reference), len);
    }

    // `LOG10(` is a function, although LOG10 is also a cell.
    let is_number = text.starts_with(|first: char| first.is_ascii_digit() || first == '.');
    if after_name.starts_with('(') && !is_number {
        Read::new(TokenKind::Function, name.len)
    } else if let Some(cells) = read_cells(text) {
        Read::new(TokenKind::Reference(cells.value), cells.len)
    } else if is_number {
        Read::new(TokenKind::Literal, name.len)
    } else {
        Read::new(TokenKind::Name, name.len)
    }
}

/// The token that has a `[` at `start`. Without its closing bracket, it runs to the end.
fn read_bracketed(text: &str, start: usize) -> Read<TokenKind> {
    let mut depth = 0;
    let mut characters = text[start..].char_indices();
    while let Some((offset, character)) = characters.next() {
        match character {
            '[' => depth += 1,
            ']' => depth -= 1,
            // In a header, an apostrophe makes the next character plain.
            '\'' => drop(characters.next()),
            _ => {}
        }
        if depth == 0 {
            let end = start + offset + "]".len();
            return match length_of_sheet_and_cells(&text[end..]) {
                Some(len) => Read::new(TokenKind::Foreign, end + len),
                None => Read::new(TokenKind::Table, end),
            };
        }
    }
    Read::new(TokenKind::Table, text.len())
}

/// Of a start such as `Units!B2:C3` or `Units!hp`.
fn length_of_sheet_and_cells(text: &str) -> Option<usize> {
    let sheet = leading(text, is_in_word);
    let after_sheet = text[sheet.len()..].strip_prefix('!')?;
    let cells = read_cells(after_sheet).map(|cells| cells.len);
    let len = cells.unwrap_or_else(|| leading(after_sheet, is_in_word).len());
    Some(sheet.len() + "!".len() + len)
}

/// A range, or else one cell, without a sheet.
fn read_cells(text: &str) -> Option<Read<Reference>> {
    let first = leading(text, is_in_word);
    if let Some(after_colon) = text[first.len()..].strip_prefix(':') {
        let last = leading(after_colon, is_in_word);
        let is_function_or_sheet = after_colon[last.len()..].starts_with(['(', '!']);
        if !is_function_or_sheet && let Some(range) = Reference::of_range(first, last) {
            return Some(Read::new(range, first.len() + ":".len() + last.len()));
        }
    }
    Some(Read::new(Reference::of_cell(first)?, first.len()))
}

/// What stands between the quotes, in which a doubled quote is one.
///
/// Without a closing quote it runs to the end of the text.
fn read_quoted(text: &str, quote: char) -> Read<String> {
    let mut inside = String::new();
    let mut rest = &text[quote.len_utf8()..];
    while let Some((part, after_quote)) = rest.split_once(quote) {
        inside.push_str(part);
        let Some(after_second_quote) = after_quote.strip_prefix(quote) else {
            return Read::new(inside, text.len() - after_quote.len());
        };
        inside.push(quote);
        rest = after_second_quote;
    }
    Read::new(inside + rest, text.len())
}

/// The start of the text, up to the first character that does not belong.
fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    let end = text.find(|character| !belongs(character));
    &text[..end.unwrap_or(text.len())]
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.' | '$')
}

/// Whether it may be part of an error such as `#DIV/0!` or `#NAME?`.
fn is_in_error(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '#' | '/' | '!' | '?')
}
