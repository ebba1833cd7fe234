//! The value of an input, and how it passes to and from a cell.

use std::sync::Arc;

use super::InputTable;
use crate::grid::Scalar;
use crate::text::number;

/// The value of an input. A choice, dice and the name of a row are all text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Unset,
    Number(f64),
    Switch(bool),
    Text(Arc<str>),
    Table(Arc<InputTable>),
}

impl Value {
    pub(crate) fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    /// As a user would type it.
    pub(crate) fn typed(&self) -> String {
        match self {
            Self::Unset | Self::Table(_) => String::new(),
            Self::Number(number) => number::exact(*number),
            Self::Switch(is_on) => is_on.to_string(),
            Self::Text(text) => text.to_string(),
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        match self {
            Self::Unset => true,
            Self::Text(text) => text.is_empty(),
            _ => false,
        }
    }

    pub(crate) fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }
}

impl From<&Scalar> for Value {
    fn from(cell: &Scalar) -> Self {
        match cell {
            Scalar::Empty => Self::Unset,
            Scalar::Number(number) => Self::Number(*number),
            Scalar::Bool(is_on) => Self::Switch(*is_on),
            Scalar::Text(text) => Self::Text(text.clone()),
            Scalar::Error(error) => Self::text(error.code()),
        }
    }
}

impl From<&Value> for Scalar {
    fn from(value: &Value) -> Self {
        match value {
            Value::Unset | Value::Table(_) => Self::Empty,
            Value::Number(number) => Self::Number(*number),
            Value::Switch(is_on) => Self::Bool(*is_on),
            Value::Text(text) => Self::Text(text.clone()),
        }
    }
}
