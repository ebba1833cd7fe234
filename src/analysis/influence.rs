//! Which inputs move a result most.

use super::{Dimension, Study};
use crate::chart::{Column, Datum, Table};
use crate::model::{Figure, Inputs};
use crate::progress::{Cancelled, Progress};
use crate::text::number::{Unit, round_to_digits};
use crate::text::{Message, msg};

/// The inputs at the indexes in `varied`, ranked by how far a tenth less and a tenth more of each,
/// or at least a step, moves the result.
pub(crate) fn influence(
    inputs: &Inputs,
    varied: &[usize],
    figure: &Figure,
    progress: &Progress,
) -> Result<Table, Cancelled> {
    let mut trials = Vec::new();
    for &index in varied {
        if inputs.values()[index].number().is_none() {
            continue;
        }
        let study = Study::of_model(inputs.clone(), vec![index], figure);
        trials.push(Trial::run(study, progress)?);
    }
    let size = |trial: &Trial| trial.swing().unwrap_or(0.0).abs();
    trials.sort_by(|a, b| size(b).total_cmp(&size(a)));

    let columns = vec![
        Column::new(msg!("column-input"), Unit::Plain),
        Column::new(msg!("column-tried"), Unit::Plain),
        Column::new(msg!("column-at-low"), figure.unit),
        Column::new(msg!("column-at-high"), figure.unit),
        Column::new(msg!("column-swing"), figure.unit),
    ];
    let rows = trials.into_iter().map(Trial::into_row).collect();
    Ok(Table::of_rows(columns, rows))
}

/// The result with one input a little lower, and a little higher.
struct Trial {
    input: Message,
    /// The two values that were tried, in words.
    tried: Message,
    at_low: Datum,
    at_high: Datum,
}

impl Trial {
    fn run(mut study: Study, progress: &Progress) -> Result<Self, Cancelled> {
        let Dimension {
            title,
            number,
            value,
        } = study.dimensions[0].clone();
        let mut step = (value.abs() / 10.0).max(number.step);
        if number.steps_by_one {
            step = step.round();
        }
        let allowed = |value: f64| round_to_digits(value, 12).clamp(number.least, number.most);
        let low = allowed(value - step);
        let high = allowed(value + step);

        let unit = number.unit;
        Ok(Self {
            input: title,
            tried: msg!("range", least = unit.typed(low), most = unit.typed(high)),
            at_low: study.measure(&[low], progress)?,
            at_high: study.measure(&[high], progress)?,
        })
    }

    fn swing(&self) -> Option<f64> {
        Some(self.at_high.number()? - self.at_low.number()?)
    }

    fn into_row(self) -> Vec<Datum> {
        let swing = self.swing().map_or(Datum::Blank, Datum::Number);
        vec![
            self.input.into(),
            self.tried.into(),
            self.at_low,
            self.at_high,
            swing,
        ]
    }
}
