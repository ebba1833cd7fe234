use std::fmt;
use std::ops::RangeInclusive;

/// As in Excel.
pub(crate) const MOST_ROWS: u32 = 1 << 20;
pub(crate) const MOST_COLUMNS: u32 = 1 << 14;

/// The place of a cell, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Address {
    pub row: u32,
    pub column: u32,
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub first: Address,
    pub last: Address,
}

pub(crate) fn column_name(column: u32) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    if column < 26 {
        letter.into()
    } else {
        format!("{}{letter}", column_name(column / 26 - 1))
    }
}

pub(crate) fn column_index(letters: &str) -> Option<u32> {
    let is_column = (1..=3).contains(&letters.len())
        && letters.bytes().all(|letter| letter.is_ascii_alphabetic());
    let number = || {
        letters.bytes().fold(0, |number, letter| {
            number * 26 + u32::from(letter.to_ascii_uppercase() - b'A') + 1
        })
    };
    is_column
        .then(|| number() - 1)
        .filter(|column| *column < MOST_COLUMNS)
}

impl Address {
    pub(crate) const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }
}

impl Area {
    pub(crate) fn between(a: Address, b: Address) -> Self {
        let first = Address::new(a.row.min(b.row), a.column.min(b.column));
        Self {
            first,
            last: Address::new(a.row.max(b.row), a.column.max(b.column)),
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        super::Reference::parse(text)
            .filter(|reference| reference.sheet.is_none())
            .map(|reference| reference.area())
    }

    pub(crate) fn rows(self) -> RangeInclusive<u32> {
        self.first.row..=self.last.row
    }

    pub(crate) fn columns(self) -> RangeInclusive<u32> {
        self.first.column..=self.last.column
    }

    pub(crate) fn height(self) -> u32 {
        self.last.row - self.first.row + 1
    }

    pub(crate) fn width(self) -> u32 {
        self.last.column - self.first.column + 1
    }

    pub(crate) fn is_single(self) -> bool {
        self.first == self.last
    }

    pub(crate) fn contains(self, at: Address) -> bool {
        self.rows().contains(&at.row) && self.columns().contains(&at.column)
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        self.contains(other.first) && self.contains(other.last)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            first: Self::between(self.first, other.first).first,
            last: Self::between(self.last, other.last).last,
        }
    }

    /// Cut down to the first `height` rows and `width` columns, but never past its own first cell.
    pub(crate) fn within(self, height: u32, width: u32) -> Self {
        let end = |last: u32, count: u32, first| last.min(count.saturating_sub(1)).max(first);
        let last = Address::new(
            end(self.last.row, height, self.first.row),
            end(self.last.column, width, self.first.column),
        );
        Self { last, ..self }
    }

    /// Row after row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Address> + Clone {
        self.rows()
            .flat_map(move |row| self.columns().map(move |column| Address::new(row, column)))
    }
}

impl From<Address> for Area {
    fn from(at: Address) -> Self {
        Self {
            first: at,
            last: at,
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", column_name(self.column), self.row + 1)
    }
}

impl fmt::Display for Area {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        super::Reference::new(None, *self).fmt(formatter)
    }
}
