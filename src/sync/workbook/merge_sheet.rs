//! Merging three versions of a sheet whose rows and columns have been brought into line.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{CellTitles, cell_name};
use crate::formula::Address;
use crate::grid::{Runs, SheetLayout};
use crate::session::{DefinedName, Sheet};
use crate::sync::Winner;
use crate::sync::listing::as_entered;
use crate::text::{Message, msg, same_name};

pub(super) struct SheetMerge<'a> {
    pub base: &'a Sheet,
    pub theirs: &'a Sheet,
    pub ours: &'a Sheet,
    /// Those of our cells.
    pub titles: CellTitles<'a>,
    pub winner: Winner,
}

pub(super) struct MergedSheet {
    pub sheet: Sheet,
    pub clashes: Vec<Message>,
    pub notes: Vec<Message>,
    /// How many cells that held something take a new value.
    pub updated: usize,
}

impl SheetMerge<'_> {
    pub(super) fn merged(&self) -> MergedSheet {
        let mut merged = MergedSheet {
            sheet: self.ours.clone(),
            clashes: Vec::new(),
            notes: Vec::new(),
            updated: 0,
        };
        let names = self.names();
        let changed_there = self.base.cells.changed_cells(&self.theirs.cells);
        let changed_here = self.base.cells.changed_cells(&self.ours.cells);
        for at in changed_there.chain(changed_here).collect::<BTreeSet<_>>() {
            self.merge_cell(at, &names, &mut merged);
        }

        let sheet = &mut merged.sheet;
        merge_layout(&mut sheet.layout, &self.base.layout, &self.theirs.layout);
        take_if_changed(
            &mut sheet.is_hidden,
            &self.base.is_hidden,
            &self.theirs.is_hidden,
        );
        take_if_changed(
            &mut sheet.named_tables,
            &self.base.named_tables,
            &self.theirs.named_tables,
        );
        for (name, formula) in changed_names(&self.base.names, &self.theirs.names) {
            set_name(&mut sheet.names, name, formula);
        }
        merged
    }

    fn merge_cell(&self, at: Address, names: &HashSet<&str>, merged: &mut MergedSheet) {
        let base = self.base.cells.get(at);
        let theirs = self.theirs.cells.get(at);
        let mut cell = self.ours.cells.get(at).clone();
        let prefers_file = self.winner == Winner::File;

        let mut takes_content = cell.content == base.content;
        if self.has_clash(at, names) {
            merged.clashes.push(msg!(
                "clash-cell-whole",
                cell = self.titles.of(at),
                mine = as_entered(&cell),
                theirs = as_entered(theirs)
            ));
            takes_content = prefers_file;
        } else if !takes_content && cell.content != theirs.content {
            merged.notes.extend(self.note_if_renamed(at));
        }
        if takes_content && cell.content != theirs.content {
            merged.updated += usize::from(!cell.is_empty());
            cell.content = theirs.content.clone();
        }

        if cell.style == base.style || prefers_file {
            take_if_changed(&mut cell.style, &base.style, &theirs.style);
        }
        if cell.comment == base.comment || prefers_file {
            take_if_changed(&mut cell.comment, &base.comment, &theirs.comment);
        }
        merged.sheet.cells.set(at, cell);
    }

    /// Both have changed the cell. Or one has, and the other has put other words beside it, so
    /// that it may now be another unit's.
    fn has_clash(&self, at: Address, names: &HashSet<&str>) -> bool {
        let base = &self.base.cells.get(at).content;
        let theirs = &self.theirs.cells.get(at).content;
        let ours = &self.ours.cells.get(at).content;
        if ours == theirs {
            return false;
        }
        let is_relabelled = |by: &Sheet, other: &Sheet| {
            let Some(words) = by.words_left_of(at) else {
                return false;
            };
            let is_known_here = [self.base, other]
                .iter()
                .any(|sheet| sheet.words_left_of(at) == Some(words));
            // Words that are new to the sheet only rename a unit.
            !is_known_here && names.contains(words)
        };
        if theirs == base {
            is_relabelled(self.theirs, self.ours)
        } else if ours == base {
            is_relabelled(self.ours, self.theirs)
        } else {
            true
        }
    }

    /// What looks like a new name for a unit may be another unit in its place.
    fn note_if_renamed(&self, at: Address) -> Option<Message> {
        let old = self.base.words_left_of(at)?;
        let new = self.theirs.words_left_of(at).filter(|new| *new != old)?;
        let cell = cell_name(self.ours, at);
        Some(msg!(
            "refresh-edit-relabelled",
            cell = cell,
            old = old,
            new = new
        ))
    }

    /// The texts that the base has just once, and so may be the names of units.
    fn names(&self) -> HashSet<&str> {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for words in self.base.cells.cells().filter_map(|(_, cell)| cell.words()) {
            *counts.entry(words).or_default() += 1;
        }
        counts.retain(|_, count| *count == 1);
        counts.into_keys().collect()
    }
}

fn take_if_changed<T: Clone + PartialEq>(ours: &mut T, base: &T, theirs: &T) {
    if base != theirs {
        ours.clone_from(theirs);
    }
}

fn merge_layout(ours: &mut SheetLayout, base: &SheetLayout, theirs: &SheetLayout) {
    take_if_changed(
        &mut ours.default_width,
        &base.default_width,
        &theirs.default_width,
    );
    take_if_changed(
        &mut ours.frozen_rows,
        &base.frozen_rows,
        &theirs.frozen_rows,
    );
    take_if_changed(
        &mut ours.frozen_columns,
        &base.frozen_columns,
        &theirs.frozen_columns,
    );
    take_if_changed(&mut ours.merges, &base.merges, &theirs.merges);
    merge_runs(&mut ours.widths, &base.widths, &theirs.widths);
    merge_runs(&mut ours.heights, &base.heights, &theirs.heights);
    merge_runs(
        &mut ours.hidden_rows,
        &base.hidden_rows,
        &theirs.hidden_rows,
    );
    merge_runs(
        &mut ours.hidden_columns,
        &base.hidden_columns,
        &theirs.hidden_columns,
    );
}

fn merge_runs<T: Copy + PartialEq>(ours: &mut Runs<T>, base: &Runs<T>, theirs: &Runs<T>) {
    let runs = base.runs().iter().chain(theirs.runs());
    for index in runs.flat_map(|run| run.indices()) {
        if base.get(index) != theirs.get(index) {
            ours.set(index..=index, theirs.get(index));
        }
    }
}

/// The names that the file has added, changed or dropped, each with what it stands for now.
pub(super) fn changed_names<'a>(
    base: &'a [DefinedName],
    theirs: &'a [DefinedName],
) -> impl Iterator<Item = (&'a str, Option<&'a str>)> {
    let changed = theirs.iter().filter(|defined| !base.contains(defined));
    let is_dropped = |old: &&DefinedName| !theirs.iter().any(|new| same_name(&new.name, &old.name));
    let changed = changed.map(|defined| (defined.name.as_str(), Some(&*defined.formula)));
    changed.chain(
        base.iter()
            .filter(is_dropped)
            .map(|old| (old.name.as_str(), None)),
    )
}

pub(super) fn set_name(names: &mut Vec<DefinedName>, name: &str, formula: Option<&str>) {
    let position = names.iter().position(|known| same_name(&known.name, name));
    let replaced = position.map_or(names.len()..names.len(), |position| position..position + 1);
    let defined = formula.map(|formula| DefinedName {
        name: name.to_owned(),
        formula: formula.into(),
    });
    names.splice(replaced, defined);
}
