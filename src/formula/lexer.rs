//! Splits any text into tokens, even a formula that is half typed or wrong, and loses no character of it.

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
    /// A quoted string, with its quotes taken off.
    Text(String),
    /// A number, or an error such as `#N/A`.
    Literal,
    Space,
    Symbol(char),
}

impl Token<'_> {
    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut start = 0;
    std::iter::from_fn(move || {
        let (kind, len) = first_token(&text[start..])?;
        start += len;
        Some(Token {
            kind,
            text: &text[start - len..start],
            start: start - len,
        })
    })
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

fn word(text: &str) -> &str {
    run(text, |c| c.is_alphanumeric() || "_.$".contains(c))
}

/// What stands between the quotes, in which a doubled quote is one, and the length with the quotes.
fn unquoted(text: &str, quote: char) -> (String, usize) {
    let (mut inside, mut rest) = (String::new(), &text[1..]);
    while let Some((part, after)) = rest.split_once(quote) {
        inside.push_str(part);
        let Some(more) = after.strip_prefix(quote) else {
            return (inside, text.len() - after.len());
        };
        inside.push(quote);
        rest = more;
    }
    (inside + rest, text.len())
}

/// The cell or range at the start of the text, and its length.
fn cells(text: &str) -> Option<(Reference, usize)> {
    let first = word(text);
    let range = text[first.len()..].strip_prefix(':').and_then(|rest| {
        let last = Some(word(rest)).filter(|last| !rest[last.len()..].starts_with(['(', '!']))?;
        Some((
            Reference::from_corners(first, Some(last))?,
            first.len() + 1 + last.len(),
        ))
    });
    range.or_else(|| Some((Reference::from_corners(first, None)?, first.len())))
}

fn first_token(text: &str) -> Option<(TokenKind, usize)> {
    let first = text.chars().next()?;
    let (name, len) = match first {
        '"' => {
            let (inside, len) = unquoted(text, '"');
            return Some((TokenKind::Text(inside), len));
        }
        '#' if text[1..].starts_with(char::is_alphabetic) => {
            return Some((
                TokenKind::Literal,
                run(text, |c| c.is_ascii_alphanumeric() || "#/!?".contains(c)).len(),
            ));
        }
        _ if first.is_whitespace() => {
            return Some((TokenKind::Space, run(text, char::is_whitespace).len()));
        }
        '\'' => unquoted(text, '\''),
        _ => (word(text).to_owned(), word(text).len()),
    };
    if len == 0 {
        return Some((TokenKind::Symbol(first), first.len_utf8()));
    }
    if let Some((reference, more)) = text[len..].strip_prefix('!').and_then(cells) {
        return Some((TokenKind::Reference(reference.or_on(&name)), len + 1 + more));
    }
    let is_number = first.is_ascii_digit() || first == '.';
    Some(match cells(text) {
        _ if text[len..].starts_with('(') && !is_number => (TokenKind::Function, len),
        Some((reference, len)) => (TokenKind::Reference(reference), len),
        None => (
            if is_number {
                TokenKind::Literal
            } else {
                TokenKind::Name
            },
            len,
        ),
    })
}
