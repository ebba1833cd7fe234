//! Moves the engine on to the next snapshot of a session.

use std::collections::BTreeMap;

use super::{Book, CellPlace, Spills, is_computed};
use crate::formula::Area;
use crate::grid::{ErrorCode, NamedTable, Scalar};
use crate::model::{ColumnChoices, Model, TableShape};
use crate::progress::{Cancelled, Progress};
use crate::session::{Id, Panel, Session, Setting, Sheet};

/// With more changed cells than this, it is quicker to load the session afresh.
const MOST_CHANGES: usize = 20_000;

impl Book {
    /// Takes over the session's changes, or starts afresh where that is safer or quicker.
    pub(in crate::evaluate) fn follow(
        &mut self,
        session: &Session,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        self.channel.forget_if_full();
        let Some(changes) = self.changes_to(session) else {
            return self.reload(session, progress);
        };
        let before = std::mem::replace(&mut self.session, session.clone());
        self.update_hidden();
        if self.has_uncomputed && !only_numbers_differ(&before, session, &changes) {
            self.uncomputed_behind.clear();
        }

        self.set_all_again(changes.iter().copied());
        let was_cancelled = std::mem::take(&mut self.was_cancelled);
        if was_cancelled || panel_signatures(&before) != panel_signatures(session) {
            self.set_all_again(self.model_calls.clone());
        }

        // The engine takes a formula that reads its own cell only in bulk.
        let is_cycle = |place| self.value(place) == Scalar::Error(ErrorCode::Cycle);
        if changes.into_iter().any(is_cycle) {
            return self.reload(session, progress);
        }
        Ok(())
    }

    fn reload(&mut self, session: &Session, progress: &Progress) -> Result<(), Cancelled> {
        *self = Self::load(session, Spills::Allowed, self.channel.clone(), progress)?;
        Ok(())
    }

    /// The cells whose content differs in the session; `None` where it must be loaded afresh.
    fn changes_to(&self, session: &Session) -> Option<Vec<CellPlace>> {
        let before = &self.session;
        let must_reload = !sheet_names(before).eq(sheet_names(session))
            || !(before.sheets.iter().zip(&session.sheets))
                .all(|(old, new)| have_same_names(old, new))
            || before.names != session.names
            || before.catalog != session.catalog
            || (self.spills == Spills::Banned && before != session);
        if must_reload {
            return None;
        }

        let mut changes = Vec::new();
        for (index, (old, new)) in before.sheets.iter().zip(&session.sheets).enumerate() {
            for at in old.cells.changed_cells(&new.cells) {
                let old_cell = old.cells.get(at);
                let new_cell = new.cells.get(at);
                if old_cell.content == new_cell.content {
                    continue;
                }
                // The engine does not notice when an edit blocks or frees a spill.
                let may_disturb_spill =
                    self.has_spills && (is_computed(old_cell) || is_computed(new_cell));
                if may_disturb_spill || changes.len() == MOST_CHANGES {
                    return None;
                }
                changes.push(CellPlace::on_sheet(index, at));
            }
        }
        Some(changes)
    }
}

/// Whether all that has changed is numbers in cells and in panels, as in a drag.
fn only_numbers_differ(before: &Session, after: &Session, changes: &[CellPlace]) -> bool {
    let is_number = |session: &Session, place: &CellPlace| {
        let cells = place.sheet.map(|index| &session.sheets[index].cells);
        cells.is_some_and(|cells| cells.get(place.at).number().is_some())
    };
    let links = |session: &Session| -> Vec<Setting> {
        let settings = session.panels.iter().flat_map(|panel| &panel.settings);
        let is_link = |setting: &&Setting| !matches!(setting, Setting::Value(_));
        settings.filter(is_link).cloned().collect()
    };
    let stays_number = |place| is_number(before, place) && is_number(after, place);
    changes.iter().all(stays_number) && links(before) == links(after)
}

fn sheet_names(session: &Session) -> impl Iterator<Item = (Id, &str)> {
    let sheets = session.sheets.iter();
    sheets.map(|sheet| (sheet.id, sheet.name.as_str()))
}

/// Whether the sheets' own names, and references to their tables, mean the same.
fn have_same_names(old: &Sheet, new: &Sheet) -> bool {
    let has_same_headers =
        |table: &NamedTable| table.headers(&old.cells) == table.headers(&new.cells);
    old.names == new.names
        && old.named_tables == new.named_tables
        && new.named_tables.iter().all(has_same_headers)
}

/// What a call to a panel is compiled from.
#[derive(PartialEq)]
struct PanelSignature<'a> {
    name: &'a str,
    model: &'a Model,
    /// The sheet, the range and the shape of each table input.
    tables: Vec<(Id, Area, Option<TableShape>)>,
    columns: &'a BTreeMap<String, ColumnChoices>,
}

fn panel_signatures(session: &Session) -> Vec<PanelSignature<'_>> {
    let panels = session.panels.iter();
    panels.map(|panel| signature(session, panel)).collect()
}

fn signature<'a>(session: &Session, panel: &'a Panel) -> PanelSignature<'a> {
    let tables = (0..panel.settings.len())
        .filter_map(|index| session.input_table(panel, index))
        .map(|table| (table.sheet.id, table.area, table.shape()))
        .collect();
    PanelSignature {
        name: &panel.name,
        model: &panel.model,
        tables,
        columns: &panel.columns,
    }
}
