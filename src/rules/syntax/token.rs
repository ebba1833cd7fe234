//! The words and signs of which rules are made.

use super::Span;
use super::tree::{Comparison, Operator};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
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
    /// Something that has no meaning in a statement, with what to write instead.
    Stray(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
}

impl Bracket {
    pub(super) fn closer(self) -> &'static str {
        match self {
            Self::Round => ")",
            Self::Square => "]",
            Self::Curly => "}",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keyword {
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
    /// The keyword that a word in small letters is.
    pub(super) fn of(word: &str) -> Option<Self> {
        Some(match word {
            "and" => Self::And,
            "break" => Self::Break,
            "do" => Self::Do,
            "else" => Self::Else,
            "elseif" => Self::ElseIf,
            "end" => Self::End,
            "false" => Self::False,
            "for" => Self::For,
            "function" => Self::Function,
            "if" => Self::If,
            "in" => Self::In,
            "input" => Self::Input,
            "not" => Self::Not,
            "or" => Self::Or,
            "result" => Self::Result,
            "return" => Self::Return,
            "then" => Self::Then,
            "track" => Self::Track,
            "true" => Self::True,
            "when" => Self::When,
            "while" => Self::While,
            _ => return None,
        })
    }
}
