//! The tile that shows every target with its verdict.

use super::measurement::Measurement;
use super::version::Compared;
use super::{Earlier, Memory, Picture, TargetLine, TileOutcome, Version};
use crate::analysis::Metric;
use crate::analysis::targets::{self, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::session::Target;
use crate::text::number::Unit;
use crate::text::{Message, msg};

#[derive(PartialEq)]
pub(super) struct TargetsWork {
    lines: Vec<LineWork>,
}

#[derive(PartialEq)]
struct LineWork {
    target: Target,
    now: Judgement,
    compared: Option<Compared<Judgement>>,
}

#[derive(PartialEq)]
enum Judgement {
    Passed(Verdict),
    /// That of a panel's figure, whose model has still to run.
    Pending(Box<Measurement>, Unit),
}

impl TargetsWork {
    pub(super) fn prepare(
        now: &mut Version<'_>,
        mut earlier: Option<&mut Earlier<'_>>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut lines = Vec::new();
        for target in &now.session.targets {
            let metrics = Metric::parse(now.session, now.evaluator.values(), &target.of);
            let mut compared = None;
            if let Some(earlier) = &mut earlier {
                let as_earlier = |metric| earlier.metric(now.session, metric);
                let old: Vec<Metric> = metrics.iter().filter_map(as_earlier).collect();
                if !old.is_empty() {
                    let judgement =
                        Judgement::prepare(target, &old, &mut earlier.version, progress)?;
                    compared = Some(earlier.named(judgement));
                }
            }
            lines.push(LineWork {
                target: target.clone(),
                now: Judgement::prepare(target, &metrics, now, progress)?,
                compared,
            });
        }
        Ok(Self { lines })
    }

    pub(super) fn run(
        &self,
        memory: &mut Memory,
        progress: &Progress,
    ) -> Result<TileOutcome, Cancelled> {
        if self.lines.is_empty() {
            return Ok(Picture::Refusal(msg!("tile-no-targets")).into());
        }
        memory.keep_last(2 * self.lines.len());
        let lines = self.lines.iter().map(|line| line.run(memory, progress));
        Ok(Picture::Targets(lines.collect::<Result<_, _>>()?).into())
    }
}

impl LineWork {
    fn run(&self, memory: &mut Memory, progress: &Progress) -> Result<TargetLine, Cancelled> {
        let verdict = self.now.pass(&self.target, memory, progress)?;
        let mut change: Option<Message> = None;
        if let Some(Compared { name, earlier }) = &self.compared {
            let old = earlier.pass(&self.target, memory, progress)?;
            if old.summary != verdict.summary {
                change = Some(msg!("tile-was", name = name.clone(), was = old.summary));
            }
        }
        Ok(TargetLine {
            target: self.target.clone(),
            verdict,
            change,
        })
    }
}

impl Judgement {
    fn prepare(
        target: &Target,
        metrics: &[Metric],
        version: &mut Version<'_>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        if let [metric @ Metric::Figure(_, figure)] = metrics {
            let measurement = Measurement::prepare(metric, version, progress)?;
            return Ok(Self::Pending(measurement.into(), figure.unit));
        }
        let Version { session, evaluator } = version;
        targets::judge(target, metrics, session, evaluator, progress).map(Self::Passed)
    }

    fn pass(
        &self,
        target: &Target,
        memory: &mut Memory,
        progress: &Progress,
    ) -> Result<Verdict, Cancelled> {
        match self {
            Self::Passed(verdict) => Ok(verdict.clone()),
            Self::Pending(measurement, unit) => {
                let measured = measurement.take(memory, progress)?;
                Ok(Verdict::of_one(
                    target,
                    measured.value,
                    *unit,
                    measured.warnings,
                ))
            }
        }
    }
}
