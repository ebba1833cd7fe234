//! The outputs of models, and the inputs and outputs of panels, that a formula names.

use super::{Token, TokenKind, quoted, rewrite};

/// `MODEL.NAME(…)` or `PANEL("panel", "name"…)`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mention {
    pub owner: Owner,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Owner {
    /// It may be no model, as in `NORM.DIST`.
    Model(String),
    Panel(String),
}

pub(crate) fn mentions(text: &str) -> Vec<Mention> {
    let mut mentions = Vec::new();
    with_mentions_changed(text, |mention| mentions.push(mention.clone()));
    mentions
}

/// The formula with what `change` makes of each name, and of each model; `None` if it is unchanged.
pub(crate) fn with_mentions_changed(
    text: &str,
    mut change: impl FnMut(&mut Mention),
) -> Option<String> {
    // Most formulas have neither, and a session may hold a great many.
    if !text.contains(['.', '"']) {
        return None;
    }
    let mut changed = |owner: Owner, name: &str| {
        let name = name.to_owned();
        let before = Mention { owner, name };
        let mut after = before.clone();
        change(&mut after);
        (after != before).then_some(after)
    };

    let mut place = Place::Elsewhere;
    rewrite(text, |token| {
        if let Some(panel) = place.pass(token)
            && let TokenKind::Text(name) = &token.kind
        {
            return Some(quoted(&changed(Owner::Panel(panel), name)?.name));
        }
        let (model, name) = token.text.split_once('.')?;
        if token.kind != TokenKind::Function {
            return None;
        }
        let Mention { owner, name } = changed(Owner::Model(model.to_owned()), name)?;
        let (Owner::Model(model) | Owner::Panel(model)) = owner;
        Some(format!("{model}.{name}").to_uppercase())
    })
}

/// How far into `PANEL("panel", "name"` the tokens have come.
enum Place {
    Elsewhere,
    AtPanel,
    AtName { panel: String },
}

impl Place {
    /// Moves past the token. Gives the panel, if the token stands where the name does.
    fn pass(&mut self, token: &Token<'_>) -> Option<String> {
        if matches!(token.kind, TokenKind::Space | TokenKind::Symbol('(' | ',')) {
            return None;
        }
        match (std::mem::replace(self, Self::Elsewhere), &token.kind) {
            (_, TokenKind::Function) if token.text.eq_ignore_ascii_case("PANEL") => {
                *self = Self::AtPanel;
            }
            (Self::AtPanel, TokenKind::Text(panel)) => {
                let panel = panel.to_string();
                *self = Self::AtName { panel };
            }
            (Self::AtName { panel }, _) => return Some(panel),
            _ => {}
        }
        None
    }
}
