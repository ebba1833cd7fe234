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
            let mut compared = None;
            if let Some(earlier) = &mut earlier {
                let old = as_earlier(target, earlier);
                let judgement = Judgement::prepare(&old, &mut earlier.version, progress)?;
                compared = Some(earlier.named(judgement));
            }
            lines.push(LineWork {
                target: target.clone(),
                now: Judgement::prepare(target, now, progress)?,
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

/// Today's range, for the cells that the target had in the earlier session. They may have moved.
fn as_earlier(target: &Target, earlier: &Earlier<'_>) -> Target {
    let mut old_targets = earlier.version.session.targets.iter();
    let namesake = old_targets.find(|old| old.name == target.name);
    Target {
        of: namesake.unwrap_or(target).of.clone(),
        ..target.clone()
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
        version: &mut Version<'_>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        if let Some((panel, figure)) = version.session.panel_figure(&target.of) {
            let unit = figure.unit;
            let metric = Metric::Figure(panel.id, figure);
            let measurement = Measurement::prepare(&metric, version, progress)?;
            return Ok(Self::Pending(measurement.into(), unit));
        }
        targets::judge(target, version.session, version.evaluator, progress).map(Self::Passed)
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
