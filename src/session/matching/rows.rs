//! Pairing the rows of two versions of a table, from the surest pairs to the least sure.

use std::collections::HashMap;

use super::TableVersion;
use super::likeness::{Age, Column, Versions};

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
pub(crate) fn match_rows(old: &TableVersion<'_>, new: &TableVersion<'_>) -> Vec<RowPair> {
    let Some(versions) = Versions::new(old, new) else {
        return Vec::new();
    };
    let mut matcher = Matcher {
        versions: &versions,
        new_of_old: vec![None; old.rows.len()],
        is_new_taken: vec![false; new.rows.len()],
        renamed: Vec::new(),
    };

    matcher.pair_equal_ends();
    matcher.pair_those_alone_with(&versions.columns);
    // Where each row has a name of its own, that outlasts ids that only number the rows.
    if let Some(names) = versions.names
        && matcher.groups(&[names]).iter().all(Group::has_no_repeats)
    {
        matcher.pair_those_alone_with(&[names]);
    }
    matcher.pair_those_alone_with(&[versions.key]);
    for namesakes in matcher.groups(&[versions.key]) {
        matcher.pair_by_telling_column(&namesakes);
    }
    for neighbours in matcher.gaps() {
        matcher.align(&neighbours);
    }
    for namesakes in matcher.groups(&[versions.key]) {
        matcher.align(&namesakes);
    }
    // A row may have been both renamed and moved. One cell alone would be too little to go by.
    let mut other_columns = versions.columns.clone();
    other_columns.retain(|column| *column != versions.key);
    if other_columns.len() > 1 {
        let groups = matcher.groups(&other_columns);
        let is_telling = |group: &&Group| {
            group.has_no_repeats() && group.old.iter().all(|row| versions.is_unusual(*row))
        };
        for lookalikes in groups.iter().filter(is_telling) {
            matcher.align(lookalikes);
        }
    }
    matcher.into_pairs()
}

/// Rows go by their places among the rows of data.
struct Matcher<'a> {
    versions: &'a Versions<'a>,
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

impl Matcher<'_> {
    fn pair(&mut self, old: usize, new: usize) {
        self.new_of_old[old] = Some(new);
        self.is_new_taken[new] = true;
    }

    /// Most changes leave the top and the bottom of a table as they were.
    fn pair_equal_ends(&mut self) {
        let mut old = 0..self.new_of_old.len();
        let mut new = 0..self.is_new_taken.len();
        while !old.is_empty() && !new.is_empty() {
            if self.versions.are_equal(old.start, new.start) {
                self.pair(old.start, new.start);
                old.start += 1;
                new.start += 1;
            } else if self.versions.are_equal(old.end - 1, new.end - 1) {
                old.end -= 1;
                new.end -= 1;
                self.pair(old.end, new.end);
            } else {
                break;
            }
        }
    }

    fn unpaired(&self) -> Group {
        let old = 0..self.new_of_old.len();
        let new = 0..self.is_new_taken.len();
        Group {
            old: old.filter(|row| self.new_of_old[*row].is_none()).collect(),
            new: new.filter(|row| !self.is_new_taken[*row]).collect(),
        }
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
        for (old, partner) in self.new_of_old.iter().enumerate() {
            match partner {
                Some(new) => follows = Some(*new),
                None => gaps.entry(follows).or_default().old.push(old),
            }
        }
        follows = None;
        for (new, is_taken) in self.is_new_taken.iter().enumerate() {
            if *is_taken {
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
            likeliest_alignment(self.versions, rows)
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

/// The pairs of an old and a new row, in the order of both, that have the most likeness in all.
fn likeliest_alignment(versions: &Versions<'_>, rows: &Group) -> Vec<(usize, usize)> {
    let Group { old, new } = rows;
    // `best[i][j]` is the most that the rows from `old[i]` and `new[j]` on can reach.
    let mut best = vec![vec![0; new.len() + 1]; old.len() + 1];
    for i in (0..old.len()).rev() {
        for j in (0..new.len()).rev() {
            let paired = versions.likeness(old[i], new[j]) + best[i + 1][j + 1];
            best[i][j] = paired.max(best[i + 1][j]).max(best[i][j + 1]);
        }
    }

    let mut pairs = Vec::new();
    let mut i = 0;
    let mut j = 0;
    while i < old.len() && j < new.len() {
        let likeness = versions.likeness(old[i], new[j]);
        if likeness > 0 && best[i][j] == likeness + best[i + 1][j + 1] {
            pairs.push((old[i], new[j]));
            i += 1;
            j += 1;
        } else if best[i][j] == best[i + 1][j] {
            i += 1;
        } else {
            j += 1;
        }
    }
    pairs
}
