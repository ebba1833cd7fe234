use std::cmp::Ordering;
use std::sync::Arc;

use super::{Format, field};
use crate::formula::{self, Address};
use crate::text::number;
use crate::text::parse::DecimalMark;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cell {
    pub content: Content,
    pub format: Format,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    Constant(Scalar),
    /// The user's own text, from its `=` on.
    Formula(Arc<str>),
}

/// What a cell comes to.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Scalar {
    #[default]
    Empty,
    Number(f64),
    Text(Arc<str>),
    Bool(bool),
    Error(ErrorCode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ErrorCode {
    DivideByZero,
    Value,
    Reference,
    Name,
    Number,
    NotAvailable,
    Spill,
    Cycle,
    Other,
}

impl ErrorCode {
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::DivideByZero => "#DIV/0!",
            Self::Value => "#VALUE!",
            Self::Reference => "#REF!",
            Self::Name => "#NAME?",
            Self::Number => "#NUM!",
            Self::NotAvailable => "#N/A",
            Self::Spill => "#SPILL!",
            Self::Cycle => "#CYCLE!",
            Self::Other => "#ERROR!",
        }
    }
}

impl Scalar {
    pub(crate) fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self {
            Some(*number)
        } else {
            None
        }
    }

    /// With all its digits and no format.
    pub(crate) fn plain(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Number(number) => number::exact(*number),
            Self::Text(text) => text.to_string(),
            Self::Bool(is_true) => is_true.to_string().to_uppercase(),
            Self::Error(error) => error.code().to_owned(),
        }
    }

    /// Excel's order: numbers, text, booleans, errors.
    pub(crate) fn order(&self, other: &Self) -> Ordering {
        let rank = |value: &Self| match value {
            Self::Number(_) => 0,
            Self::Text(_) => 1,
            Self::Bool(is_true) => 2 + u8::from(*is_true),
            Self::Error(_) | Self::Empty => 4,
        };
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a.total_cmp(b),
            (Self::Text(a), Self::Text(b)) => a
                .chars()
                .flat_map(char::to_lowercase)
                .cmp(b.chars().flat_map(char::to_lowercase)),
            _ => rank(self).cmp(&rank(other)),
        }
    }
}

impl Default for Content {
    fn default() -> Self {
        Self::Constant(Scalar::Empty)
    }
}

impl From<Scalar> for Cell {
    fn from(value: Scalar) -> Self {
        Self {
            content: Content::Constant(value),
            format: Format::default(),
        }
    }
}

impl Cell {
    pub(crate) fn text(text: &str) -> Self {
        if text.is_empty() {
            Self::default()
        } else {
            Scalar::Text(text.into()).into()
        }
    }

    /// What typing this gives. As in Excel, `=` starts a formula and an apostrophe keeps the rest as text.
    pub(crate) fn from_typed(typed: &str) -> Self {
        match (typed.strip_prefix('\''), formula::from_typed(typed)) {
            (Some(text), _) => Self::text(text),
            (_, Some(formula)) => Self {
                content: Content::Formula(formula.into()),
                format: Format::default(),
            },
            _ => field::read(typed, DecimalMark::Point),
        }
    }

    /// The text that gives this cell when typed.
    pub(crate) fn typed(&self) -> String {
        match &self.content {
            Content::Formula(text) => text.to_string(),
            Content::Constant(Scalar::Text(text))
                if Self::from_typed(text).content != self.content =>
            {
                format!("'{text}")
            }
            Content::Constant(Scalar::Number(value)) if self.format.is_percent() => {
                number::Unit::Percent.typed(*value)
            }
            Content::Constant(value) => value.plain(),
        }
    }

    /// Takes the other's content, and its format too if that says something that this one does not.
    pub(crate) fn overwrite(&mut self, other: Self) {
        if self.format == Format::default()
            || other.format.is_percent() && !self.format.is_percent()
        {
            self.format = other.format;
        }
        self.content = other.content;
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.content == Content::default()
    }

    pub(crate) fn constant(&self) -> Option<&Scalar> {
        if let Content::Constant(value) = &self.content {
            Some(value)
        } else {
            None
        }
    }

    pub(crate) fn number(&self) -> Option<f64> {
        self.constant()?.number()
    }

    pub(crate) fn formula(&self) -> Option<&str> {
        if let Content::Formula(text) = &self.content {
            Some(text)
        } else {
            None
        }
    }

    /// The cell as it reads when copied from one place to another.
    pub(crate) fn copied(&self, from: Address, to: Address) -> Self {
        self.rewritten(|text| formula::copied(text, from, to))
            .unwrap_or_else(|| self.clone())
    }

    /// The cell with its formula changed, if it has one and `change` changes it.
    pub(crate) fn rewritten(&self, change: impl FnOnce(&str) -> Option<String>) -> Option<Self> {
        Some(Self {
            content: Content::Formula(change(self.formula()?)?.into()),
            format: self.format,
        })
    }
}
