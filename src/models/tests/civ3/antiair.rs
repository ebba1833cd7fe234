//! `antiair`, against firing every shot. The default aircraft defends at 5 × 2 × 2 = 20.

use crate::models::tests::simulation::assert_simulated;
use crate::models::tests::{Tally, ask};

#[test]
fn agrees_with_every_shot_at_every_aircraft() {
    let shot: f64 = 2.0 / 22.0;
    let mut lost = Tally::default();
    // Each bit is a shot, and is set if that shot hits. Each aircraft has two of the six.
    for sequence in 0..1u32 << 6 {
        let hits = sequence.count_ones() as i32;
        let chance = shot.powi(hits) * (1.0 - shot).powi(6 - hits);
        let is_hit = |aircraft: &u32| (sequence >> (2 * aircraft)) & 0b11 != 0;
        lost.add((0..3).filter(is_hit).count() as i64, chance);
    }
    let answer = ask("antiair", "strength=2 guns=2 aircraft=3");
    lost.assert_is(&answer, "aircraft_lost");
}

#[test]
fn agrees_with_a_simulation_in_which_only_four_guns_fire() {
    let answer = ask("antiair", "strength=3 guns=9");
    assert_simulated(answer.result("shot_down").unwrap(), |random| {
        (0..4).any(|_| random.happens(3.0 / 23.0))
    });
}
