//! Measuring a sweep in rounds. A slow one starts with a few points, and gains more while they are
//! worth waiting for.

use super::{Study, Sweep};
use crate::progress::{Cancelled, Progress};

/// Each round takes every so many of the steps, and so all those of the round before.
const STRIDES: [usize; 4] = [20, 10, 5, 1];

pub(super) struct Rounds<'a> {
    /// The values that each dimension takes in the last round.
    pub all_steps: &'a [Vec<f64>],
    /// Whether to start with a few points even if no rules have to run.
    pub is_gradual: bool,
    /// The steps of rules past which a further round is not begun.
    pub most_steps: u64,
    /// The metric is an estimate at the present values, so no point tries for an exact answer.
    pub is_estimate: bool,
}

impl Rounds<'_> {
    /// About two seconds of rules, for a curve that nobody has asked for.
    pub(super) const MOST_STEPS_UNASKED: u64 = 200_000_000;
    pub(super) const MOST_STEPS_ASKED_FOR: u64 = 10 * Self::MOST_STEPS_UNASKED;

    /// Hands each round but the last to `show`. The sweep lies in `kept`, so that what it has
    /// measured survives cancelling.
    pub(super) fn measure<'k>(
        &self,
        study: &Study,
        kept: &'k mut Option<Sweep>,
        progress: &Progress,
        mut show: impl FnMut(&Sweep),
    ) -> Result<&'k Sweep, Cancelled> {
        let study = self.fitted(study);
        let is_known = kept.as_ref().is_some_and(|kept| {
            kept.steps == self.all_steps && kept.is_complete() && kept.study.is_same_as(&study)
        });
        let is_gradual = (self.is_gradual || study.may_be_slow()) && !is_known;
        let strides: &[usize] = if is_gradual { &STRIDES } else { &[1] };

        let earlier = kept.take();
        let sweep = kept.insert(Sweep::new(study, self.thinned(strides[0]), earlier));
        let mut points_shown = sweep.points_measured();
        sweep.complete(progress)?;
        for stride in &strides[1..] {
            let steps = self.thinned(*stride);
            let points: usize = steps.iter().map(Vec::len).product();
            if sweep.cost_of_a_point().saturating_mul(points as u64) > self.most_steps {
                break;
            }
            // A round that was only recalled is not shown, or the curve would flicker in a drag.
            if points_shown < sweep.points_measured() {
                points_shown = sweep.points_measured();
                show(sweep);
            }
            sweep.change_steps(steps);
            sweep.complete(progress)?;
        }
        Ok(sweep)
    }

    /// A copy of the study, as it is measured.
    pub(super) fn fitted(&self, study: &Study) -> Study {
        let mut study = study.afresh();
        if self.is_estimate {
            study.keep_to_estimates();
        }
        study
    }

    /// Every so many of each dimension's steps, and its last. A short one keeps at least five.
    fn thinned(&self, stride: usize) -> Vec<Vec<f64>> {
        let thin = |steps: &Vec<f64>| {
            let stride = stride.min(steps.len() / 4).max(1);
            let mut kept: Vec<f64> = steps.iter().copied().step_by(stride).collect();
            kept.extend(steps.last());
            kept.dedup();
            kept
        };
        self.all_steps.iter().map(thin).collect()
    }
}
