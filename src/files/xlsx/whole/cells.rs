//! From the rows of a sheet's XML to its cells.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::attachments::Attachments;
use super::formulas::{SharedFormulas, SheetNames};
use super::styles::Styles;
use super::{Feature, Worksheet, layout, strings};
use crate::files::xlsx::broken;
use crate::files::xlsx::xml::Element;
use crate::formula::{self, Address, Area, MOST_COLUMNS, MOST_ROWS, column_index};
use crate::grid::{
    Cell, Content, ErrorCode, MOST_CELLS, Runs, Scalar, SharedStyle, SheetLayout, too_many_cells,
};
use crate::text::{Message, msg};

/// Cells may share a text or a formula, so a small file can hold far more of them than it seems.
const MOST_TEXT_MEGABYTES: usize = 100;
const MOST_FORMULAS: usize = 1_000_000;

/// How far past the data the styles of blank cells are kept. Some run on to the sheet's far edge.
const SPARE_ROWS: u32 = 50;
const SPARE_COLUMNS: u32 = 10;

/// What the sheets read so far have used of the limits.
#[derive(Default)]
pub(super) struct Allowance {
    cells: u64,
    formulas: usize,
    text_bytes: usize,
}

pub(super) struct CellReader<'a> {
    strings: &'a [Arc<str>],
    styles: &'a Styles,
    sheet_names: &'a SheetNames,
    allowance: &'a mut Allowance,
    shared: SharedFormulas,
    last_row: Option<u32>,

    rows: Vec<Vec<Cell>>,
    width: u32,
    /// Each with the number of its style.
    blanks: Vec<(Address, u32)>,
    row_styles: Runs<usize>,
    results: Vec<(Address, Scalar)>,
    arrays: Vec<Area>,
    /// Those of them that reach down to the row being read.
    unfinished_arrays: Vec<Area>,
    layout: SheetLayout,
    has_data_table: bool,
}

/// A row or a cell that does not say where it is follows the one before.
pub(in crate::files::xlsx) fn row_index(
    row: &Element<'_>,
    before: Option<u32>,
) -> Result<u32, Message> {
    let next = before.map_or(1, |before| before + 2);
    let number = row.number::<u32>("r").unwrap_or(next);
    let index = number.checked_sub(1).filter(|index| *index < MOST_ROWS);
    index.ok_or_else(|| broken(format!("row {number}")))
}

pub(in crate::files::xlsx) fn column_of(
    cell: &Element<'_>,
    before: Option<u32>,
) -> Result<u32, Message> {
    let address = cell.attribute("r");
    let column = match &address {
        Some(address) => column_index(address.trim_end_matches(|sign: char| sign.is_ascii_digit())),
        None => Some(before.map_or(0, |before| before + 1)).filter(|next| *next < MOST_COLUMNS),
    };
    column.ok_or_else(|| broken(format!("cell {}", address.unwrap_or_default())))
}

impl<'a> CellReader<'a> {
    pub(super) fn new(
        strings: &'a [Arc<str>],
        styles: &'a Styles,
        sheet_names: &'a SheetNames,
        allowance: &'a mut Allowance,
    ) -> Self {
        Self {
            strings,
            styles,
            sheet_names,
            allowance,
            shared: SharedFormulas::default(),
            last_row: None,
            rows: Vec::new(),
            width: 0,
            blanks: Vec::new(),
            row_styles: Runs::default(),
            results: Vec::new(),
            arrays: Vec::new(),
            unfinished_arrays: Vec::new(),
            layout: SheetLayout::default(),
            has_data_table: false,
        }
    }

    pub(super) fn read_row(&mut self, element: &Element<'_>) -> Result<(), Message> {
        let row = row_index(element, self.last_row)?;
        self.last_row = Some(row);
        self.unfinished_arrays.retain(|array| array.last.row >= row);
        layout::read_row(&mut self.layout, row, element);
        if element.flag("customFormat") {
            self.row_styles.set(row..=row, element.number("s"));
        }

        let mut column = None;
        for cell in element.children_named("c") {
            let at = Address::new(row, column_of(cell, column)?);
            column = Some(at.column);
            let style: u32 = cell.number("s").unwrap_or(0);
            let content = self.content(cell, at)?;
            if content != Content::default() {
                let style = self.styles.get(style as usize);
                *self.cell(at)? = Cell {
                    content,
                    style,
                    comment: None,
                };
            } else if (self.blanks.len() as u64) < MOST_CELLS {
                self.blanks.push((at, style));
            }
        }
        Ok(())
    }

    /// Makes room for the cell, within the limits.
    fn cell(&mut self, at: Address) -> Result<&mut Cell, Message> {
        if at.row as usize >= self.rows.len() || at.column >= self.width {
            let height = self.rows.len().max(at.row as usize + 1);
            self.width = self.width.max(at.column + 1);
            if !self.has_room_for(height as u32, self.width) {
                return Err(too_many_cells());
            }
            self.rows
                .resize_with(height, || Vec::with_capacity(self.width as usize));
        }
        let cells = &mut self.rows[at.row as usize];
        let column = at.column as usize;
        if column >= cells.len() {
            cells.resize(column + 1, Cell::default());
        }
        Ok(&mut cells[column])
    }

    fn has_room_for(&self, height: u32, width: u32) -> bool {
        self.allowance.cells + u64::from(height) * u64::from(width) <= MOST_CELLS
    }

    fn content(&mut self, cell: &Element<'_>, at: Address) -> Result<Content, Message> {
        let value = self.value(cell, at)?;
        let content = match (self.formula(cell, at)?, value) {
            (Some(text), result) => {
                self.results.push((at, result));
                Content::Formula(text.into())
            }
            // A cell of ours holds an error only as a formula.
            (None, Scalar::Error(error)) if !self.is_in_array(at) => {
                self.results.push((at, Scalar::Error(error)));
                Content::Formula(format!("={}", error.code()).into())
            }
            (None, Scalar::Error(error)) => Cell::text(error.code()).content,
            (None, Scalar::Text(text)) if text.is_empty() => Content::default(),
            (None, value) => Content::Constant(value),
        };

        if let Content::Formula(text) | Content::Constant(Scalar::Text(text)) = &content {
            self.allowance.text_bytes += text.len();
        }
        if self.allowance.text_bytes > MOST_TEXT_MEGABYTES << 20 {
            return Err(msg!(
                "workbook-too-much-text",
                megabytes = MOST_TEXT_MEGABYTES
            ));
        }
        if self.allowance.formulas + self.results.len() > MOST_FORMULAS {
            return Err(msg!("workbook-too-many-formulas", most = MOST_FORMULAS));
        }
        Ok(content)
    }

    fn is_in_array(&self, at: Address) -> bool {
        self.unfinished_arrays
            .iter()
            .any(|array| array.contains(at))
    }

    fn formula(&mut self, cell: &Element<'_>, at: Address) -> Result<Option<String>, Message> {
        let Some(element) = cell.child("f") else {
            return Ok(None);
        };
        let stored = self.shared.text_of(element, at, self.sheet_names)?;
        match element.attribute("t").as_deref() {
            Some("dataTable") => {
                self.has_data_table = true;
                return Ok(None);
            }
            Some("array") if !stored.is_empty() => {
                let area = element.area();
                let area = area.filter(|area| area.first == at).unwrap_or(at.into());
                self.arrays.push(area);
                self.unfinished_arrays.push(area);
            }
            _ => {}
        }
        Ok((!stored.is_empty()).then(|| formula::from_stored(&stored)))
    }

    fn value(&self, cell: &Element<'_>, at: Address) -> Result<Scalar, Message> {
        if let Some(inline) = cell.child("is") {
            return Ok(Scalar::Text(strings::text_of(inline).into()));
        }
        let Some(stored) = cell.child("v") else {
            return Ok(Scalar::Empty);
        };
        let text = stored.text.trim();
        let value = match cell.attribute("t").as_deref() {
            Some("str" | "d" | "inlineStr") => {
                Some(Scalar::Text(strings::unescaped(&stored.text).into()))
            }
            _ if text.is_empty() => Some(Scalar::Empty),
            Some("s") => {
                let shared = text
                    .parse()
                    .ok()
                    .and_then(|index: usize| self.strings.get(index));
                shared.cloned().map(Scalar::Text)
            }
            Some("b") => Some(Scalar::Bool(matches!(text, "1" | "true" | "TRUE"))),
            Some("e") => Some(Scalar::Error(ErrorCode::of(text))),
            _ => text
                .parse()
                .ok()
                .filter(|number: &f64| number.is_finite())
                .map(Scalar::Number),
        };
        value.ok_or_else(|| broken(format!("{at} = {text}")))
    }

    /// `root` is all of the sheet's XML but its rows. The sheet has no name yet.
    pub(super) fn finish(
        mut self,
        root: &Element<'_>,
        attachments: Attachments,
        features: &mut BTreeSet<Feature>,
    ) -> Result<Worksheet, Message> {
        for (at, comment) in attachments.comments {
            self.cell(at)?.comment = Some(comment.into());
        }
        self.style_blanks(root)?;
        features.extend(self.has_data_table.then_some(Feature::DataTables));

        let height = self.rows.len() as u32;
        let last = Address::new(height.saturating_sub(1), self.width.saturating_sub(1));
        layout::read_sheet(
            &mut self.layout,
            root,
            Area::between(Address::default(), last),
        );
        self.allowance.cells += u64::from(height) * u64::from(self.width);
        self.allowance.formulas += self.results.len();
        self.results.sort_by_key(|(at, _)| *at);
        self.arrays.sort_by_key(|array| array.first);
        Ok(Worksheet {
            name: String::new(),
            is_hidden: false,
            cells: self.rows.into_iter().collect(),
            results: self.results,
            arrays: self.arrays,
            layout: self.layout,
            tables: attachments.tables,
            names: Vec::new(),
        })
    }

    /// A blank cell has its own style, or else that of its row or its column.
    fn style_blanks(&mut self, root: &Element<'_>) -> Result<(), Message> {
        let mut height = self.rows.len() as u32;
        let mut width = self.width;
        // Half of the limit stays free for the user's own edits.
        if self.has_room_for(2 * (height + SPARE_ROWS), width + SPARE_COLUMNS) {
            height += SPARE_ROWS;
            width += SPARE_COLUMNS;
        }
        let mut blanks = std::mem::take(&mut self.blanks);
        blanks.retain(|(at, _)| at.row < height && at.column < width);
        for (at, style) in &blanks {
            if !self.styles.get(*style as usize).is_default() {
                self.cell(*at)?;
            }
        }

        self.inherit_styles(root);
        for (at, style) in blanks {
            let cells = self.rows.get_mut(at.row as usize);
            if let Some(cell) = cells.and_then(|cells| cells.get_mut(at.column as usize)) {
                cell.style = self.styles.get(style as usize);
            }
        }
        Ok(())
    }

    fn inherit_styles(&mut self, root: &Element<'_>) {
        let mut of_columns = vec![SharedStyle::default(); self.width as usize];
        for (columns, group) in layout::column_groups(root) {
            let style = self.styles.get(group.number("style").unwrap_or(0));
            for column in columns.take_while(|column| *column < self.width) {
                of_columns[column as usize] = style.clone();
            }
        }
        if of_columns.iter().all(SharedStyle::is_default) && self.row_styles.runs().is_empty() {
            return;
        }

        for (row, cells) in (0..).zip(&mut self.rows) {
            let of_row = self.row_styles.get(row).map(|style| self.styles.get(style));
            cells.resize(of_columns.len(), Cell::default());
            for (cell, of_column) in cells.iter_mut().zip(&of_columns) {
                if cell.is_empty() {
                    cell.style = of_row.as_ref().unwrap_or(of_column).clone();
                }
            }
        }
    }
}
