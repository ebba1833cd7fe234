//! The names that `LET` and `LAMBDA` give within a formula.

use super::call::OpenCalls;
use super::lexer::tokens_without_spaces;
use super::{Token, TokenKind};
use crate::text::same_name;

/// Wherever in the formula they are given. One that may be left out comes without its brackets.
pub(crate) fn variables(text: &str) -> Vec<&str> {
    let mut open = OpenCalls::default();
    let mut names = Vec::new();
    let mut tokens = tokens_without_spaces(text).peekable();
    let mut starts_argument = false;
    while let Some(token) = tokens.next() {
        open.read(&token);
        let is_declared = open.innermost_bracket().is_some_and(|call| {
            same_name(call.function, "LAMBDA")
                || (same_name(call.function, "LET") && call.argument.is_multiple_of(2))
        });
        let ends_argument = tokens.peek().is_some_and(|next| next.text == ",");
        if is_declared && starts_argument && ends_argument {
            names.extend(variable(&token));
        }
        starts_argument = matches!(token.text, "(" | ",");
    }
    names
}

/// As they are written; `None` unless the formula starts with a `LAMBDA`.
pub(crate) fn parameters_of_lambda(text: &str) -> Option<Vec<&str>> {
    let tokens: Vec<Token<'_>> = tokens_without_spaces(text.strip_prefix('=')?).collect();
    let [function, _bracket, arguments @ ..] = &tokens[..] else {
        return None;
    };
    let (pairs, _) = arguments.as_chunks();
    let parameters = pairs
        .iter()
        .take_while(|[name, after]| variable(name).is_some() && after.text == ",");
    same_name(function.text, "LAMBDA").then(|| parameters.map(|[name, _]| name.text).collect())
}

pub(super) fn variable<'a>(token: &Token<'a>) -> Option<&'a str> {
    match token.kind {
        TokenKind::Name => Some(token.text),
        _ => token.text.strip_prefix('[')?.strip_suffix(']'),
    }
}
