//! Whether a session meets its targets.

use super::Metric;
use crate::chart::{Datum, Interval};
use crate::evaluate::{Evaluator, Values};
use crate::progress::{Cancelled, Progress};
use crate::session::{Session, Target};
use crate::text::{Message, msg};

/// What has no number misses its target, and by far.
const SHORTFALL_WITHOUT_NUMBER: f64 = 1000.0;

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    /// How far the target is missed, in proportion to its own size; 0 when it is met.
    pub shortfall: f64,
    /// Whether an estimate is too near an end to tell. The target then counts as missed.
    pub is_undecided: bool,
    /// The value, or the rows that fail.
    pub detail: Message,
    /// The value, or that of each row.
    pub numbers: Vec<Option<f64>>,
}

impl Verdict {
    pub(crate) fn is_met(&self) -> bool {
        self.shortfall == 0.0
    }

    pub(crate) fn line(&self, target: &Target) -> Message {
        let id = if self.is_met() {
            "target-met"
        } else if self.is_undecided {
            "target-undecided"
        } else {
            "target-missed"
        };
        msg!(id, name = &target.name, detail = self.detail.clone())
    }
}

/// A verdict for each target, in order. The evaluator must have followed the session.
pub(crate) fn check(
    session: &Session,
    evaluator: &mut Evaluator,
    progress: &Progress,
) -> Result<Vec<Verdict>, Cancelled> {
    let targets = session.targets.iter();
    targets
        .map(|target| judge(target, session, evaluator, progress))
        .collect()
}

/// The least and most that each target allows for a metric.
pub(crate) fn bands(session: &Session, values: &Values, metric: &Metric) -> Vec<Interval> {
    let mut bands = Vec::new();
    for target in &session.targets {
        if Metric::parse(session, values, &target.of).contains(metric) {
            let least = target.least.unwrap_or(f64::MIN);
            let most = target.most.unwrap_or(f64::MAX);
            bands.push(Interval::new(least, most));
        }
    }
    bands
}

fn judge(
    target: &Target,
    session: &Session,
    evaluator: &mut Evaluator,
    progress: &Progress,
) -> Result<Verdict, Cancelled> {
    let metrics = Metric::parse(session, evaluator.values(), &target.of);
    if metrics.is_empty() {
        return Ok(Verdict {
            shortfall: SHORTFALL_WITHOUT_NUMBER,
            is_undecided: false,
            detail: msg!("metric-not-number"),
            numbers: Vec::new(),
        });
    }

    let goal = target.goal();
    let size = size(target);
    let mut shortfall = 0.0;
    let mut failing = Vec::new();
    let mut is_surely_missed = false;
    let mut numbers = Vec::new();
    for metric in &metrics {
        let value = metric.read(session, evaluator, progress)?;
        let axis = metric.axis(session);
        let doubt = goal.doubt(&value);
        let miss = match doubt.or_else(|| goal.miss(&value)) {
            Some(miss) if miss.is_finite() => miss.abs() / size,
            _ => SHORTFALL_WITHOUT_NUMBER,
        };
        is_surely_missed |= miss > 0.0 && doubt.is_none();
        shortfall += miss;
        numbers.push(value.number());

        let worded = match value {
            Datum::Undefined(why) => why,
            value => value.precise(axis.unit),
        };
        if metrics.len() == 1 {
            let mut detail = msg!("target-value", value = worded, goal = goal.typed(axis.unit));
            for warning in metric.warnings(session, evaluator, progress)? {
                detail = msg!("target-warning", detail = detail, warning = warning);
            }
            return Ok(Verdict {
                shortfall,
                is_undecided: doubt.is_some(),
                detail,
                numbers,
            });
        }
        if miss > 0.0 {
            failing.push(msg!("labelled", label = axis.title, text = worded));
        }
    }

    let detail = rows_detail(metrics.len(), failing);
    Ok(Verdict {
        shortfall,
        is_undecided: shortfall > 0.0 && !is_surely_missed,
        detail,
        numbers,
    })
}

/// What a miss is measured against: the larger end of the target, or 1 if that is 0.
pub(super) fn size(target: &Target) -> f64 {
    let ends = target.least.into_iter().chain(target.most);
    let size = ends.map(f64::abs).fold(0.0, f64::max);
    if size > 0.0 { size } else { 1.0 }
}

/// The detail of a target on a range of `count` cells.
fn rows_detail(count: usize, failing: Vec<Message>) -> Message {
    if failing.is_empty() {
        return msg!("target-all-rows", count = count);
    }
    let failed = failing.len();
    let rows = Message::list(failing);
    msg!("target-rows", failed = failed, count = count, rows = rows)
}
