//! Older forms of this folder's functions, kept until their callers have moved on.

use super::{Chance, ReachTable, Roll, RunningTotal, SequenceCount, count_sequences};
use crate::progress::{Cancelled, Progress};

impl RunningTotal<'_> {
    #[deprecated(note = "use `RunningTotal::least_short` and `RunningTotal::short_chances`")]
    pub(crate) fn totals(&self) -> (u64, &[f64]) {
        (self.least_short(), self.short_chances())
    }
}

impl Roll {
    #[deprecated(note = "use `Roll::common_divisor` and `Roll::divided_by`")]
    pub(crate) fn reduced(&self) -> (u64, Self) {
        let divisor = self.common_divisor();
        (divisor, self.divided_by(divisor))
    }
}

#[deprecated(note = "use `ReachTable::new`")]
pub(crate) fn reach_table(
    roll: &Roll,
    counts: &[u64],
    goals: &[u64],
    progress: &Progress,
) -> Result<(Vec<Chance>, bool), Cancelled> {
    let table = ReachTable::new(roll, counts, goals, progress)?;
    Ok((table.chances, table.is_exact))
}

#[deprecated(note = "use `count_sequences`")]
pub(crate) fn uniform_sum_count(most: u64, rolls: u64, total: u64) -> Option<(u128, u128)> {
    let SequenceCount { reaching, all } = count_sequences(most, rolls, total)?;
    Some((reaching, all))
}
