//! The tile that shows one number.

use super::measurement::Measurement;
use super::version::Compared;
use super::{Earlier, Headline, Memory, Picture, TileOutcome, Version};
use crate::analysis::{Metric, change_between, targets};
use crate::chart::Datum;
use crate::progress::{Cancelled, Progress};
use crate::session::Goal;
use crate::text::number::Unit;
use crate::text::{Message, msg};

#[derive(PartialEq)]
pub(super) struct HeadlineWork {
    now: Measurement,
    unit: Unit,
    goals: Vec<Goal>,
    compared: Option<Compared<Measurement>>,
    why_not_compared: Option<Message>,
}

impl HeadlineWork {
    pub(super) fn prepare(
        metric: &Metric,
        now: &mut Version<'_>,
        earlier: Option<&mut Earlier<'_>>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut compared = None;
        let mut why_not_compared = None;
        if let Some(earlier) = earlier {
            if let Some(old) = earlier.metric(now.session, metric) {
                let measurement = Measurement::prepare(&old, &mut earlier.version, progress)?;
                compared = Some(earlier.named(measurement));
            } else {
                why_not_compared = Some(earlier.lacks_it());
            }
        }
        let own_targets = targets::of_metric(now.session, now.evaluator.values(), metric);
        Ok(Self {
            goals: own_targets.map(|target| target.goal()).collect(),
            now: Measurement::prepare(metric, now, progress)?,
            unit: metric.axis(now.session).unit,
            compared,
            why_not_compared,
        })
    }

    pub(super) fn run(
        &self,
        memory: &mut Memory,
        progress: &Progress,
    ) -> Result<TileOutcome, Cancelled> {
        let mut old = None;
        if let Some(compared) = &self.compared {
            old = Some(compared.earlier.take(memory, progress)?.value);
        }
        let measured = self.now.take(memory, progress)?;
        memory.keep_last(2);

        let value = measured.value;
        if let Datum::Undefined(why) = value {
            return Ok(Picture::Refusal(why).into());
        }
        let meets = |goal: &Goal| goal.doubt(&value).is_none() && goal.miss(&value) == Some(0.0);
        let headline = Headline {
            is_on_target: (!self.goals.is_empty()).then(|| self.goals.iter().all(meets)),
            change: old.map_or(self.why_not_compared.clone(), |old| {
                self.change(&old, &value)
            }),
            unit: self.unit,
            value,
        };
        Ok(TileOutcome {
            warnings: measured.warnings,
            ..Picture::Headline(headline).into()
        })
    }

    fn change(&self, old: &Datum, value: &Datum) -> Option<Message> {
        let name = self.compared.as_ref()?.name.clone();
        let was = msg!("tile-was", name = name, was = old.short(self.unit));
        match old.number().zip(value.number()) {
            Some((old, value)) => {
                let change = change_between(old, value, self.unit)?;
                Some(msg!("tile-change", change = change, was = was))
            }
            None => (old != value && !matches!(old, Datum::Undefined(_))).then_some(was),
        }
    }
}
