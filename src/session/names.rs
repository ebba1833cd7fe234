//! Named cells and ranges.

use std::sync::Arc;

use super::Session;
use crate::formula::{self, Reference, Token, TokenKind};
use crate::text::{Message, msg, same_name};

/// A name that formulas can use for a cell or a range.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DefinedName {
    pub name: String,
    /// A formula that is only a reference, such as `=Units!B2`.
    pub formula: Arc<str>,
}

impl Session {
    /// The formula that a name stands for.
    pub(crate) fn named(&self, name: &str) -> Option<&str> {
        let defined = self
            .names
            .iter()
            .find(|known| same_name(&known.name, name))?;
        Some(&defined.formula)
    }

    pub(crate) fn define_name(&mut self, name: &str, formula: &str) -> Result<(), Message> {
        check_spelling(name)?;
        if self.named(name).is_some() {
            return Err(msg!("name-taken", name = name));
        }
        self.names.push(DefinedName {
            name: name.to_owned(),
            formula: formula.into(),
        });
        Ok(())
    }

    /// Formulas that used the name get the reference that it stood for.
    pub(crate) fn remove_name(&mut self, name: &str) {
        let Some(formula) = self.named(name) else {
            return;
        };
        let reference = formula.trim_start_matches('=').to_owned();
        self.names.retain(|known| !same_name(&known.name, name));

        let replace = |token: &Token<'_>| {
            let is_the_name = token.kind == TokenKind::Name && same_name(token.text, name);
            is_the_name.then(|| reference.clone())
        };
        self.rewrite_formulas(|text, _| formula::rewrite(text, replace));
    }
}

/// Refuses a name that a formula would read as something else.
fn check_spelling(name: &str) -> Result<(), Message> {
    let typed = format!("={name}");
    let is_one_word = formula::sole_token(&typed)
        .is_some_and(|token| token.kind == TokenKind::Name && token.text == name);
    let is_bool = same_name("true", name) || same_name("false", name);

    if is_one_word && !is_bool && !name.contains(['$', '\'']) {
        Ok(())
    } else if Reference::parse(name).is_some() {
        Err(msg!("name-is-cell", name = name))
    } else {
        Err(msg!("name-not-allowed", name = name))
    }
}
