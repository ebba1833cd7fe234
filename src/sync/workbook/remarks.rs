//! What the refresh of a workbook tells the user.

use super::alignment::Alignment;
use super::{cell_name, line_title};
use crate::formula::Direction;
use crate::session::{Session, Sheet};
use crate::sync::listing::listed;
use crate::text::{Message, msg, same_name};

#[derive(Default)]
pub(super) struct Remarks {
    pub clashes: Vec<Message>,
    pub notes: Vec<Message>,
}

impl Remarks {
    pub(super) fn note(&mut self, note: Message) {
        self.notes.push(note);
    }

    /// Tells of the rows or columns that come, go or clash.
    pub(super) fn add_lines(
        &mut self,
        alignment: &Alignment,
        direction: Direction,
        ours: &Sheet,
        theirs: &Sheet,
    ) {
        let in_sheet = |text: Message| msg!("labelled", label = &ours.name, text = text);
        let our_title = |line: u32| line_title(ours, direction, line);
        let their_title = |line: u32| line_title(theirs, direction, line);
        for &line in &alignment.deleted_here {
            let clash = msg!("clash-row-deleted-here", row = their_title(line));
            self.clashes.push(in_sheet(clash));
        }
        for &line in &alignment.deleted_there {
            let clash = msg!("clash-row-deleted-there", row = our_title(line));
            self.clashes.push(in_sheet(clash));
        }

        let places = alignment.added.iter();
        let added = places.filter_map(|place| alignment.origins.of(*place));
        let added = added.map(their_title).collect();
        if let Some(note) = listed(msg!("refresh-lines-added"), added) {
            self.note(in_sheet(note));
        }
        let removed = alignment.removed.iter().copied().map(our_title).collect();
        if let Some(note) = listed(msg!("refresh-lines-removed"), removed) {
            self.note(in_sheet(note));
        }
    }

    /// Rows are followed whole. If the file has moved only some of a row's cells, an input may have
    /// been left on another's, which the words beside it then show.
    pub(super) fn add_links_beside_other_words(&mut self, before: &Session, after: &Session) {
        for panel in &after.panels {
            let settings = panel.settings.iter();
            for (sheet, area) in settings.filter_map(|setting| after.linked_area(setting)) {
                let old_sheet = before.sheet(sheet.id);
                let old = old_sheet.and_then(|old| old.words_left_of(area.first));
                let new = sheet.words_left_of(area.first).unwrap_or_default();
                if let Some(old) = old.filter(|old| area.is_single() && !same_name(old, new)) {
                    self.note(msg!(
                        "refresh-link-relabelled",
                        panel = &panel.name,
                        cell = cell_name(sheet, area.first),
                        old = old,
                        new = new
                    ));
                }
            }
        }
    }
}
