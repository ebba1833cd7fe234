//! Reading a table's header: how many rows it has, and what it names each column.
//!
//! ```text
//! | Unit  |    Attack     | HP  |      a merged heading gives way to the names under it
//! |       | min   | max   |     |
//! | str   | int   | int   | int |      a row of types names nothing
//! | Ogre  | 12    | 18    | 300 |
//! ```

use super::{Sheet, TableHead};
use crate::files::{is_all_text, is_type_row};
use crate::formula::{Address, Area};
use crate::text::same_name;

const MOST_HEADER_ROWS: u32 = 8;

impl Sheet {
    /// The header that starts in the first row of `table`.
    pub(crate) fn head_of(&self, table: Area) -> TableHead {
        let mut area = table;
        area.last.row = area.first.row;
        let below = (area.first.row + 1..).take(MOST_HEADER_ROWS as usize - 1);

        let mut is_guess = false;
        if self.is_marked(area.first.row) {
            let is_marked = |row: &u32| self.label(Address::new(*row, 0)).starts_with('#');
            area.last.row = below.take_while(is_marked).last().unwrap_or(area.last.row);
        } else {
            let is_words = |row: &u32| {
                self.has_cells_in(*row, area.columns()) && is_all_text(self.cells_in(*row, area))
            };
            let last_of_words = below.take_while(is_words).last().unwrap_or(area.last.row);
            area.last.row = self.last_proved_header_row(area, last_of_words);

            let mut widened = area;
            widened.last.row = last_of_words;
            if widened != area && self.are_words_over_numbers(widened, area.last.row + 1) {
                is_guess = area.height() == 1;
                area = widened;
            }
        }
        TableHead {
            headers: self.headers_in(area),
            area,
            is_guess,
        }
    }

    /// The first row alone as a header, whatever is under it.
    pub(crate) fn first_row_as_head(&self) -> TableHead {
        let headers = self.headers();
        let last = Address::new(0, (headers.len() as u32).saturating_sub(1));
        TableHead {
            area: Area::between(Address::default(), last),
            headers,
            is_guess: false,
        }
    }

    /// A row of types is a header, and so is one that a merge reaches into or stands over.
    fn last_proved_header_row(&self, top: Area, last_of_words: u32) -> u32 {
        let mut last = top.first.row;
        for row in top.first.row + 1..=last_of_words {
            let proves = |merge: &Area| {
                let above = Address::new(row - 1, merge.first.column);
                top.columns().contains(&above.column)
                    && merge.contains(above)
                    && (merge.last.row >= row || merge.width() > 1)
            };
            let is_under_merge = row == last + 1 && self.layout.merges.iter().any(proves);
            if is_under_merge || is_type_row(self.cells_in(row, top)) {
                last = row;
            }
        }
        last
    }

    /// Whether the rows of `head` from `first_row` on look like more headers: they name a column of
    /// numbers, and hold no stat such as `2d6`.
    fn are_words_over_numbers(&self, head: Area, first_row: u32) -> bool {
        let is_number = |column| {
            let cell = self.cells.get(Address::new(head.last.row + 1, column));
            cell.number().is_some() || cell.formula().is_some()
        };
        let is_named = |column| {
            !self
                .cells
                .get(Address::new(head.last.row, column))
                .is_empty()
        };
        let has_digit = |at| self.label(at).contains(|sign: char| sign.is_ascii_digit());
        let rows = Area::between(Address::new(first_row, head.first.column), head.last);

        head.columns()
            .any(|column| is_number(column) && is_named(column))
            && (first_row > head.first.row + 1 || !rows.cells().any(has_digit))
    }

    /// Two columns of one name are told apart by the headings over them.
    fn headers_in(&self, head: Area) -> Vec<String> {
        if head.height() == 1 {
            return head.cells().map(|at| self.label(at)).collect();
        }
        let is_types = |row: u32| {
            self.label(Address::new(row, 0)) == "##type" || is_type_row(self.cells_in(row, head))
        };
        let name_rows: Vec<u32> = head.rows().filter(|row| !is_types(*row)).collect();
        let names: Vec<ColumnName> = head
            .columns()
            .map(|column| self.column_name(head, &name_rows, column))
            .collect();

        let header = |name: &ColumnName| {
            let namesakes = names
                .iter()
                .filter(|other| same_name(&other.own, &name.own));
            if namesakes.count() > 1 && !name.heading.is_empty() {
                format!("{} {}", name.heading, name.own)
            } else {
                name.own.clone()
            }
        };
        names.iter().map(header).collect()
    }

    /// The uppermost name that is this column's alone, or else the heading that it shares.
    fn column_name(&self, head: Area, name_rows: &[u32], column: u32) -> ColumnName {
        let mut heading = String::new();
        for &row in name_rows {
            let at = Address::new(row, column);
            let label = self.label(at);
            match self.heading_over(head, at) {
                Some(shared) if !shared.is_empty() => heading = shared,
                _ if label.is_empty() => {}
                _ => {
                    let own = label.trim().to_owned();
                    return ColumnName { own, heading };
                }
            }
        }
        ColumnName {
            own: heading,
            heading: String::new(),
        }
    }

    /// The text at `at` if it heads several columns: it is merged over them, or leaves the next
    /// blank while both have names under it.
    fn heading_over(&self, head: Area, at: Address) -> Option<String> {
        if let Some(merge) = self.layout.merge_at(at) {
            return (merge.width() > 1).then(|| self.label(merge.first));
        }
        let is_filled = |row, column| !self.cells.get(Address::new(row, column)).is_empty();
        let is_blank_over_name = |column| {
            let is_inside = column <= head.last.column && at.row < head.last.row;
            is_inside && !is_filled(at.row, column) && is_filled(at.row + 1, column)
        };
        let mut leftwards = (head.first.column..=at.column).rev();
        let start = leftwards.find(|column| !is_blank_over_name(*column))?;
        let is_heading = is_filled(at.row + 1, start) && is_blank_over_name(start + 1);
        is_heading.then(|| self.label(Address::new(at.row, start)))
    }
}

struct ColumnName {
    own: String,
    /// What stands over it and its neighbours, if anything does.
    heading: String,
}
