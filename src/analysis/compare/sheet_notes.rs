//! The patch notes of one sheet: those of each of its tables, and of the cells outside them.

use super::loose_notes::{self, LooseCells};
use super::matching::is_untouched;
use super::notes::{Section, added, removed};
use super::sheet_tables::{self, SheetTable};
use super::table_notes;
use crate::evaluate::SheetValues;
use crate::session::match_headers;
use crate::text::Message;

pub(super) fn of_changed(old: SheetValues<'_>, new: SheetValues<'_>) -> Section {
    let mut section = Section::new(&new.sheet.name);
    if is_untouched(old, new) {
        return section;
    }
    let mut old_tables = sheet_tables::find(old);
    let new_tables = sheet_tables::find(new);
    loose_notes::note(
        &mut section,
        &LooseCells::new(old, &old_tables, &new_tables),
        &LooseCells::new(new, &new_tables, &old_tables),
    );

    let earlier = take_likest(&mut old_tables, &new_tables);
    for (earlier, table) in earlier.iter().zip(&new_tables) {
        match earlier {
            Some(earlier) => table_notes::note(&mut section, earlier, table),
            None => table_notes::note_all_added(&mut section, table),
        }
    }
    for name in old_tables.iter().flat_map(table_notes::names) {
        section.add_unit(removed(name), Vec::new());
    }
    section
}

/// A new sheet only names its units.
pub(super) fn of_added(values: SheetValues<'_>) -> Section {
    let mut section = Section::of_news(added(&values.sheet.name));
    for table in sheet_tables::find(values) {
        let names = table_notes::names(&table);
        if !names.is_empty() {
            section.general.push(Message::full_list(names));
        }
    }
    section
}

/// For each new table, takes the old one that shares most headers and units with it. The likest
/// pairs go first, since tables of one sheet often have the same headers.
fn take_likest<'a>(
    old: &mut Vec<SheetTable<'a>>,
    new: &[SheetTable<'_>],
) -> Vec<Option<SheetTable<'a>>> {
    struct Pair {
        old: usize,
        new: usize,
        likeness: usize,
        /// Tells apart tables that have the same headers and units.
        same_values: usize,
    }

    let sample = |table: &SheetTable<'_>| {
        /// Enough to tell one table from another.
        const MOST_NAMES: usize = 30;
        let mut names = table_notes::names(table);
        names.truncate(MOST_NAMES);
        names
    };
    let old_names: Vec<Vec<Message>> = old.iter().map(sample).collect();
    let mut pairs = Vec::new();
    for (new_place, table) in new.iter().enumerate() {
        let names = sample(table);
        for (old_place, earlier) in old.iter().enumerate() {
            let headers = match_headers(&table.headers, &earlier.headers);
            let units = names
                .iter()
                .filter(|name| old_names[old_place].contains(name));
            pairs.push(Pair {
                old: old_place,
                new: new_place,
                likeness: headers.iter().flatten().count() + units.count(),
                same_values: same_values(earlier, table),
            });
        }
    }
    pairs.retain(|pair| pair.likeness > 0);
    pairs.sort_by_key(|pair| std::cmp::Reverse((pair.likeness, pair.same_values)));

    let mut left: Vec<Option<SheetTable<'a>>> = old.drain(..).map(Some).collect();
    let mut taken = vec![None; new.len()];
    for pair in pairs {
        if taken[pair.new].is_none() {
            taken[pair.new] = left[pair.old].take();
        }
    }
    old.extend(left.into_iter().flatten());
    taken
}

/// How many cells of their first rows hold the same.
fn same_values(old: &SheetTable<'_>, new: &SheetTable<'_>) -> usize {
    const MOST_ROWS: usize = 30;

    let columns = old.headers.len().min(new.headers.len());
    let in_row = |(old_row, row): (&u32, &u32)| {
        let is_same = |column: &usize| old.get(*old_row, *column) == new.get(*row, *column);
        (0..columns).filter(is_same).count()
    };
    old.rows
        .iter()
        .zip(&new.rows)
        .take(MOST_ROWS)
        .map(in_row)
        .sum()
}
