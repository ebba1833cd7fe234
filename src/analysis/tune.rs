//! The smallest change to the adjustable numbers that meets every target. It uses no randomness.

use std::collections::HashMap;

use super::Variable;
use super::targets::{self, Verdict};
use crate::evaluate::Evaluator;
use crate::model::ComputeError;
use crate::progress::{Cancelled, Progress};
use crate::session::Session;
use crate::text::number::round_to_digits;
use crate::text::{Message, msg};

/// Up to this many combinations, all are tried, nearest first.
const MOST_EXHAUSTED: f64 = 5000.0;
const MOST_TRIALS: usize = 40_000;
const MOST_VARIABLES: usize = 200;
const MOST_STEPS: f64 = 100_000.0;

pub(crate) struct Tuning {
    /// The session with the changes made.
    pub session: Session,
    /// Each change in words.
    pub changes: Vec<Message>,
    pub verdicts: Vec<Verdict>,
}

/// A variable with the values that it may take, its present one among them.
struct Scale {
    variable: Variable,
    values: Vec<f64>,
    start: usize,
    width: f64,
}

/// A place on each scale.
type Point = Vec<usize>;

struct Search<'a> {
    session: Session,
    evaluator: Evaluator,
    scales: Vec<Scale>,
    known: HashMap<Point, f64>,
    progress: &'a Progress,
}

impl Search<'_> {
    /// The size of a change: each variable's move as a share of its range.
    fn size(&self, point: &Point) -> f64 {
        self.scales
            .iter()
            .zip(point)
            .map(|(scale, at)| (scale.values[*at] - scale.values[scale.start]).abs() / scale.width)
            .sum()
    }

    fn verdicts(&mut self, point: &Point) -> Result<Vec<Verdict>, Cancelled> {
        self.scales
            .iter()
            .zip(point)
            .for_each(|(scale, at)| scale.variable.set(&mut self.session, scale.values[*at]));
        self.evaluator.follow(&self.session, self.progress)?;
        targets::check(&self.session, &mut self.evaluator, self.progress)
    }

    /// The shortfall and then the size; less is better.
    fn score(&mut self, point: &Point) -> Result<(f64, f64), Cancelled> {
        if !self.known.contains_key(point) && self.known.len() < MOST_TRIALS {
            self.progress.report(self.known.len(), MOST_TRIALS / 4)?;
            let shortfall = self
                .verdicts(point)?
                .iter()
                .map(|verdict| verdict.shortfall)
                .sum();
            self.known.insert(point.clone(), shortfall);
        }
        Ok((
            self.known.get(point).copied().unwrap_or(f64::MAX),
            round_to_digits(self.size(point), 12),
        ))
    }

    fn best_of(
        &mut self,
        mut best: Point,
        candidates: impl IntoIterator<Item = Point>,
    ) -> Result<Point, Cancelled> {
        let mut least = self.score(&best)?;
        for candidate in candidates {
            // With every target met, only a smaller change can be better.
            if least.0 > 0.0 || self.size(&candidate) < least.1 - 1e-12 {
                let score = self.score(&candidate)?;
                (best, least) = if score < least {
                    (candidate, score)
                } else {
                    (best, least)
                };
            }
        }
        Ok(best)
    }

    fn exhaust(&mut self, start: Point) -> Result<Point, Cancelled> {
        let grown = |points: Vec<Point>, scale: &Scale| {
            points
                .iter()
                .flat_map(|point| (0..scale.values.len()).map(|at| [&point[..], &[at]].concat()))
                .collect()
        };
        let mut all: Vec<Point> = self.scales.iter().fold(vec![Vec::new()], grown);
        all.sort_by(|a, b| self.size(a).total_cmp(&self.size(b)));
        self.best_of(start, all)
    }

    /// The points reached by moving one variable by up to `reach` steps, doubling, or back to its start.
    fn moves(&self, point: &Point, variable: usize, reach: usize) -> Vec<Point> {
        let (scale, at) = (&self.scales[variable], point[variable]);
        let lengths = std::iter::successors(Some(1), |length| Some(length * 2))
            .take_while(|length| *length <= reach.min(scale.values.len()));
        let places = lengths
            .flat_map(|length| {
                [
                    at.saturating_sub(length),
                    (at + length).min(scale.values.len() - 1),
                ]
            })
            .chain([scale.start]);
        places
            .filter(|place| *place != at)
            .map(|place| [&point[..variable], &[place], &point[variable + 1..]].concat())
            .collect()
    }

    /// Moves one variable at a time, and two at once when that no longer helps.
    fn descend(&mut self, mut point: Point) -> Result<Point, Cancelled> {
        let variables = 0..self.scales.len();
        loop {
            let singles: Vec<Point> = variables
                .clone()
                .flat_map(|variable| self.moves(&point, variable, usize::MAX))
                .collect();
            let mut next = self.best_of(point.clone(), singles)?;
            for (first, second) in variables
                .clone()
                .flat_map(|first| (0..first).map(move |second| (first, second)))
            {
                if next == point {
                    let pairs: Vec<Point> = self
                        .moves(&point, first, 4)
                        .iter()
                        .flat_map(|moved| self.moves(moved, second, 4))
                        .collect();
                    next = self.best_of(next, pairs)?;
                }
            }
            if next == point {
                return Ok(point);
            }
            point = next;
        }
    }
}

fn scales(session: &Session, evaluator: &mut Evaluator) -> Result<Vec<Scale>, Message> {
    let mut scales = Vec::new();
    for adjustable in &session.adjustables {
        let (width, step) = (adjustable.most - adjustable.least, adjustable.step);
        if !(width > 0.0 && step > 0.0 && width / step <= MOST_STEPS) {
            return Err(msg!(
                "tune-bad-range",
                of = &*adjustable.of,
                most = MOST_STEPS
            ));
        }
        for variable in Variable::parse(session, &adjustable.of)? {
            if scales.len() > MOST_VARIABLES {
                break;
            }
            // A formula is a rule that the designer wrote, and is not to be replaced by a number.
            let Some(value) = variable
                .value(session, evaluator)
                .filter(|_| !variable.is_computed(session))
            else {
                continue;
            };
            let grid = (0..=crate::odds::floor_as_typed(width / step) as u32)
                .map(|count| round_to_digits(adjustable.least + f64::from(count) * step, 12));
            let mut values: Vec<f64> = grid.chain([value]).collect();
            values.sort_by(f64::total_cmp);
            values.dedup();
            scales.push(Scale {
                variable,
                start: values.partition_point(|other| *other < value),
                values,
                width,
            });
        }
    }
    if (1..=MOST_VARIABLES).contains(&scales.len()) {
        Ok(scales)
    } else {
        Err(msg!("tune-variables", most = MOST_VARIABLES))
    }
}

pub(crate) fn tune(session: &Session, progress: &Progress) -> Result<Tuning, ComputeError> {
    let mut evaluator = Evaluator::default();
    evaluator.follow(session, progress)?;
    let scales = scales(session, &mut evaluator)?;
    let (start, combinations): (Point, f64) = (
        scales.iter().map(|scale| scale.start).collect(),
        scales
            .iter()
            .map(|scale| scale.values.len() as f64)
            .product(),
    );
    let mut search = Search {
        session: session.clone(),
        evaluator,
        scales,
        known: HashMap::new(),
        progress,
    };
    let best = if combinations <= MOST_EXHAUSTED {
        search.exhaust(start)?
    } else {
        search.descend(start)?
    };
    let mut tuning = Tuning {
        session: session.clone(),
        changes: Vec::new(),
        verdicts: search.verdicts(&best)?,
    };
    for (scale, at) in search
        .scales
        .iter()
        .zip(best)
        .filter(|(scale, at)| scale.start != *at)
    {
        let (old, new) = (scale.values[scale.start], scale.values[at]);
        let unit = scale.variable.number(session, old).unit;
        scale.variable.set(&mut tuning.session, new);
        tuning.changes.push(msg!(
            "change",
            what = scale.variable.title(session),
            old = unit.typed(old),
            new = unit.typed(new)
        ));
    }
    Ok(tuning)
}
