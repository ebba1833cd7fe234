//! From a session to its outcomes.

mod evaluator;

pub(crate) use evaluator::{Evaluator, Outcome, Reading};

use crate::models::{Answer, Stop, Wanted};
use crate::odds::Watch;
use crate::session::Session;
use crate::text::Message;

/// Each panel's name, with its answer or why it has none.
///
/// ```
/// let text = r#"(version: 1, panels: [(name: "Even", model: "duel", inputs: {"attack": 2, "defense": 2})])"#;
/// for (name, answer) in oddsmith::evaluate(&oddsmith::Session::from_ron(text)?) {
///     assert_eq!((name.as_str(), answer?.result("win")), ("Even", Some(0.5)));
/// }
/// # Ok::<(), oddsmith::Message>(())
/// ```
pub fn evaluate(session: &Session) -> Vec<(String, Result<Answer, Message>)> {
    let evaluator = Evaluator::default();
    let answer = |panel| evaluator.read(panel).inputs?.answer(Wanted::Data, &Watch::default());
    session.panels.iter().map(|panel| (panel.name.clone(), answer(panel).map_err(Stop::into_message))).collect()
}
