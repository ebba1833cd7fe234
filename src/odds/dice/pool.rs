//! Like dice that are thrown together, of which all or only some are added up.

use std::mem;

use super::{MOST_VALUES, MOST_WORK};
use crate::odds::{Chance, Roll, binomial, uniform_sum};
use crate::progress::Progress;
use crate::text::{Message, msg};

const MOST_DICE: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pool {
    pub count: u64,
    pub faces: u64,
    pub keep: Keep,
}

/// Which dice of a pool are added up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Keep {
    All,
    Highest(u64),
    Lowest(u64),
}

impl Pool {
    pub(super) fn roll(self) -> Result<Roll, Message> {
        let Self { count, faces, keep } = self;
        if count == 1 {
            return Ok(Roll::uniform(1, faces));
        }
        if count > MOST_DICE {
            return Err(msg!("dice-too-many-dice", count = count, most = MOST_DICE));
        }

        match keep {
            Keep::Highest(kept) if kept < count => self.sum_of_highest(kept),
            Keep::Lowest(kept) if kept < count => {
                // Reading each die as `faces + 1 - face` makes the highest dice the lowest.
                let highest = self.sum_of_highest(kept)?;
                Ok(highest.subtracted_from(kept * (faces + 1)))
            }
            _ => self.sum_of_all(),
        }
    }

    fn sum_of_all(self) -> Result<Roll, Message> {
        let Self { count, faces, .. } = self;
        if count == 0 {
            return Ok(Roll::uniform(0, 0));
        }
        if count * (faces - 1) > MOST_VALUES {
            return Err(msg!("dice-too-wide", most = MOST_VALUES));
        }
        let chances = uniform_sum(faces - 1, count, &Progress::default())?;
        Ok(Roll::from_values((count..).zip(chances)))
    }

    /// The sum of the `kept` highest dice.
    ///
    /// The dice are placed face by face from the top. A die that is not yet placed shows nothing
    /// higher than the present face, so it shows that face with chance 1 / face.
    fn sum_of_highest(self, kept: u64) -> Result<Roll, Message> {
        let Self { count, faces, .. } = self;
        if !self.can_keep(kept) {
            return Err(self.too_slow_to_keep(kept));
        }

        // `sums[placed][sum]` is the chance to have placed that many dice, with that sum. Dice
        // after the first `kept` do not count, so they are not placed.
        let width = (kept * faces) as usize + 1;
        let mut sums = vec![vec![0.0; width]; kept as usize + 1];
        sums[0][0] = 1.0;
        for face in (1..=faces).rev() {
            let shows_face = Chance::from_weights(1.0, (face - 1) as f64);
            for placed in (0..kept).rev() {
                let before = mem::replace(&mut sums[placed as usize], vec![0.0; width]);
                let showing = binomial(count - placed, shows_face).capped((kept - placed) as f64);
                for (more, chance) in showing.outcomes() {
                    let more = more as u64;
                    let after = &mut sums[(placed + more) as usize][(more * face) as usize..];
                    for (after, before) in after.iter_mut().zip(&before) {
                        *after += before * chance;
                    }
                }
            }
        }

        let chances = sums.swap_remove(kept as usize);
        Ok(Roll::from_values((0..).zip(chances)))
    }

    /// Whether keeping this many dice is quick enough to work out.
    fn can_keep(self, kept: u64) -> bool {
        let faces = self.faces as f64;
        let kept = kept as f64;
        faces.powi(2) * kept.powi(3) + faces * kept * self.count as f64 <= MOST_WORK
    }

    fn too_slow_to_keep(self, kept: u64) -> Message {
        match (1..kept).rfind(|fewer| self.can_keep(*fewer)) {
            Some(most) => msg!(
                "dice-keeps-too-many",
                kept = kept,
                faces = self.faces,
                most = most
            ),
            None => msg!("dice-keeps-too-many-faces", faces = self.faces),
        }
    }
}
