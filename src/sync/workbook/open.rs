//! A workbook as a session of its own, calculated and compared with what its file has stored.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::evaluate::Evaluator;
use crate::files::TableFile;
use crate::files::xlsx::{Feature, StoredName, Workbook, Worksheet};
use crate::formula::{self, Address, Area};
use crate::grid::{Cell, Content, Grid, Scalar};
use crate::progress::Progress;
use crate::session::{DefinedName, Session, Sheet};
use crate::text::Message;

/// How far our result may be from the file's, as a share of it.
const TOLERANCE: f64 = 1e-9;
/// Excel makes 0 of what is left when two all but equal numbers are subtracted.
const AS_GOOD_AS_ZERO: f64 = 1e-12;

/// How often the cells where errors begin are looked for. Each round may uncover more.
const MOST_ROUNDS: usize = 3;

pub(in crate::sync) struct OpenedWorkbook {
    /// Its sheets and names, and nothing else.
    pub session: Session,
    /// It has followed the session.
    pub(super) evaluator: Evaluator,
    /// For each sheet, in their order.
    pub(super) stored: Vec<Stored>,
    pub(super) features: BTreeSet<Feature>,
    pub(super) active_sheet: Option<String>,
    pub(super) names_left_out: Vec<String>,
}

/// What the file holds for the formulas of one sheet.
pub(super) struct Stored {
    /// The value of each formula, in the order of their cells.
    pub results: Vec<(Address, Scalar)>,
    /// What each array formula fills, in the order of their first cells.
    pub arrays: Vec<Area>,
    /// The sheet's cells, with the values that the arrays fill in.
    cells: Grid<Cell>,
}

/// A cell for which we compute another value than the file has stored.
pub(super) struct Difference<'a> {
    /// Its sheet's position.
    pub sheet: usize,
    pub at: Address,
    pub stored: &'a Scalar,
    pub ours: &'a Scalar,
}

/// One of the file's formulas.
#[derive(Clone, Copy)]
struct FormulaIndex {
    /// Its sheet's position.
    sheet: usize,
    /// Its index among that sheet's [`Stored::results`].
    result: usize,
}

impl Stored {
    pub(super) fn array_at(&self, at: Address) -> Option<Area> {
        let index = self.arrays.binary_search_by_key(&at, |array| array.first);
        Some(self.arrays[index.ok()?])
    }

    /// The cells of an array formula beside its own, as far as the sheet has any.
    fn filled_by(&self, array: Area) -> impl Iterator<Item = Address> + use<> {
        array
            .within(self.cells.height(), self.cells.width())
            .cells()
            .skip(1)
    }

    fn filled_by_arrays(&self) -> impl Iterator<Item = Address> {
        self.arrays.iter().flat_map(|array| self.filled_by(*array))
    }
}

impl OpenedWorkbook {
    pub(in crate::sync) fn read(file: &TableFile, progress: &Progress) -> Result<Self, Message> {
        let workbook = Workbook::read(file, progress)?;
        let mut opened = Self {
            session: Session::default(),
            evaluator: Evaluator::default(),
            stored: Vec::new(),
            features: workbook.features,
            active_sheet: workbook.active_sheet,
            names_left_out: Vec::new(),
        };
        opened.session.names = opened.usable(workbook.names);
        for sheet in workbook.sheets {
            opened.add_sheet(sheet)?;
        }
        opened.mark_intersections();
        opened.calculate(progress)?;
        Ok(opened)
    }

    fn add_sheet(&mut self, read: Worksheet) -> Result<(), Message> {
        self.session.check_sheet_name(&read.name, None)?;
        let stored = Stored {
            results: read.results,
            arrays: read.arrays,
            cells: read.cells.clone(),
        };
        let mut sheet = Sheet {
            layout: read.layout,
            is_hidden: read.is_hidden,
            names: self.usable(read.names),
            named_tables: read.tables,
            ..Sheet::new(&read.name, read.cells)
        };
        // An array formula fills these by spilling into them.
        for at in stored.filled_by_arrays() {
            if sheet.cells.get(at).constant().is_some() {
                sheet.set_content(at, Content::default());
            }
        }
        self.session.sheets.push(sheet.into());
        self.stored.push(stored);
        Ok(())
    }

    /// A name without `$` signs means other cells in each formula that uses it, which ours cannot.
    fn usable(&mut self, stored: Vec<StoredName>) -> Vec<DefinedName> {
        let mut names: Vec<DefinedName> = Vec::new();
        let mut taken = BTreeSet::new();
        for StoredName { name, formula } in stored {
            let anchored =
                |cells: formula::Reference| cells.sheet.is_some().then(|| cells.anchored());
            let is_anchored = formula::map_references(&formula, anchored).is_none();
            match DefinedName::new(&name, &formula) {
                Ok(defined) if is_anchored && taken.insert(name.to_lowercase()) => {
                    names.push(defined)
                }
                _ => self.names_left_out.push(name),
            }
        }
        names
    }

    /// Puts in each `@` that the file leaves unwritten.
    fn mark_intersections(&mut self) {
        let before = self.session.clone();
        let has_names =
            before.sheets.iter().any(|sheet| !sheet.names.is_empty()) || !before.names.is_empty();
        for (position, sheet) in before.sheets.iter().enumerate() {
            let stored = &self.stored[position];
            for &(at, _) in &stored.results {
                let text = sheet.cells.get(at).formula().unwrap_or_default();
                let may_have_range = has_names || text.contains([':', '[']);
                if may_have_range
                    && stored.array_at(at).is_none()
                    && let Some(marked) = formula::with_intersections_marked(text, |token| {
                        before.is_range(token, sheet)
                    })
                {
                    let sheet = Arc::make_mut(&mut self.session.sheets[position]);
                    sheet.set_content(at, Content::Formula(marked.into()));
                }
            }
        }
    }

    /// The formulas where errors begin get their stored values first, since those that read them
    /// may then be computed. What is left at last, such as a cycle, all gets them.
    fn calculate(&mut self, progress: &Progress) -> Result<(), Message> {
        self.evaluator.follow(&self.session, progress)?;
        for round in 0..=MOST_ROUNDS {
            let mut failed = self.failed_formulas();
            if failed.is_empty() {
                break;
            }
            if round < MOST_ROUNDS {
                let origins = self.origins_among(&failed, progress)?;
                failed = if origins.is_empty() { failed } else { origins };
            }
            for formula in failed {
                self.keep_stored_value(formula);
            }
            self.evaluator.follow(&self.session, progress)?;
        }
        Ok(())
    }

    /// Those for which the file has a value and we have an error, or another number of values.
    fn failed_formulas(&self) -> Vec<FormulaIndex> {
        let mut failed = Vec::new();
        for (position, sheet) in self.session.sheets.iter().enumerate() {
            let stored = &self.stored[position];
            let values = self.evaluator.values().of(sheet);
            for (index, (at, result)) in stored.results.iter().enumerate() {
                let has_value = !matches!(result, Scalar::Empty | Scalar::Error(_));
                if !has_value || sheet.cells.get(*at).stored_value().is_some() {
                    continue;
                }
                let filled = self.evaluator.filled_by(sheet.id, *at);
                let area = stored.array_at(*at).unwrap_or((*at).into());
                if matches!(values.get(*at), Scalar::Error(_)) || filled != area {
                    failed.push(FormulaIndex {
                        sheet: position,
                        result: index,
                    });
                }
            }
        }
        failed
    }

    fn origins_among(
        &self,
        failed: &[FormulaIndex],
        progress: &Progress,
    ) -> Result<Vec<FormulaIndex>, Message> {
        let mut origins = Vec::new();
        for (done, &formula) in failed.iter().enumerate() {
            progress.report(done, failed.len())?;
            let sheet = &self.session.sheets[formula.sheet];
            let (at, _) = self.stored[formula.sheet].results[formula.result];
            let is_error = matches!(self.evaluator.values().of(sheet).get(at), Scalar::Error(_));
            if !is_error || self.evaluator.is_origin_of_error(sheet.id, at) {
                origins.push(formula);
            }
        }
        Ok(origins)
    }

    fn keep_stored_value(&mut self, formula: FormulaIndex) {
        let stored = &self.stored[formula.sheet];
        let (at, result) = &stored.results[formula.result];
        let sheet = Arc::make_mut(&mut self.session.sheets[formula.sheet]);
        let text = sheet.cells.get(*at).formula().unwrap_or_default();
        // A session's file cannot tell empty text from a blank.
        let value = match result {
            Scalar::Text(text) if text.is_empty() => Scalar::Empty,
            other => other.clone(),
        };
        sheet.set_content(*at, Content::uncomputed(text, value));
        if let Some(array) = stored.array_at(*at) {
            for at in stored.filled_by(array) {
                sheet.set_content(at, stored.cells.get(at).content.clone());
            }
        }
    }

    /// Sheet after sheet. A formula for which nothing is stored has none.
    pub(super) fn differences(&self) -> impl Iterator<Item = Difference<'_>> {
        let sheets = self.session.sheets.iter().zip(&self.stored).enumerate();
        sheets.flat_map(|(position, (sheet, stored))| {
            let values = self.evaluator.values().of(sheet);
            let results = stored.results.iter().map(|(at, result)| (*at, result));
            let filled = stored.filled_by_arrays();
            let filled = filled.filter_map(|at| Some((at, stored.cells.get(at).constant()?)));
            results.chain(filled).filter_map(move |(at, stored)| {
                let ours = values.get(at);
                let difference = Difference {
                    sheet: position,
                    at,
                    stored,
                    ours,
                };
                (*stored != Scalar::Empty && !agree(stored, ours)).then_some(difference)
            })
        })
    }
}

/// Whether we compute what the file has stored.
pub(super) fn agree(stored: &Scalar, ours: &Scalar) -> bool {
    match (stored, ours) {
        (Scalar::Number(stored), Scalar::Number(ours)) => {
            let is_zero = *stored == 0.0 && ours.abs() < AS_GOOD_AS_ZERO;
            is_zero || (stored - ours).abs() <= TOLERANCE * stored.abs()
        }
        // Excel stores 0 for a formula that only reads a blank.
        (Scalar::Number(stored), Scalar::Empty) => *stored == 0.0,
        (Scalar::Text(text), Scalar::Empty) | (Scalar::Empty, Scalar::Text(text)) => {
            text.is_empty()
        }
        (Scalar::Text(stored), Scalar::Error(error)) => **stored == *error.code(),
        _ => stored == ours,
    }
}
