//! Finds and renames the panels that a formula reads with `PANEL("panel", "name")`.

use super::{Token, TokenKind, quoted, rewrite, tokens};
use crate::text::same_name;

/// The arguments of `PANEL("panel", "name")`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PanelCall {
    pub panel: String,
    /// The input or result that is read.
    pub name: String,
}

impl PanelCall {
    /// Reads a formula that is nothing but one such call.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let tokens: Vec<_> = tokens(text)
            .filter(|token| token.kind != TokenKind::Space)
            .collect();
        let [_equals, function, _open, panel, _comma, name, _close] = &tokens[..] else {
            return None;
        };
        if !is_panel_function(function) {
            return None;
        }
        Some(Self {
            panel: text_of(panel)?.to_owned(),
            name: text_of(name)?.to_owned(),
        })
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
