//! The tile that shows a number as one variable changes, or as two do.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::measurement::Measurement;
use super::version::Compared;
use super::work::Show;
use super::{Earlier, Memory, TileOutcome, Version, slider_of, variable_of};
use crate::analysis::{Metric, Rounds, Study, Sweep, Variable, steps, targets};
use crate::chart::Interval;
use crate::progress::{Cancelled, Progress};
use crate::session::{Board, Pin, Session};
use crate::text::{Message, msg};

pub(super) struct SweepWork {
    study: Study,
    steps: Vec<Vec<f64>>,
    here: Measurement,
    bands: Vec<Interval>,
    /// Only a curve is compared, since two heat maps cannot lie over each other.
    compared: Option<Compared<Study>>,
}

/// What a sweep's formulas name.
pub(super) struct SweepSubject {
    pub metric: Metric,
    pub variables: Vec<Variable>,
}

impl SweepSubject {
    pub(super) fn find(session: &Session, of: &str, over: &[Arc<str>]) -> Result<Self, Message> {
        let gone = |formula: &str| msg!("tile-cells-gone", formula = formula);
        let mut variables = Vec::new();
        for formula in over {
            let named = Variable::parse(session, formula)?;
            variables.push(*named.first().ok_or_else(|| gone(formula))?);
        }
        let metric = Metric::first(session, of).ok_or_else(|| gone(of))?;
        Ok(Self { metric, variables })
    }

    fn in_earlier(&self, now: &Session, earlier: &mut Earlier<'_>) -> Option<Self> {
        let [variable] = self.variables[..] else {
            return None;
        };
        Some(Self {
            metric: earlier.metric(now, &self.metric)?,
            variables: vec![earlier.variable(now, variable)?],
        })
    }

    fn study(&self, version: &mut Version<'_>) -> Study {
        // Otherwise moving a tile would count as a change, and the sweep start anew.
        let session = version.session.without_boards();
        let variables = self.variables.clone();
        Study::new(&session, version.evaluator, variables, self.metric.clone())
    }
}

impl SweepWork {
    pub(super) fn prepare(
        subject: &SweepSubject,
        board: &Board,
        now: &mut Version<'_>,
        earlier: Option<&mut Earlier<'_>>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let session = now.session;
        let study = subject.study(now);

        // A pinned variable is swept over its slider, which holds still during a drag.
        let mut all_steps = Vec::new();
        for (variable, dimension) in subject.variables.iter().zip(&study.dimensions) {
            let is_its_pin = |pin: &&Pin| variable_of(session, pin) == Some(*variable);
            let number = match board.pins.iter().find(is_its_pin) {
                Some(pin) => slider_of(session, pin, *variable, dimension.value),
                None => dimension.number,
            };
            let range = number.range_around(dimension.value);
            let is_whole = number.steps_by_one || number.step.fract() == 0.0;
            all_steps.push(steps(range, is_whole));
        }

        let compared = earlier.and_then(|earlier| {
            let old = subject.in_earlier(session, earlier)?;
            let old = old.study(&mut earlier.version);
            (!old.is_same_as(&study)).then(|| earlier.named(old))
        });
        Ok(Self {
            study,
            steps: all_steps,
            here: Measurement::prepare(&subject.metric, now, progress)?,
            bands: targets::bands(session, now.evaluator.values(), &subject.metric),
            compared,
        })
    }

    pub(super) fn run(
        &self,
        memory: &mut Memory,
        progress: &Progress,
        show: Show<'_>,
    ) -> Result<TileOutcome, Cancelled> {
        /// A coarse curve that is replaced sooner than this would only flicker.
        const LEAST_WAIT: Duration = Duration::from_millis(80);

        let start = Instant::now();
        let here = self.here.take(memory, progress)?;
        memory.keep_last(1);
        let rounds = Rounds {
            all_steps: &self.steps,
            is_gradual: true,
            most_steps: Rounds::MOST_STEPS_ASKED_FOR,
            is_estimate: here.value.margin().is_some(),
        };
        let outcome = |sweep: &Sweep, old: Option<&Sweep>| {
            let mut chart = sweep.chart(here.value.number(), self.bands.clone());
            if let Some((old, compared)) = old.zip(self.compared.as_ref()) {
                compared.overlay(&mut chart, &old.chart(None, Vec::new()));
            }
            let mut warnings = here.warnings.clone();
            if sweep.steps != self.steps {
                warnings.push(msg!("tile-sweep-coarse", count = sweep.measurements.len()));
            }
            TileOutcome {
                warnings,
                ..chart.into()
            }
        };

        let Memory {
            sweep,
            earlier_sweep,
            ..
        } = memory;
        let earlier_study = self
            .compared
            .as_ref()
            .map(|old| rounds.fitted(&old.earlier));
        let is_of_earlier = |kept: &&Sweep| {
            let study = earlier_study.as_ref();
            kept.is_complete() && study.is_some_and(|study| study.is_same_as(&kept.study))
        };
        let known = earlier_sweep.as_ref().filter(is_of_earlier);
        let show_round = |round: &Sweep| {
            if start.elapsed() > LEAST_WAIT {
                show(outcome(round, known));
            }
        };
        let sweep = rounds.measure(&self.study, sweep, progress, show_round)?;

        let Some(compared) = &self.compared else {
            return Ok(outcome(sweep, None));
        };
        show_round(sweep);
        let old = rounds.measure(&compared.earlier, earlier_sweep, progress, |_| {})?;
        Ok(outcome(sweep, Some(old)))
    }
}

impl PartialEq for SweepWork {
    fn eq(&self, other: &Self) -> bool {
        let compares_the_same = match (&self.compared, &other.compared) {
            (Some(ours), Some(theirs)) => {
                ours.name == theirs.name && ours.earlier.is_same_as(&theirs.earlier)
            }
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        };
        self.study.dimensions == other.study.dimensions
            && self.study.is_same_as(&other.study)
            && self.steps == other.steps
            && self.here == other.here
            && self.bands == other.bands
            && compares_the_same
    }
}
