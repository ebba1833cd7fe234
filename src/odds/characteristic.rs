//! A roll's characteristic function, which is the Fourier transform of its chances.
//!
//! For a roll X and an angle a it is the complex number φ(a) = E[exp(i·a·X)]. Its use is that
//! adding rolls multiplies their φ, so the total of k rolls has φ(a)^k.
//!
//! Only the angles at which |φ| is close to 1 survive a high power, and there the digits that
//! matter are those of the small difference from 1. So the code works with φ - 1 and with ln φ.

use realfft::num_complex::Complex64;

use super::{Roll, Run};

/// φ(angle) - 1, in a form that stays accurate where it is tiny.
pub(super) fn less_one(roll: &Roll, angle: f64) -> Complex64 {
    let half_sine = (angle / 2.0).sin();
    roll.runs()
        .iter()
        .map(|run| less_one_of_run(run, angle, half_sine) * run.mass())
        .sum()
}

/// φ(angle) - 1 if X always fell within `run`. `half_sine` is sin(angle / 2).
///
/// For n consecutive values around a middle m, φ(a) is the rotation exp(i·a·m) times the damping
/// sin(n·a/2) / (n·sin(a/2)).
fn less_one_of_run(run: &Run, angle: f64, half_sine: f64) -> Complex64 {
    /// Below this, the damping is too close to 1 to subtract 1 from.
    const SMALL_ANGLE: f64 = 0.05;

    let len = run.len as f64;
    let half_width = len * angle / 2.0;
    let damping_less_one = if run.len == 1 {
        0.0
    } else if half_width < SMALL_ANGLE {
        (log_sinc(half_width) - log_sinc(angle / 2.0)).exp_m1()
    } else {
        half_width.sin() / (len * half_sine) - 1.0
    };

    // cos(t) - 1 = -2·sin²(t/2), which loses no digits.
    let turn = angle * run.middle();
    let rotation_less_one = Complex64::new(-2.0 * (turn / 2.0).sin().powi(2), turn.sin());
    rotation_less_one * (1.0 + damping_less_one) + damping_less_one
}

/// ln(sin(x) / x) for small x, by the first four terms of its Taylor series.
fn log_sinc(x: f64) -> f64 {
    let square = x * x;
    -square / 6.0 * (1.0 + square / 30.0 * (1.0 + square * 4.0 / 63.0 * (1.0 + square * 0.075)))
}

/// A bound on |φ(a)| for every a from `angle` to π.
///
/// A run's damping is at most 1, and at most 1 / (n·sin(a/2)), which falls as a rises.
pub(super) fn bound(roll: &Roll, angle: f64) -> f64 {
    let half_sine = (angle / 2.0).sin();
    roll.runs()
        .iter()
        .map(|run| run.mass().min(run.each / half_sine))
        .sum()
}

/// ln(1 + z), accurate for tiny z.
pub(super) fn ln_1p(z: Complex64) -> Complex64 {
    /// Keeps the logarithm finite where 1 + z is 0.
    const LEAST_NORM: f64 = 1e-200;

    let log_norm = if z.norm_sqr() < 0.25 {
        // |1 + z|² = 1 + 2·Re(z) + |z|²
        (2.0 * z.re + z.norm_sqr()).ln_1p() / 2.0
    } else {
        (z + 1.0).norm().max(LEAST_NORM).ln()
    };
    Complex64::new(log_norm, z.im.atan2(1.0 + z.re))
}

/// exp(z) - 1, accurate for tiny z.
pub(super) fn exp_m1(z: Complex64) -> Complex64 {
    Complex64::new(
        z.re.exp_m1() * z.im.cos() - 2.0 * (z.im / 2.0).sin().powi(2),
        z.re.exp() * z.im.sin(),
    )
}
