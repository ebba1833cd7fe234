//! From the old and the new version of a workbook's sheet to the patch of its cells.

use std::collections::{BTreeMap, BTreeSet};

use super::findings::Findings;
use super::open::Stored;
use super::{CellTitles, cell_name, line_title, stored_formula};
use crate::evaluate::{Evaluator, SheetValues};
use crate::files::export::ExportedFormula;
use crate::files::xlsx::{CellPatch, FormulaPatch, SheetPatch};
use crate::formula::{Address, Direction, Relayout, Respacing};
use crate::grid::{ErrorCode, Grid, Scalar};
use crate::session::{Home, Session, Sheet};
use crate::sync::changes::is_same;
use crate::text::{Message, msg};

/// Excel's limit, in characters.
const LONGEST_TEXT: usize = 32_767;

pub(super) struct SheetRevision<'a> {
    /// The revised workbook, which the evaluator has followed.
    pub session: &'a Session,
    pub evaluator: &'a Evaluator,
    pub stored: &'a Stored,
    pub old: SheetValues<'a>,
    pub relayout: &'a Relayout,
    /// The old sheet after the relayout.
    pub moved: &'a Sheet,
    pub new: &'a Sheet,
    /// Those of the new sheet's cells.
    pub titles: CellTitles<'a>,
}

impl SheetRevision<'_> {
    pub(super) fn patch(&self, findings: &mut Findings) -> Result<SheetPatch, Message> {
        self.check_tables()?;
        let mut changed_rows = self.list_lines(Direction::Rows, &self.relayout.rows, findings);
        self.list_lines(Direction::Columns, &self.relayout.columns, findings);

        let computed = self.moved_values();
        let old = SheetValues {
            sheet: self.moved,
            computed: &computed,
            margins: None,
        };
        let new = self.evaluator.values().of(self.new);
        let edited = self.moved.cells.changed_cells(&self.new.cells);
        let changed: BTreeSet<Address> =
            edited.chain(computed.changed_cells(new.computed)).collect();

        let mut cells = BTreeMap::new();
        for at in changed {
            let patch = self.cell_patch(at, old, new)?;
            if patch.value.is_some() || patch.style.is_some() {
                findings.record(at, &patch, old, new, &self.titles);
                let is_users_change = self.moved.cells.get(at) != self.new.cells.get(at);
                changed_rows.extend(is_users_change.then_some(at.row));
                cells.insert(at, patch);
            }
        }
        findings.edits.changed_rows += changed_rows.len();
        let mut patch = SheetPatch {
            relayout: self.relayout.clone(),
            cells,
            tables: self.new.named_tables.clone(),
        };
        self.follow_arrays(&mut patch)?;
        self.check_spills_are_arrays(&patch)?;
        Ok(patch)
    }

    /// The old computed values, each where its cell has gone.
    fn moved_values(&self) -> Grid<Scalar> {
        let Relayout { rows, columns } = self.relayout;
        if self.relayout.is_idle() {
            return self.old.computed.clone();
        }
        let moved = self
            .old
            .computed
            .rows()
            .map(|row| columns.apply(row.iter().cloned()));
        rows.apply(moved).into_iter().collect()
    }

    /// Excel keeps a table's headers apart from its cells too, and in the formulas that use them.
    fn check_tables(&self) -> Result<(), Message> {
        for old in &self.old.sheet.named_tables {
            let mut tables = self.new.named_tables.iter();
            let is_kept = tables.find(|new| new.name == old.name).is_some_and(|new| {
                let has_data = new.area.height() > 1 + u32::from(new.has_totals);
                let keeps_totals =
                    !old.has_totals || self.relayout.rows.index(old.area.last.row).is_some();
                has_data
                    && keeps_totals
                    && new.headers(&self.new.cells) == old.headers(&self.old.sheet.cells)
            });
            if !is_kept && self.new != self.old.sheet {
                return Err(msg!("write-back-table-changed", table = &old.name));
            }
        }
        Ok(())
    }

    /// Lists the rows or columns that come and go, and gives those that come.
    fn list_lines(
        &self,
        direction: Direction,
        respacing: &Respacing,
        findings: &mut Findings,
    ) -> BTreeSet<u32> {
        let count = match direction {
            Direction::Rows => self.old.sheet.cells.height(),
            Direction::Columns => self.old.sheet.cells.width(),
        };
        let told = |message: Message, sheet: &Sheet, line: u32| {
            let title = line_title(sheet, direction, line);
            message.with("sheet", &self.new.name).with("line", title)
        };
        let edits = &mut findings.edits;
        let mut inserted = BTreeSet::new();
        let mut next = 0;
        for line in 0..count {
            let Some(place) = respacing.index(line) else {
                edits.add(|| told(msg!("write-back-line-removed"), self.old.sheet, line));
                edits.changed_rows += usize::from(direction == Direction::Rows);
                continue;
            };
            for new_line in next..place {
                edits.add(|| told(msg!("write-back-line-added"), self.new, new_line));
                inserted.insert(new_line);
            }
            next = place + 1;
        }
        inserted
    }

    fn cell_patch(
        &self,
        at: Address,
        old: SheetValues<'_>,
        new: SheetValues<'_>,
    ) -> Result<CellPatch, Message> {
        let old_cell = old.sheet.cells.get(at);
        let new_cell = new.sheet.cells.get(at);
        let is_edited = old_cell.content != new_cell.content;
        let value = new.get(at);

        let mut patch = CellPatch::default();
        if is_edited || !is_same(old.get(at), value) {
            self.check_value(at, value, is_edited)?;
            // Excel stores 0 for a formula that only reads a blank.
            let reads_blank = *value == Scalar::Empty && new_cell.formula().is_some();
            patch.value = Some(if reads_blank {
                Scalar::Number(0.0)
            } else {
                value.clone()
            });
        }
        if let Some(text) = new_cell.formula().filter(|_| patch.value.is_some()) {
            patch.formula = is_edited
                .then(|| self.formula_patch(text, at))
                .transpose()?;
        } else if is_edited && old_cell.formula().is_some() {
            patch.formula = Some(FormulaPatch::Remove);
        }

        // A blank may have its style only from its row or its column.
        let may_be_new =
            patch.value.is_some() && old_cell.is_empty() && !new_cell.style.is_default();
        if may_be_new || old_cell.style != new_cell.style {
            patch.style = Some(new_cell.style.clone());
        }
        Ok(patch)
    }

    /// Refuses an error that Excel would not give the cell, and what Excel could not hold.
    fn check_value(&self, at: Address, value: &Scalar, is_edited: bool) -> Result<(), Message> {
        let id = match value {
            Scalar::Error(error)
                if !error.is_common() || (is_edited && *error == ErrorCode::Name) =>
            {
                "write-back-error-cell"
            }
            Scalar::Text(text) if text.encode_utf16().count() > LONGEST_TEXT => {
                "write-back-too-long"
            }
            _ => return Ok(()),
        };
        Err(msg!(id, cell = cell_name(self.new, at)))
    }

    fn formula_patch(&self, typed: &str, at: Address) -> Result<FormulaPatch, Message> {
        let home = Home {
            sheet: self.new,
            at,
        };
        let stored = stored_formula(typed, home, self.session, self.evaluator);
        let ExportedFormula { text, array } = stored.map_err(|flaw| self.refusal(at, flaw))?;
        Ok(match array {
            Some(area) => FormulaPatch::Array { text, area },
            None => FormulaPatch::Plain(text),
        })
    }

    pub(super) fn refusal(&self, at: Address, flaw: Message) -> Message {
        msg!(
            "write-back-flaw",
            cell = cell_name(self.new, at),
            flaw = flaw
        )
    }
}
