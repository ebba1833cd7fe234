//! Patch notes as data: sections, the units in each, and a line for each change.

use crate::text::{Message, msg};

/// The notes of one sheet, one panel, one set of rules, the names or the targets.
pub(super) struct Section {
    title: Message,
    /// The changes that are of no one unit. They come first.
    pub general: Vec<Message>,
    entries: Vec<Entry>,
    /// Its title is news, even with nothing under it.
    is_news: bool,
}

/// The changes of one unit.
struct Entry {
    title: Message,
    changes: Vec<Message>,
}

/// One line of the notes, for a page or a window to set in its own way.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NoteLine {
    Section(Message),
    Unit(Message),
    Change(Message),
}

impl Section {
    pub(super) fn new(title: impl Into<Message>) -> Self {
        Self {
            title: title.into(),
            general: Vec::new(),
            entries: Vec::new(),
            is_news: false,
        }
    }

    /// For something that has been added or removed as a whole, as its title says.
    pub(super) fn of_news(title: Message) -> Self {
        Self {
            is_news: true,
            ..Self::new(title)
        }
    }

    /// Lists a unit, unless nothing of it has changed.
    pub(super) fn add_changed(&mut self, title: impl Into<Message>, changes: Vec<Message>) {
        if !changes.is_empty() {
            self.add_unit(title.into(), changes);
        }
    }

    pub(super) fn add_unit(&mut self, title: Message, changes: Vec<Message>) {
        self.entries.push(Entry { title, changes });
    }

    /// There are none if nothing has changed.
    pub(super) fn into_lines(self) -> Vec<NoteLine> {
        if !self.is_news && self.general.is_empty() && self.entries.is_empty() {
            return Vec::new();
        }
        let mut lines = vec![NoteLine::Section(self.title)];
        lines.extend(self.general.into_iter().map(NoteLine::Change));
        for Entry { title, changes } in self.entries {
            lines.push(NoteLine::Unit(title));
            lines.extend(changes.into_iter().map(NoteLine::Change));
        }
        lines
    }
}

/// "attack: 2 → 3".
pub(super) fn change(
    what: impl Into<Message>,
    old: impl Into<Message>,
    new: impl Into<Message>,
) -> Message {
    msg!("change", what = what, old = old, new = new)
}

pub(super) fn added(what: impl Into<Message>) -> Message {
    msg!("change-added", what = what)
}

pub(super) fn removed(what: impl Into<Message>) -> Message {
    msg!("change-removed", what = what)
}
