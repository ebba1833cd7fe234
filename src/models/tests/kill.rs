//! `kill` with a plain uniform hit, against the textbook's table and published figures.

use std::ops::RangeInclusive;

use proptest::prelude::*;

use super::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn agrees_with_the_textbook_table(
        hp in 1..60i64,
        least in 0..5i64,
        span in 0..9i64,
        hits in 0..9usize,
    ) {
        check_against_the_table(hp, least, least + span, hits);
    }
}

fn check_against_the_table(hp: i64, least: i64, most: i64, hits: usize) {
    let inputs = format!("hp={hp} min_hit={least} max_hit={most} hits={hits}");
    let answer = ask("kill", &inputs);

    let mut totals = Tally::certain(0);
    for _ in 0..hits {
        totals = after_a_hit(&totals, least..=most, i64::MAX);
    }
    let mut lost = Tally::default();
    let mut survive = 0.0;
    for (total, chance) in totals.outcomes() {
        lost.add(total.min(hp), chance);
        if total < hp {
            survive += chance;
        }
    }
    totals.assert_is(&answer, "total_damage");
    lost.assert_is(&answer, "hp_lost");
    assert_result(&answer, "chance", totals.at_least(hp));
    assert_result(&answer, "survive", survive);
    assert_result(&answer, "mean_hp_lost", lost.mean());

    if most == 0 {
        assert_eq!(answer.result("mean_hits"), None);
    } else {
        assert_result(&answer, "mean_hits", mean_hits_to_kill(hp, least..=most));
    }
}

/// The next row of the table, with only the totals under `limit`.
fn after_a_hit(before: &Tally, rolls: RangeInclusive<i64>, limit: i64) -> Tally {
    let faces = rolls.clone().count() as f64;
    let mut after = Tally::default();
    for (total, chance) in before.outcomes() {
        for roll in rolls.clone() {
            if total + roll < limit {
                after.add(total + roll, chance / faces);
            }
        }
    }
    after
}

/// The sum of the chances to be alive before each hit.
fn mean_hits_to_kill(hp: i64, rolls: RangeInclusive<i64>) -> f64 {
    let mut alive = Tally::certain(0);
    let mut mean = 0.0;
    for _ in 0..300 {
        mean += alive.at_least(0);
        alive = after_a_hit(&alive, rolls.clone(), hp);
    }
    mean
}

#[test]
fn keeps_chances_that_overflow_or_underflow_the_textbook() {
    let overflowing = ask("kill", "hp=500 max_hit=100 hits=10");
    assert_result(&overflowing, "chance", 0.502130879335973);

    let one_sequence = 101f64.powi(-140);
    let only_highest_rolls_kill = ask("kill", "hp=14000 max_hit=100 hits=140");
    assert_result(&only_highest_rolls_kill, "chance", one_sequence);
    let only_zeros_spare = ask("kill", "hp=1 max_hit=100 hits=140");
    assert_result(&only_zeros_spare, "survive", one_sequence);
}

#[test]
fn a_percentile_on_a_tie_is_the_lower_count() {
    let answer = ask("kill", "hp=1 max_hit=9 hits=1");
    assert_eq!(answer.result("hits_90"), Some(1.0));
    assert_eq!(answer.result("hits_99"), Some(2.0));
}
