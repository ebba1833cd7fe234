use std::fmt;

use super::{
    Address, Area, Direction, MOST_COLUMNS, MOST_ROWS, Splice, TokenKind, column_index,
    column_name, tokens,
};

/// A cell, a range, or whole rows or columns, as a formula writes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reference {
    pub sheet: Option<String>,
    /// The first and last; `None` for all of them.
    rows: Option<[Coordinate; 2]>,
    columns: Option<[Coordinate; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Coordinate {
    index: u32,
    is_absolute: bool,
}

/// The column and the row of `$A1`, `A` or `1`.
fn corner(text: &str) -> Option<(Option<Coordinate>, Option<Coordinate>)> {
    let split = text
        .rfind(|c: char| c.is_ascii_alphabetic())
        .map_or(0, |last| last + 1);
    let coordinate = |text: &str, index: fn(&str) -> Option<u32>| match text {
        "" => Some(None),
        _ => Some(Some(Coordinate {
            index: index(text.strip_prefix('$').unwrap_or(text))?,
            is_absolute: text.starts_with('$'),
        })),
    };
    let row_index = |digits: &str| {
        digits
            .parse::<u32>()
            .ok()?
            .checked_sub(1)
            .filter(|row| *row < MOST_ROWS)
    };
    Some((
        coordinate(&text[..split], column_index)?,
        coordinate(&text[split..], row_index)?,
    ))
}

fn ordered([a, b]: [Coordinate; 2]) -> [Coordinate; 2] {
    if a.index <= b.index { [a, b] } else { [b, a] }
}

impl Reference {
    pub(crate) fn new(sheet: Option<&str>, area: Area) -> Self {
        let span = |first, last, all| {
            (last - first + 1 < all).then_some([first, last].map(|index| Coordinate {
                index,
                is_absolute: false,
            }))
        };
        let rows = span(area.first.row, area.last.row, MOST_ROWS);
        let columns = span(
            area.first.column,
            area.last.column,
            if rows.is_some() {
                MOST_COLUMNS
            } else {
                u32::MAX
            },
        );
        Self {
            sheet: sheet.map(str::to_owned),
            rows,
            columns,
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let token = tokens(text)
            .next()
            .filter(|token| token.text.len() == text.len())?;
        if let TokenKind::Reference(reference) = token.kind {
            Some(reference)
        } else {
            None
        }
    }

    /// From the words on each side of the colon; a single cell gives its word twice.
    pub(super) fn from_corners(first: &str, last: Option<&str>) -> Option<Self> {
        let (a, b) = (corner(first)?, corner(last.unwrap_or(first))?);
        let [columns, rows] =
            [a.0.zip(b.0), a.1.zip(b.1)].map(|pair| pair.map(|pair| ordered(pair.into())));
        let is_alike = a.0.is_some() == b.0.is_some() && a.1.is_some() == b.1.is_some();
        let parts = usize::from(columns.is_some()) + usize::from(rows.is_some());
        (is_alike && parts > usize::from(last.is_none())).then_some(Self {
            sheet: None,
            rows,
            columns,
        })
    }

    pub(crate) fn area(&self) -> Area {
        let span = |span: Option<[Coordinate; 2]>, all: u32| {
            span.map_or([0, all - 1], |span| span.map(|end| end.index))
        };
        let ([top, bottom], [left, right]) =
            (span(self.rows, MOST_ROWS), span(self.columns, MOST_COLUMNS));
        Area {
            first: Address::new(top, left),
            last: Address::new(bottom, right),
        }
    }

    /// Whether it lies in one row and would still after copying, which the start of a running total would not.
    pub(crate) fn keeps_to_one_row(&self) -> bool {
        self.rows.is_some_and(|[first, last]| first == last)
    }

    pub(crate) fn runs_from_fixed_row(&self) -> bool {
        self.rows
            .is_some_and(|[first, last]| first.is_absolute && !last.is_absolute)
    }

    /// Whether it names both its rows and its columns.
    pub(crate) fn is_bounded(&self) -> bool {
        self.rows.is_some() && self.columns.is_some()
    }

    /// With the same `$` signs, over other cells.
    pub(crate) fn over(mut self, area: Area) -> Self {
        for (span, first, last) in [
            (&mut self.rows, area.first.row, area.last.row),
            (&mut self.columns, area.first.column, area.last.column),
        ] {
            span.iter_mut()
                .flatten()
                .zip([first, last])
                .for_each(|(end, index)| end.index = index);
        }
        self
    }

    pub(crate) fn or_on(self, sheet: &str) -> Self {
        Self {
            sheet: self.sheet.or_else(|| Some(sheet.to_owned())),
            ..self
        }
    }

    fn offset(mut self, from: Address, to: Address, moves_absolute: bool) -> Option<Self> {
        for (span, from, to, all) in [
            (&mut self.rows, from.row, to.row, MOST_ROWS),
            (&mut self.columns, from.column, to.column, MOST_COLUMNS),
        ] {
            for end in span
                .iter_mut()
                .flatten()
                .filter(|end| moves_absolute || !end.is_absolute)
            {
                end.index = (end.index + to)
                    .checked_sub(from)
                    .filter(|index| *index < all)?;
            }
            *span = span.map(ordered);
        }
        Some(self)
    }

    /// As it reads when its formula is copied from one cell to another.
    pub(crate) fn copied(self, from: Address, to: Address) -> Option<Self> {
        self.offset(from, to, false)
    }

    /// Following its cells, which moved as `from` did to `to`.
    pub(crate) fn moved(self, from: Address, to: Address) -> Option<Self> {
        self.offset(from, to, true)
    }

    pub(crate) fn spliced(mut self, splice: Splice) -> Option<Self> {
        if let Some([first, last]) = if splice.direction == Direction::Rows {
            &mut self.rows
        } else {
            &mut self.columns
        } {
            (first.index, last.index) = splice.span(first.index, last.index)?;
        }
        Some(self)
    }

    /// The next of A1, $A$1, A$1 and $A1, as F4 goes through them.
    pub(crate) fn with_next_anchoring(mut self) -> Self {
        let is_absolute = |span: Option<[Coordinate; 2]>| span.map(|span| span[0].is_absolute);
        let (column, row) = match (is_absolute(self.columns), is_absolute(self.rows)) {
            (Some(column), Some(row)) => (!row, column == row),
            (column, row) => (column != Some(true), row != Some(true)),
        };
        self.columns
            .iter_mut()
            .flatten()
            .for_each(|end| end.is_absolute = column);
        self.rows
            .iter_mut()
            .flatten()
            .for_each(|end| end.is_absolute = row);
        self
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(sheet) = &self.sheet {
            let is_word = sheet.starts_with(char::is_alphabetic)
                && sheet.chars().all(|c| c.is_alphanumeric() || c == '_');
            match is_word && Self::from_corners(sheet, None).is_none() {
                true => write!(formatter, "{sheet}!")?,
                false => write!(formatter, "'{}'!", sheet.replace('\'', "''"))?,
            }
        }
        let [first, last] = [0, 1].map(|end| {
            let part = |span: Option<[Coordinate; 2]>, name: fn(u32) -> String| {
                span.map(|span| {
                    if span[end].is_absolute { "$" } else { "" }.to_owned() + &name(span[end].index)
                })
                .unwrap_or_default()
            };
            part(self.columns, column_name) + &part(self.rows, |row| (row + 1).to_string())
        });
        if first == last && self.is_bounded() {
            formatter.write_str(&first)
        } else {
            write!(formatter, "{first}:{last}")
        }
    }
}
