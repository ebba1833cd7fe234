//! The window of totals outside which the sum of many rolls practically never falls.
//!
//! Let X be one roll, μ its mean, and S the total of k rolls. For a slope s, the *log moment* is
//! M(s) = ln E[exp(s·(X - μ))]. Chernoff's bound says that for every s > 0,
//!
//! ```text
//! P(S ≥ k·μ + d) ≤ exp(k·M(s) - s·d)
//! ```
//!
//! So at most exp(-D) of the mass lies further than d = (D + k·M(s)) / s above the mean. The same
//! holds below the mean with M(-s). Any slope gives a true bound, so many are tried.

use super::{Roll, Run};

/// D above. It leaves about 2e-17 of the mass outside a window on each side.
const DEPTH: f64 = 38.5;

/// The least and the greatest of a range of totals. Both are whole numbers.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub low: f64,
    pub high: f64,
}

/// Finds the window for the total of a roll, however often it is rolled.
pub(super) struct TailBounds {
    mean: f64,
    least: f64,
    most: f64,
    moments: Vec<LogMoments>,
}

struct LogMoments {
    slope: f64,
    /// M(-slope)
    downwards: f64,
    /// M(slope)
    upwards: f64,
}

impl TailBounds {
    pub(super) fn of(roll: &Roll) -> Self {
        /// Each slope is this many times the one before. Many rolls need a gentle slope, and a
        /// few rolls a steep one, so the slopes cover twelve powers of ten.
        const SLOPE_RATIO: f64 = 1.4;

        let mean = roll.mean();
        let span = (roll.most() - roll.least()).max(1) as f64;
        let moments_at = |slope: f64| LogMoments {
            slope,
            downwards: log_moment(roll, mean, -slope),
            upwards: log_moment(roll, mean, slope),
        };
        let slopes = (-60..24).map(|power| SLOPE_RATIO.powi(power) / span);
        Self {
            mean,
            least: roll.least() as f64,
            most: roll.most() as f64,
            moments: slopes.map(moments_at).collect(),
        }
    }

    /// Where the total of `rolls` rolls lies, but for a mass that f64 cannot tell from nothing.
    pub(super) fn window(&self, rolls: u64) -> Window {
        let rolls = rolls as f64;
        let centre = rolls * self.mean;
        let mut low = rolls * self.least;
        let mut high = rolls * self.most;
        for moments in &self.moments {
            low = low.max(centre - (DEPTH + rolls * moments.downwards) / moments.slope);
            high = high.min(centre + (DEPTH + rolls * moments.upwards) / moments.slope);
        }
        Window {
            low: low.floor(),
            high: high.ceil(),
        }
    }
}

/// M(slope), from those of the roll's runs.
fn log_moment(roll: &Roll, mean: f64, slope: f64) -> f64 {
    /// From this exponent on, the peak is factored out so that `exp` cannot overflow.
    const LARGE_EXPONENT: f64 = 30.0;

    let runs = roll.runs().iter();
    let exponent = |run: &Run| log_moment_of_run(run, mean, slope);
    let peak = runs.clone().map(exponent).fold(f64::MIN, f64::max);
    if peak < LARGE_EXPONENT {
        // At a gentle slope the moment is close to 1, and only its excess over 1 keeps the digits.
        let excess: f64 = runs.map(|run| run.mass() * exponent(run).exp_m1()).sum();
        excess.ln_1p()
    } else {
        let terms = runs.map(|run| run.mass() * (exponent(run) - peak).exp());
        peak + terms.sum::<f64>().ln()
    }
}

/// M(slope) if X always fell within `run`.
///
/// The terms of n consecutive values form a geometric series. Their mean is the term at the run's
/// middle times sinh(n·s/2) / (n·sinh(s/2)).
fn log_moment_of_run(run: &Run, mean: f64, slope: f64) -> f64 {
    let of_width = if run.len == 1 {
        0.0
    } else {
        log_sinhc(slope * run.len as f64 / 2.0) - log_sinhc(slope / 2.0)
    };
    slope * (run.middle() - mean) + of_width
}

/// ln(sinh(x) / x), accurate both for tiny and for huge x.
fn log_sinhc(x: f64) -> f64 {
    let x = x.abs();
    if x < 0.01 {
        // The first two terms of its Taylor series.
        x * x / 6.0 * (1.0 - x * x / 30.0)
    } else {
        // sinh(x) = exp(x)·(1 - exp(-2x)) / 2, whose logarithm cannot overflow.
        x + (-(-2.0 * x).exp_m1() / (2.0 * x)).ln()
    }
}
