//! The monster and the hits at it, and the odds that follow from them.

use crate::model::{InputError, Inputs};
use crate::models::damage::strike::{self, Strike, StrikeInputs};
use crate::odds::{
    self, Chance, Dice, Distribution, MOST_OUTCOMES, Roll, RollsToReach, SequenceCount, Totals,
};
use crate::progress::{Cancelled, Progress};
use crate::text::{Message, msg};

/// How many values a hit is rounded to, where its figures are approximate.
pub(super) const ROUGH_CELLS: u64 = 2000;

const STRIKE_INPUTS: StrikeInputs = StrikeInputs {
    hit_chance: "hit_chance",
    crit_chance: "crit_chance",
    crit_multiplier: "crit_multiplier",
    target_armor: "armor",
};

pub(super) struct Fight {
    pub hp: u64,
    pub hits: u64,
    pub strike: Strike,
    /// What one hit deals, where that can be listed.
    pub exact_hit: Option<Roll>,
    /// The roll as a sentence names it.
    pub roll_in_words: Message,
}

impl Fight {
    pub(super) fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let hp = inputs.whole("hp")?;
        let hits = inputs.whole("hits")?;
        let least = inputs.whole("min_hit")?;
        let most = inputs.whole("max_hit")?;

        let (dice, roll, roll_in_words) = if let Some(text) = inputs.optional_text("damage")? {
            let (dice, roll) = strike::read_dice(inputs, "damage")?;
            (dice, roll, strike::dice_in_words(text))
        } else if least <= most {
            let words = msg!("range", least = least, most = most);
            (Dice::range(least, most), Roll::uniform(least, most), words)
        } else {
            let cause = msg!("kill-min-above-max", least = least, most = most);
            return Err(inputs.refuse("min_hit", cause));
        };

        let strike = Strike::read(inputs, &dice, roll, &STRIKE_INPUTS)?;
        Ok(Self {
            hp,
            hits,
            exact_hit: strike.exact(),
            strike,
            roll_in_words,
        })
    }

    /// How many values of one hit are taken together, which is 1 unless it spans too many.
    pub(super) fn one_hit_cell(&self) -> u64 {
        let span = self.strike.most() - self.strike.least();
        span.div_ceil(100 * ROUGH_CELLS).max(1)
    }

    /// The chance to kill. Dice that explode can deal any damage, though their roll stops
    /// somewhere.
    pub(super) fn chance_with_explosions(&self, chance: Chance) -> Chance {
        if self.strike.is_unbounded && self.hits > 0 && chance.yes() == 0.0 {
            Chance::uncertain(0.0)
        } else {
            chance
        }
    }

    pub(super) fn one_hit(&self) -> Distribution {
        let least = self.strike.least();
        let cell = self.one_hit_cell();
        let roll = self.strike.on_grid(-(least as i64), cell);

        let mut chances = vec![0.0; roll.most() as usize + 1];
        for (index, chance) in roll.values() {
            chances[index as usize] = chance;
        }
        Distribution::on_grid(least as f64, cell as f64, chances)
    }

    /// The total of all the hits, unless it has too many values to list.
    pub(super) fn listed_totals(&self) -> Option<Totals> {
        let totals = Totals::new(self.exact_hit.as_ref()?, self.hits);
        (totals.span() <= MOST_OUTCOMES.into()).then_some(totals)
    }

    /// How many hits the kill takes, however many that is.
    pub(super) fn hits_to_kill(&self, progress: &Progress) -> Result<RollsToReach, Cancelled> {
        if let Some(roll) = &self.exact_hit {
            let hits_to_kill = odds::rolls_to_reach(roll, self.hp, self.hits, progress)?;
            // Rounding would not make a small roll any smaller.
            if hits_to_kill.is_exact || self.strike.most() <= ROUGH_CELLS {
                return Ok(hits_to_kill);
            }
        }

        let rough = self.strike.rough(ROUGH_CELLS);
        let goal = rough.points_for(self.hp);
        let mut hits_to_kill = odds::rolls_to_reach(&rough.roll, goal, self.hits, progress)?;
        hits_to_kill.is_exact = false;
        Ok(hits_to_kill)
    }

    /// How many sequences of rolls kill. Only a plain uniform hit makes them all equally likely.
    pub(super) fn killing_sequences(&self) -> Option<SequenceCount> {
        let strike = &self.strike;
        if strike.can_miss() || strike.can_crit() || strike.armor > strike.roll.least() {
            return None;
        }
        let roll = self.exact_hit.as_ref()?;
        if roll.runs().len() != 1 || roll.count() != strike.roll.count() {
            return None;
        }
        let above_least = self.hp.saturating_sub(roll.least() * self.hits);
        odds::count_sequences(roll.most() - roll.least(), self.hits, above_least)
    }
}
