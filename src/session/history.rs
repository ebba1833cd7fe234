//! Undo and redo.

use std::collections::VecDeque;
use std::mem;

use super::Session;
use crate::grid::Grid;

/// A session with its past and its undone future.
///
/// Each step remembers a `Place`, such as the panel in view, so that undoing can show what it
/// changed.
pub(crate) struct History<Place> {
    present: Session,
    past: VecDeque<Step<Place>>,
    future: Vec<Step<Place>>,
    /// The gesture that made the last step and may still add to it.
    gesture: Option<u64>,
}

struct Step<Place> {
    session: Session,
    place: Place,
    /// How many cells are in memory for this step alone.
    cells: usize,
}

impl<Place: Clone> History<Place> {
    const MOST_STEPS: usize = 10_000;
    /// About a gigabyte.
    const MOST_CELLS: usize = 30_000_000;

    pub(crate) fn new(session: Session) -> Self {
        Self {
            present: session,
            past: VecDeque::new(),
            future: Vec::new(),
            gesture: None,
        }
    }

    pub(crate) fn present(&self) -> &Session {
        &self.present
    }

    /// Makes `session` the present.
    /// Changes by one gesture, such as a drag, make one step until it ends.
    pub(crate) fn record(&mut self, session: Session, place: Place, gesture: Option<u64>) {
        if session == self.present {
            return;
        }
        let before = mem::replace(&mut self.present, session);
        let continues_gesture = gesture.is_some() && gesture == self.gesture;
        if !continues_gesture {
            let cells = cells_not_shared(&before, &self.present);
            self.past.push_back(Step {
                session: before,
                place,
                cells,
            });
            while self.is_too_long() {
                self.past.pop_front();
            }
        }
        self.gesture = gesture;
        self.future.clear();
    }

    /// Makes `session` the present, with no step to undo.
    pub(crate) fn amend(&mut self, session: Session) {
        self.present = session;
    }

    /// All that undo and redo can lead to.
    pub(crate) fn other_snapshots_mut(&mut self) -> impl Iterator<Item = &mut Session> {
        let steps = self.past.iter_mut().chain(&mut self.future);
        steps.map(|step| &mut step.session)
    }

    fn is_too_long(&self) -> bool {
        let cells: usize = self.past.iter().map(|step| step.cells).sum();
        self.past.len() > Self::MOST_STEPS || cells > Self::MOST_CELLS
    }

    pub(crate) fn gesture(&self) -> Option<u64> {
        self.gesture
    }

    /// A drag that came back to where it began leaves no step.
    pub(crate) fn end_gesture(&mut self) {
        if self.gesture.take().is_some() {
            self.past.pop_back_if(|step| step.session == self.present);
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Gives the place of the change that was undone.
    pub(crate) fn undo(&mut self) -> Option<Place> {
        self.end_gesture();
        let mut step = self.past.pop_back()?;
        mem::swap(&mut self.present, &mut step.session);
        let place = step.place.clone();
        self.future.push(step);
        Some(place)
    }

    /// Gives the place of the change that was made again.
    pub(crate) fn redo(&mut self) -> Option<Place> {
        let mut step = self.future.pop()?;
        mem::swap(&mut self.present, &mut step.session);
        let place = step.place.clone();
        self.past.push_back(step);
        Some(place)
    }
}

/// How many cells of `before` would leave memory if only `after` were kept.
fn cells_not_shared(before: &Session, after: &Session) -> usize {
    let mut cells = 0;
    for old in &before.sheets {
        cells += match after.sheet(old.id) {
            Some(new) => old.cells.cells_not_shared_with(&new.cells),
            None => old.cells.cells_not_shared_with(&Grid::default()),
        };
    }
    cells
}
