//! `bombard`, against firing every sequence of shots.

use proptest::prelude::*;

use crate::models::tests::{Tally, ask, assert_result};
use crate::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_firing_every_shot(
        bombard in 0..9u8,
        defense in 1..9u8,
        rof in 0..4i32,
        guns in 1..4i32,
        hp in 1..6i64,
        lethal: bool,
    ) {
        let shots = rof * guns;
        let shot = f64::from(bombard) / f64::from(bombard + defense);
        let most_hp_lost = if lethal { hp } else { hp - 1 };
        let mut hits = Tally::default();
        let mut hp_lost = Tally::default();
        // Each bit is a shot, and is set if that shot hits.
        for sequence in 0..1u32 << shots {
            let count = sequence.count_ones() as i32;
            let chance = shot.powi(count) * (1.0 - shot).powi(shots - count);
            hits.add(count.into(), chance);
            hp_lost.add(most_hp_lost.min(count.into()), chance);
        }

        let inputs = format!(
            "bombard={bombard} rof={rof} guns={guns} lethal={lethal} \
             defense={defense} target_hp={hp}"
        );
        let answer = ask("bombard", &inputs);
        hits.assert_is(&answer, "hits");
        hp_lost.assert_is(&answer, "hp_lost");
        assert_result(&answer, "kill", hp_lost.at_least(hp));
    }
}
