//! The grid: rows of cells that are cheap to clone, edit and compare.

use std::ops::Range;
use std::ptr;
use std::sync::{Arc, OnceLock};

use crate::formula::Address;

const CHUNK_ROWS: usize = 256;

/// Rows of cells, shared with the grid's clones until they change.
///
/// The rows lie in chunks, so that cloning, editing and comparing are cheap at a million rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid<T> {
    /// The last is never all blank.
    chunks: Vec<Arc<Chunk<T>>>,
    /// What every place outside the rows holds, kept here so that it can be borrowed.
    blank: T,
}

#[derive(Clone, Debug)]
struct Chunk<T> {
    /// `CHUNK_ROWS` of them, none ending in a blank.
    rows: Vec<Arc<[T]>>,
    /// The length of the longest row, worked out when it is first wanted.
    width: OnceLock<usize>,
}

impl<T> Default for Chunk<T> {
    fn default() -> Self {
        Self {
            rows: vec![Arc::default(); CHUNK_ROWS],
            width: OnceLock::new(),
        }
    }
}

impl<T> Chunk<T> {
    fn height(&self) -> usize {
        let last_filled = self.rows.iter().rposition(|row| !row.is_empty());
        last_filled.map_or(0, |last| last + 1)
    }

    fn width(&self) -> usize {
        let longest_row = || self.rows.iter().map(|row| row.len()).max().unwrap_or(0);
        *self.width.get_or_init(longest_row)
    }

    fn set_row(&mut self, row: usize, cells: Arc<[T]>) {
        self.rows[row] = cells;
        self.width = OnceLock::new();
    }
}

impl<T: Clone + Default + PartialEq> Grid<T> {
    pub(crate) fn height(&self) -> u32 {
        let Some((last, full)) = self.chunks.split_last() else {
            return 0;
        };
        (full.len() * CHUNK_ROWS + last.height()) as u32
    }

    pub(crate) fn width(&self) -> u32 {
        let widths = self.chunks.iter().map(|chunk| chunk.width());
        widths.max().unwrap_or(0) as u32
    }

    /// A row, up to its last cell that is not blank.
    pub(crate) fn row(&self, row: u32) -> &[T] {
        self.stored_row(row).map_or(&[], |cells| cells)
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &Arc<[T]>> + Clone {
        let rows = self.chunks.iter().flat_map(|chunk| &chunk.rows);
        rows.take(self.height() as usize)
    }

    pub(crate) fn get(&self, at: Address) -> &T {
        let cells = self.row(at.row);
        cells.get(at.column as usize).unwrap_or(&self.blank)
    }

    /// Every cell that a row holds, with its address.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Address, &T)> {
        self.rows().zip(0..).flat_map(|(cells, row)| {
            let addresses = (0..).map(move |column| Address::new(row, column));
            addresses.zip(cells.iter())
        })
    }

    pub(crate) fn set_row(&mut self, row: u32, cells: impl Into<Arc<[T]>>) {
        let cells = self.without_trailing_blanks(cells.into());
        // An equal row is left alone, so that it stays shared with the grid's clones.
        if *self.row(row) == *cells {
            return;
        }

        let index = row as usize / CHUNK_ROWS;
        if index >= self.chunks.len() {
            self.chunks.resize(index + 1, Arc::default());
        }
        let is_cleared = cells.is_empty();
        Arc::make_mut(&mut self.chunks[index]).set_row(row as usize % CHUNK_ROWS, cells);
        if is_cleared {
            self.drop_trailing_blank_chunks();
        }
    }

    /// Changes the cells of one row, which is first padded with blanks to at least `width`.
    pub(crate) fn edit_row(&mut self, row: u32, width: u32, edit: impl FnOnce(&mut Vec<T>)) {
        let mut cells = self.row(row).to_vec();
        cells.resize(cells.len().max(width as usize), T::default());
        edit(&mut cells);
        self.set_row(row, cells);
    }

    pub(crate) fn edit(&mut self, at: Address, edit: impl FnOnce(&mut T)) {
        self.edit_row(at.row, at.column + 1, |cells| {
            edit(&mut cells[at.column as usize]);
        });
    }

    /// Changes one cell. A row that no clone shares is changed where it lies.
    pub(crate) fn set(&mut self, at: Address, value: T) {
        let column = at.column as usize;
        let length = self.row(at.row).len();
        if *self.get(at) == value {
            return;
        }
        if column + 1 >= length {
            return self.edit(at, |cell| *cell = value);
        }
        let chunk = Arc::make_mut(&mut self.chunks[at.row as usize / CHUNK_ROWS]);
        Arc::make_mut(&mut chunk.rows[at.row as usize % CHUNK_ROWS])[column] = value;
    }

    /// The rows in which the two grids differ. Shared chunks and rows are passed over unread.
    pub(crate) fn changed_rows<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = u32> + 'a {
        let chunks = self.chunks.len().max(other.chunks.len());
        (0..chunks)
            .filter(|index| !self.shares_chunk(other, *index))
            .flat_map(rows_of_chunk)
            .filter(|row| rows_differ(self.row(*row), other.row(*row)))
    }

    /// The cells in which the two grids differ.
    pub(crate) fn changed_cells<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = Address> + 'a {
        let addresses_in = |row| {
            let width = self.row(row).len().max(other.row(row).len());
            (0..width as u32).map(move |column| Address::new(row, column))
        };
        self.changed_rows(other)
            .flat_map(addresses_in)
            .filter(|at| self.get(*at) != other.get(*at))
    }

    /// About how many cells' worth of memory this grid holds that `other`, which was made from it,
    /// does not share.
    pub(crate) fn cells_not_shared_with(&self, other: &Self) -> usize {
        let mut count = 0;
        for row in self.changed_rows(other) {
            let Some(cells) = self.stored_row(row) else {
                continue;
            };
            // A row that is held elsewhere too, as after a move, costs just its pointer.
            let is_held_elsewhere = Arc::strong_count(cells) > 1;
            count += if is_held_elsewhere { 1 } else { cells.len() };
        }
        count
    }

    fn stored_row(&self, row: u32) -> Option<&Arc<[T]>> {
        let chunk = self.chunks.get(row as usize / CHUNK_ROWS)?;
        Some(&chunk.rows[row as usize % CHUNK_ROWS])
    }

    fn shares_chunk(&self, other: &Self, index: usize) -> bool {
        match (self.chunks.get(index), other.chunks.get(index)) {
            (Some(ours), Some(theirs)) => Arc::ptr_eq(ours, theirs),
            _ => false,
        }
    }

    fn without_trailing_blanks(&self, cells: Arc<[T]>) -> Arc<[T]> {
        let last_filled = cells.iter().rposition(|cell| *cell != self.blank);
        let len = last_filled.map_or(0, |last| last + 1);
        if len < cells.len() {
            cells[..len].into()
        } else {
            cells
        }
    }

    fn drop_trailing_blank_chunks(&mut self) {
        while self.chunks.last().is_some_and(|chunk| chunk.width() == 0) {
            self.chunks.pop();
        }
    }
}

fn rows_of_chunk(index: usize) -> Range<u32> {
    let first = index * CHUNK_ROWS;
    first as u32..(first + CHUNK_ROWS) as u32
}

fn rows_differ<T: PartialEq>(left: &[T], right: &[T]) -> bool {
    !ptr::eq(left, right) && left != right
}

impl<T: Clone + Default + PartialEq, Row: Into<Arc<[T]>>> FromIterator<Row> for Grid<T> {
    fn from_iter<I: IntoIterator<Item = Row>>(rows: I) -> Self {
        let mut grid = Self::default();
        for (row, cells) in (0..).zip(rows) {
            grid.set_row(row, cells);
        }
        grid
    }
}

impl<T: Clone + Default + PartialEq> PartialEq for Grid<T> {
    fn eq(&self, other: &Self) -> bool {
        self.changed_rows(other).next().is_none()
    }
}
