use std::collections::HashMap;
use std::sync::Arc;

use super::{SheetFocus, SheetOutcome};
use crate::analysis::targets::{self, Verdict};
use crate::analysis::{self, Metric, Study, Sweep, Variable, compare};
use crate::chart::{Chart, Datum, Table};
use crate::evaluate::{Evaluator, Outcome, PanelInputs, Values};
use crate::model::SliderRange;
use crate::model::{Answer, ViewPart, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::{Id, Panel, Session, Target};
use crate::text::{Message, msg};

/// What the window wants to know.
#[derive(Clone, PartialEq)]
pub(crate) struct Question {
    pub session: Session,
    pub baseline: Option<Session>,
    pub focus: Option<Focus>,
    pub sheet: Option<SheetFocus>,
}

/// How far the answer to a question has come.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Sheets,
    Panel,
}

/// The panel in view, which alone needs more than its headline.
#[derive(Clone, PartialEq)]
pub(crate) struct Focus {
    pub panel: Id,
    pub tab: String,
    /// What the curve or the map runs over, and what it shows.
    pub variables: Vec<Variable>,
    pub metric: Metric,
    /// Of the slider being dragged, which is the first variable's.
    pub drag_range: Option<SliderRange>,
    pub ranks_inputs: bool,
    /// Another panel of the same model, to draw over this one.
    pub overlaid: Option<Id>,
}

/// What the worker knows so far. Parts may belong to an earlier question.
#[derive(Clone, Default)]
pub(crate) struct Outcomes {
    /// The snapshots that `values`, `detail`, and the headlines and verdicts belong to.
    pub values_of: Session,
    pub detail_of: Session,
    pub summary_of: Session,
    pub values: Values,
    pub sheet: Option<Arc<SheetOutcome>>,
    pub readings: HashMap<Id, Arc<PanelInputs>>,
    pub detail: Option<Detail>,
    pub headlines: HashMap<Id, Result<Datum, Message>>,
    verdicts: Vec<Verdict>,
    pub swept: Option<Arc<Swept>>,
    /// Why the work ended early, so that some of this may be out of date.
    pub stopped: Option<Message>,
}

impl Outcomes {
    pub(crate) fn verdict(&self, target: &Target) -> Option<&Verdict> {
        self.verdicts.get(
            self.summary_of
                .targets
                .iter()
                .position(|judged| judged == target)?,
        )
    }
}

#[derive(Clone)]
pub(crate) struct Detail {
    pub panel: Id,
    pub tab: String,
    pub outcome: Outcome,
    /// The baseline or the other panel that is drawn over it, and its name.
    pub other: Option<(Message, Arc<Answer>)>,
}

pub(crate) struct Swept {
    pub panel: Id,
    pub variables: Vec<Variable>,
    pub axes: Vec<Vec<f64>>,
    pub chart: Chart,
    pub is_flat: bool,
    pub influence: Option<Table>,
}

/// What the worker keeps from one question to the next.
#[derive(Default)]
pub(super) struct Job {
    evaluator: Evaluator,
    baseline: Evaluator,
    sweep: Option<Sweep>,
    outcomes: Outcomes,
}

impl Job {
    /// Publishes what the user is looking at first, and the rest as it comes.
    pub(super) fn answer(
        &mut self,
        question: &Question,
        progress: &Progress,
        publish: &dyn Fn(&Outcomes, Stage),
    ) -> Result<(), Cancelled> {
        let Question {
            session,
            baseline,
            focus,
            sheet,
        } = question;
        self.evaluator.follow(session, progress)?;
        if let Some(baseline) = baseline {
            self.baseline.follow(baseline, progress)?;
        }
        (self.outcomes.values, self.outcomes.values_of) =
            (self.evaluator.values().clone(), session.clone());
        self.outcomes.readings = session
            .panels
            .iter()
            .map(|panel| (panel.id, self.evaluator.read(panel).into()))
            .collect();
        let (earlier, old) = (
            self.outcomes.sheet.take(),
            baseline
                .as_ref()
                .map(|baseline| (baseline, self.baseline.values())),
        );
        self.outcomes.sheet = sheet
            .as_ref()
            .and_then(|focus| {
                SheetOutcome::new(&mut self.evaluator, session, focus, earlier.as_deref(), old)
            })
            .map(Arc::new);
        publish(&self.outcomes, Stage::Sheets);

        let focused = focus
            .as_ref()
            .and_then(|focus| Some((focus, session.panel(focus.panel)?)));
        if let Some((focus, panel)) = focused {
            self.outcomes.detail = Some(self.detail(question, focus, panel, progress)?);
            self.headline(panel, progress)?;
        }
        self.outcomes.detail_of = session.clone();
        publish(&self.outcomes, Stage::Panel);

        session
            .panels
            .iter()
            .try_for_each(|panel| self.headline(panel, progress))?;
        self.outcomes.verdicts = targets::check(session, &mut self.evaluator, progress)?;
        self.outcomes.summary_of = session.clone();
        publish(&self.outcomes, Stage::Panel);

        let focused = focused.filter(|(focus, _)| !focus.variables.is_empty());
        self.outcomes.swept = focused
            .map(|(focus, panel)| self.sweep(session, focus, panel, progress).map(Arc::new))
            .transpose()?;
        publish(&self.outcomes, Stage::Panel);
        Ok(())
    }

    fn detail(
        &mut self,
        question: &Question,
        focus: &Focus,
        panel: &Panel,
        progress: &Progress,
    ) -> Result<Detail, Cancelled> {
        let (wanted, old) = (
            &Wanted::view(&focus.tab),
            question
                .baseline
                .as_ref()
                .and_then(|old| compare::old_panel(old, panel)),
        );
        let other = match (
            focus.overlaid.and_then(|id| question.session.panel(id)),
            old,
        ) {
            (Some(other), _) => self
                .evaluator
                .answer(other, wanted, progress)?
                .ok()
                .map(|answer| (Message::from(&other.name), answer)),
            (_, Some(old)) => self
                .baseline
                .answer(old, wanted, progress)?
                .ok()
                .map(|answer| (msg!("baseline"), answer)),
            _ => None,
        };
        let mut outcome = self.evaluator.answer(panel, wanted, progress)?;
        if let (Ok(answer), Some((name, other))) = (&mut outcome, &other) {
            for pair in Arc::make_mut(answer).view.iter_mut().zip(&other.view) {
                if let (ViewPart::Chart(chart), ViewPart::Chart(other)) = pair {
                    chart.overlay(other, name);
                }
            }
        }
        Ok(Detail {
            panel: panel.id,
            tab: focus.tab.clone(),
            outcome,
            other,
        })
    }

    fn headline(&mut self, panel: &Panel, progress: &Progress) -> Result<(), Cancelled> {
        let name = &panel.model.headline().name;
        let outcome = self.evaluator.answer(panel, &Wanted::one(name), progress)?;
        let figure = outcome.map(|answer| answer.datum(name).cloned().unwrap_or(Datum::Blank));
        self.outcomes
            .headlines
            .insert(panel.id, figure.map_err(|refusal| refusal.message));
        Ok(())
    }

    fn sweep(
        &mut self,
        session: &Session,
        focus: &Focus,
        panel: &Panel,
        progress: &Progress,
    ) -> Result<Swept, Cancelled> {
        let study = Study::new(
            session,
            &mut self.evaluator,
            focus.variables.clone(),
            focus.metric.clone(),
        );
        let range = |dimension: &analysis::Dimension| {
            focus
                .drag_range
                .unwrap_or(dimension.number.range_around(dimension.value))
        };
        let axes: Vec<_> = study
            .dimensions
            .iter()
            .map(|dimension| analysis::steps(range(dimension), dimension.number.is_whole))
            .collect();
        let (here, earlier) = (
            focus
                .metric
                .read(session, &mut self.evaluator, progress)?
                .number(),
            self.sweep.take(),
        );
        let sweep = self.sweep.insert(Sweep::new(study, axes.clone(), earlier));
        sweep.complete(progress)?;
        let influence = match (&focus.metric, self.evaluator.read(panel).inputs) {
            (Metric::Result(_, output), Ok(inputs)) if focus.ranks_inputs => {
                Some(analysis::influence(
                    &inputs,
                    &panel.numbers().collect::<Vec<_>>(),
                    output,
                    progress,
                )?)
            }
            _ => None,
        };
        let chart = sweep.chart(
            here,
            targets::bands(session, self.evaluator.values(), &focus.metric),
        );
        Ok(Swept {
            panel: panel.id,
            variables: focus.variables.clone(),
            axes,
            chart,
            is_flat: sweep.is_flat(),
            influence,
        })
    }
}
