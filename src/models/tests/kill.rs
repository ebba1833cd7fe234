use proptest::prelude::*;

use super::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn agrees_with_the_textbook_table(hp in 1..60i64, least in 0..5i64, span in 0..9i64, hits in 0..9usize) {
        let answer = ask("kill", &format!("hp={hp} min_hit={least} max_hit={} hits={hits}", least + span));
        let mut totals = Tally([(0, 1.0)].into());
        let (mut mean_hits, mut alive) = (0.0, totals.clone());
        let hit = |before: &Tally, keep_below: i64| {
            let mut after = Tally::default();
            for (total, chance) in &before.0 {
                (total + least..=total + least + span).filter(|t| *t < keep_below).for_each(|t| after.add(t, chance / (span + 1) as f64));
            }
            after
        };
        (0..hits).for_each(|_| totals = hit(&totals, i64::MAX));
        let mut lost = Tally::default();
        totals.0.iter().for_each(|(total, chance)| lost.add(hp.min(*total), *chance));
        totals.assert_is(&answer, "total_damage");
        lost.assert_is(&answer, "hp_lost");
        assert_result(&answer, "chance", totals.0.range(hp..).map(|(_, chance)| chance).sum());
        assert_result(&answer, "survive", totals.0.range(..hp).map(|(_, chance)| chance).sum());
        assert_result(&answer, "mean_hp_lost", lost.mean());
        if least + span == 0 {
            assert_eq!(answer.result("mean_hits"), None);
        } else {
            for _ in 0..300 {
                mean_hits += alive.0.values().sum::<f64>();
                alive = hit(&alive, hp);
            }
            assert_result(&answer, "mean_hits", mean_hits);
        }
    }
}

#[test]
fn keeps_chances_that_overflow_or_underflow_the_textbook() {
    assert_result(
        &ask("kill", "hp=500 max_hit=100 hits=10"),
        "chance",
        0.502130879335973,
    );
    assert_result(
        &ask("kill", "hp=14000 max_hit=100 hits=140"),
        "chance",
        101f64.powi(-140),
    );
    assert_result(
        &ask("kill", "hp=1 max_hit=100 hits=140"),
        "survive",
        101f64.powi(-140),
    );
}

#[test]
fn a_percentile_on_a_tie_is_the_lower_count() {
    let answer = ask("kill", "hp=1 max_hit=9 hits=1");
    assert_eq!(
        [answer.result("hits_90"), answer.result("hits_99")],
        [Some(1.0), Some(2.0)]
    );
}
