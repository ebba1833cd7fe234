//! A cell as the user made it: a constant or a formula, a style, and any comment.

use std::sync::Arc;

use super::{Format, Scalar, SharedStyle, field};
use crate::formula::{self, Address};
use crate::text::number::Unit;
use crate::text::parse::DecimalMark;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cell {
    pub content: Content,
    pub style: SharedStyle,
    pub comment: Option<Arc<String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    Constant(Scalar),
    /// The user's own text, from its `=` on.
    Formula(Arc<str>),
    Uncomputed(Arc<Uncomputed>),
}

/// A workbook's formula that we cannot compute. The value that the workbook stored stands in.
#[derive(Debug, PartialEq)]
pub(crate) struct Uncomputed {
    pub formula: Arc<str>,
    pub stored: Scalar,
}

impl Default for Content {
    fn default() -> Self {
        Self::Constant(Scalar::Empty)
    }
}

impl Content {
    pub(crate) fn uncomputed(formula: &str, stored: Scalar) -> Self {
        let formula = formula.into();
        Self::Uncomputed(Uncomputed { formula, stored }.into())
    }
}

impl From<Content> for Cell {
    fn from(content: Content) -> Self {
        Self {
            content,
            ..Self::default()
        }
    }
}

impl From<Scalar> for Cell {
    fn from(value: Scalar) -> Self {
        Content::Constant(value).into()
    }
}

impl Cell {
    /// A cell that holds this as text, whatever it looks like. Empty text gives an empty cell.
    pub(crate) fn text(text: &str) -> Self {
        if text.is_empty() {
            Self::default()
        } else {
            Scalar::Text(text.into()).into()
        }
    }

    /// What typing this gives.
    /// As in Excel, `=` starts a formula and an apostrophe keeps the rest as text.
    pub(crate) fn from_typed(typed: &str) -> Self {
        if let Some(text) = typed.strip_prefix('\'') {
            return Self::text(text);
        }
        if let Some(formula) = formula::from_typed(typed) {
            return Content::Formula(formula.into()).into();
        }
        field::read(typed, DecimalMark::Point)
    }

    /// The text that gives this cell when typed.
    pub(crate) fn typed(&self) -> String {
        let Some(value) = self.constant() else {
            return self.formula().unwrap_or_default().to_owned();
        };
        match value {
            Scalar::Text(text) if Self::from_typed(text).content != self.content => {
                format!("'{text}")
            }
            Scalar::Number(number) if self.format().is_percent() => Unit::Percent.typed(*number),
            _ => value.plain(),
        }
    }

    /// Takes the other's content.
    /// It takes its format too if this cell has none, or if only the other is a percentage.
    pub(crate) fn overwrite(&mut self, other: Self) {
        let is_unformatted = *self.format() == Format::General;
        let becomes_percent = other.format().is_percent() && !self.format().is_percent();
        if is_unformatted || becomes_percent {
            self.style = self.style.with_format(other.format());
        }
        self.content = other.content;
    }

    pub(crate) fn format(&self) -> &Format {
        &self.style.format
    }

    pub(crate) fn with_format(mut self, format: &Format) -> Self {
        self.style = self.style.with_format(format);
        self
    }

    /// Whether it has no content. It may still have a style.
    pub(crate) fn is_empty(&self) -> bool {
        self.content == Content::default()
    }

    pub(crate) fn constant(&self) -> Option<&Scalar> {
        match &self.content {
            Content::Constant(value) => Some(value),
            Content::Formula(_) | Content::Uncomputed(_) => None,
        }
    }

    pub(crate) fn number(&self) -> Option<f64> {
        self.constant()?.number()
    }

    /// Its text, if it is a constant one.
    pub(crate) fn words(&self) -> Option<&str> {
        match self.constant()? {
            Scalar::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn formula(&self) -> Option<&str> {
        match &self.content {
            Content::Formula(text) => Some(text),
            Content::Uncomputed(uncomputed) => Some(&uncomputed.formula),
            Content::Constant(_) => None,
        }
    }

    /// The value that stands in for a formula which we cannot compute.
    pub(crate) fn stored_value(&self) -> Option<&Scalar> {
        match &self.content {
            Content::Uncomputed(uncomputed) => Some(&uncomputed.stored),
            Content::Constant(_) | Content::Formula(_) => None,
        }
    }

    /// The cell as it reads when copied from one place to another.
    pub(crate) fn copied(&self, from: Address, to: Address) -> Self {
        let mut copy = self.clone();
        // A stored value holds only where it was stored, so the copy has to be computed.
        if let Some(text) = self.formula().filter(|_| from != to) {
            let moved = formula::copied(text, from, to);
            copy.content = Content::Formula(moved.as_deref().unwrap_or(text).into());
        }
        copy
    }

    /// The cell with its formula changed, if it has one and `change` changes it.
    pub(crate) fn rewritten(&self, change: impl FnOnce(&str) -> Option<String>) -> Option<Self> {
        let changed = change(self.formula()?)?;
        let content = match self.stored_value() {
            Some(stored) => Content::uncomputed(&changed, stored.clone()),
            None => Content::Formula(changed.into()),
        };
        Some(Self {
            content,
            ..self.clone()
        })
    }
}
