//! Answering one question, in the order in which the user needs its parts.

use std::sync::Arc;

use super::outcomes::Detail;
use super::outcomes::Overlaid;
use super::{Focus, Outcomes, Question, SheetOutcome, Swept};
use crate::analysis::{self, Dimension, Metric, Study, Sweep, Variable, compare, targets};
use crate::chart::{Datum, Table};
use crate::evaluate::Evaluator;
use crate::model::{Answer, ViewPart, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::{Panel, Session};
use crate::text::{Message, msg};

/// How far the answer to a question has come.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// The sheets are calculated.
    Sheets,
    /// The panel in view is answered too. Headlines, verdicts and the sweep may be still to come.
    Panel,
}

/// What the worker keeps from one question to the next.
#[derive(Default)]
pub(super) struct Job {
    evaluator: Evaluator,
    baseline_evaluator: Evaluator,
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
        let session = &question.session;
        self.calculate_sheets(question, progress)?;
        publish(&self.outcomes, Stage::Sheets);

        let in_view = panel_in_view(question);
        if let Some((focus, panel)) = in_view {
            self.outcomes.detail = Some(self.detail(question, focus, panel, progress)?);
            self.update_headline(panel, progress)?;
        }
        self.outcomes.detail_of = session.clone();
        publish(&self.outcomes, Stage::Panel);

        for panel in &session.panels {
            self.update_headline(panel, progress)?;
        }
        self.outcomes.verdicts = targets::check(session, &mut self.evaluator, progress)?;
        self.outcomes.summary_of = session.clone();
        publish(&self.outcomes, Stage::Panel);

        self.outcomes.swept = match in_view {
            Some((focus, panel)) if !focus.variables.is_empty() => {
                Some(Arc::new(self.sweep(session, focus, panel, progress)?))
            }
            _ => None,
        };
        publish(&self.outcomes, Stage::Panel);
        Ok(())
    }

    fn calculate_sheets(
        &mut self,
        question: &Question,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let session = &question.session;
        self.evaluator.follow(session, progress)?;
        if let Some(baseline) = &question.baseline {
            self.baseline_evaluator.follow(baseline, progress)?;
        }
        self.outcomes.values = self.evaluator.values().clone();
        self.outcomes.values_of = session.clone();

        let panels = session.panels.iter();
        let readings = panels.map(|panel| (panel.id, Arc::new(self.evaluator.read(panel))));
        self.outcomes.readings = readings.collect();

        let earlier = self.outcomes.sheet.take();
        self.outcomes.sheet = self
            .sheet_outcome(question, earlier.as_deref())
            .map(Arc::new);
        Ok(())
    }

    fn sheet_outcome(
        &mut self,
        question: &Question,
        earlier: Option<&SheetOutcome>,
    ) -> Option<SheetOutcome> {
        let focus = question.sheet.as_ref()?;
        let sheet = question.session.sheet(focus.sheet)?;
        let baseline = question.baseline.as_ref();
        let old_sheet = baseline.and_then(|baseline| compare::matching_sheet(baseline, sheet));
        let old_values = old_sheet.map(|old| self.baseline_evaluator.values().of(old));
        Some(SheetOutcome::new(
            &mut self.evaluator,
            sheet,
            focus,
            earlier,
            old_values,
        ))
    }

    fn detail(
        &mut self,
        question: &Question,
        focus: &Focus,
        panel: &Panel,
        progress: &Progress,
    ) -> Result<Detail, Cancelled> {
        let wanted = Wanted::view(&focus.tab);
        let overlaid = self.answer_to_overlay(question, focus, panel, &wanted, progress)?;
        let mut outcome = self.evaluator.answer(panel, &wanted, progress)?;
        if let Ok(answer) = &mut outcome
            && let Some(overlaid) = &overlaid
        {
            overlay_charts(Arc::make_mut(answer), overlaid);
        }
        Ok(Detail {
            panel: panel.id,
            tab: focus.tab.clone(),
            outcome,
            overlaid,
        })
    }

    /// The answer of the overlaid panel, or else of the baseline.
    fn answer_to_overlay(
        &mut self,
        question: &Question,
        focus: &Focus,
        panel: &Panel,
        wanted: &Wanted,
        progress: &Progress,
    ) -> Result<Option<Overlaid>, Cancelled> {
        if let Some(id) = focus.overlaid
            && let Some(other) = question.session.panel(id)
        {
            let outcome = self.evaluator.answer(other, wanted, progress)?;
            let name = Message::from(&other.name);
            return Ok(outcome.ok().map(|answer| Overlaid { name, answer }));
        }
        if let Some(baseline) = &question.baseline
            && let Some(old) = compare::matching_panel(baseline, panel)
        {
            let outcome = self.baseline_evaluator.answer(old, wanted, progress)?;
            let name = msg!("baseline");
            return Ok(outcome.ok().map(|answer| Overlaid { name, answer }));
        }
        Ok(None)
    }

    fn update_headline(&mut self, panel: &Panel, progress: &Progress) -> Result<(), Cancelled> {
        let name = &panel.model.headline().name;
        let headline = match self.evaluator.answer(panel, &Wanted::one(name), progress)? {
            Ok(answer) => Ok(answer.datum(name).cloned().unwrap_or(Datum::Blank)),
            Err(error) => Err(error.message),
        };
        self.outcomes.headlines.insert(panel.id, headline);
        Ok(())
    }

    fn sweep(
        &mut self,
        session: &Session,
        focus: &Focus,
        panel: &Panel,
        progress: &Progress,
    ) -> Result<Swept, Cancelled> {
        let evaluator = &mut self.evaluator;
        let metric = &focus.metric;
        let study = Study::new(session, evaluator, focus.variables.clone(), metric.clone());
        let dimensions = focus.variables.iter().zip(&study.dimensions);
        let steps: Vec<_> = dimensions
            .map(|(variable, dimension)| axis_values(*variable, dimension, focus))
            .collect();
        let here = metric.read(session, evaluator, progress)?.number();

        // The sweep is stored before it runs, so that what it measures survives cancelling.
        let earlier = self.sweep.take();
        let sweep = self.sweep.insert(Sweep::new(study, steps.clone(), earlier));
        sweep.complete(progress)?;

        let influence = rank_inputs(evaluator, focus, panel, progress)?;
        let bands = targets::bands(session, evaluator.values(), metric);
        Ok(Swept {
            panel: panel.id,
            catalog: session.catalog.clone(),
            variables: focus.variables.clone(),
            steps,
            chart: sweep.chart(here, bands),
            is_flat: sweep.is_flat(),
            influence,
        })
    }
}

fn panel_in_view(question: &Question) -> Option<(&Focus, &Panel)> {
    let focus = question.focus.as_ref()?;
    let panel = question.session.panel(focus.panel)?;
    Some((focus, panel))
}

/// Draws each chart of `overlaid` over the chart at the same place in `answer`.
fn overlay_charts(answer: &mut Answer, overlaid: &Overlaid) {
    for parts in answer.view.iter_mut().zip(&overlaid.answer.view) {
        if let (ViewPart::Chart(chart), ViewPart::Chart(other)) = parts {
            chart.overlay(other, &overlaid.name);
        }
    }
}

fn axis_values(variable: Variable, dimension: &Dimension, focus: &Focus) -> Vec<f64> {
    let range = match focus.dragged {
        Some((dragged, range)) if dragged == variable => range,
        _ => dimension.number.range_around(dimension.value),
    };
    analysis::steps(range, dimension.number.steps_by_one)
}

/// The influence of the panel's inputs, if it is wanted and the metric is a result.
fn rank_inputs(
    evaluator: &mut Evaluator,
    focus: &Focus,
    panel: &Panel,
    progress: &Progress,
) -> Result<Option<Table>, Cancelled> {
    if focus.ranks_inputs
        && let Metric::Figure(_, figure) = &focus.metric
        && let Ok(inputs) = evaluator.read(panel).inputs
    {
        let varied: Vec<usize> = panel.numbers().collect();
        return analysis::influence(&inputs, &varied, figure, progress).map(Some);
    }
    Ok(None)
}
