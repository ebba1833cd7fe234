//! The thread that owns the evaluator, so that no frame waits long for a computation.

mod curve;
mod detail;
mod handover;
mod job;
mod lanes;
mod mailbox;
mod outcomes;
mod pace;
mod question;
mod rules_outcome;
mod sheet_outcome;
mod worker;

#[cfg(test)]
mod tests;

pub(crate) use detail::Detail;
pub(crate) use handover::Handover;
pub(crate) use lanes::TileStatus;
pub(crate) use outcomes::{Outcomes, Swept};
pub(crate) use question::{BoardFocus, Focus, Question, RulesFocus, SheetFocus};
pub(crate) use rules_outcome::RulesOutcome;
pub(crate) use sheet_outcome::SheetOutcome;
pub(crate) use worker::{Latest, Worker};
