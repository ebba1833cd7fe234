//! One number that a model can be asked for: a result, or a statistic of a distribution.

use super::{Answer, ComputeError, DeclaredResult, Inputs, Model, Statistic, Wanted};
use crate::chart::{Datum, Estimate};
use crate::odds::Distribution;
use crate::progress::Progress;
use crate::text::number::Unit;
use crate::text::{Message, msg, parse, same_name};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figure {
    /// The name of the result or the distribution.
    pub output: String,
    /// What is taken from the distribution; `None` for a result.
    pub statistic: Option<Statistic>,
    pub title: Message,
    pub unit: Unit,
}

impl From<&DeclaredResult> for Figure {
    fn from(result: &DeclaredResult) -> Self {
        Self {
            output: result.name.clone(),
            statistic: None,
            title: result.title.clone(),
            unit: result.unit,
        }
    }
}

impl Figure {
    /// As [`Model::figure_named`] reads it.
    pub(crate) fn name(&self) -> String {
        match self.statistic {
            None => self.output.clone(),
            Some(tail @ Statistic::Tail(..)) => format!("{}({tail})", self.output),
            Some(statistic) => format!("{}.{statistic}", self.output),
        }
    }

    pub(crate) fn wanted(&self) -> Wanted {
        match self.statistic {
            None => Wanted::one(&self.output),
            Some(_) => Wanted::Distribution(self.output.clone()),
        }
    }
}

impl Model {
    /// A result, or what `take` says of a distribution. That is its mean, unless something is said.
    pub(crate) fn figure(&self, output: &str, take: Option<&str>) -> Result<Figure, Message> {
        let statistic = take.map_or(Ok(Statistic::Mean), Statistic::parse)?;
        if statistic == Statistic::Mean {
            // The result of a distribution's name is its mean, and is quicker to work out.
            match self.result_named(output) {
                Ok(result) => return Ok(result.into()),
                Err(unknown) if self.distribution_named(output).is_err() => return Err(unknown),
                Err(_) => {}
            }
        }

        let distribution = self.distribution_named(output)?;
        Ok(Figure {
            output: distribution.name.clone(),
            statistic: Some(statistic),
            title: msg!(
                "figure-title",
                distribution = distribution.title.clone(),
                statistic = statistic.title()
            ),
            unit: statistic.unit(),
        })
    }

    /// The name of the pair by which a call says what to take from a distribution. It gives way to
    /// an input's.
    pub(crate) fn take_name(&self) -> &'static str {
        let mut inputs = self.inputs().iter();
        if inputs.any(|input| same_name(&input.name, "take")) {
            "_take"
        } else {
            "take"
        }
    }

    /// Reads `win`, `cost.p90` or `cost(>=500)`.
    pub(crate) fn figure_named(&self, name: &str) -> Result<Figure, Message> {
        let narrow = parse::narrow(name);
        match narrow.split_once(['.', '(']) {
            Some((output, take)) => self.figure(output, Some(take.trim_end_matches([')', ' ']))),
            None => self.figure(name, None),
        }
    }
}

impl Inputs {
    pub(crate) fn figure(
        &self,
        figure: &Figure,
        progress: &Progress,
    ) -> Result<Datum, ComputeError> {
        if figure.statistic.is_none() {
            return self.result(&figure.output, progress);
        }
        Ok(self.answer(&figure.wanted(), progress)?.figure(figure))
    }
}

impl Answer {
    /// It must have been asked for what the figure wants.
    pub(crate) fn figure(&self, figure: &Figure) -> Datum {
        let name = &figure.output;
        let Some(statistic) = figure.statistic else {
            return self.datum(name).cloned().unwrap_or(Datum::Blank);
        };
        match self.given_distribution(name) {
            Ok(distribution) if self.is_rough(name) => statistic.of_rough(distribution),
            Ok(distribution) => statistic.of(distribution),
            Err(why) => Datum::Undefined(why),
        }
    }

    /// Each possible value of a distribution, with its chance.
    pub(crate) fn outcomes(&self, name: &str) -> Result<Vec<(f64, Datum)>, Message> {
        let distribution = self.given_distribution(name)?;
        let datum = |chance: f64| match distribution.runs() {
            Some(runs) => Datum::Estimate(Estimate::of_chance(chance * runs, runs)),
            None => Datum::from(chance).with_margin(self.is_rough(name).then_some(0.0)),
        };
        let outcomes = distribution.outcomes();
        Ok(outcomes
            .map(|(value, chance)| (value, datum(chance)))
            .collect())
    }

    fn given_distribution(&self, name: &str) -> Result<&Distribution, Message> {
        self.distribution(name)
            .ok_or_else(|| match self.datum(name) {
                Some(Datum::Undefined(why)) => why.clone(),
                _ => msg!("distribution-not-given", name = name),
            })
    }

    /// Whether it is approximate, as one is whose values were put into bins.
    fn is_rough(&self, distribution: &str) -> bool {
        let is_named = |name: &String| name == distribution;
        // Beside a result of its name, the mark is that of a mean which may be unbounded.
        let is_marked = self.estimates.iter().any(is_named) && self.datum(distribution).is_none();
        is_marked || self.rough_distributions.iter().any(is_named)
    }
}
