//! A workbook's own session while it is being changed, and the new bytes that this comes to.

use std::collections::HashMap;

use super::findings::Findings;
use super::open::{Difference, OpenedWorkbook, agree};
use super::sheet_patch::SheetRevision;
use super::{CellTitles, cell_name};
use crate::evaluate::{self, SheetValues, Values};
use crate::files::TableFile;
use crate::files::xlsx::{Feature, WorkbookPatch};
use crate::formula::{self, Address, Area, Relayout, TokenKind, is_same_formula};
use crate::progress::Progress;
use crate::session::{Home, Id, Session, Sheet};
use crate::sync::listing::{Listing, listed};
use crate::text::{Message, msg, same_name};

/// What names cells in ways that we cannot keep right when rows or columns come and go.
const TIED_TO_PLACES: [Feature; 3] = [Feature::PivotTables, Feature::DataTables, Feature::Controls];

/// Rows and columns are to be moved first, and cells changed after that.
pub(in crate::sync) struct Revision {
    /// The workbook as it is to be.
    pub session: Session,
    /// The workbook as it is. Its evaluator goes on to follow the revised session.
    opened: OpenedWorkbook,
    old_values: Values,
    /// The cells whose stored values are not ours, each with its sheet's position.
    doubtful: Vec<(usize, Address)>,
    /// The workbook with its rows and columns moved, and nothing else changed.
    moved: Session,
    relayouts: HashMap<Id, Relayout>,
}

pub(in crate::sync) struct Revised {
    pub bytes: Vec<u8>,
    pub listing: Listing,
    pub notes: Vec<Message>,
    pub(super) meant: Session,
    /// What the new bytes were found to hold.
    pub(super) in_file: OpenedWorkbook,
}

impl Revision {
    pub(in crate::sync) fn new(opened: OpenedWorkbook) -> Self {
        let differing = opened
            .differences()
            .map(|difference| (difference.sheet, difference.at));
        let mut doubtful: Vec<_> = differing.collect();
        for (position, (sheet, stored)) in
            opened.session.sheets.iter().zip(&opened.stored).enumerate()
        {
            let cells = stored.results.iter().map(|(at, _)| *at);
            let uncomputed = cells.filter(|at| sheet.cells.get(*at).stored_value().is_some());
            doubtful.extend(uncomputed.map(|at| (position, at)));
        }
        Self {
            session: opened.session.clone(),
            moved: opened.session.clone(),
            old_values: opened.evaluator.values().clone(),
            relayouts: HashMap::new(),
            doubtful,
            opened,
        }
    }

    /// At most once for each sheet.
    pub(in crate::sync) fn respace(&mut self, sheet: Id, relayout: Relayout) {
        self.session.respace(sheet, &relayout);
        self.moved = self.session.clone();
        self.relayouts.insert(sheet, relayout);
    }

    /// What a sheet comes to, with the changes so far.
    pub(in crate::sync) fn values(
        &mut self,
        position: usize,
        progress: &Progress,
    ) -> Result<SheetValues<'_>, Message> {
        self.opened.evaluator.follow(&self.session, progress)?;
        Ok(self
            .opened
            .evaluator
            .values()
            .of(&self.session.sheets[position]))
    }

    /// Refuses what cannot be patched safely, and new bytes that do not read as they should.
    pub(in crate::sync) fn finish(
        mut self,
        file: &TableFile,
        progress: &Progress,
    ) -> Result<Revised, Message> {
        self.opened.evaluator.follow(&self.session, progress)?;
        let mut patch = WorkbookPatch::default();
        let mut findings = Findings::default();
        let unmoved = Relayout::default();
        for (position, new) in self.session.sheets.iter().enumerate() {
            let sheet = SheetRevision {
                session: &self.session,
                evaluator: &self.opened.evaluator,
                stored: &self.opened.stored[position],
                old: self.old_values.of(&self.opened.session.sheets[position]),
                moved: &self.moved.sheets[position],
                relayout: self.relayouts.get(&new.id).unwrap_or(&unmoved),
                titles: CellTitles::new(new),
                new,
            };
            patch
                .sheets
                .insert(new.name.clone(), sheet.patch(&mut findings)?);
        }
        self.check_features(&patch)?;

        let mut notes = findings.notes();
        let stale = self.stale_formulas(&patch);
        let has_data_tables =
            self.opened.features.contains(&Feature::DataTables) && changes_values(&patch);
        patch.asks_to_recalculate = !stale.is_empty() || has_data_tables;
        notes.extend(listed(msg!("write-back-stale"), stale));
        notes.extend(has_data_tables.then(|| msg!("write-back-data-tables")));

        let bytes = patch.applied_to(&file.bytes, progress)?;
        let new_file = TableFile::new(&file.path, bytes);
        let in_file = if new_file.bytes == file.bytes {
            self.opened
        } else {
            let in_file = OpenedWorkbook::read(&new_file, progress)?;
            self.check_holds_revision(&in_file, &patch)?;
            in_file
        };
        Ok(Revised {
            bytes: new_file.bytes,
            listing: findings.into_listing(),
            notes,
            meant: self.session,
            in_file,
        })
    }

    fn check_features(&self, patch: &WorkbookPatch) -> Result<(), Message> {
        let features = &self.opened.features;
        let moves = patch.sheets.values().any(|sheet| !sheet.relayout.is_idle());
        let changes = moves || patch.sheets.values().any(|sheet| !sheet.cells.is_empty());
        if changes && features.contains(&Feature::Signature) {
            return Err(msg!("write-back-signed"));
        }
        match TIED_TO_PLACES
            .iter()
            .find(|feature| moves && features.contains(feature))
        {
            Some(feature) => Err(msg!("write-back-tied-to-places", feature = feature.title())),
            None => Ok(()),
        }
    }

    /// The formulas that read a changed cell, and that only Excel can be trusted to compute.
    fn stale_formulas(&self, patch: &WorkbookPatch) -> Vec<Message> {
        let is_changed = |sheet: &Sheet, area: Area| {
            let patch = &patch.sheets[&sheet.name];
            let has_moved = !patch.relayout.is_idle() && !area.is_single();
            has_moved || patch.has_new_values_in(area)
        };
        let mut known: HashMap<(Id, Area), bool> = HashMap::new();
        let is_any_changed = changes_values(patch);
        let mut stale = Vec::new();
        for &(position, old) in &self.doubtful {
            let sheet = &self.session.sheets[position];
            let moved = match self.relayouts.get(&sheet.id) {
                Some(relayout) => relayout.address(old),
                None => Some(old),
            };
            let Some(at) = moved else {
                continue;
            };
            let Some(text) = sheet.cells.get(at).formula() else {
                continue;
            };
            let read = evaluate::areas_read(&self.session, text, Some(Home { sheet, at }));
            let reads_change = read.into_iter().any(|(sheet, area)| {
                *known
                    .entry((sheet.id, area))
                    .or_insert_with(|| is_changed(sheet, area))
            });
            if reads_change || (is_any_changed && self.may_read_any_cell(text)) {
                stale.push(cell_name(sheet, at));
            }
        }
        stale
    }

    /// Whether the formula reads cells of this workbook that its text does not tell us.
    fn may_read_any_cell(&self, text: &str) -> bool {
        let left_out = &self.opened.names_left_out;
        formula::tokens(text).any(|token| match token.kind {
            // With brackets it names another workbook, and without them several sheets.
            TokenKind::Foreign => !token.text.contains('['),
            TokenKind::Function => ["INDIRECT", "OFFSET"].contains(&token.text),
            TokenKind::Name => left_out.iter().any(|name| same_name(name, token.text)),
            _ => false,
        })
    }

    fn check_holds_revision(
        &self,
        in_file: &OpenedWorkbook,
        patch: &WorkbookPatch,
    ) -> Result<(), Message> {
        let misread =
            |sheet: &Sheet, at| Err(msg!("write-back-cell-misread", cell = cell_name(sheet, at)));
        for (meant, found) in self.session.sheets.iter().zip(&in_file.session.sheets) {
            let meant_values = self.opened.evaluator.values().of(meant);
            let found_values = in_file.evaluator.values().of(found);
            for at in meant.cells.changed_cells(&found.cells) {
                let is_right = match (meant.cells.get(at).formula(), found.cells.get(at).formula())
                {
                    (Some(meant), Some(found)) => is_same_formula(meant, found),
                    (None, None) => agree(found_values.get(at), meant_values.get(at)),
                    (Some(_), None) | (None, Some(_)) => false,
                };
                if !is_right {
                    return misread(meant, at);
                }
            }
        }
        for Difference { sheet, at, .. } in in_file.differences() {
            let sheet = &in_file.session.sheets[sheet];
            let patched = patch.sheets[&sheet.name].cells.get(&at);
            if patched.is_some_and(|cell| cell.value.is_some()) {
                return misread(sheet, at);
            }
        }
        Ok(())
    }
}

fn changes_values(patch: &WorkbookPatch) -> bool {
    let mut cells = patch.sheets.values().flat_map(|sheet| sheet.cells.values());
    cells.any(|cell| cell.value.is_some())
}
