//! The mathematics of a duel: the chance of each way in which it can end.
//!
//! Throughout, the attacker dies of `x` lost rounds and the defender of `y`. The attacker wins a
//! round with chance `p`, and loses it with chance `q`.

use crate::odds::{Chance, TRACE, sum};

/// The chance of every way in which a duel can end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Endings {
    /// The attacker wins, having lost 0, 1, 2… rounds.
    pub wins: Vec<f64>,
    /// The defender wins, having lost 0, 1, 2… rounds.
    pub losses: Vec<f64>,
}

impl Endings {
    /// For an attacker that dies of `x` lost rounds and a defender that dies of `y`.
    ///
    /// `wins[z] = C(y+z-1, z)·p^y·q^z`, and `losses[v] = C(x+v-1, v)·q^x·p^v`. The last of each
    /// have the same coefficient, so `wins[x-1] : losses[y-1] = p : q`. The wins followed by the
    /// losses in reverse are thus one series of simple ratios with a single peak. It is run
    /// outwards from the peak and scaled to sum to 1, so nothing underflows.
    pub(crate) fn new(x: usize, y: usize, round: Chance) -> Self {
        let p = round.yes();
        let q = round.no();
        // Seen from the favourite's side, the peak lies among the wins.
        if x as f64 * p < y as f64 * q {
            return Self::new(y, x, !round).swapped();
        }

        let mut wins = vec![0.0; x];
        let mut losses = vec![0.0; y];
        if q == 0.0 {
            wins[0] = 1.0;
            return Self { wins, losses };
        }

        let peak = (((y - 1) as f64 * q / p) as usize).min(x - 1);
        wins[peak] = 1.0;
        fill_backwards(&mut wins[..=peak], y, q);
        for z in peak..x - 1 {
            wins[z + 1] = wins[z] * (q * (y + z) as f64 / (z + 1) as f64);
            if wins[z + 1] < TRACE {
                break;
            }
        }
        losses[y - 1] = wins[x - 1] * q / p;
        fill_backwards(&mut losses, x, p);

        let to_chance = 1.0 / (sum(&wins) + sum(&losses));
        for series in [&mut wins, &mut losses] {
            for weight in series {
                *weight = (*weight * to_chance).max(TRACE);
            }
        }
        Self { wins, losses }
    }

    /// The same endings, as the other unit sees them.
    pub(in crate::models) fn swapped(self) -> Self {
        Self {
            wins: self.losses,
            losses: self.wins,
        }
    }

    pub(super) fn win(&self) -> Chance {
        Chance::from_weights(sum(&self.wins), sum(&self.losses))
    }
}

/// Fills a series of C(needed+i-1, i)·lose^i backwards from its last entry.
fn fill_backwards(series: &mut [f64], needed: usize, lose: f64) {
    for i in (1..series.len()).rev() {
        if series[i] < TRACE {
            break;
        }
        series[i - 1] = series[i] * (i as f64 / (lose * (needed + i - 1) as f64));
    }
}

/// The attacker's chance to win, without listing the endings. `odds` is `p / q`.
/// `None` where the duel is so long or so uneven that a term might overflow or underflow.
///
/// Were all `x + y - 1` rounds fought, the attacker would win by taking at least `y` of them. The
/// chance to take `k` is in proportion to `C(x+y-1, k)·odds^k`.
#[inline]
pub(super) fn quick_win(x: usize, y: usize, odds: f64) -> Option<Chance> {
    let coefficients = PASCAL.get(x + y - 1)?;
    if !(1e-6..1e6).contains(&odds) {
        return None;
    }

    let mut power = 1.0;
    let mut sum_next_terms = |coefficients: &[f64]| {
        let mut total = 0.0;
        for coefficient in coefficients {
            total += coefficient * power;
            power *= odds;
        }
        total
    };
    let loses = sum_next_terms(&coefficients[..y]);
    let wins = sum_next_terms(&coefficients[y..x + y]);
    Some(Chance::from_weights(wins, loses))
}

/// The binomial coefficients of a short duel.
static PASCAL: [[f64; 40]; 40] = {
    let mut rows = [[1.0; 40]; 40];
    let mut n = 2;
    while n < rows.len() {
        let mut k = 1;
        while k < n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};
