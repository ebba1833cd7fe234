use realfft::num_complex::Complex64;

/// The chances of one roll's whole, non-negative values.
///
/// It is kept as runs of equally likely values, so that `0..=1_000_000` is as small as `0..=5`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Roll {
    /// Rising, apart from each other, and at least one.
    runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Run {
    pub first: u64,
    pub len: u64,
    /// The chance of each value in the run.
    pub each: f64,
}

impl Run {
    pub(crate) fn last(self) -> u64 {
        self.first + self.len - 1
    }

    pub(crate) fn mass(self) -> f64 {
        self.each * self.len as f64
    }

    fn middle(self) -> f64 {
        self.first as f64 + (self.len - 1) as f64 / 2.0
    }
}

impl Roll {
    pub(crate) fn uniform(least: u64, most: u64) -> Self {
        let len = most - least + 1;
        Self {
            runs: vec![Run {
                first: least,
                len,
                each: 1.0 / len as f64,
            }],
        }
    }

    /// From runs in any order, whose chances add where they overlap. Their chances must sum to 1.
    pub(crate) fn from_runs(runs: impl IntoIterator<Item = Run>) -> Self {
        let mut pieces: Vec<Run> = runs
            .into_iter()
            .filter(|run| run.each > 0.0 && run.len > 0)
            .collect();
        pieces.sort_by_key(|run| run.first);
        let mut edges: Vec<u64> = pieces
            .iter()
            .flat_map(|run| [run.first, run.last() + 1])
            .collect();
        edges.sort_unstable();
        edges.dedup();
        let (mut runs, mut open, mut waiting) = (
            Vec::<Run>::new(),
            Vec::<Run>::new(),
            pieces.into_iter().peekable(),
        );
        for pair in edges.windows(2) {
            open.retain(|run| run.last() >= pair[0]);
            open.extend(std::iter::from_fn(|| {
                waiting.next_if(|run| run.first == pair[0])
            }));
            let (len, each) = (pair[1] - pair[0], open.iter().map(|run| run.each).sum());
            match runs.last_mut() {
                Some(last) if last.each == each && last.last() + 1 == pair[0] => last.len += len,
                _ => runs.extend((!open.is_empty()).then_some(Run {
                    first: pair[0],
                    len,
                    each,
                })),
            }
        }
        Self { runs }
    }

    pub(crate) fn from_values(values: impl IntoIterator<Item = (u64, f64)>) -> Self {
        Self::from_runs(values.into_iter().map(|(first, each)| Run {
            first,
            len: 1,
            each,
        }))
    }

    /// Each possible value with its chance.
    pub(crate) fn values(&self) -> impl Iterator<Item = (u64, f64)> + '_ {
        self.runs
            .iter()
            .flat_map(|run| (run.first..=run.last()).map(|value| (value, run.each)))
    }

    pub(crate) fn count(&self) -> u64 {
        self.runs.iter().map(|run| run.len).sum()
    }

    /// `roll + change`, but never below 0.
    pub(crate) fn shifted(&self, change: i64) -> Self {
        let of_run = |run: &Run| {
            let at_zero = (1 - (run.first as i64 + change)).clamp(0, run.len as i64) as u64;
            let first = (run.first + at_zero).saturating_add_signed(change);
            [
                Run {
                    first: 0,
                    len: 1,
                    each: run.each * at_zero as f64,
                },
                Run {
                    first,
                    len: run.len - at_zero,
                    each: run.each,
                },
            ]
        };
        let lands_above_zero = self.least() as i64 + change >= 0;
        let moved = |run: &Run| Run {
            first: run.first.saturating_add_signed(change),
            ..*run
        };
        if lands_above_zero {
            Self {
                runs: self.runs.iter().map(moved).collect(),
            }
        } else {
            Self::from_runs(self.runs.iter().flat_map(of_run))
        }
    }

    /// The greatest number that divides every value; 1 for a roll that is always 0.
    pub(crate) fn common_divisor(&self) -> u64 {
        let mut divisor = 0;
        for run in &self.runs {
            if run.len > 1 {
                return 1;
            }
            divisor = num_integer::gcd(divisor, run.first);
        }
        divisor.max(1)
    }

    /// `roll / divisor`, for a `divisor` that divides every value.
    pub(crate) fn divided_by(&self, divisor: u64) -> Self {
        if divisor == 1 {
            return self.clone();
        }
        Self::from_values(
            self.values()
                .map(|(value, chance)| (value / divisor, chance)),
        )
    }

    pub(crate) fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub(crate) fn least(&self) -> u64 {
        self.runs.first().map_or(0, |run| run.first)
    }

    pub(crate) fn most(&self) -> u64 {
        self.runs.last().map_or(0, |run| run.last())
    }

    pub(crate) fn mean(&self) -> f64 {
        self.runs.iter().map(|run| run.mass() * run.middle()).sum()
    }

    /// ln E[exp(slope × (roll - mean))].
    fn log_moment(&self, mean: f64, slope: f64) -> f64 {
        // ln(sinh(x) / x), accurate both for tiny and for huge x.
        let log_sinhc = |x: f64| match x.abs() {
            x @ ..0.01 => x * x / 6.0 * (1.0 - x * x / 30.0),
            x => x + (-(-2.0 * x).exp_m1() / (2.0 * x)).ln(),
        };
        let exponent = |run: &Run| {
            let of_width = |len: f64| log_sinhc(slope * len / 2.0) - log_sinhc(slope / 2.0);
            slope * (run.middle() - mean)
                + if run.len == 1 {
                    0.0
                } else {
                    of_width(run.len as f64)
                }
        };
        let peak = self.runs.iter().map(exponent).fold(f64::MIN, f64::max);
        if peak < 30.0 {
            self.runs
                .iter()
                .map(|run| run.mass() * exponent(run).exp_m1())
                .sum::<f64>()
                .ln_1p()
        } else {
            peak + self
                .runs
                .iter()
                .map(|run| run.mass() * (exponent(run) - peak).exp())
                .sum::<f64>()
                .ln()
        }
    }

    /// Tells where the sums of this roll lie.
    pub(super) fn spread(&self) -> Spread {
        let (mean, span) = (self.mean(), (self.most() - self.least()).max(1) as f64);
        let slopes = (-60..24).map(|step| 1.4f64.powi(step) / span);
        let moments = slopes.map(|slope| {
            (
                slope,
                self.log_moment(mean, -slope),
                self.log_moment(mean, slope),
            )
        });
        Spread {
            mean,
            least: self.least() as f64,
            most: self.most() as f64,
            moments: moments.collect(),
        }
    }

    /// E[exp(i × angle × roll)] - 1, in a form that stays accurate where it is tiny.
    pub(super) fn characteristic_less_one(&self, angle: f64) -> Complex64 {
        let half_sine = (angle / 2.0).sin();
        let of_run = |run: &Run| {
            let (len, turn) = (run.len as f64, angle * run.middle());
            let half_width = len * angle / 2.0;
            // The run's own factor, sin(len·a/2) / (len·sin(a/2)), less one.
            let shrink = match half_width {
                _ if run.len == 1 => 0.0,
                ..0.05 => {
                    let log_sinc = |x: f64| {
                        let x2 = x * x;
                        -x2 / 6.0 * (1.0 + x2 / 30.0 * (1.0 + x2 * 4.0 / 63.0 * (1.0 + x2 * 0.075)))
                    };
                    (log_sinc(half_width) - log_sinc(angle / 2.0)).exp_m1()
                }
                _ => half_width.sin() / (len * half_sine) - 1.0,
            };
            let turned = Complex64::new(-2.0 * (turn / 2.0).sin().powi(2), turn.sin());
            (turned * (1.0 + shrink) + shrink) * run.mass()
        };
        self.runs.iter().map(of_run).sum()
    }

    /// A bound on |E[exp(i × a × roll)]| for every a from `angle` to π.
    pub(super) fn characteristic_bound(&self, angle: f64) -> f64 {
        let half_sine = (angle / 2.0).sin();
        self.runs
            .iter()
            .map(|run| run.mass().min(run.each / half_sine))
            .sum()
    }
}

/// Chernoff's bounds on the sum of many rolls.
pub(super) struct Spread {
    mean: f64,
    least: f64,
    most: f64,
    /// A slope, with the log moments at minus and plus that slope.
    moments: Vec<(f64, f64, f64)>,
}

impl Spread {
    /// -ln of the mass that may lie outside a window on each side: about 2e-17.
    const DEPTH: f64 = 38.5;

    /// The totals between which the sum of `rolls` rolls lies, but for a mass that f64 cannot tell from nothing.
    pub(super) fn window(&self, rolls: u64) -> (f64, f64) {
        let rolls = rolls as f64;
        let reach = |log_moment: f64, slope: f64| (Self::DEPTH + rolls * log_moment) / slope;
        let centre = rolls * self.mean;
        let (low, high) = self.moments.iter().fold(
            (rolls * self.least, rolls * self.most),
            |(low, high), moment| {
                let &(slope, down, up) = moment;
                (
                    low.max(centre - reach(down, slope)),
                    high.min(centre + reach(up, slope)),
                )
            },
        );
        (low.floor(), high.ceil())
    }
}
