//! One die, which may be rolled again when it is low or when it shows its highest face.

use crate::odds::{Roll, Run};

/// A die explodes until that has become less likely than this. Its last roll then stands.
const LEAST_CHANCE_TO_EXPLODE: f64 = 1e-30;

/// The most that cutting explosions short can take from any chance, even in the longest fight.
pub(crate) const EXPLOSION_ERROR: f64 = 1e-18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Die {
    pub faces: u64,
    /// A first roll of this or less is replaced by a second. It is 0 where none is.
    pub rerolled: u64,
    /// The highest face rolls again and adds. Such a die has at least two faces.
    pub explodes: bool,
}

impl Die {
    pub(super) fn is_plain(self) -> bool {
        self.rerolled == 0 && !self.explodes
    }

    pub(super) fn roll(self) -> Roll {
        let Self { faces, .. } = self;
        let each_face = 1.0 / faces as f64;
        let second_roll = self.rerolled as f64 * each_face * each_face;
        let standing_faces = faces - u64::from(self.explodes);
        let mut runs = vec![
            Run {
                first: 1,
                len: standing_faces,
                each: second_roll,
            },
            Run {
                first: self.rerolled + 1,
                len: standing_faces.saturating_sub(self.rerolled),
                each: each_face,
            },
        ];
        if self.explodes {
            let first_roll = if self.rerolled < faces {
                each_face
            } else {
                0.0
            };
            runs.extend(self.explosions(first_roll + second_roll));
        }
        Roll::from_runs(runs)
    }

    /// The values past the highest face, which is rolled with this chance.
    fn explosions(self, chance_of_highest: f64) -> Vec<Run> {
        let Self { faces, .. } = self;
        let mut runs = Vec::new();
        let mut each = chance_of_highest;
        for explosions in 1.. {
            each /= faces as f64;
            let is_last = each < LEAST_CHANCE_TO_EXPLODE;
            runs.push(Run {
                first: explosions * faces + 1,
                len: faces - u64::from(!is_last),
                each,
            });
            if is_last {
                break;
            }
        }
        runs
    }
}
