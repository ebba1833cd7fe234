//! Inserting or deleting rows or columns at one place.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Rows,
    Columns,
}

/// Rows or columns inserted before `at`, or deleted from `at` on where `change` is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Splice {
    pub direction: Direction,
    pub at: u32,
    pub change: i64,
}
