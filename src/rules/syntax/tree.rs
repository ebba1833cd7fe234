//! Rules as they were written, in the shape of a tree.

use super::Span;
use crate::model::{List, ListShape};
pub(crate) use crate::text::Comparison;
use crate::text::parse::narrow;

#[derive(Debug, Default)]
pub(crate) struct Rules {
    /// The first comment.
    pub about: String,
    pub inputs: Vec<InputLine>,
    pub functions: Vec<Function>,
    pub body: Vec<Statement>,
    pub results: Vec<ResultLine>,
}

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub written: String,
    /// The same for all spellings of one name.
    pub key: String,
    pub span: Span,
}

/// A name or a text without its letter case, width and surrounding spaces, which make no
/// difference.
pub(crate) fn key_of(text: &str) -> String {
    narrow(text).trim().to_lowercase()
}

#[derive(Debug)]
pub(crate) struct InputLine {
    pub name: Name,
    pub default: InputDefault,
    pub label: Option<String>,
}

/// An input's default, which also gives its kind.
#[derive(Debug)]
pub(crate) enum InputDefault {
    Number {
        value: f64,
        form: NumberForm,
        slider: Option<Slider>,
    },
    Switch(bool),
    Text(String),
    Choice {
        chosen: String,
        choices: Vec<String>,
    },
    Dice(String),
    List(List, ListShape),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberForm {
    Whole,
    Decimal,
    Percent,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slider {
    pub from: f64,
    pub to: f64,
}

#[derive(Debug)]
pub(crate) struct Function {
    pub name: Name,
    pub parameters: Vec<Name>,
    pub body: Vec<Statement>,
    /// Its closing `end`.
    pub end: Span,
}

#[derive(Debug)]
pub(crate) struct ResultLine {
    pub name: Name,
    pub value: Expression,
    pub when: Option<Expression>,
    pub label: Option<String>,
}

#[derive(Debug)]
pub(crate) enum Statement {
    Assign(Assignment),
    If {
        branches: Vec<Branch>,
        otherwise: Vec<Statement>,
    },
    While(Branch),
    For(ForLoop),
    Break(Span),
    Return(Span, Expression),
    Track(Vec<Expression>),
}

/// `x = …`, `x += …` or `x[i] = …`.
#[derive(Debug)]
pub(crate) struct Assignment {
    pub variable: Name,
    pub indices: Vec<Expression>,
    pub update: Option<Operator>,
    pub value: Expression,
}

/// Statements that run only where a condition holds.
#[derive(Debug)]
pub(crate) struct Branch {
    pub condition: Expression,
    pub body: Vec<Statement>,
}

#[derive(Debug)]
pub(crate) struct ForLoop {
    pub counter: Name,
    pub first: Expression,
    pub last: Expression,
    pub step: f64,
    pub body: Vec<Statement>,
}

#[derive(Debug)]
pub(crate) struct Expression {
    pub form: Form,
    pub span: Span,
    /// The longest chain of operations in it. It is limited, since the tree is walked by recursion.
    pub depth: usize,
}

#[derive(Debug)]
pub(crate) enum Form {
    Number(f64),
    Truth(bool),
    Text(String),
    Dice,
    Name(Name),
    List(Vec<Expression>),
    Entry {
        list: Box<Expression>,
        index: Box<Expression>,
    },
    Call(Name, Vec<Expression>),
    Arithmetic(Operator, Box<Expression>, Box<Expression>),
    Compare(Comparison, Box<Expression>, Box<Expression>),
    Not(Box<Expression>),
    /// `and`.
    All(Vec<Expression>),
    /// `or`.
    Any(Vec<Expression>),
}

impl Form {
    /// The expressions of which it is made.
    pub(crate) fn parts(&self) -> Vec<&Expression> {
        match self {
            Self::Number(_) | Self::Truth(_) | Self::Text(_) | Self::Dice | Self::Name(_) => {
                Vec::new()
            }
            Self::List(parts) | Self::Call(_, parts) | Self::All(parts) | Self::Any(parts) => {
                parts.iter().collect()
            }
            Self::Entry { list, index } => vec![list, index],
            Self::Arithmetic(_, left, right) | Self::Compare(_, left, right) => vec![left, right],
            Self::Not(part) => vec![part],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}
