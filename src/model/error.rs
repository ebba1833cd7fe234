//! Why a model gives no answer.

use std::ops::Range;

use crate::progress::Cancelled;
use crate::text::Message;

/// Why inputs cannot be used, and what to do about it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct InputError {
    /// The name of the input to blame, for the window to mark.
    pub input: Option<String>,
    pub message: Message,
    /// Where the model's own text is to blame.
    pub mark: Option<Box<Mark>>,
}

/// A mistake in the text of a model, for an editor to show in its place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    /// In bytes.
    pub span: Range<usize>,
    /// The cause, and then the remedy.
    pub problem: Message,
}

/// Why a computation gave no answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ComputeError {
    Input(InputError),
    Cancelled,
}

impl ComputeError {
    pub(crate) fn into_message(self) -> Message {
        match self {
            Self::Input(error) => error.message,
            Self::Cancelled => Cancelled.into(),
        }
    }

    /// Lifts cancelling out of a result, so that `?` passes it on. What is left is an outcome to
    /// keep and show: the answer, or what is wrong with the inputs.
    pub(crate) fn unless_cancelled<T>(
        result: Result<T, Self>,
    ) -> Result<Result<T, InputError>, Cancelled> {
        match result {
            Ok(value) => Ok(Ok(value)),
            Err(Self::Input(error)) => Ok(Err(error)),
            Err(Self::Cancelled) => Err(Cancelled),
        }
    }
}

impl From<InputError> for ComputeError {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<Cancelled> for ComputeError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<Message> for ComputeError {
    fn from(message: Message) -> Self {
        Self::Input(message.into())
    }
}

impl From<Message> for InputError {
    fn from(message: Message) -> Self {
        Self {
            input: None,
            mark: None,
            message,
        }
    }
}
