//! Finds and renames the panels that a formula reads with `PANEL("panel", "name")`.

use super::lexer::tokens_without_spaces;
use super::{Token, TokenKind, quoted, rewrite};
use crate::text::same_name;

/// The arguments of `PANEL("panel", "name")` or `PANEL("panel", "name", "take")`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PanelCall {
    pub panel: String,
    /// The input, result or distribution that is read.
    pub name: String,
    /// What is taken from a distribution.
    pub take: Option<String>,
}

impl PanelCall {
    /// Reads a formula that is nothing but one such call.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let tokens: Vec<_> = tokens_without_spaces(text).collect();
        let [_equals, function, _open, panel, _comma, name, rest @ ..] = &tokens[..] else {
            return None;
        };
        let take = match rest {
            [_close] => None,
            [comma, take, _close] if comma.kind == TokenKind::Symbol(',') => {
                Some(text_of(take)?.to_owned())
            }
            _ => return None,
        };
        if !is_panel_function(function) {
            return None;
        }
        Some(Self {
            panel: text_of(panel)?.to_owned(),
            name: text_of(name)?.to_owned(),
            take,
        })
    }

    pub(crate) fn formula(&self) -> String {
        let arguments = [&self.panel, &self.name].into_iter().chain(&self.take);
        let arguments: Vec<String> = arguments.map(|argument| quoted(argument)).collect();
        format!("=PANEL({})", arguments.join(", "))
    }
}

/// The formula with `PANEL("old", …)` calling the panel by its new name; `None` if unchanged.
pub(crate) fn with_panel_renamed(text: &str, old: &str, new: &str) -> Option<String> {
    let mut follows_panel_function = false;
    rewrite(text, |token| {
        if matches!(token.kind, TokenKind::Space | TokenKind::Symbol('(')) {
            return None;
        }
        let is_first_argument = follows_panel_function;
        follows_panel_function = is_panel_function(token);

        let names_panel = is_first_argument && same_name(text_of(token)?, old);
        names_panel.then(|| quoted(new))
    })
}

fn is_panel_function(token: &Token<'_>) -> bool {
    token.kind == TokenKind::Function && token.text.eq_ignore_ascii_case("PANEL")
}

/// What stands between the quotes, if the token is a quoted string.
fn text_of<'a>(token: &'a Token<'_>) -> Option<&'a str> {
    match &token.kind {
        TokenKind::Text(text) => Some(text),
        _ => None,
    }
}
