//! Tidies a formula that the user has just typed.

use super::{Token, TokenKind, tokens};
use crate::text::parse::narrow_char;

/// Typed text as a formula, if it is one.
///
/// A Chinese input method's punctuation becomes ASCII, but not inside quotes, or in the header of a
/// table's column.
pub(crate) fn from_typed(typed: &str) -> Option<String> {
    let after_equals = typed.strip_prefix(['=', '＝'])?;
    if after_equals.is_empty() {
        return None;
    }

    let mut formula = String::with_capacity(typed.len());
    let mut open_quote = None;
    for character in typed.chars() {
        if let Some(quote) = open_quote
            && !closes(quote, character)
        {
            formula.push(character);
            continue;
        }

        let plain = plain_form(character);
        let opens_quote = open_quote.is_none() && matches!(plain, '"' | '\'' | '[');
        open_quote = opens_quote.then_some(character);
        formula.push(plain);
    }
    Some(formula)
}

fn closes(quote: char, character: char) -> bool {
    match quote {
        '[' | '［' => matches!(character, ']' | '］'),
        '“' => matches!(character, '“' | '”'),
        _ => character == quote,
    }
}

fn plain_form(character: char) -> char {
    match character {
        '“' | '”' => '"',
        _ => narrow_char(character),
    }
}

/// The formula with the closing brackets that its end lacks, which Excel too adds unasked.
pub(crate) fn closed(text: &str) -> String {
    let mut opened: usize = 0;
    let mut closed = 0;
    let mut may_close = false;
    for token in tokens(text) {
        match token.kind {
            TokenKind::Symbol('(') => opened += 1,
            TokenKind::Symbol(')') => closed += 1,
            _ => {}
        }
        may_close = ends_a_value(&token);
    }

    let mut formula = text.to_owned();
    if may_close {
        formula += &")".repeat(opened.saturating_sub(closed));
    }
    formula
}

fn ends_a_value(token: &Token<'_>) -> bool {
    match token.kind {
        TokenKind::Symbol(symbol) => matches!(symbol, ')' | '%' | '}'),
        // A string counts only once it has its closing quote.
        TokenKind::Text(_) => token.text.len() > 1 && token.text.ends_with('"'),
        TokenKind::Space => false,
        TokenKind::Table => token.text.ends_with(']'),
        TokenKind::Reference(_)
        | TokenKind::Foreign
        | TokenKind::Function
        | TokenKind::Name
        | TokenKind::Literal => true,
    }
}
