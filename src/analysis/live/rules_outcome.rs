//! What the worker finds out about the rules that are open in the editor.

use std::sync::Arc;

use super::RulesFocus;
use crate::evaluate::Values;
use crate::grid::Scalar;
use crate::model::Inputs;
use crate::progress::{Cancelled, Progress};
use crate::rules::Rules;
use crate::rules::trace::{LineCounts, OneRun};
use crate::session::{Session, Use};
use crate::text::Message;

/// The lines are counted from a few runs before the panel is answered, and from more after it.
const STEPS_OF_FIRST_COUNT: u64 = 500_000;
const STEPS_OF_FULL_COUNT: u64 = 30_000_000;

#[derive(Clone)]
pub(crate) struct RulesOutcome {
    /// The version that the rest belongs to. It has no mistake in its text.
    pub rules: Rules,
    pub counts: Option<Arc<LineCounts>>,
    pub run: Option<Arc<OneRun>>,
    /// The places of the formulas that use the rules, and fail.
    pub broken_uses: Vec<Message>,
    inputs: Inputs,
    run_number: Option<u64>,
    is_fully_counted: bool,
}

impl RulesOutcome {
    /// Takes over what still holds of `earlier`.
    pub(super) fn new(
        rules: &Rules,
        inputs: Inputs,
        focus: RulesFocus,
        earlier: Option<Self>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut outcome = match earlier.filter(|earlier| earlier.inputs == inputs) {
            Some(earlier) => earlier,
            None => Self {
                rules: rules.clone(),
                counts: LineCounts::of(rules, &inputs, STEPS_OF_FIRST_COUNT, progress)?
                    .map(Arc::new),
                run: None,
                broken_uses: Vec::new(),
                inputs,
                run_number: None,
                is_fully_counted: false,
            },
        };
        if outcome.run_number != focus.run {
            outcome.run = match focus.run {
                Some(run) => OneRun::play(rules, &outcome.inputs, run, progress)?.map(Arc::new),
                None => None,
            };
            outcome.run_number = focus.run;
        }
        Ok(outcome)
    }

    pub(super) fn find_broken_uses(&mut self, session: &Session, values: &Values) {
        let shows_error = |found: &Use| {
            let Some((sheet, at)) = found.cell else {
                return false;
            };
            let value = session.sheet(sheet).map(|sheet| values.of(sheet).get(at));
            matches!(value, Some(Scalar::Error(_)))
        };
        let uses = session.uses_of(&self.rules).into_iter();
        let broken = uses.filter(|found| found.is_broken || shows_error(found));
        self.broken_uses = broken.map(|found| found.place).collect();
    }

    pub(super) fn count_fully(&mut self, progress: &Progress) -> Result<(), Cancelled> {
        if !self.is_fully_counted {
            let counts = LineCounts::of(&self.rules, &self.inputs, STEPS_OF_FULL_COUNT, progress)?;
            self.counts = counts.map(Arc::new);
            self.is_fully_counted = true;
        }
        Ok(())
    }
}
