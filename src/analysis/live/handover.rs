//! An evaluator on its way to the worker, so that a large session is not calculated twice.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use crate::evaluate::Evaluator;

/// Its clones share the one evaluator, which only the first to ask gets.
#[derive(Clone)]
pub(crate) struct Handover(Arc<Mutex<Option<Evaluator>>>);

impl Handover {
    pub(crate) fn new(evaluator: Evaluator) -> Self {
        Self(Arc::new(Mutex::new(Some(evaluator))))
    }

    pub(super) fn take(&self) -> Option<Evaluator> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl PartialEq for Handover {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Handover {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Handover")
    }
}
