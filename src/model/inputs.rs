use std::sync::Arc;

use super::{InputError, Model};
use crate::grid::Scalar;
use crate::text::{Message, msg, number};

/// The value of an input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Unset,
    Number(f64),
    Switch(bool),
    Text(Arc<str>),
    Table(Arc<super::InputTable>),
}

impl Value {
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
        *self == Self::Unset || matches!(self, Self::Text(text) if text.is_empty())
    }

    pub(crate) fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self {
            Some(*number)
        } else {
            None
        }
    }
}

/// A value for each input of a model, each within its own limits.
///
/// The getters are for the model itself, which knows the names and kinds that it declared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inputs {
    pub model: &'static Model,
    values: Vec<Value>,
}

impl Inputs {
    pub(crate) fn defaults(model: &'static Model) -> Self {
        Self {
            model,
            values: model.inputs.iter().map(|input| input.default()).collect(),
        }
    }

    /// In the order of the model's inputs.
    pub(crate) fn values(&self) -> &[Value] {
        &self.values
    }

    pub(crate) fn set(&mut self, index: usize, value: Value) -> Result<(), InputError> {
        let input = &self.model.inputs[index];
        self.values[index] = input
            .accept(value)
            .map_err(|cause| self.refuse(input.name, cause))?;
        Ok(())
    }

    /// Takes a value that this input, or one just like it, has accepted before.
    pub(crate) fn set_accepted(&mut self, index: usize, value: &Value) {
        self.values[index].clone_from(value);
    }

    /// A refusal that names the input, then gives the cause and the remedy.
    pub(crate) fn refuse(&self, name: &'static str, cause: Message) -> InputError {
        let title = self.model.input_title(&self.model.inputs[self.index(name)]);
        InputError {
            input: Some(name),
            why: msg!("input-refused", title = title, name = name, cause = cause),
        }
    }

    pub(super) fn index(&self, name: &str) -> usize {
        self.model
            .inputs
            .iter()
            .position(|input| input.name == name)
            .expect("a model asks only for what it declares")
    }

    pub(crate) fn get(&self, name: &str) -> &Value {
        &self.values[self.index(name)]
    }

    pub(crate) fn number(&self, name: &str) -> f64 {
        self.get(name)
            .number()
            .expect("the input is a number with a default")
    }

    pub(crate) fn whole(&self, name: &str) -> u64 {
        self.number(name) as u64
    }

    pub(crate) fn switch(&self, name: &str) -> bool {
        *self.get(name) == Value::Switch(true)
    }

    pub(crate) fn text(&self, name: &str) -> &str {
        if let Value::Text(text) = self.get(name) {
            text
        } else {
            ""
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
            Scalar::Error(error) => Self::Text(error.code().into()),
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
