//! Blows with misses, critical hits and armor, for the tests of `kill` and `exchange`.
//!
//! In their inputs, `own` and `target` are the two sides' prefixes, such as `a_` and `b_`.

use proptest::prelude::*;

use super::Tally;
use super::simulation::Random;

/// A roll of `least..=most`, which a critical hit multiplies by 1.5.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    least: i64,
    most: i64,
    hit_tenths: u8,
    crit_tenths: u8,
    armor: i64,
}

impl Blow {
    pub(super) fn any() -> impl Strategy<Value = Self> {
        let parts = (0..5i64, 0..5i64, 0..=10u8, 0..=10u8, 0..3i64);
        parts.prop_map(|(least, span, hit_tenths, crit_tenths, armor)| Self {
            least,
            most: least + span,
            hit_tenths,
            crit_tenths,
            armor,
        })
    }

    pub(super) fn damage(self) -> Tally {
        let hit = f64::from(self.hit_tenths) / 10.0;
        let crit = f64::from(self.crit_tenths) / 10.0;
        let each_roll = hit / (self.most - self.least + 1) as f64;

        let mut damage = Tally::default();
        damage.add(0, 1.0 - hit);
        for roll in self.least..=self.most {
            damage.add((roll - self.armor).max(0), each_roll * (1.0 - crit));
            damage.add((roll * 3 / 2 - self.armor).max(0), each_roll * crit);
        }
        damage
    }

    pub(super) fn inputs(self, own: &str, target: &str) -> String {
        format!(
            "{own}damage={}..{} {own}hit_chance={}0% {own}crit_chance={}0% \
             {own}crit_multiplier=1.5 {target}armor={}",
            self.least, self.most, self.hit_tenths, self.crit_tenths, self.armor
        )
    }
}

/// A d12 + 3 that hits three times in four, is doubled once in five, and meets armor 5.
pub(super) fn swing_axe(random: &mut Random) -> i64 {
    let roll = random.die(12) + 3;
    if !random.happens(0.75) {
        return 0;
    }
    let multiplier = if random.happens(0.2) { 2 } else { 1 };
    (roll * multiplier - 5).max(0)
}

/// The inputs that describe [`swing_axe`].
pub(super) fn axe_inputs(own: &str, target: &str) -> String {
    format!("{own}damage=1d12+3 {own}hit_chance=75% {own}crit_chance=20% {target}armor=5")
}
