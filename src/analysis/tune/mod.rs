//! Tune: searches for a small change to the adjustables that meets every target, or comes nearest.
//!
//! It is sure to be the smallest only where every combination can be tried. It uses no randomness.

mod scale;
mod search;

use super::targets::Verdict;
use crate::evaluate::Evaluator;
use crate::model::ComputeError;
use crate::progress::Progress;
use crate::session::Session;
use crate::text::{Message, msg};
use search::Search;

pub(crate) struct Tuning {
    /// The session with the changes made.
    pub session: Session,
    /// Each change in words.
    pub changes: Vec<Message>,
    pub verdicts: Vec<Verdict>,
}

pub(crate) fn tune(session: &Session, progress: &Progress) -> Result<Tuning, ComputeError> {
    let mut evaluator = Evaluator::default();
    evaluator.follow(session, progress)?;
    let scales = scale::scales(session, &mut evaluator)?;

    let mut search = Search::new(session.clone(), evaluator, &scales, progress);
    let best = search.best_point()?;

    let mut tuning = Tuning {
        session: session.clone(),
        changes: Vec::new(),
        verdicts: search.verdicts(&best)?,
    };
    for (scale, place) in scales.iter().zip(best) {
        if place == scale.start {
            continue;
        }
        let old = scale.values[scale.start];
        let new = scale.values[place];
        scale.variable.set(&mut tuning.session, new);

        let what = scale.variable.title(session);
        let unit = scale.variable.number(session, old).unit;
        let change = msg!(
            "change",
            what = what,
            old = unit.typed(old),
            new = unit.typed(new)
        );
        tuning.changes.push(change);
    }
    Ok(tuning)
}
