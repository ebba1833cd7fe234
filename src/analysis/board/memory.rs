//! What a tile keeps from one run to the next, so that its baseline is worked out only once.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::analysis::Sweep;
use crate::evaluate::Outcome;
use crate::model::{ComputeError, Inputs, OnPreview, Wanted};
use crate::progress::{Cancelled, Progress};

#[derive(Default)]
pub(crate) struct Memory {
    /// The one that was used last is at the back.
    answered: VecDeque<Answered>,
    pub(super) sweep: Option<Sweep>,
    pub(super) earlier_sweep: Option<Sweep>,
}

struct Answered {
    inputs: Inputs,
    wanted: Wanted,
    outcome: Outcome,
}

impl Memory {
    /// The model runs only if this question is not remembered.
    pub(super) fn answer(
        &mut self,
        inputs: &Inputs,
        wanted: Wanted,
        progress: &Progress,
        on_preview: Option<OnPreview<'_>>,
    ) -> Result<Outcome, Cancelled> {
        let is_the_same = |known: &Answered| known.wanted == wanted && known.inputs == *inputs;
        let position = self.answered.iter().position(is_the_same);
        let answered = match position.and_then(|position| self.answered.remove(position)) {
            Some(answered) => answered,
            None => {
                let answer = inputs.answer_with_previews(&wanted, progress, on_preview);
                Answered {
                    outcome: ComputeError::unless_cancelled(answer)?.map(Arc::new),
                    inputs: inputs.clone(),
                    wanted,
                }
            }
        };
        let outcome = answered.outcome.clone();
        self.answered.push_back(answered);
        Ok(outcome)
    }

    /// Forgets all answers but so many that were used last.
    pub(super) fn keep_last(&mut self, count: usize) {
        let surplus = self.answered.len().saturating_sub(count);
        self.answered.drain(..surplus);
    }
}
