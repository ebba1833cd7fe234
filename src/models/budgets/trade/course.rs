//! How both sides of a trade dwindle over time.

use super::army::Army;
use crate::models::budgets::crowd::Crowd;

/// The units left on each side at one time.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub seconds: f64,
    pub strong: f64,
    pub weak: f64,
}

/// The moments between which the units left change evenly, until the weaker side is gone.
pub(super) fn course(strong: Army, weak: Army, crowd: Crowd) -> Vec<Moment> {
    match crowd {
        Crowd::Square => smooth_course(strong, weak),
        Crowd::Focus | Crowd::Linear => stepped_course(strong, weak, crowd),
    }
}

/// The units that an army loses in a second for each of its foe's that fires.
fn loss_rate(army: Army, foe: Army) -> f64 {
    foe.dps / army.hp
}

/// Under the square rule dA/dt = -βB and dB/dt = -αA, which cosh and sinh solve.
fn smooth_course(strong: Army, weak: Army) -> Vec<Moment> {
    const STEPS: u32 = 100;
    let pace = (loss_rate(strong, weak) * loss_rate(weak, strong)).sqrt();
    let ratio = (strong.power(Crowd::Square) / weak.power(Crowd::Square)).sqrt();

    // Even sides fade for ever, so their course stops early.
    let limit = if ratio > 1.0 + 1e-12 { f64::MAX } else { 5.0 };
    let end = ratio.recip().atanh().min(limit);
    let moment = |step: u32| {
        let x = end * f64::from(step) / f64::from(STEPS);
        Moment {
            seconds: x / pace,
            strong: strong.count * (x.cosh() - x.sinh() / ratio),
            weak: weak.count * (x.cosh() - x.sinh() * ratio).max(0.0),
        }
    };
    (0..=STEPS).map(moment).collect()
}

/// Under the other rules, a side's fire changes only when one of its units falls.
fn stepped_course(strong: Army, weak: Army, crowd: Crowd) -> Vec<Moment> {
    let strong_rate = loss_rate(strong, weak);
    let weak_rate = loss_rate(weak, strong);
    let mut now = Moment {
        seconds: 0.0,
        strong: strong.count,
        weak: weak.count,
    };
    let mut course = vec![now];
    while now.strong.min(now.weak) > 0.0 {
        let strong_losses = SteadyLosses::new(now.strong, now.weak, strong_rate, crowd);
        let weak_losses = SteadyLosses::new(now.weak, now.strong, weak_rate, crowd);
        let step = strong_losses.seconds.min(weak_losses.seconds);
        now = Moment {
            seconds: now.seconds + step,
            strong: strong_losses.units_after(step),
            weak: weak_losses.units_after(step),
        };
        course.push(now);
    }
    course
}

/// One side's losses under steady fire, until its own fire changes.
struct SteadyLosses {
    units: f64,
    /// The units at which its fire changes.
    next_units: f64,
    /// How long it takes to come down to those.
    seconds: f64,
    rate: f64,
    foes_firing: f64,
}

impl SteadyLosses {
    fn new(units: f64, foes: f64, rate: f64, crowd: Crowd) -> Self {
        let is_focus = crowd == Crowd::Focus;
        let foes_firing = if is_focus { foes.ceil() } else { 1.0 };
        let next_units = if is_focus { units.ceil() - 1.0 } else { 0.0 };
        Self {
            units,
            next_units,
            seconds: (units - next_units) / (rate * foes_firing),
            rate,
            foes_firing,
        }
    }

    fn units_after(&self, step: f64) -> f64 {
        // Rounding must not leave a sliver of a unit that goes on firing.
        if self.seconds <= step * (1.0 + 1e-12) {
            self.next_units
        } else {
            self.units - step * self.rate * self.foes_firing
        }
    }
}
