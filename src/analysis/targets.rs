//! Whether a session meets its targets.

use super::Metric;
use crate::chart::{Datum, Interval};
use crate::evaluate::{Evaluator, Values};
use crate::progress::{Cancelled, Progress};
use crate::session::{Session, Target};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// What has no number misses its target, and by far.
const SHORTFALL_WITHOUT_NUMBER: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    /// How far the target is missed, in proportion to its own size; 0 when it is met.
    pub shortfall: f64,
    /// Whether an estimate is too near an end to tell. The target then counts as missed.
    pub is_undecided: bool,
    /// The value, or the rows that fail.
    pub detail: Message,
    /// The value in short, or how many rows fail.
    pub summary: Message,
    /// The value, or that of each row.
    pub numbers: Vec<Option<f64>>,
}

impl Verdict {
    /// That of a target on one number. `warnings` are what was said beside the number.
    pub(super) fn of_one(
        target: &Target,
        value: Datum,
        unit: Unit,
        warnings: Vec<Message>,
    ) -> Self {
        let goal = target.goal();
        let mut verdict = Self {
            shortfall: shortfall(target, &value),
            is_undecided: goal.doubt(&value).is_some(),
            numbers: vec![value.number()],
            summary: value.short(unit),
            detail: msg!(
                "target-value",
                value = worded(value, unit),
                goal = goal.typed(unit)
            ),
        };
        for warning in warnings {
            verdict.detail = msg!("target-warning", detail = verdict.detail, warning = warning);
        }
        verdict
    }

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
    let mut verdicts = Vec::new();
    for target in &session.targets {
        let metrics = Metric::parse(session, evaluator.values(), &target.of);
        verdicts.push(judge(target, &metrics, session, evaluator, progress)?);
    }
    Ok(verdicts)
}

/// The least and most that each target allows for a metric.
pub(crate) fn bands(session: &Session, values: &Values, metric: &Metric) -> Vec<Interval> {
    let targets = of_metric(session, values, metric);
    targets.map(Target::band).collect()
}

/// The targets that a metric is to meet.
pub(super) fn of_metric<'a>(
    session: &'a Session,
    values: &'a Values,
    metric: &'a Metric,
) -> impl Iterator<Item = &'a Target> {
    let watches_it = |target: &&Target| Metric::parse(session, values, &target.of).contains(metric);
    session.targets.iter().filter(watches_it)
}

/// Whether these metrics keep to the target's range.
pub(super) fn judge(
    target: &Target,
    metrics: &[Metric],
    session: &Session,
    evaluator: &mut Evaluator,
    progress: &Progress,
) -> Result<Verdict, Cancelled> {
    if metrics.is_empty() {
        return Ok(Verdict {
            shortfall: SHORTFALL_WITHOUT_NUMBER,
            is_undecided: false,
            detail: msg!("metric-not-number"),
            summary: msg!("metric-not-number"),
            numbers: Vec::new(),
        });
    }

    if let [metric] = metrics {
        let value = metric.read(session, evaluator, progress)?;
        let warnings = metric.warnings(session, evaluator, progress)?;
        return Ok(Verdict::of_one(
            target,
            value,
            metric.axis(session).unit,
            warnings,
        ));
    }

    let mut total_shortfall = 0.0;
    let mut failing = Vec::new();
    let mut is_surely_missed = false;
    let mut numbers = Vec::new();
    for metric in metrics {
        let value = metric.read(session, evaluator, progress)?;
        numbers.push(value.number());
        let miss = shortfall(target, &value);
        if miss > 0.0 {
            total_shortfall += miss;
            is_surely_missed |= target.goal().doubt(&value).is_none();
            failing.push((metric, value));
        }
    }
    Ok(Verdict {
        shortfall: total_shortfall,
        is_undecided: total_shortfall > 0.0 && !is_surely_missed,
        summary: msg!(
            "target-rows-outside",
            failed = failing.len(),
            count = metrics.len()
        ),
        detail: rows_detail(session, metrics.len(), failing),
        numbers,
    })
}

/// How far one value misses the target, in proportion to the target's size.
fn shortfall(target: &Target, value: &Datum) -> f64 {
    let goal = target.goal();
    match goal.doubt(value).or_else(|| goal.miss(value)) {
        Some(miss) if miss.is_finite() => miss.abs() / size(target),
        _ => SHORTFALL_WITHOUT_NUMBER,
    }
}

fn worded(value: Datum, unit: Unit) -> Message {
    match value {
        Datum::Undefined(why) => why,
        value => value.precise(unit),
    }
}

/// What a miss is measured against: the larger end of the target, or 1 if that is 0.
pub(super) fn size(target: &Target) -> f64 {
    let ends = target.least.into_iter().chain(target.most);
    let size = ends.map(f64::abs).fold(0.0, f64::max);
    if size > 0.0 { size } else { 1.0 }
}

/// The detail of a target on a range of `count` cells.
fn rows_detail(session: &Session, count: usize, failing: Vec<(&Metric, Datum)>) -> Message {
    if failing.is_empty() {
        return msg!("target-all-rows", count = count);
    }
    let failed = failing.len();
    // Finding a cell's title takes a while, and the list asks for only its first few.
    let rows = Message::list(failing.into_iter().map(|(metric, value)| {
        let axis = metric.axis(session);
        msg!(
            "labelled",
            label = axis.title,
            text = worded(value, axis.unit)
        )
    }));
    msg!("target-rows", failed = failed, count = count, rows = rows)
}
