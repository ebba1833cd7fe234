//! From a session to its outcomes. The only place that runs the formula engine.

mod arithmetic;
mod book;
mod compile;
mod evaluator;
mod explain;
mod function_names;
mod functions;
mod literal;
mod ranges;
mod sheet_chart;
mod values;

#[cfg(test)]
mod tests;

pub(crate) use evaluator::{Evaluator, Outcome, PanelInputs};
pub(crate) use function_names::{calls_model, function_names, model_function};
pub(crate) use values::{SheetValues, Values};

use crate::model::{Answer, ComputeError, Wanted};
use crate::progress::Progress;
use crate::session::Session;
use crate::text::Message;

/// Each panel's name, with its answer or why it has none.
///
/// ```
/// let session = oddsmith::Session::from_ron(r#"(
///     version: 1,
///     panels: [(name: "Even", model: "duel", inputs: {"attack": "=Units!A1 / 2", "defense": 2})],
///     sheets: [(name: "Units", rows: [[4]])],
/// )"#)?;
/// for (name, answer) in oddsmith::evaluate(&session) {
///     assert_eq!((name.as_str(), answer?.result("win")), ("Even", Some(0.5)));
/// }
/// # Ok::<(), oddsmith::Message>(())
/// ```
pub fn evaluate(session: &Session) -> Vec<(String, Result<Answer, Message>)> {
    let mut evaluator = Evaluator::of(session);
    let mut answer = |panel| {
        evaluator
            .read(panel)
            .inputs?
            .answer(&Wanted::Data, &Progress::default())
    };
    session
        .panels
        .iter()
        .map(|panel| {
            (
                panel.name.clone(),
                answer(panel).map_err(ComputeError::into_message),
            )
        })
        .collect()
}
