//! What the window asks of the worker.

use super::Shell;
use crate::analysis::live::Question;
use crate::evaluate::{Evaluator, Values};
use crate::progress::{Cancelled, Progress};
use crate::session::Session;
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
            board: view.board_focus(),
            sheet: sheet::focus(view),
            rules: view.rules_focus(),
            session,
        };
        self.worker.ask(question, is_dragging);
    }

    pub(in crate::ui) fn wait_until_idle(&self) {
        self.worker.wait_until_idle();
    }

    /// The session as it is now, for a file. That must not get the stale values that a frame may
    /// show.
    pub(super) fn snapshot(&mut self) -> Snapshot {
        let is_dragging = false;
        self.ask_worker(is_dragging);
        let session = self.workspace.session().clone();
        let outcomes = self.worker.outcomes().outcomes;
        let known = (outcomes.values_of == session).then(|| outcomes.values.clone());
        Snapshot { session, known }
    }
}

pub(super) struct Snapshot {
    pub session: Session,
    /// Its values, if the worker had them.
    known: Option<Values>,
}

impl Snapshot {
    /// This may take long, so it is for a background task.
    pub(super) fn values(&self, progress: &Progress) -> Result<Values, Cancelled> {
        match &self.known {
            Some(values) => Ok(values.clone()),
            None => Ok(Evaluator::calculating(&self.session, progress)?
                .values()
                .clone()),
        }
    }
}
