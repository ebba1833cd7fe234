//! A value for each input of a model: the question that the model answers.

use super::{Input, InputError, InputKind, Model, Value};
use crate::text::{Message, msg};

/// A model with a value for each of its inputs, each within its own limits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inputs {
    pub model: Model,
    values: Vec<Value>,
}

/// Setting them.
impl Inputs {
    pub(crate) fn defaults(model: &Model) -> Self {
        Self {
            model: model.clone(),
            values: model.inputs().iter().map(Input::default).collect(),
        }
    }

    /// In the order of the model's inputs.
    pub(crate) fn values(&self) -> &[Value] {
        &self.values
    }

    pub(crate) fn set(&mut self, index: usize, value: Value) -> Result<(), InputError> {
        let input = &self.model.inputs()[index];
        let accepted = input
            .accept(value)
            .map_err(|cause| self.refuse(&input.name, cause))?;
        self.values[index] = accepted;
        Ok(())
    }

    /// Takes a value unchecked, because this input or one just like it has accepted it before.
    pub(crate) fn set_accepted(&mut self, index: usize, value: &Value) {
        self.values[index].clone_from(value);
    }

    /// Takes all the values of other inputs of the same model.
    ///
    /// Unlike a clone it leaves the model's reference count alone, which threads would fight over.
    pub(crate) fn copy_values_from(&mut self, other: &Self) {
        self.values.clone_from(&other.values);
    }

    /// An error that names the input, and then gives the cause and the remedy.
    pub(crate) fn refuse(&self, name: &str, cause: Message) -> InputError {
        let title = match self.find(name) {
            Some((input, _)) => self.model.input_title(input),
            None => name.into(),
        };
        InputError {
            input: Some(name.to_owned()),
            mark: None,
            message: if title == name.into() {
                msg!("labelled", label = title, text = cause)
            } else {
                msg!("input-refused", title = title, name = name, cause = cause)
            },
        }
    }
}

/// Reading them, as the model does. To ask for an input that the model does not declare, or to
/// ask for one as another kind, is an error: a made-up value would give a wrong answer in silence.
impl Inputs {
    pub(crate) fn number(&self, name: &str) -> Result<f64, InputError> {
        self.optional_number(name)?
            .ok_or_else(|| self.misread(name))
    }

    /// A number that has no default; `None` where it is left blank.
    pub(crate) fn optional_number(&self, name: &str) -> Result<Option<f64>, InputError> {
        match self.find(name) {
            Some((input, value)) if input.as_number().is_some() => Ok(value.number()),
            _ => Err(self.misread(name)),
        }
    }

    /// A number that is declared as whole and never negative.
    pub(crate) fn whole(&self, name: &str) -> Result<u64, InputError> {
        let is_count = |input: &Input| {
            input
                .as_number()
                .is_some_and(|number| number.is_whole && number.least >= 0.0)
        };
        match self.find(name) {
            Some((input, Value::Number(number))) if is_count(input) => Ok(*number as u64),
            _ => Err(self.misread(name)),
        }
    }

    pub(crate) fn switch(&self, name: &str) -> Result<bool, InputError> {
        match self.find(name) {
            Some((_, Value::Switch(is_on))) => Ok(*is_on),
            _ => Err(self.misread(name)),
        }
    }

    /// The name of a choice, or dice that have a default.
    pub(crate) fn text(&self, name: &str) -> Result<&str, InputError> {
        self.optional_text(name)?.ok_or_else(|| self.misread(name))
    }

    /// Text, dice or the name of a row; `None` where it is left blank.
    pub(crate) fn optional_text(&self, name: &str) -> Result<Option<&str>, InputError> {
        let may_be_blank = |input: &Input| {
            matches!(
                input.kind,
                InputKind::Text | InputKind::Dice { .. } | InputKind::RowOf { .. }
            )
        };
        match self.find(name) {
            Some((_, Value::Text(text))) => Ok(Some(text)),
            Some((input, Value::Unset)) if may_be_blank(input) => Ok(None),
            _ => Err(self.misread(name)),
        }
    }

    pub(super) fn find(&self, name: &str) -> Option<(&Input, &Value)> {
        let mut inputs = self.model.inputs().iter().zip(&self.values);
        inputs.find(|(input, _)| input.name == name)
    }

    /// The error of a model that asks for something other than it declares.
    #[cold]
    pub(super) fn misread(&self, name: &str) -> InputError {
        msg!(
            "model-not-as-declared",
            model = self.model.name(),
            name = name
        )
        .into()
    }
}
