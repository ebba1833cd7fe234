//! Pairing the rows of two versions of a table, from the surest pairs to the least sure.

use std::collections::HashMap;

use super::TableVersion;
use super::alignment::likeliest_alignment;
use super::likeness::{Age, Column, Versions};
use super::units::Units;

/// How many columns are tried, to tell apart rows that have the same key.
const MOST_TRIED_COLUMNS: usize = 9;

/// Two runs of rows are compared each with each only if that takes no more than this.
const MOST_COMPARISONS: usize = 10_000;

/// A row of the old version, and the row of the new that it has become.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RowPair {
    pub old: u32,
    pub new: u32,
    /// Their keys differ, and only their other cells say that they are one.
    pub is_renamed: bool,
}

/// In the order of the old rows. No row is in two pairs.
///
/// A row with no name continues the unit above it, and is paired only within that unit.
pub(crate) fn match_rows(old: &TableVersion<'_>, new: &TableVersion<'_>) -> Vec<RowPair> {
    let Some(versions) = Versions::new(old, new) else {
        return Vec::new();
    };
    let old_units = Units::of(&versions, Age::Old);
    let new_units = Units::of(&versions, Age::New);
    Matcher::new(&versions, old_units, new_units).into_pairs()
}

/// For versions in which the row above says nothing, since one is sorted or holds only some rows.
pub(crate) fn match_single_rows(old: &TableVersion<'_>, new: &TableVersion<'_>) -> Vec<RowPair> {
    let Some(versions) = Versions::new(old, new) else {
        return Vec::new();
    };
    let units = |age| Units::of_one_row_each(versions.row_count(age));
    Matcher::new(&versions, units(Age::Old), units(Age::New)).into_pairs()
}

/// Rows go by their places among the rows of data.
struct Matcher<'a> {
    versions: &'a Versions<'a>,
    old_units: Units,
    new_units: Units,
    new_of_old: Vec<Option<usize>>,
    is_new_taken: Vec<bool>,
    /// The old rows that were paired in spite of their keys.
    renamed: Vec<usize>,
}

/// Some rows of each version that are not yet paired, in order.
#[derive(Default)]
struct Group {
    old: Vec<usize>,
    new: Vec<usize>,
}

impl Group {
    fn has_no_repeats(&self) -> bool {
        self.old.len() <= 1 && self.new.len() <= 1
    }
}

impl<'a> Matcher<'a> {
    fn new(versions: &'a Versions<'a>, old_units: Units, new_units: Units) -> Self {
        Self {
            versions,
            old_units,
            new_units,
            new_of_old: vec![None; versions.row_count(Age::Old)],
            is_new_taken: vec![false; versions.row_count(Age::New)],
            renamed: Vec::new(),
        }
    }

    /// Pairs the first rows of the units.
    fn pair_heads(&mut self) {
        let versions = self.versions;
        self.pair_equal_ends();
        self.pair_those_alone_with(&versions.columns);
        // Where each row has a name of its own, that outlasts ids that only number the rows.
        if let Some(names) = versions.names
            && self.groups(&[names]).iter().all(Group::has_no_repeats)
        {
            self.pair_those_alone_with(&[names]);
        }
        self.pair_those_alone_with(&[versions.key]);
        for namesakes in self.groups(&[versions.key]) {
            self.pair_by_telling_column(&namesakes);
        }
        for neighbours in self.gaps() {
            self.align(&neighbours);
        }
        for namesakes in self.groups(&[versions.key]) {
            self.align(&namesakes);
        }
        // A row may have been both renamed and moved. One cell alone would be too little to go by.
        let mut other_columns = versions.columns.clone();
        other_columns.retain(|column| *column != versions.key);
        if other_columns.len() > 1 {
            let groups = self.groups(&other_columns);
            let is_telling = |group: &&Group| {
                group.has_no_repeats() && group.old.iter().all(|row| versions.is_unusual(*row))
            };
            for lookalikes in groups.iter().filter(is_telling) {
                self.align(lookalikes);
            }
        }
    }

    /// Pairs the further rows of the units that have been paired.
    fn pair_within_units(&mut self) {
        for old_head in self.old_units.heads.clone() {
            let Some(new_head) = self.new_of_old[old_head] else {
                continue;
            };
            self.pair_nameless(Group {
                old: self.old_units.rows_under(old_head),
                new: self.new_units.rows_under(new_head),
            });
        }
    }

    /// Totals and notes stay what they are when another unit comes to stand above them.
    fn pair_footers(&mut self) {
        let (Some(old), Some(new)) = (self.old_units.footer(), self.new_units.footer()) else {
            return;
        };
        // Where one last unit has given way to another, each has rows of its own.
        let heads = self.unpaired();
        let is_replaced = heads.old.last() == self.old_units.heads.last()
            && heads.new.last() == self.new_units.heads.last();
        if !is_replaced {
            self.pair_nameless(self.still_unpaired(Group { old, new }));
        }
    }

    fn pair_nameless(&mut self, rows: Group) {
        if !rows.old.is_empty() && !rows.new.is_empty() {
            self.pair_by_telling_column(&rows);
            self.align(&self.still_unpaired(rows));
        }
    }

    fn pair(&mut self, old: usize, new: usize) {
        self.new_of_old[old] = Some(new);
        self.is_new_taken[new] = true;
    }

    /// Most changes leave the top and the bottom of a table as they were.
    fn pair_equal_ends(&mut self) {
        let Group { old, new } = self.unpaired();
        let is_equal = |(old, new): &(&usize, &usize)| self.versions.are_equal(**old, **new);
        let top = old.iter().zip(&new).take_while(is_equal);
        let rest = top.clone().count()..;
        let bottom = old[rest.clone()].iter().rev().zip(new[rest].iter().rev());

        let equal: Vec<_> = top.chain(bottom.take_while(is_equal)).collect();
        for (old, new) in equal {
            self.pair(*old, *new);
        }
    }

    /// Of the rows that start a unit.
    fn unpaired(&self) -> Group {
        self.still_unpaired(Group {
            old: self.old_units.heads.clone(),
            new: self.new_units.heads.clone(),
        })
    }

    fn still_unpaired(&self, mut rows: Group) -> Group {
        rows.old.retain(|row| self.new_of_old[*row].is_none());
        rows.new.retain(|row| !self.is_new_taken[*row]);
        rows
    }

    /// The unpaired rows, by their values in these columns.
    fn groups(&self, columns: &[Column]) -> Vec<Group> {
        self.split(&self.unpaired(), columns)
    }

    /// Leaves out the rows that have no value in these columns.
    fn split(&self, rows: &Group, columns: &[Column]) -> Vec<Group> {
        let mut groups = HashMap::<u64, Group>::new();
        for &row in &rows.old {
            if let Some(values) = self.versions.fingerprint(Age::Old, row, columns) {
                groups.entry(values).or_default().old.push(row);
            }
        }
        for &row in &rows.new {
            if let Some(values) = self.versions.fingerprint(Age::New, row, columns) {
                groups.entry(values).or_default().new.push(row);
            }
        }
        groups.into_values().collect()
    }

    /// Pairs the rows that no other shares its values in these columns with.
    fn pair_those_alone_with(&mut self, columns: &[Column]) {
        let groups = self.groups(columns);
        self.pair_lone_rows(&groups);
    }

    fn pair_lone_rows(&mut self, groups: &[Group]) {
        for group in groups {
            if let ([old], [new]) = (&group.old[..], &group.new[..]) {
                self.pair(*old, *new);
            }
        }
    }

    /// Rows of one name may differ by a level. A column is taken for such only if it finds a
    /// partner for every row of one version, which a stat that has been changed would not.
    fn pair_by_telling_column(&mut self, namesakes: &Group) {
        let most_pairs = namesakes.old.len().min(namesakes.new.len());
        for column in self.versions.columns.iter().take(MOST_TRIED_COLUMNS) {
            let groups = self.split(namesakes, &[*column]);
            let is_pair = |group: &&Group| !group.old.is_empty() && !group.new.is_empty();
            if groups.iter().all(Group::has_no_repeats)
                && groups.iter().filter(is_pair).count() == most_pairs
            {
                return self.pair_lone_rows(&groups);
            }
        }
    }

    /// The unpaired rows, by the pair that they follow.
    fn gaps(&self) -> Vec<Group> {
        let mut gaps = HashMap::<Option<usize>, Group>::new();
        let mut follows = None;
        for &old in &self.old_units.heads {
            match self.new_of_old[old] {
                Some(new) => follows = Some(new),
                None => gaps.entry(follows).or_default().old.push(old),
            }
        }
        follows = None;
        for &new in &self.new_units.heads {
            if self.is_new_taken[new] {
                follows = Some(new);
            } else {
                gaps.entry(follows).or_default().new.push(new);
            }
        }
        gaps.into_values().collect()
    }

    /// Pairs rows that are alike, and keeps their order.
    fn align(&mut self, rows: &Group) {
        let pairs = if rows.old.len() * rows.new.len() <= MOST_COMPARISONS {
            likeliest_alignment(self.versions, &rows.old, &rows.new)
        } else {
            rows.old
                .iter()
                .copied()
                .zip(rows.new.iter().copied())
                .collect()
        };
        for (old, new) in pairs {
            if self.versions.likeness(old, new) == 0 {
                continue;
            }
            self.pair(old, new);
            if !self.versions.have_same_key(old, new) {
                self.renamed.push(old);
            }
        }
    }

    fn into_pairs(mut self) -> Vec<RowPair> {
        self.pair_heads();
        self.pair_within_units();
        self.pair_footers();

        self.renamed.sort_unstable();
        let mut pairs = Vec::new();
        for (old, new) in self.new_of_old.iter().enumerate() {
            if let Some(new) = *new {
                pairs.push(RowPair {
                    old: self.versions.old.rows[old],
                    new: self.versions.new.rows[new],
                    is_renamed: self.renamed.binary_search(&old).is_ok(),
                });
            }
        }
        pairs
    }
}
