//! The thread that owns the evaluator, so that no frame waits long for a computation.

mod job;
mod mailbox;
mod outcomes;
mod question;
mod sheet_outcome;
mod worker;

#[cfg(test)]
mod tests;

pub(crate) use outcomes::{Outcomes, Swept};
pub(crate) use question::{Focus, Question, SheetFocus};
pub(crate) use sheet_outcome::SheetOutcome;
pub(crate) use worker::{Latest, Worker};
