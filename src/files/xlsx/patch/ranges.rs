//! Keeping all that names cells on those cells, as rows and columns come and go: merges,
//! validation, conditional formats, links, filters, comments, tables, names and the data of charts.

use super::shift::Shift;
use super::{SheetPatch, drawings};
use crate::files::xlsx::edits::Edits;
use crate::files::xlsx::whole::layout::column_groups;
use crate::files::xlsx::xml::Element;
use crate::formula::{self, Address, Area, MOST_ROWS, Relayout};
use crate::text::{Message, msg};

/// The elements whose text is a formula.
const FORMULAS: [&str; 7] = [
    "f",
    "formula",
    "formula1",
    "formula2",
    "definedName",
    "calculatedColumnFormula",
    "totalsRowFormula",
];

/// The lists that Excel takes for damage if they are empty.
const NEVER_EMPTY: [&str; 12] = [
    "mergeCells",
    "dataValidations",
    "hyperlinks",
    "ignoredErrors",
    "protectedRanges",
    "sortState",
    "conditionalFormattings",
    "sparklines",
    "sparklineGroup",
    "sparklineGroups",
    "ext",
    "extLst",
];

/// `root` is all of a sheet's XML but its rows.
pub(super) fn follow_in_sheet(
    root: &Element<'_>,
    patch: &SheetPatch,
    shift: &Shift<'_>,
    edits: &mut Edits,
) -> Result<(), Message> {
    let relayout = &patch.relayout;
    if let Some(dimension) = root.child("dimension") {
        follow_dimension(dimension, patch, edits);
    }
    if shift.is_idle() {
        return Ok(());
    }
    if !relayout.columns.is_idle() {
        let mut elements = root.descendants();
        if elements.any(|element| element.name() == "filterColumn") {
            return Err(msg!("write-back-columns-under-filter"));
        }
        follow_columns(root, relayout, edits);
    }

    let follower = Follower { relayout, shift };
    for child in &root.children {
        let is_done = matches!(child.name(), "dimension" | "sheetViews" | "cols");
        if !is_done && !follower.follow(child, None, edits) {
            edits.remove(child);
        }
    }
    drawings::follow(root, relayout, edits);
    Ok(())
}

/// Some readers stop at the area that a sheet says it uses.
fn follow_dimension(dimension: &Element<'_>, patch: &SheetPatch, edits: &mut Edits) {
    let Some(old) = dimension.area() else {
        return;
    };
    let patched = patch.cells.keys().map(|at| Area::from(*at));
    let new = patched.chain(patch.relayout.area(old)).reduce(Area::union);
    if new != Some(old) {
        let area = new.unwrap_or_default().to_string();
        edits.set_attributes(dimension, &[("ref", Some(&area))]);
    }
}

fn follow_columns(root: &Element<'_>, relayout: &Relayout, edits: &mut Edits) {
    let mut is_any_left = false;
    for (columns, group) in column_groups(root) {
        let first = Address::new(0, *columns.start());
        let last = Address::new(MOST_ROWS - 1, *columns.end());
        let Some(area) = relayout.area(Area::between(first, last)) else {
            edits.remove(group);
            continue;
        };
        let first = (area.first.column + 1).to_string();
        let last = (area.last.column + 1).to_string();
        edits.set_attributes(group, &[("min", Some(&first)), ("max", Some(&last))]);
        is_any_left = true;
    }
    if let Some(list) = root.child("cols").filter(|_| !is_any_left) {
        edits.remove(list);
    }
}

/// A named table may also have grown over the rows under it.
pub(super) fn follow_in_table(
    root: &Element<'_>,
    patch: &SheetPatch,
    shift: &Shift<'_>,
    edits: &mut Edits,
) -> Result<(), Message> {
    let name = root.attribute("displayName").unwrap_or_default();
    let Some(old) = root.area() else {
        return Ok(());
    };
    let listed = patch.tables.iter().find(|table| table.name == name);
    let new = listed.map(|table| table.area).or(patch.relayout.area(old));
    let Some(new) = new.filter(|new| new.width() == old.width()) else {
        return Err(msg!("write-back-table-changed", table = &*name));
    };

    let follower = Follower {
        relayout: &patch.relayout,
        shift,
    };
    for child in &root.children {
        if child.name() == "autoFilter" && new != old {
            let mut filtered = new;
            filtered.last.row -= u32::from(root.flag("totalsRowCount") && new.height() > 1);
            edits.set_attributes(child, &[("ref", Some(&filtered.to_string()))]);
        } else if !follower.follow(child, None, edits) {
            edits.remove(child);
        }
    }
    if new != old {
        edits.set_attributes(root, &[("ref", Some(&new.to_string()))]);
    }
    Ok(())
}

/// `relayout` is that of the sheet which a range means when it names none.
pub(super) fn follow_within(
    root: &Element<'_>,
    relayout: &Relayout,
    shift: &Shift<'_>,
    edits: &mut Edits,
) {
    Follower { relayout, shift }.follow(root, None, edits);
}

struct Follower<'a> {
    relayout: &'a Relayout,
    shift: &'a Shift<'a>,
}

/// A rule for many cells is written for the first. If that is deleted, it is for another.
#[derive(Clone, Copy)]
struct FirstCell {
    deleted: Address,
    next: Address,
}

impl Follower<'_> {
    /// Tells whether anything is left of the element.
    fn follow(
        &self,
        element: &Element<'_>,
        mut first: Option<FirstCell>,
        edits: &mut Edits,
    ) -> bool {
        let attribute = ["ref", "sqref"]
            .into_iter()
            .find_map(|name| Some((name, element.attribute(name)?)));
        let child = element.child("sqref");
        let listed = attribute
            .as_ref()
            .map(|(_, text)| text)
            .or(child.map(|child| &child.text));
        let old: Vec<Area> = listed
            .iter()
            .flat_map(|text| text.split_whitespace())
            .filter_map(Area::parse)
            .collect();

        let new = self.relayout.areas(&old);
        if new != old {
            let is_undone_merge =
                element.name() == "mergeCell" && new.iter().all(|area| area.is_single());
            if new.is_empty() || is_undone_merge {
                return false;
            }
            first = self.first_cell(&old);
            let text = new.iter().map(area_text).collect::<Vec<_>>().join(" ");
            match (attribute, child) {
                (Some((name, _)), _) => edits.set_attributes(element, &[(name, Some(&text))]),
                (None, Some(child)) => edits.set_text(child, &text),
                (None, None) => {}
            }
        }

        if FORMULAS.contains(&element.name()) && element.children.is_empty() {
            let copied =
                first.and_then(|first| formula::copied(&element.text, first.deleted, first.next));
            let text = copied.as_deref().unwrap_or(&element.text);
            let shifted = self.shift.formula(text, self.relayout);
            edits.set_text(element, shifted.as_deref().unwrap_or(text));
        }
        self.follow_children(element, first, edits)
    }

    fn follow_children(
        &self,
        element: &Element<'_>,
        first: Option<FirstCell>,
        edits: &mut Edits,
    ) -> bool {
        let mut left = element.children.len();
        for child in &element.children {
            if !self.follow(child, first, edits) {
                edits.remove(child);
                // The rest of such a group only says how its sparklines look.
                left = if child.name() == "sparklines" {
                    0
                } else {
                    left.saturating_sub(1)
                };
            }
        }
        if left == element.children.len() {
            return true;
        }
        if element.attribute("count").is_some() {
            edits.set_attributes(element, &[("count", Some(&left.to_string()))]);
        }
        left > 0 || !NEVER_EMPTY.contains(&element.name())
    }

    fn first_cell(&self, old: &[Area]) -> Option<FirstCell> {
        let Relayout { rows, columns } = self.relayout;
        let first_left = |area: &Area| {
            let row = area.rows().find(|row| rows.index(*row).is_some())?;
            let column = area
                .columns()
                .find(|column| columns.index(*column).is_some())?;
            Some(Address::new(row, column))
        };
        Some(FirstCell {
            deleted: old.first()?.first,
            next: old.iter().find_map(first_left)?,
        })
    }
}

/// With both its corners, even if it is of whole rows or columns.
fn area_text(area: &Area) -> String {
    if area.is_single() {
        area.first.to_string()
    } else {
        format!("{}:{}", area.first, area.last)
    }
}
