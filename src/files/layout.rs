//! Finds the table among a file's rows: under any title, and past any further header rows.

use crate::formula::{Address, Area, column_name};
use crate::grid::{Cell, Scalar};
use crate::text::{self, Message, msg};

/// How far down a header is looked for.
const HEAD_ROWS: usize = 30;
const TYPES: [&str; 18] = [
    "int", "integer", "uint", "long", "short", "byte", "float", "double", "number", "decimal",
    "bool", "boolean", "string", "str", "text", "list", "array", "enum",
];

/// Where a table lies among the rows and columns of its file.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub header_row: usize,
    pub headers: Vec<String>,
    pub columns: Vec<usize>,
    pub data_rows: Vec<usize>,
}

fn word(row: &[Cell], column: usize) -> String {
    row.get(column)
        .and_then(Cell::constant)
        .map(Scalar::plain)
        .unwrap_or_default()
}

fn filled(row: &[Cell]) -> impl Iterator<Item = &Cell> + Clone {
    row.iter().filter(|cell| !cell.is_empty())
}

fn is_all_text(row: &[Cell]) -> bool {
    filled(row).all(|cell| matches!(cell.constant(), Some(Scalar::Text(_))))
}

pub(crate) fn is_named_total(name: &str) -> bool {
    ["total", "totals", "sum", "average", "合计", "总计", "平均"]
        .contains(&name.to_lowercase().as_str())
}

fn is_marked(row: &[Cell]) -> bool {
    word(row, 0).starts_with('#')
}

/// `#`, `##` or Luban's `##var`: a cell that marks its row and says nothing else.
fn is_marker(text: &str) -> bool {
    text == "#"
        || text.strip_prefix("##").is_some_and(|rest| {
            rest.chars()
                .all(|c| c.is_ascii_alphabetic() || "#+".contains(c))
        })
}

fn names(row: &[Cell]) -> usize {
    filled(row).count() - usize::from(is_marker(&word(row, 0)))
}

fn is_type_row(row: &[Cell]) -> bool {
    let is_type = |column: &usize| {
        let name = word(row, *column).to_lowercase();
        TYPES.contains(
            &name
                .trim_start_matches('(')
                .split(|c: char| !c.is_ascii_alphabetic())
                .next()
                .unwrap_or_default(),
        )
    };
    let types = (0..row.len()).filter(is_type).count();
    ["##type", "##group"].contains(&word(row, 0).as_str())
        || is_all_text(row) && types >= 2 && types * 3 >= names(row) * 2
}

fn find_header(rows: &[Vec<Cell>]) -> Option<usize> {
    let used: Vec<usize> = (0..rows.len())
        .filter(|row| names(&rows[*row]) > 0 && !word(&rows[*row], 0).starts_with("sep="))
        .take(HEAD_ROWS)
        .collect();
    let widest = used.iter().map(|row| names(&rows[*row])).max()?;
    let is_title = |row: usize| {
        let is_set_apart = rows[row + 1..]
            .iter()
            .find(|below| names(below) != names(&rows[row]))
            .is_some_and(|below| names(below) == 0);
        let has_header_below = used.iter().any(|below| {
            *below > row && names(&rows[*below]) > names(&rows[row]) && is_all_text(&rows[*below])
        });
        let is_comment = is_marked(&rows[row])
            && !is_marker(&word(&rows[row], 0))
            && word(&rows[row], 0).starts_with("# ");
        names(&rows[row]) == 1 && widest > 2
            || (names(&rows[row]) * 2 <= widest || is_set_apart || is_comment)
                && has_header_below
                && !is_marker(&word(&rows[row], 0))
    };
    let first = used
        .iter()
        .copied()
        .find(|row| !is_title(*row) && !is_type_row(&rows[*row]))
        .or(used.first().copied())?;
    let mut marked = used
        .iter()
        .copied()
        .filter(|row| *row >= first)
        .take_while(|row| is_marked(&rows[*row]));
    marked
        .find(|row| word(&rows[*row], 0) == "##var" && names(&rows[*row]) >= names(&rows[first]))
        .or(Some(first))
}

/// The row after the last header row.
fn end_of_headers(rows: &[Vec<Cell>], header: usize, has_markers: bool) -> usize {
    let below = || rows.iter().enumerate().skip(header + 1);
    if has_markers {
        return below()
            .find(|(_, row)| !is_marked(row))
            .map_or(rows.len(), |(index, _)| index);
    }
    // Names, types and descriptions come in any order, but only a row of types proves that they are not data.
    let texts: Vec<_> = below()
        .take(4)
        .take_while(|(_, row)| is_all_text(row) && names(row) > 0)
        .collect();
    let has_numbers_below = rows
        .get(header + 1 + texts.len())
        .is_some_and(|row| !is_all_text(row));
    match texts.iter().rposition(|(_, row)| is_type_row(row)) {
        Some(_) if has_numbers_below => header + 1 + texts.len(),
        Some(position) => header + 2 + position,
        None => header + 1,
    }
}

impl Layout {
    /// `merged` are the file's merged cells, and `header` the header row if the user has said which it is.
    pub(crate) fn find(
        rows: &[Vec<Cell>],
        merged: &[Area],
        header: Option<usize>,
        warnings: &mut Vec<Message>,
    ) -> Result<Self, Message> {
        let header_row = header
            .or_else(|| find_header(rows))
            .ok_or_else(|| msg!("table-empty"))?;
        let header = rows
            .get(header_row)
            .ok_or_else(|| msg!("table-no-such-row", row = header_row + 1, rows = rows.len()))?;
        let is_numbering = rows
            .get(header_row + 1)
            .and_then(|row| row.first())
            .is_some_and(|cell| cell.number().is_some());
        let has_markers = is_marker(&word(header, 0)) && !is_numbering;
        let end = end_of_headers(rows, header_row, has_markers);
        if !has_markers && end > header_row + 1 && rows[end..].iter().all(|row| is_all_text(row)) {
            warnings.push(msg!(
                "table-rows-as-headers",
                first = header_row + 2,
                last = end
            ));
        }
        let is_data = |row: &usize| {
            filled(&rows[*row]).next().is_some() && !(has_markers && is_marked(&rows[*row]))
        };
        let data_rows: Vec<usize> = (end..rows.len()).filter(is_data).collect();

        let start = (0..header_row)
            .rev()
            .take_while(|row| has_markers && is_marked(&rows[*row]))
            .last()
            .unwrap_or(header_row);
        let name_rows = std::iter::once(header_row)
            .chain(start..end)
            .filter(|row| *row == header_row || !is_type_row(&rows[*row]));
        // A merged cell names a group of columns, and a column's own name is better.
        let name = |column: usize| {
            let is_merged = |row: &usize| {
                merged.iter().any(|area| {
                    area.width() > 1 && area.contains(Address::new(*row as u32, column as u32))
                })
            };
            let own = name_rows
                .clone()
                .filter(|row| !is_merged(row) && names(&rows[*row]) > 1)
                .chain([header_row]);
            own.map(|row| word(&rows[row], column))
                .find(|name| !name.is_empty())
                .unwrap_or_default()
        };
        let mut has_data = vec![false; rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &data_rows {
            has_data
                .iter_mut()
                .zip(&rows[*row])
                .for_each(|(has_data, cell)| *has_data |= !cell.is_empty());
        }
        let columns: Vec<usize> = (0..has_data.len())
            .filter(|column| {
                has_data[*column] || !(name(*column).is_empty() || has_markers && *column == 0)
            })
            .collect();

        let (mut headers, mut taken) = (Vec::new(), std::collections::HashSet::new());
        for &column in &columns {
            let own = name(column)
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ");
            let header = text::unused_name(
                &if own.is_empty() {
                    column_name(column as u32)
                } else {
                    own.clone()
                },
                |name| taken.contains(&name.to_lowercase()),
            );
            let first_use = || {
                data_rows
                    .iter()
                    .find(|row| rows[**row].get(column).is_some_and(|cell| !cell.is_empty()))
            };
            if own.is_empty() && column > 0 {
                warnings.push(msg!(
                    "table-no-header",
                    column = &header,
                    row = first_use().map_or(0, |row| row + 1)
                ));
            } else if header != own && column > 0 {
                warnings.push(msg!("table-repeated-header", name = own, renamed = &header));
            }
            taken.insert(header.to_lowercase());
            headers.push(header);
        }
        if filled(header)
            .filter(|cell| cell.number().is_some())
            .count()
            * 2
            >= names(header).max(1)
        {
            warnings.push(msg!("table-header-of-numbers", row = header_row + 1));
        }
        let is_total = |row: &&usize| is_named_total(&word(&rows[**row], 0));
        let is_units = |row: &&usize| {
            is_all_text(&rows[**row])
                && data_rows
                    .get(1)
                    .is_some_and(|next| !is_all_text(&rows[*next]))
        };
        let doubtful = data_rows
            .first()
            .filter(is_units)
            .into_iter()
            .chain(data_rows.last().filter(is_total));
        warnings.extend(doubtful.map(|row| msg!("table-doubtful-row", row = row + 1)));
        Ok(Self {
            header_row,
            headers,
            columns,
            data_rows,
        })
    }

    /// Where a cell of the file lies in the table, if it does.
    pub(crate) fn place(&self, at: Address) -> Option<Address> {
        let row = if at.row as usize == self.header_row {
            0
        } else {
            self.data_rows.binary_search(&(at.row as usize)).ok()? + 1
        };
        Some(Address::new(
            row as u32,
            self.columns.binary_search(&(at.column as usize)).ok()? as u32,
        ))
    }
}
