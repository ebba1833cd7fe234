//! The race between the two sides' killing blows.

use super::assault::{Assault, Kills};
use crate::odds::{Chance, both, sum};

/// How the fight ends: a wins, b wins, both die, or time runs out.
pub(super) struct Ends {
    pub chances: [f64; 4],
    /// Each time at which it may end, with its chance.
    pub times: Vec<(u64, f64)>,
}

impl Ends {
    pub(super) fn new(sides: &[Assault; 2], kills: [&Kills; 2], duration: u64) -> Self {
        let (mut ends, alive, mut next) = (
            Self {
                chances: [0.0; 4],
                times: Vec::new(),
            },
            kills.map(Kills::alive),
            [0, 0],
        );
        loop {
            let due = [0, 1].map(|side| {
                (next[side] + 1 < kills[side].0.len()).then(|| sides[side].time_of(next[side]))
            });
            let Some(now) = due.into_iter().flatten().min() else {
                break;
            };
            let deadly = [0, 1].map(|side| {
                if due[side] == Some(now) {
                    kills[side].0[next[side]]
                } else {
                    0.0
                }
            });
            next = [0, 1].map(|side| next[side] + usize::from(due[side] == Some(now)));
            let ways = [
                both(deadly[0], alive[1][next[1]]),
                both(deadly[1], alive[0][next[0]]),
                both(deadly[0], deadly[1]),
            ];
            ends.chances
                .iter_mut()
                .zip(ways)
                .for_each(|(total, chance)| *total += chance);
            ends.times
                .extend(Some((now, sum(&ways))).filter(|(_, chance)| *chance > 0.0));
        }
        ends.chances[3] = both(alive[0][next[0]], alive[1][next[1]]);
        match ends.times.last_mut() {
            Some((time, chance)) if *time == duration => *chance += ends.chances[3],
            _ => ends
                .times
                .extend((ends.chances[3] > 0.0).then_some((duration, ends.chances[3]))),
        }
        ends
    }

    pub(super) fn chance(&self, which: usize) -> Chance {
        Chance::from_weights(
            self.chances[which],
            (0..4)
                .filter(|other| *other != which)
                .map(|other| self.chances[other])
                .sum(),
        )
    }
}
