//! Tune: searches for a small change to the adjustables that meets every target, or comes nearest.
//!
//! It is sure to be the smallest only where every combination can be tried. The same session always
//! gives the same change.
//!
//! A *point* gives each adjustable a *place* on its scale, and a *trial* is how the targets stand
//! there. Each number that a target watches has a *band*. *Strain* says how far all are from their
//! bands; unlike the shortfall it is smooth, so the search steers by it.

mod approach;
mod band;
mod effort;
mod least_squares;
mod polish;
mod scale;
mod search;
mod slopes;
mod trials;

use super::targets::Verdict;
use crate::evaluate::Evaluator;
use crate::model::ComputeError;
use crate::progress::Progress;
use crate::session::Session;
use crate::text::{Message, msg};
pub(crate) use effort::Effort;
use trials::Trials;

pub(crate) struct Tuning {
    /// The session with the changes made.
    pub session: Box<Session>,
    /// Each change in words.
    pub changes: Vec<Message>,
    pub verdicts: Vec<Verdict>,
    /// Whether every combination could be tried.
    is_exhaustive: bool,
}

impl Tuning {
    /// Whether a target is still missed, though more effort might meet it.
    pub(crate) fn gave_up(&self) -> bool {
        !self.is_exhaustive && !self.verdicts.iter().all(Verdict::is_met)
    }

    /// Where a target is still missed, says whether that is sure to be unavoidable.
    pub(crate) fn caveat(&self) -> Option<Message> {
        if self.verdicts.iter().all(Verdict::is_met) {
            None
        } else if self.is_exhaustive {
            Some(msg!("tune-impossible"))
        } else {
            Some(msg!("tune-gave-up"))
        }
    }
}

pub(crate) fn tune(
    session: &Session,
    effort: Effort,
    progress: &Progress,
) -> Result<Tuning, ComputeError> {
    let steps_before = progress.steps();
    let mut evaluator = Evaluator::calculating(session, progress)?;
    let scales = scale::scales(session, &mut evaluator)?;

    let mut trials = Trials::new(session.clone(), evaluator, &scales, effort, progress)?;
    trials.effort = effort.with_steps_in_a_trial(progress.steps() - steps_before);
    search::search(&mut trials)?;
    let best = trials.best.clone();

    let mut tuning = Tuning {
        session: Box::new(session.clone()),
        changes: Vec::new(),
        verdicts: trials.verdicts(&best.point)?,
        is_exhaustive: search::is_exhaustive(&trials),
    };
    for (scale, &place) in scales.iter().zip(&best.point) {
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
