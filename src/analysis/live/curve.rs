//! The sweep of the panel in view. A slow one starts with a few points, and gains more while they
//! are worth waiting for.

use super::{Focus, Swept};
use crate::analysis::{self, Dimension, Metric, Study, Sweep, Variable, targets};
use crate::chart::Table;
use crate::evaluate::Evaluator;
use crate::progress::{Cancelled, Progress};
use crate::session::{Panel, Session};

/// Each round takes every so many of the steps, and so all those of the round before.
const STRIDES: [usize; 4] = [20, 10, 5, 1];
/// About two seconds of rules, for the curve that nobody has asked for.
const MOST_STEPS_BESIDE_A_CHART: u64 = 200_000_000;
const MOST_STEPS_ON_ITS_OWN_TAB: u64 = 10 * MOST_STEPS_BESIDE_A_CHART;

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
        let mut study = Study::new(session, evaluator, focus.variables.clone(), metric.clone());
        if here.margin().is_some() {
            study.keep_to_estimates();
        }
        let dimensions = focus.variables.iter().zip(&study.dimensions);
        let all_steps: Vec<_> = dimensions
            .map(|(variable, dimension)| axis_values(*variable, dimension, focus))
            .collect();
        let strides: &[usize] = if study.may_be_slow() { &STRIDES } else { &[1] };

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

        let earlier = kept.take();
        let sweep = kept.insert(Sweep::new(study, thinned(&all_steps, strides[0]), earlier));
        let mut points_shown = sweep.points_measured();
        sweep.complete(progress)?;
        for stride in &strides[1..] {
            let steps = thinned(&all_steps, *stride);
            let points: usize = steps.iter().map(Vec::len).product();
            if sweep.cost_of_a_point().saturating_mul(points as u64) > most_steps(focus) {
                break;
            }
            // A round that was only recalled is not shown, or the curve would flicker in a drag.
            if points_shown < sweep.points_measured() {
                points_shown = sweep.points_measured();
                show(swept(sweep, None));
            }
            sweep.change_steps(steps);
            sweep.complete(progress)?;
        }

        if focus.is_sweep_tab && strides.len() > 1 && points_shown < sweep.points_measured() {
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
        MOST_STEPS_ON_ITS_OWN_TAB
    } else {
        MOST_STEPS_BESIDE_A_CHART
    }
}

fn axis_values(variable: Variable, dimension: &Dimension, focus: &Focus) -> Vec<f64> {
    let range = match focus.dragged {
        Some((dragged, range)) if dragged == variable => range,
        _ => dimension.number.range_around(dimension.value),
    };
    analysis::steps(range, dimension.number.steps_by_one)
}

/// Every so many of each dimension's steps, and its last. A short dimension keeps at least five.
fn thinned(all_steps: &[Vec<f64>], stride: usize) -> Vec<Vec<f64>> {
    let thin = |steps: &Vec<f64>| {
        let stride = stride.min(steps.len() / 4).max(1);
        let mut kept: Vec<f64> = steps.iter().copied().step_by(stride).collect();
        kept.extend(steps.last());
        kept.dedup();
        kept
    };
    all_steps.iter().map(thin).collect()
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
