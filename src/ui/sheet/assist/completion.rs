//! What the word at the caret of a formula could become.

use std::sync::Arc;

use crate::evaluate::{function_names, model_function};
use crate::formula::{self, TokenKind};
use crate::models::ModelFunction;
use crate::session::{Panel, Session};
use crate::text::{Message, msg};
use crate::ui::state::Editing;

const MOST_OFFERED: usize = 10;

pub(super) struct Completions {
    /// Where the word starts in the text.
    pub start: usize,
    /// The shortest first. Never empty.
    pub offers: Vec<String>,
}

impl Completions {
    pub(super) fn at_caret(session: &Session, editing: &Editing) -> Option<Self> {
        if !editing.is_formula() {
            return None;
        }
        let before = editing.before_caret();
        let word = formula::tokens(before).last()?;
        let has_open_quote = word.text.matches('"').count() == 1;
        let mut offers = match word.kind {
            TokenKind::Name => names_and_functions(session),
            TokenKind::Text(_) if has_open_quote => quoted_names(session, before)?,
            _ => return None,
        };

        let typed = word.text.to_lowercase();
        offers
            .retain(|offer| offer.to_lowercase().starts_with(&typed) && offer.len() > typed.len());
        if offers.is_empty() {
            return None;
        }
        offers.sort_by_key(String::len);
        offers.truncate(MOST_OFFERED);
        Some(Self {
            start: word.start,
            offers,
        })
    }
}

/// Which model and result an offer stands for, if it is a model's function.
pub(super) fn about(session: &Session, offer: &str) -> Option<Message> {
    let function = offer.trim_end_matches('(');
    let ModelFunction { model, result } = model_function(&session.catalog, function)?;
    Some(msg!(
        "labelled",
        label = model.title(),
        text = result.title.clone()
    ))
}

/// The session's names, and every function with its opening bracket.
fn names_and_functions(session: &Session) -> Vec<String> {
    let names = session.names.iter().map(|defined| defined.name.clone());
    let functions = function_names(&session.catalog);
    let calls = functions.iter().map(|name| format!("{name}("));
    names.chain(calls).collect()
}

/// The names, in quotes, that the argument at the end of `before` can take.
fn quoted_names(session: &Session, before: &str) -> Option<Vec<String>> {
    let call = formula::call_at(before)?;
    if let Some(function) = model_function(&session.catalog, call.function) {
        let inputs = function.model.more_inputs().iter();
        return Some(inputs.map(|input| formula::quoted(&input.name)).collect());
    }
    if !call.function.eq_ignore_ascii_case("PANEL") {
        return None;
    }

    // PANEL takes the name of a panel, and then that of one of its results.
    match call.argument {
        0 => {
            let panels = session.panels.iter();
            Some(panels.map(|panel| formula::quoted(&panel.name)).collect())
        }
        1 => {
            let results = panel_in_call(session, before)?.model.results().iter();
            Some(
                results
                    .map(|result| formula::quoted(&result.name))
                    .collect(),
            )
        }
        _ => None,
    }
}

/// The panel that is named by the quoted text before the one being typed.
fn panel_in_call<'a>(session: &'a Session, before: &str) -> Option<&'a Arc<Panel>> {
    let mut texts = Vec::new();
    for token in formula::tokens(before) {
        if let TokenKind::Text(text) = token.kind {
            texts.push(text);
        }
    }
    let [.., name, _being_typed] = texts.as_slice() else {
        return None;
    };
    session.panel_named(name)
}
