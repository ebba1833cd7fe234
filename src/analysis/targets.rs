//! Whether a session meets its targets.

use super::Metric;
use crate::evaluate::{Evaluator, Values};
use crate::progress::{Cancelled, Progress};
use crate::session::{Session, Target};
use crate::text::{Message, msg};

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    /// How far it is missed, in proportion to its own size; 0 when it is met.
    pub shortfall: f64,
    /// The value, or the rows that fail.
    pub detail: Message,
}

impl Verdict {
    pub(crate) fn is_met(&self) -> bool {
        self.shortfall == 0.0
    }

    pub(crate) fn line(&self, target: &Target) -> Message {
        msg!(
            if self.is_met() {
                "target-met"
            } else {
                "target-missed"
            },
            name = &target.name,
            detail = self.detail.clone()
        )
    }
}

/// The evaluator must have followed the session. What has no number misses its target.
pub(crate) fn check(
    session: &Session,
    evaluator: &mut Evaluator,
    progress: &Progress,
) -> Result<Vec<Verdict>, Cancelled> {
    const WITHOUT_NUMBER: f64 = 1000.0;
    let verdict = |target: &Target| {
        let (metrics, goal) = (
            Metric::parse(session, evaluator.values(), &target.of),
            target.goal(),
        );
        let size = target
            .least
            .into_iter()
            .chain(target.most)
            .map(f64::abs)
            .fold(0.0, f64::max);
        let (mut shortfall, mut failing, mut last) = (
            if metrics.is_empty() {
                WITHOUT_NUMBER
            } else {
                0.0
            },
            Vec::new(),
            msg!("metric-not-number"),
        );
        for metric in &metrics {
            let (value, axis) = (
                metric.read(session, evaluator, progress)?,
                metric.axis(session),
            );
            let miss = goal.miss(&value).map_or(WITHOUT_NUMBER, |miss| {
                miss.abs() / if size > 0.0 { size } else { 1.0 }
            });
            let worded = if let crate::chart::Datum::Undefined(why) = &value {
                why.clone()
            } else {
                value.precise(axis.unit)
            };
            last = msg!(
                "target-value",
                value = worded.clone(),
                goal = goal.typed(axis.unit)
            );
            failing
                .extend((miss > 0.0).then(|| msg!("labelled", label = axis.title, text = worded)));
            shortfall += miss;
        }
        let detail = match (metrics.len(), failing.len()) {
            (..=1, _) => last,
            (count, 0) => msg!("target-all-rows", count = count),
            (count, failed) => msg!(
                "target-rows",
                failed = failed,
                count = count,
                rows = Message::list(failing)
            ),
        };
        Ok(Verdict { shortfall, detail })
    };
    session.targets.iter().map(verdict).collect()
}

/// The ranges that targets set for a metric.
pub(crate) fn bands(session: &Session, values: &Values, metric: &Metric) -> Vec<(f64, f64)> {
    let targets = session
        .targets
        .iter()
        .filter(|target| Metric::parse(session, values, &target.of).contains(metric));
    targets
        .map(|target| {
            (
                target.least.unwrap_or(f64::MIN),
                target.most.unwrap_or(f64::MAX),
            )
        })
        .collect()
}
