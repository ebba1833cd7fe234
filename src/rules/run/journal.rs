//! What a machine notes at the checkpoints of a traced program.

use super::{Kinds, Machine, Value};
use crate::rules::program::{Event, Slot};

pub(crate) struct Journal {
    /// How often each checkpoint has been passed.
    pub passes: Vec<u64>,
    pub entries: Vec<Entry>,
    /// How many more values the entries may hold.
    pub room: usize,
}

/// One pass of a checkpoint, with values as they are shown.
pub(crate) struct Entry {
    pub checkpoint: usize,
    /// What was rolled or returned.
    pub value: Option<String>,
    /// Those of the checkpoint's scope that are set.
    pub variables: Vec<(Slot, String)>,
}

impl Journal {
    /// With no `room`, it only counts.
    pub(crate) fn new(checkpoints: usize, room: usize) -> Self {
        Self {
            passes: vec![0; checkpoints],
            entries: Vec::new(),
            room,
        }
    }
}

impl Machine<'_> {
    pub(super) fn pass_checkpoint(&mut self, checkpoint: usize) {
        let Some(mut journal) = self.journal.take() else {
            return;
        };
        journal.passes[checkpoint] += 1;
        if journal.room > 0 {
            let entry = self.entry(checkpoint);
            journal.room = journal.room.saturating_sub(1 + entry.variables.len());
            journal.entries.push(entry);
        }
        self.journal = Some(journal);
    }

    fn entry(&self, position: usize) -> Entry {
        let program = self.setup.program;
        let checkpoint = program.checkpoints[position];
        let value = match checkpoint.event {
            Event::Rolled(slot) | Event::Returned(slot) => Some(self.shown(slot)),
            Event::Ran | Event::Tested(_) => None,
        };
        let scope = program.scopes[checkpoint.scope].iter();
        let set = scope.filter(|slot| self.get(**slot) != Value::UNSET);
        Entry {
            checkpoint: position,
            value,
            variables: set.map(|slot| (*slot, self.shown(*slot))).collect(),
        }
    }

    fn shown(&self, slot: Slot) -> String {
        let value = self.get(slot);
        if self.setup.program.kinds(slot) == Kinds::TRUTH {
            (value != Value::ZERO).to_string()
        } else {
            self.store.show(value)
        }
    }
}
