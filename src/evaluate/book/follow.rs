//! Moves the engine on to the next snapshot of a session.

use std::collections::BTreeMap;

use super::{Book, CellPlace, Spills, is_computed};
use crate::formula::Area;
use crate::model::{ColumnChoices, Model};
use crate::progress::{Cancelled, Progress};
use crate::session::{Id, Panel, Session};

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
        let Some(mut changes) = self.changes_to(session) else {
            *self = Self::load(session, Spills::Allowed, self.channel.clone(), progress)?;
            return Ok(());
        };
        let before = std::mem::replace(&mut self.session, session.clone());
        self.update_hidden();

        let was_cancelled = std::mem::take(&mut self.was_cancelled);
        if was_cancelled || panel_signatures(&before) != panel_signatures(session) {
            changes.extend(&self.model_calls);
        }
        for place in changes {
            self.set_again(place);
        }
        Ok(())
    }

    /// The cells whose content differs in the session; `None` where it must be loaded afresh.
    fn changes_to(&self, session: &Session) -> Option<Vec<CellPlace>> {
        let before = &self.session;
        let must_reload = !sheet_names(before).eq(sheet_names(session))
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

fn sheet_names(session: &Session) -> impl Iterator<Item = (Id, &str)> {
    let sheets = session.sheets.iter();
    sheets.map(|sheet| (sheet.id, sheet.name.as_str()))
}

/// What a call to a panel is compiled from.
#[derive(PartialEq)]
struct PanelSignature<'a> {
    name: &'a str,
    model: &'a Model,
    /// The sheet and the range of each table input.
    tables: Vec<(Id, Area)>,
    columns: &'a BTreeMap<String, ColumnChoices>,
}

fn panel_signatures(session: &Session) -> Vec<PanelSignature<'_>> {
    let panels = session.panels.iter();
    panels.map(|panel| signature(session, panel)).collect()
}

fn signature<'a>(session: &Session, panel: &'a Panel) -> PanelSignature<'a> {
    let tables = (0..panel.settings.len())
        .filter_map(|index| session.table_range(panel, index))
        .map(|(sheet, area)| (sheet.id, area))
        .collect();
    PanelSignature {
        name: &panel.name,
        model: &panel.model,
        tables,
        columns: &panel.columns,
    }
}
