//! Which stretches of the text are set off, and as what.

use std::ops::Range;

use crate::rules::compile::FUNCTIONS;
use crate::rules::syntax::tree::key_of;
use crate::rules::syntax::{Kind, Token, scan};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Keyword,
    /// Whatever rolls anew each time.
    Chance,
    Function,
    Number,
    Text,
    Comment,
}

/// In the order of the text, in bytes. What lies between them is plain.
pub(crate) fn colours(text: &str) -> Vec<(Range<usize>, Colour)> {
    let tokens = scan(text);
    let mut colours = Vec::new();
    for (position, Token { kind, span }) in tokens.iter().enumerate() {
        let next = tokens.get(position + 1).map(|next| next.span.of(text));
        let colour = match kind {
            Kind::Keyword(_) => Colour::Keyword,
            Kind::Dice => Colour::Chance,
            Kind::Number(_) | Kind::Percent => Colour::Number,
            Kind::Text(_) => Colour::Text,
            Kind::Comment => Colour::Comment,
            Kind::Name if matches!(next, Some("(" | "（")) => colour_of_call(span.of(text)),
            _ => continue,
        };
        colours.push((span.start..span.end, colour));
    }
    colours
}

fn colour_of_call(name: &str) -> Colour {
    let key = key_of(name);
    if FUNCTIONS
        .iter()
        .any(|known| known.rolls() && known.name() == key)
    {
        Colour::Chance
    } else {
        Colour::Function
    }
}
