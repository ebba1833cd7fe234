use std::collections::VecDeque;

use std::sync::Arc;

use super::{Session, Sheet};
use crate::grid::Grid;

/// A session with its past and its undone future.
///
/// Each step remembers a `Place`, such as the panel in view, so that undoing can show what it changed.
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

    /// Makes `session` the present. Changes by one gesture, such as a drag, make one step until it ends.
    pub(crate) fn record(&mut self, session: Session, place: Place, gesture: Option<u64>) {
        if session == self.present {
            return;
        }
        let before = std::mem::replace(&mut self.present, session);
        if gesture.is_none() || gesture != self.gesture {
            let replaced = |old: &Arc<Sheet>| match self.present.sheet(old.id) {
                Some(new) => old.cells.cells_not_shared_with(&new.cells),
                None => old.cells.cells_not_shared_with(&Grid::default()),
            };
            let cells = before.sheets.iter().map(replaced).sum();
            self.past.push_back(Step {
                session: before,
                place,
                cells,
            });
            while self.past.len() > Self::MOST_STEPS
                || self.past.iter().map(|step| step.cells).sum::<usize>() > Self::MOST_CELLS
            {
                self.past.pop_front();
            }
        }
        self.gesture = gesture;
        self.future.clear();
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

    pub(crate) fn undo(&mut self) -> Option<Place> {
        self.end_gesture();
        let mut step = self.past.pop_back()?;
        std::mem::swap(&mut self.present, &mut step.session);
        Some(self.future.push_mut(step).place.clone())
    }

    pub(crate) fn redo(&mut self) -> Option<Place> {
        let mut step = self.future.pop()?;
        std::mem::swap(&mut self.present, &mut step.session);
        Some(self.past.push_back_mut(step).place.clone())
    }
}
