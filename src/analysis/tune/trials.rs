//! Tries points on a copy of the session, and remembers the best.

use std::collections::HashMap;
use std::iter;
use std::rc::Rc;

use super::band::Band;
use super::effort::Effort;
use super::scale::Scale;
use crate::analysis::targets::{self, Verdict};
use crate::evaluate::Evaluator;
use crate::progress::{Cancelled, Progress};
use crate::session::Session;
use crate::text::number::round_to_digits;

/// What has been tried is forgotten when it holds this many numbers.
const MOST_NUMBERS_KEPT: usize = 2_000_000;
/// The count of trials at which progress reads as full. The true count is not known beforehand.
const LIKELY_MOST_TRIALS: usize = 10_000;

/// A place on each scale.
pub(super) type Point = Vec<usize>;

/// Less is better. The shortfall decides, and then the size.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) struct Score {
    /// The sum over all targets.
    pub shortfall: f64,
    /// The size of the change.
    pub size: f64,
}

/// How the targets stand at one point.
#[derive(Default)]
pub(super) struct Trial {
    pub point: Point,
    pub score: Score,
    /// One for each band.
    pub numbers: Vec<Option<f64>>,
}

impl Trial {
    pub(super) fn is_solution(&self) -> bool {
        self.score.shortfall == 0.0
    }

    /// The point with one variable at another place.
    pub(super) fn with(&self, variable: usize, place: usize) -> Point {
        let mut point = self.point.clone();
        point[variable] = place;
        point
    }
}

pub(super) struct Trials<'a> {
    pub scales: &'a [Scale],
    pub effort: Effort,
    pub bands: Vec<Band>,
    /// For each band, whether any trial has met it.
    pub ever_met: Vec<bool>,
    /// The earliest of those that score best.
    pub best: Rc<Trial>,
    /// How many points have been worked out.
    pub count: usize,
    known: HashMap<Point, Rc<Trial>>,
    /// How many numbers each target watches at the start.
    row_counts: Vec<usize>,
    session: Session,
    /// Where the session stands.
    standing: Point,
    evaluator: Evaluator,
    progress: &'a Progress,
}

impl<'a> Trials<'a> {
    /// Tries the start. The evaluator must have followed the session.
    pub(super) fn new(
        session: Session,
        mut evaluator: Evaluator,
        scales: &'a [Scale],
        effort: Effort,
        progress: &'a Progress,
    ) -> Result<Self, Cancelled> {
        let verdicts = targets::check(&session, &mut evaluator, progress)?;
        let row_counts: Vec<usize> = verdicts
            .iter()
            .map(|verdict| verdict.numbers.len())
            .collect();
        let mut bands = Vec::new();
        for (target, count) in session.targets.iter().zip(&row_counts) {
            bands.extend(iter::repeat_n(Band::of(target), *count));
        }

        let start: Point = scales.iter().map(|scale| scale.start).collect();
        let mut trials = Self {
            scales,
            effort,
            ever_met: vec![false; bands.len()],
            bands,
            best: Rc::default(),
            count: 0,
            known: HashMap::new(),
            row_counts,
            session,
            standing: start.clone(),
            evaluator,
            progress,
        };
        trials.best = trials.record(start, &verdicts);
        Ok(trials)
    }

    pub(super) fn at(&mut self, point: Point) -> Result<Rc<Trial>, Cancelled> {
        let likely_most = self.effort.times(LIKELY_MOST_TRIALS);
        self.progress.report(self.count, likely_most)?;
        if let Some(trial) = self.known.get(&point) {
            return Ok(trial.clone());
        }
        let verdicts = self.verdicts(&point)?;
        let trial = self.record(point, &verdicts);
        if trial.score < self.best.score {
            self.best = trial.clone();
        }
        Ok(trial)
    }

    pub(super) fn verdicts(&mut self, point: &Point) -> Result<Vec<Verdict>, Cancelled> {
        for (variable, scale) in self.scales.iter().enumerate() {
            let place = point[variable];
            if place != self.standing[variable] {
                scale.variable.set(&mut self.session, scale.values[place]);
            }
        }
        self.standing.clone_from(point);
        self.evaluator.follow(&self.session, self.progress)?;
        targets::check(&self.session, &mut self.evaluator, self.progress)
    }

    /// The size of a change: the sum of each variable's move as a share of its range.
    pub(super) fn size(&self, point: &Point) -> f64 {
        let places = self.scales.iter().zip(point);
        let size = places.map(|(scale, place)| scale.share_moved(*place)).sum();
        round_to_digits(size, 12)
    }

    /// The index of each band that a trial's number is outside.
    pub(super) fn missed_bands(&self, trial: &Trial) -> Vec<usize> {
        let is_within =
            |band: usize| trial.numbers[band].is_some_and(|number| self.bands[band].holds(number));
        (0..self.bands.len())
            .filter(|band| !is_within(*band))
            .collect()
    }

    /// Whether the point is worth trying: with every target met, only a smaller change is better.
    pub(super) fn may_be_best(&self, point: &Point) -> bool {
        !self.best.is_solution() || self.size(point) < self.best.score.size
    }

    fn record(&mut self, point: Point, verdicts: &[Verdict]) -> Rc<Trial> {
        // A range that spills may have grown or shrunk since the start.
        let mut numbers = Vec::with_capacity(self.bands.len());
        for (verdict, count) in verdicts.iter().zip(&self.row_counts) {
            let padded = verdict.numbers.iter().copied().chain(iter::repeat(None));
            numbers.extend(padded.take(*count));
        }
        for (index, band) in self.bands.iter().enumerate() {
            self.ever_met[index] |= numbers[index].is_some_and(|number| band.holds(number));
        }
        let score = Score {
            shortfall: verdicts.iter().map(|verdict| verdict.shortfall).sum(),
            size: self.size(&point),
        };

        if self.known.len() * (numbers.len() + point.len()) > MOST_NUMBERS_KEPT {
            self.known.clear();
        }
        let trial = Rc::new(Trial {
            point,
            score,
            numbers,
        });
        self.known.insert(trial.point.clone(), trial.clone());
        self.count += 1;
        trial
    }
}
