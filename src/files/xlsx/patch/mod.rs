//! Changing some cells of a workbook. A part in which nothing changes is copied byte for byte, and
//! within a part, so is every element that stays.

mod cell;
mod drawings;
mod ranges;
mod rows;
mod shift;
mod strings;
mod styles;

use std::collections::BTreeMap;

use self::rows::RowPatcher;
use self::shift::Shift;
use self::strings::NewStrings;
use self::styles::NewStyles;
use super::edits::{self, Edits};
use super::package::{NewParts, Package, relationships_part};
use super::whole::Contents;
use super::xml::{self, Element};
use crate::formula::{Address, Area, Relayout};
use crate::grid::{NamedTable, Scalar, SharedStyle};
use crate::progress::Progress;
use crate::text::Message;

const CONTENT_TYPES: &str = "[Content_Types].xml";

#[derive(Default)]
pub(crate) struct WorkbookPatch {
    /// By the name of the sheet.
    pub sheets: BTreeMap<String, SheetPatch>,
    /// Some stored values may be stale, so Excel is to calculate all when it opens the file.
    pub asks_to_recalculate: bool,
}

#[derive(Default)]
pub(crate) struct SheetPatch {
    /// The rows and columns that come and go. All that stay keep their order.
    pub relayout: Relayout,
    /// By where the cells are after that.
    pub cells: BTreeMap<Address, CellPatch>,
    /// Where the named tables are to be.
    pub tables: Vec<NamedTable>,
}

/// What is `None` stays as it is.
#[derive(Default)]
pub(crate) struct CellPatch {
    pub formula: Option<FormulaPatch>,
    /// The constant, or the formula's result.
    pub value: Option<Scalar>,
    pub style: Option<SharedStyle>,
}

/// Each text is as a file stores it.
pub(crate) enum FormulaPatch {
    Remove,
    Plain(String),
    Array {
        text: String,
        area: Area,
    },
    /// The array formula that is there fills other cells now.
    Resize(Area),
}

impl SheetPatch {
    pub(crate) fn has_new_values_in(&self, area: Area) -> bool {
        let mut in_rows = self.cells.range(area.first..=area.last);
        in_rows.any(|(at, cell)| area.contains(*at) && cell.value.is_some())
    }
}

impl WorkbookPatch {
    pub(crate) fn applied_to(&self, bytes: &[u8], progress: &Progress) -> Result<Vec<u8>, Message> {
        let mut package = Package::open(bytes)?;
        let contents = Contents::read(&mut package)?;
        let mut patcher = Patcher {
            shift: Shift::new(self, &contents.sheet_names),
            strings: NewStrings::new(&contents, &mut package)?,
            styles: NewStyles::new(&contents, &mut package)?,
            contents: &contents,
            package,
            parts: NewParts::new(),
            has_stale_chain: false,
        };

        let untouched = SheetPatch::default();
        for sheet in &contents.sheets {
            if let Some(part) = &sheet.part {
                let patch = self.sheets.get(&sheet.name).unwrap_or(&untouched);
                patcher.patch_sheet(part, patch, progress)?;
                patcher.patch_attachments(part, patch)?;
            }
        }
        patcher.patch_charts()?;
        patcher.patch_main_part(self.asks_to_recalculate)?;
        patcher.drop_stale_chain()?;

        let mut parts = patcher.parts;
        patcher.strings.add_to(&mut parts)?;
        patcher.styles.add_to(&mut parts)?;
        if parts.is_empty() {
            return Ok(bytes.to_vec());
        }
        patcher.package.with_parts(&parts)
    }
}

struct Patcher<'a> {
    package: Package<'a>,
    contents: &'a Contents,
    shift: Shift<'a>,
    strings: NewStrings,
    styles: NewStyles,
    parts: NewParts,
    /// The list of formulas that Excel keeps in their order of calculation names a cell that no
    /// longer has one. Excel would take that for damage, and makes a new list if there is none.
    has_stale_chain: bool,
}

impl Patcher<'_> {
    fn patch_sheet(
        &mut self,
        part: &str,
        patch: &SheetPatch,
        progress: &Progress,
    ) -> Result<(), Message> {
        if patch.cells.is_empty() && self.shift.is_idle() {
            return Ok(());
        }
        let text = self.package.text(part)?;
        let mut rows = RowPatcher::new(
            &text,
            patch,
            &self.shift,
            &mut self.strings,
            &mut self.styles,
        );
        let root = xml::stream(&text, "sheetData", |row| {
            progress.report(row.span.end, text.len())?;
            rows.patch_row(row)
        })?;
        self.has_stale_chain |= rows.has_removed_formula() || !patch.relayout.is_idle();

        let mut edits = rows.finish(&root)?;
        ranges::follow_in_sheet(&root, patch, &self.shift, &mut edits)?;
        self.keep(part, edits.applied_to(&text));
        Ok(())
    }

    /// The parts that belong to one sheet, and name its cells.
    fn patch_attachments(&mut self, sheet_part: &str, patch: &SheetPatch) -> Result<(), Message> {
        let relayout = &patch.relayout;
        for link in self.package.relationships(sheet_part)? {
            match link.kind.as_str() {
                "table" => self.edit(&link.part, |root, shift, edits| {
                    ranges::follow_in_table(root, patch, shift, edits)
                })?,
                _ if relayout.is_idle() => {}
                "comments" | "threadedComment" => self.edit(&link.part, |root, shift, edits| {
                    ranges::follow_within(root, relayout, shift, edits);
                    Ok(())
                })?,
                "drawing" | "vmlDrawing" => self.edit(&link.part, |root, _, edits| {
                    drawings::follow(root, relayout, edits);
                    Ok(())
                })?,
                _ => {}
            }
        }
        Ok(())
    }

    fn patch_charts(&mut self) -> Result<(), Message> {
        if self.shift.is_idle() {
            return Ok(());
        }
        let is_chart = |name: &&str| name.contains("/charts/chart") && name.ends_with(".xml");
        let names = self.package.part_names().filter(is_chart);
        for part in names.map(str::to_owned).collect::<Vec<_>>() {
            self.edit(&part, |root, shift, edits| {
                ranges::follow_within(root, &Relayout::default(), shift, edits);
                Ok(())
            })?;
        }
        Ok(())
    }

    fn patch_main_part(&mut self, asks_to_recalculate: bool) -> Result<(), Message> {
        self.edit(&self.contents.main_part, |root, shift, edits| {
            if let Some(names) = root.child("definedNames") {
                ranges::follow_within(names, &Relayout::default(), shift, edits);
            }
            if asks_to_recalculate {
                ask_to_recalculate(root, edits);
            }
            Ok(())
        })
    }

    fn drop_stale_chain(&mut self) -> Result<(), Message> {
        if !self.has_stale_chain {
            return Ok(());
        }
        let Some(chain) = self.contents.part_name("calcChain") else {
            return Ok(());
        };
        self.parts.insert(chain.to_owned(), None);
        let lists = [
            (CONTENT_TYPES.to_owned(), "ContentType"),
            (relationships_part(&self.contents.main_part), "Type"),
        ];
        for (part, attribute) in lists {
            self.edit(&part, |root, _, edits| {
                for entry in &root.children {
                    let kind = entry.attribute(attribute).unwrap_or_default();
                    if kind.contains("calcChain") {
                        edits.remove(entry);
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn edit(
        &mut self,
        part: &str,
        edit: impl FnOnce(&Element<'_>, &Shift<'_>, &mut Edits) -> Result<(), Message>,
    ) -> Result<(), Message> {
        let text = self.package.text(part)?;
        let mut edits = Edits::default();
        edit(&xml::parse(&text)?, &self.shift, &mut edits)?;
        self.keep(part, edits.applied_to(&text));
        Ok(())
    }

    fn keep(&mut self, part: &str, changed: Option<String>) {
        if changed.is_some() {
            self.parts.insert(part.to_owned(), changed);
        }
    }
}

fn ask_to_recalculate(main: &Element<'_>, edits: &mut Edits) {
    /// What the format wants before the settings of calculation.
    const BEFORE: [&str; 4] = [
        "sheets",
        "functionGroups",
        "externalReferences",
        "definedNames",
    ];

    let request = [("fullCalcOnLoad", Some("1"))];
    let goes_before = |child: &&Element<'_>| BEFORE.contains(&child.name());
    if let Some(settings) = main.child("calcPr") {
        edits.set_attributes(settings, &request);
    } else if let Some(before) = main.children.iter().rfind(goes_before) {
        let name = format!("{}calcPr", main.prefix());
        edits.insert_after(before, edits::element(&name, &request, ""));
    }
}
