use std::sync::{Arc, OnceLock};

use crate::formula::Address;

const CHUNK_ROWS: usize = 256;

/// Rows of cells, shared with the grid's clones until they change.
///
/// The rows lie in chunks, so that cloning, editing and comparing cost little even at a million rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid<T> {
    /// The last is never all blank.
    chunks: Vec<Arc<Chunk<T>>>,
    blank: T,
}

#[derive(Clone, Debug)]
struct Chunk<T> {
    /// `CHUNK_ROWS` of them, none ending in a blank.
    rows: Vec<Arc<[T]>>,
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
    fn width(&self) -> usize {
        *self
            .width
            .get_or_init(|| self.rows.iter().map(|row| row.len()).max().unwrap_or(0))
    }
}

impl<T: Clone + Default + PartialEq> Grid<T> {
    pub(crate) fn height(&self) -> u32 {
        let last_row = self
            .chunks
            .last()
            .and_then(|chunk| chunk.rows.iter().rposition(|row| !row.is_empty()));
        last_row.map_or(0, |row| (self.chunks.len() - 1) * CHUNK_ROWS + row + 1) as u32
    }

    pub(crate) fn width(&self) -> u32 {
        self.chunks
            .iter()
            .map(|chunk| chunk.width())
            .max()
            .unwrap_or(0) as u32
    }

    /// Up to its last cell that is not blank.
    pub(crate) fn row(&self, row: u32) -> &[T] {
        self.chunks
            .get(row as usize / CHUNK_ROWS)
            .map_or(&[], |chunk| &chunk.rows[row as usize % CHUNK_ROWS])
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &Arc<[T]>> + Clone {
        self.chunks
            .iter()
            .flat_map(|chunk| &chunk.rows)
            .take(self.height() as usize)
    }

    pub(crate) fn get(&self, at: Address) -> &T {
        self.row(at.row)
            .get(at.column as usize)
            .unwrap_or(&self.blank)
    }

    /// Every cell that a row holds, with its address.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Address, &T)> {
        let rows = self.rows().zip(0..);
        rows.flat_map(|(cells, row)| {
            cells
                .iter()
                .zip(0..)
                .map(move |(cell, column)| (Address::new(row, column), cell))
        })
    }

    pub(crate) fn set_row(&mut self, row: u32, cells: impl Into<Arc<[T]>>) {
        let mut cells: Arc<[T]> = cells.into();
        let len = cells
            .iter()
            .rposition(|cell| *cell != self.blank)
            .map_or(0, |last| last + 1);
        if len < cells.len() {
            cells = cells[..len].into();
        }
        if *self.row(row) == *cells {
            return;
        }
        let index = row as usize / CHUNK_ROWS;
        if index >= self.chunks.len() {
            self.chunks.resize(index + 1, Arc::default());
        }
        let chunk = Arc::make_mut(&mut self.chunks[index]);
        (chunk.rows[row as usize % CHUNK_ROWS], chunk.width) = (cells, OnceLock::new());
        while len == 0 && self.chunks.pop_if(|chunk| chunk.width() == 0).is_some() {}
    }

    /// Changes the cells of one row, which has at least `width` of them for the purpose.
    pub(crate) fn edit_row(&mut self, row: u32, width: u32, edit: impl FnOnce(&mut Vec<T>)) {
        let mut cells = self.row(row).to_vec();
        cells.resize(cells.len().max(width as usize), T::default());
        edit(&mut cells);
        self.set_row(row, cells);
    }

    pub(crate) fn edit(&mut self, at: Address, edit: impl FnOnce(&mut T)) {
        self.edit_row(at.row, at.column + 1, |cells| {
            edit(&mut cells[at.column as usize])
        });
    }

    /// The rows in which the two differ. Shared chunks are passed over unread.
    pub(crate) fn changed_rows<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = u32> + 'a {
        let is_shared = |index: &usize| {
            self.chunks
                .get(*index)
                .zip(other.chunks.get(*index))
                .is_some_and(|(a, b)| Arc::ptr_eq(a, b))
        };
        let chunks =
            (0..self.chunks.len().max(other.chunks.len())).filter(move |index| !is_shared(index));
        let rows =
            chunks.flat_map(|index| (index * CHUNK_ROWS) as u32..((index + 1) * CHUNK_ROWS) as u32);
        rows.filter(|row| {
            !std::ptr::eq(self.row(*row), other.row(*row)) && self.row(*row) != other.row(*row)
        })
    }

    /// About how many cells' worth of memory it holds that `other`, which was made from it, does not share.
    pub(crate) fn cells_not_shared_with(&self, other: &Self) -> usize {
        let own = |row: u32| {
            let cells =
                &self.chunks.get(row as usize / CHUNK_ROWS)?.rows[row as usize % CHUNK_ROWS];
            Some(if Arc::strong_count(cells) == 1 {
                cells.len()
            } else {
                1
            })
        };
        self.changed_rows(other).filter_map(own).sum()
    }

    pub(crate) fn changed_cells<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = Address> + 'a {
        let cells = |row| {
            (0..self.row(row).len().max(other.row(row).len()) as u32)
                .map(move |column| Address::new(row, column))
        };
        self.changed_rows(other)
            .flat_map(cells)
            .filter(|at| self.get(*at) != other.get(*at))
    }
}

impl<T: Clone + Default + PartialEq, Row: Into<Arc<[T]>>> FromIterator<Row> for Grid<T> {
    fn from_iter<I: IntoIterator<Item = Row>>(rows: I) -> Self {
        let mut grid = Self::default();
        rows.into_iter()
            .zip(0..)
            .for_each(|(cells, row)| grid.set_row(row, cells));
        grid
    }
}

impl<T: Clone + Default + PartialEq> PartialEq for Grid<T> {
    fn eq(&self, other: &Self) -> bool {
        self.changed_rows(other).next().is_none()
    }
}
