//! Runs the engine, and reads back the values that changed.

use super::{Book, CellPlace, SheetArea, Spills, is_computed};
use crate::formula::{Address, Area};
use crate::grid::{Content, ErrorCode, Scalar};
use crate::progress::{Cancelled, Progress};

/// Each run settles at least one more spill of a chain. Those that feed each other never settle.
const MOST_RUNS: usize = 20;

/// What one run of the engine has done.
struct Run {
    formulas: usize,
    /// The cells that a spill has filled, changed or left.
    respilled: Vec<CellPlace>,
}

impl Book {
    /// Calculates whatever is out of date, and gives the number of formulas that ran.
    pub(in crate::evaluate) fn calculate(
        &mut self,
        progress: &Progress,
    ) -> Result<usize, Cancelled> {
        self.channel.start(progress);
        let mut formulas = 0;
        for _ in 0..MOST_RUNS {
            let Some(run) = self.run_engine() else {
                break;
            };
            formulas += run.formulas;
            let is_settled = !self.set_late_readers_again(&run.respilled);
            self.was_cancelled = self.channel.was_cancelled();
            if self.was_cancelled {
                return Err(Cancelled);
            }
            if is_settled {
                return Ok(formulas);
            }
        }
        self.recover(progress)
    }

    /// `None` if the engine gives up.
    fn run_engine(&mut self) -> Option<Run> {
        let (result, changes) = self.workbook.evaluate_all_with_target_delta().ok()?;

        let engine = self.workbook.engine();
        let sheets = self.session.sheets.iter();
        let engine_ids: Vec<_> = sheets.map(|sheet| engine.sheet_id(&sheet.name)).collect();
        let mut respilled = Vec::new();
        for record in &changes.records {
            // Values of the hidden sheet are not kept, but read when they are needed.
            let id = Some(record.sheet_id());
            let Some(sheet) = engine_ids.iter().position(|known| *known == id) else {
                continue;
            };
            let (top, left, bottom, right) = record.bounds();
            let area = Area::between(Address::new(top, left), Address::new(bottom, right));
            respilled.extend(self.read_back(SheetArea { sheet, area }));
        }
        self.read_back_unread();

        Some(Run {
            formulas: result.computed_vertices,
            respilled,
        })
    }

    /// The engine gave up on the whole book. Spills that feed each other make it do so, so the
    /// first remedy is to try without them.
    fn recover(&mut self, progress: &Progress) -> Result<usize, Cancelled> {
        match self.spills {
            Spills::Allowed => {
                self.reload_without_spills()?;
                self.calculate(progress)
            }
            Spills::Banned => {
                self.fail_everywhere();
                Ok(0)
            }
        }
    }

    fn reload_without_spills(&mut self) -> Result<(), Cancelled> {
        let hidden = std::mem::take(&mut self.hidden);
        *self = Self::load(
            &self.session,
            Spills::Banned,
            self.channel.clone(),
            &Progress::default(),
        )?;

        // The scratch row is not part of the session, so it is carried over if it is in use.
        let scratch_row = self.session.panels.len();
        self.hidden.extend_from_slice(&hidden[scratch_row..]);
        self.set_again(CellPlace::hidden(scratch_row, 0));
        Ok(())
    }

    /// Turns every formula into an error, since no value can be trusted.
    fn fail_everywhere(&mut self) {
        let unparsable = Content::Formula("=".into());
        for place in self.all_formulas() {
            self.set(place, &unparsable);
        }
        self.read_back_unread();
    }

    fn read_back_unread(&mut self) {
        for cells in std::mem::take(&mut self.unread) {
            self.read_back(cells);
        }
    }

    /// Copies the engine's values for these cells into ours. Gives those that a spill has changed.
    fn read_back(&mut self, cells: SheetArea) -> Vec<CellPlace> {
        let sheet = &self.session.sheets[cells.sheet];
        let mut respilled = Vec::new();
        for at in cells.area.cells() {
            let cell = sheet.cells.get(at);
            if !is_computed(cell) {
                continue;
            }
            let place = CellPlace::on_sheet(cells.sheet, at);
            let value = self.value(place);
            if cell.is_empty() && *self.values.of(sheet).get(at) != value {
                respilled.push(place);
            }
            let is_blocked_spill = value == Scalar::Error(ErrorCode::Spill);
            let is_spilled_into = cell.is_empty() && value != Scalar::Empty;
            self.has_spills |= is_blocked_spill || is_spilled_into;
            self.values.set(sheet.id, at, value);
        }
        respilled
    }
}
