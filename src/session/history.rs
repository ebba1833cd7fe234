use std::collections::VecDeque;

use super::Session;

/// A session with its past and its undone future.
///
/// Each step remembers a `Place`, such as the panel in view, so that undoing can show what it changed.
pub(crate) struct History<Place> {
    present: Session,
    past: VecDeque<(Session, Place)>,
    future: Vec<(Session, Place)>,
    /// The gesture that made the last step and may still add to it.
    gesture: Option<u64>,
}

impl<Place: Clone> History<Place> {
    const MOST_STEPS: usize = 10_000;

    pub(crate) fn new(session: Session) -> Self {
        Self { present: session, past: VecDeque::new(), future: Vec::new(), gesture: None }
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
            self.past.push_back((before, place));
            if self.past.len() > Self::MOST_STEPS {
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
            self.past.pop_back_if(|(before, _)| *before == self.present);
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
        let (session, place) = self.past.pop_back()?;
        self.future.push((std::mem::replace(&mut self.present, session), place.clone()));
        Some(place)
    }

    pub(crate) fn redo(&mut self) -> Option<Place> {
        let (session, place) = self.future.pop()?;
        self.past.push_back((std::mem::replace(&mut self.present, session), place.clone()));
        Some(place)
    }
}
