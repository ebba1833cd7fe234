//! Puts a whole session into a new engine.

use std::collections::{BTreeSet, HashMap};

use formualizer_common::LiteralValue;
use formualizer_eval::engine::{CycleDetection, TemporalEgress};
use formualizer_workbook::{Workbook, WorkbookConfig};

use super::{Book, MOST_SPILLED, Spills, formula_places};
use crate::evaluate::compile::HIDDEN_SHEET;
use crate::evaluate::functions::{self, Channel};
use crate::evaluate::{Values, excel, literal};
use crate::grid::Cell;
use crate::progress::{Cancelled, Progress};
use crate::session::Session;

/// The engine stores constants in chunks of this many rows. It copies the last chunk for each row
/// that a spill adds below it, so with its usual 32,768 a long spill takes half a minute.
const CHUNK_ROWS: usize = 1024;

impl Book {
    /// Nothing is calculated yet.
    pub(in crate::evaluate) fn new(
        session: &Session,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        Self::load(session, Spills::Allowed, Channel::default(), progress)
    }

    /// The channel of an earlier book brings along what the models have answered.
    pub(super) fn load(
        session: &Session,
        spills: Spills,
        channel: Channel,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        channel.forget_all_but(&session.catalog);
        let mut book = Self::with_constants(session, spills, channel.clone());
        let unset = match book.load_formulas_in_bulk(progress)? {
            Some(unset) => unset,
            None => {
                book = Self::with_constants(session, spills, channel);
                formula_places(session).collect()
            }
        };
        for (done, place) in unset.iter().enumerate() {
            progress.report(done, unset.len())?;
            book.set_again(*place);
        }
        book.update_hidden();
        Ok(book)
    }

    fn with_constants(session: &Session, spills: Spills, channel: Channel) -> Self {
        let mut workbook = Workbook::new_with_config(config(spills));
        excel::register(&mut workbook);
        functions::register(&mut workbook, &channel, &session.catalog);
        add_sheets(&mut workbook, session);
        load_constants(&mut workbook, session);

        Self {
            workbook,
            channel,
            session: session.clone(),
            values: Values::default(),
            hidden: Vec::new(),
            model_calls: BTreeSet::new(),
            unread: Vec::new(),
            margins: Default::default(),
            has_uncomputed: false,
            uncomputed_behind: HashMap::new(),
            was_cancelled: false,
            has_spills: false,
            spills,
        }
    }
}

fn config(spills: Spills) -> WorkbookConfig {
    let mut config = WorkbookConfig::ephemeral();
    config.eval.default_sheet_name = HIDDEN_SHEET.to_owned();
    config.eval.enable_parallel = false;
    // This tells whether a spill has made it run some formulas late.
    config.eval.enable_virtual_dep_telemetry = true;
    config.eval.spill.max_spill_cells = match spills {
        Spills::Allowed => MOST_SPILLED,
        Spills::Banned => 1,
    };
    config.eval.temporal_egress = TemporalEgress::Serial;
    config.eval.cycle.detection = CycleDetection::Static;
    config
}

fn add_sheets(workbook: &mut Workbook, session: &Session) {
    let names = session.sheets.iter().map(|sheet| sheet.name.as_str());
    for name in names.chain([HIDDEN_SHEET]) {
        workbook
            .add_sheet(name)
            .expect("a session's sheet names are unique");
    }
}

/// In bulk, which is some twenty times as fast as cell by cell.
fn load_constants(workbook: &mut Workbook, session: &Session) {
    let mut loader = workbook.engine_mut().begin_bulk_ingest_arrow();
    for sheet in &session.sheets {
        let width = sheet.cells.width() as usize;
        if width == 0 {
            continue;
        }
        loader.add_sheet(&sheet.name, width, CHUNK_ROWS);
        for cells in sheet.cells.rows() {
            loader
                .append_row(&sheet.name, &constants(cells, width))
                .expect("each row has the sheet's width");
        }
    }
    loader.finish().expect("loading constants cannot fail");
}

/// A row of this width, with blanks in place of its formulas.
fn constants(cells: &[Cell], width: usize) -> Vec<LiteralValue> {
    let constant = |column: usize| match cells.get(column).and_then(Cell::constant) {
        Some(value) => literal::to_engine(value),
        None => LiteralValue::Empty,
    };
    (0..width).map(constant).collect()
}
