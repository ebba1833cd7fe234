//! Seeded simulations, for checking a chance against the rules alone.

const TRIALS: u32 = 20_000;

/// Asserts that the chance is within five standard errors of how often a trial comes out true.
#[track_caller]
pub(super) fn assert_simulated(chance: f64, mut trial: impl FnMut(&mut Random) -> bool) {
    let mut random = Random { state: 1 };
    let successes = (0..TRIALS).filter(|_| trial(&mut random)).count();
    let share = successes as f64 / f64::from(TRIALS);
    let standard_error = (chance * (1.0 - chance) / f64::from(TRIALS)).sqrt();
    assert!(
        (share - chance).abs() <= 5.0 * standard_error,
        "simulated {share}, computed {chance}"
    );
}

/// A linear congruential generator.
pub(super) struct Random {
    state: u64,
}

impl Random {
    pub(super) fn happens(&mut self, chance: f64) -> bool {
        self.fraction() < chance
    }

    pub(super) fn die(&mut self, faces: u8) -> i64 {
        1 + (self.fraction() * f64::from(faces)) as i64
    }

    /// A number in 0..1.
    fn fraction(&mut self) -> f64 {
        self.state = self
            .state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.state >> 11) as f64 / (1u64 << 53) as f64
    }
}
