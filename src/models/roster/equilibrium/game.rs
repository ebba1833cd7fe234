//! A zero-sum game, and how its best mix is found.

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use crate::model::ComputeError;
use crate::progress::Progress;
use crate::text::msg;

/// The most that best replies may gain against a solution, as a share of the largest payoff.
const TOLERANCE: f64 = 1e-8;

pub(in crate::models) struct Game {
    /// Of the rows.
    pub names: Vec<String>,
    /// Each row's gain against each column.
    pub payoffs: Vec<Vec<f64>>,
}

/// How often to choose each row.
pub(in crate::models) struct Mix {
    /// What it gains at the least, whatever the opponent does.
    pub value: f64,
    pub shares: Vec<f64>,
}

impl Game {
    /// The mix of rows that no opponent can exploit.
    ///
    /// Few choices are ever used, so a small game is solved and grown by each side's best replies.
    /// It stops when no reply gains anything, which checks the solver against the whole table.
    pub(in crate::models) fn best_mix(&self, progress: &Progress) -> Result<Mix, ComputeError> {
        let row_count = self.payoffs.len();
        let column_count = self.payoffs[0].len();
        let scale = self.largest_payoff();
        let row_gain = |row: usize, column: usize| self.payoffs[row][column] / scale;
        let column_gain = |column: usize, row: usize| -self.payoffs[row][column] / scale;

        let mut rows = vec![0];
        let mut columns = vec![0];
        loop {
            progress.report(rows.len(), row_count)?;
            let Some(row_shares) = maximin(&rows, &columns, row_gain) else {
                break;
            };
            let Some(column_shares) = maximin(&columns, &rows, column_gain) else {
                break;
            };

            let row_replies = ranked_replies(row_count, &columns, &column_shares, row_gain);
            let column_replies = ranked_replies(column_count, &rows, &row_shares, column_gain);
            let best_row_gain = row_replies[0].gain;
            let best_column_gain = column_replies[0].gain;
            if best_row_gain + best_column_gain <= TOLERANCE {
                let mut shares = vec![0.0; row_count];
                for (&row, share) in rows.iter().zip(row_shares) {
                    shares[row] = share;
                }
                let value = (best_row_gain - best_column_gain) / 2.0;
                let value = if value.abs() < 1e-12 {
                    0.0
                } else {
                    value * scale
                };
                return Ok(Mix { value, shares });
            }

            let size_before = rows.len() + columns.len();
            grow(&mut rows, &row_replies);
            grow(&mut columns, &column_replies);
            if rows.len() + columns.len() == size_before {
                break;
            }
        }
        Err(msg!("equilibrium-unsolved").into())
    }

    /// The largest absolute payoff. It is never 0, so it is safe to divide by.
    fn largest_payoff(&self) -> f64 {
        let sizes = self.payoffs.iter().flatten().map(|payoff| payoff.abs());
        sizes.fold(f64::MIN_POSITIVE, f64::max)
    }

    /// A row that is never worse than this one, and somewhere better.
    pub(super) fn dominator(&self, row: usize) -> Option<usize> {
        self.payoffs.iter().position(|other| {
            let pairs = || other.iter().zip(&self.payoffs[row]);
            pairs().all(|(&theirs, ours)| theirs >= ours - 1e-12)
                && pairs().any(|(&theirs, ours)| theirs > ours + 1e-12)
        })
    }

    pub(super) fn dominated_count(&self) -> usize {
        let rows = 0..self.payoffs.len();
        rows.filter(|&row| self.dominator(row).is_some()).count()
    }
}

/// The best shares for `ours` when the opponent may use only `theirs`. Gains must lie in -1..1.
fn maximin(
    ours: &[usize],
    theirs: &[usize],
    gain: impl Fn(usize, usize) -> f64,
) -> Option<Vec<f64>> {
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let shares: Vec<_> = ours
        .iter()
        .map(|_| problem.add_var(0.0, (0.0, 1.0)))
        .collect();
    let value = problem.add_var(1.0, (-2.0, 2.0));

    // Against each reply the mix gains at least the value.
    for &reply in theirs {
        let mut terms = Vec::with_capacity(ours.len() + 1);
        for (&share, &choice) in shares.iter().zip(ours) {
            terms.push((share, gain(choice, reply)));
        }
        terms.push((value, -1.0));
        problem.add_constraint(terms, ComparisonOp::Ge, 0.0);
    }
    let all_shares: Vec<_> = shares.iter().map(|&share| (share, 1.0)).collect();
    problem.add_constraint(all_shares, ComparisonOp::Eq, 1.0);

    let solution = problem.solve().ok()?.into_solution().ok()?;
    let beyond_rounding = |share: f64| if share > 1e-11 { share } else { 0.0 };
    let solved = shares.iter().map(|&share| solution.var_value(share));
    Some(solved.map(beyond_rounding).collect())
}

/// One choice, and what it gains against the opponent's mix.
struct Reply {
    choice: usize,
    gain: f64,
}

/// All `count` choices of one side against the other side's mix, the best first.
fn ranked_replies(
    count: usize,
    theirs: &[usize],
    their_shares: &[f64],
    gain: impl Fn(usize, usize) -> f64,
) -> Vec<Reply> {
    let reply = |choice: usize| {
        let mix = theirs.iter().zip(their_shares);
        let gain = mix.map(|(&other, share)| share * gain(choice, other)).sum();
        Reply { choice, gain }
    };
    let mut replies: Vec<Reply> = (0..count).map(reply).collect();
    replies.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    replies
}

/// Grows `used` by about a third, with the best replies that are not in it yet.
fn grow(used: &mut Vec<usize>, replies: &[Reply]) {
    let fresh: Vec<usize> = replies
        .iter()
        .map(|reply| reply.choice)
        .filter(|choice| !used.contains(choice))
        .take(1 + used.len() / 3)
        .collect();
    used.extend(fresh);
}
