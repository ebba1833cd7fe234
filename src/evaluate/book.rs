//! The formula engine, kept in step with a session by applying the differences between snapshots.

use std::collections::{BTreeSet, HashSet};
use std::time::Instant;

use formualizer_common::LiteralValue;
use formualizer_eval::engine::{CycleDetection, TemporalEgress};
use formualizer_workbook::{Workbook, WorkbookConfig};

use super::compile::{self, Compiler, FormulaError, HIDDEN_SHEET};
use super::functions::{self, Channel, Run};
use super::{Values, literal};
use crate::formula::{Address, Area};
use crate::grid::{Cell, Content, ErrorCode, Scalar};
use crate::progress::{Cancelled, Progress};
use crate::session::Session;
use crate::text::{Message, msg};

/// The most cells that one formula may spill into.
pub(super) const MOST_SPILLED: u32 = 100_000;

/// A cell of the engine: on the sheet at this position of the session, or else on the hidden one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Place {
    pub sheet: Option<usize>,
    pub at: Address,
}

pub(super) struct Book {
    workbook: Workbook,
    channel: Channel,
    pub session: Session,
    pub values: Values,
    /// What the hidden sheet holds: a row for each panel.
    pub hidden: Vec<Vec<Result<Content, FormulaError>>>,
    /// The formulas that run a model. They are set again when the panels are rearranged, or after cancelling.
    model_calls: BTreeSet<Place>,
    /// Formulas set since the last calculation. The engine reports only changed values, and theirs need not change.
    unread: Vec<(usize, Area)>,
    was_cancelled: bool,
    /// Whether any formula has spilled, or tried to.
    has_spills: bool,
    /// Spills fed each other and never settled, so for this snapshot none is allowed.
    pub bans_spills: bool,
}

impl Book {
    pub(super) fn new(session: &Session, progress: &Progress) -> Result<Self, Cancelled> {
        Self::load(session, false, progress)
    }

    fn load(session: &Session, bans_spills: bool, progress: &Progress) -> Result<Self, Cancelled> {
        let mut config = WorkbookConfig::ephemeral();
        config.eval.default_sheet_name = HIDDEN_SHEET.to_owned();
        config.eval.enable_parallel = false;
        config.eval.spill.max_spill_cells = if bans_spills { 1 } else { MOST_SPILLED };
        config.eval.temporal_egress = TemporalEgress::Serial;
        config.eval.cycle.detection = CycleDetection::Static;
        let mut book = Self {
            workbook: Workbook::new_with_config(config),
            channel: Channel::default(),
            session: session.clone(),
            values: Values::default(),
            hidden: Vec::new(),
            model_calls: BTreeSet::new(),
            unread: Vec::new(),
            was_cancelled: false,
            has_spills: false,
            bans_spills,
        };
        functions::register(&mut book.workbook, &book.channel, &session.catalog);
        book.load_constants();
        for (index, sheet) in session.sheets.iter().enumerate() {
            for (at, cell) in sheet
                .cells
                .cells()
                .filter(|(_, cell)| cell.formula().is_some())
            {
                progress.report(at.row as usize, sheet.cells.height() as usize)?;
                book.set(
                    Place {
                        sheet: Some(index),
                        at,
                    },
                    &cell.content,
                );
            }
        }
        book.update_hidden();
        Ok(book)
    }

    /// In bulk, which is some twenty times as fast as cell by cell.
    fn load_constants(&mut self) {
        const CHUNK_ROWS: usize = 32 * 1024;
        for name in self
            .session
            .sheets
            .iter()
            .map(|sheet| sheet.name.as_str())
            .chain([HIDDEN_SHEET])
        {
            self.workbook
                .add_sheet(name)
                .expect("a session's sheet names are unique");
        }
        let mut loader = self.workbook.engine_mut().begin_bulk_ingest_arrow();
        for sheet in self
            .session
            .sheets
            .iter()
            .filter(|sheet| sheet.cells.width() > 0)
        {
            let width = sheet.cells.width() as usize;
            loader.add_sheet(&sheet.name, width, CHUNK_ROWS);
            for cells in sheet.cells.rows() {
                let constant = |column| {
                    cells
                        .get(column)
                        .and_then(Cell::constant)
                        .map_or(LiteralValue::Empty, literal::to_engine)
                };
                loader
                    .append_row(&sheet.name, &(0..width).map(constant).collect::<Vec<_>>())
                    .expect("each row has the sheet's width");
            }
        }
        loader.finish().expect("loading constants cannot fail");
    }

    pub(super) fn sheet_name(&self, place: Place) -> &str {
        place
            .sheet
            .map_or(HIDDEN_SHEET, |index| &self.session.sheets[index].name)
    }

    pub(super) fn compiler(&self, place: Place) -> Compiler<'_> {
        match place.sheet {
            Some(_) => Compiler {
                session: &self.session,
                home: Some(self.sheet_name(place)),
            },
            None => Compiler::outside_sheets(&self.session),
        }
    }

    pub(super) fn value(&self, place: Place) -> Scalar {
        let value = self.workbook.get_value(
            self.sheet_name(place),
            place.at.row + 1,
            place.at.column + 1,
        );
        value.as_ref().map_or(Scalar::Empty, literal::from_engine)
    }

    /// A formula that cannot run becomes its error.
    fn set(&mut self, place: Place, content: &Content) {
        let (name, row, column) = (
            self.sheet_name(place).to_owned(),
            place.at.row + 1,
            place.at.column + 1,
        );
        self.model_calls.remove(&place);
        let constant = match content {
            Content::Constant(value) => Some(value.clone()),
            Content::Formula(text) => {
                if place.sheet.is_none() || super::calls_model(&self.session.catalog, text) {
                    self.model_calls.insert(place);
                }
                let engine_fault = |fault: formualizer_common::ExcelError| {
                    literal::code(&fault).because(Message::default())
                };
                let tree = self.compiler(place).compile(text);
                let set = tree.and_then(|tree| {
                    self.workbook
                        .engine_mut()
                        .set_cell_formula(&name, row, column, tree)
                        .map_err(engine_fault)
                });
                set.err().map(|flaw| Scalar::Error(flaw.code))
            }
        };
        if let Some(constant) = &constant {
            self.workbook
                .set_value(&name, row, column, literal::to_engine(constant))
                .expect("a cell of a known sheet takes any value");
        }
        match (place.sheet, content) {
            (Some(index), Content::Formula(_)) => self.unread.push((index, place.at.into())),
            (Some(index), _) => self
                .values
                .computed
                .entry(self.session.sheets[index].id)
                .or_default()
                .edit(place.at, |value| *value = Scalar::Empty),
            (None, _) => {}
        }
    }

    pub(super) fn content(&self, place: Place) -> Result<Content, FormulaError> {
        let Address { row, column } = place.at;
        match place.sheet {
            Some(index) => Ok(self.session.sheets[index]
                .cells
                .get(place.at)
                .content
                .clone()),
            None => self
                .hidden
                .get(row as usize)
                .and_then(|cells| cells.get(column as usize))
                .cloned()
                .unwrap_or(Ok(Content::default())),
        }
    }

    fn set_again(&mut self, place: Place) {
        self.set(
            place,
            &self
                .content(place)
                .unwrap_or_else(|flaw| Content::Constant(Scalar::Error(flaw.code))),
        );
    }

    fn update_hidden(&mut self) {
        let row = |panel: &std::sync::Arc<crate::session::Panel>| {
            (0..panel.settings.len())
                .map(|index| compile::hidden_cell(&self.session, panel, index))
                .collect::<Vec<_>>()
        };
        let hidden: Vec<_> = self.session.panels.iter().map(row).collect();
        let before = std::mem::replace(&mut self.hidden, hidden);
        for row in 0..before.len().max(self.hidden.len()) {
            let [old, new] =
                [&before, &self.hidden].map(|rows| rows.get(row).map_or(&[][..], Vec::as_slice));
            let changed: Vec<_> = (0..old.len().max(new.len()))
                .filter(|column| old.get(*column) != new.get(*column))
                .collect();
            changed.into_iter().for_each(|column| {
                self.set_again(Place {
                    sheet: None,
                    at: Address::new(row as u32, column as u32),
                })
            });
        }
    }

    /// Takes over the session's changes, unless starting afresh is safer or quicker.
    pub(super) fn follow(&mut self, session: &Session) -> Option<()> {
        const MOST_CHANGES: usize = 20_000;
        let before = self.session.clone();
        let sheets = |session: &Session| {
            session
                .sheets
                .iter()
                .map(|sheet| (sheet.id, sheet.name.clone()))
                .collect::<Vec<_>>()
        };
        if sheets(&before) != sheets(session)
            || before.names != session.names
            || before.catalog != session.catalog
            || self.bans_spills && before != *session
        {
            return None;
        }
        let mut changes = Vec::new();
        for (index, (old, new)) in before.sheets.iter().zip(&session.sheets).enumerate() {
            for at in old
                .cells
                .changed_cells(&new.cells)
                .filter(|at| old.cells.get(*at).content != new.cells.get(*at).content)
            {
                // The engine does not notice when an edit blocks or frees a spill.
                let may_disturb_spill = self.has_spills
                    && [old, new].iter().any(|sheet| {
                        sheet
                            .cells
                            .get(at)
                            .constant()
                            .is_none_or(|value| *value == Scalar::Empty)
                    });
                if may_disturb_spill || changes.len() == MOST_CHANGES {
                    return None;
                }
                changes.push(Place {
                    sheet: Some(index),
                    at,
                });
            }
        }
        self.session = session.clone();
        self.update_hidden();
        // What a call to a panel is compiled from.
        let panels = |session: &Session| {
            let tables = |panel: &crate::session::Panel| {
                (0..panel.settings.len())
                    .filter_map(|index| session.table_range(panel, index))
                    .map(|(sheet, area)| (sheet.id, area))
                    .collect::<Vec<_>>()
            };
            session
                .panels
                .iter()
                .map(|panel| (panel.name.clone(), panel.model.clone(), tables(panel)))
                .collect::<Vec<_>>()
        };
        if std::mem::take(&mut self.was_cancelled) || panels(&before) != panels(session) {
            changes.extend(&self.model_calls);
        }
        changes.into_iter().for_each(|place| self.set_again(place));
        Some(())
    }

    fn read_back(&mut self, areas: Vec<(usize, Area)>) {
        for (index, area) in areas {
            let sheet = self.session.sheets[index].clone();
            for at in area.cells().filter(|at| {
                sheet
                    .cells
                    .get(*at)
                    .constant()
                    .is_none_or(|value| *value == Scalar::Empty)
            }) {
                let value = self.value(Place {
                    sheet: Some(index),
                    at,
                });
                self.has_spills |= value == Scalar::Error(ErrorCode::Spill)
                    || sheet.cells.get(at).is_empty() && value != Scalar::Empty;
                self.values
                    .computed
                    .entry(sheet.id)
                    .or_default()
                    .edit(at, |old| *old = value);
            }
        }
    }

    /// Calculates whatever is out of date, and gives the number of formulas that ran.
    pub(super) fn calculate(&mut self, progress: &Progress) -> Result<usize, Cancelled> {
        *self.channel.lock() = Run {
            progress: progress.clone(),
            started: Some(Instant::now()),
            ..Run::default()
        };
        let Ok((result, changes)) = self.workbook.evaluate_all_with_target_delta() else {
            if self.bans_spills {
                return Ok(self.fail_everywhere());
            }
            let hidden = std::mem::take(&mut self.hidden);
            *self = Self::load(&self.session, true, &Progress::default())?;
            // The scratch row, if it is in use.
            self.hidden.extend_from_slice(&hidden[self.hidden.len()..]);
            self.set_again(Place {
                sheet: None,
                at: Address::new(self.session.panels.len() as u32, 0),
            });
            return self.calculate(progress);
        };
        let ids: Vec<_> = self
            .session
            .sheets
            .iter()
            .map(|sheet| self.workbook.engine().sheet_id(&sheet.name))
            .collect();
        let areas = changes.records.iter().filter_map(|record| {
            let (top, left, bottom, right) = record.bounds();
            let index = ids.iter().position(|id| *id == Some(record.sheet_id()))?;
            Some((
                index,
                Area::between(Address::new(top, left), Address::new(bottom, right)),
            ))
        });
        let areas = areas.chain(self.unread.drain(..)).collect();
        self.read_back(areas);
        self.was_cancelled = self.channel.lock().was_cancelled;
        if self.was_cancelled {
            Err(Cancelled)
        } else {
            Ok(result.computed_vertices)
        }
    }

    /// The engine gave up on the whole book, so no formula's value can be trusted.
    fn fail_everywhere(&mut self) -> usize {
        let session = self.session.clone();
        let in_sheets = session
            .sheets
            .iter()
            .enumerate()
            .flat_map(|(index, sheet)| {
                sheet
                    .cells
                    .cells()
                    .filter(|(_, cell)| cell.formula().is_some())
                    .map(move |(at, _)| Place {
                        sheet: Some(index),
                        at,
                    })
            });
        for place in in_sheets.chain(self.model_calls.clone()) {
            self.set(place, &Content::Formula("=".into()));
        }
        let areas = std::mem::take(&mut self.unread);
        self.read_back(areas);
        0
    }

    /// A free cell of the hidden sheet, under the panels.
    pub(super) fn scratch(&self) -> Place {
        Place {
            sheet: None,
            at: Address::new(self.hidden.len() as u32, 0),
        }
    }

    /// Runs a formula in the scratch cell, and hands `inspect` the book and the first fault of our own functions.
    pub(super) fn with_scratch<T>(
        &mut self,
        text: &str,
        inspect: impl FnOnce(&mut Self, Option<Message>) -> T,
    ) -> T {
        let place = self.scratch();
        self.hidden.push(vec![Ok(Content::Formula(text.into()))]);
        self.set_again(place);
        // It serves the question for which the book was last calculated, and is cancelled with it.
        let progress = self.channel.lock().progress.clone();
        let fault = self
            .calculate(&progress)
            .map_or(Some(msg!("cancelled")), |_| {
                self.channel.lock().first_fault.take()
            });
        let found = inspect(self, fault);
        self.hidden.pop();
        self.set_again(place);
        found
    }

    /// The cells that a formula reads and that hold errors.
    pub(super) fn failing_precedents(&self, place: Place, text: &str) -> Vec<Place> {
        let expanded = self.compiler(place).expand(text).unwrap_or_default();
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        for token in crate::formula::tokens(&expanded) {
            let crate::formula::TokenKind::Reference(reference) = token.kind else {
                continue;
            };
            let sheet = self
                .session
                .sheets
                .iter()
                .position(|sheet| Some(&sheet.name) == reference.sheet.as_ref());
            let values = sheet.map(|index| self.values.of(&self.session.sheets[index]));
            let is_error = |at: &Address| match values {
                Some(values) => matches!(values.get(*at), Scalar::Error(_)),
                None => matches!(self.value(Place { sheet, at: *at }), Scalar::Error(_)),
            };
            let area = values.map_or(reference.area(), |values| values.used(reference.area()));
            found.extend(
                area.cells()
                    .filter(is_error)
                    .map(|at| Place { sheet, at })
                    .filter(|place| seen.insert(*place)),
            );
        }
        found
    }
}
