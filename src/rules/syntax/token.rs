//! The words and signs of which rules are made.

use super::Span;
use super::tree::{Comparison, Operator};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Number(f64),
    Text(String),
    /// `2d6` or `4d6kh3`.
    Dice,
    Name,
    Keyword(Keyword),
    Operator(Operator),
    /// `+=` and its like.
    Update(Operator),
    /// `=`, which both assigns and compares.
    Equals,
    Comparison(Comparison),
    Percent,
    Comma,
    /// The `..` of a range.
    Dots,
    Open(Bracket),
    Close(Bracket),
    Semicolon,
    /// There is none while a bracket is open.
    LineEnd,
    TextEnd,
    /// The parser is given none.
    Comment,
    /// Something that has no meaning in a statement, with what to write instead.
    Stray(Message),
}

impl Kind {
    pub(super) fn closes_block(&self) -> bool {
        matches!(
            self,
            Self::Keyword(Keyword::End | Keyword::Else | Keyword::ElseIf)
        )
    }

    /// Whether it starts something that may stand in no block.
    pub(super) fn starts_declaration(&self) -> bool {
        matches!(
            self,
            Self::Keyword(Keyword::Input | Keyword::Function | Keyword::Result)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round,
    Square,
    Curly,
}

impl Bracket {
    pub(crate) fn closer(self) -> &'static str {
        match self {
            Self::Round => ")",
            Self::Square => "]",
            Self::Curly => "}",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keyword {
    And,
    Break,
    Do,
    Else,
    ElseIf,
    End,
    False,
    For,
    Function,
    If,
    In,
    Input,
    Not,
    Or,
    Result,
    Return,
    Then,
    Track,
    True,
    When,
    While,
}

impl Keyword {
    pub(crate) const SPELLINGS: [(&str, Self); 21] = [
        ("and", Self::And),
        ("break", Self::Break),
        ("do", Self::Do),
        ("else", Self::Else),
        ("elseif", Self::ElseIf),
        ("end", Self::End),
        ("false", Self::False),
        ("for", Self::For),
        ("function", Self::Function),
        ("if", Self::If),
        ("in", Self::In),
        ("input", Self::Input),
        ("not", Self::Not),
        ("or", Self::Or),
        ("result", Self::Result),
        ("return", Self::Return),
        ("then", Self::Then),
        ("track", Self::Track),
        ("true", Self::True),
        ("when", Self::When),
        ("while", Self::While),
    ];

    /// The keyword that a word in small letters is.
    pub(super) fn of(word: &str) -> Option<Self> {
        let (_, keyword) = Self::SPELLINGS
            .iter()
            .find(|(spelling, _)| *spelling == word)?;
        Some(*keyword)
    }
}
