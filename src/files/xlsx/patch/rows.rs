//! Patching the rows of one sheet's XML, in the order in which they stand.

use std::collections::btree_map;
use std::collections::{HashMap, HashSet};
use std::iter::Peekable;

use quick_xml::escape::partial_escape;

use super::cell::{CellWriter, OldCell};
use super::shift::Shift;
use super::strings::NewStrings;
use super::styles::NewStyles;
use super::{CellPatch, FormulaPatch, SheetPatch};
use crate::files::xlsx::broken;
use crate::files::xlsx::edits::{self, Edits};
use crate::files::xlsx::whole::cells::{column_of, row_index};
use crate::files::xlsx::whole::formulas::{SharedFormulas, group_of};
use crate::files::xlsx::xml::Element;
use crate::formula::{Address, MOST_ROWS};
use crate::text::{Message, msg};

pub(super) struct RowPatcher<'a> {
    patch: &'a SheetPatch,
    shift: &'a Shift<'a>,
    is_moved: bool,
    writer: CellWriter<'a>,
    /// The cells that are yet to be patched.
    waiting: Peekable<btree_map::Iter<'a, Address, CellPatch>>,
    edits: Edits,
    last_row: Option<u32>,
    shared: SharedFormulas,
    /// The groups that can no longer share a formula, so that each cell gets its own.
    split_groups: HashSet<u32>,
    /// The style of the last cell in each column, which a new cell under it may well want.
    styles_above: HashMap<u32, usize>,
    has_removed_formula: bool,
}

impl<'a> RowPatcher<'a> {
    pub(super) fn new(
        xml: &'a str,
        patch: &'a SheetPatch,
        shift: &'a Shift<'a>,
        strings: &'a mut NewStrings,
        styles: &'a mut NewStyles,
    ) -> Self {
        Self {
            patch,
            shift,
            is_moved: !patch.relayout.is_idle(),
            writer: CellWriter {
                xml,
                strings,
                styles,
            },
            waiting: patch.cells.iter().peekable(),
            edits: Edits::default(),
            last_row: None,
            shared: SharedFormulas::default(),
            split_groups: HashSet::new(),
            styles_above: HashMap::new(),
            has_removed_formula: false,
        }
    }

    pub(super) fn has_removed_formula(&self) -> bool {
        self.has_removed_formula
    }

    pub(super) fn patch_row(&mut self, element: &Element<'_>) -> Result<(), Message> {
        let old_row = row_index(element, self.last_row)?;
        if self.last_row.replace(old_row) >= Some(old_row) {
            return Err(msg!("write-back-out-of-order"));
        }
        let row = self.patch.relayout.rows.index(old_row);
        let row = row.filter(|row| *row < MOST_ROWS);
        if let Some(row) = row {
            let added = self.rows_before(row, element.prefix());
            if !added.is_empty() {
                self.edits.insert_before(element, added);
            }
        }

        let mut column = None;
        let mut has_new_cells = false;
        for cell in element.children_named("c") {
            let old = Address::new(old_row, column_of(cell, column)?);
            if column.replace(old.column) >= Some(old.column) {
                return Err(msg!("write-back-out-of-order"));
            }
            has_new_cells |= self.patch_cell(cell, old)?;
        }

        let Some(row) = row else {
            self.edits.remove(element);
            return Ok(());
        };
        let added = self.cells_before(Address::new(row + 1, 0), element.prefix());
        let number = (row + 1).to_string();
        let mut attributes = vec![("r", Some(number.as_str()))];
        // This only hints at which columns the row has.
        if has_new_cells || !added.is_empty() || self.is_moved {
            attributes.push(("spans", None));
        }
        self.edits.extend(element, &attributes, &added);
        Ok(())
    }

    /// Also adds the new cells that go before it, and tells whether there were any.
    fn patch_cell(&mut self, element: &Element<'_>, old: Address) -> Result<bool, Message> {
        let Some(at) = self.patch.relayout.address(old) else {
            // Other cells may share its formula.
            self.followed_formula(element, old, None)?;
            self.edits.remove(element);
            return Ok(false);
        };
        let added = self.cells_before(at, element.prefix());
        let has_added = !added.is_empty();
        if has_added {
            self.edits.insert_before(element, added);
        }

        let patch = self
            .waiting
            .next_if(|(next, _)| **next == at)
            .map(|(_, patch)| patch);
        let followed = self.followed_formula(element, old, patch)?;
        if patch.is_some() || followed.is_some() {
            let unchanged = CellPatch::default();
            let patch = patch.unwrap_or(&unchanged);
            let removes_formula = matches!(patch.formula, Some(FormulaPatch::Remove));
            self.has_removed_formula |= removes_formula && element.child("f").is_some();
            let old = OldCell { element, followed };
            let style_above = self.styles_above.get(&at.column).copied();
            let xml = self.writer.changed(old, at, patch, style_above)?;
            self.edits.replace(element, xml);
        } else if at != old || element.attribute("r").is_none() {
            self.edits
                .set_attributes(element, &[("r", Some(&at.to_string()))]);
        }
        self.styles_above
            .insert(at.column, element.number("s").unwrap_or(0));
        Ok(has_added)
    }

    /// The cell's own `<f>` as it must be after the rows have moved, if that differs.
    fn followed_formula(
        &mut self,
        cell: &Element<'_>,
        old: Address,
        patch: Option<&CellPatch>,
    ) -> Result<Option<String>, Message> {
        let Some(element) = cell.child("f") else {
            return Ok(None);
        };
        let old_area = element.area();
        if element.attribute("t").as_deref() == Some("dataTable")
            && let Some(area) = old_area.filter(|area| self.patch.has_new_values_in(*area))
        {
            return Err(msg!("write-back-in-data-table", cells = area.to_string()));
        }
        let group = group_of(element);
        let is_split = |groups: &HashSet<u32>| group.is_some_and(|group| groups.contains(&group));
        if group.is_some() && element.text.is_empty() && !is_split(&self.split_groups) {
            return Ok(None);
        }

        let text = self.shared.text_of(element, old, self.shift.sheet_names)?;
        let is_replaced = patch.is_some_and(|patch| patch.formula.is_some());
        if let Some(group) = group
            && (is_replaced || self.is_moved || self.shift.may_touch(&text))
        {
            self.split_groups.insert(group);
        }

        let relayout = &self.patch.relayout;
        let shifted = self.shift.formula(&text, relayout);
        let inside = partial_escape(shifted.as_deref().unwrap_or(&text));
        if is_split(&self.split_groups) {
            let alone = [("t", None), ("ref", None), ("si", None)];
            return Ok(Some(edits::rebuilt(element, &alone, &inside)));
        }

        let area = old_area.and_then(|area| relayout.area(area));
        if shifted.is_none() && area == old_area {
            return Ok(None);
        }
        let area = area.map(|area| area.to_string());
        Ok(Some(edits::rebuilt(
            element,
            &[("ref", area.as_deref())],
            &inside,
        )))
    }

    /// The new rows that go before this one.
    fn rows_before(&mut self, end: u32, prefix: &str) -> String {
        let mut xml = String::new();
        while let Some((next, _)) = self.waiting.peek()
            && next.row < end
        {
            let row = next.row;
            let cells = self.cells_before(Address::new(row + 1, 0), prefix);
            let number = (row + 1).to_string();
            xml += &edits::element(&format!("{prefix}row"), &[("r", Some(&number))], &cells);
        }
        xml
    }

    /// The new cells that go before this one.
    fn cells_before(&mut self, end: Address, prefix: &str) -> String {
        let mut xml = String::new();
        while let Some((at, patch)) = self.waiting.next_if(|(at, _)| **at < end) {
            let style_above = self.styles_above.get(&at.column).copied();
            xml += &self.writer.added(prefix, *at, patch, style_above);
        }
        xml
    }

    /// Adds the rows that go last. `root` is all of the sheet's XML but its rows.
    pub(super) fn finish(mut self, root: &Element<'_>) -> Result<Edits, Message> {
        let data = root
            .child("sheetData")
            .ok_or_else(|| broken("no sheetData"))?;
        let added = self.rows_before(MOST_ROWS, data.prefix());
        self.edits.extend(data, &[], &added);
        Ok(self.edits)
    }
}
