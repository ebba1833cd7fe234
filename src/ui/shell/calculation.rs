//! What the window asks of the worker.

use super::Shell;
use crate::analysis::live::Question;
use crate::evaluate::{Evaluator, Values};
use crate::ui::sheet;

impl Shell {
    /// Asks for the outcomes of the session and the view as they are now.
    pub(super) fn ask_worker(&mut self, is_dragging: bool) {
        let session = self.workspace.session().clone();
        let view = &mut self.workspace.view;
        view.keep_within(&session);
        let question = Question {
            focus: view.focus(&session),
            baseline: session
                .baseline
                .as_ref()
                .map(|baseline| baseline.session.clone()),
            sheet: sheet::focus(view),
            rules: view.rules_focus(),
            session,
        };
        self.worker.ask(question, is_dragging);
    }

    pub(in crate::ui) fn wait_until_idle(&self) {
        self.worker.wait_until_idle();
    }

    /// The values of the session as it is now. A file must not get the stale ones that a frame may
    /// show.
    pub(super) fn settled_values(&mut self) -> Values {
        let is_dragging = false;
        self.ask_worker(is_dragging);
        let outcomes = self.worker.outcomes().outcomes;
        if outcomes.values_of == *self.workspace.session() {
            outcomes.values.clone()
        } else {
            Evaluator::of(self.workspace.session()).values().clone()
        }
    }
}
