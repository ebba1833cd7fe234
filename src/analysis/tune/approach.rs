//! Looks for any point that meets every target.
//!
//! It steps all variables at once along the slopes, and one at a time where that does not help.
//! When it is stuck, the missed targets count for more; when that does not help, it jumps.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::band::{Strain, strain};
use super::slopes::{Slopes, Step};
use super::trials::{Point, Trial, Trials};
use crate::progress::Cancelled;

const MOST_TRIALS: usize = 40_000;
/// The share of each range over which slopes are measured at first.
const FIRST_REACH: f64 = 1.0 / 16.0;
/// How often it may be stuck before each jump, in turn. Some problems need many fresh starts, and
/// others one long try.
const STALLS_BEFORE_JUMPS: [usize; 8] = [4, 0, 0, 1, 0, 0, 10, 0];

/// Stops at the first solution, or when it has long come no nearer.
pub(super) fn approach(trials: &mut Trials<'_>) -> Result<(), Cancelled> {
    let mut patience = Patience::new(trials);
    let mut walk = Walk::new(trials);
    while !walk.trials.best.is_solution() && patience.lasts(walk.trials) {
        walk.advance()?;
    }
    Ok(())
}

struct Patience {
    /// The shortfall when it last fell by a twentieth.
    shortfall: f64,
    /// The work done by then.
    work: usize,
    rounds: usize,
}

impl Patience {
    fn new(trials: &Trials<'_>) -> Self {
        let shortfall = trials.best.score.shortfall;
        Self {
            shortfall,
            work: 0,
            rounds: 0,
        }
    }

    fn lasts(&mut self, trials: &Trials<'_>) -> bool {
        // A round counts too, since it may meet only points that have been tried.
        self.rounds += 1;
        let work = trials.count + self.rounds;
        if trials.best.score.shortfall < 0.95 * self.shortfall {
            self.shortfall = trials.best.score.shortfall;
            self.work = work;
        }
        let most_in_vain = trials.effort.times(3000 + 1000 * trials.scales.len());
        work < trials.effort.times(MOST_TRIALS) && work - self.work < most_in_vain
    }
}

struct Walk<'a, 'b> {
    trials: &'a mut Trials<'b>,
    here: Rc<Trial>,
    /// How much each band counts.
    weights: Vec<f64>,
    /// For each band, the variables that have ever changed its number, which may be on a plateau now.
    influences: Vec<BTreeSet<usize>>,
    /// The share of each range over which the next slopes are measured.
    reach: f64,
    /// How often it has been stuck since it last jumped.
    stalls: usize,
    jumps: usize,
    /// The point of least strain at which it has been stuck, with every band counting the same.
    deepest: Rc<Trial>,
    scatter: Scatter,
}

impl<'a, 'b> Walk<'a, 'b> {
    fn new(trials: &'a mut Trials<'b>) -> Self {
        Self {
            here: trials.best.clone(),
            weights: vec![1.0; trials.bands.len()],
            influences: vec![BTreeSet::new(); trials.bands.len()],
            reach: FIRST_REACH,
            stalls: 0,
            jumps: 0,
            deepest: trials.best.clone(),
            scatter: Scatter::default(),
            trials,
        }
    }

    fn advance(&mut self) -> Result<(), Cancelled> {
        let before = self.strain(&self.here);
        let notably_less = Strain {
            sum: 0.9 * before.sum,
            ..before
        };
        let is_advanced =
            |walk: &Self| walk.trials.best.is_solution() || walk.strain(&walk.here) < notably_less;

        let slopes = Slopes::measure(self.trials, &self.here, self.reach)?;
        for (band, variables) in self.influences.iter_mut().enumerate() {
            variables.extend(slopes.variables_of(band));
        }
        self.step_all(&slopes)?;
        if is_advanced(self) {
            return Ok(());
        }
        self.step_each()?;
        if is_advanced(self) {
            return Ok(());
        }
        self.stall()
    }

    /// Makes the missed bands count for more, or jumps if that has been done often enough.
    fn stall(&mut self) -> Result<(), Cancelled> {
        let even = vec![1.0; self.weights.len()];
        let even_strain = |trial: &Trial| strain(&self.trials.bands, &even, &trial.numbers);
        if even_strain(&self.here) < even_strain(&self.deepest) {
            self.deepest = self.here.clone();
        }
        if self.stalls >= STALLS_BEFORE_JUMPS[self.jumps % STALLS_BEFORE_JUMPS.len()] {
            return self.jump();
        }
        self.stalls += 1;
        self.reach = 0.5f64.powi(1 + self.scatter.below(8) as i32);
        for band in self.trials.missed_bands(&self.here) {
            self.weights[band] *= 4.0;
        }
        Ok(())
    }

    fn step_all(&mut self, slopes: &Slopes) -> Result<(), Cancelled> {
        /// From a cautious step to a bold one, as multiples of the present strain.
        const DAMPINGS: [f64; 3] = [100.0, 3.0, 0.03];
        const TRIALS_FOR_EACH: usize = 4;

        let from = self.here.clone();
        for damping in DAMPINGS {
            let step = Step {
                from: &from,
                weights: &self.weights,
                damping: damping * self.strain(&from).sum,
                held: &[],
            };
            let promising = slopes.promising(self.trials, &step);
            for point in promising.into_iter().take(TRIALS_FOR_EACH) {
                self.move_if_better(point)?;
            }
        }

        // The next step is likely to be shorter than this one.
        let mut longest_move: f64 = 0.0;
        for (variable, scale) in self.trials.scales.iter().enumerate() {
            let share = scale.share_between(from.point[variable], self.here.point[variable]);
            longest_move = longest_move.max(share.abs());
        }
        self.reach = (longest_move / 4.0).min(FIRST_REACH);
        Ok(())
    }

    /// Moves each variable that may help a missed band. Long leaps are many, so it takes them seldom.
    fn step_each(&mut self) -> Result<(), Cancelled> {
        const SHORT_LEAP: usize = 4;

        let missed = self.trials.missed_bands(&self.here);
        let is_blind = missed.iter().any(|band| self.influences[*band].is_empty());
        let goes_far = is_blind || (self.stalls + self.jumps).is_multiple_of(3);
        for (variable, scale) in self.trials.scales.iter().enumerate() {
            let may_help = |band: &usize| self.influences[*band].contains(&variable);
            if !is_blind && !missed.iter().any(may_help) {
                continue;
            }
            let from = self.here.point[variable];
            for place in scale.leaps_from(from) {
                if goes_far || place.abs_diff(from) <= SHORT_LEAP {
                    self.move_if_better(self.here.with(variable, place))?;
                }
            }
        }
        Ok(())
    }

    fn move_if_better(&mut self, point: Point) -> Result<(), Cancelled> {
        let trial = self.trials.at(point)?;
        if self.strain(&trial) < self.strain(&self.here) {
            self.here = trial;
        }
        Ok(())
    }

    /// Starts afresh with some variables scattered: those of a missed band, or any.
    fn jump(&mut self) -> Result<(), Cancelled> {
        let scales = self.trials.scales;
        // Going on from here now and then leads away from a deep point that is no solution.
        let from = if self.scatter.below(2) == 0 {
            self.here.clone()
        } else {
            self.deepest.clone()
        };
        let missed = self.trials.missed_bands(&from);

        let mut scattered: Vec<usize> = Vec::new();
        if !missed.is_empty() && self.scatter.below(3) > 0 {
            let band = missed[self.scatter.below(missed.len())];
            scattered.extend(&self.influences[band]);
        }
        if scattered.is_empty() {
            let moved_of_four = 1 + self.scatter.below(4);
            scattered.extend((0..scales.len()).filter(|_| self.scatter.below(4) < moved_of_four));
        }

        let share = [1.0, 1.0, 0.25, 0.06][self.scatter.below(4)];
        let mut point = from.point.clone();
        for variable in scattered {
            let scale = &scales[variable];
            let around = scale.around(point[variable], scale.steps_in(share));
            point[variable] =
                around.start() + self.scatter.below(around.end() - around.start() + 1);
        }
        self.jumps += 1;
        self.here = self.trials.at(point)?;
        // A band that is out of reach would drown the others, so every second try leaves it out.
        let leaves_out = self.jumps.is_multiple_of(2);
        for (weight, ever_met) in self.weights.iter_mut().zip(&self.trials.ever_met) {
            *weight = if leaves_out && !ever_met { 0.0 } else { 1.0 };
        }
        self.reach = FIRST_REACH;
        self.stalls = 0;
        Ok(())
    }

    fn strain(&self, trial: &Trial) -> Strain {
        strain(&self.trials.bands, &self.weights, &trial.numbers)
    }
}

/// Numbers without a pattern, which are the same in every search.
#[derive(Default)]
struct Scatter {
    state: u64,
}

impl Scatter {
    /// By Knuth's linear congruential generator, whose high bits are the good ones.
    fn below(&mut self, end: usize) -> usize {
        self.state = self
            .state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.state >> 33) as usize % end
    }
}
