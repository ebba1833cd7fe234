//! How the watched numbers change with each variable, and where that says to go.

use super::band::{Band, strain};
use super::least_squares::{Minimum, Squares, Term};
use super::scale::Scale;
use super::trials::{Point, Trial, Trials};
use crate::progress::Cancelled;

/// The watched numbers as straight lines. A move is a share of its variable's range.
pub(super) struct Slopes {
    /// For each variable, the change of each number over its whole range.
    pub by_variable: Vec<Vec<f64>>,
    /// The variable of each unknown. Those whose steps do least come first, and so are rounded last.
    variables: Vec<usize>,
    /// For each number, its slopes that are not 0.
    by_number: Vec<Vec<Term>>,
}

/// What a step of all variables at once should do.
pub(super) struct Step<'a> {
    pub from: &'a Trial,
    /// How much each band counts.
    pub weights: &'a [f64],
    /// The strain that it is worth to avoid a move over a whole range.
    pub damping: f64,
    /// Variables that must stay.
    pub held: &'a [usize],
}

impl Slopes {
    /// Measures between points that lie `reach` of each range to either side.
    pub(super) fn measure(
        trials: &mut Trials<'_>,
        here: &Trial,
        reach: f64,
    ) -> Result<Self, Cancelled> {
        let scales = trials.scales;
        let mut by_variable = Vec::new();
        for variable in 0..scales.len() {
            by_variable.push(slopes_of(trials, here, variable, reach)?);
        }

        let effect_of_step = |variable: &usize| {
            let slopes = by_variable[*variable].iter().zip(&trials.bands);
            let effect: f64 = slopes.map(|(slope, band)| slope.abs() / band.unit).sum();
            effect / scales[*variable].values.len() as f64
        };
        let mut variables: Vec<usize> = (0..scales.len()).collect();
        let effects: Vec<f64> = variables.iter().map(effect_of_step).collect();
        variables.sort_by(|a, b| effects[*a].total_cmp(&effects[*b]));

        let mut by_number = vec![Vec::new(); trials.bands.len()];
        for (unknown, variable) in variables.iter().enumerate() {
            for (terms, &factor) in by_number.iter_mut().zip(&by_variable[*variable]) {
                if factor != 0.0 {
                    terms.push(Term { unknown, factor });
                }
            }
        }
        Ok(Self {
            by_variable,
            variables,
            by_number,
        })
    }

    /// The variables that change the number of a band.
    pub(super) fn variables_of(&self, band: usize) -> Vec<usize> {
        let terms = self.by_number[band].iter();
        terms.map(|term| self.variables[term.unknown]).collect()
    }

    /// The points at which the lines promise the least strain, the best first.
    pub(super) fn promising(&self, trials: &Trials<'_>, step: &Step<'_>) -> Vec<Point> {
        let here = &step.from.point;
        let moves_near = |unknown: usize, ideal: f64| {
            let variable = self.variables[unknown];
            if step.held.contains(&variable) {
                return vec![0.0];
            }
            let scale = &trials.scales[variable];
            let places = scale.around(scale.place_after(here[variable], ideal), 1);
            places
                .map(|place| scale.share_between(here[variable], place))
                .collect()
        };

        let mut promising = Vec::new();
        for moves in self.least_strain(trials, step).rounded(moves_near) {
            let mut point = here.clone();
            for (&variable, share) in self.variables.iter().zip(&moves) {
                point[variable] = trials.scales[variable].place_after(here[variable], *share);
            }
            let numbers = self.numbers_after(step.from, &moves);
            let strain = strain(&trials.bands, step.weights, &numbers);
            let squared_length: f64 = moves.iter().map(|share| share * share).sum();
            promising.push((strain.sum + step.damping * squared_length, point));
        }
        promising.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        promising.into_iter().map(|(_, point)| point).collect()
    }

    /// The best moves if any fraction of a step were allowed.
    ///
    /// Each round shows more bands that would be left and ranges that would be passed, which the
    /// next one heeds.
    fn least_strain(&self, trials: &Trials<'_>, step: &Step<'_>) -> Minimum {
        const MOST_ROUNDS: usize = 5;

        let is_held = |variable: &usize| step.held.contains(variable).then_some(0.0);
        let mut pins: Vec<Option<f64>> = self.variables.iter().map(is_held).collect();
        let mut aims = vec![None; trials.bands.len()];
        update_aims(&mut aims, &trials.bands, &step.from.numbers);
        let mut minimum = self.squares(&trials.bands, step, &aims, &pins).minimum();

        for _ in 1..MOST_ROUNDS {
            for (unknown, &variable) in self.variables.iter().enumerate() {
                let passed = end_passed(
                    &trials.scales[variable],
                    step.from.point[variable],
                    minimum.least[unknown],
                );
                pins[unknown] = pins[unknown].or(passed);
            }
            update_aims(
                &mut aims,
                &trials.bands,
                &self.numbers_after(step.from, &minimum.least),
            );
            minimum = self.squares(&trials.bands, step, &aims, &pins).minimum();
        }
        minimum
    }

    fn squares(
        &self,
        bands: &[Band],
        step: &Step<'_>,
        aims: &[Option<f64>],
        pins: &[Option<f64>],
    ) -> Squares {
        let mut squares = Squares::new(pins.len(), step.damping.max(1e-6));
        for (index, band) in bands.iter().enumerate() {
            if let (Some(aim), Some(number)) = (aims[index], step.from.numbers[index]) {
                let weight = step.weights[index] / band.unit.powi(2);
                squares.add(&self.by_number[index], aim - number, weight);
            }
        }
        for (unknown, pin) in pins.iter().enumerate() {
            if let Some(share) = pin {
                squares.pin(unknown, *share);
            }
        }
        squares
    }

    fn numbers_after(&self, from: &Trial, moves: &[f64]) -> Vec<Option<f64>> {
        let change = |terms: &[Term]| -> f64 {
            terms
                .iter()
                .map(|term| term.factor * moves[term.unknown])
                .sum()
        };
        let numbers = from.numbers.iter().zip(&self.by_number);
        numbers
            .map(|(number, terms)| number.map(|number| number + change(terms)))
            .collect()
    }
}

/// On a plateau, as of `INT`, it reaches further until something changes.
fn slopes_of(
    trials: &mut Trials<'_>,
    here: &Trial,
    variable: usize,
    reach: f64,
) -> Result<Vec<f64>, Cancelled> {
    let scale = &trials.scales[variable];
    let mut steps = scale.steps_in(reach);
    loop {
        let around = scale.around(here.point[variable], steps);
        let low = trials.at(here.with(variable, *around.start()))?;
        let high = trials.at(here.with(variable, *around.end()))?;

        let slope_between = |index: usize, from: &Trial, to: &Trial| {
            let rise = to.numbers[index]? - from.numbers[index]?;
            let slope = rise / scale.share_between(from.point[variable], to.point[variable]);
            slope.is_finite().then_some(slope)
        };
        let slope = |index: usize| {
            slope_between(index, &low, &high)
                .or(slope_between(index, here, &high))
                .or(slope_between(index, &low, here))
                .unwrap_or(0.0)
        };
        let slopes: Vec<f64> = (0..here.numbers.len()).map(slope).collect();
        if steps >= scale.last() || slopes.iter().any(|slope| *slope != 0.0) {
            return Ok(slopes);
        }
        steps *= 4;
    }
}

/// A number that lies well inside its band needs no aim, until it has once come near an end.
fn update_aims(aims: &mut [Option<f64>], bands: &[Band], numbers: &[Option<f64>]) {
    for (index, band) in bands.iter().enumerate() {
        if let Some(number) = numbers[index]
            && (aims[index].is_some() || band.is_tight_at(number))
        {
            aims[index] = Some(band.aim(number));
        }
    }
}

/// The move to the end of the scale, if this move goes past it.
fn end_passed(scale: &Scale, place: usize, share: f64) -> Option<f64> {
    let down = scale.share_between(place, 0);
    let up = scale.share_between(place, scale.last());
    (share < down || share > up).then(|| share.clamp(down, up))
}
