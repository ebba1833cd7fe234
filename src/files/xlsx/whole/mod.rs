//! Reading all of a workbook, with each cell at its own address.

mod attachments;
pub(super) mod cells;
mod colours;
mod features;
pub(super) mod formulas;
pub(super) mod layout;
pub(super) mod strings;
pub(super) mod styles;

use std::collections::BTreeSet;

pub(crate) use features::Feature;

use self::cells::{Allowance, CellReader};
use self::formulas::SheetNames;
use self::styles::Styles;
use super::package::{Package, Part, Relationship};
use super::{broken, xml};
use crate::files::TableFile;
use crate::formula::{Address, Area};
use crate::grid::{Cell, Grid, NamedTable, Scalar, SheetLayout};
use crate::progress::Progress;
use crate::text::{Message, msg};

const MOST_SHEETS: usize = 1000;

pub(crate) struct Workbook {
    pub sheets: Vec<Worksheet>,
    /// Those that all sheets know.
    pub names: Vec<StoredName>,
    pub features: BTreeSet<Feature>,
    /// The sheet that was in view when it was saved.
    pub active_sheet: Option<String>,
}

pub(crate) struct Worksheet {
    pub name: String,
    pub is_hidden: bool,
    /// The cells that an array formula fills hold their stored values, but for its own.
    pub cells: Grid<Cell>,
    /// What the file stores as the value of each formula, in the order of their cells.
    pub results: Vec<(Address, Scalar)>,
    /// What each array formula fills, in the order of their first cells.
    pub arrays: Vec<Area>,
    pub layout: SheetLayout,
    pub tables: Vec<NamedTable>,
    pub names: Vec<StoredName>,
}

pub(crate) struct StoredName {
    pub name: String,
    /// As a user would type it.
    pub formula: String,
}

/// What the main part says: which sheets there are, and where the other parts lie.
pub(super) struct Contents {
    pub main_part: String,
    pub links: Vec<Relationship>,
    /// Also those that hold a chart in place of cells, since names count sheets with them.
    pub sheets: Vec<ListedSheet>,
    pub sheet_names: SheetNames,
}

pub(super) struct ListedSheet {
    pub name: String,
    is_hidden: bool,
    /// `None` if it has no cells.
    pub part: Option<String>,
}

impl Contents {
    pub(super) fn read(package: &mut Package<'_>) -> Result<Self, Message> {
        let main_part = package.main_part()?;
        let links = package.relationships(&main_part)?;
        let text = package.text(&main_part)?;
        let root = xml::parse(&text)?;
        if root.list("sheets").len() > MOST_SHEETS {
            return Err(msg!("workbook-too-many-sheets", most = MOST_SHEETS));
        }

        let mut sheets = Vec::new();
        for sheet in root.list("sheets") {
            let name = sheet.attribute("name").unwrap_or_default();
            let id = sheet.attribute("id").unwrap_or_default();
            let link = links.iter().find(|link| link.id == id);
            if link.is_none() && !id.is_empty() {
                return Err(broken(format!("no part for {name}")));
            }
            sheets.push(ListedSheet {
                name: strings::unescaped(&name).into_owned(),
                is_hidden: sheet
                    .attribute("state")
                    .is_some_and(|state| state != "visible"),
                part: link
                    .filter(|link| link.kind == "worksheet")
                    .map(|link| link.part.clone()),
            });
        }
        Ok(Self {
            sheet_names: SheetNames::new(sheets.iter().map(|sheet| sheet.name.as_str())),
            main_part,
            links,
            sheets,
        })
    }

    pub(super) fn part_name(&self, kind: &str) -> Option<&str> {
        let link = self.links.iter().find(|link| link.kind == kind)?;
        Some(&link.part)
    }

    /// The part of this kind, if there is one.
    pub(super) fn read_part(
        &self,
        kind: &str,
        package: &mut Package<'_>,
    ) -> Result<Option<Part>, Message> {
        let Some(name) = self.part_name(kind) else {
            return Ok(None);
        };
        Ok(Some(Part {
            name: name.to_owned(),
            text: package.text(name)?,
        }))
    }
}

impl Workbook {
    pub(crate) fn read(file: &TableFile, progress: &Progress) -> Result<Self, Message> {
        file.check_is_workbook()?;
        let mut package = Package::open(&file.bytes)?;
        let contents = Contents::read(&mut package)?;
        let styles = Styles::read(&contents, &mut package)?;
        let strings = match contents.read_part("sharedStrings", &mut package)? {
            Some(part) => strings::read_shared(&part.text, progress)?,
            None => Vec::new(),
        };

        let main_text = package.text(&contents.main_part)?;
        let main = xml::parse(&main_text)?;
        let active = main
            .list("bookViews")
            .first()
            .and_then(|view| view.number("activeTab"));
        let active: Option<&ListedSheet> = contents.sheets.get(active.unwrap_or(0usize));
        let mut workbook = Self {
            sheets: Vec::new(),
            names: names_of(None, &main, &contents),
            features: features::of_package(&package, &main),
            active_sheet: active.map(|sheet| sheet.name.clone()),
        };

        let mut allowance = Allowance::default();
        for (position, listed) in contents.sheets.iter().enumerate() {
            let Some(part) = &listed.part else {
                continue;
            };
            let text = package.text(part)?;
            let mut reader =
                CellReader::new(&strings, &styles, &contents.sheet_names, &mut allowance);
            let root = xml::stream(&text, "sheetData", |row| {
                progress.report(row.span.end, text.len())?;
                reader.read_row(row)
            })?;
            workbook.features.extend(features::of_sheet(&root));

            let attachments = attachments::read(part, &mut package)?;
            let mut sheet = reader.finish(&root, attachments, &mut workbook.features)?;
            sheet.name.clone_from(&listed.name);
            sheet.is_hidden = listed.is_hidden;
            sheet.names = names_of(Some(position), &main, &contents);
            workbook.sheets.push(sheet);
        }

        if workbook.sheets.is_empty() {
            return Err(msg!("workbook-no-sheets"));
        }
        Ok(workbook)
    }
}

/// The names of the sheet at this position, or those of all sheets. Excel's own, such as the print
/// area, are left out.
fn names_of(sheet: Option<usize>, main: &xml::Element<'_>, contents: &Contents) -> Vec<StoredName> {
    let mut names = Vec::new();
    for defined in main.list("definedNames") {
        let name = defined.attribute("name").unwrap_or_default();
        if defined.number("localSheetId") == sheet && !name.starts_with("_xl") {
            names.push(StoredName {
                name: name.into_owned(),
                formula: contents.sheet_names.typed(&defined.text),
            });
        }
    }
    names
}
