//! Guessing which rows of a sheet's new version are which of its old one. Columns go the same way,
//! so both are called lines here.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use crate::formula::Direction;
use crate::grid::{Cell, Grid, Scalar};

/// What a line holds, whichever of its cells hold it.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    /// A hash of all its constants. A formula counts only as being one, since its text changes as
    /// it moves.
    pub contents: u64,
    /// A hash of its first text.
    words: Option<u64>,
    /// A hash of its first constant, which may be an id or a level.
    first: Option<u64>,
    filled: u32,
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
        let value = cell.constant().map(|value| match value {
            Scalar::Number(number) => hash(number.to_bits()),
            Scalar::Text(text) => hash(text),
            other => hash(other.plain()),
        });
        self.contents = hash((self.contents, value));
        self.words = self.words.or(value.filter(|_| cell.words().is_some()));
        self.first = self.first.or(value);
        self.filled += 1;
    }

    pub(super) fn is_blank(&self) -> bool {
        self.filled == 0
    }

    /// A lone number says nothing of which line it is: it may be another's old value.
    fn is_telling(&self) -> bool {
        self.words.is_some() || self.filled > 1
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = FxHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

/// For each old line, the new one that it has become.
pub(super) fn matched(old: &[Line], new: &[Line]) -> Vec<Option<u32>> {
    let mut matcher = Matcher {
        old,
        new,
        new_of_old: vec![None; old.len()],
        is_taken: vec![false; new.len()],
    };
    matcher.pair_by(|line| Some(line.contents));
    matcher.pair_by(|line| line.words);
    matcher.pair_by(|line| line.first);
    matcher.pair_gaps();
    matcher.new_of_old
}

struct Matcher<'a> {
    old: &'a [Line],
    new: &'a [Line],
    new_of_old: Vec<Option<u32>>,
    is_taken: Vec<bool>,
}

impl Matcher<'_> {
    fn pair(&mut self, old: usize, new: usize) {
        self.new_of_old[old] = Some(new as u32);
        self.is_taken[new] = true;
    }

    /// Pairs the lines that are alone with their key in both versions, wherever they stand.
    fn pair_by(&mut self, key: impl Fn(&Line) -> Option<u64>) {
        let alone_with = |lines: &[Line]| {
            let mut indices: HashMap<u64, Option<usize>> = HashMap::new();
            for (index, line) in lines
                .iter()
                .enumerate()
                .filter(|(_, line)| line.is_telling())
            {
                if let Some(key) = key(line) {
                    indices
                        .entry(key)
                        .and_modify(|alone| *alone = None)
                        .or_insert(Some(index));
                }
            }
            indices
        };
        let new_indices = alone_with(self.new);
        for (key, old) in alone_with(self.old) {
            if let (Some(old), Some(&Some(new))) = (old, new_indices.get(&key))
                && self.new_of_old[old].is_none()
                && !self.is_taken[new]
            {
                self.pair(old, new);
            }
        }
    }

    /// Pairs each run of lines that is left with the run that follows the same line now.
    fn pair_gaps(&mut self) {
        let mut start = 0;
        while start < self.old.len() {
            let unpaired = self.new_of_old[start..]
                .iter()
                .take_while(|new| new.is_none());
            let end = start + unpaired.count();
            let before = start
                .checked_sub(1)
                .and_then(|before| self.new_of_old[before]);
            let new_start = before.map_or(0, |before| before as usize + 1);
            let free = self.is_taken[new_start..]
                .iter()
                .take_while(|taken| !**taken);
            if end > start {
                let new_end = new_start + free.count();
                self.pair_runs((start..end).collect(), (new_start..new_end).collect());
            }
            start = end + 1;
        }
    }

    /// Runs of one length go line by line. In others, what is alike at the far end goes together.
    fn pair_runs(&mut self, mut old: Vec<usize>, mut new: Vec<usize>) {
        let ends_sheet = old.last().is_some_and(|last| last + 1 == self.old.len());
        if ends_sheet {
            // What is written into the blanks past the data is new, and the blanks move on.
            let old_blanks = split_off_blanks(&mut old, self.old);
            let new_blanks = split_off_blanks(&mut new, self.new);
            for (old, new) in old_blanks.into_iter().zip(new_blanks) {
                self.pair(old, new);
            }
        }

        let is_alike = |old: usize, new: usize| self.old[old].contents == self.new[new].contents;
        let from_top = old
            .iter()
            .zip(&new)
            .take_while(|(old, new)| is_alike(**old, **new))
            .count();
        let rests = old[from_top..]
            .iter()
            .rev()
            .zip(new[from_top..].iter().rev());
        let from_bottom = rests
            .take_while(|(old, new)| is_alike(**old, **new))
            .count();

        let old_bottom = old.split_off(old.len() - from_bottom);
        let new_bottom = new.split_off(new.len() - from_bottom);
        let pairs = old
            .into_iter()
            .zip(new)
            .chain(old_bottom.into_iter().zip(new_bottom));
        for (old, new) in pairs {
            self.pair(old, new);
        }
    }
}

fn split_off_blanks(indices: &mut Vec<usize>, lines: &[Line]) -> Vec<usize> {
    let last_filled = indices.iter().rposition(|index| !lines[*index].is_blank());
    indices.split_off(last_filled.map_or(0, |last| last + 1))
}
