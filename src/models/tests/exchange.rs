//! `exchange`, against following both fighters' HP through every strike.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::blow::{Blow, axe_inputs, swing_axe};
use super::simulation::{Random, assert_simulated};
use super::{Tally, ask, assert_result};
use crate::seeded;

/// In seconds.
const DURATION: i64 = 9;

#[derive(Clone, Copy, Debug)]
struct Fighter {
    blow: Blow,
    hp: i64,
    interval: i64,
    delay: i64,
}

impl Fighter {
    fn any(most_delay: i64) -> impl Strategy<Value = Self> {
        let parts = (Blow::any(), 1..14i64, 1..4i64, 0..=most_delay);
        parts.prop_map(|(blow, hp, interval, delay)| Self {
            blow,
            hp,
            interval,
            delay,
        })
    }

    fn inputs(self, own: &str, target: &str) -> String {
        format!(
            "{own}hp={} {own}interval={} {own}delay={} {}",
            self.hp,
            self.interval,
            self.delay,
            self.blow.inputs(own, target)
        )
    }

    fn damage_at(self, second: i64) -> Tally {
        let is_due = second >= self.delay && (second - self.delay) % self.interval == 0;
        if is_due {
            self.blow.damage()
        } else {
            Tally::certain(0)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HpLeft {
    a: i64,
    b: i64,
}

#[derive(Default)]
struct Endings {
    win: f64,
    loss: f64,
    draw: f64,
    timeout: f64,
    seconds: Tally,
    a_hp_lost: Tally,
}

fn follow_both_hps(a: Fighter, b: Fighter) -> Endings {
    let mut endings = Endings::default();
    let mut fighting = BTreeMap::from([(HpLeft { a: a.hp, b: b.hp }, 1.0)]);
    for second in 0..=DURATION {
        let after = strike(&fighting, &a.damage_at(second), &b.damage_at(second));
        fighting.clear();
        for (left, chance) in after {
            if left.a <= 0 && left.b <= 0 {
                endings.draw += chance;
            } else if left.a <= 0 {
                endings.loss += chance;
            } else if left.b <= 0 {
                endings.win += chance;
            } else if second == DURATION {
                endings.timeout += chance;
            } else {
                fighting.insert(left, chance);
                continue;
            }
            endings.seconds.add(second, chance);
            endings.a_hp_lost.add(a.hp - left.a.max(0), chance);
        }
    }
    endings
}

/// Both sides deal their damage at the same instant.
fn strike(before: &BTreeMap<HpLeft, f64>, by_a: &Tally, by_b: &Tally) -> BTreeMap<HpLeft, f64> {
    let mut after = BTreeMap::new();
    for (left, chance) in before {
        for (a_deals, a_share) in by_a.outcomes() {
            for (b_deals, b_share) in by_b.outcomes() {
                let left = HpLeft {
                    a: left.a - b_deals,
                    b: left.b - a_deals,
                };
                *after.entry(left).or_default() += chance * a_share * b_share;
            }
        }
    }
    after
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn agrees_with_following_both_hps(a in Fighter::any(0), b in Fighter::any(2)) {
        let fighters = format!("{} {}", a.inputs("a_", "b_"), b.inputs("b_", "a_"));
        let answer = ask("exchange", &format!("duration={DURATION} {fighters}"));

        let endings = follow_both_hps(a, b);
        assert_result(&answer, "win", endings.win);
        assert_result(&answer, "loss", endings.loss);
        assert_result(&answer, "draw", endings.draw);
        assert_result(&answer, "timeout", endings.timeout);
        endings.seconds.assert_is(&answer, "seconds");
        endings.a_hp_lost.assert_is(&answer, "a_hp_lost");
    }
}

#[test]
fn agrees_with_a_simulation() {
    let inputs = format!("{} {}", axe_inputs("a_", "b_"), axe_inputs("b_", "a_"));
    let win = ask("exchange", &inputs).result("win").unwrap();
    assert_simulated(win, a_wins_with_axes);
}

/// By default both have 40 HP and 600 s, and a strikes every 1.2 s and b every 2 s.
fn a_wins_with_axes(random: &mut Random) -> bool {
    let mut left = HpLeft { a: 40, b: 40 };
    for tenths_of_a_second in 0..=6000 {
        if tenths_of_a_second % 20 == 0 {
            left.a -= swing_axe(random);
        }
        if tenths_of_a_second % 12 == 0 {
            left.b -= swing_axe(random);
        }
        if left.a <= 0 || left.b <= 0 {
            break;
        }
    }
    left.a > 0 && left.b <= 0
}

#[test]
fn an_even_fight_of_huge_numbers_is_even_and_bounded() {
    let answer = ask(
        "exchange",
        "a_hp=1e11 a_damage=1..1000000000 a_interval=1 a_crit_chance=1% \
         b_hp=1e11 b_damage=1..1000000000 b_interval=1 b_crit_chance=1%",
    );
    let win = answer.result("win").unwrap();
    let loss = answer.result("loss").unwrap();
    assert!((win - loss).abs() < 1e-9, "{win} {loss}");
    assert!(answer.error_bound() < 0.01);
}

#[test]
fn a_fight_scaled_up_a_billion_times_keeps_its_chance() {
    let small = ask("exchange", "a_damage=5 b_damage=9 a_hit_chance=80%");
    let scaled = ask(
        "exchange",
        "a_hp=4e10 a_damage=5000000000..5000000009 a_hit_chance=80% \
         b_hp=4e10 b_damage=9000000000",
    );
    assert_result(&scaled, "win", small.result("win").unwrap());
}
