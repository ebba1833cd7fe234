//! Finding what the user has changed in a workbook's sheets, and making those changes to its file.

use std::sync::Arc;

use super::open::agree;
use super::revision::{Revised, Revision};
use super::unwritten::{names_that_stay_here, what_stays_here};
use super::written::{Written, WrittenSheet};
use super::{OpenedWorkbook, Porter, cell_name};
use crate::evaluate::Evaluator;
use crate::files::TableFile;
use crate::formula::{Address, Relayout, Respacing, is_same_formula};
use crate::grid::{Cell, Content, Scalar};
use crate::progress::Progress;
use crate::session::{Id, LinkedWorkbook, Origins, Session, Sheet};
use crate::sync::listing::{Listing, listed};
use crate::text::{Message, msg};

/// A workbook's file with the user's changes made.
pub(in crate::sync) struct Outgoing {
    pub bytes: Vec<u8>,
    pub listing: Listing,
    pub notes: Vec<Message>,
    pub written: Written,
}

/// The user's session, with the workbook's sheets under the file's names and in its order of rows.
struct Ours {
    session: Session,
    evaluator: Evaluator,
}

/// One sheet, here and in the revision.
struct Pair {
    ours: Id,
    theirs: Id,
}

impl Outgoing {
    pub(in crate::sync) fn prepare(
        session: &Session,
        workbook: &LinkedWorkbook,
        file: &TableFile,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let opened = OpenedWorkbook::read(file, progress)?;
        if !holds_the_same(&opened.session, &workbook.base) {
            return Err(msg!("write-back-workbook-changed"));
        }
        let ours = Ours::new(session, workbook, progress)?;
        let mut revision = Revision::new(opened);

        let mut pairs = Vec::new();
        let mut relayouts = Vec::new();
        for link in &workbook.sheets {
            let in_file = revision.session.sheet_named(&link.name_in_file)?.clone();
            let relayout = ours.relayout(link.sheet, &in_file);
            relayouts.push(relayout.clone());
            revision.respace(in_file.id, relayout);
            pairs.push(Pair {
                ours: link.sheet,
                theirs: in_file.id,
            });
        }
        for pair in &pairs {
            ours.copy_tables(pair, &mut revision);
        }
        let mut as_values = Vec::new();
        for pair in &pairs {
            as_values.extend(ours.copy_cells(pair, &mut revision)?);
        }

        let Revised {
            bytes,
            listing,
            mut notes,
            meant,
            in_file,
        } = revision.finish(file, progress)?;
        let mut written_sheets = Vec::new();
        for (link, relayout) in workbook.sheets.iter().zip(&relayouts) {
            let theirs = meant.sheet_named(&link.name_in_file)?;
            written_sheets.push(WrittenSheet::new(link, relayout, session, theirs));
        }
        if let Some(note) = listed(msg!("write-back-as-values"), as_values) {
            notes.insert(0, note);
        }
        notes.extend(ours.values_that_differ(&pairs, &in_file));
        notes.extend(what_stays_here(session, workbook, &ours.session, &meant));
        notes.extend(names_that_stay_here(&ours.session, &meant));
        Ok(Self {
            bytes,
            listing,
            notes,
            written: Written {
                path: workbook.path.clone(),
                old_base: workbook.base.clone(),
                meant: meant.into(),
                sheets: written_sheets,
                in_file: in_file.session.into(),
            },
        })
    }
}

/// Only ids are left out, which no file keeps.
fn holds_the_same(in_file: &Session, base: &Session) -> bool {
    let mut base = base.clone();
    in_file.lend_ids_to(&mut base);
    *in_file == base
}

impl Ours {
    fn new(
        session: &Session,
        workbook: &LinkedWorkbook,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let mut session = session.clone();
        for link in &workbook.sheets {
            session.restore_order_of_file(link.sheet);
        }
        let evaluator = Evaluator::calculating(&session, progress)?;

        // No sheet of a file can have a question mark, so the others are taken for none of its.
        let name_in_file = |sheet: &Arc<Sheet>| {
            let link = workbook.sheets.iter().find(|link| link.sheet == sheet.id);
            let name = link.map_or_else(
                || format!("{}?", sheet.name),
                |link| link.name_in_file.clone(),
            );
            (sheet.name.clone(), name)
        };
        let names: Vec<_> = session.sheets.iter().map(name_in_file).collect();
        session.rename_sheets(&names);
        Ok(Self { session, evaluator })
    }

    /// Where the file's rows and columns are on our sheet.
    fn relayout(&self, sheet: Id, in_file: &Sheet) -> Relayout {
        let Some(link) = self.session.link(sheet) else {
            return Relayout::default();
        };
        let respacing = |origins: &Origins, count: u32| {
            let places = origins.places(count);
            let next = places.iter().flatten().max().map_or(0, |last| last + 1);
            Respacing::new(places, next)
        };
        Relayout {
            rows: respacing(&link.rows, in_file.cells.height()),
            columns: respacing(&link.columns, in_file.cells.width()),
        }
    }

    fn copy_tables(&self, pair: &Pair, revision: &mut Revision) {
        if let Some(ours) = self.session.sheet(pair.ours) {
            let tables = ours.named_tables.clone();
            revision
                .session
                .edit_sheet(pair.theirs, |sheet| sheet.named_tables = tables);
        }
    }

    /// Tells which formulas have gone as their values.
    fn copy_cells(&self, pair: &Pair, revision: &mut Revision) -> Result<Vec<Message>, Message> {
        let workbook = revision.session.clone();
        let (Some(ours), Some(theirs)) =
            (self.session.sheet(pair.ours), workbook.sheet(pair.theirs))
        else {
            return Ok(Vec::new());
        };
        let porter = Porter {
            session: &self.session,
            evaluator: &self.evaluator,
            workbook: &workbook,
        };

        let mut sheet = Sheet::clone(theirs);
        let mut as_values = Vec::new();
        for at in theirs.cells.changed_cells(&ours.cells) {
            let old = theirs.cells.get(at);
            let new = ours.cells.get(at);
            let content = match (&new.content, porter.formula(ours, at)) {
                (content, _) if *content == old.content => content.clone(),
                (Content::Constant(_), _) => new.content.clone(),
                (_, Some(text)) if old.formula().is_some_and(|old| is_same_formula(old, &text)) => {
                    old.content.clone()
                }
                (Content::Uncomputed(kept), Some(text)) => {
                    Content::uncomputed(&text, kept.stored.clone())
                }
                (_, Some(text)) => Content::Formula(text.into()),
                (_, None) => {
                    as_values.push(at);
                    continue;
                }
            };
            let cell = Cell {
                content,
                style: new.style.clone(),
                comment: old.comment.clone(),
            };
            sheet.cells.set(at, cell);
        }

        for &anchor in &as_values {
            let area = self.evaluator.filled_by(ours.id, anchor);
            for at in area.cells() {
                let mut cell = self.as_value(ours, at)?;
                cell.comment.clone_from(&theirs.cells.get(at).comment);
                sheet.cells.set(at, cell);
            }
        }
        revision.session.edit_sheet(pair.theirs, |old| *old = sheet);
        Ok(as_values
            .into_iter()
            .map(|at| cell_name(ours, at))
            .collect())
    }

    fn as_value(&self, sheet: &Sheet, at: Address) -> Result<Cell, Message> {
        let mut cell = sheet.cells.get(at).clone();
        cell.content = match self.evaluator.values().of(sheet).get(at) {
            Scalar::Error(_) => {
                return Err(msg!("write-back-error-cell", cell = cell_name(sheet, at)));
            }
            Scalar::Text(text) => Cell::text(text).content,
            value => Content::Constant(value.clone()),
        };
        Ok(cell)
    }

    /// A formula that is the same in both may still read something that only the session has.
    fn values_that_differ(&self, pairs: &[Pair], in_file: &OpenedWorkbook) -> Option<Message> {
        let mut cells = Vec::new();
        for ours in pairs
            .iter()
            .filter_map(|pair| self.session.sheet(pair.ours))
        {
            let theirs = in_file.session.sheet_named(&ours.name).ok()?;
            let theirs = in_file.evaluator.values().of(theirs);
            let here = self.evaluator.values().of(ours);
            let differing = here.computed.changed_cells(theirs.computed);
            let differing = differing.filter(|at| !agree(theirs.get(*at), here.get(*at)));
            cells.extend(differing.map(|at| cell_name(ours, at)));
        }
        listed(msg!("write-back-values-differ"), cells)
    }
}
