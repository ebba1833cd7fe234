//! A cell as the user made it: a constant or a formula, and a format.

use std::sync::Arc;

use super::{Format, Scalar, field};
use crate::formula::{self, Address};
use crate::text::number::Unit;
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
            return Self {
                content: Content::Formula(formula.into()),
                format: Format::default(),
            };
        }
        field::read(typed, DecimalMark::Point)
    }

    /// The text that gives this cell when typed.
    pub(crate) fn typed(&self) -> String {
        let value = match &self.content {
            Content::Formula(text) => return text.to_string(),
            Content::Constant(value) => value,
        };
        match value {
            Scalar::Text(text) if Self::from_typed(text).content != self.content => {
                format!("'{text}")
            }
            Scalar::Number(number) if self.format.is_percent() => Unit::Percent.typed(*number),
            _ => value.plain(),
        }
    }

    /// Takes the other's content.
    /// It takes its format too if this cell has none, or if only the other is a percentage.
    pub(crate) fn overwrite(&mut self, other: Self) {
        let is_unformatted = self.format == Format::default();
        let becomes_percent = other.format.is_percent() && !self.format.is_percent();
        if is_unformatted || becomes_percent {
            self.format = other.format;
        }
        self.content = other.content;
    }

    /// Whether it has no content. It may still have a format.
    pub(crate) fn is_empty(&self) -> bool {
        self.content == Content::default()
    }

    pub(crate) fn constant(&self) -> Option<&Scalar> {
        match &self.content {
            Content::Constant(value) => Some(value),
            Content::Formula(_) => None,
        }
    }

    pub(crate) fn number(&self) -> Option<f64> {
        self.constant()?.number()
    }

    pub(crate) fn formula(&self) -> Option<&str> {
        match &self.content {
            Content::Formula(text) => Some(text),
            Content::Constant(_) => None,
        }
    }

    /// The cell as it reads when copied from one place to another.
    pub(crate) fn copied(&self, from: Address, to: Address) -> Self {
        self.rewritten(|text| formula::copied(text, from, to))
            .unwrap_or_else(|| self.clone())
    }

    /// The cell with its formula changed, if it has one and `change` changes it.
    pub(crate) fn rewritten(&self, change: impl FnOnce(&str) -> Option<String>) -> Option<Self> {
        let changed = change(self.formula()?)?;
        Some(Self {
            content: Content::Formula(changed.into()),
            format: self.format,
        })
    }
}
