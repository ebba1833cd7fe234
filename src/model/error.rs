use crate::progress::Cancelled;
use crate::text::{Message, msg};

/// Why inputs cannot be used, and what to do about it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct InputError {
    /// The input at fault, for the window to mark.
    pub input: Option<&'static str>,
    pub why: Message,
}

/// Why a computation gave no answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ComputeError {
    Refused(InputError),
    Cancelled,
}

impl ComputeError {
    pub(crate) fn into_message(self) -> Message {
        match self {
            Self::Refused(refusal) => refusal.why,
            Self::Cancelled => msg!("cancelled"),
        }
    }

    /// Sets a refusal, which is an outcome, apart from cancelling, which is none.
    pub(crate) fn split<T>(result: Result<T, Self>) -> Result<Result<T, InputError>, Cancelled> {
        match result {
            Ok(value) => Ok(Ok(value)),
            Err(Self::Refused(refusal)) => Ok(Err(refusal)),
            Err(Self::Cancelled) => Err(Cancelled),
        }
    }
}

impl From<InputError> for ComputeError {
    fn from(refusal: InputError) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Cancelled> for ComputeError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl From<Message> for ComputeError {
    fn from(why: Message) -> Self {
        Self::Refused(why.into())
    }
}

impl From<Message> for InputError {
    fn from(why: Message) -> Self {
        Self { input: None, why }
    }
}
