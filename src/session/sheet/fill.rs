//! Filling cells from their neighbours, by repeating those or by going on with their series.

use super::Sheet;
use crate::formula::Address;
use crate::grid::{Cell, Content, Scalar};
use crate::text::number::round_to_digits;

impl Sheet {
    /// Repeats the cells at `from` along `to`, which leads on from them.
    /// With `as_series`, 1, 2 goes on 3, 4.
    pub(crate) fn fill(&mut self, from: &[Address], to: &[Address], as_series: bool) {
        let Some(&start) = from.first() else {
            return;
        };
        let Some(&end) = to.last() else {
            return;
        };
        let pattern: Vec<Cell> = from.iter().map(|at| self.cells.get(*at).clone()).collect();
        let lone_step = if start < end { 1 } else { -1 };
        let series = if as_series {
            Series::of(&pattern, lone_step)
        } else {
            None
        };

        for (index, &at) in to.iter().enumerate() {
            let repeated = index % pattern.len();
            let mut filled = pattern[repeated].copied(from[repeated], at);
            if let Some(series) = &series
                && let Some(value) = series.value(index + 1)
            {
                filled.content = Content::Constant(value);
            }
            self.cells.edit(at, |cell| *cell = filled);
        }

        for area in &mut self.color_scales {
            if area.contains(start) {
                *area = area.union(end.into());
            }
        }
    }
}

/// Values that go up or down in even steps.
enum Series<'a> {
    /// Two or more numbers.
    Numbers { last: f64, step: f64 },
    /// One or more texts that end in numbers.
    Texts { last: NumberedText<'a>, step: i64 },
}

impl<'a> Series<'a> {
    /// The series from the first cell to the last, if they make one.
    /// A single text goes on by `lone_step`.
    fn of(cells: &'a [Cell], lone_step: i64) -> Option<Self> {
        let first = cells.first()?.constant()?;
        let last = cells.last()?.constant()?;
        let gaps = cells.len() - 1;

        match (first, last) {
            (&Scalar::Number(first), &Scalar::Number(last)) => {
                if gaps == 0 || cells.iter().any(|cell| cell.number().is_none()) {
                    return None;
                }
                // Rounding keeps 0.1, 0.2 from going on with 0.30000000000000004.
                let step = round_to_digits((last - first) / gaps as f64, 13);
                Some(Self::Numbers { last, step })
            }
            (Scalar::Text(first), Scalar::Text(last)) => {
                let first = NumberedText::parse(first)?;
                let mut last = NumberedText::parse(last)?;
                if first.stem != last.stem {
                    return None;
                }
                let step = match gaps {
                    0 => lone_step,
                    _ => (last.number - first.number) / gaps as i64,
                };
                // The first text says how far the numbers are padded with zeros.
                last.digits = first.digits;
                Some(Self::Texts { last, step })
            }
            _ => None,
        }
    }

    /// The value `ahead` places past the last, unless it is too large for a cell.
    fn value(&self, ahead: usize) -> Option<Scalar> {
        match self {
            Self::Numbers { last, step } => {
                let number = round_to_digits(last + step * ahead as f64, 14);
                number.is_finite().then_some(Scalar::Number(number))
            }
            Self::Texts { last, step } => {
                let NumberedText { stem, digits, .. } = *last;
                let number = (last.number + step * ahead as i64).abs();
                Some(Scalar::Text(format!("{stem}{number:0digits$}").into()))
            }
        }
    }
}

/// A text that ends in a number: "Level 07" has the stem "Level ", the number 7 and two digits.
struct NumberedText<'a> {
    stem: &'a str,
    number: i64,
    digits: usize,
}

impl<'a> NumberedText<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let stem = text.trim_end_matches(|character: char| character.is_ascii_digit());
        let digits = &text[stem.len()..];
        let number: u32 = digits.parse().ok()?;
        Some(Self {
            stem,
            number: number.into(),
            digits: digits.len(),
        })
    }
}
