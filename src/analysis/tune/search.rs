//! Tune's search for the best place on every scale.

use std::collections::HashMap;

use super::scale::Scale;
use crate::analysis::targets::{self, Verdict};
use crate::evaluate::Evaluator;
use crate::progress::{Cancelled, Progress};
use crate::session::Session;
use crate::text::number::round_to_digits;

/// Up to this many combinations, all are tried, nearest first.
const MOST_EXHAUSTED: f64 = 5000.0;
const MOST_TRIALS: usize = 40_000;
/// How many steps each of two variables may take when they move at once.
const PAIR_REACH: usize = 4;

/// A place on each scale.
type Point = Vec<usize>;

/// Less is better. The shortfall decides, and then the size.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Score {
    /// The sum over all targets.
    shortfall: f64,
    /// The size of the change.
    size: f64,
}

pub(super) struct Search<'a> {
    /// Stands at the point that was tried last.
    session: Session,
    evaluator: Evaluator,
    scales: &'a [Scale],
    /// The shortfall at each point that has been tried.
    shortfalls: HashMap<Point, f64>,
    progress: &'a Progress,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        session: Session,
        evaluator: Evaluator,
        scales: &'a [Scale],
        progress: &'a Progress,
    ) -> Self {
        Self {
            session,
            evaluator,
            scales,
            shortfalls: HashMap::new(),
            progress,
        }
    }

    pub(super) fn best_point(&mut self) -> Result<Point, Cancelled> {
        let start = self.scales.iter().map(|scale| scale.start).collect();
        let lengths = self.scales.iter().map(|scale| scale.values.len() as f64);
        if lengths.product::<f64>() <= MOST_EXHAUSTED {
            self.exhaust(start)
        } else {
            self.descend(start)
        }
    }

    pub(super) fn verdicts(&mut self, point: &Point) -> Result<Vec<Verdict>, Cancelled> {
        for (scale, place) in self.scales.iter().zip(point) {
            scale.variable.set(&mut self.session, scale.values[*place]);
        }
        self.evaluator.follow(&self.session, self.progress)?;
        targets::check(&self.session, &mut self.evaluator, self.progress)
    }

    /// Goes through every point, the smallest changes first.
    fn exhaust(&mut self, start: Point) -> Result<Point, Cancelled> {
        let mut points = all_points(self.scales);
        points.sort_by(|a, b| self.size(a).total_cmp(&self.size(b)));
        self.best_of(start, points)
    }

    /// Moves one variable at a time, and two at once when that does not help, until neither does.
    fn descend(&mut self, mut point: Point) -> Result<Point, Cancelled> {
        loop {
            let mut next = self.move_one(&point)?;
            if next == point {
                next = self.move_two(&point)?;
            }
            if next == point {
                return Ok(point);
            }
            point = next;
        }
    }

    /// The best point that moving one variable reaches, or else the same point.
    fn move_one(&mut self, point: &Point) -> Result<Point, Cancelled> {
        let mut candidates = Vec::new();
        for variable in 0..self.scales.len() {
            candidates.extend(self.moves(point, variable, usize::MAX));
        }
        self.best_of(point.clone(), candidates)
    }

    /// The best move of the first two variables that help together, or else the same point.
    fn move_two(&mut self, point: &Point) -> Result<Point, Cancelled> {
        let mut best = point.clone();
        for first in 0..self.scales.len() {
            for second in 0..first {
                let mut candidates = Vec::new();
                for moved in self.moves(point, first, PAIR_REACH) {
                    candidates.extend(self.moves(&moved, second, PAIR_REACH));
                }
                best = self.best_of(best, candidates)?;
                if best != *point {
                    return Ok(best);
                }
            }
        }
        Ok(best)
    }

    /// The points reached by moving one variable either way by 1, 2, 4… steps, up to `reach`, or
    /// back to its start.
    fn moves(&self, point: &Point, variable: usize, reach: usize) -> Vec<Point> {
        let scale = &self.scales[variable];
        let here = point[variable];
        let last = scale.values.len() - 1;

        let mut points = Vec::new();
        let mut move_to = |place: usize| {
            if place != here {
                let mut moved = point.clone();
                moved[variable] = place;
                points.push(moved);
            }
        };
        let mut steps = 1;
        while steps <= reach.min(scale.values.len()) {
            move_to(here.saturating_sub(steps));
            move_to((here + steps).min(last));
            steps *= 2;
        }
        move_to(scale.start);
        points
    }

    /// The earliest of the candidates that score best, if that is better than `best`.
    fn best_of(&mut self, mut best: Point, candidates: Vec<Point>) -> Result<Point, Cancelled> {
        let mut best_score = self.score(&best)?;
        for candidate in candidates {
            // With every target met, only a smaller change can be better.
            let may_be_better =
                best_score.shortfall > 0.0 || self.size(&candidate) < best_score.size - 1e-12;
            if !may_be_better {
                continue;
            }
            let score = self.score(&candidate)?;
            if score < best_score {
                best = candidate;
                best_score = score;
            }
        }
        Ok(best)
    }

    /// Once the trials have run out, a new point scores worst.
    fn score(&mut self, point: &Point) -> Result<Score, Cancelled> {
        let trials = self.shortfalls.len();
        if !self.shortfalls.contains_key(point) && trials < MOST_TRIALS {
            self.progress.report(trials, MOST_TRIALS / 4)?;
            let verdicts = self.verdicts(point)?;
            let shortfall = verdicts.iter().map(|verdict| verdict.shortfall).sum();
            self.shortfalls.insert(point.clone(), shortfall);
        }
        Ok(Score {
            shortfall: self.shortfalls.get(point).copied().unwrap_or(f64::MAX),
            size: round_to_digits(self.size(point), 12),
        })
    }

    /// The size of a change: the sum of each variable's move as a share of its range.
    fn size(&self, point: &Point) -> f64 {
        let places = self.scales.iter().zip(point);
        places.map(|(scale, place)| scale.share_moved(*place)).sum()
    }
}

/// With the last scale running fastest.
fn all_points(scales: &[Scale]) -> Vec<Point> {
    let mut points = vec![Point::new()];
    for scale in scales {
        let mut longer = Vec::new();
        for point in &points {
            for place in 0..scale.values.len() {
                longer.push([point.as_slice(), &[place]].concat());
            }
        }
        points = longer;
    }
    points
}
