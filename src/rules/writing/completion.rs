//! What the word before the caret could become.

use std::ops::Range;

use crate::rules::compile::FUNCTIONS;
use crate::rules::syntax::tree::key_of;
use crate::rules::syntax::{Keyword, Kind, Token, scan};

const MOST_OFFERED: usize = 8;

#[derive(Debug, PartialEq)]
pub(crate) struct Completions {
    /// The word, in bytes.
    pub word: Range<usize>,
    /// The rules' own names first. Never empty.
    pub offers: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    /// What takes the word's place.
    pub text: String,
    /// How a function of the language is called.
    pub usage: Option<&'static str>,
}

impl Completions {
    pub(crate) fn at(text: &str, caret: usize) -> Option<Self> {
        let tokens = scan(text);
        let position = tokens.iter().position(|token| token.span.end == caret)?;
        let Token { kind, span } = &tokens[position];
        let is_new_name = position > 0 && introduces_name(&tokens[position - 1].kind);
        if !matches!(kind, Kind::Name | Kind::Keyword(_)) || is_new_name {
            return None;
        }

        let typed = key_of(span.of(text));
        let mut offers: Vec<Offer> = Vec::new();
        for offer in own_names(text, &tokens, position).chain(language_words()) {
            let key = key_of(&offer.text);
            // A word that is whole needs no list, whose keys would then be in the way.
            if key == typed {
                return None;
            }
            if key.starts_with(&typed) && !offers.iter().any(|known| key_of(&known.text) == key) {
                offers.push(offer);
            }
        }
        offers.truncate(MOST_OFFERED);
        let word = span.start..span.end;
        (!offers.is_empty()).then_some(Self { word, offers })
    }
}

fn introduces_name(kind: &Kind) -> bool {
    matches!(
        kind,
        Kind::Keyword(Keyword::Input | Keyword::Function | Keyword::For)
    )
}

/// The names in the text, but for the token at `typed`. A call counts only where it is declared.
fn own_names<'a>(text: &'a str, tokens: &'a [Token], typed: usize) -> impl Iterator<Item = Offer> {
    (0..tokens.len()).filter_map(move |position| {
        let Token { kind, span } = &tokens[position];
        if *kind != Kind::Name || position == typed {
            return None;
        }
        let is_declared =
            position > 0 && tokens[position - 1].kind == Kind::Keyword(Keyword::Function);
        let next = tokens.get(position + 1).map(|next| next.span.of(text));
        let text = match (is_declared, next) {
            (true, _) => format!("{}(", span.of(text)),
            (false, Some("(" | "（")) => return None,
            (false, _) => span.of(text).to_owned(),
        };
        Some(Offer { text, usage: None })
    })
}

fn language_words() -> impl Iterator<Item = Offer> {
    let keywords = Keyword::SPELLINGS.iter().map(|(spelling, _)| Offer {
        text: (*spelling).to_owned(),
        usage: None,
    });
    let functions = FUNCTIONS.iter().map(|function| Offer {
        text: format!("{}(", function.name()),
        usage: Some(function.usage),
    });
    keywords.chain(functions)
}
