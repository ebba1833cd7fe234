//! One attacker's turn against one defender: the ways in which it can end.

use super::forces::Fighter;
use crate::models::civ3::retreat::{RetreatEndings, escape_chance};
use crate::odds::{Chance, binomial, sum};

pub(super) struct Turn<'a> {
    pub attacker: &'a Fighter,
    pub defender: &'a Fighter,
    /// What earlier turns have left to the defender.
    pub defender_hp: u16,
    pub defense_bonus: f64,
}

#[derive(Clone, Copy)]
pub(super) struct TurnEnding {
    pub defender_hp: u16,
    pub attacker_dies: bool,
    pub chance: f64,
}

impl Turn<'_> {
    pub(super) fn endings(&self) -> Vec<TurnEnding> {
        if self.attacker.is_artillery() {
            self.volley_endings()
        } else {
            self.duel_endings()
        }
    }

    fn volley_endings(&self) -> Vec<TurnEnding> {
        let shot = Chance::from_weights(self.attacker.bombard, self.defense());
        let least_hp_left = if self.attacker.is_lethal { 0 } else { 1 };
        let most_hp_lost = self.defender_hp - least_hp_left;
        let hp_lost = binomial(self.attacker.rof, shot).capped(most_hp_lost.into());

        let ending = |(index, &chance)| TurnEnding {
            defender_hp: self.defender_hp - hp_lost.value(index) as u16,
            attacker_dies: false,
            chance,
        };
        hp_lost.chances().iter().enumerate().map(ending).collect()
    }

    fn duel_endings(&self) -> Vec<TurnEnding> {
        let RetreatEndings {
            to_the_death,
            retreats,
        } = RetreatEndings::new(
            self.attacker.hp.into(),
            self.defender_hp.into(),
            Chance::from_weights(self.attacker.attack, self.defense()),
            self.escape(),
        );

        // Each attacker has one turn, so its own wounds do not matter and all its wins are one.
        let mut endings = Vec::with_capacity(1 + to_the_death.losses.len() + retreats.len());
        endings.push(TurnEnding {
            defender_hp: 0,
            attacker_dies: false,
            chance: sum(&to_the_death.wins),
        });
        for (hp_lost, chance) in (0..).zip(to_the_death.losses) {
            endings.push(TurnEnding {
                defender_hp: self.defender_hp - hp_lost,
                attacker_dies: true,
                chance,
            });
        }
        for (hp_lost, chance) in (0..).zip(retreats) {
            endings.push(TurnEnding {
                defender_hp: self.defender_hp - hp_lost,
                attacker_dies: false,
                chance,
            });
        }
        endings.retain(|ending| ending.chance > 0.0);
        endings
    }

    fn defense(&self) -> f64 {
        self.defender.defense * (1.0 + self.defense_bonus)
    }

    /// Only a fast attacker retreats, and only from a slow defender.
    fn escape(&self) -> Chance {
        if self.attacker.is_fast && !self.defender.is_fast {
            escape_chance(self.attacker.retreat_bonus, self.defender.retreat_bonus)
        } else {
            Chance::IMPOSSIBLE
        }
    }
}
