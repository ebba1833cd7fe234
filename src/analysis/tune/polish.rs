//! Improves on the best point: its shortfall while it has one, and then the size of its change.

use std::rc::Rc;

use super::band::strain;
use super::slopes::{Slopes, Step};
use super::trials::{Point, Trial, Trials};
use crate::progress::Cancelled;

const MOST_TRIALS: usize = 10_000;
/// The share of each range over which slopes are measured. The moves here are short.
const REACH: f64 = 0.01;

/// Tries ever costlier kinds of move, and starts again whenever one helps.
pub(super) fn polish(trials: &mut Trials<'_>) -> Result<(), Cancelled> {
    let last_trial = trials.count + trials.effort.once(MOST_TRIALS);
    let mut polish = Polish { trials, last_trial };
    loop {
        let before = polish.trials.best.score;
        for kind in [
            Polish::move_each,
            Polish::undo_and_repair,
            Polish::trade_pairs,
            Polish::nudge_pairs,
        ] {
            kind(&mut polish)?;
            if polish.trials.best.score < before {
                break;
            }
        }
        if polish.trials.best.score >= before || polish.is_spent() {
            return Ok(());
        }
    }
}

struct Polish<'a, 'b> {
    trials: &'a mut Trials<'b>,
    last_trial: usize,
}

impl Polish<'_, '_> {
    fn is_spent(&self) -> bool {
        self.trials.count >= self.last_trial
    }

    fn best(&self) -> Rc<Trial> {
        self.trials.best.clone()
    }

    fn try_if_promising(&mut self, point: Point) -> Result<(), Cancelled> {
        if !self.is_spent() && self.trials.may_be_best(&point) {
            self.trials.at(point)?;
        }
        Ok(())
    }

    fn move_each(&mut self) -> Result<(), Cancelled> {
        for (variable, scale) in self.trials.scales.iter().enumerate() {
            for place in scale.leaps_from(self.best().point[variable]) {
                self.try_if_promising(self.best().with(variable, place))?;
            }
        }
        Ok(())
    }

    /// The places from a variable's start to its best place, each halfway from the last.
    fn places_on_the_way_back(&self, variable: usize) -> Vec<usize> {
        let best = self.best().point[variable];
        let mut steps = self.trials.scales[variable].start as isize - best as isize;
        let mut places = Vec::new();
        while steps != 0 {
            places.push(best.saturating_add_signed(steps));
            steps /= 2;
        }
        places
    }

    /// Takes one variable back, and lets all the others that have moved make up for it.
    fn undo_and_repair(&mut self) -> Result<(), Cancelled> {
        /// The work grows with the fourth power of their count.
        const MOST_VARIABLES: usize = 40;

        let scales = self.trials.scales;
        if !self.best().is_solution() || scales.len() > MOST_VARIABLES {
            return Ok(());
        }
        let best = self.best();
        let slopes = Slopes::measure(self.trials, &best, REACH)?;
        for variable in 0..scales.len() {
            let best = self.best();
            let is_held =
                |other: &usize| *other == variable || best.point[*other] == scales[*other].start;
            let held: Vec<usize> = (0..scales.len()).filter(is_held).collect();
            for place in self.places_on_the_way_back(variable) {
                if self.is_spent() || self.best().score < best.score {
                    break;
                }
                let undone = self.trials.at(best.with(variable, place))?;
                self.repair(undone, &slopes, &held)?;
            }
        }
        Ok(())
    }

    /// Steps towards the bands for as long as the change stays smaller than the best.
    fn repair(
        &mut self,
        mut from: Rc<Trial>,
        slopes: &Slopes,
        held: &[usize],
    ) -> Result<(), Cancelled> {
        const MOST_STEPS: usize = 3;
        const MOST_CANDIDATES: usize = 4;

        let weights = &vec![1.0; self.trials.bands.len()];
        for _ in 0..MOST_STEPS {
            if from.is_solution() {
                break;
            }
            let before = strain(&self.trials.bands, weights, &from.numbers);
            let step = Step {
                from: &from,
                weights,
                damping: 0.1 * before.sum,
                held,
            };
            let promising = slopes.promising(self.trials, &step);
            let mut candidates = promising.into_iter().take(MOST_CANDIDATES);
            let Some(point) = candidates.find(|point| self.trials.may_be_best(point)) else {
                break;
            };
            from = self.trials.at(point)?;
            if strain(&self.trials.bands, weights, &from.numbers) >= before {
                break;
            }
        }
        Ok(())
    }

    /// Takes one variable back, and lets one other make up for it.
    fn trade_pairs(&mut self) -> Result<(), Cancelled> {
        if !self.best().is_solution() {
            return Ok(());
        }
        let count = self.trials.scales.len();
        let best = self.best();
        let slopes = Slopes::measure(self.trials, &best, REACH)?;
        for variable in 0..count {
            let best = self.best();
            for place in self.places_on_the_way_back(variable) {
                if self.is_spent() || self.best().score < best.score {
                    break;
                }
                let undone = self.trials.at(best.with(variable, place))?;
                for other in (0..count).filter(|other| *other != variable) {
                    self.make_up_with(other, &slopes.by_variable[other], undone.clone())?;
                }
            }
        }
        Ok(())
    }

    fn make_up_with(
        &mut self,
        variable: usize,
        slopes: &[f64],
        mut from: Rc<Trial>,
    ) -> Result<(), Cancelled> {
        const MOST_STEPS: usize = 3;

        for _ in 0..MOST_STEPS {
            let Some(place) = self.nearest_place_within_bands(variable, slopes, &from) else {
                break;
            };
            let point = from.with(variable, place);
            if !self.trials.may_be_best(&point) {
                break;
            }
            from = self.trials.at(point)?;
        }
        Ok(())
    }

    /// Of the places at which the slopes promise to meet every band, the nearest to the start.
    fn nearest_place_within_bands(
        &self,
        variable: usize,
        slopes: &[f64],
        from: &Trial,
    ) -> Option<usize> {
        let mut least_move = f64::NEG_INFINITY;
        let mut most_move = f64::INFINITY;
        for (index, band) in self.trials.bands.iter().enumerate() {
            let number = from.numbers[index]?;
            if slopes[index] != 0.0 {
                let to_least = (band.least - number) / slopes[index];
                let to_most = (band.most - number) / slopes[index];
                least_move = least_move.max(to_least.min(to_most));
                most_move = most_move.min(to_least.max(to_most));
            } else if !band.holds(number) {
                return None;
            }
        }

        let scale = &self.trials.scales[variable];
        let here = from.point[variable];
        let ideal = scale
            .share_between(here, scale.start)
            .max(least_move)
            .min(most_move);
        let is_within = |place: &usize| {
            (least_move - 1e-9..=most_move + 1e-9).contains(&scale.share_between(here, *place))
        };
        let places = scale
            .around(scale.place_after(here, ideal), 1)
            .filter(is_within);
        places.min_by_key(|place| place.abs_diff(scale.start))
    }

    /// Moves two variables by a few steps each, for where slopes mislead, as on plateaus.
    fn nudge_pairs(&mut self) -> Result<(), Cancelled> {
        /// Past this many variables there are too many pairs.
        const MOST_VARIABLES: usize = 8;
        const MOST_STEPS: usize = 3;

        let scales = self.trials.scales;
        if scales.len() > MOST_VARIABLES {
            return Ok(());
        }
        for first in 0..scales.len() {
            for second in 0..first {
                let best = self.best();
                for first_place in scales[first].around(best.point[first], MOST_STEPS) {
                    for second_place in scales[second].around(best.point[second], MOST_STEPS) {
                        let mut point = best.with(first, first_place);
                        point[second] = second_place;
                        self.try_if_promising(point)?;
                    }
                }
            }
        }
        Ok(())
    }
}
