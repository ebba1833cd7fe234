//! A heat map: a grid of values, drawn as colours.

use std::sync::Arc;

use super::{Axis, Column, Datum, Interval, Table};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// A value for each pair of an x and a y.
#[derive(Clone, Debug)]
pub(crate) struct Heat {
    /// What each column stands for.
    pub xs: Vec<Datum>,
    /// What each row stands for. The first row is drawn at the bottom.
    pub ys: Vec<Datum>,
    /// Row after row.
    pub values: Arc<[Datum]>,
    /// What the values measure.
    pub title: Message,
    pub unit: Unit,
    /// The square of the present inputs.
    pub here: Option<Square>,
    /// The squares to outline.
    pub flagged: Vec<Square>,
    /// The value that favours neither side, and so has no colour.
    even: Option<f64>,
    /// From the least value to the greatest, unless none is a number.
    numbers: Option<Interval>,
}

/// One square of a heat map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub column: usize,
    pub row: usize,
}

impl Heat {
    /// With `value_at(column, row)` in each square. Chances are even at 50%, ratios at 1, and
    /// numbers of both signs at 0.
    pub(crate) fn from_fn(
        title: Message,
        unit: Unit,
        xs: Vec<Datum>,
        ys: Vec<Datum>,
        value_at: impl Fn(usize, usize) -> Datum,
    ) -> Self {
        let width = xs.len();
        let values: Arc<[Datum]> = (0..width * ys.len())
            .map(|index| value_at(index % width, index / width))
            .collect();

        let has_chances = values.iter().any(Datum::is_chance);
        let numbers = if has_chances {
            Some(Interval::CHANCES)
        } else {
            range_of(&values)
        };
        let even = if has_chances {
            Some(0.5)
        } else if unit == Unit::Ratio {
            Some(1.0)
        } else {
            let has_both_signs = numbers.is_some_and(|all| all.low < 0.0 && all.high > 0.0);
            has_both_signs.then_some(0.0)
        };
        Self {
            even,
            numbers,
            xs,
            ys,
            values,
            title,
            unit,
            here: None,
            flagged: Vec::new(),
        }
    }

    /// For values that are gains, which are even at 0 even if none is below it.
    pub(crate) fn of_gains(self) -> Self {
        Self {
            even: self.even.or(Some(0.0)),
            ..self
        }
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.values, &other.values)
            && self.here == other.here
            && self.flagged == other.flagged
    }

    pub(crate) fn value(&self, column: usize, row: usize) -> &Datum {
        &self.values[row * self.xs.len() + column]
    }

    /// `None` where no value is a number.
    pub(super) fn colour_scale(&self) -> Option<ColourScale> {
        let numbers = self.numbers?;
        let Some(even) = self.even else {
            return Some(ColourScale::Rising(numbers));
        };
        let Interval { low, high } = numbers;
        if self.unit == Unit::Ratio && low > 0.0 {
            let factor = high.max(1.0 / low);
            return Some(ColourScale::AroundOne { factor });
        }
        let reach = (high - even).max(even - low);
        Some(ColourScale::Around { even, reach })
    }

    /// The grid, with the xs as headings and the ys in a first column.
    pub(super) fn table(&self, x: &Axis, y: &Axis) -> Table {
        let corner = msg!(
            "rows-by-columns",
            rows = y.title.clone(),
            columns = x.title.clone()
        );
        let mut columns = vec![Column::new(corner, y.unit)];
        for value in &self.xs {
            columns.push(Column::new(value.precise(x.unit), self.unit));
        }

        let heat = self.clone();
        let has_named_rows = are_names(&self.ys);
        Table::new(columns, self.ys.len(), move |line, column| {
            // Names are listed as they are drawn, from the top.
            let from_top = heat.ys.len() - 1 - line;
            let row = if has_named_rows { from_top } else { line };
            match column {
                0 => heat.ys[row].clone(),
                _ => heat.value(column - 1, row).clone(),
            }
        })
    }
}

/// Whether the squares along an axis stand for names, as opposed to numbers.
pub(super) fn are_names(values: &[Datum]) -> bool {
    values.first().and_then(Datum::number).is_none()
}

fn range_of(values: &[Datum]) -> Option<Interval> {
    let numbers = values.iter().filter_map(Datum::number);
    let mut finite = numbers.filter(|number| number.is_finite());
    let first = finite.next()?;
    Some(finite.fold(Interval::new(first, first), Interval::including))
}

/// How values become shades. Both sides of an even value share one scale, so that an equal lead
/// looks equally strong for either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ColourScale {
    /// From no colour to blue.
    Rising(Interval),
    /// From orange at `reach` below the even value to blue at as much above it.
    Around { even: f64, reach: f64 },
    /// The same for ratios, where a half is as far from even as a double.
    AroundOne { factor: f64 },
}

impl ColourScale {
    /// From −1 for full orange, through 0 for no colour, to 1 for full blue.
    pub(super) fn shade(self, number: f64) -> f32 {
        let (distance, reach) = match self {
            Self::Rising(numbers) => (number - numbers.low, numbers.length()),
            Self::Around { even, reach } => (number - even, reach),
            Self::AroundOne { factor } => (number.ln(), factor.ln()),
        };
        (distance / reach.max(f64::MIN_POSITIVE)).clamp(-1.0, 1.0) as f32
    }

    /// The values at its ends, with any even one between them.
    pub(super) fn landmarks(self) -> Vec<f64> {
        match self {
            Self::Rising(numbers) => vec![numbers.low, numbers.high],
            Self::Around { even, reach } => vec![even - reach, even, even + reach],
            Self::AroundOne { factor } => vec![1.0 / factor, 1.0, factor],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::Chance;

    fn row_of(unit: Unit, values: [Datum; 3]) -> Heat {
        let xs = vec![Datum::Blank; 3];
        let value_at = |column: usize, _| values[column].clone();
        Heat::from_fn(Message::default(), unit, xs, vec![Datum::Blank], value_at)
    }

    fn shades(heat: &Heat) -> Vec<f32> {
        let scale = heat.colour_scale().unwrap();
        let shade = |value: &Datum| scale.shade(value.number().unwrap());
        heat.values.iter().map(shade).collect()
    }

    #[test]
    fn an_even_value_has_no_colour() {
        let chances = [0.25, 0.5, 1.0].map(|yes| Chance::typed(yes).into());
        assert_eq!(shades(&row_of(Unit::Percent, chances)), [-0.5, 0.0, 1.0]);

        let gains = [-1.0, 0.0, 4.0].map(Datum::Number);
        assert_eq!(shades(&row_of(Unit::Plain, gains)), [-0.25, 0.0, 1.0]);

        let ratios = [0.5, 1.0, 2.0].map(Datum::Number);
        assert_eq!(shades(&row_of(Unit::Ratio, ratios)), [-1.0, 0.0, 1.0]);
    }

    #[test]
    fn other_numbers_rise_from_the_least_unless_they_are_gains() {
        let heat = row_of(Unit::Plain, [2.0, 3.0, 4.0].map(Datum::Number));
        assert_eq!(shades(&heat), [0.0, 0.5, 1.0]);
        assert_eq!(shades(&heat.of_gains()), [0.5, 0.75, 1.0]);
    }
}
