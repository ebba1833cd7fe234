//! What the rows of a sheet hold, in a form that is quick to compare. Columns go the same way, so
//! both are called lines.

use std::collections::{HashMap, HashSet};
use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use crate::formula::Direction;
use crate::grid::{Cell, Grid, Scalar};

/// What a line holds, whichever of its cells hold it.
#[derive(Clone, Default)]
pub(super) struct Line {
    /// A hash of all its entries.
    pub contents: u64,
    entries: Vec<Entry>,
    /// Its first text.
    pub words: Option<u64>,
    /// Its first constant, which may be an id or a level.
    pub first: Option<u64>,
}

/// What one cell holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Entry {
    hash: u64,
    is_text: bool,
}

impl Entry {
    /// A formula counts without its addresses, since those change as lines move.
    fn of(cell: &Cell) -> Self {
        let hash = match cell.constant() {
            Some(Scalar::Number(number)) => hash(number.to_bits()),
            Some(Scalar::Text(text)) => hash(text),
            Some(other) => hash(other.plain()),
            None => {
                let text = cell.formula().unwrap_or_default();
                let words =
                    text.split_inclusive(|sign: char| sign.is_ascii_punctuation() && sign != '$');
                words.fold(0, |before, word| hash((before, without_address(word))))
            }
        };
        let is_text = cell.words().is_some();
        Self { hash, is_text }
    }

    /// Names change less often than numbers do, so a changed one counts for more.
    fn weight(self) -> usize {
        if self.is_text { 2 } else { 1 }
    }
}

/// Only the sign is left of `B3*`, but all of `99*` and of `SUM(`.
fn without_address(word: &str) -> &str {
    let sign = word.trim_start_matches(|sign: char| sign.is_ascii_alphanumeric() || sign == '$');
    let name = &word[..word.len() - sign.len()];
    let is_digit = |sign: char| sign.is_ascii_digit();
    if name.ends_with(is_digit) && !name.starts_with(is_digit) {
        sign
    } else {
        word
    }
}

impl Line {
    pub(super) fn all_of(cells: &Grid<Cell>, direction: Direction) -> Vec<Self> {
        let count = match direction {
            Direction::Rows => cells.height(),
            Direction::Columns => cells.width(),
        };
        let mut lines = vec![Self::default(); count as usize];
        for (at, cell) in cells.cells().filter(|(_, cell)| !cell.is_empty()) {
            let index = match direction {
                Direction::Rows => at.row,
                Direction::Columns => at.column,
            };
            lines[index as usize].add(cell);
        }
        lines
    }

    fn add(&mut self, cell: &Cell) {
        let entry = Entry::of(cell);
        self.contents = hash((self.contents, entry.hash));
        self.words = self.words.or(entry.is_text.then_some(entry.hash));
        self.first = self.first.or(cell.constant().map(|_| entry.hash));
        self.entries.push(entry);
    }

    pub(super) fn is_blank(&self) -> bool {
        self.entries.is_empty()
    }

    /// A lone number says nothing of which line it is: it may be another's old value.
    pub(super) fn is_telling(&self) -> bool {
        self.words.is_some() || self.entries.len() > 1
    }

    pub(super) fn weight(&self) -> usize {
        self.entries.iter().map(|entry| entry.weight()).sum()
    }

    /// The weight of all that only one of the two holds.
    pub(super) fn distance(&self, other: &Self) -> usize {
        if self.contents == other.contents {
            return 0;
        }
        let mut surplus: HashMap<Entry, isize> = HashMap::new();
        for (line, sign) in [(self, 1), (other, -1)] {
            for entry in &line.entries {
                *surplus.entry(*entry).or_default() += sign;
            }
        }
        let weights = surplus
            .iter()
            .map(|(entry, count)| entry.weight() * count.unsigned_abs());
        weights.sum()
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = FxHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The share of all that one sheet or the other holds, which both do.
pub(super) fn likeness(one: &Grid<Cell>, other: &Grid<Cell>) -> f64 {
    let entries = |grid: &Grid<Cell>| -> HashSet<Entry> {
        let cells = grid.cells().map(|(_, cell)| cell);
        cells
            .filter(|cell| !cell.is_empty())
            .map(Entry::of)
            .collect()
    };
    let [one, other] = [one, other].map(entries);
    one.intersection(&other).count() as f64 / one.union(&other).count().max(1) as f64
}
