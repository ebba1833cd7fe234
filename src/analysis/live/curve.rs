//! The sweep of the panel in view.

use super::{Focus, Swept};
use crate::analysis::{self, Dimension, Metric, Rounds, Study, Sweep, Variable, targets};
use crate::chart::Table;
use crate::evaluate::Evaluator;
use crate::progress::{Cancelled, Progress};
use crate::session::{Panel, Session};

pub(super) struct Curve<'a> {
    pub session: &'a Session,
    pub focus: &'a Focus,
    pub panel: &'a Panel,
    pub evaluator: &'a mut Evaluator,
    /// The last sweep, kept so that what it has measured survives cancelling.
    pub kept: &'a mut Option<Sweep>,
}

impl Curve<'_> {
    /// Hands each version of the chart to `show`.
    pub(super) fn measure(
        self,
        progress: &Progress,
        mut show: impl FnMut(Swept),
    ) -> Result<(), Cancelled> {
        let Self {
            session,
            focus,
            panel,
            evaluator,
            kept,
        } = self;
        let metric = &focus.metric;
        let here = metric.read(session, evaluator, progress)?;
        let study = Study::new(session, evaluator, focus.variables.clone(), metric.clone());
        let dimensions = focus.variables.iter().zip(&study.dimensions);
        let all_steps: Vec<_> = dimensions
            .map(|(variable, dimension)| axis_values(*variable, dimension, focus))
            .collect();
        let rounds = Rounds {
            all_steps: &all_steps,
            is_gradual: false,
            most_steps: most_steps(focus),
            is_estimate: here.margin().is_some(),
        };

        let bands = targets::bands(session, evaluator.values(), metric);
        let swept = |sweep: &Sweep, influence| Swept {
            panel: panel.id,
            session: session.clone(),
            variables: focus.variables.clone(),
            steps: sweep.steps.clone(),
            chart: sweep.chart(here.number(), bands.clone()),
            is_flat: sweep.is_flat(),
            influence,
        };

        let mut has_shown_a_round = false;
        let sweep = rounds.measure(&study, kept, progress, |round| {
            has_shown_a_round = true;
            show(swept(round, None));
        })?;
        // Ranking the inputs of slow rules takes a while too.
        if focus.is_sweep_tab && has_shown_a_round {
            show(swept(sweep, None));
        }
        show(swept(
            sweep,
            rank_inputs(evaluator, focus, panel, progress)?,
        ));
        Ok(())
    }
}

fn most_steps(focus: &Focus) -> u64 {
    if focus.is_sweep_tab {
        Rounds::MOST_STEPS_ASKED_FOR
    } else {
        Rounds::MOST_STEPS_UNASKED
    }
}

fn axis_values(variable: Variable, dimension: &Dimension, focus: &Focus) -> Vec<f64> {
    let range = match focus.dragged {
        Some((dragged, range)) if dragged == variable => range,
        _ => dimension.number.range_around(dimension.value),
    };
    analysis::steps(range, dimension.number.steps_by_one)
}

/// The influence of the panel's inputs, if it is wanted and the metric is one of its figures.
fn rank_inputs(
    evaluator: &mut Evaluator,
    focus: &Focus,
    panel: &Panel,
    progress: &Progress,
) -> Result<Option<Table>, Cancelled> {
    if focus.is_sweep_tab
        && let Metric::Figure(owner, figure) = &focus.metric
        && *owner == panel.id
        && let Ok(inputs) = evaluator.read(panel).inputs
    {
        let varied: Vec<usize> = panel.numbers().collect();
        return analysis::influence(&inputs, &varied, figure, progress).map(Some);
    }
    Ok(None)
}
