//! Bringing a new version of a workbook into a session, and keeping the user's own changes.
//!
//! The base, the file's version and ours first get the same sheet names, rows and columns, with all
//! their references. After that, each cell can be compared with the two at its own address.

use std::sync::Arc;

use super::alignment::Versions;
use super::lines::{self, Line};
use super::merge_sheet::{SheetMerge, changed_names, set_name};
use super::remarks::Remarks;
use super::{CellTitles, matching};
use crate::formula::{Direction, Relayout};
use crate::session::{Id, LinkedWorkbook, Origins, Session, Sheet, SheetLink};
use crate::sync::{Merged, Winner};
use crate::text::{Message, msg};

pub(super) struct Merge<'a> {
    pub workbook: &'a LinkedWorkbook,
    pub in_file: &'a Arc<Session>,
    pub rows: Rows,
    pub winner: Winner,
}

/// What is known of the file's rows and columns, compared with the base's.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rows {
    MayHaveMoved,
    Unmoved,
}

/// One sheet in all three versions.
struct Counterparts {
    base: Id,
    theirs: Id,
    link: SheetLink,
}

/// The three versions while they are brought into line.
struct Sessions {
    base: Session,
    theirs: Session,
    ours: Session,
}

/// The three versions of one sheet, as they stand at some step.
struct Sheets {
    base: Arc<Sheet>,
    theirs: Arc<Sheet>,
    ours: Arc<Sheet>,
}

impl Merge<'_> {
    pub(super) fn applied_to(&self, session: &Session) -> Merged {
        let mut remarks = Remarks::default();
        let mut sessions = Sessions {
            base: Session::clone(&self.workbook.base),
            theirs: Session::clone(self.in_file),
            ours: session.clone(),
        };
        let mut sheets = self.counterparts(&mut sessions.ours, &mut remarks);
        let added = self.name_sheets_alike(&mut sessions, &sheets);
        for sheet in &mut sheets {
            self.line_up(&mut sessions, sheet, &mut remarks);
        }

        let lined_up = sessions.ours.clone();
        let updated: usize = sheets
            .iter()
            .map(|sheet| self.merge_sheet(&mut sessions, sheet, &mut remarks))
            .sum();
        if updated > 0 {
            remarks
                .notes
                .insert(0, msg!("refresh-updated", count = updated));
        }
        remarks.add_links_beside_other_words(&lined_up, &sessions.ours);

        let mut links: Vec<SheetLink> = sheets.into_iter().map(|sheet| sheet.link).collect();
        links.extend(self.add_sheets(&mut sessions, &added, &mut remarks));
        merge_names(&mut sessions, &links);

        let sheet = links.first().map_or_else(Id::new, |link| link.sheet);
        sessions.ours.set_workbook(LinkedWorkbook {
            path: self.workbook.path.clone(),
            base: self.in_file.clone(),
            sheets: links,
        });
        Merged {
            session: sessions.ours,
            sheet,
            clashes: remarks.clashes,
            notes: remarks.notes,
        }
    }

    fn counterparts(&self, ours: &mut Session, remarks: &mut Remarks) -> Vec<Counterparts> {
        let base = &self.workbook.base;
        let mut sheets = Vec::new();
        for link in &self.workbook.sheets {
            let Ok(old) = base.sheet_named(&link.name_in_file) else {
                continue;
            };
            let namesake = self.in_file.sheet_named(&old.name).ok();
            let Some(new) = namesake.or_else(|| self.renamed(old, &sheets)) else {
                remarks.note(msg!("refresh-sheet-gone", sheet = &old.name));
                continue;
            };

            if new.name != old.name {
                remarks.note(msg!(
                    "refresh-sheet-renamed",
                    old = &old.name,
                    new = &new.name
                ));
                if ours
                    .sheet(link.sheet)
                    .is_some_and(|sheet| sheet.name == old.name)
                {
                    // If the name is taken here, the sheet keeps the one that it has.
                    _ = ours.rename_sheet(link.sheet, &new.name);
                }
            }
            sheets.push(Counterparts {
                base: old.id,
                theirs: new.id,
                link: SheetLink {
                    name_in_file: new.name.clone(),
                    ..link.clone()
                },
            });
        }
        sheets
    }

    /// The new sheet that is most like one which the file no longer has, if any is like it.
    fn renamed(&self, old: &Sheet, taken: &[Counterparts]) -> Option<&Arc<Sheet>> {
        const LEAST_LIKENESS: f64 = 0.4;

        let is_new = |sheet: &&Arc<Sheet>| {
            self.workbook.base.sheet_named(&sheet.name).is_err()
                && taken.iter().all(|taken| taken.theirs != sheet.id)
        };
        let new = self.in_file.sheets.iter().filter(is_new);
        let rated = new.map(|new| (lines::likeness(&old.cells, &new.cells), new));
        let (likeness, new) = rated.max_by(|one, other| one.0.total_cmp(&other.0))?;
        (likeness >= LEAST_LIKENESS).then_some(new)
    }

    /// Gives the sheets of the base and of the file the names that they have here. Tells which of
    /// the file's are new. One that the user has deleted is not.
    fn name_sheets_alike(&self, sessions: &mut Sessions, sheets: &[Counterparts]) -> Vec<Id> {
        let name_of = |session: &Session, id: Id| session.sheet(id).map(|sheet| sheet.name.clone());
        let mut base_names = Vec::new();
        let mut their_names = Vec::new();
        for sheet in sheets {
            let ours = name_of(&sessions.ours, sheet.link.sheet);
            base_names.extend(name_of(&sessions.base, sheet.base).zip(ours.clone()));
            their_names.extend(name_of(&sessions.theirs, sheet.theirs).zip(ours));
        }

        let mut added = Vec::new();
        let mut crowd = sessions.ours.clone();
        for new in &self.in_file.sheets {
            let is_known = sheets.iter().any(|sheet| sheet.theirs == new.id);
            if !is_known && self.workbook.base.sheet_named(&new.name).is_err() {
                let id = crowd.add_sheet(Sheet::new(&new.name, Default::default()));
                their_names.extend(name_of(&crowd, id).map(|free| (new.name.clone(), free)));
                added.push(new.id);
            }
        }
        sessions.base.rename_sheets(&base_names);
        sessions.theirs.rename_sheets(&their_names);
        added
    }

    fn line_up(&self, sessions: &mut Sessions, sheet: &mut Counterparts, remarks: &mut Remarks) {
        let Some(Sheets { base, theirs, ours }) = sessions.sheets(sheet) else {
            return;
        };
        let align = |direction, origins: &Origins| {
            let base = Line::all_of(&base.cells, direction);
            let theirs = Line::all_of(&theirs.cells, direction);
            let in_file = match self.rows {
                Rows::MayHaveMoved => matching::matched(&base, &theirs),
                Rows::Unmoved => Origins::unmoved(theirs.len() as u32).places(base.len() as u32),
            };
            let ours = Line::all_of(&ours.cells, direction);
            Versions {
                base,
                theirs,
                ours,
                in_file,
            }
            .aligned(origins, self.winner)
        };
        let rows = align(Direction::Rows, &sheet.link.rows);
        let columns = align(Direction::Columns, &sheet.link.columns);
        remarks.add_lines(&rows, Direction::Rows, &ours, &theirs);
        remarks.add_lines(&columns, Direction::Columns, &ours, &theirs);

        let both = |rows, columns| Relayout { rows, columns };
        sessions
            .base
            .respace(base.id, &both(rows.base, columns.base));
        sessions
            .theirs
            .respace(theirs.id, &both(rows.theirs, columns.theirs));
        sessions
            .ours
            .respace(ours.id, &both(rows.ours, columns.ours));
        sheet.link.rows = rows.origins;
        sheet.link.columns = columns.origins;
    }

    /// Gives the number of cells that take a new value.
    fn merge_sheet(
        &self,
        sessions: &mut Sessions,
        sheet: &Counterparts,
        remarks: &mut Remarks,
    ) -> usize {
        let Some(Sheets { base, theirs, ours }) = sessions.sheets(sheet) else {
            return 0;
        };
        let merge = SheetMerge {
            base: &base,
            theirs: &theirs,
            ours: &ours,
            titles: CellTitles::new(&ours),
            winner: self.winner,
        };
        let merged = merge.merged();
        remarks.clashes.extend(merged.clashes);
        remarks.notes.extend(merged.notes);
        sessions
            .ours
            .edit_sheet(ours.id, |sheet| *sheet = merged.sheet);
        merged.updated
    }

    fn add_sheets(
        &self,
        sessions: &mut Sessions,
        added: &[Id],
        remarks: &mut Remarks,
    ) -> Vec<SheetLink> {
        let mut links = Vec::new();
        let mut names = Vec::new();
        for &id in added {
            let (Some(sheet), Some(in_file)) = (sessions.theirs.sheet(id), self.in_file.sheet(id))
            else {
                continue;
            };
            sessions.ours.sheets.push(sheet.clone());
            links.push(SheetLink::new(id, in_file));
            names.push(Message::from(&sheet.name));
            if sheet.name != in_file.name {
                remarks.note(msg!(
                    "workbook-sheet-name-taken",
                    old = &in_file.name,
                    new = &sheet.name
                ));
            }
        }
        if !names.is_empty() && !self.workbook.sheets.is_empty() {
            remarks.note(msg!("refresh-sheets-added", list = Message::list(names)));
        }
        links
    }
}

impl Sessions {
    fn sheets(&self, sheet: &Counterparts) -> Option<Sheets> {
        Some(Sheets {
            base: self.base.sheet(sheet.base)?.clone(),
            theirs: self.theirs.sheet(sheet.theirs)?.clone(),
            ours: self.ours.sheet(sheet.link.sheet)?.clone(),
        })
    }
}

/// A name that the session has for something else becomes one that only the workbook's sheets know.
fn merge_names(sessions: &mut Sessions, links: &[SheetLink]) {
    let ours = &mut sessions.ours;
    for (name, formula) in changed_names(&sessions.base.names, &sessions.theirs.names) {
        let own = ours.named(name);
        if own.is_none() || own == sessions.base.named(name) || own == formula {
            set_name(&mut ours.names, name, formula);
        } else {
            for link in links {
                ours.edit_sheet(link.sheet, |sheet| {
                    set_name(&mut sheet.names, name, formula)
                });
            }
        }
    }
}
