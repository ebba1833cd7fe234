//! Named cells and ranges.

use super::Session;
use crate::formula::{self, Reference, TokenKind};
use crate::text::{Message, msg, same_name};

impl Session {
    pub(crate) fn named(&self, name: &str) -> Option<&str> {
        self.names
            .iter()
            .find(|(known, _)| same_name(known, name))
            .map(|(_, formula)| &**formula)
    }

    pub(crate) fn define_name(&mut self, name: &str, formula: &str) -> Result<(), Message> {
        let typed = format!("={name}");
        let is_word = formula::sole_token(&typed)
            .is_some_and(|token| token.kind == TokenKind::Name && token.text == name);
        if !is_word
            || name.contains(['$', '\''])
            || ["true", "false"].iter().any(|word| same_name(word, name))
        {
            return Err(if Reference::parse(name).is_some() {
                msg!("name-is-cell", name = name)
            } else {
                msg!("name-not-allowed", name = name)
            });
        }
        if self.named(name).is_some() {
            return Err(msg!("name-taken", name = name));
        }
        self.names.push((name.to_owned(), formula.into()));
        Ok(())
    }

    /// Formulas that used the name get the reference that it stood for.
    pub(crate) fn remove_name(&mut self, name: &str) {
        let Some(reference) = self
            .named(name)
            .map(|formula| formula.trim_start_matches('=').to_owned())
        else {
            return;
        };
        self.names.retain(|(known, _)| !same_name(known, name));
        let replace = |token: &formula::Token<'_>| {
            (token.kind == TokenKind::Name && same_name(token.text, name))
                .then(|| reference.clone())
        };
        self.rewrite_formulas(|text, _| formula::rewrite(text, replace));
    }
}
