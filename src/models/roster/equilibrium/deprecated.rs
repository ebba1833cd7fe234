//! Older forms of this folder's functions, kept until their callers have moved on.

use super::{Game, Mix};
use crate::model::ComputeError;
use crate::progress::Progress;

impl Game {
    #[deprecated(note = "use `Game::best_mix`")]
    pub(in crate::models) fn solve(
        &self,
        progress: &Progress,
    ) -> Result<(f64, Vec<f64>), ComputeError> {
        let Mix { value, shares } = self.best_mix(progress)?;
        Ok((value, shares))
    }
}
