//! A metric that is ready to be read with no evaluator.

use super::{Memory, Version};
use crate::analysis::Metric;
use crate::chart::Datum;
use crate::formula::Address;
use crate::grid::Scalar;
use crate::model::{Figure, Inputs};
use crate::progress::{Cancelled, Progress};
use crate::session::Id;
use crate::text::{Message, msg};

#[derive(Clone, PartialEq)]
pub(super) struct Measurement {
    source: Source,
    /// What is to be said of the panel's inputs.
    warnings: Vec<Message>,
}

#[derive(Clone, PartialEq)]
enum Source {
    Known(Datum),
    /// A model has still to run, which may be slow.
    Model {
        inputs: Inputs,
        figure: Figure,
    },
}

pub(super) struct Measured {
    pub value: Datum,
    pub warnings: Vec<Message>,
}

impl Measurement {
    pub(super) fn prepare(
        metric: &Metric,
        version: &mut Version<'_>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let Version { session, evaluator } = version;
        let mut warnings = Vec::new();
        if let Metric::Figure(panel, figure) = metric
            && let Some(panel) = session.panel(*panel)
        {
            warnings = evaluator.input_warnings(panel);
            // Only the evaluator can carry the margin of an input through to the figure.
            if evaluator.estimated_inputs(panel).is_empty()
                && let Ok(inputs) = evaluator.read(panel).inputs
            {
                let figure = figure.clone();
                let source = Source::Model { inputs, figure };
                return Ok(Self { source, warnings });
            }
        }
        let mut value = metric.read(session, evaluator, progress)?;
        if let (Metric::Cell(sheet, at), None) = (metric, value.number()) {
            value = other_than_a_number(version, *sheet, *at).unwrap_or(value);
        }
        let source = Source::Known(value);
        Ok(Self { source, warnings })
    }

    pub(super) fn take(
        &self,
        memory: &mut Memory,
        progress: &Progress,
    ) -> Result<Measured, Cancelled> {
        let mut warnings = self.warnings.clone();
        let value = match &self.source {
            Source::Known(value) => value.clone(),
            Source::Model { inputs, figure } => {
                match memory.answer(inputs, figure.wanted(), progress, None)? {
                    Ok(answer) => {
                        warnings.extend_from_slice(&answer.warnings);
                        answer.figure(figure)
                    }
                    Err(refusal) => Datum::Undefined(refusal.message),
                }
            }
        };
        Ok(Measured { value, warnings })
    }
}

/// A cell's words, or its error with the cause.
fn other_than_a_number(version: &mut Version<'_>, sheet: Id, at: Address) -> Option<Datum> {
    let values = version.evaluator.values().of(version.session.sheet(sheet)?);
    let shown = values.shown(at);
    match values.get(at) {
        Scalar::Empty => None,
        Scalar::Error(_) => {
            let cause = version.evaluator.explain(sheet, at).unwrap_or_default();
            Some(Datum::Undefined(msg!(
                "labelled",
                label = shown,
                text = cause
            )))
        }
        _ => Some(shown.into()),
    }
}
