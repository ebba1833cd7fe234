//! The evaluator, through which the rest of the program asks for a session's values and outcomes.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::book::Book;
use super::precedents::{areas_read, uncomputed_behind, uncomputed_under};
use super::{PanelReading, Values};
use crate::formula::{Address, Area};
use crate::grid::Scalar;
use crate::model::{Answer, ComputeError, InputError, Inputs, OnPreview, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::{Id, Panel, Session};
use crate::text::{Message, msg};

/// An answer, or why the inputs have none.
pub(crate) type Outcome = Result<Arc<Answer>, InputError>;

/// Evaluates snapshots of a session, and repeats no work that an edit left untouched.
#[derive(Default)]
pub(crate) struct Evaluator {
    book: Book,
    /// For each panel, the questions about single outputs since its inputs last changed.
    last_single: HashMap<Id, Vec<Answered>>,
    /// The last question about more than that, of whichever panel.
    last_full: Option<Answered>,
}

/// A question that was put to a model, with its outcome.
struct Answered {
    inputs: Inputs,
    /// The outcome holds these, and they can change while the inputs' values stay the same.
    input_warnings: Vec<Message>,
    wanted: Wanted,
    outcome: Outcome,
}

impl Evaluator {
    /// With the session calculated, however long that takes.
    pub(crate) fn of(session: &Session) -> Self {
        Self::calculating(session, &Progress::default()).expect("nobody holds this progress")
    }

    pub(crate) fn calculating(session: &Session, progress: &Progress) -> Result<Self, Cancelled> {
        let mut evaluator = Self::default();
        evaluator.follow(session, progress)?;
        Ok(evaluator)
    }

    /// Moves on to this snapshot, and gives the number of formulas that had to run.
    pub(crate) fn follow(
        &mut self,
        session: &Session,
        progress: &Progress,
    ) -> Result<usize, Cancelled> {
        if !self.last_single.is_empty() {
            let panels: HashSet<Id> = session.panels.iter().map(|panel| panel.id).collect();
            self.last_single.retain(|id, _| panels.contains(id));
        }
        let formulas_run = self.book.follow(session, progress)?;
        self.book.update_margins(progress)?;
        Ok(formulas_run)
    }

    pub(crate) fn values(&self) -> &Values {
        self.book.values()
    }

    /// Why the cell shows an error, a stored value or ≈, if it does.
    pub(crate) fn explain(&mut self, sheet: Id, at: Address) -> Option<Message> {
        let place = self.book.place(sheet, at)?;
        self.book
            .explain_uncomputed(place)
            .or_else(|| self.book.explain(place))
            .or_else(|| self.book.explain_margin(place))
    }

    /// Whether the cell shows an error that it has not merely passed on.
    pub(crate) fn is_origin_of_error(&self, sheet: Id, at: Address) -> bool {
        let place = self.book.place(sheet, at);
        place.is_some_and(|place| self.book.is_origin_of_error(place))
    }

    /// The cells that a formula has spilled into, with its own, if it gives several values.
    pub(crate) fn spill_of(&self, sheet: Id, at: Address) -> Option<Area> {
        self.book.spill_of(self.book.place(sheet, at)?)
    }

    /// The cells that a formula fills: those of its spill, or just its own.
    pub(crate) fn filled_by(&self, sheet: Id, at: Address) -> Area {
        self.spill_of(sheet, at).unwrap_or(at.into())
    }

    /// The rows of values that a formula gives outside any cell.
    pub(crate) fn formula(&mut self, text: &str) -> Result<Vec<Vec<Scalar>>, Message> {
        self.book.run_formula(text)
    }

    /// How far the first value of a formula may be off, if it depends on an estimate. The formula
    /// must have been run.
    pub(crate) fn margin_of_formula(
        &mut self,
        text: &str,
        progress: &Progress,
    ) -> Result<Option<f64>, Cancelled> {
        self.book.margin_of_formula(text, progress)
    }

    /// The titles of the panel's inputs that depend on an estimate.
    pub(crate) fn estimated_inputs(&self, panel: &Panel) -> Vec<Message> {
        let is_estimated = |index: usize| {
            let place = self.book.input_place(panel.id, index);
            place.is_some_and(|place| self.book.margin(place).is_some())
        };
        let inputs = panel.model.inputs().iter().enumerate();
        let estimated = inputs.filter(|(index, _)| is_estimated(*index));
        estimated
            .map(|(_, input)| panel.model.input_title(input))
            .collect()
    }

    /// What the settings come to, for a panel of the snapshot that was last followed.
    pub(crate) fn read(&mut self, panel: &Panel) -> PanelReading {
        PanelReading::read(&mut self.book, panel)
    }

    /// The panel's outcome. Its model runs only if no remembered outcome will do.
    pub(crate) fn answer(
        &mut self,
        panel: &Panel,
        wanted: &Wanted,
        progress: &Progress,
    ) -> Result<Outcome, Cancelled> {
        self.answer_with_previews(panel, wanted, progress, None)
    }

    pub(crate) fn answer_with_previews(
        &mut self,
        panel: &Panel,
        wanted: &Wanted,
        progress: &Progress,
        on_preview: Option<OnPreview<'_>>,
    ) -> Result<Outcome, Cancelled> {
        let inputs = match self.read(panel).inputs {
            Ok(inputs) => inputs,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let input_warnings = self.input_warnings(panel);
        let singles = self.last_single.get(&panel.id).into_iter().flatten();
        for answered in singles.chain(&self.last_full) {
            if answered.covers(&inputs, wanted) && answered.input_warnings == input_warnings {
                return Ok(answered.outcome.clone());
            }
        }

        let answer = inputs.answer_with_previews(wanted, progress, on_preview);
        let answer = answer.map(|answer| self.marked(panel, answer));
        let outcome = ComputeError::unless_cancelled(answer)?.map(Arc::new);
        let answered = Answered {
            inputs,
            input_warnings,
            wanted: wanted.clone(),
            outcome: outcome.clone(),
        };
        if wanted.only_output().is_some() {
            let singles = self.last_single.entry(panel.id).or_default();
            singles.retain(|earlier| {
                earlier.inputs == answered.inputs
                    && earlier.input_warnings == answered.input_warnings
            });
            singles.push(answered);
        } else {
            self.last_full = Some(answered);
        }
        Ok(outcome)
    }

    /// The panel's answer, marked if an input comes from an estimate or from a stored value.
    pub(super) fn marked(&mut self, panel: &Panel, mut answer: Answer) -> Answer {
        answer.warnings.extend(self.input_warnings(panel));
        if !self.estimated_inputs(panel).is_empty() {
            let results = panel.model.results().iter();
            answer
                .estimates
                .extend(results.map(|result| result.name.clone()));
        }
        answer
    }

    /// Says which of the panel's inputs come from a stored value or from an estimate, and which a
    /// picked unit lacks.
    pub(crate) fn input_warnings(&mut self, panel: &Panel) -> Vec<Message> {
        let mut warnings = panel.unit_warnings();
        warnings.extend(self.stored_values_warning(panel));
        let estimated = self.estimated_inputs(panel);
        if !estimated.is_empty() {
            warnings.push(msg!("inputs-estimated", inputs = Message::list(estimated)));
        }
        warnings
    }

    /// Says which cells behind these formulas only hold a workbook's stored value, if any do.
    pub(crate) fn stored_values_behind(&self, formulas: &[&str]) -> Option<Message> {
        if !self.book.has_uncomputed {
            return None;
        }
        let session = self.book.session();
        let read = formulas
            .iter()
            .flat_map(|formula| areas_read(session, formula, None));
        let cells = uncomputed_under(session, read.collect());
        let list = Message::list(cells.iter().map(|cell| cell.to_string().into()));
        (!cells.is_empty()).then(|| msg!("values-uncomputed", cells = list))
    }

    fn stored_values_warning(&mut self, panel: &Panel) -> Option<Message> {
        let book = &mut self.book;
        if !book.has_uncomputed {
            return None;
        }
        if !book.uncomputed_behind.contains_key(&panel.id) {
            let cells = uncomputed_behind(book.session(), panel);
            book.uncomputed_behind.insert(panel.id, cells);
        }
        let cells = &book.uncomputed_behind[&panel.id];
        let list = Message::list(cells.iter().map(|cell| cell.to_string().into()));
        (!cells.is_empty()).then(|| msg!("inputs-uncomputed", cells = list))
    }
}

impl Answered {
    /// Whether its outcome also serves this question.
    fn covers(&self, inputs: &Inputs, wanted: &Wanted) -> bool {
        self.inputs == *inputs && (self.wanted == *wanted || self.happens_to_hold(wanted))
    }

    fn happens_to_hold(&self, wanted: &Wanted) -> bool {
        match (wanted, &self.outcome) {
            // A result that is estimated beside others may be exact on its own.
            (Wanted::One(result), Ok(answer)) => {
                !answer.is_estimated() && answer.datum(result).is_some()
            }
            _ => false,
        }
    }
}
